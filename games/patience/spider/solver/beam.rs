//! A beam search: move by move, only the cheapest positions are kept. It finds wins and proves
//! nothing.
//!
//! The rows of the stock divide it into stages. A stage ends when its positions stop getting
//! cheaper, and the next begins with the best of all the positions that it passed through.

use super::quota::Quota;
use super::shortlist::Shortlist;
use super::tree::{Position, Shift, Shifts, Start, Step, Tree};
use crate::games::patience::search::{Outcome, Queue, Search, Seen};

/// What a beam is after.
#[derive(Clone, Copy)]
pub struct Aim {
    /// What each move made adds to a position's cost.
    pub move_cost: i32,
    /// A stage ends after this many moves that found nothing cheaper.
    pub patience: u32,
    /// How many positions of one signature are kept after each move. Without a limit, the beam
    /// fills with the ways of shuffling the same few runs.
    pub alike: u8,
}

impl Aim {
    pub const ANY_WIN: Self = Self { move_cost: 1, patience: 10, alike: 2 };
    pub const FAIR_WIN: Self = Self { move_cost: 14, patience: 6, alike: 4 };
    pub const SHORT_WIN: Self = Self { move_cost: 14, patience: 4, alike: 16 };
}

/// About how many positions one slice examines.
const SLICE: u32 = 1000;
/// The patience of the last stage, which has nothing to move on to.
const LAST_PATIENCE: u32 = 30;

/// What a beam is busy with.
enum Phase {
    /// Listing the shifts of the layer's positions, from this one on.
    Branching(usize),
    /// Making the cheapest of those shifts.
    Choosing,
    /// Dealing a row in each of these positions.
    Dealing(std::vec::IntoIter<Position>),
}

/// One search of a fixed width.
pub struct Beam {
    tree: Tree,
    width: usize,
    aim: Aim,
    most_moves: u16,
    phase: Phase,
    layer: Vec<Position>,
    next_layer: Vec<Position>,
    /// Shifts, each with the index of its position in the layer.
    branches: Queue<(u32, Shift)>,
    quota: Quota,
    seen: Seen,
    shortlist: Shortlist,
    /// The lowest cost of this stage, and how many layers have been made since it was met.
    lowest_cost: i32,
    idle_layers: u32,
}

impl Beam {
    /// A search that keeps `width` positions, for a win of up to `most_moves`.
    pub fn new(start: &Start, width: usize, aim: Aim, most_moves: u16) -> Self {
        let (tree, first) = Tree::new(start);
        let mut seen = Seen::new();
        seen.insert(first.key);
        Self {
            tree,
            width,
            aim,
            most_moves,
            phase: Phase::Branching(0),
            layer: vec![first],
            next_layer: Vec::new(),
            branches: Queue::new(),
            quota: Quota::new(width, aim.alike),
            seen,
            shortlist: Shortlist::new(width, aim.move_cost),
            lowest_cost: i32::MAX,
            idle_layers: 0,
        }
    }

    fn branch_out(&mut self, position: &Position, index: u32) {
        if position.moves >= self.most_moves {
            return;
        }
        let piles = self.tree.piles(position);
        let row = self.tree.next_row(position).copied();
        let costs =
            piles.iter().enumerate().map(|(at, pile)| pile.cost_awaiting(row.map(|row| row[at])));
        let cost: i32 = costs.sum();
        if cost < self.lowest_cost {
            self.lowest_cost = cost;
            self.idle_layers = 0;
        }
        if let Some(row) = &row {
            self.shortlist.consider(&mut self.tree, position, &piles, row);
        }
        // Counting moves from the layer's first position keeps costs within the range of the queue.
        let extra_moves = i32::from(position.moves) - i32::from(self.layer[0].moves);
        let cost = cost + extra_moves * self.aim.move_cost;
        self.tree.for_each_shift(position, &piles, Shifts::Promising, |shift, change| {
            self.branches.push(cost + change, (index, shift));
        });
    }

    /// Looks at the next few branches, and ends the layer when there are enough or no more.
    fn choose_some(&mut self) {
        for _ in 0..4 {
            let branch = self.branches.pop().filter(|_| self.next_layer.len() < self.width);
            let Some((_, (index, shift))) = branch else { return self.end_layer() };
            let position = &self.layer[index as usize];
            let preview = self.tree.preview(position, shift);
            if self.quota.has_room(preview.signature) && self.seen.insert(preview.key) {
                self.quota.take(preview.signature);
                self.next_layer.push(self.tree.shift(position, &preview));
            }
        }
    }

    fn end_layer(&mut self) {
        let is_last_stage = self.tree.next_row(&self.layer[0]).is_none();
        let patience = if is_last_stage { LAST_PATIENCE } else { self.aim.patience };
        self.layer.clear();
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.branches.clear();
        self.quota.renew();
        self.idle_layers += 1;
        self.phase = Phase::Branching(0);
        if self.layer.is_empty() || self.idle_layers > patience {
            self.layer.clear();
            self.seen = Seen::new();
            self.lowest_cost = i32::MAX;
            self.phase = Phase::Dealing(self.shortlist.take().into_iter());
        }
    }
}

impl Search<Step> for Beam {
    fn advance(&mut self) -> Option<Outcome<Step>> {
        for _ in 0..SLICE {
            match &mut self.phase {
                Phase::Branching(_) if self.layer.is_empty() => return Some(Outcome::Undecided),
                &mut Phase::Branching(index) => {
                    let position = self.layer[index];
                    if self.tree.is_won(&position) {
                        return Some(Outcome::Won(self.tree.steps_to(&position)));
                    }
                    self.branch_out(&position, index as u32);
                    let is_last = index + 1 == self.layer.len();
                    self.phase =
                        if is_last { Phase::Choosing } else { Phase::Branching(index + 1) };
                }
                Phase::Choosing => self.choose_some(),
                Phase::Dealing(positions) => match positions.next() {
                    Some(position) => {
                        let next = self.tree.deal(&position);
                        self.layer.extend(self.seen.insert(next.key).then_some(next));
                    }
                    None => self.phase = Phase::Branching(0),
                },
            }
        }
        None
    }

    fn bytes(&self) -> usize {
        let lists = self.width * 12 * size_of::<Position>();
        self.tree.bytes() + self.branches.bytes() + self.seen.bytes() + lists
    }

    fn release_some(&mut self) -> bool {
        self.tree.release_some() | self.seen.release_some()
    }
}
