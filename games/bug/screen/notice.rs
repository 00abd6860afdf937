//! The red panel, which says what happened.

use crate::kit::ui::Icon;
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, theme};

const RED: Color = Color::from_hex(0x8F2B36);
const ALARM: Color = Color::from_hex(0xD23A2C);

/// What kind of thing the panel says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Hint,
    Plain,
    Error,
}

/// One message.
#[derive(Clone, Debug)]
pub struct Notice {
    pub tone: Tone,
    pub text: String,
}

impl Notice {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into() }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let is_error = self.tone == Tone::Error;
        let red = if is_error { ALARM } else { RED };
        canvas.gradient(rect, 11.0, red, theme::mix(red, theme::INK, 0.18));
        canvas.outline(rect, 11.0, 1.0, theme::WHITE.with_alpha(if is_error { 0.6 } else { 0.14 }));
        canvas.mark("red panel", rect);
        let mut area = rect.inset_by(11.0, 3.0);
        // On red, even a welcome would look like a complaint without a sign of its own.
        let sign = match self.tone {
            Tone::Hint => Some(Icon::Hint),
            Tone::Plain => None,
            Tone::Error => Some(Icon::Warning),
        };
        if let Some(sign) = sign {
            canvas.tinted(sign.sprite(), area.cut_left(22.0).fit(Vec2::ONE), theme::CREAM);
            area.cut_left(8.0);
        }
        let fits = |style: &TextStyle| style.height(&self.text, area.w) <= area.h;
        let style = [14.0, 13.0, 11.5].map(TextStyle::sized).into_iter().find(fits);
        let style = style.unwrap_or(TextStyle::sized(10.0));
        area.cut_top((area.h - style.height(&self.text, area.w)) / 2.0);
        canvas.clipped(rect, |canvas| _ = canvas.paragraph(&self.text, area, style));
    }
}
