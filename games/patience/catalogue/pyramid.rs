//! Pyramid: pairs that make 13 leave a pyramid of 28 cards.

use crate::games::patience::description::{DefaultOptions, Family, Patience};
use crate::games::patience::model::{Goal, Place, Rules, Scoring, Stock, Table};
use crate::games::patience::solver::General;
use crate::kit::Phrase;

pub static PATIENCE: Patience = Patience {
    id: "pyramid",
    name: Phrase::new("Pyramid"),
    summary: Phrase::new("Take away pairs of cards that make 13"),
    other_names: Some(Phrase::new("Solitaire 13, Tut's Tomb")),
    family: Family::Clearing,
    minutes: 4,
    in_turn_since: (1970, 1, 1),
    rules: &RULES,
    strategy: &General::graded(890, 1100).with_skill(0.93),
    help: &[],
    defaults: DefaultOptions::DIMMABLE,
};

pub const RULES: Rules = Rules {
    piles: &[1; 28],
    covers: COVERS,
    stock: Stock::Waste { draw: 1, passes: Some(3), is_open: true },
    goal: Goal::Pairs,
    scoring: Some(SCORING),
    ..Rules::USUAL
};

/// The two cards that lie on each, row by row from the top.
#[rustfmt::skip]
const COVERS: &[[u8; 2]] = &[
    [1, 2],
    [3, 4], [4, 5],
    [6, 7], [7, 8], [8, 9],
    [10, 11], [11, 12], [12, 13], [13, 14],
    [15, 16], [16, 17], [17, 18], [18, 19], [19, 20],
    [21, 22], [22, 23], [23, 24], [24, 25], [25, 26], [26, 27],
];

const CARD: i32 = 5;
const ROW: i32 = 25;
const SPARE_PASS: i32 = 100;

const SCORING: Scoring = Scoring {
    opening: 0,
    after_move: |_, _, _, table| score(table),
    is_money: false,
    help: Phrase::new(
        "Each card that leaves earns 5, and each row that you clear 25. Clearing the pyramid earns 100 more for each pass that you did not need.",
    ),
};

fn score(table: &Table) -> i32 {
    let first_of = |row: u8| row * (row + 1) / 2;
    let is_clear = |&row: &u8| {
        (first_of(row)..first_of(row + 1)).all(|n| table.stack(Place::Pile(n)).is_empty())
    };
    let spare_passes = table.redeals_left().filter(|_| table.is_won()).unwrap_or(0);
    CARD * table.cards_home() as i32
        + ROW * (0..7).filter(is_clear).count() as i32
        + SPARE_PASS * spare_passes as i32
}
