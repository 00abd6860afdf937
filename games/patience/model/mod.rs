//! What every patience is made of. Nothing here knows of pixels.

mod building;
mod history;
mod piece;
mod play;
mod rules;
mod table;
mod variant;

pub use building::{builds_down, builds_up};
pub use history::History;
pub use piece::Piece;
pub use play::{Logged, Marks, Play, Terms};
pub use rules::{Illegal, Places, Rules};
pub use table::{Move, Place, Stack, Table};
pub use variant::{Answer, Choice, Variant};
