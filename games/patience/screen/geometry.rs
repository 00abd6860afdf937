//! How a game says where its places lie, without knowing of pixels.

use crate::games::patience::model::Place;
use crate::kit::Vec2;

/// Where the stock, the cells and the foundations lie in relation to the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// In a row above them.
    Above,
    /// In columns beside them, so that on a phone on its side the piles get all the height.
    Beside,
}

/// A pile, by how many cards it has of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileSize {
    pub face_down: usize,
    pub face_up: usize,
}

/// From the top row to the piles below it, in card heights.
pub const SECOND_ROW: f32 = 1.14;
/// From one place to the next below it in a side column, in card heights.
pub const SIDE_STEP: f32 = 1.1;

/// The plan of a game's table, for a right-handed player.
pub trait Geometry: Sync {
    /// The corner of a place: across in columns, and down in card heights.
    fn slot(&self, place: Place, arrangement: Arrangement) -> Vec2;

    /// The cards are sized so that this pile shows every rank. A longer one is squeezed, and
    /// opens a list of its cards when it is pointed at.
    fn long_pile(&self, arrangement: Arrangement) -> PileSize;

    /// Whether a place's white outline shows around its cards too, and not only when it is empty.
    fn outlines_cards(&self) -> bool {
        false
    }
}
