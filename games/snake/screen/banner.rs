//! The countdown over the field, and the news that comes with it.

use super::art::{ART, clear_of, square};
use super::figures::draw_ring;
use super::pace::Pace;
use crate::games::snake::rules::{Board, Cell};
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, theme, vec2};

/// News over the field that needs no answer. A heart stands beside it until the countdown begins.
pub struct Banner {
    pub title: String,
    pub note: String,
    /// Where the head was when it happened.
    pub scene: Cell,
}

/// Draws a banner and a countdown, whichever there are, away from the snake's head.
pub fn draw_heads_up(
    canvas: &mut Canvas,
    field: Rect,
    board: &Board,
    pace: &Pace,
    banner: Option<&Banner>,
) {
    let head = banner.map_or(board.snake().head(), |banner| banner.scene);
    let at = field.point() + field.size() * clear_of(head, board);
    // In the last beat it fades, to show whatever it has been hiding.
    let opacity = pace.beats_left().map_or(1.0, |beats| 0.3 + beats * 0.7);
    canvas.faded(opacity, |canvas| draw_plaque(canvas, at, field.w - 8.0, pace, banner));
}

fn draw_plaque(canvas: &mut Canvas, at: Vec2, widest: f32, pace: &Pace, banner: Option<&Banner>) {
    let (height, size) = if canvas.screen().is_small() { (60.0, 18.0) } else { (84.0, 26.0) };
    let mut dial = square(at, height);
    if let Some(banner) = banner {
        let title = TextStyle::sized(size).bold();
        let note = TextStyle::sized((size * 0.6).max(13.0)).color(theme::MIST);
        let width = title.width(&banner.title).max(note.width(&banner.note)) + height * 1.4;
        let mut words = Rect::around(at, vec2(width.min(widest), height));
        canvas.rect(words, height / 2.0, theme::INK.with_alpha(0.88));
        dial = words.cut_left(height);
        if pace.beats_left().is_none() {
            canvas.sprite(ART.sprite("heart"), dial.inset(height * 0.22));
        }
        let mut words = words.inset_by(height * 0.08, height * 0.16);
        canvas.text(&banner.title, words.cut_top(words.h * 0.6), title);
        canvas.text(&banner.note, words, note);
    }
    if let Some(beats) = pace.beats_left() {
        draw_dial(canvas, dial, beats);
    }
}

/// The digit of a countdown, in a ring that empties once a beat.
fn draw_dial(canvas: &mut Canvas, rect: Rect, beats: f32) {
    let (digit, radius) = (beats.ceil(), rect.w / 2.0);
    canvas.circle(rect.center(), radius, theme::INK.with_alpha(0.88));
    let share = if canvas.screen().reduced_motion { 1.0 } else { beats - digit + 1.0 };
    draw_ring(canvas, rect.inset(radius * 0.16), radius * 0.1, share);
    canvas.text(&digit.to_string(), rect, TextStyle::sized(radius.round()).bold().centred());
    canvas.mark("countdown", rect);
}
