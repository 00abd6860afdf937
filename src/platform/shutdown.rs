//! Being told to end by something other than the window's own button.
#![cfg_attr(
    any(target_arch = "wasm32", target_os = "android", target_os = "macos"),
    allow(dead_code, reason = "only some desktops end a program in these ways")
)]

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static CLOSE: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
}

/// Asks the main loop to end as if the window had been closed. Any thread may.
#[cfg_attr(windows, expect(dead_code, reason = "Windows has no such signals"))]
pub fn request() {
    IS_REQUESTED.store(true, Ordering::Relaxed);
}

pub fn is_requested() -> bool {
    IS_REQUESTED.load(Ordering::Relaxed)
}

/// Sets what saves everything when the main loop will get no further turn.
pub fn when_forced(close: impl FnOnce() + 'static) {
    CLOSE.set(Some(Box::new(close)));
}

/// Saves and ends the process, from a callback on the window's thread that cannot return to the
/// main loop.
pub fn force() -> ! {
    save_for_the_last_time();
    std::process::exit(0)
}

/// Saves, from a callback on the window's thread after which the system ends the process.
pub fn save_for_the_last_time() {
    if let Some(close) = CLOSE.take() {
        close();
    }
}
