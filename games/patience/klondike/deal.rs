//! The order of the cards at the start of a game.

use crate::kit::{Card, Rng};
use std::fmt;

/// All 52 cards: 28 for the seven piles, bottom card first, then the stock in drawing order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal([Card; 52]);

/// Why some cards are not a deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Twice(Card),
    Missing(Card),
}

impl Deal {
    /// These cards in this order, if they are a whole deck.
    pub fn of(cards: &[Card]) -> Result<Self, Flaw> {
        let mut is_dealt = [false; 52];
        for &card in cards {
            if std::mem::replace(&mut is_dealt[card.index()], true) {
                return Err(Flaw::Twice(card));
            }
        }
        match Card::deck().into_iter().find(|card| !is_dealt[card.index()]) {
            Some(card) => Err(Flaw::Missing(card)),
            None => Ok(Self(std::array::from_fn(|place| cards[place]))),
        }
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

impl fmt::Display for Deal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.map(|card| card.to_string()).join(" "))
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
