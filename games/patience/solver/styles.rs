//! The styles in which the solver plays, each for a kind of rules.
//!
//! Each was fitted to random deals by an evolution strategy, to win soon and in few moves. Daily
//! deals rest on them, so they do not change: a better one is added beside them.

use super::building::Weights;
use crate::games::patience::model::{Build, Lift, Rules, Stock};

/// How positions are ranked.
pub struct Style {
    /// What each move on the way to a position adds to its cost.
    pub per_move: i32,
    /// What each doubling of the like positions met before adds.
    pub per_repeat: i32,
    pub weights: Weights,
}

impl Style {
    pub fn of(rules: &Rules) -> &'static Self {
        match (rules.lift, rules.stock) {
            _ if rules.clears_piles() => &CLEARING,
            (_, Stock::Waste { passes: Some(_), .. }) => &ONE_PASS,
            (_, Stock::Waste { passes: None, .. }) => &ENDLESS,
            (Lift::One, _) if rules.build == Build::SameSuit => &ONE_SUIT,
            (Lift::One, _) => &OPEN,
            (Lift::Run, _) => &RUNS,
            (Lift::SuitRun, _) => &SUIT_RUNS,
            (Lift::Any, _) => &GROUPS,
        }
    }
}

/// Cards only leave, and the kind of position has its own costs.
const CLEARING: Style = Style { per_move: 0, per_repeat: 0, weights: Weights::NONE };

/// Single cards are built by suit, as in Baker's Game.
#[rustfmt::skip]
const ONE_SUIT: Style = Style {
    per_move: 20,
    per_repeat: 54,
    weights: Weights {
        card: -1, first: 1, first_rank: 11, unbuilt: 81, king: 3, rising: 10, over_parent: 23,
        over_lower: 20, over_gap: 28, over_own: 44, over_own_break: 2, over_low: -4,
        over_breaks: 5, cell: 69, crowding: -63, burying: 202, movable: 33, lead: 41,
        ..Weights::NONE
    },
};

/// Single cards are built on several suits, as in Beleaguered Castle.
#[rustfmt::skip]
const OPEN: Style = Style {
    per_move: 20,
    per_repeat: 53,
    weights: Weights {
        card: 84, first: 1, first_rank: -20, off_suit: 6, unbuilt: 18, king: 42, rising: -5,
        over_parent: 2, over_lower: 33, over_gap: 39, over_own: 10, over_own_break: -17,
        over_low: 1, over_breaks: -25, crowding: 352, burying: 23, movable: 6, lead: 22,
        ..Weights::NONE
    },
};

/// The waste can be gone through only so often, as in Forty Thieves.
#[rustfmt::skip]
const ONE_PASS: Style = Style {
    per_move: 0,
    per_repeat: 12,
    weights: Weights {
        card: -7, first: 54, first_rank: -13, unbuilt: 1, king: 23, rising: 9, over_parent: 27,
        over_lower: 5, over_gap: 9, over_own: 10, over_own_break: 10, over_low: 5, over_breaks: -6,
        talon: 68, waste_ready: -31, crowding: -36, burying: 7, movable: 3, lead: -7,
        unbuilt_low: 3, height: 4, waste_over_own: -9, waste_over_each: -3,
        ..Weights::NONE
    },
};

/// Whole runs move, as in East Haven.
#[rustfmt::skip]
const RUNS: Style = Style {
    per_move: 4,
    per_repeat: 176,
    weights: Weights {
        card: 6, first: 42, first_rank: 5, off_suit: -6, unbuilt: 9, hiding: 24, king: 10,
        rising: 17, over_parent: -3, over_gap: 1, over_own: 23, over_low: 7, talon: 6,
        crowding: 116, burying: -9, movable: -20, lead: -6,
        ..Weights::NONE
    },
};

/// The waste goes back without end, as in Canfield.
#[rustfmt::skip]
const ENDLESS: Style = Style {
    per_move: 2,
    per_repeat: 22,
    weights: Weights {
        card: 29, first: 5, first_rank: 4, off_suit: 1, unbuilt: 1, rising: -2, over_parent: -8,
        over_lower: 7, over_gap: 8, over_own: 8, over_own_break: 16, over_low: -3, over_breaks: -2,
        reserve: 195, talon: 69, crowding: -34, burying: 10, movable: -1, lead: -5,
        ..Weights::NONE
    },
};

/// Any card moves with all that is on it, as in Yukon.
#[rustfmt::skip]
const GROUPS: Style = Style {
    per_move: 9,
    per_repeat: 41,
    weights: Weights {
        card: 49, first: 8, first_rank: -9, unbuilt: 9, hiding: 22, king: -1, rising: 33,
        over_parent: 7, over_lower: -7, over_gap: 10, over_own: 6, over_own_break: -2,
        over_low: -2, over_breaks: 5, talon: 24, crowding: 142, movable: 15, lead: 4,
        ..Weights::NONE
    },
};

/// Only runs of one suit move, as in Spiderette.
#[rustfmt::skip]
const SUIT_RUNS: Style = Style {
    per_move: 5,
    per_repeat: 51,
    weights: Weights {
        card: 76, first: 39, first_rank: -11, off_suit: 163, unbuilt: 22, hiding: 2, king: 3,
        rising: -1, over_parent: 4, over_lower: 14, over_gap: 18, over_own: -13,
        over_own_break: 12, over_low: -23, over_breaks: 36, talon: 20, crowding: 164, movable: -19,
        ..Weights::NONE
    },
};
