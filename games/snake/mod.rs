//! The two Snakes, and all that they share.
//!
//! `rules` knows no pixels and no clock. `screen` is what the player sees, hears and touches.
//! `classic` and `levels` each add their own `rules`, `screen` and saves, and have a `game` that
//! joins them.

pub mod classic;
pub mod levels;
mod rules;
mod save;
mod screen;
mod strings;
