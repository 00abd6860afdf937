//! A short message that passes over the screen and takes no input.

use crate::kit::{Canvas, Rect, RectExt, TextStyle, Wake, theme, vec2};
use std::time::Duration;

/// The message on show, if any.
#[derive(Default)]
pub struct Toast {
    text: String,
    left: Duration,
    is_warning: bool,
    /// Whether a screen reader has yet to be told of it.
    is_new: bool,
}

impl Toast {
    pub fn show(&mut self, text: String) {
        // Time enough to read it.
        self.left = Duration::from_millis(2200 + 45 * text.chars().take(200).count() as u64);
        self.text = text;
        self.is_warning = false;
        self.is_new = true;
    }

    /// The message, once, for a screen reader to say.
    pub fn take_new(&mut self) -> Option<&str> {
        std::mem::take(&mut self.is_new).then_some(&self.text)
    }

    /// Shows a message that is said only once, and so stays for its whole time.
    pub fn warn(&mut self, text: String) {
        self.show(text);
        self.is_warning = true;
    }

    /// Clears the way for whatever the player does next, such as opening a dialog.
    pub fn dismiss(&mut self) {
        if !self.is_warning {
            self.left = Duration::ZERO;
        }
    }

    pub fn advance(&mut self, dt: Duration) -> Wake {
        self.left = self.left.saturating_sub(dt);
        if self.left.is_zero() { Wake::OnInput } else { Wake::After(self.left) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.left.is_zero() {
            return;
        }
        let screen = canvas.screen();
        let area = canvas.message_area.unwrap_or_else(|| {
            // Portrait layouts keep their buttons along the bottom.
            let margin = if screen.is_portrait() { 126.0 } else { 22.0 };
            Rect { h: screen.safe.h - margin, ..screen.safe }.inset_by(8.0, 0.0)
        });
        let style = TextStyle::BODY.color(theme::INK).centred();
        let width = (style.width(&self.text) + 2.0).min(area.w - 40.0).min(520.0);
        let mut text = Rect::around(area.center(), vec2(width, style.height(&self.text, width)));
        text.y = (area.bottom() - text.h - 14.0).max(screen.safe.y + 14.0);
        let bubble = text.inset_by(-16.0, -10.0);
        canvas.glow(bubble.offset(vec2(0.0, 4.0)), 14.0, 16.0, theme::BLACK.with_alpha(0.4));
        canvas.rect(bubble, 14.0, theme::CREAM);
        canvas.mark("message", bubble);
        canvas.unspoken(|canvas| _ = canvas.paragraph(&self.text, text, style));
    }
}
