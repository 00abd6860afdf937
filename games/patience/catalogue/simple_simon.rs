//! Simple Simon: Spider with one pack, every card in sight and no stock.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Goal, Lift, Rules};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "simple-simon",
    name: Phrase::new("Simple Simon"),
    summary: Phrase::new("Spider with every card in sight"),
    other_names: None,
    family: Family::Spider,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(15_000, 19_000),
    help: &[],
    defaults: DefaultOptions::DIMMABLE,
};

pub const RULES: Rules = Rules {
    piles: &[8, 8, 8, 7, 6, 5, 4, 3, 2, 1],
    build: Build::AnySuit,
    lift: Lift::SuitRun,
    goal: Goal::WholeSuits,
    ..Rules::USUAL
};
