//! The water at the bottom of a level, and the ponds that leaves float on.

use super::brush::{Brush, strips};
use crate::games::orchard::rules::{Cell, Ground, Leaf, Map, TILE};
use crate::kit::{Canvas, Color, Rect, RectExt};

/// From the bottom of a level up to the water.
pub const WATER_DEPTH: f32 = 1.4 * TILE;
/// From the top of a leaf down to the water that it floats on.
const FREEBOARD: f32 = 14.0;

/// The pond that fills the hollow under a leaf. A leaf with no banks is borne by the wind.
pub fn pond(map: &Map, leaf: &Leaf) -> Option<Rect> {
    let (start, row) = ((leaf.patrol.x(0) / TILE) as i32, (leaf.top / TILE) as i32);
    let is_bank = |&column: &i32| map.ground(Cell { column, row }) == Ground::Earth;
    let left = (0..start).rfind(is_bank)? + 1;
    let right = (start..map.columns()).find(is_bank)?;
    let surface = leaf.top + FREEBOARD;
    let width = (right - left) as f32 * TILE;
    Some(Rect::new(left as f32 * TILE, surface, width, map.bounds().bottom() - surface))
}

/// Draws all the water in `view`.
pub fn draw(canvas: &mut Canvas, brush: Brush, map: &Map, view: Rect) {
    draw_body(canvas, brush, view, map.bounds().bottom() - WATER_DEPTH);
    let mut ponds: Vec<Rect> = map.leaves.iter().filter_map(|leaf| pond(map, leaf)).collect();
    ponds.dedup();
    for pond in ponds {
        // The banks are drawn later, over its edges.
        let across = Rect { y: view.y, h: view.h, ..pond }.inset_by(-TILE / 2.0, 0.0);
        if let Some(part) = across.intersect(view) {
            canvas.clipped(part, |canvas| draw_body(canvas, brush, part, pond.y));
            canvas.mark("pond", Rect { h: TILE, ..pond });
        }
    }
}

/// Fills `view` with water from `surface` down.
fn draw_body(canvas: &mut Canvas, brush: Brush, view: Rect, surface: f32) {
    for (color, y, speed) in [(0xA9DDF3, surface - 9.0, 9.0), (0x4A9FDD, surface - 3.0, -14.0)] {
        let (water, shift) = (brush.tinted(Color::from_hex(color)), brush.time * speed);
        for strip in strips(view.x - shift, view.w, TILE) {
            water.fill(
                canvas,
                "wave-block",
                Rect::new(shift + strip as f32 * TILE, y, TILE + 0.3, 14.0),
            );
        }
    }
    let body = Rect { y: surface + 9.0, h: (view.bottom() - surface).max(0.0), ..view };
    let [top, bottom] = [0x4A9FDD, 0x3674B8].map(|color| brush.lit(Color::from_hex(color)));
    canvas.gradient(body.inset(-1.0), 0.0, top, bottom);
}
