//! The order of the cards at the start of a game.

use crate::kit::{Card, Rng};

/// All 52 cards: 28 for the seven piles, bottom card first, then the stock in drawing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal([Card; 52]);

impl Deal {
    /// These cards in this order. They must be a whole deck.
    pub fn of(cards: &[Card]) -> Self {
        Self(std::array::from_fn(|place| cards[place]))
    }

    /// The deal with this number. Players share numbers, so it must never change.
    pub fn numbered(number: u64) -> Self {
        let mut cards = Card::deck();
        Rng::new(number).shuffle(&mut cards);
        Self(cards)
    }

    pub fn cards(&self) -> &[Card; 52] {
        &self.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_is_equally_likely_in_every_place() {
        const EXPECTED: u32 = 400;
        let mut counts = [[0; 52]; 52];
        for deal in (0..52 * u64::from(EXPECTED)).map(Deal::numbered) {
            for (place, card) in deal.cards().iter().enumerate() {
                counts[place][card.index()] += 1;
            }
        }
        let squares = counts.as_flattened().iter().map(|&count| EXPECTED.abs_diff(count).pow(2));
        // A fair shuffle gives a chi-squared of 52 * 51, give or take 75.
        let chi_squared = squares.sum::<u32>() / EXPECTED;
        assert!((2350..2950).contains(&chi_squared), "{chi_squared}");
    }
}
