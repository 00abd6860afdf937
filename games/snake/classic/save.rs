//! What classic Snake keeps between runs.

use nanoserde::{DeJson, SerJson};

use super::rules::{FIELD, Round, Speed};
use crate::games::snake::save::StoredBoard;
use crate::kit::{Document, Profile, merge_setting};

/// In the order of [`Speed::ALL`].
const SPEED_NAMES: [&str; 3] = ["slow", "normal", "fast"];

fn speed_named(name: &str) -> Option<Speed> {
    SPEED_NAMES.iter().position(|&known| known == name).map(|index| Speed::ALL[index])
}

/// An unfinished game. The score follows from the snake's length.
#[derive(DeJson, SerJson)]
pub struct Progress {
    speed: String,
    board: StoredBoard,
}

impl Document for Progress {
    const VERSION: u32 = 1;
}

impl Progress {
    /// `None` once the game has ended.
    pub fn of(round: &Round) -> Option<Self> {
        let board = StoredBoard::of(round.board()).filter(|_| round.ending().is_none())?;
        Some(Self { speed: SPEED_NAMES[round.speed() as usize].into(), board })
    }

    pub fn restore(self) -> Option<Round> {
        Round::restore(self.board.restore(FIELD)?, speed_named(&self.speed)?)
    }
}

/// The chosen speed, and the best score at each speed from the slowest up.
#[derive(DeJson, SerJson)]
pub struct Records {
    speed: String,
    best: [u32; 3],
}

impl Default for Records {
    fn default() -> Self {
        Self { speed: SPEED_NAMES[Speed::default() as usize].into(), best: [0; 3] }
    }
}

impl Document for Records {
    const VERSION: u32 = 1;
}

impl Profile for Records {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        Self {
            best: std::array::from_fn(|speed| self.best[speed].max(theirs.best[speed])),
            speed: merge_setting(&self.speed, &before.speed, theirs.speed),
        }
    }
}

impl Records {
    pub fn is_possible(&self) -> bool {
        speed_named(&self.speed).is_some()
    }

    /// The speed of the next game.
    pub fn speed(&self) -> Speed {
        speed_named(&self.speed).unwrap_or_default()
    }

    pub fn choose(&mut self, speed: Speed) {
        self.speed = SPEED_NAMES[speed as usize].into();
    }

    pub fn best(&self, speed: Speed) -> u32 {
        self.best[speed as usize]
    }

    /// Counts a game's score so far, and says whether it is a new best.
    pub fn enter(&mut self, round: &Round) -> bool {
        let best = &mut self.best[round.speed() as usize];
        std::mem::replace(best, round.score().max(*best)) < round.score()
    }
}
