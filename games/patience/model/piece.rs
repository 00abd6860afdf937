//! Physical cards.

use crate::kit::{Card, Suit};
use std::fmt;

/// One physical card. A game of two packs has several pieces with the same face.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    face: Card,
    /// How many pieces with this face were dealt before it.
    copy: u8,
}

impl Piece {
    /// Every [`Piece::index`] on a table is below this.
    pub const INDEXES: usize = 8 * 52;

    /// The pieces of a deal, in the same order.
    pub fn all_of(faces: &[Card]) -> Vec<Self> {
        let mut copies = [0; 52];
        let mut pieces = Vec::new();
        for &face in faces {
            pieces.push(Self { face, copy: copies[face.index()] });
            copies[face.index()] += 1;
        }
        pieces
    }

    /// Reads what [`fmt::Display`] writes.
    pub fn parse(text: &str) -> Option<Self> {
        let (face, copy) = text.split_at_checked(2)?;
        let copy = if copy.is_empty() { 0 } else { copy.parse().ok()? };
        Some(Self { face: Card::parse(face)?, copy })
    }

    pub fn face(self) -> Card {
        self.face
    }

    /// A number that no other piece has.
    pub fn index(self) -> usize {
        usize::from(self.copy) * 52 + self.face.index()
    }

    pub fn rank(self) -> u8 {
        self.face.rank()
    }

    pub fn suit(self) -> Suit {
        self.face.suit()
    }
}

/// In a game of one pack, a face is enough to name a piece.
impl From<Card> for Piece {
    fn from(face: Card) -> Self {
        Self { face, copy: 0 }
    }
}

/// Writes `7H` for the first seven of hearts, `7H1` for the second, and so on.
impl fmt::Display for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.copy {
            0 => write!(out, "{}", self.face),
            copy => write!(out, "{}{copy}", self.face),
        }
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
