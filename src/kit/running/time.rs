//! When to wake, fixed steps and clocks.

use std::time::Duration;

/// When a game needs its next frame. Input, and a background job's report, always bring one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wake {
    /// Something is moving.
    NextFrame,
    /// Nothing changes until this much time has passed.
    After(Duration),
    /// Nothing changes by itself.
    OnInput,
}

impl Wake {
    /// [`Wake::NextFrame`] while something moves. Combine several wishes with [`Ord::min`].
    pub fn while_moving(is_moving: bool) -> Self {
        if is_moving { Self::NextFrame } else { Self::OnInput }
    }
}

/// Turns frames of any length into steps of one length.
#[derive(Clone, Debug)]
pub struct FixedStep {
    period: Duration,
    unspent: Duration,
}

impl FixedStep {
    /// A frame longer than this is a stall: the player saw nothing of it.
    const STALL: Duration = Duration::from_millis(250);

    /// A timer that steps once in each `period`.
    pub fn new(period: Duration) -> Self {
        Self { period: period.max(Duration::from_micros(1)), unspent: Duration::ZERO }
    }

    /// Lets time pass and says how many steps are due. A stall gives one at most.
    pub fn advance(&mut self, dt: Duration) -> u32 {
        self.unspent += if dt > Self::STALL { dt.min(self.period) } else { dt };
        let steps = (self.unspent.as_nanos() / self.period.as_nanos()) as u32;
        self.unspent -= self.period * steps;
        steps
    }

    /// How far the next step has come, from 0 to 1, for drawing between two steps.
    pub fn progress(&self) -> f32 {
        self.unspent.div_duration_f32(self.period)
    }
}

/// A length of time as a clock shows it: `4:07`, or `1:04:07`.
pub fn clock_text(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_rate_does_not_change_the_number_of_steps() {
        for rate in [5, 30, 60, 144] {
            let mut timer = FixedStep::new(Duration::from_millis(100));
            let frame = Duration::from_secs(1) / rate + Duration::from_nanos(1);
            assert_eq!((0..rate * 10).map(|_| timer.advance(frame)).sum::<u32>(), 100);
        }
    }

    #[test]
    fn a_stall_brings_no_burst() {
        let mut timer = FixedStep::new(Duration::from_millis(100));
        assert_eq!(timer.advance(Duration::from_millis(50)), 0);
        assert_eq!(timer.advance(Duration::from_secs(9)), 1);
        assert_eq!(timer.progress(), 0.5);
    }

    #[test]
    fn clocks_read_as_expected() {
        assert_eq!([247, 3847].map(|s| clock_text(Duration::from_secs(s))), ["4:07", "1:04:07"]);
    }
}
