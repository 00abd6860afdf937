//! What the player has won.

use super::merge::{merge_list, merge_value};
use crate::games::patience::model::{Choice, Play, Variant};
use crate::kit::merge_count;
use nanoserde::{DeJson, SerJson};

/// How many games the chart shows.
pub const RECENT_GAMES: usize = 30;

/// The figures for one answer to a game's first choice, such as draw three.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Tally {
    /// That answer's word.
    pub group: String,
    pub played: u32,
    /// Wins without help.
    pub won: u32,
    /// Wins with the solver's help. They set no records and leave the streak as it is.
    pub won_with_help: u32,
    pub streak: u32,
    pub best_streak: u32,
    pub best_seconds: Option<u32>,
    pub fewest_moves: Option<u32>,
    /// The wins that the two totals cover. Release 1.0 kept no totals.
    pub totalled: u32,
    pub total_seconds: u32,
    pub total_moves: u32,
}

impl Tally {
    pub fn all_wins(&self) -> u32 {
        self.won.saturating_add(self.won_with_help)
    }

    fn count_win(&mut self, play: &Play) {
        if play.marks.is_helped {
            self.won_with_help = self.won_with_help.saturating_add(1);
            return;
        }
        let moves = play.moves() as u32;
        self.won = self.won.saturating_add(1);
        self.streak = self.streak.saturating_add(1);
        self.best_streak = self.best_streak.max(self.streak);
        self.best_seconds = least(self.best_seconds, Some(seconds(play)));
        self.fewest_moves = least(self.fewest_moves, Some(moves));
        self.totalled = self.totalled.saturating_add(1);
        self.total_seconds = self.total_seconds.saturating_add(seconds(play));
        self.total_moves = self.total_moves.saturating_add(moves);
    }

    fn merge(&self, before: Option<&Self>, theirs: &Self) -> Self {
        let before = &before.cloned().unwrap_or_default();
        let sum = |count: fn(&Self) -> u32| merge_count(count(self), count(before), count(theirs));
        let lowest = |best: fn(&Self) -> Option<u32>| {
            merge_value(best(self), best(before), best(theirs), least)
        };
        let streak = sum(|tally| tally.streak);
        let best_streak =
            merge_value(self.best_streak, before.best_streak, theirs.best_streak, u32::max);
        Self {
            group: self.group.clone(),
            played: sum(|tally| tally.played),
            won: sum(|tally| tally.won),
            won_with_help: sum(|tally| tally.won_with_help),
            streak,
            best_streak: best_streak.max(streak),
            best_seconds: lowest(|tally| tally.best_seconds),
            fewest_moves: lowest(|tally| tally.fewest_moves),
            totalled: sum(|tally| tally.totalled),
            total_seconds: sum(|tally| tally.total_seconds),
            total_moves: sum(|tally| tally.total_moves),
        }
    }
}

/// How a recent game stands, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, DeJson, SerJson)]
pub enum Outcome {
    Unwon,
    WonWithHelp,
    Won,
}

/// One bar of the chart.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct RecentGame {
    deal: u64,
    variant: String,
    pub outcome: Outcome,
    pub seconds: u32,
}

impl RecentGame {
    fn is_same(&self, other: &Self) -> bool {
        self.deal == other.deal && self.variant == other.variant
    }
}

/// The highest score of one variant.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
struct BestScore {
    variant: String,
    score: i32,
}

/// All the figures of one patience.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Statistics {
    tallies: Vec<Tally>,
    best_scores: Vec<BestScore>,
    /// The latest games, oldest first.
    recent: Vec<RecentGame>,
    /// The running sum of the scores that are money.
    bank: i32,
}

impl Statistics {
    pub(super) fn of(tallies: Vec<Tally>) -> Self {
        Self { tallies, ..Self::default() }
    }

    pub fn tally(&self, variant: Variant, choices: &[Choice]) -> Tally {
        let group = group(variant, choices);
        self.tallies.iter().find(|tally| tally.group == group).cloned().unwrap_or_default()
    }

    pub fn best_score(&self, variant: Variant, choices: &[Choice]) -> Option<i32> {
        let variant = variant.text(choices);
        self.best_scores.iter().find(|best| best.variant == variant).map(|best| best.score)
    }

    pub fn recent(&self) -> &[RecentGame] {
        &self.recent
    }

    pub fn bank(&self) -> i32 {
        self.bank
    }

    /// Sets every figure back to nothing. The tallies stay, so that the change merges as a count.
    pub fn reset(&mut self) {
        let empty = |tally: Tally| Tally { group: tally.group, ..Tally::default() };
        *self = Self::of(self.tallies.drain(..).map(empty).collect());
    }

