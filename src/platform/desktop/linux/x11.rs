//! What miniquad cannot do to an X11 window: retitle it, resize it while it is fixed, and sleep.

use super::library::{self, library};
use super::{ctrl_filter, drops};
use crate::kit::{Vec2, vec2};
use crate::platform::Input;
use macroquad::miniquad::window;
use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::path::PathBuf;
use std::ptr;
use std::sync::LazyLock;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

type Display = *mut c_void;
type Id = c_ulong;
type ErrorHandler = Option<extern "C" fn(Display, *mut c_void) -> c_int>;

/// Property changes, and raw motion from anywhere on the desktop, are no reason to draw.
const DULL_EVENTS: [c_int; 2] = [28, 35];
const MIN_SIZE_AND_MAX_SIZE: c_long = 1 << 4 | 1 << 5;
/// Without the connection to wait on, the loop still rests this long between frames.
const NAP: Duration = Duration::from_millis(30);

/// Xlib's `XSizeHints`.
#[repr(C)]
#[derive(Default)]
struct SizeHints {
    flags: c_long,
    obsolete: [c_int; 4],
    min: [c_int; 2],
    max: [c_int; 2],
    unused: [c_int; 9],
}

/// Xlib's `XEvent`.
#[repr(C)]
#[derive(Default)]
struct XEvent {
    kind: c_int,
    rest: [c_long; 24],
}

library! {
    Xlib = "libX11.so.6";
    fn XInitThreads() -> c_int;
    fn XOpenDisplay(*const c_char) -> Display;
    fn XDisplayWidth(Display, c_int) -> c_int;
    fn XDisplayHeight(Display, c_int) -> c_int;
    fn XConnectionNumber(Display) -> c_int;
    fn XSetErrorHandler(ErrorHandler) -> ErrorHandler;
    fn XGetWMNormalHints(Display, Id, *mut SizeHints, *mut c_long) -> c_int;
    fn XSetWMNormalHints(Display, Id, *const SizeHints);
    fn XResizeWindow(Display, Id, c_uint, c_uint) -> c_int;
    fn XInternAtom(Display, *const c_char, c_int) -> Id;
    fn XChangeProperty(Display, Id, Id, Id, c_int, c_int, *const u8, c_int) -> c_int;
    fn XPending(Display) -> c_int;
    fn XPeekEvent(Display, *mut XEvent) -> c_int;
    fn XNextEvent(Display, *mut XEvent) -> c_int;
}

library! {
    Glx = "libGL.so.1";
    fn glXGetCurrentDisplay() -> Display;
    fn glXGetCurrentDrawable() -> Id;
}

/// A counter that any thread can raise to end a sleep.
// SAFETY: `eventfd` takes no pointers. If it fails, `poll` ignores the -1.
static ALARM: LazyLock<c_int> =
    LazyLock::new(|| unsafe { libc::eventfd(0, libc::EFD_NONBLOCK | libc::EFD_CLOEXEC) });

/// Ends the window's sleep, from any thread.
pub fn wake_up() {
    // SAFETY: the descriptor is never closed.
    unsafe { libc::eventfd_write(*ALARM, 1) };
}

/// The window that miniquad opens.
pub struct Window {
    xlib: Xlib,
    desktop_size: Vec2,
    /// miniquad's connection and window, once they are found.
    handle: Option<(Display, Id)>,
    drops: Option<Receiver<PathBuf>>,
}

