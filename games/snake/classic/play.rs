//! A round as it is played: when it steps, and what moves and sounds when it does.

use std::time::Duration;

use super::rules::{Ending, Mode, Round};
use crate::games::snake::rules::{Step, Turn};
use crate::games::snake::screen::{Motion, Pace, Side, sounds};
use crate::kit::Context;

/// The round on the screen, with its timer and its animations.
pub struct Play {
    round: Round,
    /// Names the game among the best scores.
    number: u64,
    pace: Pace,
    motion: Motion,
}

impl Play {
    /// A saved round, paused.
    pub fn resumed(round: Round, number: u64) -> Self {
        Self { motion: Motion::new(round.board()), round, number, pace: Pace::Paused }
    }

    /// A new round whose countdown has begun.
    pub fn starting(round: Round, number: u64) -> Self {
        Self { pace: Pace::COUNTDOWN, ..Self::resumed(round, number) }
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn number(&self) -> u64 {
        self.number
    }

    pub fn pace(&self) -> &Pace {
        &self.pace
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    /// Whether the game is over, and the player has had time to see how.
    pub fn has_ended(&self) -> bool {
        self.round.is_over() && self.motion.has_lingered()
    }

    /// Steers a snake. A turn also ends a pause.
    pub fn turn(&mut self, side: Side, turn: Turn) {
        let is_rival = self.round.setup().mode() == Mode::Duel && side == Side::Left;
        self.pace.resume();
        if self.pace.is_live() {
            self.round.steer(is_rival.into(), turn, self.pace.is_running());
        }
    }

    pub fn pause(&mut self) {
        self.pace.pause();
    }

    /// Starts the next round of a game for two, or else pauses or goes on.
    pub fn proceed(&mut self) {
        match self.round.next().filter(|_| self.motion.has_lingered()) {
            Some(next) => *self = Self::starting(next, self.number),
            None => self.pace.toggle_pause(),
        }
    }

    /// Keeps the snakes still while a dialog is open.
    pub fn hold(&mut self) {
        self.pace.hold();
    }

    /// Takes the steps that are due, and says whether one of them was a meal or a crash.
    pub fn advance(&mut self, dt: Duration, ctx: &mut Context) -> bool {
        let mut has_changed = false;
        for _ in 0..self.pace.advance(dt, self.round.setup().speed().step(), ctx) {
            has_changed |= self.step(ctx);
        }
        has_changed
    }

    /// Lets the animations run, and says whether any still does.
    pub fn animate(&mut self, dt: Duration) -> bool {
        self.motion.advance(dt, &self.pace, self.round.board())
    }

    /// Takes one step, and says whether it was a meal or a crash.
    fn step(&mut self, ctx: &mut Context) -> bool {
        let steps = self.round.step();
        self.motion.follow(&steps, self.round.board());
        if steps.iter().all(|&step| step == Step::Moved) {
            return false;
        }
        ctx.play(if steps.contains(&Step::Ate) { &sounds::EAT } else { &sounds::CRASH });
        let Some(ending) = self.round.ending() else { return true };
        self.pace = Pace::Stopped;
        if ending == Ending::Crashed {
            ctx.play(&sounds::GAME_OVER);
        } else if self.round.is_over() {
            ctx.play(&sounds::VICTORY);
        }
        true
    }
}
