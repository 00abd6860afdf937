//! The ground under the snake, and the border around it.

use super::look::Look;
use crate::kit::{Canvas, Color, Rect, RectExt, theme, vec2};

/// The thickness of a field's wall, as a share of the field's width.
pub const WALL: f32 = 0.0172;
/// How dark each stone of a wall is, from the look's lightest to its darkest.
const STONES: [f32; 7] = [0.1, 1.0, 0.5, 0.0, 0.8, 0.3, 0.9];
const STONES_ACROSS: f32 = 16.0;
const BARK: Color = Color::from_hex(0x7A5238);
/// How many cells wide the tile of a ground's pattern is.
const PATTERN_CELLS: f32 = 6.0;

/// Fills `rect` with the look's ground under a grid of lines, `cell` apart.
pub(super) fn draw_ground(canvas: &mut Canvas, rect: Rect, cell: f32, look: &Look) {
    let color = Color::from_hex(look.ground);
    if let Some((tile, tint)) = look.pattern {
        let tint = Color::from_hex(tint);
        let edge = theme::mix(tint, theme::BLACK, 0.2);
        canvas.backdrop(look.art.sprite(tile), cell * PATTERN_CELLS, rect, tint, edge);
    } else {
        let top = theme::mix(color, theme::WHITE, 0.04);
        canvas.gradient(rect, 0.0, top, theme::mix(color, theme::BLACK, 0.1));
    }
    let is_pale = 0.3 * color.r + 0.6 * color.g + 0.1 * color.b > 0.55;
    let line = if is_pale { theme::BLACK } else { theme::WHITE }.with_alpha(look.grid);
    let lines =
        |length: f32| (1..(length / cell - 0.01).ceil() as u16).map(|n| f32::from(n) * cell);
    let grid = lines(rect.w)
        .map(|x| Rect { x: rect.x + x, w: 1.0, ..rect })
        .chain(lines(rect.h).map(|y| Rect { y: rect.y + y, h: 1.0, ..rect }));
    for rect in grid {
        canvas.rect(rect, 0.0, line);
        canvas.mark("grid line", rect);
    }
}

/// A low wooden edging, which the snake slips under.
pub(super) fn draw_frame(canvas: &mut Canvas, field: Rect) {
    let width = (field.w / 100.0).round().max(3.0);
    draw_border(canvas, field, width, BARK);
    canvas.outline(field.inset(-width), width * 1.5, width / 3.0, Color::from_hex(0xB0835A));
}

/// A wall of stones.
pub(super) fn draw_wall(canvas: &mut Canvas, field: Rect, look: &Look) {
    let width = field.w * WALL;
    let [light, dark] = look.wall.map(Color::from_hex);
    draw_border(canvas, field, width, theme::mix(dark, theme::INK, 0.6));
    canvas.mark("wall", field.inset(-width));
    let mut sides = field.inset(-width);
    let (top, bottom) = (sides.cut_top(width), sides.cut_bottom(width));
    let (left, right) = (sides.cut_left(width), sides.cut_right(width));
    let count = |length: f32| (length / field.w * STONES_ACROSS).round() as usize;
    let rows = [top, bottom].into_iter().flat_map(|side| side.columns(count(field.w), 0.0));
    let columns = [left, right].into_iter().flat_map(|side| side.rows(count(field.h), 0.0));
    for (index, stone) in rows.chain(columns).enumerate() {
        let color = theme::mix(light, dark, STONES[index % STONES.len()]);
        let shaded = theme::mix(color, theme::SLATE, 0.25);
        canvas.gradient(stone.inset(width * 0.07), width * 0.35, color, shaded);
    }
}

/// Outlines stand in for a soft shadow, which would paint the whole field once more.
fn draw_border(canvas: &mut Canvas, field: Rect, width: f32, color: Color) {
    let shade = theme::BLACK.with_alpha(0.09);
    for spread in [0.3, 0.6, 0.9].map(|share| share * width) {
        let outer = field.inset(-width - spread).offset(vec2(0.0, width * 0.25));
        canvas.outline(outer, width * 1.5 + spread, width + spread, shade);
    }
    canvas.outline(field.inset(-width), width * 1.5, width, color);
    // The rounded outline leaves a notch in each corner of the square field.
    canvas.outline(field.inset(-width / 2.0), width / 2.0, width / 2.0, color);
}
