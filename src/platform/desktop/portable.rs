//! macOS and any other Unix that miniquad runs on, with only what miniquad itself offers.
//! Only macOS has sound, the title stays as it began, and an idle window still draws, though slowly.

pub use super::clipboard::Clipboard;
#[cfg(target_os = "macos")]
pub use super::macos::Output;
pub use super::unix::{ask_to_open, ask_to_save, attach_console, data_dir};

use crate::kit::Vec2;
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

    /// Unknown, so the scale setting is not held back.
    pub fn desktop_size(&self) -> Vec2 {
        Vec2::INFINITY
    }

    pub fn size(&self) -> Vec2 {
        window::screen_size().into()
    }

    pub fn poll(&mut self) -> Option<Input> {
        None
    }

    pub fn show(&mut self, _title: &str, size: Vec2) {
        // macOS sizes windows in points.
        let size = size / window::dpi_scale();
        window::set_window_size(size.x as u32, size.y as u32);
    }

    pub fn sleep(&mut self, limit: Option<Duration>) {
        std::thread::sleep(limit.map_or(NAP, |limit| limit.min(NAP)));
    }
}
