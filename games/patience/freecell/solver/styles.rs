//! The styles in which the solver plays.
//!
//! Each was fitted to random deals by an evolution strategy, for the aim that it states. Prices only
//! order a search, so any values would give true verdicts.

use super::prices::Prices;

/// Wins most deals in the fewest tries.
pub const BOLD: Prices = Prices {
    to_card: 7,
    to_cell: 23,
    to_empty: 21,
    to_home: -4,
    home_lead: -4,
    cell_rank: 8,
    first_rank: 12,
    over_lower: 7,
    over_low: -7,
    over_own_suit: -2,
    over_wanted: 9,
    over_most_wanted: 15,
    digging: -17,
    splitting: 49,
    shows_wanted: -41,
    shows_base: -18,
    shows_movable: -27,
    lingering: 8,
    room: [[98, 55, 28, 12, 2], [49, 10, 0, -7, -1], [8, -12, -9, -9, -15]],
};

/// Wins in the fewest tries the deals that [`BOLD`] does not win at once.
pub const CAREFUL: Prices = Prices {
    to_card: 4,
    to_cell: 37,
    to_empty: 6,
    to_home: -19,
    home_lead: -10,
    cell_rank: 7,
    first_rank: 13,
    over_lower: 1,
    over_low: 4,
    over_own_suit: 7,
    over_wanted: 19,
    over_most_wanted: -7,
    digging: -1,
    splitting: 64,
    shows_wanted: -24,
    shows_base: -23,
    shows_movable: -32,
    lingering: 30,
    room: [[155, 63, 33, 1, 10], [68, 2, -21, -2, -6], [8, -5, 4, -18, -16]],
};

/// Wins in the fewest tries the deals that [`CAREFUL`] does not win at once either.
pub const STUBBORN: Prices = Prices {
    to_card: 4,
    to_cell: 29,
    to_empty: 2,
    to_home: -3,
    home_lead: -16,
    cell_rank: 10,
    first_rank: 12,
    over_lower: 11,
    over_low: 6,
    over_own_suit: -2,
    over_wanted: 0,
    over_most_wanted: 2,
    digging: 1,
    splitting: 58,
    shows_wanted: -15,
    shows_base: -11,
    shows_movable: -43,
    lingering: 32,
    room: [[201, 74, 19, 4, 10], [85, 4, -13, 0, -13], [21, -19, 1, 2, -12]],
};

/// Finds a short win in a few thousand tries.
pub const THRIFTY: Prices = Prices {
    to_card: 126,
    to_cell: 154,
    to_empty: 163,
    to_home: 15,
    home_lead: -21,
    cell_rank: 30,
    first_rank: 19,
    over_lower: 40,
    over_low: -25,
    over_own_suit: 9,
    over_wanted: 32,
    over_most_wanted: 14,
    digging: -88,
    splitting: 43,
    shows_wanted: -46,
    shows_base: -4,
    shows_movable: -23,
    lingering: 3,
    room: [[66, 50, 32, 24, 1], [53, 17, 3, 25, -36], [-6, -1, -17, -11, 6]],
};

/// Finds a shorter win, given more tries.
pub const THOROUGH: Prices = Prices {
    to_card: 135,
    to_cell: 191,
    to_empty: 175,
    to_home: 8,
    home_lead: -6,
    cell_rank: 19,
    first_rank: 9,
    over_lower: 44,
    over_low: -27,
    over_own_suit: 16,
    over_wanted: 25,
    over_most_wanted: 16,
    digging: -94,
    splitting: 37,
    shows_wanted: -55,
    shows_base: -7,
    shows_movable: -19,
    lingering: 15,
    room: [[70, 56, 42, 18, 7], [71, 14, 6, 22, -29], [-1, 3, -26, -12, 16]],
};
