//! Wasp: Scorpion, where a space takes any card.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Build, Goal, Lift, Rules, Stock};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "wasp",
    name: Phrase::new("Wasp"),
    summary: Phrase::new("A kinder Scorpion: any card fills a space"),
    other_names: None,
    family: Family::Spider,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::USUAL.with_skill(0.7),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[7; 7],
    face_down: &[3; 4],
    build: Build::SameSuit,
    lift: Lift::Any,
    stock: Stock::Rows { needs_full_piles: false },
    goal: Goal::WholeSuits,
    ..Rules::USUAL
};
