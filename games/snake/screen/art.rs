//! The atlas, and the measures that all pictures of the field share.

use crate::games::snake::rules::Cell;
use crate::kit::{Atlas, Color, Rect, RectExt, Vec2, embedded_atlas, vec2};

pub static ART: Atlas = embedded_atlas!("snake");

/// Light comes from the top left, so shadows fall this many cells away.
pub const SHADOW_OFFSET: Vec2 = vec2(0.07, 0.13);
pub const SHADOW: Color = Color::new(0.0, 0.0, 0.0, 0.26);

/// The middle of a cell, in cells from the field's corner.
pub fn centre(cell: Cell) -> Vec2 {
    vec2(f32::from(cell.x), f32::from(cell.y)) + 0.5
}

pub fn square(centre: Vec2, side: f32) -> Rect {
    Rect::around(centre, Vec2::splat(side))
}
