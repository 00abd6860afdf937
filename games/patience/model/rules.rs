//! What a patience must say about itself to be played.

use super::{Choice, Move, Piece, Place, Table, Variant};

/// The places that a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Places {
    pub has_stock: bool,
    pub has_waste: bool,
    pub foundations: u8,
    pub piles: u8,
    pub cells: u8,
}

impl Places {
    /// Whether each suit has one foundation, which is built card by card.
    pub fn builds_foundations(self) -> bool {
        self.foundations == 4
    }
}

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NothingToDraw,
    /// The waste may not go back to the stock again.
    NoPassLeft,
    /// No row is dealt while a pile is empty.
    EmptyPile,
    /// The card is face down, covered, or not the head of a run.
    OutOfReach,
    DoesNotFit,
    /// The run fits, but there is room to move only so many cards.
    RunTooLong {
        most: usize,
    },
}

/// The rules of one patience. [`Table`] asks them about every move.
///
/// Saved games are replayed through them, so they are a file format too.
pub trait Rules: Sync {
    fn places(&self) -> Places;

    /// The ways in which the rules can vary. Statistics are kept for each answer to the first.
    fn choices(&self) -> &'static [Choice] {
        &[]
    }

    /// The opening position with this number. Players share numbers, so it must never change.
    fn deal(&self, number: u64, variant: Variant) -> Table;

    /// Whether face-up cards, from a place's top down to some depth, can be picked up together.
    fn can_lift(&self, from: Place, run: &[Piece]) -> bool;

    /// Whether cards that were picked up elsewhere can be put down at a place.
    fn check_drop(&self, table: &Table, run: &[Piece], to: Place) -> Result<(), Illegal>;

    /// Whether the stock can be clicked.
    fn check_draw(&self, _table: &Table) -> Result<(), Illegal> {
        Err(Illegal::NothingToDraw)
    }

    /// Carries out a legal click on the stock.
    fn draw(&self, _table: &mut Table) {}

    /// A run that must now leave by itself, and where it goes. This is part of the move before it.
    fn forced(&self, _table: &Table) -> Option<(Piece, Place)> {
        None
    }

    /// How many of the waste's cards show.
    fn waste_shown(&self, _variant: Variant) -> usize {
        1
    }

    /// The variant itself, unless it is only a demonstration in which nothing but the stock works.
    /// Then this is the game that it demonstrates.
    fn whole_game(&self, variant: Variant) -> Variant {
        variant
    }

    /// The score before the first move, if this variant keeps one.
    fn opening_score(&self, _variant: Variant) -> Option<i32> {
        None
    }

    /// The score after a move that led from one table to the other.
    fn rescore(&self, score: i32, _before: &Table, _step: Move, _after: &Table) -> i32 {
        score
    }

    /// Whether the score is money, which can be carried from deal to deal.
    fn is_for_money(&self, _variant: Variant) -> bool {
        false
    }
}
