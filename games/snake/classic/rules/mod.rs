//! The rules of classic Snake: no screen, clock or files.

mod maze;
mod options;
mod round;
mod setup;
#[cfg(test)]
mod tests;

pub use maze::Maze;
pub use options::{Options, Switch};
pub use round::{Ending, Round};
pub use setup::{Mode, Setup, Speed};
