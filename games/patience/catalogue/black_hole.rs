//! Black Hole, by David Parlett: Golf with every card in sight and no stock.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Goal, HeadStart, Rules};
use crate::games::patience::solver::General;
use crate::kit::{Card, Phrase, Suit};

pub static PATIENCE: Patience = Patience {
    id: "black-hole",
    name: Phrase::new("Black Hole"),
    summary: Phrase::new("Plan one chain through the whole pack"),
    other_names: None,
    family: Family::Clearing,
    minutes: 5,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(2300, 4500),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[3; 17],
    goal: Goal::Chain { wraps: true },
    head_start: HeadStart::Cards(&[Card::new(Card::ACE, Suit::Spades)]),
    ..Rules::USUAL
};
