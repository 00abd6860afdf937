//! The panels beside the field, with the score and the name of the mode.

use super::layout::Layout;
use crate::games::snake::classic::rules::{Mode, Round};
use crate::games::snake::classic::save::Records;
use crate::games::snake::classic::strings::*;
use crate::games::snake::screen::draw_figure;
use crate::games::snake::strings::RECORD;
use crate::kit::{Canvas, Rect, RectExt, TextStyle, theme, vec2};

/// Draws the panels and their figures, but no buttons.
pub fn draw(canvas: &mut Canvas, layout: &Layout, round: &Round, records: &Records) {
    let (screen, setup) = (canvas.screen(), round.setup());
    layout.panels.iter().for_each(|&panel| canvas.panel(panel));
    let figures = if setup.mode() == Mode::Duel {
        let [left, right] = if screen.is_touch { [LEFT_HALF, RIGHT_HALF] } else { [WASD, ARROWS] };
        let wins = round.wins().map(u32::from);
        [(left, wins[1], theme::SKY), (right, wins[0], theme::AMBER)]
    } else {
        [(SCORE, round.score(), theme::CREAM), (RECORD, records.best(setup), theme::CREAM)]
    };
    for (rect, (caption, value, color)) in layout.figures.into_iter().zip(figures) {
        let size = if rect.h > 56.0 { 34.0 } else { 20.0 };
        let style = TextStyle::sized(size).bold().centred().color(color);
        draw_figure(canvas, rect, caption.of(screen.lang), &value.to_string(), style);
    }
    if let Some(rect) = layout.mode_name {
        let name = setup_name(setup, screen.lang);
        let style = TextStyle::sized(13.0).bold().centred().color(theme::AMBER);
        if layout.speeds.is_some() {
            let plate = Rect::around(rect.center(), vec2(style.width(&name) + 28.0, rect.h));
            canvas.rect(plate, rect.h / 2.0, theme::INK);
        }
        canvas.text(&name, rect, style);
    }
}
