//! The options that are chosen once for every patience.

use super::merge::merge_settings;
use crate::kit::{Deck, Document, Profile};
use nanoserde::{DeJson, SerJson};

/// How many cloths there are to choose from.
pub const CLOTH_COUNT: u8 = 3;

/// What one click on a card does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, DeJson, SerJson)]
pub enum Tap {
    #[default]
    Nothing,
    /// It goes to the best place that takes it.
    Moves,
    /// It is picked up, and the next click says where it goes.
    Picks,
}

/// How the table looks and is handled.
#[derive(Clone, Copy, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Comforts {
    pub back: u8,
    pub cloth: u8,
    pub four_colours: bool,
    pub large_print: bool,
    pub russian_indices: bool,
    pub hides_clock: bool,
    pub counts_stock: bool,
    pub indicator: bool,
    pub tap: Tap,
    pub right_click: bool,
    pub left_handed: bool,
    pub stock_below: bool,
    /// Whether the player has been told that a win with help sets no record.
    pub knows_cost_of_help: bool,
}

impl Comforts {
    pub fn is_possible(&self) -> bool {
        self.back < Deck::BACKS && self.cloth < CLOTH_COUNT
    }

    pub fn deck(&self) -> Deck {
        Deck::new(self.back, self.four_colours)
            .with_large_print(self.large_print)
            .with_russian_indices(self.russian_indices)
    }
}

impl Document for Comforts {
    const VERSION: u32 = 1;
}

impl Profile for Comforts {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        merge_settings!(self, before, theirs:
            back cloth four_colours large_print russian_indices hides_clock counts_stock indicator
            tap right_click left_handed stock_below knows_cost_of_help)
    }
}
