//! Baker's Game: FreeCell's ancestor, built by suit.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Rules};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "bakers-game",
    name: Phrase::new("Baker's Game"),
    summary: Phrase::new("FreeCell built by suit"),
    other_names: None,
    family: Family::Open,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(2800, 5000),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules =
    Rules { piles: &[7, 7, 7, 7, 6, 6, 6, 6], build: Build::SameSuit, cells: 4, ..Rules::USUAL };
