//! The clipboard as miniquad has it, which answers at once.

use macroquad::miniquad::window;

/// The text that was asked for, until it is taken.
#[derive(Default)]
pub struct Clipboard(Option<String>);

impl Clipboard {
    pub fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    pub fn ask(&mut self) {
        self.0 = Some(window::clipboard_get().unwrap_or_default());
    }

    pub fn take_answer(&mut self) -> Option<String> {
        self.0.take()
    }
}
