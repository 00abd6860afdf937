//! Statistics, worked out from attempts and from the counters of earlier releases.
#![allow(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use super::attempt::{Attempt, Counts, Difficulty, Help, Outcome, Stamp};
use crate::kit::Document;
use nanoserde::{DeJson, SerJson};
use std::cmp::Reverse;

/// The statistics of some attempts. Records and totals are of those that had no help.
#[derive(Clone, Debug, Default, PartialEq, Eq, DeJson, SerJson)]
pub struct Figures {
    /// Games that were begun.
    pub played: u32,
    /// Wins without help.
    pub won: u32,
    /// Wins with hints. They leave the streak as it is.
    pub won_with_help: u32,
    /// Games that are proved unwinnable. They are played, but not lost.
    pub impossible: u32,
    /// Wins since the last game that was lost or given up.
    pub streak: u32,
    /// The longest streak.
    pub best_streak: u32,
    /// The highest score of any game.
    pub best_score: Option<i64>,
    /// The highest score of a win.
    pub best_winning_score: Option<i64>,
    /// The time of the fastest win.
    pub best_seconds: Option<u32>,
    /// The moves of the shortest win.
    pub fewest_moves: Option<u32>,
    /// The wins that the two totals cover.
    pub totalled: u32,
    /// Their time together.
    pub total_seconds: u32,
    /// Their moves together.
    pub total_moves: u32,
    /// The sum of every attempt's [`Attempt::extra`].
    pub extra: i64,
}

impl Figures {
    /// Wins with help or without.
    pub fn all_wins(&self) -> u32 {
        self.won.saturating_add(self.won_with_help)
    }

    /// The share of wins among the games that could be won, in percent.
    pub fn win_rate(&self) -> Option<u64> {
        let possible = self.played.saturating_sub(self.impossible).max(self.all_wins());
        (100 * u64::from(self.all_wins())).checked_div(possible.into())
    }

    /// These figures continued by attempts that were last played after `since`.
    pub(super) fn continued<'a>(
        mut self,
        attempts: impl Iterator<Item = &'a Attempt>,
        since: Option<Stamp>,
    ) -> Self {
        let mut wins_and_losses = Vec::new();
        let is_counted = |it: &&Attempt| it.counts != Counts::No && Some(it.updated) > since;
        for attempt in attempts.filter(is_counted) {
            let mut own = Self::of(attempt);
            // After a reset, the earlier release's count of it is gone.
            own.played = u32::from(attempt.counts == Counts::Fully || since.is_some());
            self.add(&own);
            if own.won > 0 {
                wins_and_losses.push((attempt.updated, true));
            }
            let lost = (attempt.outcome == Outcome::Lost).then_some(attempt.updated);
            let losses = lost.into_iter().chain(attempt.given_up).filter(|_| own.impossible == 0);
            wins_and_losses.extend(losses.filter(|&at| Some(at) > since).map(|at| (at, false)));
        }
        wins_and_losses.sort_unstable();
        for (_, is_win) in wins_and_losses {
            self.streak = if is_win { self.streak.saturating_add(1) } else { 0 };
            self.best_streak = self.best_streak.max(self.streak);
        }
        self.played = self.played.max(self.all_wins());
        self
    }

    fn of(attempt: &Attempt) -> Self {
        let is_unaided = attempt.help == Help::None;
        let win = (attempt.is_win() && is_unaided).then_some(attempt);
        Self {
            won: win.is_some().into(),
            won_with_help: (attempt.is_win() && !is_unaided).into(),
            impossible: (attempt.difficulty == Difficulty::Impossible && !attempt.is_win()).into(),
            best_score: is_unaided.then_some(attempt.score),
            best_winning_score: win.map(|win| win.score),
            best_seconds: win.map(|win| win.seconds),
            fewest_moves: win.map(|win| win.moves),
            totalled: win.is_some().into(),
            total_seconds: win.map_or(0, |win| win.seconds),
            total_moves: win.map_or(0, |win| win.moves),
            extra: attempt.extra,
            ..Self::default()
        }
    }

    /// Adds the counts, and keeps the better records. Streaks from two places are not joined.
    fn add(&mut self, other: &Self) {
        let least = |a: Option<u32>, b| a.into_iter().chain(b).min();
        self.combine_counts(other, u32::saturating_add);
        self.extra = self.extra.saturating_add(other.extra);
        self.streak = self.streak.max(other.streak);
        self.best_streak = self.best_streak.max(other.best_streak);
        self.best_score = self.best_score.max(other.best_score);
        self.best_winning_score = self.best_winning_score.max(other.best_winning_score);
        self.best_seconds = least(self.best_seconds, other.best_seconds);
        self.fewest_moves = least(self.fewest_moves, other.fewest_moves);
    }

    fn subtract(&mut self, other: &Self) {
        self.combine_counts(other, u32::saturating_sub);
        self.extra = self.extra.saturating_sub(other.extra);
    }

    fn combine_counts(&mut self, other: &Self, combine: fn(u32, u32) -> u32) {
        self.played = combine(self.played, other.played);
        self.won = combine(self.won, other.won);
        self.won_with_help = combine(self.won_with_help, other.won_with_help);
        self.impossible = combine(self.impossible, other.impossible);
        self.totalled = combine(self.totalled, other.totalled);
        self.total_seconds = combine(self.total_seconds, other.total_seconds);
        self.total_moves = combine(self.total_moves, other.total_moves);
    }
}

