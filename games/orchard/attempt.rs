//! A run as it is watched: its clock, camera, ghost and fading effects.

use std::time::Duration;

use super::input::Input;
use super::rules::{Buttons, Happening, Recording, Run, STEPS_PER_SECOND, TILE};
use super::{layout, sounds};
use crate::kit::{Camera, Context, Figure, FixedStep, Screen, Vec2, vec2};

const STEP: Duration = Duration::from_nanos(1_000_000_000 / STEPS_PER_SECOND as u64);
/// How long a happening is shown, in seconds.
const EFFECT_LIFE: f32 = 1.0;
/// How far the camera looks ahead of a running ladybird.
const LOOK_AHEAD: f32 = 2.2 * TILE;
/// The camera stays level through a jump of this height.
const CALM_HEIGHT: f32 = 3.5 * TILE;

/// A run, and where its ladybird was a step ago.
pub struct Runner {
    pub run: Run,
    previous: Vec2,
}

impl Runner {
    /// Starts watching `run`.
    pub fn new(run: Run) -> Self {
        Self { previous: run.ladybird().foot(), run }
    }

    /// The ladybird's place, `blend` of the way from the last step to this one.
    pub fn foot(&self, blend: f32) -> Vec2 {
        self.previous.lerp(self.run.ladybird().foot(), blend)
    }

    fn step(&mut self, buttons: Buttons) -> Vec<Happening> {
        let from = self.run.ladybird().foot();
        let news = self.run.step(buttons);
        let was_sent_back = news.iter().any(|happening| happening.is_setback());
        self.previous = if was_sent_back { self.run.ladybird().foot() } else { from };
        news
    }
}

/// A happening that is still being shown.
pub struct Effect {
    pub happening: Happening,
    /// Where the ladybird stood just after it.
    pub foot: Vec2,
    /// In seconds.
    pub age: f32,
}

/// The level on the screen.
pub struct Attempt {
    level: usize,
    player: Runner,
    ghost: Option<(Runner, Recording)>,
    timer: FixedStep,
    camera: Camera,
    /// How far ahead of the ladybird the camera looks, and the height that it keeps to.
    lead: f32,
    floor: f32,
    effects: Vec<Effect>,
    /// What a friend's link said of this level.
    pub to_beat: Option<Figure>,
}

impl Attempt {
    /// Shows `run` of the level with this index, beside a ghost that makes the `best` moves.
    pub fn new(level: usize, run: Run, best: Option<Recording>, screen: Screen) -> Self {
        let ghost = best.map(|moves| {
            let mut ghost = Runner::new(Run::new(run.map().clone()));
            for &buttons in moves.steps().iter().take(run.steps() as usize) {
                ghost.step(buttons);
            }
            (ghost, moves)
        });
        // A run that resumes in mid-flight must show where it will land.
        let ladybird = run.ladybird();
        let slack = if run.steps() == 0 || ladybird.is_grounded() { 0.0 } else { CALM_HEIGHT };
        let mut attempt = Self {
            level,
            ghost,
            timer: FixedStep::new(STEP),
            camera: layout::camera(screen, run.map()),
            lead: 0.0,
            floor: ladybird.foot().y + slack,
            effects: Vec::new(),
            to_beat: None,
            player: Runner::new(run),
        };
        attempt.fit(screen);
        attempt
    }

    /// The level's index.
    pub fn level(&self) -> usize {
        self.level
    }

    /// The player's run.
    pub fn run(&self) -> &Run {
        &self.player.run
    }

    /// The player's ladybird.
    pub fn player(&self) -> &Runner {
        &self.player
    }

    /// The best run at the same moment, until it finishes.
    pub fn ghost(&self) -> Option<&Runner> {
        self.ghost.as_ref().map(|(ghost, _)| ghost).filter(|ghost| !ghost.run.is_finished())
    }

    /// What is in sight.
    pub fn camera(&self) -> Camera {
        self.camera
    }

    /// What happened in the last second, oldest first.
    pub fn effects(&self) -> &[Effect] {
        &self.effects
    }

    /// How far to draw from the last step to the current one.
    pub fn blend(&self) -> f32 {
        if self.run().is_finished() { 1.0 } else { self.timer.progress() }
    }

    /// Whether the run has finished and its celebration has played.
    pub fn is_over(&self) -> bool {
        self.run().is_finished() && self.effects.is_empty()
    }

    /// Puts the camera straight on the ladybird, for this screen.
    pub fn fit(&mut self, screen: Screen) {
        self.camera = layout::camera(screen, self.run().map()).on(self.target());
    }

    /// Plays the steps that are due.
    pub fn advance(&mut self, dt: Duration, input: &mut Input, ctx: &mut Context) {
        for effect in &mut self.effects {
            effect.age += dt.as_secs_f32();
        }
        self.effects.retain(|effect| effect.age < EFFECT_LIFE);
        for _ in 0..self.timer.advance(dt) {
            self.step(input.take(self.run().ladybird().is_grounded()), ctx);
        }
        self.camera.follow(self.target(), dt);
    }

    fn step(&mut self, buttons: Buttons, ctx: &mut Context) {
        if let Some((ghost, moves)) = &mut self.ghost {
            let next = moves.steps().get(ghost.run.steps() as usize);
            ghost.step(next.copied().unwrap_or_default());
        }
        let news = self.player.step(buttons);
        let ladybird = self.player.run.ladybird();
        let foot = ladybird.foot();
        let slack = if ladybird.is_grounded() { 0.0 } else { CALM_HEIGHT };
        self.floor = self.floor.clamp(foot.y, foot.y + slack);
        self.lead = (self.lead + 0.7 * ladybird.velocity().x).clamp(-LOOK_AHEAD, LOOK_AHEAD);
        for happening in news {
            ctx.play(sounds::of(happening));
            if !matches!(happening, Happening::Jumped | Happening::Landed | Happening::Sprang(_)) {
                ctx.save();
            }
            if happening.is_setback() {
                self.lead = 0.0;
                self.camera = self.camera.on(self.target());
            }
            self.effects.push(Effect { happening, foot, age: 0.0 });
        }
    }

    fn target(&self) -> Vec2 {
        let ladybird = self.run().ladybird();
        // Past the calm zone the camera would trail a fast flight, so it aims where that leads.
        let height = self.floor - ladybird.foot().y;
        let is_calm = 0.0 < height && height < CALM_HEIGHT;
        let flight = if is_calm { 0.0 } else { 8.0 * ladybird.velocity().y };
        vec2(self.player.foot(self.blend()).x + self.lead, self.floor + flight - TILE)
    }
}
