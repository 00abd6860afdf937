//! The puzzles' screens: their map, a puzzle in play, and the maker.

mod input;
mod layout;
mod maker;
mod map;
mod medals;
mod panel;
mod play;
mod strings;
mod tiles;

pub use maker::MakerScreen;
pub use map::MapScreen;
pub use play::PuzzleScreen;
pub use strings::lone_title;
