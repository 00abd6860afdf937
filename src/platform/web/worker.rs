//! Runs jobs between the browser's frames. The game is drawn only when they have news, since
//! without a GPU drawing would take most of their time.

use super::page;
use crate::kit::Slice;
use crate::kit::job::Job;
use crate::platform::JobQueue;
use std::cell::RefCell;

/// How long jobs may keep the page's thread at a time.
const TURN_MILLISECONDS: f64 = 6.0;
/// Progress wakes the game no more often than this.
const REPORT_MILLISECONDS: f64 = 100.0;

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

/// The jobs, and what the game has heard of them.
#[derive(Default)]
struct Worker {
    jobs: JobQueue,
    has_progress: bool,
    woken_at: f64,
}

impl Worker {
    fn take_turn(&mut self) {
        let started = page::page_milliseconds();
        while page::page_milliseconds() < started + TURN_MILLISECONDS {
            match self.jobs.advance() {
                Some(Slice::Working) => {}
                Some(Slice::Progress(())) => self.has_progress = true,
                Some(Slice::Done(())) => self.wake_game(),
                None => break,
            }
        }
        if self.has_progress && started >= self.woken_at + REPORT_MILLISECONDS {
            self.wake_game();
        }
        if !self.jobs.is_empty() {
            page::page_request_work();
        }
    }

    fn wake_game(&mut self) {
        self.has_progress = false;
        self.woken_at = page::page_milliseconds();
        page::page_wake_after(0.0);
    }
}

pub fn spawn(job: Job) {
    WORKER.with_borrow_mut(|worker| worker.jobs.push(job));
    page::page_request_work();
}

/// The page calls this when it has been asked for work.
// SAFETY: nothing else that is linked has this name.
#[unsafe(no_mangle)]
extern "C" fn run_jobs() {
    WORKER.with_borrow_mut(Worker::take_turn);
}
