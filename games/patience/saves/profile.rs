//! One patience's own options, statistics and solved days.

use super::merge::{merge_list, merge_settings};
use super::statistics::Statistics;
use super::version_1;
use crate::games::patience::hints::{Grade, Wish};
use crate::games::patience::model::{Rules, Variant};
use crate::kit::{self, Date, Document};
use nanoserde::{DeJson, SerJson};

/// The options that each patience has for itself. `None` leaves one as the game's habit.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Options {
    /// The variant of the next game, as [`Variant::text`] writes it.
    pub variant: String,
    pub winnable_only: bool,
    /// Which winnable deals: 0 for easy, 1 for medium and 2 for hard.
    pub grade: Option<u8>,
    pub keeps_bank: bool,
    pub plays_safe_cards: Option<bool>,
    pub uses_keyboard: Option<bool>,
    pub dims_cards: Option<bool>,
}

impl Options {
    pub fn wish(&self) -> Wish {
        let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
        match self.grade.and_then(|grade| grades.get(usize::from(grade))) {
            _ if !self.winnable_only => Wish::Any,
            Some(&grade) => Wish::Graded(grade),
            None => Wish::Winnable,
        }
    }

    fn merge(&self, before: &Self, theirs: Self) -> Self {
        merge_settings!(self, before, theirs:
            variant winnable_only grade keeps_bank plays_safe_cards uses_keyboard dims_cards)
    }
}

/// All of one patience that outlasts a deal.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Profile {
    pub options: Options,
    pub statistics: Statistics,
    /// The days whose daily deal was won, in order.
    pub(super) solved_days: Vec<String>,
}

impl Profile {
    pub fn is_possible(&self, rules: &dyn Rules) -> bool {
        Variant::parse(&self.options.variant, rules.choices()).is_some()
            && self.solved_days.is_sorted()
    }

    pub fn is_solved(&self, day: Date) -> bool {
        self.solved_days.binary_search(&day.to_string()).is_ok()
    }

    pub fn mark_solved(&mut self, day: Date) {
        if let Err(index) = self.solved_days.binary_search(&day.to_string()) {
            self.solved_days.insert(index, day.to_string());
        }
    }

    /// How many days in a row are solved, up to today or, while today is still open, yesterday.
    pub fn streak_of_days(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.plus_days(-1));
        days.skip(usize::from(!self.is_solved(today)))
            .take_while(|&day| self.is_solved(day))
            .count()
    }
}

impl Document for Profile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        (version == 1).then(|| version_1::read_profile(json))?
    }
}

impl kit::Profile for Profile {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let days = [&self.solved_days[..], &before.solved_days, &theirs.solved_days];
        let mut solved_days = merge_list(days, String::eq, |day, _, _| day.clone());
        solved_days.sort();
        Self {
            options: self.options.merge(&before.options, theirs.options),
            statistics: self.statistics.merge(&before.statistics, &theirs.statistics),
            solved_days,
        }
    }
}
