//! Takes two kinds of event away before miniquad sees them.
//!
//! One is a press of Ctrl. While macroquad holds Ctrl and C or X to be down, its built-in UI writes
//! an empty selection to the clipboard in every frame. Other keys still say that Ctrl is held.
//! The other is a message of a drag and drop, which [`drops`] answers.

use super::library::library;
use super::{drops, keyboard};
use std::ffi::{c_int, c_void};
use std::sync::OnceLock;

const KEY_PRESS: c_int = 2;
const CLIENT_MESSAGE: c_int = 33;

/// Makes an `XEvent` of the server's message, and says whether to queue it.
type Converter = unsafe extern "C" fn(*mut c_void, *mut c_void, *mut [u8; 32]) -> c_int;

library! {
    Xlib = "libX11.so.6";
    fn XESetWireToEvent(*mut c_void, c_int, Converter) -> Option<Converter>;
}

/// The converter that Xlib had. It has one for all core events.
static USUAL: OnceLock<Option<Converter>> = OnceLock::new();

/// Puts the filter on a connection. Only the first call does anything.
///
/// # Safety
/// `display` must be an open connection of Xlib's.
pub unsafe fn install(display: *mut c_void) {
    // SAFETY: the caller vouches for the connection, and `convert` has the signature that is due.
    USUAL.get_or_init(|| unsafe {
        let replace = Xlib::load()?.XESetWireToEvent;
        replace(display, CLIENT_MESSAGE, convert);
        replace(display, KEY_PRESS, convert)
    });
}

unsafe extern "C" fn convert(
    display: *mut c_void,
    event: *mut c_void,
    wire: *mut [u8; 32],
) -> c_int {
    // SAFETY: the arguments are Xlib's own, and each core event has 32 bytes.
    unsafe {
        let message = *wire;
        // The top bit says that a client sent it.
        let is_taken = match c_int::from(message[0] & 0x7F) {
            KEY_PRESS => keyboard::is_ctrl(message[1]),
            _ => drops::take_message(message),
        };
        match USUAL.get() {
            Some(Some(usual)) if !is_taken => usual(display, event, wire),
            _ => 0,
        }
    }
}
