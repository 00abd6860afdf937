//! Wins Spider from any position, knowing the face-down cards and the stock. See `docs/solver.md`.
//!
//! Ever wider beams look for a win, and then for a shorter one. Between them a search of every
//! move proves a loss, where so little can move that it comes to an end.

mod beam;
mod exhaustive;
mod pile;
mod quota;
mod shortlist;
#[cfg(test)]
mod tests;
mod tree;

use crate::games::patience::model::{Move, Piece, Place, Table};
use crate::games::patience::search::{Search, Series, Solver};
use beam::{Aim, Beam};
use exhaustive::Exhaustive;
use tree::{PILES, Shift, Start, Step};

/// One search of a series.
#[derive(Clone, Copy)]
enum Attempt {
    /// A beam of this width.
    Beam(usize, Aim),
    /// A search of every move, for up to this many steps.
    Exhaustive(u32),
}

const FINDING: &[Attempt] = &[
    Attempt::Beam(32, Aim::ANY_WIN),
    Attempt::Beam(64, Aim::ANY_WIN),
    Attempt::Exhaustive(20_000),
    Attempt::Beam(128, Aim::ANY_WIN),
    Attempt::Beam(256, Aim::ANY_WIN),
    Attempt::Beam(512, Aim::ANY_WIN),
    Attempt::Exhaustive(150_000),
    Attempt::Beam(1024, Aim::ANY_WIN),
    Attempt::Beam(2048, Aim::ANY_WIN),
    Attempt::Beam(4096, Aim::ANY_WIN),
];

const SHORTENING: &[Attempt] = &[
    Attempt::Beam(64, Aim::FAIR_WIN),
    Attempt::Beam(256, Aim::SHORT_WIN),
    Attempt::Beam(1024, Aim::SHORT_WIN),
    Attempt::Beam(2048, Aim::SHORT_WIN),
];

/// How hard the solver tries.
#[derive(Clone, Copy)]
pub struct Effort {
    finding: &'static [Attempt],
    shortening: &'static [Attempt],
}

impl Effort {
    /// For choosing a deal that can be won. Daily deals rest on its answers, and so on the costs and
    /// the order of these searches.
    pub const FIRST_WIN: Self = Self { finding: FINDING.split_at(5).0, shortening: &[] };
    pub const GLANCE: Self = Self { finding: FINDING.split_at(1).0, shortening: &[] };
    /// For the adviser, which solves many guesses.
    pub const GUESS: Self = Self { finding: &[Attempt::Beam(12, Aim::ANY_WIN)], shortening: &[] };
    pub const UTMOST: Self = Self { finding: FINDING, shortening: SHORTENING };

    /// For a player who is waiting. Early in a game the widest beams are worth the wait, since
    /// nearly every position can be won. Later, one that defeats the others is most likely lost.
    pub fn for_hint(table: &Table) -> Self {
        let is_early = table.stack(Place::Stock).cards().len() >= 4 * PILES;
        Self {
            finding: if is_early { FINDING } else { &FINDING[..7] },
            shortening: &SHORTENING[..2],
        }
    }
}

/// The searches that are still to be made from a position.
pub struct Searches {
    start: Start,
    effort: Effort,
}

pub fn solver(table: &Table, effort: Effort, memory_bytes: usize) -> Solver<Searches> {
    Solver::new(table, Searches { start: start_of(table), effort }, memory_bytes)
}

fn start_of(table: &Table) -> Start {
    let piles = std::array::from_fn(|pile| {
        let stack = table.stack(Place::Pile(pile as u8));
        (stack.cards().iter().map(|card| card.face()).collect(), stack.face_down().len())
    });
    // The stock is dealt from its end.
    let rows = table.stack(Place::Stock).cards().rchunks_exact(PILES);
    let rows = rows.map(|row| std::array::from_fn(|pile| row[PILES - 1 - pile].face()));
    Start { piles, rows: rows.collect() }
}

impl Series for Searches {
    type Step = Step;

    fn next(&mut self, best: Option<&[Step]>) -> Option<Box<dyn Search<Step>>> {
        let Effort { finding, shortening } = &mut self.effort;
        let attempt = if best.is_some() { shortening } else { finding }.split_off_first()?;
        let most_moves = best.map_or(u16::MAX, |best| best.len().saturating_sub(1) as u16);
        Some(match *attempt {
            Attempt::Beam(width, aim) => Box::new(Beam::new(&self.start, width, aim, most_moves)),
            Attempt::Exhaustive(steps) => Box::new(Exhaustive::new(&self.start, steps)),
        })
    }

    fn to_move(step: Step, table: &Table) -> Option<Move> {
        let Step::Shift(Shift { rank, from, to }) = step else { return Some(Move::Draw) };
        let pile = table.stack(Place::Pile(from)).face_up();
        let card: Piece = *pile.iter().rfind(|card| card.rank() == rank)?;
        Some(Move::Shift { card, to: Place::Pile(to) })
    }
}