impl Window {
    /// Checks that a window can be opened, since miniquad panics if it cannot.
    pub fn prepare() -> Result<Self, String> {
        let missing = |file: &str| format!("cannot open a window: {file} is not installed");
        let xlib = Xlib::load().ok_or_else(|| missing("libX11.so.6"))?;
        // SAFETY: the connection is used only if it opened. It stays open, because a server that
        // loses its last client resets and would refuse miniquad.
        let desktop_size = unsafe {
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return Err("cannot open a window: there is no display (check DISPLAY)".to_owned());
            }
            vec2((xlib.XDisplayWidth)(display, 0) as f32, (xlib.XDisplayHeight)(display, 0) as f32)
        };
        for file in ["libXi.so.6", "libxkbcommon.so.0"] {
            library::open(file).ok_or_else(|| missing(file))?;
        }
        library::open("libGL.so.1")
            .or_else(|| library::open("libEGL.so.1"))
            .ok_or_else(|| missing("libGL.so.1"))?;
        Ok(Self { xlib, desktop_size, handle: None, drops: None })
    }

    pub fn desktop_size(&self) -> Vec2 {
        self.desktop_size
    }

    pub fn size(&self) -> Vec2 {
        window::screen_size().into()
    }

    /// A file that was dropped on the window.
    pub fn poll(&mut self) -> Option<Input> {
        self.drops.as_ref()?.try_recv().ok().map(Input::DroppedPath)
    }

    /// Sets the title, and the size in physical pixels that the window is fixed at.
    pub fn show(&mut self, title: &str, size: Vec2) {
        self.handle = self.handle.or_else(|| self.find());
        let Some((display, window)) = self.handle else { return };
        self.drops.get_or_insert_with(|| drops::watch(window as u32));
        let size = [size.x as c_int, size.y as c_int];
        let hints = SizeHints {
            flags: MIN_SIZE_AND_MAX_SIZE,
            min: size,
            max: size,
            ..SizeHints::default()
        };
        // SAFETY: the connection and the window live as long as the main loop, on this thread.
        unsafe {
            let atom = |name: &CStr| (self.xlib.XInternAtom)(display, name.as_ptr(), 0);
            for property in [c"_NET_WM_NAME", c"_NET_WM_ICON_NAME", c"WM_NAME"] {
                let (text, length) = (title.as_ptr(), title.len() as c_int);
                (self.xlib.XChangeProperty)(
                    display,
                    window,
                    atom(property),
                    atom(c"UTF8_STRING"),
                    8,
                    0,
                    text,
                    length,
                );
            }
            (self.xlib.XSetWMNormalHints)(display, window, &hints);
            (self.xlib.XResizeWindow)(display, window, size[0] as c_uint, size[1] as c_uint);
        }
    }

    /// miniquad keeps its window to itself, but made it just before the GLX drawable.
    fn find(&self) -> Option<(Display, Id)> {
        extern "C" fn ignore(_: Display, _: *mut c_void) -> c_int {
            0
        }
        let glx = Glx::load()?;
        // SAFETY: the connection is checked, and asking about an id that is no window raises an
        // error that is ignored for this long.
        unsafe {
            let display =
                Some((glx.glXGetCurrentDisplay)()).filter(|display| !display.is_null())?;
            ctrl_filter::install(display);
            let drawable = (glx.glXGetCurrentDrawable)();
            let usual = (self.xlib.XSetErrorHandler)(Some(ignore));
            let has_hints = |&id: &Id| {
                (self.xlib.XGetWMNormalHints)(display, id, &mut SizeHints::default(), &mut 0) != 0
            };
            let window = (drawable.saturating_sub(256)..=drawable).rev().find(has_hints);
            (self.xlib.XSetErrorHandler)(usual);
            Some((display, window?))
        }
    }

    /// Waits for an event or for [`wake_up`], but no longer than `limit`.
    pub fn sleep(&mut self, limit: Option<Duration>) {
        let Some((display, _)) = self.handle else {
            return std::thread::sleep(limit.map_or(NAP, |limit| limit.min(NAP)));
        };
        let started = Instant::now();
        while !self.has_event(display) {
            let left = limit.map(|limit| limit.saturating_sub(started.elapsed()));
            let timeout =
                left.map_or(-1, |left| left.as_micros().div_ceil(1000).min(1 << 30) as c_int);
            // SAFETY: both descriptors are open, and the array outlives the call.
            unsafe {
                let sources = [(self.xlib.XConnectionNumber)(display), *ALARM];
                let mut sources =
                    sources.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 });
                if libc::poll(sources.as_mut_ptr(), 2, timeout) <= 0
                    || libc::eventfd_read(*ALARM, &mut 0) == 0
                {
                    return;
                }
            }
        }
    }

    fn has_event(&self, display: Display) -> bool {
        let mut event = XEvent::default();
        // SAFETY: an event is taken only when one is waiting, into room that is large enough.
        unsafe {
            while (self.xlib.XPending)(display) > 0 {
                (self.xlib.XPeekEvent)(display, &mut event);
                if !DULL_EVENTS.contains(&event.kind) {
                    return true;
                }
                (self.xlib.XNextEvent)(display, &mut event);
            }
        }
        false
    }
}
