//! The short celebration at the apple.

use crate::kit::{Screen, Tween, Wake};
use std::time::Duration;

const LENGTH: Duration = Duration::from_millis(700);

/// How far a celebration has come. At first it is over.
pub struct Cheer(Tween<f32>);

impl Default for Cheer {
    fn default() -> Self {
        Self(Tween::at(1.0))
    }
}

impl Cheer {
    /// Begins anew, unless the player wants no needless motion.
    pub fn start(&mut self, screen: Screen) {
        self.0 = Tween::at(if screen.reduced_motion { 1.0 } else { 0.0 });
        self.0.go(1.0, LENGTH);
    }

    pub fn advance(&mut self, dt: Duration) {
        self.0.advance(dt);
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.0.value()
    }

    pub fn wake(&self) -> Wake {
        Wake::while_moving(self.0.is_moving())
    }
}
