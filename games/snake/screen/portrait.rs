//! The picture at the end of a game.

use std::f32::consts::TAU;

use super::art::{ART, square};
use super::snake::draw_head_icon;
use crate::kit::{Atlas, Canvas, Rect, RectExt, Vec2, ease_out, embedded_atlas, theme, vec2};

static PORTRAITS: Atlas = embedded_atlas!("snake-portraits");

/// The picture of the snake on a card.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Portrait {
    Dazed,
    Proud,
    /// The head of the player who has won a game for two.
    Winner(usize),
}

impl Portrait {
    const SIZE: Vec2 = vec2(240.0, 216.0);

    /// Draws it `age` seconds after the game ended. Its head sways, and then comes to rest.
    pub(super) fn draw(self, canvas: &mut Canvas, rect: Rect, age: f32) {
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
            Self::Proud => ("face-proud", 0.06),
            Self::Winner(player) => {
                let head = square(vec2(120.0, 116.0), 130.0);
                return canvas.rotated(head.center(), TAU / 4.0 + 0.1 * sway, |canvas| {
                    draw_head_icon(canvas, player, head);
                });
            }
        };
        canvas.sprite(PORTRAITS.sprite("coil"), Rect::new(0.0, 51.0, 240.0, 165.0));
        canvas.rotated(vec2(120.0, 100.0), tilt * sway, |canvas| {
            canvas.sprite(PORTRAITS.sprite(face), Rect::new(50.0, 0.0, 140.0, 130.0));
        });
    }
}
