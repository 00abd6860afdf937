//! Orchard's rules: no screen, clock or random numbers.
//!
//! Lengths are world pixels and time is counted in steps. Only exactly rounded arithmetic is
//! used, so a recording plays out the same on every platform.

mod ladybird;
mod map;
mod patrol;
mod recording;
mod run;
#[cfg(test)]
mod tests;

pub use ladybird::Ladybird;
pub use map::{Cell, Ground, Leaf, Map, TILE};
pub use recording::{Buttons, Recording};
pub use run::{Happening, Run};

/// How many steps of the rules make one second.
pub const STEPS_PER_SECOND: u32 = 60;
