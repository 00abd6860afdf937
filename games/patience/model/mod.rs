//! What every patience is made of. Nothing here knows of pixels.

mod deal;
mod history;
mod legality;
mod memory;
mod notation;
mod piece;
mod place;
mod play;
mod rules;
mod table;
mod variant;

pub use history::History;
pub use legality::{Illegal, builds_on};
pub use memory::{Glimpses, Known};
pub use notation::Logged;
pub use piece::Piece;
pub use place::{Move, Place, Stack};
pub use play::{DealId, GameFlags, Play};
pub use rules::{Build, Goal, HeadStart, Lift, Rules, Scoring, Shuffle, Space, Stock, Variants};
pub use table::Table;
pub use variant::{Answer, Choice, Variant};
