//! The real game searched in turns with an easier one, whose loss is far quicker to prove.
//!
//! In draw three most of the work goes into the many orders in which the stock can be played. The
//! easier game keeps only the first few cards in the stock and makes the others a reserve. If even
//! that is lost, so is the real game; if it is won, the next one keeps more cards.

use super::position::{Order, Position};
use super::search::{Outcome, Search};

/// The positions of one turn. Nine deals in ten are decided in the first.
const TURN: u64 = 2_000;
/// How many cards each easier game keeps in the stock.
const KEPT: [u32; 6] = [0, 3, 6, 9, 12, 15];
/// With fewer cards in its reserve, a game is hardly easier than the real one.
const LEAST_RESERVE: u32 = 6;

/// Both searches and their common budget.
pub struct Race {
    start: Position,
    real: Search,
    easier: Option<Search>,
    easier_games_won: usize,
    positions_left: u64,
    memory_bytes: usize,
}

impl Race {
    pub fn new(start: Position, order: &Order, positions: u64, memory_bytes: usize) -> Self {
        let real = Search::new(start, order);
        Self {
            start,
            real,
            easier: None,
            easier_games_won: 0,
            positions_left: positions,
            memory_bytes,
        }
    }

    /// Gives each search a turn.
    pub fn advance(&mut self, order: &Order) -> Option<Outcome> {
        let room = self.memory_bytes.saturating_sub(self.easier.as_ref().map_or(0, Search::bytes));
        let turn = self.spend(TURN);
        (self.real.advance(order, turn, room))
            .or_else(|| self.advance_easier(order))
            .or_else(|| (self.positions_left == 0).then_some(Outcome::OutOfBudget))
    }

    /// Gives back some memory of a race that is over, and tells whether there is more.
    pub fn release_some(&mut self) -> bool {
        self.real.release_some() | self.easier.as_mut().is_some_and(Search::release_some)
    }

    fn advance_easier(&mut self, order: &Order) -> Option<Outcome> {
        let stock = self.start.stock.count_ones();
        let &kept =
            KEPT.get(self.easier_games_won).filter(|&kept| kept + LEAST_RESERVE <= stock)?;
        let room = self.memory_bytes.saturating_sub(self.real.bytes());
        let turn = self.spend(TURN);
        let easier =
            self.easier.get_or_insert_with(|| Search::new(self.start.loosened(kept, order), order));
        match easier.advance(order, turn, room)? {
            Outcome::Won(_) => {
                self.easier = None;
                self.easier_games_won += 1;
                None
            }
            outcome => Some(outcome),
        }
    }

    /// Takes up to `positions` out of the budget.
    fn spend(&mut self, positions: u64) -> u64 {
        let granted = positions.min(self.positions_left);
        self.positions_left -= granted;
        granted
    }
}
