//! The game's sprites, the meadow, the ladybird and the celebrations.

use crate::games::bug::session::Stance;
use crate::kit::{
    Atlas, Canvas, Color, Rect, RectExt, Screen, Tween, Vec2, Wake, embedded_atlas, theme, vec2,
};
use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

pub static ART: Atlas = embedded_atlas!("bug");

/// An open cell.
pub const GROUND: Color = Color::from_hex(0xF7F0DE);
/// The ground under a stump.
pub const MOSS: Color = Color::from_hex(0x3B7A4C);

/// The clover behind everything, with leaves and daisies around the field's frame wherever they
/// stay clear of the rectangles that are `taken`.
pub fn draw_meadow(canvas: &mut Canvas, bounds: Rect, frame: Rect, taken: &[Rect]) {
    let (centre, edge) = (Color::from_hex(0x3E8E5A), Color::from_hex(0x17452F));
    canvas.backdrop(ART.sprite("clover-tile"), 108.0, bounds, centre, edge);
    let unit = bounds.size().min_element() / 100.0;
    let is_free = |square: Rect| {
        bounds.contains(square.center()) && !taken.iter().any(|rect| rect.overlaps(&square))
    };
    for (x, y, outward) in [(0.0, 0.76, 2.0), (1.0, 0.24, 0.0), (0.22, 0.0, 3.0), (0.5, 1.0, 1.0)] {
        let (root, radians) = (frame.point() + frame.size() * vec2(x, y), outward * FRAC_PI_2);
        let away = Vec2::from_angle(radians);
        let spread = (away.abs() * 4.0 + away.perp().abs() * 16.0) * unit;
        let has_room = is_free(Rect::around(root + away * 2.0 * unit, spread));
        let leaves = [(-1.15, 11.0), (1.15, 9.5), (-0.45, 10.0), (0.4, 12.0)];
        for (turn, length) in leaves.into_iter().filter(|_| has_room) {
            let (leaf, rect) = (ART.sprite("leaf"), Rect::new(-0.2, -0.28, 1.0, 0.56));
            canvas.rotated(root, radians + turn, |canvas| {
                canvas.placed(root, length * unit, |canvas| canvas.sprite(leaf, rect));
            });
        }
        let stalk = frame.size().dot(away.perp().abs()) * 0.42;
        for (aside, out, side) in [(0.0, 1.8, 5.0), (4.5, 3.6, 3.4)] {
            let spot = root + away.perp() * (stalk + aside * unit) + away * out * unit;
            let square = Rect::around(spot, Vec2::splat(side * unit));
            if is_free(square) {
                canvas.sprite(ART.sprite("daisy"), square);
            }
        }
    }
}

/// The ladybird, filling a square.
pub fn draw_bug(canvas: &mut Canvas, square: Rect, stance: Stance) {
    let (centre, side) = (square.center(), square.w);
    let shadow = square.inset(side * 0.16).offset(vec2(0.03, 0.07) * side);
    canvas.glow(shadow, side, side * 0.2, theme::INK.with_alpha(0.35));
    let stride = if stance.is_left_stride { -1.0 } else { 1.0 };
    canvas.rotated(centre, stance.radians, |canvas| {
        canvas
            .scaled(centre, vec2(1.0, stride), |canvas| canvas.sprite(ART.sprite("legs"), square));
        canvas.sprite(ART.sprite("ladybird"), square);
    });
}

/// Petals that burst from the middle of `area` and fall, as `progress` goes from 0 to 1.
pub fn draw_confetti(canvas: &mut Canvas, area: Rect, progress: f32) {
    const PETALS: usize = 48;
    /// The golden angle, which spreads any number of petals evenly.
    const TURN: f32 = 2.399_963;
    if progress >= 1.0 {
        return;
    }
    let (reach, colors) =
        (area.size().max_element() * 0.7, [theme::AMBER, theme::CORAL, theme::SKY, theme::LEAF]);
    for index in 0..PETALS {
        let (radians, distance) =
            (index as f32 * TURN, ((index + 4) as f32 / PETALS as f32).sqrt());
        let fall = vec2(0.0, progress.powi(4) * 0.15);
        let centre =
            area.center() + (Vec2::from_angle(radians) * distance * progress + fall) * reach;
        let petal = Rect::around(centre, vec2(0.05, 0.028) * reach * (1.0 - progress.powi(6)));
        let color = colors[index % colors.len()];
        canvas.rotated(centre, radians + progress * 4.0, |canvas| {
            canvas.rect(petal, petal.h / 2.0, color)
        });
    }
}

/// How far a celebration has come. At first it is over.
pub struct Cheer(Tween<f32>);

impl Default for Cheer {
    fn default() -> Self {
        Self(Tween::at(1.0))
    }
}

impl Cheer {
    /// Begins anew, unless the player wants no needless motion.
    pub fn start(&mut self, screen: Screen) {
        self.0 = Tween::at(if screen.reduced_motion { 1.0 } else { 0.0 });
        self.0.go(1.0, Duration::from_millis(700));
    }

    pub fn advance(&mut self, dt: Duration) {
        self.0.advance(dt);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.value()
    }

    pub fn wake(&self) -> Wake {
        Wake::while_moving(self.0.is_moving())
    }
}
