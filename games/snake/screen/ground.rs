//! The ground under the snake, and the border around it.

use super::look::Look;
use crate::kit::{Canvas, Color, Rect, RectExt, theme, vec2};

/// The thickness of a field's wall, as a share of the field's longer side.
pub const WALL: f32 = 0.0172;
/// How dark each stone of a wall is, from the look's lightest to its darkest.
const STONES: [f32; 7] = [0.1, 1.0, 0.5, 0.0, 0.8, 0.3, 0.9];
const STONES_ACROSS: f32 = 16.0;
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

/// An edge with nothing on it: the ground fades into the surroundings, under a broken line.
pub(super) fn draw_open_edge(canvas: &mut Canvas, field: Rect, cell: f32, look: &Look) {
    for spread in [2.0, 4.0, 6.0, 8.0, 10.0] {
        let ground = Color::from_hex(look.ground).with_alpha(0.22);
        canvas.outline(field.inset(-spread), spread, spread, ground);
    }
    canvas.mark("open edge", field);
    let middles =
        |length: f32| (0..(length / cell).round() as u16).map(|n| (f32::from(n) + 0.5) * cell);
    let across =
        middles(field.w).flat_map(|x| [0.0, field.h].map(|y| (vec2(x, y), vec2(cell * 0.3, 2.0))));
    let down =
        middles(field.h).flat_map(|y| [0.0, field.w].map(|x| (vec2(x, y), vec2(2.0, cell * 0.3))));
    for (at, size) in across.chain(down) {
        canvas.rect(Rect::around(field.point() + at, size), 0.0, theme::CREAM.with_alpha(0.5));
    }
}

/// A wall of stones.
pub(super) fn draw_wall(canvas: &mut Canvas, field: Rect, look: &Look) {
    let side = field.size().max_element();
    let width = side * WALL;
    let [light, dark] = look.wall.map(Color::from_hex);
    draw_border(canvas, field, width, theme::mix(dark, theme::INK, 0.6));
    canvas.mark("wall", field.inset(-width));
    let mut sides = field.inset(-width);
    let (top, bottom) = (sides.cut_top(width), sides.cut_bottom(width));
    let (left, right) = (sides.cut_left(width), sides.cut_right(width));
    let count = |length: f32| (length / side * STONES_ACROSS).round() as usize;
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
