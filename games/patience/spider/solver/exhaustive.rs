//! A search of every legal move, cheapest position first. It ends only where little can move, and
//! there it proves a loss, or finds a win that no beam would.

use super::tree::{Position, Shifts, Start, Step, Tree};
use crate::games::patience::search::{Outcome, Pages, Queue, Search, Seen};

/// The steps tried in one slice.
const SLICE: u32 = 1500;

/// The search from one position.
pub struct Exhaustive {
    tree: Tree,
    positions: Pages<Position>,
    /// Steps still to try, each with the index of its position.
    branches: Queue<(u32, Step)>,
    seen: Seen,
    steps_left: u32,
}

impl Exhaustive {
    /// A search that gives up after trying this many steps.
    pub fn new(start: &Start, steps: u32) -> Self {
        let (tree, first) = Tree::new(start);
        let mut search = Self {
            tree,
            positions: Pages::new(),
            branches: Queue::new(),
            seen: Seen::new(),
            steps_left: steps,
        };
        search.seen.insert(first.key);
        search.branch_out(&first);
        search
    }

    /// The position after a step, unless it has been met.
    fn play(&mut self, position: &Position, step: Step) -> Option<Position> {
        match step {
            Step::Shift(shift) => {
                let preview = self.tree.preview(position, shift);
                self.seen.insert(preview.key).then(|| self.tree.shift(position, &preview))
            }
            Step::Deal => Some(self.tree.deal(position)).filter(|next| self.seen.insert(next.key)),
        }
    }

    fn branch_out(&mut self, position: &Position) {
        let index = self.positions.push(*position);
        let piles = self.tree.piles(position);
        // Counting the moves keeps the search from wandering.
        let cost =
            piles.iter().map(|pile| i32::from(pile.cost)).sum::<i32>() + i32::from(position.moves);
        self.tree.for_each_shift(position, &piles, Shifts::All, |shift, change| {
            self.branches.push(cost + change, (index, Step::Shift(shift)));
        });
        let is_filled = position.empty_pile().is_none() || self.tree.lacks_cards(position);
        if self.tree.next_row(position).is_some() && is_filled {
            self.branches.push(cost, (index, Step::Deal));
        }
    }
}

impl Search<Step> for Exhaustive {
    fn advance(&mut self) -> Option<Outcome<Step>> {
        for _ in 0..SLICE {
            let Some((_, (index, step))) = self.branches.pop() else { return Some(Outcome::Lost) };
            let position = self.positions[index];
            if self.steps_left == 0 || position.moves == u16::MAX {
                return Some(Outcome::Undecided);
            }
            self.steps_left -= 1;
            let Some(next) = self.play(&position, step) else { continue };
            if self.tree.is_won(&next) {
                return Some(Outcome::Won(self.tree.steps_to(&next)));
            }
            self.branch_out(&next);
        }
        None
    }

    fn bytes(&self) -> usize {
        self.tree.bytes() + self.positions.bytes() + self.branches.bytes() + self.seen.bytes()
    }

    fn release_some(&mut self) -> bool {
        self.tree.release_some()
            | self.positions.release_some()
            | self.branches.release_some()
            | self.seen.release_some()
    }
}
