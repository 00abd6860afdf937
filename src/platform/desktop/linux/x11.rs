//! miniquad's X11 window: finding it, and sleeping until it has an event.

use super::library::{self, library};
use super::manager::Manager;
use super::{drops, filter};
use crate::kit::{Rect, Vec2};
use crate::platform::desktop::placement::{Monitor, Placement, Position};
use crate::platform::{Input, shutdown};
use macroquad::miniquad::window;
use std::ffi::{c_char, c_int, c_long, c_ulong, c_void};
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
/// Without the connection to wait on, the loop still rests this long between frames.
const NAP: Duration = Duration::from_millis(30);

/// Xlib's `XSizeHints`.
#[repr(C)]
#[derive(Default)]
struct SizeHints {
    flags: c_long,
    rest: [c_int; 17],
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
    fn XConnectionNumber(Display) -> c_int;
    fn XSetIOErrorHandler(extern "C" fn(Display) -> c_int) -> *mut c_void;
    fn XSetErrorHandler(ErrorHandler) -> ErrorHandler;
    fn XGetWMNormalHints(Display, Id, *mut SizeHints, *mut c_long) -> c_int;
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

/// Xlib calls this from whichever call finds the server gone, and exits if it returns.
extern "C" fn on_lost_server(_: Display) -> c_int {
    shutdown::force()
}

/// The window that miniquad opens.
pub struct Window {
    xlib: Xlib,
    /// miniquad's connection and window, once they are found.
    handle: Option<(Display, Id)>,
    drops: Option<Receiver<PathBuf>>,
    manager: Option<Manager>,
}

impl Window {
    /// Checks that a window can be opened, since miniquad panics if it cannot.
    pub fn prepare() -> Result<Self, String> {
        let missing = |file: &str| format!("cannot open a window: {file} is not installed");
        let xlib = Xlib::load().ok_or_else(|| missing("libX11.so.6"))?;
        // SAFETY: the connection is used only if it opened. It stays open, because a server that
        // loses its last client resets and would refuse miniquad.
        unsafe {
            (xlib.XInitThreads)();
            (xlib.XSetIOErrorHandler)(on_lost_server);
            let display = (xlib.XOpenDisplay)(ptr::null());
            if display.is_null() {
                return Err("cannot open a window: there is no display (check DISPLAY)".to_owned());
            }
        }
        for file in ["libXi.so.6", "libxkbcommon.so.0"] {
            library::open(file).ok_or_else(|| missing(file))?;
        }
        library::open("libGL.so.1")
            .or_else(|| library::open("libEGL.so.1"))
            .ok_or_else(|| missing("libGL.so.1"))?;
        Ok(Self { xlib, handle: None, drops: None, manager: None })
    }

    pub fn size(&self) -> Vec2 {
        window::screen_size().into()
    }

    /// A file that was dropped on the window.
    pub fn poll(&mut self) -> Option<Input> {
        self.drops.as_ref()?.try_recv().ok().map(Input::DroppedPath)
    }

    /// Sets the title. The first call, which must come once the window is open, also finds it.
    pub fn set_title(&mut self, title: &str) {
        if self.handle.is_none() {
            self.handle = self.find();
            let id = self.handle.map(|(_, id)| id as u32);
            self.drops = id.and_then(|id| drops::watch(id).ok());
            self.manager = id.and_then(|id| Manager::connect(id).ok());
        }
        // Here and below, a request fails only when the server is gone, which ends the program.
        if let Some(manager) = &self.manager {
            let _ = manager.set_title(title);
        }
    }

    /// Whether the window has moved or its surroundings have changed since the last call.
    pub fn take_change(&mut self) -> bool {
        self.manager.as_ref().is_some_and(Manager::take_change)
    }

    /// The size as the server has it. miniquad's can be a frame behind the news of full screen.
    pub fn latest_size(&self) -> Vec2 {
        self.manager.as_ref().and_then(|manager| manager.size().ok()).unwrap_or_else(|| self.size())
    }

    pub fn monitor(&mut self) -> Monitor {
        let density = window::dpi_scale();
        let known = self.manager.as_mut().and_then(|manager| manager.monitor(density).ok());
        known.unwrap_or(Monitor::boundless(density))
    }

    pub fn place(&mut self, placement: Placement, position: Position, room: Rect) {
        if let Some(manager) = &self.manager {
            let _ = manager.place(placement, position, room);
        }
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        self.manager.as_ref()?.is_full_screen().ok()
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        self.manager.as_ref().is_some_and(Manager::are_animations_off)
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        if let Some(manager) = &mut self.manager {
            let _ = manager.set_full_screen(is_on);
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
            filter::install(display);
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
        // The loss of the server must be met outside of this sleep, where the game can be saved.
        while !self.is_server_gone(display) && !self.has_event(display) {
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

    fn is_server_gone(&self, display: Display) -> bool {
        // SAFETY: the connection has not been closed on our side, and the call does not wait.
        unsafe {
            let fd = (self.xlib.XConnectionNumber)(display);
            libc::poll(&mut libc::pollfd { fd, events: libc::POLLRDHUP, revents: 0 }, 1, 0) > 0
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
