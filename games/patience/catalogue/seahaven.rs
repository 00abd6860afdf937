//! Seahaven Towers: ten open piles built by suit, and four cells.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules, Space};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "seahaven",
    name: Phrase::new("Seahaven Towers"),
    summary: Phrase::new("Build by suit on ten piles, with four cells"),
    other_names: Some(Phrase::new("Sea Towers")),
    family: Family::Open,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(1300, 2300),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[5; 10],
    build: Build::SameSuit,
    space: Space::King,
    cells: 4,
    filled_cells: 2,
    ..Rules::USUAL
};
