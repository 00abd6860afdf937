//! Noticing that the date has jumped far forward.
//!
//! After each frame macroquad steps a timer of its own up to the date, sixty steps to a second, which
//! takes 12 s for a year. Nothing can reset that timer, so the program saves and starts again instead.

use macroquad::miniquad::date;

/// A shorter jump is caught up with in about a second.
const LONGEST_SECONDS: f64 = 30.0 * 24.0 * 3600.0;

/// The latest time that macroquad has caught up with.
pub struct ClockWatch(f64);

impl ClockWatch {
    pub fn new() -> Self {
        Self(date::now())
    }

    pub fn has_jumped(&mut self) -> bool {
        let now = date::now();
        let has_jumped = now - self.0 > LONGEST_SECONDS;
        self.0 = self.0.max(now);
        has_jumped
    }
}
