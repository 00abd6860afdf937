//! Beleaguered Castle: eight open piles, with only their spaces to work in.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, HeadStart, Rules};
use crate::games::patience::solver::General;
use crate::kit::{Card, Phrase, Suit};

pub static PATIENCE: Patience = Patience {
    id: "beleaguered-castle",
    name: Phrase::new("Beleaguered Castle"),
    summary: Phrase::new("FreeCell with no cells, built in any suit"),
    other_names: Some(Phrase::new("Laying Siege, Sham Battle")),
    family: Family::Open,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(3600, 5400),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[6; 8],
    build: Build::AnySuit,
    head_start: HeadStart::Cards(ACES),
    ..Rules::USUAL
};

const ACES: &[Card] = &[
    Card::new(Card::ACE, Suit::Clubs),
    Card::new(Card::ACE, Suit::Diamonds),
    Card::new(Card::ACE, Suit::Hearts),
    Card::new(Card::ACE, Suit::Spades),
];
