//! Spider's picture in the launcher: a run of spades, and a spider that hangs from its web.

use crate::games::patience::screen::art;
use crate::kit::{Canvas, Card, Color, Deck, Rect, RectExt, Suit, Vec2, theme, vec2};
use std::f32::consts::FRAC_PI_2;

const WOOD: u8 = 2;
/// The part of the scene that always shows, in the units of [`Deck::SHAPE`].
const SCENE: Vec2 = vec2(350.0, 196.0);
const SILK: Color = Color::new(1.0, 1.0, 1.0, 0.55);
const SPOKES: u8 = 6;
/// The hip, the knee and the foot of each leg on the right.
const LEGS: [[Vec2; 3]; 4] = [
    [vec2(5.0, 9.0), vec2(25.0, -12.0), vec2(29.0, -33.0)],
    [vec2(6.0, 12.0), vec2(30.0, 2.0), vec2(42.0, -10.0)],
    [vec2(6.0, 15.0), vec2(29.0, 18.0), vec2(39.0, 32.0)],
    [vec2(4.0, 18.0), vec2(19.0, 29.0), vec2(20.0, 47.0)],
];

pub fn draw(canvas: &mut Canvas, rect: Rect) {
    art::draw_cloth(canvas, WOOD, rect);
    let zoom = (rect.size() / SCENE).min_element();
    let spider = rect.center() + vec2(118.0, 22.0) * zoom;
    canvas.clipped(rect, |canvas| {
        canvas.placed(vec2(rect.right(), rect.y), zoom, draw_web);
        canvas.line([vec2(spider.x, rect.y), spider], 1.2 * zoom, SILK);
        canvas.placed(spider, zoom, draw_spider);
        canvas.placed(rect.center() - vec2(44.0, 0.0) * zoom, zoom, draw_run);
    });
}

/// A quarter of a web, from its hub in the top right corner.
fn draw_web(canvas: &mut Canvas) {
    let spoke = |n: f32| Vec2::from_angle(FRAC_PI_2 * (1.0 + n / f32::from(SPOKES - 1)));
    for n in 0..SPOKES {
        canvas.line([Vec2::ZERO, spoke(n.into()) * 150.0], 1.2, SILK);
    }
    for radius in [28.0, 54.0, 80.0, 106.0, 132.0] {
        // Each thread sags towards the hub between two spokes.
        let points = (0..=(SPOKES - 1) * 6).map(|step| {
            let along = f32::from(step) / 6.0;
            let sag = 0.25 * along.fract() * (1.0 - along.fract());
            spoke(along) * radius * (1.0 - sag)
        });
        canvas.line(points, 1.0, SILK);
    }
}

/// Head down, with a spade on its back.
fn draw_spider(canvas: &mut Canvas) {
    for side in [1.0, -1.0] {
        for leg in LEGS {
            let joints = leg.map(|joint| joint * vec2(side, 1.0));
            canvas.stroke(joints.into_iter().zip([4.0, 3.2, 1.4]), theme::INK);
        }
    }
    canvas.circle(vec2(0.0, -8.0), 18.0, theme::INK);
    canvas.circle(vec2(0.0, 16.0), 11.0, theme::INK);
    let back = Rect::around(vec2(0.0, -9.0), Vec2::splat(18.0));
    canvas.tinted(Deck::pip(Suit::Spades), back, theme::AMBER);
    for side in [1.0, -1.0] {
        canvas.circle(vec2(4.4 * side, 18.0), 3.6, theme::WHITE);
        canvas.circle(vec2(4.4 * side - 1.0, 18.6), 1.7, theme::INK);
    }
}

fn draw_run(canvas: &mut Canvas) {
    let rect = Rect::around(vec2(0.0, -2.0), Deck::SHAPE);
    for (rank, from_middle) in (10..=Card::KING).rev().zip([-1.5, -0.5, 0.5, 1.5]) {
        canvas.rotated(vec2(0.0, 260.0), from_middle * 0.13, |canvas| {
            canvas.glow(rect.offset(vec2(-1.0, 3.0)), 8.0, 10.0, theme::BLACK.with_alpha(0.4));
            Deck::default().draw_face(canvas, Card::new(rank, Suit::Spades), rect);
        });
    }
}
