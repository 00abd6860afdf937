//! What Snake with levels keeps between runs, apart from the player's pictures.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::rules::{Campaign, FIELD, Setting, Setup};
use crate::games::snake::save::StoredBoard;
use crate::kit::{Document, Profile, from_json, merge_setting};

/// The colour that version 1 stored for a player who had chosen none.
const FIRST_DEFAULT_GROUND: u32 = 0x1F5C40;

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
    fn of(setup: Setup) -> Self {
        let [level, length, speed, lives, obstacles] = Setting::ALL.map(|it| setup.get(it));
        Self { level, length, speed, lives, obstacles }
    }

    fn restore(self) -> Option<Setup> {
        Setup::new([self.level, self.length, self.speed, self.lives, self.obstacles])
    }
}

/// An unfinished game, with the setup that it began with. The level follows from the meals.
#[derive(DeJson, SerJson)]
pub struct Progress {
    setup: StoredSetup,
    meals: u32,
    lives: u32,
    board: StoredBoard,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    /// `None` once the game is over. A crashed snake is saved back at the start.
    pub fn of(campaign: &Campaign) -> Option<Self> {
        let mut campaign = campaign.clone();
        campaign.carry_on();
        let board = StoredBoard::of(campaign.board()).filter(|_| !campaign.is_over())?;
        let setup = StoredSetup::of(campaign.setup());
        Some(Self { setup, meals: campaign.meals(), lives: campaign.lives(), board })
    }

    pub fn restore(self) -> Option<Campaign> {
        Campaign::restore(self.setup.restore()?, self.board.restore(FIELD)?, self.meals, self.lives)
    }
}

/// The settings and the all-time record.
#[derive(DeJson, SerJson)]
pub struct Preferences {
    setup: StoredSetup,
    ground: Option<u32>,
    record: u32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { setup: StoredSetup::of(Setup::default()), ground: None, record: 0 }
    }
}

impl Document for Preferences {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let first: Self = from_json(json).ok().filter(|_| version == 1)?;
        Some(Self {
            ground: first.ground.filter(|&ground| ground != FIRST_DEFAULT_GROUND),
            ..first
        })
    }
}

impl Profile for Preferences {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let (ours, old, mut setup) = (self.setup(), before.setup(), theirs.setup());
        for it in Setting::ALL {
            setup.set(it, merge_setting(&ours.get(it), &old.get(it), setup.get(it)));
        }
        Self {
            setup: StoredSetup::of(setup),
            ground: merge_setting(&self.ground, &before.ground, theirs.ground),
            record: self.record.max(theirs.record),
        }
    }
}

impl Preferences {
    pub fn is_possible(&self) -> bool {
        self.setup.restore().is_some() && self.ground.is_none_or(|ground| ground <= 0xFF_FFFF)
    }

    /// The setup of the next game.
    pub fn setup(&self) -> Setup {
        self.setup.restore().unwrap_or_default()
    }

    /// The field's colour, as `0xRRGGBB`, or `None` for each level's own.
    pub fn ground(&self) -> Option<u32> {
        self.ground
    }

    pub fn set_ground(&mut self, ground: Option<u32>) {
        self.ground = ground;
    }

    /// The most meals of any one game.
    pub fn record(&self) -> u32 {
        self.record
    }

    /// Raises the record to a game's meals, if they are more.
    pub fn count_meals(&mut self, meals: u32) {
        self.record = self.record.max(meals);
    }

    pub fn set(&mut self, setting: Setting, value: u32) {
        let mut setup = self.setup();
        setup.set(setting, value);
        self.setup = StoredSetup::of(setup);
    }
}
