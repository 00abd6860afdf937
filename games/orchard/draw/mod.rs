//! Drawing. Sizes here are world pixels, except in [`panels`].

mod brush;
mod creatures;
mod effects;
mod land;
mod medals;
mod panels;
mod sky;
mod things;
mod water;

use std::rc::Rc;

pub use medals::medal_times;
pub use panels::{card, harvest, heading, overlay, sight, time_text, tip};

use super::attempt::{Attempt, Effect, Runner};
use super::rules::{Buttons, Happening, Map, Run, STEPS_PER_SECOND, TILE};
use crate::kit::{Camera, Canvas, Rect, Vec2, theme, vec2};
use brush::Brush;
use sky::{DAY, Daylight};

/// One moment of a level.
struct Scene<'a> {
    player: &'a Runner,
    ghost: Option<&'a Runner>,
    /// How far from the last step to the current one.
    blend: f32,
    effects: &'a [Effect],
    daylight: &'a Daylight,
    camera: Camera,
}

impl<'a> Scene<'a> {
    /// A picture of `player`, in the light of the level with this index.
    fn still(player: &'a Runner, level: usize, camera: Camera) -> Self {
        Self { player, ghost: None, blend: 1.0, effects: &[], daylight: &DAY[level], camera }
    }

    fn run(&self) -> &'a Run {
        &self.player.run
    }

    /// Something that changes with each step, between its last two values.
    fn between(&self, at_step: impl Fn(u32) -> f32) -> f32 {
        let steps = self.run().steps();
        at_step(steps.saturating_sub(1)) * (1.0 - self.blend) + at_step(steps) * self.blend
    }

    /// The seconds since this last happened, if it was just now.
    fn since(&self, happening: Happening) -> Option<f32> {
        self.effects.iter().rfind(|effect| effect.happening == happening).map(|effect| effect.age)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let is_calm = canvas.screen().reduced_motion;
        let steps = if is_calm { 0.0 } else { self.between(|step| step as f32) };
        let (map, view) = (self.run().map(), self.camera.view());
        let brush = Brush::new(self.daylight.light, steps / STEPS_PER_SECOND as f32);
        self.camera.draw(canvas, |canvas| {
            sky::draw(canvas, self.daylight, view, map.bounds().bottom(), brush.time);
            land::draw_back(canvas, brush, map, view);
            things::draw(canvas, brush, self);
            creatures::draw(canvas, brush, self);
            land::draw_front(canvas, brush, map, view);
            if !is_calm {
                effects::draw(canvas, self);
            }
        });
    }
}

/// The level that is being played.
pub fn level(canvas: &mut Canvas, attempt: &Attempt, shows_ghost: bool) {
    Scene {
        ghost: attempt.ghost().filter(|_| shows_ghost && attempt.run().steps() > 0),
        blend: attempt.blend(),
        effects: attempt.effects(),
        ..Scene::still(attempt.player(), attempt.level(), attempt.camera())
    }
    .draw(canvas);
}

/// The sky and the far hills of the level with this index, dimmed, behind the list of levels.
pub fn landscape(canvas: &mut Canvas, level: usize) {
    let screen = canvas.screen().bounds;
    let camera = Camera::new(screen, screen.h / (12.0 * TILE));
    let view = camera.view();
    camera.draw(canvas, |canvas| sky::draw(canvas, &DAY[level], view, view.bottom(), 0.0));
    canvas.rect(screen, 0.0, theme::INK.with_alpha(0.3));
}

/// The launcher's picture: a jump for an apple.
pub fn cover(canvas: &mut Canvas, rect: Rect) {
    let map = Map::parse(include_str!("../../../assets/levels/cover.txt"));
    let mut run = Run::new(Rc::new(map.expect("the cover is a valid map")));
    for step in 0..64 {
        run.step(Buttons { right: true, jump: step > 52, ..Buttons::default() });
    }
    let centre = run.ladybird().foot() + vec2(50.0, 20.0);
    Scene::still(&Runner::new(run), 1, close_up(rect, vec2(6.0, 4.4)).on(centre)).draw(canvas);
}

/// A camera that fits at least so many cells into `rect`.
fn close_up(rect: Rect, cells: Vec2) -> Camera {
    Camera::new(rect, (rect.size() / (cells * TILE)).min_element().max(0.1))
}
