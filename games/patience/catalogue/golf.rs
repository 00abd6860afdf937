//! Golf: seven open piles are cleared onto one foundation.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Goal, HeadStart, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "golf",
    name: Phrase::new("Golf"),
    summary: Phrase::new("Clear seven piles, one higher or one lower"),
    other_names: None,
    family: Family::Clearing,
    minutes: 3,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(2700, 8500).with_skill(0.2),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[5; 7],
    stock: Stock::Foundation,
    goal: Goal::Chain { wraps: false },
    head_start: HeadStart::AnyCard,
    ..Rules::USUAL
};
