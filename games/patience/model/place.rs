//! The places on a table, the cards at one of them, and moves between them.

use super::Piece;

/// A place on the table. Those of one kind count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Stock,
    Waste,
    Reserve,
    Foundation(u8),
    Pile(u8),
    Cell(u8),
}

impl Place {
    pub fn is_foundation(self) -> bool {
        matches!(self, Self::Foundation(_))
    }

    pub fn is_pile(self) -> bool {
        matches!(self, Self::Pile(_))
    }
}

/// Something a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Click the stock.
    Draw,
    /// Move a card, with all that lies on it. Where cards leave in pairs, `to` is the other's place.
    Shift { card: Piece, to: Place },
}

/// The cards at one place, bottom first. The lowest `face_down` of them are hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    cards: Vec<Piece>,
    face_down: usize,
}

impl Stack {
    pub fn new(cards: Vec<Piece>, face_down: usize) -> Self {
        assert!(face_down <= cards.len());
        Self { cards, face_down }
    }

    pub fn cards(&self) -> &[Piece] {
        &self.cards
    }

    pub fn face_down(&self) -> &[Piece] {
        &self.cards[..self.face_down]
    }

    pub fn face_up(&self) -> &[Piece] {
        &self.cards[self.face_down..]
    }

    pub fn top(&self) -> Option<Piece> {
        self.cards.last().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// Takes the cards from `depth` up, and turns over the card that this uncovers.
    pub(super) fn take(&mut self, depth: usize) -> Vec<Piece> {
        self.face_down = self.face_down.min(depth.saturating_sub(1));
        self.cards.split_off(depth)
    }

    /// Lays cards on it, face up.
    pub(super) fn put(&mut self, cards: impl IntoIterator<Item = Piece>) {
        self.cards.extend(cards);
    }

    /// Turns every card face down, but for the top `shown`.
    pub(super) fn hide_all_but(&mut self, shown: usize) {
        self.face_down = self.cards.len().saturating_sub(shown);
    }
}
