//! The red panel, which says what happened.

use super::sounds;
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Color, Context, Lang, Rect, RectExt, TextStyle, Vec2, theme};

const RED: Color = Color::from_hex(0x6F2F38);
const ALARM: Color = Color::from_hex(0xD23A2C);

/// What kind of thing the panel says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Hint,
    Plain,
    Success,
    /// It was done, at a cost.
    Warning,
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
        let (red, rim, rim_alpha) = if is_error { (ALARM, 2.0, 0.7) } else { (RED, 1.0, 0.1) };
        canvas.gradient(rect, 11.0, red, theme::mix(red, theme::INK, 0.18));
        canvas.outline(rect, 11.0, rim, theme::WHITE.with_alpha(rim_alpha));
        canvas.mark("red panel", rect);
        self.draw_text(canvas, rect);
    }

    /// Draws the message on a plate that is red only for an error.
    pub fn draw_plain(&self, canvas: &mut Canvas, rect: Rect) {
        let wash = match self.tone {
            Tone::Error => theme::CORAL.with_alpha(0.4),
            Tone::Success => theme::LEAF.with_alpha(0.25),
            _ => theme::BLACK.with_alpha(0.22),
        };
        canvas.rect(rect, 11.0, wash);
        self.draw_text(canvas, rect);
    }

    fn draw_text(&self, canvas: &mut Canvas, rect: Rect) {
        let mut area = rect.inset_by(11.0, 3.0);
        // On red, anything would look like a complaint without a sign of its own.
        if self.tone != Tone::Plain {
            let sign = area.cut_left(24.0).fit(Vec2::ONE);
            area.cut_left(8.0);
            match self.tone {
                Tone::Success => {
                    canvas.circle(sign.center(), 13.0, theme::LEAF);
                    canvas.tinted(Icon::Check.sprite(), sign.inset(3.5), theme::INK);
                }
                Tone::Error | Tone::Warning => {
                    canvas.tinted(Icon::Warning.sprite(), sign, theme::CREAM)
                }
                Tone::Hint | Tone::Plain => canvas.tinted(Icon::Hint.sprite(), sign, theme::AMBER),
            }
        }
        let fits = |style: &TextStyle| style.height(&self.text, area.w) <= area.h;
        let style = [14.0, 13.0, 11.5, 10.0].map(TextStyle::sized).into_iter().find(fits);
        let style = style.unwrap_or(TextStyle::sized(9.0));
        area.cut_top((area.h - style.height(&self.text, area.w)) / 2.0);
        canvas.clipped(rect, |canvas| _ = canvas.paragraph(&self.text, area, style));
    }
}

/// The latest message, if there is one, and the language that it is in.
#[derive(Default)]
pub struct LatestNotice(Option<(Notice, Lang)>);

impl LatestNotice {
    /// Shows a message and has it read aloud, with a buzz if it is an error.
    pub fn post(&mut self, notice: Notice, ctx: &mut Context) {
        ctx.announce(&notice.text);
        if notice.tone == Tone::Error {
            ctx.play(&sounds::REFUSE);
        }
        self.0 = Some((notice, ctx.lang()));
    }

    pub fn say(&mut self, tone: Tone, text: impl Into<String>, ctx: &mut Context) {
        self.post(Notice::new(tone, text), ctx);
    }

    pub fn clear(&mut self) {
        self.0 = None;
    }

    /// The message, unless the player has changed the language since.
    pub fn get(&self, lang: Lang) -> Option<&Notice> {
        self.0.as_ref().filter(|(_, written_in)| *written_in == lang).map(|(notice, _)| notice)
    }
}
