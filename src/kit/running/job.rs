//! Long work in short slices, so that it can be cancelled and needs no thread.

use std::sync::{Arc, Mutex, PoisonError};

/// What one slice of long work came to. A slice should take about a millisecond.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slice<R> {
    /// Nothing to tell yet.
    Working,
    /// News; a later report replaces one that has not been read.
    Progress(R),
    /// The result. The work is not called again.
    Done(R),
}

/// The game's end of a background job. Dropping it cancels the job.
pub struct Task<R>(Arc<Mutex<Slice<R>>>);

impl<R> Task<R> {
    /// Takes the newest report, or gives [`Slice::Working`] if there is none.
    pub fn poll(&mut self) -> Slice<R> {
        let mut report = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut report, Slice::Working)
    }
}

/// The shell's end of a background job.
pub(crate) struct Job(Box<dyn FnMut() -> Slice<()> + Send>);

impl Job {
    pub fn new<R: Send + 'static>(
        mut work: impl FnMut() -> Slice<R> + Send + 'static,
    ) -> (Self, Task<R>) {
        let task = Task(Arc::new(Mutex::new(Slice::Working)));
        let mailbox = Arc::downgrade(&task.0);
        let slice = move || {
            let Some(mailbox) = mailbox.upgrade() else { return Slice::Done(()) };
            let report = work();
            let outcome = match report {
                Slice::Working => return Slice::Working,
                Slice::Progress(_) => Slice::Progress(()),
                Slice::Done(_) => Slice::Done(()),
            };
            *mailbox.lock().unwrap_or_else(PoisonError::into_inner) = report;
            outcome
        };
        (Self(Box::new(slice)), task)
    }

    /// Runs one slice. A cancelled job is done.
    pub fn advance(&mut self) -> Slice<()> {
        self.0()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_report_is_read_once_and_dropping_cancels() {
        let mut count = 0;
        let (mut job, mut task) = Job::new(move || {
            count += 1;
            Slice::Progress(count)
        });
        job.advance();
        job.advance();
        assert_eq!([task.poll(), task.poll()], [Slice::Progress(2), Slice::Working]);
        drop(task);
        assert_eq!(job.advance(), Slice::Done(()));
    }
}
