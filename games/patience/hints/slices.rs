//! Lets long work be written as plain loops: an `async` block that pauses between its slices.

use super::Work;
use std::future::poll_fn;
use std::task::{Context, Poll, Waker};

/// Work that runs a block up to its next pause at each call.
pub fn in_slices<T>(block: impl Future<Output = T> + Send + 'static) -> Work<T> {
    let mut block = Box::pin(block);
    Box::new(move || match block.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    })
}

/// Ends the slice.
pub async fn pause() {
    let mut has_paused = false;
    poll_fn(
        |_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending },
    )
    .await;
}

/// Does other work, with a pause after each of its slices.
pub async fn result_of<T>(mut work: Work<T>) -> T {
    loop {
        let result = work();
        pause().await;
        if let Some(result) = result {
            return result;
        }
    }
}

/// Counts work, in positions of a tuned solver, and pauses after each millisecond's worth.
#[derive(Default)]
pub struct Pace {
    done: usize,
}

impl Pace {
    const SLICE: usize = 7000;

    pub fn done(&self) -> usize {
        self.done
    }

    pub async fn add(&mut self, work: usize) {
        self.done += work;
        if self.done % Self::SLICE < work {
            pause().await;
        }
    }
}
