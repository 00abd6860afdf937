//! The player's options and statistics.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use crate::games::patience::model::{Play, Rules, Terms, Variant};
use crate::kit::{self, Deck, Document, merge_setting};
use nanoserde::{DeJson, SerJson};

/// How many tables there are to choose from.
pub const CLOTH_COUNT: u8 = 3;

/// The player's choices. The defaults give plain Klondike, played by dragging.
#[derive(Clone, Copy, Debug, PartialEq, DeJson, SerJson)]
pub struct Options {
    pub draw: u8,
    pub stage: u8,
    pub winnable_only: bool,
    pub indicator: bool,
    pub tap_to_move: bool,
    pub keyboard: bool,
    pub left_handed: bool,
    pub four_colours: bool,
    pub back: u8,
    pub table: u8,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            draw: 1,
            stage: 3,
            winnable_only: false,
            indicator: false,
            tap_to_move: false,
            keyboard: false,
            left_handed: false,
            four_colours: false,
            back: 0,
            table: 0,
        }
    }
}

impl Options {
    /// One by one, so that two copies can each change another option.
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        macro_rules! each {
            ($($name:ident)*) => {
                Self { $($name: merge_setting(&self.$name, &before.$name, theirs.$name)),* }
            };
        }
        each!(draw stage winnable_only indicator tap_to_move keyboard left_handed four_colours back table)
    }

    /// What a new game with this number would be played under.
    pub fn terms(&self, rules: &dyn Rules, number: u64) -> Terms {
        let variant = variant(rules, self.draw, self.stage);
        Terms { number, variant: variant.unwrap_or(Variant::usual(rules.choices())) }
    }

    pub fn tap(&self) -> Tap {
        if self.tap_to_move { Tap::Moves } else { Tap::Nothing }
    }

    pub fn deck(&self) -> Deck {
        Deck::new(self.back, self.four_colours).with_large_print(false).with_russian_indices(false)
    }
}

/// What one click on a card does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Nothing,
    Moves,
    Picks,
}

pub(super) fn variant(rules: &dyn Rules, draw: u8, stage: u8) -> Option<Variant> {
    Variant::parse(&format!("draw{draw}-stage{stage}"), rules.choices())
}

/// The statistics of one draw size.
#[derive(Clone, Copy, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    /// Wins with the solver's help. They set no records and leave the streak as it is.
    pub won_with_help: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_seconds: Option<u32>,
    pub fewest_moves: Option<u32>,
    /// The latest game is not won. It ends the streak only when another is played, since leaving
    /// it can be undone.
    unfinished: bool,
}

impl Tally {
    fn count_game(&mut self) {
        if std::mem::replace(&mut self.unfinished, true) {
            self.streak = 0;
        }
        self.played = self.played.saturating_add(1);
    }

    fn count_win(&mut self, play: &Play) {
        self.unfinished = false;
        if play.marks.is_helped {
            self.won_with_help = self.won_with_help.saturating_add(1);
            return;
        }
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_seconds = least(self.best_seconds, play.time.as_secs().try_into().ok());
        self.fewest_moves = least(self.fewest_moves, play.moves().try_into().ok());
    }

    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let sum = |count: fn(&Self) -> u32| {
            count(&theirs).saturating_add(count(self).saturating_sub(count(before)))
        };
        let streak =
            if self.streak < before.streak { self.streak } else { sum(|tally| tally.streak) };
        Self {
            played: sum(|tally| tally.played),
            won: sum(|tally| tally.won),
            won_with_help: sum(|tally| tally.won_with_help),
            streak,
            best_streak: self.best_streak.max(theirs.best_streak).max(streak),
            best_seconds: least(self.best_seconds, theirs.best_seconds),
            fewest_moves: least(self.fewest_moves, theirs.fewest_moves),
            unfinished: merge_setting(&self.unfinished, &before.unfinished, theirs.unfinished),
        }
    }
}

fn least(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    a.into_iter().chain(b).min()
}

/// All that outlasts a deal.
#[derive(Clone, Copy, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Profile {
    pub options: Options,
    pub draw_one: Tally,
    pub draw_three: Tally,
}

impl Profile {
    pub fn is_possible(&self) -> bool {
        let Options { draw, stage, back, table, .. } = self.options;
        [1, 3].contains(&draw)
            && (1..=3).contains(&stage)
            && back < Deck::BACKS
            && table < CLOTH_COUNT
    }

    /// Counts a deal as played at its first move and as won at its last, each only once.
    pub fn count(&mut self, play: &mut Play) {
        let tally = match play.terms().variant.answer(0) {
            _ if play.is_practice() || play.is_untouched() => return,
            0 => &mut self.draw_one,
            _ => &mut self.draw_three,
        };
        if !std::mem::replace(&mut play.marks.is_played, true) {
            tally.count_game();
        }
        if play.table().is_won() && !std::mem::replace(&mut play.marks.is_won, true) {
            tally.count_win(play);
        }
    }
}

impl Document for Profile {
    const VERSION: u32 = 1;
}

impl kit::Profile for Profile {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        Self {
            options: self.options.merge(&before.options, theirs.options),
            draw_one: self.draw_one.merge(&before.draw_one, theirs.draw_one),
            draw_three: self.draw_three.merge(&before.draw_three, theirs.draw_three),
        }
    }
}
