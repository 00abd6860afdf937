//! Yukon: Klondike with no stock, where any face-up card moves.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Lift, Rules, Space};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "yukon",
    name: Phrase::new("Yukon"),
    summary: Phrase::new("No stock, and any face-up card moves"),
    other_names: None,
    family: Family::Klondike,
    minutes: 10,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(3600, 5400).with_skill(0.5),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[1, 6, 7, 8, 9, 10, 11],
    face_down: &[0, 1, 2, 3, 4, 5, 6],
    build: Build::AlternateColours,
    lift: Lift::Any,
    space: Space::King,
    ..Rules::USUAL
};
