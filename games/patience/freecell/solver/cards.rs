//! Sets of cards as bits, so that one operation asks about all 52.

use crate::kit::Card;

/// A bit for each card, at its [`Card::index`]: four bits a rank, with the red suits in the middle.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
const ACES: Cards = 0b1111;
const CLUBS: Cards = 0x1111_1111_1111_1111;

pub fn only(card: Card) -> Cards {
    1 << card.index()
}

/// The lowest card of a set. In a run, that is the uncovered one.
pub fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

/// The highest card of a set. In a run, that is the one that the others lie on.
pub fn highest(cards: Cards) -> Cards {
    cards & 1 << (cards | 1).ilog2()
}

/// The rank of the lowest card of a set.
pub fn lowest_rank(cards: Cards) -> i32 {
    cards.trailing_zeros() as i32 / 4 + 1
}

/// The cards of a set one by one, lowest first.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// A card of a run together with those that lie on it.
pub fn run_from(card: Cards, run: Cards) -> Cards {
    run & (card | (card - 1))
}

/// The cards that could lie on any of these in a pile.
pub fn fitting_on(cards: Cards) -> Cards {
    other_colour(cards | other_suit(cards)) >> 4
}

/// The cards that any of these could lie on in a pile.
pub fn fitting_under(cards: Cards) -> Cards {
    (other_colour(cards | other_suit(cards)) << 4) & DECK
}

/// The cards that come after this one in its suit.
pub fn later_in_suit(card: Cards) -> Cards {
    (card << 4).wrapping_mul(CLUBS) & DECK
}

/// The cards that the foundations take next.
pub fn wanted(home: Cards) -> Cards {
    (home << 4 | ACES) & !home & DECK
}

/// The wanted cards that no win needs on the table: whatever could lie on such a card, or on that
/// in turn, could go home instead.
pub fn safe(home: Cards) -> Cards {
    // Each card's bit tells whether both cards of its colour, three ranks lower, are home.
    let three_lower = home << 12 | 0xFFF;
    let pairs = three_lower & other_suit(three_lower);
    let nothing_can_lie_on = other_colour(pairs >> 8);
    let all_can_follow = pairs & other_colour(pairs >> 4);
    wanted(home) & (nothing_can_lie_on | all_can_follow)
}

/// Swaps each card for the other one of its rank and colour.
fn other_suit(cards: Cards) -> Cards {
    let swapped = other_colour(cards);
    let first_two = CLUBS * 0b11;
    (swapped & first_two) << 2 | (swapped >> 2) & first_two
}

/// Swaps clubs with diamonds, and hearts with spades.
fn other_colour(cards: Cards) -> Cards {
    let even = CLUBS * 0b101;
    (cards & even) << 1 | (cards >> 1) & even
}
