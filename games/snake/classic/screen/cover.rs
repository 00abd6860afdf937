//! The game's picture in the launcher.

use crate::games::snake::rules::Cell;
use crate::games::snake::screen::{Look, Still};
use crate::kit::{Canvas, Direction, Rect, vec2};

/// Fills `rect` with a snake on its way to an apple.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    use Direction::{Left, Right, Up};
    let path = &[(Right, 3), (Up, 2), (Left, 4), (Up, 2), (Right, 6)];
    let (head, food) = (Cell::new(10, 8), Cell::new(13, 8));
    Still { view: vec2(9.6, 6.6), head, path, food, obstacles: &[] }.draw_cover(
        canvas,
        rect,
        &Look { grid: 0.12, ..Look::GARDEN },
    );
}
