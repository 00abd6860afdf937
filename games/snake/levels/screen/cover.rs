//! The game's picture in the launcher.

use crate::games::snake::rules::Cell;
use crate::games::snake::screen::{Look, Still};
use crate::kit::{Canvas, Direction, Rect, vec2};

/// Fills `rect` with a snake that winds between stones.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    use Direction::{Down, Right, Up};
    const STILL: Still = Still {
        view: vec2(9.6, 6.4),
        head: Cell::new(11, 9),
        path: &[(Right, 2), (Up, 3), (Right, 2), (Down, 3), (Right, 7)],
        food: Cell::new(14, 9),
        obstacles: &[Cell::new(11, 11), Cell::new(13, 12), Cell::new(8, 8), Cell::new(6, 11)],
    };
    STILL.draw_cover(
        canvas,
        rect,
        &Look { obstacle: "rock", grid: 0.12, ..Look::GARDEN.on_ground(0x27406E) },
    );
}
