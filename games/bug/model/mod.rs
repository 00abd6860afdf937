//! The things of the game: a field with walls, and the rule that steers the bug.

mod block;
mod maze;
mod rule;

pub use block::Block;
pub use maze::{Cell, Forbidden, Heading, Maze, SIDES, Size};
pub use rule::Rule;
