//! Russian Solitaire: Yukon, built by suit.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "russian",
    name: Phrase::new("Russian Solitaire"),
    summary: Phrase::new("Yukon built by suit, and much harder"),
    other_names: None,
    family: Family::Klondike,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(1100, 1400).with_skill(0.75),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules { build: Build::SameSuit, ..super::yukon::RULES };
