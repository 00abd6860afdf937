//! Forty Thieves: two packs, built by suit, with one pass through the stock.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "forty-thieves",
    name: Phrase::new("Forty Thieves"),
    summary: Phrase::new("Two packs, built by suit, in a single pass"),
    other_names: Some(Phrase::new("Napoleon at St Helena, Big Forty")),
    family: Family::Klondike,
    minutes: 20,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(30_000, 61_000).with_skill(0.3),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    packs: 2,
    piles: &[4; 10],
    build: Build::SameSuit,
    stock: Stock::Waste { draw: 1, passes: Some(1), is_open: false },
    ..Rules::USUAL
};
