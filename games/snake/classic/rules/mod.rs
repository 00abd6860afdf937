//! The rules of classic Snake: no screen, clock or files.

mod maze;
mod round;
mod setup;
#[cfg(test)]
mod tests;

pub use maze::{Maze, Size};
pub use round::{DAILY_GOAL, Ending, Round};
pub use setup::{Mode, Options, Setup, Speed, Switch};
