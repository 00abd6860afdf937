//! Draws a board: the ground, the food, the obstacles and the snake.

use std::f32::consts::{PI, TAU};

use super::art::{ART, SHADOW, centre, square};
use super::garden;
use super::motion::Motion;
use super::skin::{Part, Skin};
use super::snake::{Face, SnakePicture};
use crate::games::snake::rules::{Board, Edge};
use crate::kit::{Canvas, Color, Rect, RectExt, Vec2, ease_out, theme, vec2};

/// Everything that decides how a board looks.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub motion: &'a Motion,
    pub skin: &'a Skin,
    /// The colour of the field, as `0xRRGGBB`.
    pub ground: u32,
}

impl Scene<'_> {
    /// Draws the cells over `rect`, and their border around it. Tests find them as `field`.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let field = self.board.field();
        let cell = rect.w / f32::from(field.width);
        canvas.mark("field", rect);
        canvas.mark(format_args!("ground #{:06X}", self.ground), rect);
        garden::draw_ground(canvas, rect, cell, Color::from_hex(self.ground));
        let draw_things = |canvas: &mut Canvas| {
            canvas.placed(rect.point(), cell, |canvas| self.draw_things(canvas));
        };
        match field.edge {
            Edge::Wrap => {
                canvas.clipped(rect, draw_things);
                garden::draw_frame(canvas, rect, cell);
            }
            Edge::Wall => {
                garden::draw_wall(canvas, rect, cell);
                draw_things(canvas);
            }
        }
    }

    fn draw_things(&self, canvas: &mut Canvas) {
        let (motion, is_lively) = (self.motion, !canvas.screen().reduced_motion);
        let sprouted = |age: f32| if is_lively { ease_out(age / 0.3) } else { 1.0 };
        let burrow = motion.burrow.map(centre).filter(|_| motion.burrow_age < 1.0);
        if let Some(at) = burrow {
            let side = 1.7 * (1.0 - motion.burrow_age.powi(4));
            canvas.sprite(ART.sprite("burrow"), square(at, side));
        }
        for (index, &cell) in self.board.obstacles().iter().enumerate() {
            let size = sprouted(motion.obstacle_age - 0.04 * index as f32);
            self.draw_thing(canvas, Part::Obstacle, centre(cell), size);
        }
        if let Some(cell) = motion.swallowing() {
            self.draw_thing(canvas, Part::Food, centre(cell), 1.0 - motion.glide * motion.glide);
        }
        if let Some(at) = self.board.food().map(centre) {
            let pulse = if is_lively { 0.05 * (motion.clock * TAU).sin() } else { 0.0 };
            canvas.glow(square(at, 1.5), 0.75, 1.1, theme::CREAM.with_alpha(0.2 + pulse));
            self.draw_thing(canvas, Part::Food, at, sprouted(motion.meal_age) * (1.0 + pulse));
        }
        SnakePicture::new(self.board, motion, self.skin, is_lively).draw(canvas);
        if let Some(at) = burrow.filter(|_| self.board.snake().coiled() > 0) {
            let dark = Color::from_hex(0x2B1D16);
            canvas.glow(square(at - vec2(0.08, 0.0), 0.95), 0.48, 0.4, dark);
        }
        if is_lively {
            self.draw_sparks(canvas);
        }
    }

    fn draw_thing(&self, canvas: &mut Canvas, part: Part, at: Vec2, size: f32) {
        // The built-in pictures are round, so they can spill over their cell a little.
        let side = size * if self.skin.own(part).is_some() { 1.0 } else { 1.16 };
        let shadow = Rect::around(at + vec2(0.06, 0.4) * side, vec2(0.95, 0.36) * side);
        canvas.glow(shadow, 0.2, 0.2, SHADOW);
        canvas.sprite(self.skin.sprite(part), square(at, side));
    }

    /// A ring of sparks flies from a meal, and a ring of stars from a crash.
    fn draw_sparks(&self, canvas: &mut Canvas) {
        let (motion, snake) = (self.motion, self.board.snake());
        let bump = centre(snake.head()) + snake.next_heading().vector() * 0.5;
        let bursts = [
            (motion.meal.map(centre), motion.meal_age / 0.55, "sparkle"),
            (motion.has_crashed.then_some(bump), motion.stop_age / 0.8, "star"),
        ];
        for (at, time, name) in bursts {
            let Some(at) = at.filter(|_| time < 1.0) else { continue };
            for n in 0..8 {
                let (reach, tint) = [(1.9, theme::CREAM), (1.3, theme::AMBER)][n % 2];
                let way = Vec2::from_angle(n as f32 * TAU / 8.0 + 0.3);
                let spark = square(at + way * reach * ease_out(time), 0.7 * (time * PI).sin());
                canvas.tinted(ART.sprite(name), spark, tint);
            }
        }
    }
}

/// Draws one part alone in a square, as it looks when the snake goes right.
pub fn draw_sample(canvas: &mut Canvas, skin: &Skin, part: Part, rect: Rect) {
    if part == Part::Head && skin.own(part).is_none() {
        canvas.placed(rect.center(), rect.w / 1.35, |canvas| Face::default().draw(canvas));
    } else {
        canvas.sprite(skin.sprite(part), rect);
    }
}
