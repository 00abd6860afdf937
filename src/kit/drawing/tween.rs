//! Values that glide to where they belong.

use std::ops::{Add, Mul, Sub};
use std::time::Duration;

/// Starts fast and comes to rest gently, as `progress` goes from 0 to 1.
pub fn ease_out(progress: f32) -> f32 {
    let left = 1.0 - progress.clamp(0.0, 1.0);
    1.0 - left * left * left
}

/// A number or a point on its way to a target, which may change at any moment.
#[derive(Clone, Copy, Debug)]
pub struct Tween<T> {
    from: T,
    to: T,
    delay: Duration,
    length: Duration,
    elapsed: Duration,
}

impl<T> Tween<T>
where
    T: Copy + PartialEq + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    /// A value at rest.
    pub fn at(value: T) -> Self {
        let zero = Duration::ZERO;
        Self { from: value, to: value, delay: zero, length: zero, elapsed: zero }
    }

    /// Sets off from wherever the value is now. A target that it already has changes nothing.
    pub fn go(&mut self, to: T, length: Duration) {
        self.go_after(Duration::ZERO, to, length);
    }

    /// Like [`Tween::go`], but waits first.
    pub fn go_after(&mut self, delay: Duration, to: T, length: Duration) {
        if to != self.to {
            *self = Self { from: self.value(), to, delay, length, elapsed: Duration::ZERO };
        }
    }

    /// Lets time pass.
    pub fn advance(&mut self, dt: Duration) {
        self.elapsed = self.elapsed.saturating_add(dt).min(self.delay + self.length);
    }

    /// Whether the target is still ahead.
    pub fn is_moving(&self) -> bool {
        self.elapsed < self.delay + self.length
    }

    /// Whether the value has yet to set off.
    pub fn is_waiting(&self) -> bool {
        self.elapsed < self.delay
    }

    /// The value now.
    pub fn value(&self) -> T {
        if !self.is_moving() {
            return self.to;
        }
        let travelled = self.elapsed.saturating_sub(self.delay);
        let progress = travelled.div_duration_f32(self.length.max(Duration::from_nanos(1)));
        self.from + (self.to - self.from) * ease_out(progress)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_target_makes_no_jump_and_is_reached_exactly() {
        let second = Duration::from_secs(1);
        let mut tween = Tween::at(0.0);
        tween.go_after(second, 8.0, 2 * second);
        tween.advance(second);
        assert_eq!(tween.value(), 0.0);
        tween.advance(second);
        tween.go(0.1, second);
        assert_eq!(tween.value(), 7.0);
        tween.advance(Duration::MAX);
        assert_eq!((tween.value(), tween.is_moving()), (0.1, false));
    }
}
