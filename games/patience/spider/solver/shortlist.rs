//! Choosing the positions in which a beam deals the next row.

use super::pile::{Pile, Run};
use super::quota::Quota;
use super::tree::{PILES, Position, Shift, Tree};

/// A position in which a row may be dealt, and what it will cost after the deal.
struct Candidate {
    position: Position,
    cost: i32,
    /// The signature before its empty piles were filled.
    signature: u32,
}

/// The best positions to deal in, one of each signature.
pub struct Shortlist {
    candidates: Vec<Candidate>,
    width: usize,
    move_cost: i32,
    /// A position must cost less than this to get on the list.
    cutoff: i32,
    quota: Quota,
}

impl Shortlist {
    pub fn new(width: usize, move_cost: i32) -> Self {
        Self {
            candidates: Vec::new(),
            width,
            move_cost,
            cutoff: i32::MAX,
            quota: Quota::new(width, 1),
        }
    }

    /// Considers dealing `row` in a position, whose piles are `piles`.
    pub fn consider(
        &mut self,
        tree: &mut Tree,
        position: &Position,
        piles: &[Pile; PILES],
        row: &[Run; PILES],
    ) {
        if self.cost(position, piles, row) >= self.cutoff {
            return;
        }
        // A beam never plays into a want of cards, but it may begin in one.
        let as_it_is = (position.moves == 0 && tree.lacks_cards(position)).then_some(*position);
        let Some(filled) = as_it_is.or_else(|| fill_empty_piles(tree, *position, row)) else {
            return;
        };
        let cost = self.cost(&filled, &tree.piles(&filled), row);
        if cost < self.cutoff {
            self.candidates.push(Candidate {
                position: filled,
                cost,
                signature: position.signature,
            });
            if self.candidates.len() > 2 * self.width {
                self.prune();
            }
        }
    }

    /// Takes the best positions and begins a new list.
    pub fn take(&mut self) -> Vec<Position> {
        self.prune();
        self.cutoff = i32::MAX;
        self.candidates.drain(..).map(|candidate| candidate.position).collect()
    }

    fn cost(&self, position: &Position, piles: &[Pile; PILES], row: &[Run; PILES]) -> i32 {
        let piles = piles.iter().zip(row).map(|(pile, &card)| cost_with(pile, card));
        piles.sum::<i32>() + i32::from(position.moves) * self.move_cost
    }

    fn prune(&mut self) {
        self.candidates.sort_by_key(|candidate| candidate.cost);
        self.quota.renew();
        self.candidates.retain(|candidate| self.quota.take(candidate.signature));
        self.candidates.truncate(self.width);
        if let Some(last) = self.candidates.get(self.width - 1) {
            self.cutoff = last.cost;
        }
    }
}

/// Puts into each empty pile whatever does least harm. There may be too few cards for that.
fn fill_empty_piles(
    tree: &mut Tree,
    mut position: Position,
    row: &[Run; PILES],
) -> Option<Position> {
    while let Some(to) = position.empty_pile() {
        let mut best = None;
        for (from, pile) in
            tree.piles(&position).iter().enumerate().filter(|(_, pile)| !pile.is_empty())
        {
            // The last card of a pile must stay.
            let highest = pile.run.high - u8::from(pile.under == 0);
            for rank in pile.run.low..=highest {
                let moved = Pile::default().with(0, Run { high: rank, ..pile.run });
                let taking =
                    cost_with(&tree.without(pile, rank), row[from]) - cost_with(pile, row[from]);
                let harm = taking + cost_with(&moved, row[to]);
                if best.is_none_or(|(least, _)| harm < least) {
                    best = Some((harm, Shift { rank, from: from as u8, to: to as u8 }));
                }
            }
        }
        position = tree.shift(&position, &tree.preview(&position, best?.1));
    }
    Some(position)
}

fn cost_with(pile: &Pile, card: Run) -> i32 {
    i32::from(pile.cost + pile.cost_of_adding(card))
}
