//! Decides whether a position can be won, knowing the face-down cards. See `docs/solver.md`.

mod adviser;
mod cards;
mod choices;
mod dead_end;
mod deadlock;
mod draft;
mod plan;
mod polish;
mod position;
mod race;
mod search;
#[cfg(test)]
mod tests;

pub use adviser::advise;
pub use dead_end::is_dead_end;

use crate::games::patience::hints::Verdict;
use crate::games::patience::model::{Move, Table};
use draft::{Draft, Style};
use plan::Plan;
use polish::Polish;
use position::{Order, Position};
use race::Race;
use search::{Outcome, Search};

/// The budget of [`is_quickly_winnable`], in positions.
const QUICK: u64 = 10_000;

/// What a solver is busy with.
enum Phase {
    Searching,
    Polishing(Box<Polish>),
    Done(Verdict),
}

/// The solving of one position, a slice at a time. Dropping it cancels it.
pub struct Solver {
    table: Table,
    order: Order,
    race: Race,
    phase: Phase,
    polishes: bool,
}

impl Solver {
    /// Starts on any position. The verdict is unknown if it takes more than `positions` positions
    /// (several million are a second's work) or more than `memory_bytes`.
    pub fn new(table: &Table, positions: u64, memory_bytes: usize) -> Self {
        let order = Order::of(table);
        let race = Race::new(Position::of(table, &order), &order, positions, memory_bytes);
        Self { table: table.clone(), order, race, phase: Phase::Searching, polishes: true }
    }

    /// Gives the first win as it is found, which takes far less time than making it short.
    pub fn unpolished(self) -> Self {
        Self { polishes: false, ..self }
    }

    /// Works for up to about a millisecond, and returns the verdict once there is one.
    pub fn advance(&mut self) -> Option<Verdict> {
        if let Phase::Searching = self.phase {
            self.phase = match self.race.advance(&self.order)? {
                Outcome::Won(steps) => {
                    let plan = Plan::new(Position::of(&self.table, &self.order), steps);
                    if self.polishes {
                        Phase::Polishing(Box::new(Polish::new(self.table.clone(), plan)))
                    } else {
                        let draft = Draft::new(self.table.clone(), plan, Style::Thrifty);
                        Phase::Done(Verdict::Winnable(draft.into_moves(&self.order)))
                    }
                }
                Outcome::Lost => Phase::Done(Verdict::Unwinnable),
                Outcome::OutOfBudget => Phase::Done(Verdict::Unknown),
            };
        }
        if let Phase::Polishing(polish) = &mut self.phase {
            let moves = polish.advance(&self.order)?;
            let is_sound = wins(self.table.clone(), &moves);
            debug_assert!(is_sound, "the rules refuse {moves:?}");
            self.phase =
                Phase::Done(if is_sound { Verdict::Winnable(moves) } else { Verdict::Unknown });
        }
        match &self.phase {
            Phase::Done(verdict) if !self.race.release_some() => Some(verdict.clone()),
            _ => None,
        }
    }
}

/// Whether a win is found within a millisecond or two's worth of positions. The answer is the same
/// on every device, and the deal of the day depends on it.
pub fn is_quickly_winnable(table: &Table) -> bool {
    let order = Order::of(table);
    let mut search = Search::new(Position::of(table, &order), &order);
    matches!(search.advance(&order, QUICK, usize::MAX), Some(Outcome::Won(_)))
}

/// Whether the game's own rules accept every move and end in a win.
fn wins(mut table: Table, moves: &[Move]) -> bool {
    moves.iter().all(|&next| table.play(next).is_ok()) && table.is_won()
}
