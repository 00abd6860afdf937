//! The saves of release 1.1, and how they become a journal.

use super::game::{self, SavedTable, TABLE};
use super::options::{Options, SharedOptions, Tap};
use super::version_1;
use crate::games::patience::hints::{DealFilter, Grade};
use crate::games::patience::model::{DealId, GameFlags, History, Play, Rules, Variant};
use crate::kit::{Balance, Counts, Date, Document, Figures, Help, OldSaves, Outcome};
use nanoserde::{DeJson, SerJson};
use std::time::Duration;

/// `ID.game.json`: the deal on the table, and those that Undo and Redo reached.
#[derive(DeJson, SerJson)]
pub struct OldGame {
    pub current: OldPlay,
    pub earlier: Vec<OldPlay>,
    pub later: Vec<OldPlay>,
    #[nserde(default)]
    pub paused: bool,
}

impl Document for OldGame {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        (version == 1).then(|| version_1::read_game(json))?
    }
}

/// One deal and its log.
#[derive(Default, DeJson, SerJson)]
pub struct OldPlay {
    pub deal: u64,
    pub variant: String,
    pub moves: String,
    pub made: u32,
    pub milliseconds: u64,
    pub played: bool,
    pub won: bool,
    pub helped: bool,
    pub day: Option<String>,
    pub restarted_from: Option<u32>,
    pub banked: Option<i32>,
    /// Tells apart several attempts at one deal, which release 1.0 could leave.
    pub attempt: Option<u32>,
}

/// `ID.kept.json`: the unfinished games, latest first.
#[derive(DeJson, SerJson)]
struct OldKeptGames {
    games: Vec<OldKept>,
}

/// One of [`OldKeptGames`].
#[derive(DeJson, SerJson)]
struct OldKept {
    game: OldPlay,
}

impl Document for OldKeptGames {
    const VERSION: u32 = 1;
}

/// `ID.profile.json`.
#[derive(Default, DeJson, SerJson)]
pub struct OldProfile {
    pub options: OldOptions,
    pub statistics: OldStatistics,
    pub solved_days: Vec<String>,
    /// Release 1.0 had the family's options here.
    pub shared: Option<OldSharedOptions>,
}

impl Document for OldProfile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        (version == 1).then(|| version_1::read_profile(json))?
    }
}

/// One patience's options.
#[derive(Default, DeJson, SerJson)]
pub struct OldOptions {
    pub variant: String,
    pub winnable_only: bool,
    pub grade: Option<u8>,
    pub keeps_bank: bool,
    pub plays_safe_cards: Option<bool>,
    pub uses_keyboard: Option<bool>,
    pub dims_cards: Option<bool>,
}

/// One patience's counters.
#[derive(Default, DeJson, SerJson)]
pub struct OldStatistics {
    pub tallies: Vec<OldTally>,
    pub best_scores: Vec<OldScore>,
    /// The chart's games, oldest first.
    pub recent: Vec<OldRecent>,
    pub bank: i32,
}

/// The counters for one answer to a game's first choice. Release 1.0 had no group and no totals.
#[derive(DeJson, SerJson)]
pub struct OldTally {
    #[nserde(default)]
    pub group: String,
    played: u32,
    won: u32,
    won_with_help: u32,
    streak: u32,
    best_streak: u32,
    best_seconds: Option<u32>,
    fewest_moves: Option<u32>,
    totalled: Option<u32>,
    total_seconds: Option<u32>,
    total_moves: Option<u32>,
}

/// The highest score of one variant.
#[derive(DeJson, SerJson)]
pub struct OldScore {
    variant: String,
    score: i64,
}

/// One bar of the chart.
#[derive(DeJson, SerJson)]
pub struct OldRecent {
    deal: u64,
    variant: String,
    /// `Unwon`, `WonWithHelp` or `Won`.
    outcome: String,
    seconds: u32,
}

