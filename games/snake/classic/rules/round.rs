//! One game: one life and ten points a meal, or for two players, rounds to three wins.

use super::setup::{Mode, Setup};
use crate::games::snake::rules::{Board, Cell, Snake, Step, Turn};
use crate::kit::{Direction, Rng};

const START_LENGTH: usize = 3;
const POINTS_PER_MEAL: u32 = 10;
const WINS_NEEDED: u8 = 3;
/// The points that win a daily board.
pub const DAILY_GOAL: u32 = 100;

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
    /// Steps since it began or was resumed, which vary the rival's luck.
    steps: u64,
}

impl Round {
    pub fn new(setup: Setup, seed: u64) -> Self {
        let options = setup.options;
        let apples = if setup.day().is_some() { 0 } else { options.apples() };
        let seed = setup.fixed_seed().unwrap_or(seed);
        let board =
            Board::new(options.field(), starting_snakes(setup), options.hedges(), apples, seed);
        let mut round = Self { setup, board, wins: [0; 2], ending: None, steps: 0 };
        round.drop_daily_apples();
        round
    }

    /// An unfinished round on `board`, if these rules could have led to it.
    pub fn restore(setup: Setup, board: Board, wins: [u8; 2]) -> Option<Self> {
        let (players, most_wins) = if setup.is_duel() { (2, WINS_NEEDED - 1) } else { (1, 0) };
        let apples = setup.options.apples().min(board.food().len() + board.free_cells().len());
        let fewest_apples = if setup.day().is_some() { 0 } else { apples };
        let is_possible = board.snakes().len() == players
            && board
                .snakes()
                .iter()
                .all(|snake| snake.len() >= START_LENGTH && snake.coiled() == 0)
            && board.obstacles() == setup.options.hedges()
            && apples > 0
            && (fewest_apples..=apples).contains(&board.food().len())
            && wins.iter().all(|&wins| wins <= most_wins);
        is_possible.then_some(Self { setup, board, wins, ending: None, steps: 0 })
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

    /// Whether there are points or wins.
    pub fn has_scored(&self) -> bool {
        self.score() > 0 || self.wins != [0; 2]
    }

    /// Whether the snakes lie where a round begins.
    pub fn is_at_start(&self) -> bool {
        self.ending.is_none() && self.board.snakes() == starting_snakes(self.setup)
    }

    /// The cell of the daily apple that is due, if something is in its way.
    ///
    /// The day decides the cell of every apple, whatever the route. They come strictly in turn.
    pub fn waiting_apple(&self) -> Option<Cell> {
        let (food, options) = (self.board.food().len(), self.setup.options);
        let seed = self.setup.fixed_seed().filter(|_| food < options.apples())?;
        let number = u64::from(self.score() / POINTS_PER_MEAL) + food as u64;
        let cells = Board::new(options.field(), Vec::new(), options.hedges(), 0, 0).free_cells();
        Rng::new(seed ^ (number << 32)).pick(&cells).copied()
    }

    fn drop_daily_apples(&mut self) {
        while self.waiting_apple().is_some_and(|cell| self.board.place_food(cell)) {}
    }

    pub fn steer(&mut self, player: usize, turn: Turn, is_moving: bool) {
        self.board.steer(player, turn, is_moving);
    }

    /// Moves each snake one cell, unless the round has ended.
    pub fn step(&mut self) -> Vec<Step> {
        if self.ending.is_some() {
            return Vec::new();
        }
        if let Mode::Duel(Some(rival)) = self.setup.mode {
            let way = rival.choose(&self.board, 1, self.board.seed() ^ self.steps);
            self.board.steer(1, Turn::to(way), true);
        }
        self.steps += 1;
        let steps =
            if self.setup.day().is_some() { self.board.move_snakes() } else { self.board.step() };
        self.drop_daily_apples();
        let is_full = self.board.food().is_empty() && self.board.free_cells().is_empty();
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
fn starting_snakes(setup: Setup) -> Vec<Snake> {
    let (field, scale) = (setup.options.field(), setup.options.size.scale());
    let snake = |head, way| Snake::straight(field, head, way, START_LENGTH, START_LENGTH);
    if !setup.is_duel() {
        return vec![snake(Cell::new(field.width / 2, field.height / 2), Direction::Left)];
    }
    let left = Cell::new(2 * scale - 1, 4 * scale);
    let right = Cell::new(field.width - 1 - left.x, field.height - 1 - left.y);
    vec![snake(right, Direction::Up), snake(left, Direction::Down)]
}
