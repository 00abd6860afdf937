//! Draws a board: the ground, the food, the obstacles and the snake.

use std::f32::consts::{PI, TAU};

use super::ground;
use super::look::Look;
use super::motion::Motion;
use super::skin::{Colouring, Part, Skin};
use super::snake::{SnakePicture, draw_head_icon};
use super::view::{ADVENTURE_ART, ART, SHADOW, View, centre, square};
use crate::games::snake::rules::{Board, Cell, Edge};
use crate::kit::{Canvas, Color, Rect, RectExt, Sprite, Vec2, ease_out, theme, vec2};

/// How many cells wide the built-in pictures are. They are round, so they can spill over a little.
const APPLE_SIZE: f32 = 1.16;
const OBSTACLE_SIZE: f32 = 1.32;
const PORTAL_SIZE: f32 = 1.5;

/// Something on the field that the board does not know, such as a key. It hides an obstacle in its
/// cell.
pub struct Prop {
    pub sprite: Sprite,
    pub cell: Cell,
    /// How far it is from the middle of its cell, and how wide, in cells.
    pub shift: Vec2,
    pub size: f32,
    pub tint: Color,
    /// Where a thing that is seen from above faces. Others stay upright however the field is turned.
    pub facing: Option<Vec2>,
    /// Whether a ring marks its cell, so that it is seen on any ground.
    pub has_ring: bool,
}

impl Prop {
    /// A picture that stands upright in its cell.
    pub fn new(sprite: Sprite, cell: Cell, size: f32) -> Self {
        Self {
            sprite,
            cell,
            shift: Vec2::ZERO,
            size,
            tint: theme::WHITE,
            facing: None,
            has_ring: false,
        }
    }

    /// A small, faint picture of something that is yet to come.
    pub fn faint(sprite: Sprite, cell: Cell) -> Self {
        Self { tint: theme::WHITE.with_alpha(0.6), has_ring: true, ..Self::new(sprite, cell, 0.5) }
    }
}

/// Everything that decides how a board looks.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub motion: &'a Motion,
    pub skin: &'a Skin,
    pub look: &'a Look,
    pub props: &'a [Prop],
    pub view: View,
}

