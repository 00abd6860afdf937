//! macOS and any other Unix that miniquad runs on, with only what miniquad itself offers.
//! Only macOS has sound. The title stays as it began, the window is fixed, and it still draws, though
//! slowly, when it is idle.

pub use super::clipboard::Clipboard;
#[cfg(target_os = "macos")]
pub use super::macos::Output;
pub use super::unix::{ask_to_open, ask_to_save, attach_console, data_dir};

use super::placement::{Monitor, Placement, Position};
use crate::kit::{Rect, Vec2};
use crate::platform::Input;
use macroquad::miniquad::window;
use std::time::Duration;

/// Input cannot end a sleep, so none is longer than this.
const NAP: Duration = Duration::from_millis(30);

/// The next nap's end is soon enough.
pub fn wake_up() {}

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
pub struct Window;

impl Window {
    pub fn prepare() -> Result<Self, String> {
        Ok(Self)
    }

    pub fn size(&self) -> Vec2 {
        window::screen_size().into()
    }

    pub fn poll(&mut self) -> Option<Input> {
        None
    }

    pub fn set_title(&mut self, _title: &str) {}

    pub fn take_change(&mut self) -> bool {
        false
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
        let size = placement.size / window::dpi_scale();
        #[cfg(target_os = "macos")]
        super::macos::set_inside_size(size);
        #[cfg(not(target_os = "macos"))]
        window::set_window_size(size.x as u32, size.y as u32);
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        None
    }

    pub fn set_full_screen(&mut self, _is_on: bool) {}

    pub fn sleep(&mut self, limit: Option<Duration>) {
        std::thread::sleep(limit.map_or(NAP, |limit| limit.min(NAP)));
    }
}
