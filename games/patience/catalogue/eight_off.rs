//! Eight Off: Baker's Game with eight cells, where a space takes only a king.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules, Space};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "eight-off",
    name: Phrase::new("Eight Off"),
    summary: Phrase::new("Build by suit, with eight cells to help"),
    other_names: None,
    family: Family::Open,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(1400, 1800),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[6; 8],
    build: Build::SameSuit,
    space: Space::King,
    cells: 8,
    filled_cells: 4,
    ..Rules::USUAL
};
