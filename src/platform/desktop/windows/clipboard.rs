//! The clipboard as miniquad has it. arboard imports a function that Windows 7 lacks.

use crate::kit::Event;
use crate::platform::Input;
use macroquad::miniquad::window;

/// The answer to a copy or a paste, until it is taken.
#[derive(Default)]
pub struct Clipboard(Option<Input>);

impl Clipboard {
    /// miniquad reports no failure, so the text is read back.
    pub fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
        self.0 = Some(Input::of_copy(text, window::clipboard_get().as_deref() == Some(text)));
    }

    pub fn ask(&mut self) {
        self.0 = Some(Input::Event(Event::Paste(window::clipboard_get().unwrap_or_default())));
    }

    pub fn poll(&mut self) -> Option<Input> {
        self.0.take()
    }
}
