//! The card that states the goal on a first visit. It blocks nothing.

use super::pictures;
use crate::games::bug::strings;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Lang, Rect, RectExt, TextStyle, theme, vec2};

/// The card's size where there is room.
const LARGEST: (f32, f32) = (470.0, 410.0);
/// Below this width the card has smaller letters and margins.
const ROOMY: f32 = 400.0;

/// The card and its two buttons, in the middle of `room`.
pub fn controls<A>(room: Rect, lang: Lang, [build, solve]: [A; 2]) -> Vec<Control<A>> {
    let card = Rect::around(room.center(), room.size().min(LARGEST.into()));
    let is_roomy = card.size().min_element() >= ROOMY;
    let padding = if is_roomy { 22.0 } else { 10.0 };
    let mut content = card.inset(padding);
    let buttons = content.cut_bottom(TOUCH_SIZE).columns(2, 8.0);
    content.cut_bottom(padding * 0.6);
    let draw = move |canvas: &mut Canvas, card: Rect| {
        canvas.glow(card.offset(vec2(0.0, 8.0)), 18.0, 30.0, theme::BLACK.with_alpha(0.45));
        canvas.gradient(card, 18.0, theme::TEAL, theme::mix(theme::TEAL, theme::INK, 0.55));
        canvas.outline(card, 18.0, 1.0, theme::WHITE.with_alpha(0.14));
        canvas.mark("welcome", card);
        let mut rest = content;
        let style = TextStyle::sized(if is_roomy { 19.0 } else { 14.0 }).bold().centred();
        let height = canvas.paragraph(strings::GOAL.of(lang), rest, style);
        rest.cut_top(height + padding * 0.6);
        pictures::draw_goal(canvas, rest);
    };
    let puzzles = Control::button(buttons[1], strings::TRY_PUZZLES.of(lang), solve);
    vec![
        Control::decoration(card, draw),
        Control::button(buttons[0], strings::BUILD_FREELY.of(lang), build),
        if is_roomy { puzzles.icon(Icon::Puzzle) } else { puzzles }.primary(),
    ]
}
