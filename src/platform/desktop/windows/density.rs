//! Each monitor's own density. The calls came with Windows 10, so they are looked up at run time.

use libloading::Library;
use std::sync::LazyLock;
use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::UI::WindowsAndMessaging::AdjustWindowRect;

const USUAL_DOTS_PER_INCH: f32 = 96.0;
/// `DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2`.
const PER_MONITOR: isize = -4;

/// The functions of user32.dll that older systems lack.
struct Calls {
    set_awareness: unsafe extern "system" fn(isize) -> i32,
    dots_of_window: unsafe extern "system" fn(HWND) -> u32,
    adjust_rect: unsafe extern "system" fn(*mut RECT, u32, i32, u32, u32) -> i32,
}

// SAFETY: each signature is the documented one, and the program itself keeps the library loaded.
static CALLS: LazyLock<Option<Calls>> = LazyLock::new(|| unsafe {
    let user32 = Library::new("user32.dll").ok()?;
    Some(Calls {
        set_awareness: *user32.get("SetProcessDpiAwarenessContext").ok()?,
        dots_of_window: *user32.get("GetDpiForWindow").ok()?,
        adjust_rect: *user32.get("AdjustWindowRectExForDpi").ok()?,
    })
});

/// Stops Windows from stretching the window on a second monitor. It must come before miniquad's
/// own request, since only the first one counts.
pub fn take_charge() {
    if let Some(calls) = &*CALLS {
        // SAFETY: it takes no pointer.
        unsafe { (calls.set_awareness)(PER_MONITOR) };
    }
}

/// The density of the window's monitor, where the system tells it.
pub fn of_window(window: HWND) -> Option<f32> {
    // SAFETY: Windows checks the handle, and answers zero for a bad one.
    let dots = unsafe { (CALLS.as_ref()?.dots_of_window)(window) };
    (dots > 0).then(|| dots as f32 / USUAL_DOTS_PER_INCH)
}

/// The outside of a window in this style, given its inside.
pub fn with_frame(mut inside: RECT, style: u32, window: HWND) -> RECT {
    // SAFETY: the pointer outlives the call.
    unsafe {
        match &*CALLS {
            Some(calls) => {
                (calls.adjust_rect)(&mut inside, style, 0, 0, (calls.dots_of_window)(window))
            }
            None => AdjustWindowRect(&mut inside, style, 0),
        }
    };
    inside
}
