//! Playing cards as plain values.

use std::fmt;

/// One of the four suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Suit {
    /// Black.
    Clubs,
    /// Red.
    Diamonds,
    /// Red.
    Hearts,
    /// Black.
    Spades,
}

impl Suit {
    /// The suits in alphabetical order.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    /// Whether this is diamonds or hearts.
    pub const fn is_red(self) -> bool {
        matches!(self, Self::Diamonds | Self::Hearts)
    }
}

/// A card of the 52-card deck. It is written as rank and suit: `AS`, `7H`, `TD`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// The lowest rank.
    pub const ACE: u8 = 1;
    /// The highest rank.
    pub const KING: u8 = 13;

    const RANK_LETTERS: &str = "A23456789TJQK";
    const SUIT_LETTERS: &str = "CDHS";

    /// The card of a rank and a suit.
    ///
    /// # Panics
    /// If the rank is not from [`Card::ACE`] to [`Card::KING`].
    pub const fn new(rank: u8, suit: Suit) -> Self {
        assert!(Self::ACE <= rank && rank <= Self::KING);
        Self((rank - 1) * 4 + suit as u8)
    }

    /// Reads the written form, such as `7H`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut letters = text.chars();
        let rank = Self::RANK_LETTERS.find(letters.next()?)?;
        let suit = Self::SUIT_LETTERS.find(letters.next()?)?;
        let card = Self::new(rank as u8 + 1, Suit::ALL[suit]);
        letters.next().is_none().then_some(card)
    }

    /// All the cards, in the order of [`Card::index`].
    pub fn deck() -> [Self; 52] {
        std::array::from_fn(|index| Self(index as u8))
    }

    /// From [`Card::ACE`] to [`Card::KING`].
    pub const fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        Suit::ALL[self.0 as usize % 4]
    }

    /// A number below 52 that no other card has: by rank, then by suit.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (rank, suit) = (usize::from(self.rank() - 1), self.suit() as usize);
        out.write_str(&Self::RANK_LETTERS[rank..=rank])?;
        out.write_str(&Self::SUIT_LETTERS[suit..=suit])
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_from_its_name() {
        for card in Card::deck() {
            assert_eq!(Card::parse(&card.to_string()), Some(card));
        }
        assert_eq!(Card::new(10, Suit::Diamonds).to_string(), "TD");
        for wrong in ["", "7", "1H", "7X", "7HH", "Я7"] {
            assert_eq!(Card::parse(wrong), None);
        }
    }
}
