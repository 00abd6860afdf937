//! Keeps presses of Ctrl from macroquad.
//!
//! While it holds Ctrl and C or X to be down, its built-in UI writes an empty selection to the
//! clipboard in every frame, and it cannot be switched off. Other keys still say that Ctrl is held.

use super::keyboard;
use super::library::library;
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

const KEY_PRESS: c_int = 2;

/// Makes an `XEvent` of the server's message, and says whether to queue it.
type Converter = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut u8) -> c_int;

library! {
    Xlib = "libX11.so.6";
    fn XESetWireToEvent(*mut c_void, c_int, Converter) -> Option<Converter>;
}

/// The converter that Xlib had.
static USUAL: OnceLock<Option<Converter>> = OnceLock::new();

/// Puts the filter on a connection. Only the first call does anything.
///
/// # Safety
/// `display` must be an open connection of Xlib's.
pub unsafe fn install(display: *mut c_void) {
    // SAFETY: the caller vouches for the connection, and `convert` has the signature that is due.
    USUAL.get_or_init(|| unsafe { (Xlib::load()?.XESetWireToEvent)(display, KEY_PRESS, convert) });
}

unsafe extern "C" fn convert(display: *mut c_void, event: *mut c_void, message: *mut u8) -> c_int {
    // SAFETY: the arguments are Xlib's own, and a key's code is the second of a message's 32 bytes.
    unsafe {
        match USUAL.get() {
            Some(Some(usual)) if !keyboard::is_ctrl(*message.add(1)) => {
                usual(display, event, message)
            }
            _ => 0,
        }
    }
}
