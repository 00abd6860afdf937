//! Canfield: four piles, a reserve, and foundations from any rank.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, HeadStart, Lift, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "canfield",
    name: Phrase::new("Canfield"),
    summary: Phrase::new("Work off a reserve of 13 on four piles"),
    other_names: Some(Phrase::new("Demon")),
    family: Family::Klondike,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(3000, 4100).with_skill(0.7),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[1; 4],
    build: Build::AlternateColours,
    lift: Lift::Run,
    reserve: 13,
    stock: Stock::Waste { draw: 3, passes: None, is_open: false },
    head_start: HeadStart::AnyCard,
    ..Rules::USUAL
};
