//! The overlay that shows what toggling each cell would do to the score.

use super::heat::short_count;
use super::viewport::Viewport;
use crate::games::bug::model::{Block, Cell};
use crate::games::bug::session::{Effect, Effects};
use crate::games::bug::strings;
use crate::kit::{Canvas, Color, Lang, RectExt, TextStyle, theme};

/// Gains are dark and losses pale, so that they differ without colour too.
const BEST: Color = Color::from_hex(0xFFC83D);
const GAIN: Color = Color::from_hex(0x1C6B3C);
const LOSS: Color = Color::from_hex(0xF2CFC6);
const NEITHER: Color = Color::from_hex(0xD5D5CC);
/// In smaller cells there is no room for a number, or for its sign alone.
const WITH_NUMBER: f32 = 22.0;
const WITH_SIGN: f32 = 11.5;

/// Puts a chip on each cell that matters. It is smaller than the cell, so a wall shows round it.
pub fn draw(canvas: &mut Canvas, view: &Viewport, effects: &Effects) {
    let (lang, best, (first, last)) = (canvas.lang(), effects.best_gain(), view.visible());
    let size =
        [14.0, 12.0, 10.0, 9.0].into_iter().find(|size| size * 2.9 <= view.side).unwrap_or(8.0);
    for cell in Block::spanning(first, last).cells() {
        let Some(effect) = effects.of(cell) else { continue };
        let (color, ink, mut text) = match effect {
            Effect::Change(by) if by == best => (BEST, theme::BLACK, signed(by, short_count, lang)),
            Effect::Change(by @ 1..) => (GAIN, theme::WHITE, signed(by, short_count, lang)),
            Effect::Change(by) => (LOSS, theme::BLACK, signed(by, short_count, lang)),
            Effect::CutsOff => (NEITHER, theme::BLACK, "×".to_owned()),
            Effect::Unknown => (NEITHER, theme::BLACK, "?".to_owned()),
        };
        let square = view.square(cell);
        let radius = if view.side < WITH_SIGN { 0.0 } else { 4.0 };
        canvas.rect(square.inset_by(view.side * 0.05, view.side * 0.2), radius, color);
        if view.side < WITH_NUMBER {
            text = text.chars().take(1).collect();
        }
        if view.side >= WITH_SIGN {
            canvas.text(&text, square, TextStyle::sized(size).bold().centred().color(ink));
        }
    }
}

/// Such as `if toggled: +12`, if toggling the cell is known to matter.
pub fn describe(effects: Option<&Effects>, cell: Cell, lang: Lang) -> Option<String> {
    let result = match effects?.of(cell)? {
        Effect::Change(by) => signed(by, |number, lang| lang.number(number), lang),
        Effect::CutsOff => strings::NO_WAY.of(lang).to_owned(),
        Effect::Unknown => "?".to_owned(),
    };
    Some(strings::EFFECT.fill(lang, &[&result]))
}

fn signed(number: i64, write: fn(u64, Lang) -> String, lang: Lang) -> String {
    format!("{}{}", if number < 0 { '-' } else { '+' }, write(number.unsigned_abs(), lang))
}
