//! The exhaustive search that proves a puzzle's best score.

use super::{Design, Puzzle, STRIDE};
use std::collections::BTreeMap;

/// The most sets of walls that are tried. They take a second or two.
const MOST_SETS: u64 = 2_000_000;

/// Why a design is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutOff,
    TooLarge,
    /// No walls make the walk longer.
    NothingToGain,
}

/// Tries every set of walls within a design's budget. A field is a set of bits, one for each open
/// cell, and has a walk of its own, which is far quicker to start than the general one.
pub struct Prover {
    design: Design,
    apple: usize,
    /// The bits of the cells that can take a wall.
    free: Vec<u64>,
    /// The fields yet to try: the open cells, the index of the first cell left to wall, the walls left.
    stack: Vec<(u64, usize, usize)>,
    /// How many sets of walls have been dealt with, and how many there are.
    done: u64,
    total: u64,
    /// How many sets of walls give each score.
    scores: BTreeMap<u64, usize>,
    /// The best score and its open cells, with as few walls as there can be.
    best: (u64, u64),
}

impl Prover {
    pub fn new(design: Design) -> Result<Self, Flaw> {
        let open = design.open();
        let bits: Vec<_> = (0..64).map(|bit| 1 << bit).filter(|bit| open & bit != 0).collect();
        let free = bits[1..bits.len() - 1].to_vec();
        let prover = Self {
            design,
            apple: open.ilog2() as usize,
            total: sets(free.len(), design.budget()),
            free,
            stack: vec![(open, 0, design.budget())],
            done: 0,
            scores: BTreeMap::new(),
            best: (0, open),
        };
        if !prover.is_passable(open) {
            return Err(Flaw::CutOff);
        }
        if prover.total > MOST_SETS { Err(Flaw::TooLarge) } else { Ok(prover) }
    }

    /// Tries so many sets of walls, and says whether all have been tried.
    pub fn advance(&mut self, count: usize) -> bool {
        for _ in 0..count {
            let Some((open, first, budget)) = self.stack.pop() else { break };
            if !self.is_passable(open) {
                // More walls cannot open a way that is shut.
                self.done += sets(self.free.len() - first, budget);
                continue;
            }
            let score = self.walk(open);
            self.done += 1;
            *self.scores.entry(score).or_default() += 1;
            self.best =
                std::cmp::max_by_key(self.best, (score, open), |it| (it.0, it.1.count_ones()));
            let next = (first..self.free.len()).filter(|_| budget > 0);
            self.stack.extend(next.map(|index| (open & !self.free[index], index + 1, budget - 1)));
        }
        self.stack.is_empty()
    }

    /// How much is done, from 0 to 100.
    pub fn percent(&self) -> u64 {
        100 * self.done / self.total
    }

    #[cfg(test)]
    pub fn scores(&self) -> &BTreeMap<u64, usize> {
        &self.scores
    }

    /// The puzzle, once all sets have been tried. Its bronze and silver are the scores that lie
    /// nearest to a third and two thirds of the way to gold.
    pub fn puzzle(&self) -> Result<Puzzle, Flaw> {
        let (bare, (gold, open)) = (self.walk(self.design.open()), self.best);
        let goal = |thirds: u64| {
            let wanted = bare + (gold - bare) * thirds / 3;
            let above = self.scores.range(bare + 1..).map(|(&score, _)| score);
            above.min_by_key(|score| score.abs_diff(wanted)).ok_or(Flaw::NothingToGain)
        };
        let solution = self.design.cells(self.design.open() & !open).collect();
        let (stumps, budget) = (self.design.stumps(), self.design.budget());
        Ok(Puzzle { stumps, solution, budget, goals: [goal(1)?, goal(2)?, gold] })
    }

    fn is_passable(&self, open: u64) -> bool {
        let (mut reached, mut before) = (1_u64, 0);
        while reached != before {
            before = reached;
            reached |= (before << 1 | before >> 1 | before << STRIDE | before >> STRIDE) & open;
        }
        reached >> self.apple & 1 == 1
    }

    fn walk(&self, open: u64) -> u64 {
        // Right, down, left and up, modulo 64. Going off the top leads to the last row of bits,
        // which is closed.
        const WAYS: [usize; 4] = [1, STRIDE, 63, 64 - STRIDE];
        let (mut visits, mut at, mut heading, mut steps) = ([0; 64], 0, 0, 0);
        while at != self.apple {
            visits[at] += 1;
            let (mut lowest, mut way, end) = (u32::MAX, heading, heading + 4);
            while way < end {
                let next = (at + WAYS[way % 4]) % 64;
                if open >> next & 1 == 1 && visits[next] < lowest {
                    lowest = visits[next];
                    heading = way % 4;
                }
                way += 1;
            }
            at = (at + WAYS[heading]) % 64;
            steps += 1;
        }
        steps
    }
}

/// In how many ways up to `walls` of so many cells can be chosen.
fn sets(cells: usize, walls: usize) -> u64 {
    let mut exactly = 1;
    let more = (0..walls.min(cells) as u64).map(|chosen| {
        exactly = exactly * (cells as u64 - chosen) / (chosen + 1);
        exactly
    });
    1 + more.sum::<u64>()
}
