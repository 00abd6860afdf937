//! What Android's main thread and the game's thread share: input, and the pace of frames.

use crate::kit::{Event, Vec2, Wake};
use crate::platform::Input;
use crate::platform::pacer::Pacer;
use macroquad::miniquad::window;
use std::collections::VecDeque;
use std::sync::{Condvar, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// How long the main thread may wait for the game's. Android allows five seconds.
const PATIENCE: Duration = Duration::from_secs(4);
const SAVE_POLL: Duration = Duration::from_millis(5);

/// How much of each side of the surface the system covers, in physical pixels.
#[derive(Clone, Copy, Default)]
pub struct Insets {
    pub top_left: Vec2,
    pub bottom_right: Vec2,
}

/// All that is behind the lock.
#[derive(Default)]
struct Shared {
    /// Positions are in physical pixels here.
    inbox: VecDeque<Input>,
    insets: Insets,
    pacer: Pacer,
    /// The size of the latest frame.
    drawn_size: Vec2,
    /// miniquad takes no requests before its first frame, and we make none after the last.
    is_running: bool,
    has_ended: bool,
    /// When a game wants its next frame.
    alarm: Option<Instant>,
}

static SHARED: LazyLock<Mutex<Shared>> = LazyLock::new(Mutex::default);
/// Signalled when a frame ends or the app comes into sight.
static CHANGED: Condvar = Condvar::new();
static IS_SAVED: OnceLock<Box<dyn Fn() -> bool + Send + Sync>> = OnceLock::new();

impl Shared {
    fn pace(&mut self, decide: impl FnOnce(&mut Pacer) -> bool) {
        if decide(&mut self.pacer) && self.is_running && !self.has_ended {
            window::schedule_update();
        }
    }
}

fn shared() -> MutexGuard<'static, Shared> {
    SHARED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Starts the thread that sounds alarms. `is_saved` tells whether all saves are on the disk.
pub fn start(is_saved: impl Fn() -> bool + Send + Sync + 'static) {
    IS_SAVED.get_or_init(|| Box::new(is_saved));
    std::thread::spawn(|| {
        let mut shared = shared();
        loop {
            if shared.alarm.take_if(|alarm| *alarm <= Instant::now()).is_some() {
                shared.pace(Pacer::wake);
            }
            shared = match shared.alarm.map(|alarm| alarm - Instant::now()) {
                Some(left) => {
                    CHANGED.wait_timeout(shared, left).unwrap_or_else(PoisonError::into_inner).0
                }
                None => CHANGED.wait(shared).unwrap_or_else(PoisonError::into_inner),
            };
        }
    });
}

/// Asks for a frame, from any thread.
pub fn wake_up() {
    shared().pace(Pacer::wake);
}

/// Gives the game input, from any thread.
pub fn post(input: Input) {
    let mut shared = shared();
    shared.inbox.push_back(input);
    shared.pace(Pacer::wake);
}

pub fn take() -> Option<Input> {
    let mut shared = shared();
    let input = shared.inbox.pop_front();
    if input.is_none() {
        shared.pacer.input_taken();
    }
    input
}

pub fn insets() -> Insets {
    shared().insets
}

pub fn set_insets(insets: Insets) {
    let mut shared = shared();
    shared.insets = insets;
    shared.pace(Pacer::wake);
}

pub fn end_frame(wake: Wake) {
    let mut shared = shared();
    shared.drawn_size = window::screen_size().into();
    shared.is_running = true;
    shared.pace(|pacer| pacer.frame_ended(wake == Wake::NextFrame));
    shared.alarm = match wake {
        Wake::After(delay) => Instant::now().checked_add(delay),
        Wake::NextFrame | Wake::OnInput => None,
    };
    CHANGED.notify_all();
}

/// No frame will run again, so nothing should wait for one.
pub fn end() {
    shared().has_ended = true;
    CHANGED.notify_all();
}

pub fn show() {
    shared().pace(Pacer::show);
    CHANGED.notify_all();
}

/// Waits for a frame of a new size. macroquad asks for one by itself, and that request must not
/// reach miniquad after the surface has gone.
pub fn await_frame(size: Vec2) {
    let is_due = |shared: &mut Shared| shared.drawn_size != size && !shared.has_ended;
    drop(CHANGED.wait_timeout_while(shared(), PATIENCE, is_due));
}

/// Waits until the game is paused and saved: no frame can run without a surface, and the process
/// may be killed at any moment after this. Returns false if the last frame is still to come.
pub fn hide() -> bool {
    let started = Instant::now();
    let mut shared = shared();
    shared.inbox.push_back(Input::Event(Event::FocusLost));
    shared.pace(Pacer::hide);
    let (mut shared, waited) = CHANGED
        .wait_timeout_while(shared, PATIENCE, |shared| shared.pacer.is_busy() && !shared.has_ended)
        .unwrap_or_else(PoisonError::into_inner);
    shared.pacer.give_up();
    drop(shared);
    while IS_SAVED.get().is_some_and(|is_saved| !is_saved()) && started.elapsed() < PATIENCE {
        std::thread::sleep(SAVE_POLL);
    }
    !waited.timed_out()
}

/// Keeps a job from using the battery while nobody is looking.
pub fn wait_until_visible() {
    drop(CHANGED.wait_while(shared(), |shared| !shared.pacer.is_visible()));
}
