//! Running background jobs on threads.

use crate::kit::Slice;
use crate::kit::job::Job;
use std::time::{Duration, Instant};

/// Progress wakes the window no more often than this.
const REPORT_EVERY: Duration = Duration::from_millis(100);

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Runs a job to its end on a thread of its own, and calls `wake_up` when there is news.
/// `hold` is called before each slice, and may block for as long as no work should be done.
pub fn spawn_thread(mut job: Job, hold: fn(), wake_up: fn()) {
    std::thread::spawn(move || {
        let (mut woken, mut has_news) = (Instant::now(), false);
        loop {
            hold();
            match job.advance() {
                Slice::Done(()) => return wake_up(),
                Slice::Progress(()) => has_news = true,
                Slice::Working => {}
            }
            if has_news && woken.elapsed() >= REPORT_EVERY {
                woken = Instant::now();
                has_news = false;
                wake_up();
            }
        }
    });
}
