//! Wins FreeCell from any position, or proves it lost. See `docs/solver.md`.
//!
//! A search that does not win at once has usually gone far down a bad line. So the solver makes
//! several short searches in different styles before a long one.

mod cards;
mod position;
mod prices;
mod search;
mod styles;
#[cfg(test)]
mod tests;

use crate::games::patience::model::{Move, Place, Table};
use crate::games::patience::search::{Search, Series, Solver};
use crate::kit::Card;
use position::{CELL, CELLS, HOME, Parts, Position, Step};
use prices::Prices;
use search::{BestFirst, DealId};
use styles::{BOLD, CAREFUL, STUBBORN, THOROUGH, THRIFTY};

/// A search's style, and how many steps it may try.
type Attempt = (&'static Prices, u32);

const FINDING: &[Attempt] = &[
    (&BOLD, 150),
    (&CAREFUL, 250),
    (&STUBBORN, 400),
    (&THRIFTY, 600),
    (&CAREFUL, 2000),
    (&STUBBORN, 10_000),
    (&CAREFUL, 10_000_000),
];
const SHORTENING: &[Attempt] = &[(&THOROUGH, 2000), (&THRIFTY, 2000), (&THOROUGH, 30_000)];

/// How hard the solver tries.
#[derive(Clone, Copy)]
pub struct Effort {
    finding: &'static [Attempt],
    shortening: &'static [Attempt],
    cells: u8,
}

impl Effort {
    pub const FIRST_WIN: Self = Self { finding: FINDING, shortening: &[], cells: CELLS };
    pub const SHORT_WIN: Self = Self { shortening: SHORTENING, ..Self::FIRST_WIN };

    /// A brief search that uses only so many cells. No more than those may be taken.
    pub const fn with_cells(cells: u8) -> Self {
        Self { finding: FINDING.split_at(6).0, shortening: &[], cells }
    }
}

/// The searches that are still to be made from a position.
pub struct Searches {
    start: Position,
    parts: Parts,
    effort: Effort,
}

pub fn solver(table: &Table, effort: Effort, memory_bytes: usize) -> Solver<Searches> {
    let faces = |place| table.stack(place).cards().iter().map(|card| card.face());
    let piles = std::array::from_fn(|pile| faces(Place::Pile(pile as u8)).collect());
    let (start, parts) = Position::new(&piles, &table.cells().flat_map(faces).collect::<Vec<_>>());
    Solver::new(table, Searches { start, parts, effort }, memory_bytes)
}

impl Series for Searches {
    type Step = Step;

    fn next(&mut self, best: Option<&[Step]>) -> Option<Box<dyn Search<Step>>> {
        let Effort { finding, shortening, cells } = &mut self.effort;
        let &(prices, steps) =
            if best.is_some() { shortening } else { finding }.split_off_first()?;
        let shifts = |steps: &[Step]| steps.iter().filter(|step| step.to != HOME).count() as u32;
        let deal_id = DealId { prices, steps, cells: *cells, shifts_to_beat: best.map(shifts) };
        Some(Box::new(BestFirst::new(self.start, &self.parts, deal_id)))
    }

    fn to_move(step: Step, table: &Table) -> Option<Move> {
        let card = step.face();
        let top = |place: Place| table.stack(place).top();
        let to = match step.to {
            CELL => table.cells().find(|&cell| top(cell).is_none())?,
            HOME => {
                let suit = (card.rank() != Card::ACE).then(|| card.suit());
                table.foundations().find(|&place| top(place).map(|top| top.suit()) == suit)?
            }
            pile => Place::Pile(pile),
        };
        Some(Move::Shift { card: card.into(), to })
    }
}
