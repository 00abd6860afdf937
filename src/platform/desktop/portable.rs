//! macOS and any other Unix that miniquad runs on, with only what miniquad itself offers.
//! Only macOS has sound and full screen. There are no gamepads, the title stays as it began, and the
//! window still draws, though slowly, when it is idle.

#[cfg(target_os = "macos")]
pub use super::macos::Output;
pub use super::unix::{ask_to_open, ask_to_save, attach_console, data_dir};

#[cfg(target_os = "macos")]
use super::macos as system;
use super::placement::{Monitor, Placement, Position};
use crate::kit::{Rect, Vec2};
use crate::platform::Input;
use macroquad::miniquad::window;
use std::time::Duration;

/// Input cannot end a sleep, so none is longer than this.
const NAP: Duration = Duration::from_millis(30);

/// The next nap's end is soon enough.
pub fn wake_up() {}

pub fn watch_gamepads(_send: impl Fn(Input)) {}

/// A sound device that never opens.
#[cfg(not(target_os = "macos"))]
pub enum Output {}

#[cfg(not(target_os = "macos"))]
impl crate::platform::mixer::Device for Output {
    fn open() -> Option<Self> {
        None
    }

    fn write(&mut self, _chunk: &crate::platform::mixer::Chunk) -> Option<()> {
        None
    }
}

/// The window that miniquad opens.
#[derive(Default)]
pub struct Window {
    /// The density and the state of full screen when they were last asked about.
    seen: Option<(f32, Option<bool>)>,
}

impl Window {
    pub fn prepare() -> Result<Self, String> {
        Ok(Self::default())
    }

    pub fn size(&self) -> Vec2 {
        window::screen_size().into()
    }

    pub fn poll(&mut self) -> Option<Input> {
        None
    }

    /// The first call comes once the window is open.
    pub fn set_title(&mut self, _title: &str) {
        if self.seen.is_none() {
            system::agree_to_terminate();
            self.take_change();
        }
    }

    /// miniquad changes the density, with no event, when the window moves to another monitor.
    pub fn take_change(&mut self) -> bool {
        let now = Some((window::dpi_scale(), self.is_full_screen()));
        std::mem::replace(&mut self.seen, now) != now
    }

    /// Only X11 has a newer size than miniquad's to ask for.
    pub fn latest_size(&self) -> Vec2 {
        self.size()
    }

    pub fn monitor(&mut self) -> Monitor {
        Monitor::boundless(window::dpi_scale())
    }

    pub fn place(&mut self, placement: Placement, _position: Position, _room: Rect) {
        // macOS sizes windows in points.
        system::set_inside_size(placement.size / window::dpi_scale(), placement.is_resizable);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        cfg!(target_os = "macos").then(system::is_full_screen)
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        system::set_full_screen(is_on);
    }

    pub fn prefers_reduced_motion(&self) -> bool {
        system::prefers_reduced_motion()
    }

    pub fn sleep(&mut self, limit: Option<Duration>) {
        std::thread::sleep(limit.map_or(NAP, |limit| limit.min(NAP)));
    }
}

/// What the other systems do in place of macOS's calls.
#[cfg(not(target_os = "macos"))]
mod system {
    pub fn set_inside_size(size: crate::kit::Vec2, _is_resizable: bool) {
        super::window::set_window_size(size.x as u32, size.y as u32);
    }

    pub fn is_full_screen() -> bool {
        false
    }

    pub fn set_full_screen(_is_on: bool) {}

    pub fn prefers_reduced_motion() -> bool {
        false
    }

    pub fn agree_to_terminate() {}
}
