//! The atlas, and the measures that all pictures of the field share.

use crate::games::snake::rules::{Board, Cell};
use crate::kit::{Atlas, Color, Rect, RectExt, Vec2, embedded_atlas, vec2};

pub static ART: Atlas = embedded_atlas!("snake");

/// Light comes from the top left, so shadows fall this many cells away.
pub const SHADOW_OFFSET: Vec2 = vec2(0.07, 0.13);
pub const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.26);

/// The middle of a cell, in cells from the field's corner.
pub fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.x), f32::from(cell.y)) + 0.5
}

/// A place away from the snake's head, as a share of the field's size.
pub fn clear_of_head(board: &Board) -> Vec2 {
    clear_of(board.snake().head(), board)
}

pub fn clear_of(cell: Cell, board: &Board) -> Vec2 {
    vec2(0.5, if cell.y < board.field().height / 2 { 0.78 } else { 0.22 })
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::around(centre, Vec2::splat(side))
}
