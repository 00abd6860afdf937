//! The ways of building that several games share.

use super::Piece;
use crate::kit::Card;

/// Whether a card goes on a foundation: up by suit, from an ace.
pub fn builds_up(card: Piece, under: Option<Piece>) -> bool {
    match under {
        Some(under) => card.suit() == under.suit() && card.rank() == under.rank() + 1,
        None => card.rank() == Card::ACE,
    }
}

/// Whether a card goes on another in a pile: down, in alternating colours.
pub fn builds_down(card: Piece, under: Piece) -> bool {
    card.suit().is_red() != under.suit().is_red() && card.rank() + 1 == under.rank()
}
