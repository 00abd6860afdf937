//! The player's choices, and the ten best scores of each board at each speed.

use std::cmp::Reverse;

use nanoserde::{DeJson, SerJson};

use crate::games::snake::classic::rules::{Mode, Options, Setup, Speed};
use crate::kit::{Date, Document, Profile, from_json, merge_setting};

/// How many scores a table keeps.
const TABLE_LENGTH: usize = 10;

/// The score of one game. It rises while the game goes on.
#[derive(Clone, DeJson, PartialEq, SerJson)]
pub struct Score {
    table: String,
    /// The game's number, in hexadecimal.
    game: String,
    pub points: u32,
    /// When it was reached. Empty for a score of the first release.
    pub day: String,
}

impl Score {
    pub fn is_of(&self, game: u64) -> bool {
        u64::from_str_radix(&self.game, 16) == Ok(game)
    }

    /// Sorts by table and then best first. Of two equal scores the earlier is the better.
    fn rank(&self) -> (&str, Reverse<u32>, &str, &str) {
        (&self.table, Reverse(self.points), &self.day, &self.game)
    }
}

/// The speed and the options of the next game, and the tables of scores.
#[derive(DeJson, SerJson)]
pub struct Records {
    speed: String,
    options: String,
    /// In the order of [`Score::rank`].
    best: Vec<Score>,
}

/// Version 1: the best score of the classic board at each speed, from the slowest up.
#[derive(DeJson)]
struct FirstRecords {
    speed: String,
    best: [u32; 3],
}

impl Default for Records {
    fn default() -> Self {
        Self {
            speed: Speed::default().id().into(),
            options: Options::default().id(),
            best: Vec::new(),
        }
    }
}

impl Document for Records {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let first: FirstRecords = from_json(json).ok().filter(|_| version == 1)?;
        let mut records = Self { speed: first.speed, ..Self::default() };
        for (speed, points) in Speed::ALL.into_iter().zip(first.best) {
            let table = table_of(Setup::new(Mode::Solo, Options::default(), speed));
            // Its points stand in for the game's number, so that two devices' records both stay.
            records.insert(Score {
                table,
                game: format!("old-{points}"),
                points,
                day: String::new(),
            });
        }
        Some(records)
    }
}

impl Profile for Records {
    fn merge(&self, before: &Self, mut theirs: Self) -> Self {
        for score in self.best.iter().filter(|score| !before.best.contains(score)) {
            theirs.insert(score.clone());
        }
        Self {
            speed: merge_setting(&self.speed, &before.speed, theirs.speed),
            options: merge_setting(&self.options, &before.options, theirs.options),
            best: theirs.best,
        }
    }
}

impl Records {
    pub fn is_possible(&self) -> bool {
        Speed::from_id(&self.speed).is_some()
            && Options::from_id(&self.options).is_some()
            && self.best.is_sorted_by_key(Score::rank)
    }

    /// The setup of the next game in this mode.
    pub fn setup(&self, mode: Mode) -> Setup {
        let options = Options::from_id(&self.options).unwrap_or_default();
        Setup::new(mode, options, Speed::from_id(&self.speed).unwrap_or_default())
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = speed.id().into();
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = options.id();
    }

    /// The best scores of a setup, best first.
    pub fn table(&self, setup: Setup) -> impl Iterator<Item = &Score> {
        let table = table_of(setup);
        self.best.iter().filter(move |score| score.table == table).take(TABLE_LENGTH)
    }

    pub fn best(&self, setup: Setup) -> u32 {
        self.table(setup).next().map_or(0, |score| score.points)
    }

    /// Whether a game with these points has beaten every other game of its setup.
    pub fn is_record(&self, setup: Setup, game: u64, points: u32) -> bool {
        let best_other = self.table(setup).find(|score| !score.is_of(game));
        points > best_other.map_or(0, |score| score.points)
    }

    /// A number for a new game: its seed, unless an earlier game of that seed has a score.
    pub fn unused_number(&self, seed: u64) -> u64 {
        let mut game = seed;
        while self.best.iter().any(|score| score.is_of(game)) {
            game = game.wrapping_add(1);
        }
        game
    }

    /// Enters a game's points so far. A game for two has no table.
    pub fn enter(&mut self, setup: Setup, game: u64, points: u32, today: Date) {
        if setup.mode() != Mode::Duel {
            let table = table_of(setup);
            self.insert(Score { table, game: format!("{game:x}"), points, day: today.to_string() });
        }
    }

    /// Adds a score in place of a lower one of the same game, and drops any eleventh.
    fn insert(&mut self, new: Score) {
        let is_same_game = |score: &Score| score.table == new.table && score.game == new.game;
        let is_known =
            self.best.iter().any(|score| is_same_game(score) && score.points >= new.points);
        if is_known || new.points == 0 {
            return;
        }
        self.best.retain(|score| !is_same_game(score));
        let table = new.table.clone();
        let first = self.best.partition_point(|score| score.table < table);
        let place = self.best.partition_point(|score| score.rank() < new.rank());
        self.best.insert(place, new);
        if self.best.get(first + TABLE_LENGTH).is_some_and(|score| score.table == table) {
            self.best.remove(first + TABLE_LENGTH);
        }
    }
}

/// The name of a setup's table, such as `normal open` or `daily 2026-12-25`.
fn table_of(setup: Setup) -> String {
    match setup.mode() {
        Mode::Daily(day) => format!("daily {day}"),
        Mode::Solo | Mode::Duel => format!("{} {}", setup.speed().id(), setup.options().id()),
    }
}
