//! The signals by which a Unix system asks a program to end.

use crate::platform::shutdown;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::ffi::c_int;
use std::time::Duration;

/// A window that has not closed by then is stuck, and the signal has its usual effect.
const GRACE: Duration = Duration::from_secs(10);

/// Makes a logout, a `kill` and Ctrl+C close the window, which saves.
pub fn close_window_on_signals() {
    let wanted = [SIGHUP, SIGINT, SIGTERM].into_iter().filter(|&signal| !is_ignored(signal));
    let Ok(mut signals) = Signals::new(wanted) else { return };
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            shutdown::request();
            super::os::wake_up();
            std::thread::sleep(GRACE);
            let _ = emulate_default_handler(signal);
        }
    });
}

/// Whether the program was started with a signal ignored, as `nohup` does.
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}
