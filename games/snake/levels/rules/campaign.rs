//! One game from its first level to its end: lives, speed and twenty meals a level.

use std::time::Duration;

use super::obstacles;
use super::setup::{Setting, Setup};
use crate::games::snake::rules::{Board, Cell, Crash, Edge, Field, Snake, Step, Turn};
use crate::kit::Direction;

pub const FIELD: Field = Field::new(32, 24, Edge::Wall);
pub const LAST_LEVEL: u32 = 10;
pub const MEALS_PER_LEVEL: u32 = 20;
const FULL_SPEED: f64 = 30.0;
const SPEED_UP: f64 = 1.1;
/// Where the head starts. The longest starting snake just fits to the left of it.
const START: Cell = Cell::new(12, 12);
const LONGEST_START: usize = 12;
/// How much of the snake looks out of its burrow after a crash.
const PEEK: usize = 3;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Playing,
    /// A life is lost and more remain: see [`Campaign::carry_on`].
    Crashed(Crash),
    Lost(Crash),
    Won,
}

/// One game, from its starting level to the victory or the last life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Campaign {
    setup: Setup,
    board: Board,
    /// Meals of the whole game, from which the level and the length follow.
    meals: u32,
    lives: u32,
    stage: Stage,
}

impl Campaign {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let snake = starting_snake(length(setup, 0), LONGEST_START);
        let board = Board::new(FIELD, vec![snake], Vec::new(), 1, seed);
        let mut campaign = Self { setup, board, meals: 0, lives: 0, stage: Stage::Playing };
        campaign.begin_level();
        campaign
    }

    /// An unfinished game, if these rules could have led to it.
    pub fn restore(setup: Setup, board: Board, meals: u32, lives: u32) -> Option<Self> {
        // Earlier releases stored no life for a snake that had none to spare.
        let lives = if setup.get(Setting::Lives) == 0 && lives == 0 { 1 } else { lives };
        let campaign = Self { setup, board, meals, lives, stage: Stage::Playing };
        let (rocks, start) = (campaign.board.obstacles(), starting_snake(LONGEST_START, PEEK));
        let possible = meals < campaign.meals_to_win()
            && (1..=full_lives(setup)).contains(&lives)
            && campaign.board.snake().len() == length(setup, meals)
            && campaign.board.snakes().len() == 1
            && campaign.board.food().len() == 1
            && rocks.len() == campaign.obstacle_count()
            && (0..rocks.len()).all(|n| obstacles::stands_apart(FIELD, rocks[n], &rocks[..n]))
            && start.cells().all(|cell| !rocks.contains(&cell));
        possible.then_some(campaign)
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// Whether it stands exactly as a new game does.
    pub fn is_at_start(&self) -> bool {
        self.meals == 0
            && self.lives == full_lives(self.setup)
            && *self.board.snake() == starting_snake(length(self.setup, 0), LONGEST_START)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Lost(_) | Stage::Won)
    }

    pub fn meals(&self) -> u32 {
        self.meals
    }

    pub fn meals_of_level(&self) -> u32 {
        self.meals - (self.level() - self.setup.get(Setting::Level)) * MEALS_PER_LEVEL
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn level(&self) -> u32 {
        (self.setup.get(Setting::Level) + self.meals / MEALS_PER_LEVEL).min(LAST_LEVEL)
    }

    /// The time from one cell to the next on this level.
    pub fn step_time(&self) -> Duration {
        let first = FULL_SPEED * f64::from(self.setup.get(Setting::Speed)) / 100.0;
        // `powi` may round differently from one platform to the next.
        let speed = (1..self.level()).fold(first, |speed, _| speed * SPEED_UP);
        Duration::from_secs_f64(1.0 / speed)
    }

    pub fn steer(&mut self, turn: Turn, is_moving: bool) {
        self.board.steer(0, turn, is_moving);
    }

    /// Moves the snake one cell, unless it has crashed or won.
    pub fn step(&mut self) -> Option<Step> {
        let step = (self.stage == Stage::Playing).then(|| self.board.step()[0])?;
        match step {
            Step::Moved | Step::Stood => {}
            Step::Ate => {
                self.meals += 1;
                if self.meals == self.meals_to_win() {
                    self.stage = Stage::Won;
                } else if self.meals_of_level() == 0 {
                    self.begin_level();
                }
            }
            Step::Crashed(crash) => {
                self.lives = self.lives.saturating_sub(1);
                self.stage =
                    if self.lives > 0 { Stage::Crashed(crash) } else { Stage::Lost(crash) };
            }
        }
        Some(step)
    }

    /// After a crash that left a life, coils the snake up at the start, and says so.
    pub fn carry_on(&mut self) -> bool {
        let has_crashed = matches!(self.stage, Stage::Crashed(_));
        if has_crashed {
            self.board.replace_snake(starting_snake(self.board.snake().len(), PEEK));
            self.stage = Stage::Playing;
        }
        has_crashed
    }

    fn meals_to_win(&self) -> u32 {
        (LAST_LEVEL + 1 - self.setup.get(Setting::Level)) * MEALS_PER_LEVEL
    }

    fn obstacle_count(&self) -> usize {
        (self.setup.get(Setting::Obstacles) + self.level() - 1) as usize
    }

    fn begin_level(&mut self) {
        self.lives = full_lives(self.setup);
        let mut rng = self.board.rng();
        // The start stays open as well, for the snake to come back to after a crash.
        let snakes = [self.board.snake(), &starting_snake(PEEK, PEEK)];
        let rocks = obstacles::scatter(FIELD, self.obstacle_count(), snakes, &mut rng);
        self.board.replace_obstacles(rocks);
    }
}

/// A living snake has a life, even with a setting of 0.
fn full_lives(setup: Setup) -> u32 {
    setup.get(Setting::Lives).max(1)
}

/// The cells of a snake that has eaten `meals` times, with its head and its tail.
fn length(setup: Setup, meals: u32) -> usize {
    (2 + setup.get(Setting::Length) + meals) as usize
}

fn starting_snake(length: usize, shown: usize) -> Snake {
    Snake::straight(FIELD, START, Direction::Right, length, shown)
}

#[cfg(test)]
mod tests;
