//! TriPeaks: Golf on three peaks, with a bonus for long runs.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Goal, HeadStart, Move, Place, Rules, Scoring, Stock, Table};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "tripeaks",
    name: Phrase::new("TriPeaks"),
    summary: Phrase::new("Clear three peaks, one higher or one lower"),
    other_names: Some(Phrase::new("Three Peaks, Tri Towers")),
    family: Family::Clearing,
    minutes: 3,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(1600, 1900).with_skill(0.62),
    help: &[],
    defaults: DefaultOptions::USUAL,
};

pub const RULES: Rules = Rules {
    piles: &[1; 28],
    face_down: &[1; 18],
    covers: COVERS,
    stock: Stock::Foundation,
    goal: Goal::Chain { wraps: true },
    head_start: HeadStart::AnyCard,
    scoring: Some(SCORING),
    ..Rules::USUAL
};

/// The two cards that lie on each, row by row from the top.
#[rustfmt::skip]
const COVERS: &[[u8; 2]] = &[
    [3, 4], [5, 6], [7, 8],
    [9, 10], [10, 11], [12, 13], [13, 14], [15, 16], [16, 17],
    [18, 19], [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25], [25, 26], [26, 27],
];

const RUN_STEP: i32 = 10;
const PEAK: i32 = 50;
const SPARE_CARD: i32 = 20;

const SCORING: Scoring = Scoring {
    opening: 0,
    after_move: |score, before, step, after| score + points(before, step, after),
    is_money: false,
    help: Phrase::new(
        "The first card of a run earns 10, the second 20, the third 30, and so on. Turning a card from the stock ends the run. The top of a peak earns 50 more, and a win 20 for each card left in the stock.",
    ),
};

fn points(before: &Table, step: Move, after: &Table) -> i32 {
    let Move::Shift { card, .. } = step else { return 0 };
    let is_peak = matches!(before.locate(card).0, Place::Pile(0..3));
    let spare_cards = if after.is_won() { after.stack(Place::Stock).cards().len() } else { 0 };
    RUN_STEP * after.moves_since_draw() as i32
        + PEAK * i32::from(is_peak)
        + SPARE_CARD * spare_cards as i32
}
