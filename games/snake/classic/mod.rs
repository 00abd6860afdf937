//! Classic Snake: one life on a field with no walls, or on the board that the player chooses.

mod game;
mod modes;
mod panels;
mod rules;
mod save;
mod strings;

use super::driver::Driver;
use super::rules::Cell;
use super::scores::Scores;
use super::screen::{Look, Still};
use super::strings::BEST_SCORE;
use crate::kit::{Canvas, Direction, Rect, vec2};
use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry = Entry::new("snake", strings::NAME, |start| {
    let game = game::Classic::new(start);
    Box::new(Driver::new(start, game))
})
.title(strings::TITLE)
.blurb(strings::BLURB)
.family("snake")
.window(800, 650)
.cover(draw_cover)
.upgrade(save::upgrade)
.daily()
.progress(|journal| (Scores::highest(journal), 0))
.progress_label(BEST_SCORE);

/// Fills `rect` with a snake on its way to an apple.
fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    use Direction::{Left, Right, Up};
    let path = &[(Right, 3), (Up, 2), (Left, 4), (Up, 2), (Right, 6)];
    let (head, food) = (Cell::new(10, 8), Cell::new(13, 8));
    let still = Still { view: vec2(9.6, 6.6), head, path, food, obstacles: &[] };
    still.draw_cover(canvas, rect, &Look { grid: 0.12, ..Look::GARDEN }, &[]);
}