impl Scene<'_> {
    /// Draws the cells, and their border around them. Tests find them as `field`.
    pub fn draw(&self, canvas: &mut Canvas) {
        let (rect, cell) = (self.view.rect, self.view.cell_size());
        canvas.mark("field", rect);
        canvas.mark(format_args!("ground #{:06X}", self.look.ground), rect);
        ground::draw_ground(canvas, rect, cell, self.look);
        let draw_things =
            |canvas: &mut Canvas| self.view.draw(canvas, |canvas| self.draw_things(canvas));
        match self.board.field().edge {
            Edge::Wrap => {
                ground::draw_open_edge(canvas, rect, cell, self.look);
                canvas.clipped(rect, draw_things);
            }
            Edge::Wall => {
                ground::draw_wall(canvas, rect, self.look);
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
        let obstacles = self.board.obstacles();
        let is_shown = |cell: Cell| self.props.iter().all(|prop| prop.cell != cell);
        for (index, &cell) in obstacles.iter().enumerate().filter(|(_, cell)| is_shown(**cell)) {
            // They rise one after another, all within half a second.
            let size = sprouted(motion.obstacle_age - 0.5 * index as f32 / obstacles.len() as f32);
            self.draw_thing(canvas, Part::Obstacle, centre(cell), size);
        }
        let portals = self.board.field().portal_cells().map(centre);
        for (index, at) in portals.clone().enumerate() {
            let sprite = if index < 2 {
                ART.sprite("portal")
            } else {
                ADVENTURE_ART.sprite("second-portal")
            };
            canvas.glow(square(at, PORTAL_SIZE), 0.75, 0.8, theme::SKY.with_alpha(0.4));
            let angle = if is_lively { -motion.clock * TAU / 3.0 } else { 0.0 };
            canvas.rotated(at, angle, |canvas| canvas.sprite(sprite, square(at, PORTAL_SIZE)));
        }
        for prop in self.props {
            let at = centre(prop.cell) + prop.shift;
            if prop.has_ring {
                canvas.outline(square(at, 0.84), 0.42, 0.045, theme::CREAM.with_alpha(0.4));
            }
            let rect = square(at, prop.size).fit(prop.sprite.size());
            let angle = prop.facing.map_or(-self.view.angle(), Vec2::to_angle);
            canvas.rotated(at, angle, |canvas| canvas.tinted(prop.sprite.clone(), rect, prop.tint));
        }
        let picture = |player| SnakePicture::new(self.board, motion, self.skin, player, is_lively);
        let snakes: Vec<_> = (0..self.board.snakes().len()).map(picture).collect();
        for at in
            snakes.iter().filter_map(SnakePicture::swallowing).filter(|_| motion.is_meal_an_apple)
        {
            self.draw_thing(canvas, Part::Food, at, 1.0 - motion.glide * motion.glide);
        }
        let pulse = if is_lively { 0.05 * (motion.clock * TAU).sin() } else { 0.0 };
        for food in self.board.food() {
            let is_newest = self.board.food().last() == Some(food);
            let size = if is_newest { sprouted(motion.meal_age) } else { 1.0 };
            canvas.glow(
                square(centre(*food), 1.5),
                0.75,
                1.1,
                theme::CREAM.with_alpha(0.2 + pulse),
            );
            self.draw_thing(canvas, Part::Food, centre(*food), size * (1.0 + pulse));
        }
        snakes.iter().for_each(|snake| snake.draw(canvas));
        for at in portals {
            canvas.glow(square(at, 0.6), 0.3, 0.3, Color::from_hex(0x1B1238));
        }
        if let Some(at) = burrow.filter(|_| self.board.snake().coiled() > 0) {
            let dark = Color::from_hex(0x2B1D16);
            canvas.glow(square(at - vec2(0.08, 0.0), 0.95), 0.48, 0.4, dark);
        }
        for at in snakes.iter().filter_map(SnakePicture::bump) {
            // The ring stays, so that the crash can be found at a glance.
            let radius = 0.3 + 0.9 * sprouted(motion.stop_age);
            canvas.outline(square(at, 2.0 * radius), radius, 0.14, theme::CORAL);
            canvas.mark("crash", square(at, 1.0));
            draw_burst(canvas, "star", at, motion.stop_age / 0.8);
        }
        if let Some(cell) = motion.meal {
            draw_burst(canvas, "sparkle", centre(cell), motion.meal_age / 0.55);
        }
    }

    fn draw_thing(&self, canvas: &mut Canvas, part: Part, at: Vec2, size: f32) {
        let side = size
            * match part {
                _ if self.skin.own(part).is_some() => 1.0,
                Part::Obstacle => OBSTACLE_SIZE,
                _ => APPLE_SIZE,
            };
        let shadow = Rect::around(at + vec2(0.06, 0.4) * side, vec2(0.95, 0.36) * side);
        canvas.rotated(at, -self.view.angle(), |canvas| {
            canvas.glow(shadow, 0.2, 0.2, SHADOW);
            canvas.sprite(self.skin.sprite(part, self.look), square(at, side));
        });
        if part == Part::Obstacle {
            canvas.mark("obstacle", square(at, size));
        }
    }
}

/// A ring of sprites that flies out from a point, as `time` goes from 0 to 1.
fn draw_burst(canvas: &mut Canvas, sprite: &str, at: Vec2, time: f32) {
    if time >= 1.0 || canvas.screen().reduced_motion {
        return;
    }
    for n in 0..8 {
        let (reach, tint) = [(1.9, theme::CREAM), (1.3, theme::AMBER)][n % 2];
        let way = Vec2::from_angle(n as f32 * TAU / 8.0 + 0.3);
        let spark = square(at + way * reach * ease_out(time), 0.7 * (time * PI).sin());
        canvas.tinted(ART.sprite(sprite), spark, tint);
    }
}

/// Draws one part alone in a square, as it looks when the snake goes right.
pub fn draw_sample(canvas: &mut Canvas, skin: &Skin, look: &Look, part: Part, rect: Rect) {
    if part == Part::Head && skin.own(part).is_none() {
        draw_head_icon(canvas, Colouring::Amber, rect);
    } else {
        canvas.sprite(skin.sprite(part, look), rect);
    }
}
