//! Spiderette: Spider with one pack, dealt as Klondike is.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Goal, Lift, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "spiderette",
    name: Phrase::new("Spiderette"),
    summary: Phrase::new("Spider with one pack on seven piles"),
    other_names: None,
    family: Family::Spider,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(19_000, 30_000).with_skill(0.2),
    help: &[],
    defaults: DefaultOptions::DIMMED,
};

pub const RULES: Rules = Rules {
    piles: &[1, 2, 3, 4, 5, 6, 7],
    face_down: &[0, 1, 2, 3, 4, 5, 6],
    build: Build::AnySuit,
    lift: Lift::SuitRun,
    stock: Stock::Rows { needs_full_piles: false },
    goal: Goal::WholeSuits,
    ..Rules::USUAL
};
