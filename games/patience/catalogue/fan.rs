//! Fan: eighteen short piles, built by suit.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules, Space};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "fan",
    name: Phrase::new("Fan"),
    summary: Phrase::new("Build by suit on eighteen short piles"),
    other_names: None,
    family: Family::Open,
    minutes: 6,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(170, 320),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2],
    build: Build::SameSuit,
    space: Space::King,
    ..Rules::USUAL
};
