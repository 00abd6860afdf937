//! East Haven: Klondike's building with Spider's stock.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Lift, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "east-haven",
    name: Phrase::new("East Haven"),
    summary: Phrase::new("Klondike with a stock that deals rows"),
    other_names: Some(Phrase::new("Easthaven")),
    family: Family::Klondike,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(3300, 4400).with_skill(0.7),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[3; 7],
    face_down: &[2; 7],
    build: Build::AlternateColours,
    lift: Lift::Run,
    stock: Stock::Rows { needs_full_piles: false },
    takes_back: true,
    ..Rules::USUAL
};
