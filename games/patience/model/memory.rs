//! Which cards the player has seen.

use super::{Move, Piece, Stack, Table};
use std::collections::BTreeMap;

/// Cards that have been face up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known([u64; Piece::INDEXES.div_ceil(64)]);

impl Known {
    pub fn contains(&self, card: Piece) -> bool {
        self.0[card.index() / 64] >> (card.index() % 64) & 1 != 0
    }

    /// Whether a table has a card face up that is not among them.
    pub fn lacks_any_of(&self, table: &Table) -> bool {
        face_up(table).any(|card| !self.contains(card))
    }

    /// Adds the cards that are face up, and tells whether any is new.
    pub fn look_at(&mut self, table: &Table) -> bool {
        let before = self.0;
        self.extend(face_up(table));
        self.0 != before
    }

    /// Adds what is face up before and after each of some legal moves, and gives the last table.
    pub fn watch(&mut self, mut table: Table, moves: impl Iterator<Item = Move>) -> Table {
        self.look_at(&table);
        for step in moves {
            table = table.after(&[step]);
            self.look_at(&table);
        }
        table
    }
}

impl Extend<Piece> for Known {
    fn extend<T: IntoIterator<Item = Piece>>(&mut self, cards: T) {
        for card in cards {
            self.0[card.index() / 64] |= 1 << (card.index() % 64);
        }
    }
}

fn face_up(table: &Table) -> impl Iterator<Item = Piece> {
    table.stacks().iter().flat_map(Stack::face_up).copied()
}

/// Cards that were seen in moves which the log no longer has, each with the position of the log at
/// which the player came back knowing it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Glimpses(BTreeMap<Piece, usize>);

impl Glimpses {
    /// Those that were known at a position of the log.
    pub fn until(&self, position: usize) -> Known {
        let mut known = Known::default();
        known.extend(self.0.iter().filter(|&(_, &at)| at <= position).map(|(&card, _)| card));
        known
    }

    /// Notes that the player came back to a position, having seen these cards since.
    pub fn add(&mut self, position: usize, cards: impl Iterator<Item = Piece>) {
        self.0.retain(|_, at| *at <= position);
        self.0.extend(cards.map(|card| (card, position)));
    }

    /// Such as `7H@12 KS@12`, if there are any.
    pub fn text(&self) -> Option<String> {
        let words: Vec<_> = self.0.iter().map(|(card, at)| format!("{card}@{at}")).collect();
        (!words.is_empty()).then(|| words.join(" "))
    }

    /// Reads what [`Glimpses::text`] writes. A damaged word only means a card forgotten.
    pub fn parse(text: Option<&str>) -> Self {
        let words = text.into_iter().flat_map(str::split_whitespace);
        let read = |(card, at): (&str, &str)| Some((Piece::parse(card)?, at.parse().ok()?));
        let glimpses = words.filter_map(|word| read(word.split_once('@')?));
        Self(glimpses.filter(|(card, _)| card.index() < Piece::INDEXES).collect())
    }
}
