//! Long work in short slices, so that it can be cancelled and needs no thread.

use std::sync::{Arc, Mutex, PoisonError, Weak};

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

/// Where the reports for a [`Task`] are left.
pub(crate) struct Reporter<R>(Weak<Mutex<Slice<R>>>);

impl<R> Reporter<R> {
    pub fn new() -> (Self, Task<R>) {
        let task = Task(Arc::new(Mutex::new(Slice::Working)));
        (Self(Arc::downgrade(&task.0)), task)
    }

    /// Leaves a report, unless the task has been dropped.
    pub fn report(&self, report: Slice<R>) {
        if let Some(mailbox) = self.0.upgrade() {
            *mailbox.lock().unwrap_or_else(PoisonError::into_inner) = report;
        }
    }

    fn is_cancelled(&self) -> bool {
        self.0.strong_count() == 0
    }
}

/// The shell's end of a background job.
pub(crate) struct Job(Box<dyn FnMut() -> Slice<()> + Send>);

impl Job {
    pub fn new<R: Send + 'static>(
        work: impl FnMut() -> Slice<R> + Send + 'static,
    ) -> (Self, Task<R>) {
        let (reporter, task) = Reporter::new();
        (Self::reporting_to(reporter, work), task)
    }

    /// A job for a task that the game already has.
    pub fn reporting_to<R: Send + 'static>(
        reporter: Reporter<R>,
        mut work: impl FnMut() -> Slice<R> + Send + 'static,
    ) -> Self {
        Self(Box::new(move || {
            if reporter.is_cancelled() {
                return Slice::Done(());
            }
            let report = work();
            let outcome = match report {
                Slice::Working => return Slice::Working,
                Slice::Progress(_) => Slice::Progress(()),
                Slice::Done(_) => Slice::Done(()),
            };
            reporter.report(report);
            outcome
        }))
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
