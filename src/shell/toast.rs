//! A short message that passes over the screen and takes no input.

use crate::kit::{Canvas, Color, Phrase, Rect, RectExt, TextStyle, Wake, theme, vec2};
use std::time::Duration;

/// A text, and for how much longer it shows.
struct Message {
    text: String,
    left: Duration,
}

impl Message {
    /// A message with time enough to read it.
    fn new(text: String) -> Self {
        let letters = text.chars().take(200).count() as u64;
        Self { text, left: Duration::from_millis(2200 + 45 * letters) }
    }
}

/// The message on show, if any, and a warning that may be waiting under it.
#[derive(Default)]
pub struct Toast {
    remark: Option<Message>,
    warning: Option<Message>,
    /// What a screen reader has yet to be told.
    unspoken: Option<String>,
    /// While this holds, a sign at the top of the screen says so.
    pub is_saving_failing: bool,
}

impl Toast {
    /// Shows a message until its time is up or the player goes on.
    pub fn show(&mut self, text: String) {
        self.unspoken = Some(text.clone());
        self.remark = Some(Message::new(text));
    }

    /// Shows a message that is said only once, and so gets its whole time even if others cover it.
    pub fn warn(&mut self, text: String) {
        self.dismiss();
        self.unspoken = Some(text.clone());
        self.warning = Some(Message::new(text));
    }

    /// The latest message, once, for a screen reader to say.
    pub fn take_new(&mut self) -> Option<String> {
        self.unspoken.take()
    }

    /// Clears the way for whatever the player does next, such as opening a dialog. A warning stays.
    pub fn dismiss(&mut self) {
        self.remark = None;
    }

    /// Lets time pass for the message on show.
    pub fn advance(&mut self, dt: Duration) -> Wake {
        let shown = if self.remark.is_some() { &mut self.remark } else { &mut self.warning };
        if let Some(message) = shown {
            message.left = message.left.saturating_sub(dt);
        }
        shown.take_if(|message| message.left.is_zero());
        self.shown().map_or(Wake::OnInput, |message| Wake::After(message.left))
    }

    fn shown(&self) -> Option<&Message> {
        self.remark.as_ref().or(self.warning.as_ref())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_saving_failing {
            draw_sign(canvas, Phrase::new("Progress is not being saved").of(canvas.lang()));
        }
        let Some(message) = self.shown() else { return };
        let screen = canvas.screen();
        let area = canvas.message_area.unwrap_or_else(|| {
            // Portrait layouts keep their buttons along the bottom.
            let margin = if screen.is_portrait() { 126.0 } else { 22.0 };
            Rect { h: screen.safe.h - margin, ..screen.safe }.inset_by(8.0, 0.0)
        });
        let style = TextStyle::BODY.color(theme::INK).centred();
        let width = (style.width(&message.text) + 2.0).min(area.w - 40.0).min(520.0);
        let mut text = Rect::around(area.center(), vec2(width, style.height(&message.text, width)));
        text.y = (area.bottom() - text.h - 14.0).max(screen.safe.y + 14.0);
        let bubble = text.inset_by(-16.0, -10.0);
        canvas.glow(bubble.offset(vec2(0.0, 4.0)), 14.0, 16.0, theme::BLACK.with_alpha(0.4));
        canvas.rect(bubble, 14.0, theme::CREAM);
        canvas.mark("message", bubble);
        canvas.unspoken(|canvas| _ = canvas.paragraph(&message.text, text, style));
    }
}

/// A narrow red strip at the top edge, where it hides the least.
fn draw_sign(canvas: &mut Canvas, text: &str) {
    let (safe, style) = (canvas.screen().safe, TextStyle::sized(13.0).bold().centred());
    let size = vec2((style.width(text) + 24.0).min(safe.w), 20.0);
    let sign = Rect::around(vec2(safe.center().x, safe.y + size.y / 2.0), size);
    canvas.rect(sign, 8.0, Color::from_hex(0xA8231C));
    canvas.text(text, sign, style);
}
