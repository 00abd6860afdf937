//! Sets of cards as bits, laid out so that the rules of Klondike become shifts.
//!
//! Each rank takes four bits. *Twins*, the two cards of one rank and colour, are neighbours, and
//! the colours change sides from rank to rank, so a card's *parents*, the twins it may lie on, are
//! exactly four bits higher.

use crate::games::patience::model::Piece;
use crate::kit::{Card, Suit};

/// A set of cards.
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
pub const ACES: Cards = 0xF;
pub const KINGS: Cards = ACES << 48;

const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const FIRST_PAIRS: Cards = 0x3333_3333_3333_3333;

/// The suits in the order of the aces' bits.
const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, Suit::Diamonds, Suit::Hearts];

/// The set of one card.
pub fn only(card: Piece) -> Cards {
    let rank = card.rank() - 1;
    let ace = match card.suit() {
        Suit::Clubs => 0,
        Suit::Spades => 1,
        Suit::Diamonds => 2,
        Suit::Hearts => 3,
    };
    1 << (rank * 4 + (ace ^ (rank % 2 * 2)))
}

pub fn set_of(cards: &[Piece]) -> Cards {
    cards.iter().fold(0, |set, &card| set | only(card))
}

/// The lowest card of a set that is not empty.
pub fn card_in(cards: Cards) -> Piece {
    let rank = index(cards) / 4;
    Card::new(rank as u8 + 1, SUITS[(index(cards) % 4) ^ (rank % 2 * 2)]).into()
}

/// The bit number of the lowest card.
pub fn index(cards: Cards) -> usize {
    cards.trailing_zeros() as usize
}

pub fn lowest(cards: Cards) -> Cards {
    cards & cards.wrapping_neg()
}

/// Each card as a set of its own, lowest first.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Cards> {
    std::iter::from_fn(move || {
        let card = lowest(cards);
        cards ^= card;
        (card != 0).then_some(card)
    })
}

/// The twin of each card.
pub fn twins(cards: Cards) -> Cards {
    ((cards & FIRST_TWINS) << 1) | ((cards >> 1) & FIRST_TWINS)
}

/// The cards and their twins.
pub fn pairs(cards: Cards) -> Cards {
    cards | twins(cards)
}

/// The cards that may lie on these.
pub fn children(cards: Cards) -> Cards {
    pairs(cards) >> 4
}

/// The cards that these may lie on. Kings give bits beyond the deck.
pub fn parents(cards: Cards) -> Cards {
    pairs(cards) << 4
}

/// The cards, and all that repeating `next` leads to.
pub fn spread(mut cards: Cards, next: impl Fn(Cards) -> Cards) -> Cards {
    let mut front = cards;
    while front != 0 {
        front = next(front) & !cards;
        cards |= front;
    }
    cards
}

/// The next higher card of each card's suit. Kings give bits beyond the deck.
pub fn successors(cards: Cards) -> Cards {
    other_colour(cards) << 4
}

/// The next lower card of each card's suit.
pub fn predecessors(cards: Cards) -> Cards {
    other_colour(cards) >> 4
}

fn other_colour(cards: Cards) -> Cards {
    ((cards & FIRST_PAIRS) << 2) | ((cards >> 2) & FIRST_PAIRS)
}

/// The pairs of twins with more cards among `hosts` than there are `guests` to lie on them.
/// Every guest but a king must have a host.
pub fn with_room(hosts: Cards, guests: Cards) -> Cards {
    let count = |cards: Cards| cards - ((cards >> 1) & FIRST_TWINS);
    pairs(count(hosts) - (count(guests & !KINGS) << 4))
}