    /// Counts a game as played at its first move and as won at its last, each only once.
    pub(super) fn count(&mut self, play: &mut Play, keeps_bank: bool) {
        if play.is_practice() || play.is_untouched() {
            return;
        }
        let rules = play.table().rules();
        let (variant, choices) = (play.terms().variant, rules.choices());
        if let Some(abandoned) = play.marks.abandoned.take() {
            self.tally_mut(abandoned, choices).streak = 0;
        }
        let is_new = !play.marks.is_played;
        if is_new {
            play.marks.is_played = true;
            let tally = self.tally_mut(variant, choices);
            tally.played = tally.played.saturating_add(1);
        }
        let is_money = rules.is_for_money(variant);
        if let Some(score) = play.score().filter(|_| is_money && keeps_bank) {
            self.bank = self.bank.saturating_add(score.saturating_sub(play.marks.banked));
            play.marks.banked = score;
        }
        if play.marks.is_won {
            return;
        }
        if play.table().is_won() {
            play.marks.is_won = true;
            let tally = self.tally_mut(variant, choices);
            tally.count_win(play);
            // The game may have been begun before the statistics were reset.
            tally.played = tally.played.max(tally.all_wins());
        }
        // Money counts whether or not the game is won.
        if !play.marks.is_helped && (is_money || play.marks.is_won) {
            self.note_score(variant.text(choices), play.score());
        }
        self.note_recent(play, is_new);
    }

    pub(super) fn merge(&self, before: &Self, theirs: &Self) -> Self {
        let all = [self, before, theirs];
        let higher = |ours: &BestScore, before: Option<&BestScore>, theirs: &BestScore| {
            let before = before.map_or(i32::MIN, |best| best.score);
            BestScore {
                score: merge_value(ours.score, before, theirs.score, i32::max),
                ..ours.clone()
            }
        };
        let further = |ours: &RecentGame, before: Option<&RecentGame>, theirs: &RecentGame| {
            let better = |a, b| {
                std::cmp::max_by_key(a, b, |game: &Option<&RecentGame>| {
                    game.map(|game| (game.outcome, game.seconds))
                })
            };
            merge_value(Some(ours), before, Some(theirs), better).unwrap_or(ours).clone()
        };
        let mut recent = merge_list(all.map(|it| &it.recent[..]), RecentGame::is_same, further);
        recent.drain(..recent.len().saturating_sub(RECENT_GAMES));
        Self {
            tallies: merge_list(
                all.map(|it| &it.tallies[..]),
                |a, b| a.group == b.group,
                Tally::merge,
            ),
            best_scores: merge_list(
                all.map(|it| &it.best_scores[..]),
                |a, b| a.variant == b.variant,
                higher,
            ),
            recent,
            bank: theirs.bank.saturating_add(self.bank.saturating_sub(before.bank)),
        }
    }

    fn tally_mut(&mut self, variant: Variant, choices: &[Choice]) -> &mut Tally {
        let group = group(variant, choices);
        let index =
            self.tallies.iter().position(|tally| tally.group == group).unwrap_or_else(|| {
                self.tallies.push(Tally { group: group.to_owned(), ..Tally::default() });
                self.tallies.len() - 1
            });
        &mut self.tallies[index]
    }

    fn note_score(&mut self, variant: String, score: Option<i32>) {
        let Some(score) = score else { return };
        match self.best_scores.iter_mut().find(|best| best.variant == variant) {
            Some(best) => best.score = best.score.max(score),
            None => self.best_scores.push(BestScore { variant, score }),
        }
    }

    fn note_recent(&mut self, play: &Play, is_new: bool) {
        let outcome = match play.marks {
            marks if !marks.is_won => Outcome::Unwon,
            marks if marks.is_helped => Outcome::WonWithHelp,
            _ => Outcome::Won,
        };
        let variant = play.terms().variant.text(play.table().rules().choices());
        let game =
            RecentGame { deal: play.terms().number, variant, outcome, seconds: seconds(play) };
        match self.recent.iter_mut().find(|other| other.is_same(&game)) {
            Some(earlier) => *earlier = game,
            None if is_new || play.marks.is_won => self.recent.push(game),
            None => {}
        }
        self.recent.drain(..self.recent.len().saturating_sub(RECENT_GAMES));
    }
}

fn group(variant: Variant, choices: &[Choice]) -> &'static str {
    choices.first().map_or("", |choice| choice.answers[variant.answer(0)].word)
}

fn seconds(play: &Play) -> u32 {
    play.time.as_secs().try_into().unwrap_or(u32::MAX)
}

fn least(a: Option<u32>, b: Option<u32>) -> Option<u32> {
    a.into_iter().chain(b).min()
}