/// `patience.family.json`.
#[derive(Clone, Copy, Default, DeJson, SerJson)]
pub struct OldSharedOptions {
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
}

impl Document for OldSharedOptions {
    const VERSION: u32 = 1;
}

/// A game, and its [`OldPlay::attempt`].
type Numbered = (Play, u32);

/// An [`OldGame`] whose moves have been replayed.
struct Restored {
    earlier: Vec<Numbered>,
    current: Numbered,
    later: Vec<Numbered>,
    is_paused: bool,
}

/// Makes a journal of a patience's old saves.
pub fn upgrade(old: &mut OldSaves, rules: &Rules) {
    let profile: OldProfile = old.document("profile").unwrap_or_default();
    old.keep_profile(&profile.options.upgrade(rules));
    if let Some(shared) = old.family_document::<OldSharedOptions>().or(profile.shared) {
        old.keep_family_profile(&shared.upgrade());
    }
    old.add_balance(|profile: &OldProfile| profile.statistics.balance());
    for day in profile.solved_days.iter().filter_map(|day| Date::parse(day)) {
        old.add(&day.to_string(), |it| it.solve_day(day));
    }

    let tables = old.games(|game: OldGame| game.restore(rules));
    let recent = &profile.statistics.recent;
    for game in recent {
        let identity = format!("{} {} 0", game.deal, game.variant);
        let is_on_table = |Restored { current: (play, _), .. }: &Restored| {
            let (deal_id, is_won) = (play.deal_id(), play.table().is_won());
            is_won
                && deal_id.number == game.deal
                && deal_id.variant.text(rules.choices()) == game.variant
        };
        if !tables.iter().any(is_on_table) {
            old.add(&identity, |attempt| {
                (attempt.variant, attempt.seconds) = (game.variant.clone(), game.seconds);
                attempt.counts = Counts::No;
                attempt.outcome =
                    if game.outcome == "Unwon" { Outcome::Deleted } else { Outcome::Won };
                attempt.help = if game.outcome == "WonWithHelp" { Help::Hints } else { Help::None };
            });
        }
    }
    let add = |old: &mut OldSaves, (mut play, attempt): Numbered| {
        let (number, variant) =
            (play.deal_id().number, play.deal_id().variant.text(rules.choices()));
        let is_this = |game: &&OldRecent| game.deal == number && game.variant == variant;
        let was_won =
            play.flags.is_won || recent.iter().filter(is_this).any(|it| it.outcome != "Unwon");
        // An unfinished game of a deal that has been won must not be taken for that win.
        let again = if was_won && !play.table().is_won() { " again" } else { "" };
        if !play.is_untouched() {
            let identity = format!("{number} {variant} {attempt}{again}");
            play.flags.attempt = Some(old.add(&identity, |attempt| game::fill(attempt, &play)));
            play.flags.is_won = play.table().is_won();
        }
        play
    };
    let kept = old.document::<OldKeptGames>("kept").map_or(Vec::new(), |kept| kept.games);
    for play in kept.iter().rev().filter_map(|kept| kept.game.restore(rules)) {
        add(old, play);
    }
    for Restored { earlier, current, later, is_paused } in tables {
        let mut all = |plays: Vec<Numbered>| plays.into_iter().map(|it| add(old, it)).collect();
        let history =
            History { earlier: all(earlier), later: all(later), current: add(old, current) };
        if !history.current.is_unfinished() {
            old.clear_table();
        }
        old.set(TABLE, SavedTable::of(&history, is_paused).serialize_json());
    }
}

impl OldGame {
    /// `None` if any move is illegal.
    fn restore(self, rules: &Rules) -> Option<Restored> {
        let all =
            |plays: &[OldPlay]| plays.iter().map(|it| it.restore(rules)).collect::<Option<_>>();
        let (earlier, later) = (all(&self.earlier)?, all(&self.later)?);
        Some(Restored {
            earlier,
            current: self.current.restore(rules)?,
            later,
            is_paused: self.paused,
        })
    }
}