/// The counters of a release that had no journal.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Balance {
    /// The figures of each variant.
    pub variants: Vec<(String, Figures)>,
    /// Checksums of some games that they count. Two balances that share most are of one history.
    pub games: Vec<u32>,
}

impl Balance {
    pub(super) fn played(&self) -> i64 {
        self.variants.iter().map(|(_, figures)| i64::from(figures.played)).sum()
    }
}

/// What one device has added to the counters: all that it had, less what came from others.
#[derive(Default, DeJson, SerJson)]
pub struct DeviceBalance {
    pub all: Balance,
    pub from_others: Vec<Balance>,
}

impl Document for DeviceBalance {
    const VERSION: u32 = 1;
}

impl DeviceBalance {
    /// The sum of the balances for some variants. Of several copies, the one that went furthest counts.
    pub fn sum(mut balances: Vec<Self>, is_wanted: impl Fn(&str) -> bool) -> Figures {
        balances.sort_by_key(|it| Reverse(it.all.played()));
        let mut counted: Vec<Self> = Vec::new();
        for balance in balances {
            if !counted.iter().any(|other| balance.is_copy_of(other)) {
                counted.push(balance);
            }
        }
        let mut sum = Figures::default();
        let wanted = |(variant, _): &&(String, Figures)| is_wanted(variant);
        let added = counted.iter().flat_map(|it| &it.all.variants);
        added.filter(wanted).for_each(|(_, figures)| sum.add(figures));
        let others = counted.iter().flat_map(|it| &it.from_others);
        others.flat_map(|it| &it.variants).filter(wanted).for_each(|(_, it)| sum.subtract(it));
        sum
    }

    /// Whether both come from copies of one folder.
    fn is_copy_of(&self, other: &Self) -> bool {
        let (games, other_games) = (self.own_games(), other.own_games());
        let shared = games.iter().filter(|game| other_games.contains(game)).count();
        // A device that has loaded another's file has its games too, and is no copy for that.
        self.from_others.is_empty() == other.from_others.is_empty()
            && self.from_others.iter().all(|it| other.from_others.contains(it))
            && (self.all == other.all || 2 * shared > games.len().min(other_games.len()))
    }

    fn own_games(&self) -> Vec<u32> {
        let is_own = |game: &u32| self.from_others.iter().all(|it| !it.games.contains(game));
        self.all.games.iter().copied().filter(is_own).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_devices_that_loaded_the_same_file_are_no_copies_of_each_other() {
        let balance = |games: Vec<u32>| {
            let figures = Figures { played: games.len() as u32, ..Figures::default() };
            Balance { variants: vec![(String::new(), figures)], games }
        };
        let laptop = balance((0..20).collect());
        let after_loading = |own| DeviceBalance {
            all: balance((0..20).chain([own]).collect()),
            from_others: vec![laptop.clone()],
        };
        let mut balances = Vec::from([100, 200, 200].map(after_loading));
        balances.push(DeviceBalance { all: laptop, from_others: Vec::new() });
        assert_eq!(DeviceBalance::sum(balances, |_| true).played, 22);
    }
}
