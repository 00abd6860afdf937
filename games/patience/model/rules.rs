//! The description of a patience: its places, and how they are dealt, built, lifted and filled.

use super::{Choice, Move, Table, Variant};
use crate::kit::{Card, Phrase};

/// The rules of one patience, as data. [`Table`] plays by them, and the layout, the help and the
/// general solver are worked out from them.
///
/// Saved games are replayed through them, so a released game's rules never change.
#[derive(Clone, Copy)]
pub struct Rules {
    /// How many packs of 52 cards there are.
    pub packs: u8,
    /// How many suits the packs are made of: 1, 2 or 4.
    pub suits: u8,
    pub shuffle: Shuffle,
    /// Whether the piles are dealt a row at a time, and not one pile after another.
    pub is_dealt_in_rows: bool,

    /// How many cards each pile is dealt.
    pub piles: &'static [u8],
    /// How many of them lie face down. The piles past its end have none.
    pub face_down: &'static [u8],
    /// For each of the first piles, the two later piles that lie on it and must be emptied first.
    /// A pyramid is 28 piles of one card, row by row from the top.
    pub covers: &'static [[u8; 2]],
    pub build: Build,
    pub lift: Lift,
    pub space: Space,

    /// How many cells there are. Each holds any one card.
    pub cells: u8,
    /// How many of the cells are dealt a card.
    pub filled_cells: u8,
    /// How many cards the reserve is dealt. Its top card can be played, and fills a space at once.
    pub reserve: u8,
    /// What becomes of the cards that are left after the deal.
    pub stock: Stock,

    pub goal: Goal,
    pub head_start: HeadStart,
    /// Whether a card may come back from a foundation.
    pub takes_back: bool,

    pub scoring: Option<Scoring>,
    pub variants: Variants,
}

/// How a deal's number orders the pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffle {
    /// With the kit's generator.
    Usual,
    /// As Microsoft FreeCell and FreeCell Pro do, for the numbers that they have.
    Microsoft,
}

/// Which card goes on another in a pile. It is always one rank lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    /// Nothing is put on a pile, even on an empty one.
    Never,
    AlternateColours,
    SameSuit,
    AnySuit,
}

/// Which face-up cards of a pile move together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lift {
    /// One card. A run moves as one move if the free cells and spaces would let it move card by card.
    One,
    /// A run that is built by the rules.
    Run,
    /// A run of one suit.
    SuitRun,
    /// Any card, with all that lies on it.
    Any,
}

/// What an empty pile takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Any,
    /// Only the highest rank.
    King,
}

/// What a click on the stock does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stock {
    /// The game has no stock.
    None,
    /// Turns `draw` cards onto the waste. The empty stock takes the waste back, for `passes` passes
    /// in all, or without end. An open stock's top card lies face up and can be played.
    Waste { draw: u8, passes: Option<u8>, is_open: bool },
    /// Deals a card to each pile from the left. If it `needs_full_piles`, it refuses while a pile is
    /// empty, unless the piles have too few cards to fill them all.
    Rows { needs_full_piles: bool },
    /// Turns a card onto the foundation.
    Foundation,
}

/// How cards go home, and when the game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Every card goes home singly, up by suit.
    Suits,
    /// Every card goes home in a run of one suit from king to ace, which leaves by itself.
    WholeSuits,
    /// The piles are cleared onto one foundation, each card a rank above or below the last.
    /// If it `wraps`, king and ace are neighbours.
    Chain { wraps: bool },
    /// The piles are cleared in pairs whose ranks make 13, and kings alone.
    Pairs,
}

/// The cards that are at home before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeadStart {
    None,
    /// One card of the shuffled pack. Under [`Goal::Suits`] its rank is the lowest, and the ranks
    /// go on from it round the corner.
    AnyCard,
    /// These cards, each on a foundation of its own.
    Cards(&'static [Card]),
}

/// How a score is kept.
#[derive(Clone, Copy)]
pub struct Scoring {
    pub opening: i32,
    /// The score after a move that led from the first table to the second.
    pub after_move: fn(i32, &Table, Move, &Table) -> i32,
    /// Whether it is money, which can be carried from deal to deal.
    pub is_money: bool,
    /// Explains it in the help.
    pub help: Phrase,
}

/// The ways in which the rules can vary.
#[derive(Clone, Copy)]
pub struct Variants {
    /// Statistics are kept for each answer to the first choice.
    pub choices: &'static [Choice],
    /// The rules of a variant. It sets every field that any variant changes.
    pub apply: fn(Rules, Variant) -> Rules,
    /// The full variant behind a practice one, in which only the stock works. Others map to themselves.
    pub whole_game: fn(Variant) -> Variant,
}

impl Variants {
    pub const NONE: Self =
        Self { choices: &[], apply: |rules, _| rules, whole_game: |variant| variant };
}

impl Rules {
    /// What most patiences have in common. A description names only what differs.
    pub const USUAL: Self = Self {
        packs: 1,
        suits: 4,
        shuffle: Shuffle::Usual,
        is_dealt_in_rows: false,
        piles: &[],
        face_down: &[],
        covers: &[],
        build: Build::Never,
        lift: Lift::One,
        space: Space::Any,
        cells: 0,
        filled_cells: 0,
        reserve: 0,
        stock: Stock::None,
        goal: Goal::Suits,
        head_start: HeadStart::None,
        takes_back: false,
        scoring: None,
        variants: Variants::NONE,
    };

    /// The rules as a variant has them.
    pub fn varied(&self, variant: Variant) -> Self {
        (self.variants.apply)(*self, variant)
    }

    pub fn choices(&self) -> &'static [Choice] {
        self.variants.choices
    }

    /// The full variant behind a practice one.
    pub fn whole_game(&self, variant: Variant) -> Variant {
        (self.variants.whole_game)(variant)
    }

    /// The score before the first move, if the variant keeps one.
    pub fn opening_score(&self, variant: Variant) -> Option<i32> {
        self.varied(variant).scoring.map(|scoring| scoring.opening)
    }

    /// The score after a move that led from one table to the other.
    pub fn rescore(&self, score: i32, before: &Table, step: Move, after: &Table) -> i32 {
        let scoring = before.rules().scoring;
        scoring.map_or(score, |scoring| (scoring.after_move)(score, before, step, after))
    }

    pub fn is_for_money(&self, variant: Variant) -> bool {
        self.varied(variant).scoring.is_some_and(|scoring| scoring.is_money)
    }

    pub fn has_stock(&self) -> bool {
        self.stock != Stock::None
    }

    pub fn has_waste(&self) -> bool {
        matches!(self.stock, Stock::Waste { .. })
    }

    pub fn has_open_stock(&self) -> bool {
        matches!(self.stock, Stock::Waste { is_open: true, .. })
    }

    /// Whether every card is in sight from the start, so that a game can begin from any position.
    pub fn is_open(&self) -> bool {
        (self.goal, self.packs, self.reserve) == (Goal::Suits, 1, 0)
            && self.head_start != HeadStart::AnyCard
            && !self.has_stock()
            && self.face_down.is_empty()
    }

    pub fn foundations(&self) -> u8 {
        if self.clears_piles() { 1 } else { 4 * self.packs }
    }

    /// Whether emptying the piles wins, whatever is left in the stock.
    pub fn clears_piles(&self) -> bool {
        matches!(self.goal, Goal::Chain { .. } | Goal::Pairs)
    }
}
