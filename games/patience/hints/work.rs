//! Long work, done in slices so that it never holds up the window.

use crate::kit::{Context, Slice, Task};

/// Work that takes about a millisecond a call, and gives its result once it has one.
pub type Work<T> = Box<dyn FnMut() -> Option<T> + Send>;

/// Does all of some work at once, where no window waits.
pub fn finish<T>(work: Work<T>) -> T {
    std::iter::repeat_with(work).flatten().next().expect("the calls never end")
}

/// Work that has been started. Dropping it cancels it.
pub enum Pending<T> {
    Ready(Option<T>),
    Running(Task<T>),
}

impl<T: Send + 'static> Pending<T> {
    /// Does the first few slices at once, since most work needs no more, and the rest as a job.
    pub fn start(mut work: Work<T>, slices_now: usize, ctx: &mut Context) -> Self {
        match (0..slices_now).find_map(|_| work()) {
            Some(result) => Self::Ready(Some(result)),
            None => Self::Running(ctx.spawn(move || work().map_or(Slice::Working, Slice::Done))),
        }
    }

    /// Gives the result, once.
    pub fn poll(&mut self) -> Option<T> {
        match self {
            Self::Ready(result) => result.take(),
            Self::Running(task) => match task.poll() {
                Slice::Done(result) => Some(result),
                Slice::Working | Slice::Progress(_) => None,
            },
        }
    }
}
