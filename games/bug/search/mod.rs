//! The search for a longer maze.
//!
//! Two annealers take turns. One changes a few cells at a time, starting from the player's maze.
//! On a field with room, the other varies [combs](comb), starting afresh whenever it stalls. The
//! first moves over to whatever beats it, be it a comb or the find of a search on another core.

mod annealer;
mod comb;
mod leader;
#[cfg(test)]
mod tests;

use super::maze::{Cell, Maze, Size};
use super::rule::Rule;
use crate::kit::Rng;
use annealer::{Annealer, Heat};
use comb::Comb;
use leader::Leader;
use std::sync::Arc;

/// The effort of one turn. It is well under a millisecond, so a search stops at once.
pub const TURN: usize = 20_000;
/// After how many walks with no gain a comb gets its teeth.
const TRAP_STALL: usize = 10_000;
/// After how many walks with no gain a comb is given up.
const COMB_STALL: usize = 1000;
/// After how many walks with no gain, for each cell of the field, a free-form maze is given up.
const CELL_STALL: usize = 200;

/// A maze and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub maze: Maze,
    pub score: u64,
}

/// A search and its best maze so far. Clones share it; [workers](Worker) do the work.
#[derive(Clone)]
pub struct Search {
    leader: Leader,
    rule: Rule,
    /// The cells that may change, if the search keeps to a given maze.
    free: Option<Arc<[Cell]>>,
}

impl Search {
    /// A search that builds a maze from nothing.
    pub fn new_maze(size: Size, rule: Rule) -> Self {
        let leader = Leader::new(Maze::empty(size)).expect("an empty field is passable");
        Self { leader, rule, free: None }
    }

    /// A search that changes `maze` only where it may, unless the apple is cut off.
    pub fn improve(maze: Maze, rule: Rule, may_change: impl Fn(Cell) -> bool) -> Option<Self> {
        let free = maze.size().cells().filter(|&cell| may_change(cell)).collect();
        Some(Self { leader: Leader::new(maze)?, rule, free: Some(free) })
    }

    /// One core's share of the work.
    pub fn worker(&self, seed: u64) -> Worker {
        Worker::new(self, seed)
    }

    pub fn best(&self) -> Found {
        self.leader.best()
    }

    /// The best score, or 0 until the first maze has been walked.
    pub fn score(&self) -> u64 {
        self.leader.score()
    }

    /// The score of the maze that the search began with, or 0 until it has been walked.
    pub fn first_score(&self) -> u64 {
        self.leader.first_score()
    }
}

/// One core's share of the search.
pub struct Worker {
    rule: Rule,
    free: Option<Arc<[Cell]>>,
    rng: Rng,
    leader: Leader,
    cells: Annealer<Maze>,
    combs: Option<Annealer<Comb>>,
    best_comb: u64,
    spent_combs: usize,
}

impl Worker {
    fn new(search: &Search, seed: u64) -> Self {
        let Search { leader, rule, free } = search.clone();
        let (maze, mut rng) = (leader.best().maze, Rng::new(seed));
        let comb = Comb::toothless(maze.size(), &mut rng).filter(|_| free.is_none());
        let combs = comb.map(|comb| Annealer::new(comb, rule, Heat::Warm));
        let cells = Annealer::new(maze, rule, Heat::Cool);
        Self { rule, free, rng, leader, cells, combs, best_comb: 0, spent_combs: 0 }
    }

    /// Works for about `effort`, and tells the leader of anything better.
    pub fn advance(&mut self, effort: usize) {
        let is_promising = self.spent_combs < 8 || self.best_comb >= self.leader.score() / 4;
        // Nothing can be called better before the player's own maze has been walked.
        let has_begun = self.combs.is_some() && self.leader.score() > 0;
        if has_begun && self.rng.below(8) < if is_promising { 6 } else { 1 } {
            self.vary_combs(effort);
        } else {
            self.vary_cells(effort);
        }
    }

    fn vary_combs(&mut self, effort: usize) {
        let Some(combs) = &mut self.combs else { return };
        combs.advance(effort, &mut self.rng);
        self.leader.offer(combs.best());
        self.best_comb = self.best_comb.max(combs.best().score);
        match combs.best_design().toothed() {
            Some(comb) if combs.stale() > TRAP_STALL => {
                *combs = Annealer::new(comb, self.rule, Heat::Hot);
            }
            None if combs.stale() > COMB_STALL => {
                self.spent_combs += 1;
                let comb = Comb::toothless(combs.best().maze.size(), &mut self.rng);
                self.combs = comb.map(|comb| Annealer::new(comb, self.rule, Heat::Warm));
            }
            _ => {}
        }
    }

    fn vary_cells(&mut self, effort: usize) {
        self.cells.keep_to(self.free.clone());
        self.cells.advance(effort, &mut self.rng);
        let own = self.cells.best();
        if own.score == 0 {
            return;
        }
        self.leader.begin(self.cells.first_score());
        self.leader.offer(own);
        let size = own.maze.size();
        if self.combs.is_some() && self.leader.score() > own.score + own.score / 4 {
            self.cells = Annealer::new(self.leader.best().maze, self.rule, Heat::Cool);
        } else if self.cells.stale() > CELL_STALL * size.area() {
            // A small field is quickly rebuilt from nothing, which escapes any dead end.
            let is_fresh = self.free.is_none() && self.combs.is_none() && self.rng.below(2) == 0;
            let maze = if is_fresh { Maze::empty(size) } else { self.leader.best().maze };
            let heat = [Heat::Hot, Heat::Warm, Heat::Cool][self.rng.below(3)];
            self.cells = Annealer::new(maze, self.rule, heat);
        }
    }
}
