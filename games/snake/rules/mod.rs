//! The rules that both Snakes share: a field of cells, the snake on it, and its food.

mod board;
mod body;
mod grid;
mod rival;

pub use board::{Board, Crash, Step};
pub use body::{Snake, Turn};
pub use grid::{Cell, CellSet, Edge, Field};
pub use rival::Rival;
