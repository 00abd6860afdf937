//! Scorpion: Yukon's moves with Spider's goal.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Goal, Lift, Rules, Space, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "scorpion",
    name: Phrase::new("Scorpion"),
    summary: Phrase::new("Untangle four suits by moving any face-up card"),
    other_names: None,
    family: Family::Spider,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(2800, 3400).with_skill(0.75),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[7; 7],
    face_down: &[3; 4],
    build: Build::SameSuit,
    lift: Lift::Any,
    space: Space::King,
    stock: Stock::Rows { needs_full_piles: false },
    goal: Goal::WholeSuits,
    ..Rules::USUAL
};
