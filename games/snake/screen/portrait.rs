//! The picture at the end of a game.

use std::f32::consts::TAU;

use super::skin::Colouring;
use super::snake::draw_head_icon;
use super::view::{ART, square};
use crate::kit::{Atlas, Canvas, Rect, RectExt, Vec2, ease_out, embedded_atlas, theme, vec2};

static PORTRAITS: Atlas = embedded_atlas!("snake-portraits");

/// The picture of the snake on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portrait {
    Dazed,
    Proud,
    /// The head of the player who has won a game for two.
    Winner(usize),
    /// Which of a level's three stars are earned.
    Stars([bool; 3]),
}

impl Portrait {
    const SIZE: Vec2 = vec2(240.0, 216.0);

    /// Draws it `age` seconds after the game ended. Its head sways, and then comes to rest.
    pub(super) fn draw(self, canvas: &mut Canvas, rect: Rect, age: f32) {
        if let Self::Stars(stars) = self {
            return draw_stars(canvas, rect.fit(vec2(2.6, 1.0)).inset(4.0), stars);
        }
        let rect = rect.fit(Self::SIZE);
        let time = if canvas.screen().reduced_motion { 1.0 } else { ease_out(age / 3.0) };
        canvas.placed(rect.point(), rect.w / Self::SIZE.x, |canvas| {
            canvas.glow(
                square(vec2(120.0, 110.0), 170.0),
                85.0,
                70.0,
                theme::AMBER.with_alpha(0.14),
            );
            self.draw_snake(canvas, (time * 2.0 * TAU).cos());
            for n in 0..5 {
                let way = Vec2::from_angle((n as f32 / 5.0 + time) * TAU - 0.25);
                let (at, size) = match self {
                    Self::Dazed => (vec2(112.0, 16.0) + way * vec2(66.0, 13.0), 17.0 + 4.0 * way.y),
                    // The crown stands where the middle star would.
                    _ if n == 2 => continue,
                    _ => (
                        vec2(120.0, 100.0) + Vec2::from_angle(-0.2 - n as f32 * 0.685) * 104.0,
                        20.0 + 5.0 * way.x,
                    ),
                };
                canvas.sprite(ART.sprite("star"), square(at, size));
            }
        });
    }

    /// Draws the snake with its head tilted by `sway`, from -1 to 1.
    fn draw_snake(self, canvas: &mut Canvas, sway: f32) {
        let (face, tilt) = match self {
            Self::Dazed => ("face-dazed", -0.16),
            Self::Proud | Self::Stars(_) => ("face-proud", 0.06),
            Self::Winner(player) => {
                let head = square(vec2(120.0, 116.0), 130.0);
                return canvas.rotated(head.center(), TAU / 4.0 + 0.1 * sway, |canvas| {
                    draw_head_icon(canvas, Colouring::of_player(player), head);
                });
            }
        };
        canvas.sprite(PORTRAITS.sprite("coil"), Rect::new(0.0, 51.0, 240.0, 165.0));
        canvas.rotated(vec2(120.0, 100.0), tilt * sway, |canvas| {
            canvas.sprite(PORTRAITS.sprite(face), Rect::new(50.0, 0.0, 140.0, 130.0));
        });
    }
}

/// Draws three stars in a row, dark where they are not earned. Tests find the rest as `earned star`.
pub fn draw_stars(canvas: &mut Canvas, rect: Rect, stars: [bool; 3]) {
    for (cell, is_earned) in rect.columns(3, 0.0).into_iter().zip(stars) {
        let tint = if is_earned { theme::WHITE } else { theme::BLACK.with_alpha(0.45) };
        canvas.tinted(ART.sprite("star"), cell.fit(Vec2::ONE), tint);
        if is_earned {
            canvas.mark("earned star", cell);
        }
    }
}
