//! The three Snakes, and all that they share.
//!
//! `rules` knows no pixels and no clock. `screen` is what the player sees, hears and touches.
//! `driver` runs any of the games, each of which describes itself as a `play::SnakeGame`.

pub mod adventure;
pub mod classic;
mod driver;
pub mod levels;
mod play;
mod rules;
mod save;
mod scores;
mod screen;
mod strings;
