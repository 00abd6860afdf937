//! What Snake with levels keeps in the journal, and how the saves from before it are taken in.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::rules::{Campaign, FIELD, Setting, Setup, Stage};
use crate::games::snake::play::add_old_game;
use crate::games::snake::save::{StoredBoard, number};
use crate::games::snake::scores::Scores;
use crate::kit::{Attempt, Document, OldSaves, Outcome, from_json};

/// All games share one table of scores.
const VARIANT: &str = "levels";
/// The colour that version 1 stored for a player who had chosen none.
const FIRST_DEFAULT_GROUND: u32 = 0x1F5C40;

/// Fills in all of an attempt but its state.
pub fn describe(campaign: &Campaign, attempt: &mut Attempt) {
    attempt.variant = VARIANT.into();
    attempt.score = campaign.meals().into();
    attempt.outcome = match campaign.stage() {
        Stage::Playing | Stage::Crashed(_) => Outcome::Unfinished,
        Stage::Lost(_) => Outcome::Lost,
        Stage::Won => Outcome::Won,
    };
}

/// A [`Setup`] with its numbers named.
#[derive(Clone, Copy, DeJson, SerJson)]
struct StoredSetup {
    level: u32,
    length: u32,
    speed: u32,
    lives: u32,
    obstacles: u32,
}

impl StoredSetup {
    fn restore(self) -> Option<Setup> {
        Setup::new([self.level, self.length, self.speed, self.lives, self.obstacles])
    }
}

/// An unfinished game, with the setup that it began with. The level follows from the meals.
#[derive(DeJson, SerJson)]
pub struct Progress {
    setup: StoredSetup,
    /// The seed that it began from, which earlier releases did not keep.
    seed: Option<String>,
    meals: u32,
    lives: u32,
    board: StoredBoard,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    /// `None` once the game is over. A crashed snake is saved back at the start.
    pub fn of(campaign: &Campaign, seed: u64) -> Option<Self> {
        let mut campaign = campaign.clone();
        campaign.carry_on();
        let [level, length, speed, lives, obstacles] = campaign.setup().values();
        (!campaign.is_over()).then(|| Self {
            setup: StoredSetup { level, length, speed, lives, obstacles },
            seed: Some(format!("{seed:x}")),
            meals: campaign.meals(),
            lives: campaign.lives(),
            board: StoredBoard::of(campaign.board()),
        })
    }

    /// The game and its seed.
    pub fn restore(self) -> Option<(Campaign, u64)> {
        let (board, seed) =
            (self.board.restore(FIELD)?, self.seed.map_or(Some(0), |it| number(&it))?);
        Some((Campaign::restore(self.setup.restore()?, board, self.meals, self.lives)?, seed))
    }
}

/// The settings. Each is a field of its own, so that two devices' changes both stay.
#[derive(DeJson, SerJson)]
pub struct Preferences {
    level: u32,
    length: u32,
    speed: u32,
    lives: u32,
    obstacles: u32,
    /// The field's colour, as `0xRRGGBB`, or `None` for each level's own.
    pub ground: Option<u32>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self::new(Setup::default(), None)
    }
}

impl Document for Preferences {
    const VERSION: u32 = 3;
}

impl Preferences {
    fn new(setup: Setup, ground: Option<u32>) -> Self {
        let [level, length, speed, lives, obstacles] = setup.values();
        Self { level, length, speed, lives, obstacles, ground }
    }

    fn checked_setup(&self) -> Option<Setup> {
        Setup::new([self.level, self.length, self.speed, self.lives, self.obstacles])
    }

    pub fn is_possible(&self) -> bool {
        self.checked_setup().is_some() && self.ground.is_none_or(|ground| ground <= 0xFF_FFFF)
    }

    /// The setup of the next game.
    pub fn setup(&self) -> Setup {
        self.checked_setup().unwrap_or_default()
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        let mut setup = self.setup();
        setup.set(setting, value);
        *self = Self::new(setup, self.ground);
    }
}

/// The profile of versions 1 and 2: the settings and the all-time record.
#[derive(DeJson, SerJson)]
struct OldProfile {
    setup: StoredSetup,
    ground: Option<u32>,
    record: u32,
}

impl Document for OldProfile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let first: Self = from_json(json).ok().filter(|_| version == 1)?;
        let ground = first.ground.filter(|&ground| ground != FIRST_DEFAULT_GROUND);
        Some(Self { ground, ..first })
    }
}

/// Takes in the saves of releases 1.0 and 1.1.
pub fn upgrade(old: &mut OldSaves) {
    let games = old.games(Progress::restore);
    if let Some(OldProfile { setup, ground, record }) = old.document("profile") {
        old.keep_profile(&Preferences::new(setup.restore().unwrap_or_default(), ground));
        // The record rose with the game in progress, which must not stand in the table twice.
        if games.iter().all(|(campaign, _)| campaign.meals() != record) {
            Scores::add_old(old, VARIANT, &format!("old-{record}"), record, "");
        }
    }
    for (campaign, seed) in games {
        let fill = |attempt: &mut Attempt| {
            describe(&campaign, attempt);
            Progress::of(&campaign, seed).inspect(|progress| attempt.set_state(progress));
        };
        add_old_game(old, fill, campaign.meals() > 0);
    }
}
