//! What lies around the field.

use super::look::{Look, Plant};
use super::view::{ART, square};
use crate::kit::{Canvas, Color, Rect, Vec2, vec2};

/// Each plant's place as a share of the screen, and its size on a screen 650 pixels high.
const PLANTS: [(Vec2, f32); 6] = [
    (vec2(0.0, 0.02), 230.0),
    (vec2(1.0, 0.0), 250.0),
    (vec2(-0.01, 0.8), 210.0),
    (vec2(0.1, 1.03), 170.0),
    (vec2(1.02, 0.62), 190.0),
    (vec2(0.93, 0.98), 260.0),
];
const ORNAMENTS: [(Vec2, f32); 10] = [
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

/// Each ring of leaves: its share of the plant's size, and how far it is turned, in radians.
const RINGS: [(f32, f32); 3] = [(1.0, 0.0), (0.72, 0.45), (0.4, 0.04)];
/// Each leaf of a ring: its angle in degrees, and its share of the ring's radius.
const LEAVES: [(f32, f32); 7] = [
    (0.0, 1.0),
    (55.0, 0.92),
    (104.0, 1.0),
    (152.0, 0.9),
    (205.0, 1.0),
    (258.0, 0.94),
    (308.0, 1.0),
];

/// Fills the screen. No ornament lies where `is_busy`, to show through a panel.
pub fn draw_surroundings(canvas: &mut Canvas, look: &Look, is_busy: impl Fn(Rect) -> bool) {
    let screen = canvas.screen().bounds;
    let (tile, centre, edge) = look.surroundings;
    let (centre, edge) = (Color::from_hex(centre), Color::from_hex(edge));
    canvas.backdrop(look.art.sprite(tile), 108.0, screen, centre, edge);
    let zoom = (screen.size().min_element() / 650.0).min(1.2);
    for (index, (at, side)) in PLANTS.into_iter().enumerate() {
        draw_plant(canvas, look, screen.size() * at, side * zoom, index as f32);
    }
    for (index, (at, side)) in ORNAMENTS.into_iter().enumerate() {
        let rect = square(screen.size() * at, side * zoom);
        if !is_busy(rect) {
            let tilt = 0.5 * (index as f32 * 2.0).sin();
            canvas.rotated(rect.center(), tilt, |canvas| {
                canvas.sprite(look.art.sprite(look.ornament), rect);
            });
        }
    }
}

/// Draws a plant `side` wide, turned by `angle`. It is made of small sprites, so it stays sharp.
pub(super) fn draw_plant(canvas: &mut Canvas, look: &Look, centre: Vec2, side: f32, angle: f32) {
    match look.plant {
        Plant::Leaves(colors) => {
            for ((ring, turn), color) in RINGS.into_iter().zip(colors) {
                for (degrees, share) in LEAVES {
                    let length = side / 2.0 * ring * share;
                    let leaf = Rect::new(centre.x, centre.y - length / 4.0, length, length / 2.0);
                    canvas.rotated(centre, angle + turn + degrees.to_radians(), |canvas| {
                        canvas.tinted(ART.sprite("leaf"), leaf, Color::from_hex(color));
                    });
                }
            }
        }
        Plant::Heap(name) => {
            for (index, (degrees, share)) in LEAVES.into_iter().enumerate() {
                let (reach, size) = if index % 2 == 0 { (0.2, 0.26) } else { (0.36, 0.17) };
                let way = Vec2::from_angle(angle + degrees.to_radians());
                let rect = square(centre + way * side * reach, side * size * share);
                canvas.sprite(look.art.sprite(name), rect);
            }
        }
    }
}
