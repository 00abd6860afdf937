//! Running background jobs where there are no threads.

use crate::kit::Slice;
use crate::kit::job::Job;
use std::collections::VecDeque;

/// Jobs that take turns on the main thread.
#[derive(Default)]
pub struct JobQueue(VecDeque<Job>);

impl JobQueue {
    pub fn push(&mut self, job: Job) {
        self.0.push_back(job);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Runs one slice of the job whose turn it is, if there is any.
    pub fn advance(&mut self) -> Option<Slice<()>> {
        let mut job = self.0.pop_front()?;
        let slice = job.advance();
        if slice != Slice::Done(()) {
            self.0.push_back(job);
        }
        Some(slice)
    }
}
