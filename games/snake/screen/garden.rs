//! The garden around the board, and the ground under it.

use super::art::{ART, square};
use crate::kit::{Canvas, Color, Rect, RectExt, Vec2, theme, vec2};

/// The colour of the field, as `0xRRGGBB`.
pub const LAWN: u32 = 0x1F5C40;
/// The thickness of a field's wall, in cells.
pub const WALL: f32 = 0.55;
const STONES: [u32; 7] = [0xC3CFCD, 0x9DB0B5, 0xB1C0C1, 0xC9CDBE, 0xA7B6B4, 0xBCC8C8, 0xA3AFA8];
const BARK: Color = Color::from_hex(0x7A5238);

/// Each plant's place as a share of the screen, and its size on a screen 650 pixels high.
const BUSHES: [(Vec2, f32); 6] = [
    (vec2(0.0, 0.02), 230.0),
    (vec2(1.0, 0.0), 250.0),
    (vec2(-0.01, 0.8), 210.0),
    (vec2(0.1, 1.03), 170.0),
    (vec2(1.02, 0.62), 190.0),
    (vec2(0.93, 0.98), 260.0),
];
const DAISIES: [(Vec2, f32); 10] = [
    (vec2(0.04, 0.27), 30.0),
    (vec2(0.022, 0.33), 20.0),
    (vec2(0.045, 0.6), 24.0),
    (vec2(0.965, 0.28), 28.0),
    (vec2(0.95, 0.4), 18.0),
    (vec2(0.96, 0.835), 32.0),
    (vec2(0.885, 0.825), 20.0),
    (vec2(0.835, 0.84), 28.0),
    (vec2(0.2, 0.955), 26.0),
    (vec2(0.68, 0.96), 22.0),
];

/// Fills the screen with a meadow. No flower grows where `is_busy`, to show through a panel.
pub fn draw_backdrop(canvas: &mut Canvas, is_busy: impl Fn(Rect) -> bool) {
    let screen = canvas.screen().bounds;
    let (sunlit, shaded) = (Color::from_hex(0x7CC66C), Color::from_hex(0x3C8C52));
    canvas.backdrop(ART.sprite("lawn-tile"), 112.0, screen, sunlit, shaded);
    let zoom = screen.size().min_element() / 650.0;
    let place = |(at, side): (Vec2, f32)| square(screen.size() * at, side * zoom);
    let bushes = BUSHES.map(|bush| ("bush", place(bush)));
    let daisies = DAISIES.map(place).into_iter().filter(|&rect| !is_busy(rect));
    for (index, (name, rect)) in
        bushes.into_iter().chain(daisies.map(|rect| ("daisy", rect))).enumerate()
    {
        canvas.rotated(rect.center(), index as f32, |canvas| canvas.sprite(ART.sprite(name), rect));
    }
}

/// Fills `rect` with a colour under a grid of lines, `cell` apart.
pub(super) fn draw_ground(canvas: &mut Canvas, rect: Rect, cell: f32, color: Color) {
    canvas.gradient(
        rect,
        0.0,
        theme::mix(color, theme::WHITE, 0.04),
        theme::mix(color, theme::BLACK, 0.1),
    );
    let is_pale = 0.3 * color.r + 0.6 * color.g + 0.1 * color.b > 0.55;
    let line = if is_pale { theme::BLACK.with_alpha(0.11) } else { theme::WHITE.with_alpha(0.085) };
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
pub(super) fn draw_frame(canvas: &mut Canvas, field: Rect, cell: f32) {
    let width = (cell * 0.3).round().max(3.0);
    draw_border(canvas, field, width, BARK);
    canvas.outline(field.inset(-width), width * 1.5, width / 3.0, Color::from_hex(0xB0835A));
}

/// A wall of stones, each two cells long.
pub(super) fn draw_wall(canvas: &mut Canvas, field: Rect, cell: f32) {
    let width = cell * WALL;
    draw_border(canvas, field, width, Color::from_hex(0x4A5D66));
    let mut sides = field.inset(-width);
    let (top, bottom) = (sides.cut_top(width), sides.cut_bottom(width));
    let (left, right) = (sides.cut_left(width), sides.cut_right(width));
    let count = |length: f32| (length / cell / 2.0).round() as usize;
    let rows = [top, bottom].into_iter().flat_map(|side| side.columns(count(field.w), 0.0));
    let columns = [left, right].into_iter().flat_map(|side| side.rows(count(field.h), 0.0));
    for (index, stone) in rows.chain(columns).enumerate() {
        let color = Color::from_hex(STONES[index % STONES.len()]);
        let shaded = theme::mix(color, theme::SLATE, 0.25);
        canvas.gradient(stone.inset(cell * 0.04), width * 0.35, color, shaded);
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
