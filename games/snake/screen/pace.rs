//! When the snake steps: pauses, countdowns and the steady beat between them.

use std::time::Duration;

use super::sounds;
use crate::kit::{Context, FixedStep};

const BEAT: Duration = Duration::from_millis(600);
const COUNTDOWN: Duration = BEAT.saturating_mul(3);
/// A slow frame takes no more than this from a countdown, which must be seen to be of use.
const LONGEST_FRAME: Duration = Duration::from_millis(250);

/// Whether the snake is moving, and if not, what it is waiting for.
pub enum Pace {
    /// Before the first step. A turn sets the snake off at once.
    Ready,
    Paused,
    /// The time that is left.
    Countdown(Duration),
    Running(FixedStep),
    /// After a crash or a win. Only the game can end this.
    Stopped,
}

impl Pace {
    /// The way to go on after any break.
    pub const COUNTDOWN: Self = Self::Countdown(COUNTDOWN);

    /// Whether the snake waits for the player.
    pub fn is_paused(&self) -> bool {
        matches!(self, Self::Ready | Self::Paused)
    }

    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    /// Whether the snake is moving or about to.
    pub fn is_live(&self) -> bool {
        matches!(self, Self::Countdown(_) | Self::Running(_))
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            *self = Self::Paused;
        }
    }

    pub fn resume(&mut self) {
        if self.is_paused() {
            *self = Self::COUNTDOWN;
        }
    }

    /// Ends a pause after a turn: at once if nothing has moved yet.
    pub fn set_off(&mut self) {
        match self {
            Self::Ready => *self = Self::Countdown(Duration::ZERO),
            _ => self.resume(),
        }
    }

    pub fn toggle_pause(&mut self) {
        if self.is_paused() { self.resume() } else { self.pause() }
    }

    /// Called in place of [`Self::advance`] while a menu or a dialog is open: a live game waits
    /// at the start of a countdown.
    pub fn hold(&mut self) {
        if self.is_live() {
            *self = Self::COUNTDOWN;
        }
    }

    /// Lets time pass, and says how many steps of `step_time` each are due.
    pub fn advance(&mut self, dt: Duration, step_time: Duration, ctx: &mut Context) -> u32 {
        match self {
            Self::Running(timer) => return timer.advance(dt),
            Self::Countdown(left) if *left <= dt.min(LONGEST_FRAME) => {
                ctx.play(&sounds::GO);
                *self = Self::Running(FixedStep::new(step_time));
                return 1;
            }
            Self::Countdown(left) => {
                let beats_begun = |left: Duration| left.as_nanos() / BEAT.as_nanos();
                let before = *left;
                *left -= dt.min(LONGEST_FRAME);
                if beats_begun(before) != beats_begun(*left) {
                    ctx.play(&sounds::TICK);
                }
            }
            Self::Ready | Self::Paused | Self::Stopped => {}
        }
        0
    }

    /// The beats that are left of a countdown, from 3 down to 0.
    pub fn beats_left(&self) -> Option<f32> {
        let Self::Countdown(left) = self else { return None };
        (!left.is_zero()).then(|| left.div_duration_f32(BEAT))
    }

    /// How far a moving snake has come from one step to the next, from 0 to 1.
    pub fn progress(&self) -> Option<f32> {
        if let Self::Running(timer) = self { Some(timer.progress()) } else { None }
    }
}
