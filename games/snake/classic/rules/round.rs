//! One game: one life and ten points a meal, or for two players, rounds to three wins.

use super::options::Options;
use super::setup::{Mode, Setup};
use crate::games::snake::rules::{Board, Cell, Snake, Step, Turn};
use crate::kit::Direction;

const START_LENGTH: usize = 3;
const POINTS_PER_MEAL: u32 = 10;
const WINS_NEEDED: u8 = 3;

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The only player has crashed.
    Crashed,
    /// The only player has filled the field.
    FieldFilled,
    /// Of two players, the other one has crashed.
    WonBy(usize),
    /// Two players have crashed at once, or have filled the field.
    Draw,
}

/// A round from its first step to its ending, with the wins of a game for two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    setup: Setup,
    board: Board,
    wins: [u8; 2],
    ending: Option<Ending>,
}

impl Round {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let options = setup.options();
        let snakes = starting_snakes(setup.mode(), options);
        let seed = setup.fixed_seed().unwrap_or(seed);
        let board = Board::new(options.field(), snakes, options.hedges(), options.apples(), seed);
        Self { setup, board, wins: [0; 2], ending: None }
    }

    /// An unfinished round on `board`, if these rules could have led to it.
    pub fn restore(setup: Setup, board: Board, wins: [u8; 2]) -> Option<Self> {
        let options = setup.options();
        let (players, most_wins) =
            if setup.mode() == Mode::Duel { (2, WINS_NEEDED - 1) } else { (1, 0) };
        let apples = options.apples().min(board.food().len() + board.free_cells().len());
        let is_possible = board.snakes().len() == players
            && board
                .snakes()
                .iter()
                .all(|snake| snake.len() >= START_LENGTH && snake.coiled() == 0)
            && board.obstacles() == options.hedges()
            && board.food().len() == apples
            && wins.iter().all(|&wins| wins <= most_wins);
        is_possible.then_some(Self { setup, board, wins, ending: None })
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The rounds that each of two players has won.
    pub fn wins(&self) -> [u8; 2] {
        self.wins
    }

    /// The points for all meals of this round.
    pub fn score(&self) -> u32 {
        let meals: usize = self.board.snakes().iter().map(|snake| snake.len() - START_LENGTH).sum();
        meals as u32 * POINTS_PER_MEAL
    }

    /// Whether the whole game has ended, and not only a round of it.
    pub fn is_over(&self) -> bool {
        matches!(self.ending, Some(Ending::Crashed | Ending::FieldFilled))
            || self.wins.contains(&WINS_NEEDED)
    }

    /// Whether a new game would throw away points or wins.
    pub fn has_something_to_lose(&self) -> bool {
        !self.is_over() && (self.score() > 0 || self.wins != [0; 2])
    }

    pub fn steer(&mut self, player: usize, turn: Turn, is_moving: bool) {
        self.board.steer(player, turn, is_moving);
    }

    /// Moves each snake one cell, unless the round has ended.
    pub fn step(&mut self) -> Vec<Step> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let steps = self.board.step();
        let is_full = self.board.food().is_empty();
        self.ending = match steps[..] {
            [Step::Crashed(_)] => Some(Ending::Crashed),
            [_] if is_full => Some(Ending::FieldFilled),
            [Step::Stood, _] => Some(Ending::WonBy(0)),
            [_, Step::Stood] => Some(Ending::WonBy(1)),
            [Step::Crashed(_), Step::Crashed(_)] => Some(Ending::Draw),
            _ => is_full.then_some(Ending::Draw),
        };
        if let Some(Ending::WonBy(player)) = self.ending {
            self.wins[player] += 1;
        }
        steps
    }

    /// The round that follows this one, if this one has ended and the game has not.
    pub fn next(&self) -> Option<Self> {
        let is_between_rounds = self.ending.is_some() && !self.is_over();
        is_between_rounds
            .then(|| Self { wins: self.wins, ..Self::new(self.setup, self.board.seed()) })
    }
}

/// One snake in the centre, or two on opposite sides. Every maze leaves their lanes open.
fn starting_snakes(mode: Mode, options: Options) -> Vec<Snake> {
    let (field, scale) = (options.field(), options.scale());
    let snake = |head, way| Snake::straight(field, head, way, START_LENGTH, START_LENGTH);
    if mode != Mode::Duel {
        return vec![snake(Cell::new(field.width / 2, field.height / 2), Direction::Left)];
    }
    let left = Cell::new(2 * scale - 1, 4 * scale);
    let right = Cell::new(field.width - 1 - left.x, field.height - 1 - left.y);
    vec![snake(right, Direction::Up), snake(left, Direction::Down)]
}
