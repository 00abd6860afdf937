//! Looking a few moves ahead for any progress, in any patience.
//!
//! The search stops at the first progress, and showing a card is progress. So it never learns
//! anything that the player has not seen.

use super::Work;
use crate::games::patience::model::{Move, Piece, Place, Table};
use std::collections::{HashSet, VecDeque};

/// The positions of one slice.
const SLICE: usize = 25;
/// A player who can reach more positions than this still has plenty to try.
const MOST_POSITIONS: usize = 1500;
/// The positions looked at for a sensible move, which is wanted at once.
const NEARBY_POSITIONS: usize = 100;

/// How a search ended.
enum Outcome {
    /// This move begins a shortest way to progress.
    Leads(Move),
    DeadEnd,
    TooMany,
}

/// A breadth-first search for a position that has come further than the first.
struct Search {
    to_beat: i32,
    /// Each position to look at, with the first move of the way to it.
    open: VecDeque<(Table, Option<Move>)>,
    met: HashSet<Arrangement>,
}

impl Search {
    fn new(table: &Table, to_beat: i32) -> Self {
        Self { to_beat, open: [(table.clone(), None)].into(), met: [arrangement(table)].into() }
    }

    /// Tries every move from one more position.
    fn advance(&mut self, progress: &dyn Fn(&Table) -> i32) -> Option<Outcome> {
        let Some((table, first)) = self.open.pop_front() else { return Some(Outcome::DeadEnd) };
        for step in table.legal_moves() {
            let next = table.clone().after(&[step]);
            let first = first.unwrap_or(step);
            if progress(&next) > self.to_beat {
                return Some(Outcome::Leads(first));
            }
            if self.met.insert(arrangement(&next)) {
                self.open.push_back((next, Some(first)));
            }
        }
        (self.met.len() > MOST_POSITIONS).then_some(Outcome::TooMany)
    }
}

/// The cards, in an order that ignores which pile or cell is which, and the passes that are left.
type Arrangement = (Vec<Vec<Piece>>, Option<u32>);

fn arrangement(table: &Table) -> Arrangement {
    let mut stacks: Vec<_> = table.piles().map(|pile| table.stack(pile).cards().to_vec()).collect();
    stacks.sort();
    let mut in_cells: Vec<_> = table.cells().filter_map(|cell| table.stack(cell).top()).collect();
    in_cells.sort();
    stacks.extend([in_cells, table.stack(Place::Waste).cards().to_vec()]);
    (stacks, table.redeals_left())
}

/// Whether no moves at all lead to progress.
pub fn is_dead_end(table: &Table, progress: impl Fn(&Table) -> i32 + Send + 'static) -> Work<bool> {
    let mut search = Search::new(table, progress(table));
    Box::new(move || {
        let outcome = (0..SLICE).find_map(|_| search.advance(&progress))?;
        Some(matches!(outcome, Outcome::DeadEnd))
    })
}

/// The first move of a shortest way to progress, if that is near.
pub fn first_step(table: &Table, progress: &dyn Fn(&Table) -> i32) -> Option<Move> {
    let mut search = Search::new(table, progress(table));
    match (0..NEARBY_POSITIONS).find_map(|_| search.advance(progress))? {
        Outcome::Leads(step) => Some(step),
        Outcome::DeadEnd | Outcome::TooMany => None,
    }
}