impl OldPlay {
    fn restore(&self, rules: &Rules) -> Option<Numbered> {
        let variant = Variant::parse(&self.variant, rules.choices())?;
        let opening = Play::as_first_released(rules, DealId { number: self.deal, variant });
        let mut play = game::replay(opening, &self.moves, self.made, self.restarted_from)?;
        play.time = Duration::from_millis(self.milliseconds);
        let banked = self.banked.unwrap_or(0);
        play.flags = GameFlags {
            counts: match (self.won, self.played) {
                (true, _) => Counts::No,
                (false, true) => Counts::OnlyIfWon,
                (false, false) => Counts::Fully,
            },
            is_won: self.won,
            is_helped: self.helped,
            day: self.day.as_deref().and_then(Date::parse),
            banked,
            banked_before: banked,
            ..GameFlags::default()
        };
        Some((play, self.attempt.unwrap_or(0)))
    }
}

impl OldOptions {
    /// What was at its old default counts as never chosen.
    fn upgrade(&self, rules: &Rules) -> Options {
        let (choices, mut options) = (rules.choices(), Options::default());
        let variant = Variant::parse(&self.variant, choices).map(|it| rules.whole_game(it));
        let variant = variant.filter(|&variant| variant != Variant::usual(choices));
        options.variant = variant.map(|variant| variant.text(choices)).unwrap_or_default();
        if self.winnable_only {
            let grades = [Grade::Easy, Grade::Medium, Grade::Hard];
            let grade = self.grade.and_then(|grade| grades.get(usize::from(grade)).copied());
            options.set_filter(grade.map_or(DealFilter::Winnable, DealFilter::Graded));
        }
        options.keeps_bank = self.keeps_bank;
        options.plays_safe_cards = self.plays_safe_cards;
        options.uses_keyboard = self.uses_keyboard;
        options.dims_cards = self.dims_cards;
        options
    }
}

impl OldSharedOptions {
    /// What was at its old default counts as never chosen.
    fn upgrade(self) -> SharedOptions {
        SharedOptions {
            fair_hints: false,
            back: self.back,
            cloth: self.cloth,
            four_colours: self.four_colours,
            large_print: self.large_print,
            letters: self.russian_indices.then_some(1),
            hides_clock: self.hides_clock,
            counts_stock: self.counts_stock,
            indicator: self.indicator,
            tap: Some(self.tap).filter(|&tap| tap != Tap::Nothing),
            right_click: self.right_click,
            left_handed: self.left_handed,
            stock_below: self.stock_below,
        }
    }
}

impl OldStatistics {
    fn balance(&self) -> Balance {
        let tallies = self.tallies.iter().map(|tally| {
            let OldTally { played, won, won_with_help, streak, best_streak, .. } = *tally;
            let figures = Figures {
                best_seconds: tally.best_seconds,
                fewest_moves: tally.fewest_moves,
                totalled: tally.totalled.unwrap_or(0),
                total_seconds: tally.total_seconds.unwrap_or(0),
                total_moves: tally.total_moves.unwrap_or(0),
                ..Figures { played, won, won_with_help, streak, best_streak, ..Figures::default() }
            };
            (tally.group.clone(), figures)
        });
        let scores = self.best_scores.iter().map(|best| {
            let (best_score, best_winning_score) = (Some(best.score), Some(best.score));
            (best.variant.clone(), Figures { best_score, best_winning_score, ..Figures::default() })
        });
        let bank = (String::new(), Figures { extra: self.bank.into(), ..Figures::default() });
        let checksum = |game: &OldRecent| crc32fast::hash(game.serialize_json().as_bytes());
        Balance {
            variants: tallies.chain(scores).chain([bank]).collect(),
            games: self.recent.iter().map(checksum).collect(),
        }
    }
}
