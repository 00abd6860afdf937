//! The rules of classic Snake: no walls, one life, ten points a meal.

use std::time::Duration;

use crate::games::snake::rules::{Board, Cell, Edge, Field, Snake, Step};
use crate::kit::Direction;

pub const FIELD: Field = Field { width: 30, height: 30, edge: Edge::Wrap };
const START_LENGTH: usize = 3;
const POINTS_PER_MEAL: u32 = 10;

/// How fast the snake goes. Each speed has its own best score.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// The time from one cell to the next.
    pub fn step(self) -> Duration {
        let cells_a_second = match self {
            Self::Slow => 6,
            Self::Normal => 10,
            Self::Fast => 15,
        };
        Duration::from_secs(1) / cells_a_second
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Bitten,
    FieldFilled,
}

/// One game, from the first step to its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    board: Board,
    speed: Speed,
    ending: Option<Ending>,
}

impl Round {
    pub fn new(speed: Speed, seed: u64) -> Self {
        let centre = Cell::new(FIELD.width / 2, FIELD.height / 2);
        let snake = Snake::straight(FIELD, centre, Direction::Left, START_LENGTH, START_LENGTH);
        Self { board: Board::new(FIELD, snake, seed), speed, ending: None }
    }

    /// An unfinished game on `board`, if these rules could have led to it.
    pub fn restore(board: Board, speed: Speed) -> Option<Self> {
        let snake = board.snake();
        let possible =
            snake.len() >= START_LENGTH && snake.coiled() == 0 && board.obstacles().is_empty();
        possible.then_some(Self { board, speed, ending: None })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn score(&self) -> u32 {
        (self.board.snake().len() - START_LENGTH) as u32 * POINTS_PER_MEAL
    }

    pub fn steer(&mut self, to: Direction, moving: bool) {
        self.board.steer(to, moving);
    }

    /// Moves the snake one cell, unless the game has ended.
    pub fn step(&mut self) -> Option<Step> {
        let step = self.ending.is_none().then(|| self.board.step())?;
        self.ending = match step {
            Step::Crashed(_) => Some(Ending::Bitten),
            _ => self.board.food().is_none().then_some(Ending::FieldFilled),
        };
        Some(step)
    }
}
