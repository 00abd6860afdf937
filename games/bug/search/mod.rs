//! The search for a long maze, in two ways that `docs/bug-search.md` describes.
//!
//! The [`builder`] makes a new maze backwards from the apple. The [`improver`] changes a given maze
//! a few cells at a time, and also makes new mazes on fields too small for the builder.
//!
//! Work is counted in the effort of [`Walk::advance`], and never timed.

mod annealer;
mod best;
mod builder;
mod cells;
mod improver;
mod recording;
mod state;
#[cfg(test)]
mod tests;
mod trial;

use super::model::{Cell, Maze, Rule, Size};
use super::walk::{Slot, Walk};
use crate::kit::Rng;
use best::Best;
pub use best::{Found, lock};
use builder::{Builder, Schedule};
use cells::Cells;
use improver::{Improver, Restarts};
pub use state::StateError;
use std::sync::Arc;
use std::time::Duration;

/// The effort of one turn. It usually takes well under a millisecond, so a search stops at once.
pub const TURN: usize = 20_000;

/// On a field with fewer cells than this, the improver helps to make a new maze.
const SMALL_AREA: usize = 150;

/// A search and its best maze so far. Clones share it; [workers](Worker) do the work.
#[derive(Clone)]
pub struct Search {
    rule: Rule,
    /// Tells a search from others on the same field: empty for a new maze, or else a hash of the
    /// first maze and of the cells that may change.
    identity: String,
    best: Arc<Best>,
    /// What the builders share, if there are any.
    schedule: Option<Arc<Schedule>>,
    /// The cells that the improvers may change and what they start from, if there are any.
    improving: Option<(Cells, Restarts)>,
}

impl Search {
    /// The most detail of a [state](Search::state) that is of use.
    pub const FULL_DETAIL: usize = 24;

    /// A search that builds a maze from nothing.
    pub fn new_maze(size: Size, rule: Rule) -> Self {
        let mut walk = Walk::unhindered(size, rule);
        walk.advance(u64::MAX, usize::MAX);
        let best = Best::new(Maze::empty(size));
        best.begin(walk.steps());
        let schedule = Schedule::new(size, rule).map(Arc::new);
        let is_small = schedule.is_none() || size.area() < SMALL_AREA;
        let improving = is_small.then(|| (Cells::all(size), Restarts::AlsoFromNothing));
        Self { rule, identity: String::new(), best: Arc::new(best), schedule, improving }
    }

    /// A search that changes `maze` only where it may, unless the apple is cut off.
    pub fn improve(maze: Maze, rule: Rule, may_change: impl Fn(Cell) -> bool) -> Option<Self> {
        let cells = maze.size().cells().filter(|&cell| may_change(cell));
        let free = Cells::none(maze.size()).with(cells.map(Slot::of));
        let hashes = [&Cells::open_in(&maze), &free].map(Cells::fingerprint);
        let identity = format!("{:x} {:x}", hashes[0], hashes[1]);
        let improving = Some((free, Restarts::FromTheBest));
        let best = maze.is_passable().then(|| Arc::new(Best::new(maze)))?;
        Some(Self { rule, identity, best, schedule: None, improving })
    }

    /// The search as text. It takes about 25 KB for each unit of `detail`.
    pub fn state(&self, detail: usize) -> String {
        state::write(self, detail)
    }

    /// Goes on from a [state](Search::state) of the same search, before any worker is made.
    pub fn resume(&self, state: &str) -> Result<(), StateError> {
        state::read(self, state)
    }

    /// One core's share of the work.
    pub fn worker(&self, seed: u64) -> Worker {
        let mut rng = Rng::new(seed);
        let builder = self.schedule.clone().map(|schedule| Builder::new(schedule, rng.next_u64()));
        let improver = self.improving.clone().map(|(free, restarts)| {
            Improver::new(&self.best, self.rule, free, restarts, rng.next_u64())
        });
        Worker { best: self.best.clone(), builder, improver }
    }

    /// Says for how long the search has run and how long it has left, so that a new maze is at
    /// its best at the end. Call it every now and then, or never if the end is not known.
    pub fn plan(&self, elapsed: Duration, left: Duration) {
        if let Some(schedule) = self.schedule.as_ref().filter(|_| !elapsed.is_zero()) {
            schedule.plan(left.div_duration_f64(elapsed));
        }
    }

    pub fn best(&self) -> Found {
        self.best.get()
    }

    /// The best score, or 0 until the first maze has been walked.
    pub fn score(&self) -> u64 {
        self.best.score()
    }

    /// The score of the maze that the search began with, or 0 until it has been walked.
    pub fn first_score(&self) -> u64 {
        self.best.first_score()
    }
}

/// One core's share of a search.
pub struct Worker {
    best: Arc<Best>,
    builder: Option<Builder>,
    improver: Option<Improver>,
}

impl Worker {
    /// Works for about `effort`.
    pub fn advance(&mut self, effort: usize) {
        let is_shared = self.builder.is_some() && self.improver.is_some();
        let effort = if is_shared { effort / 2 } else { effort };
        if let Some(builder) = &mut self.builder {
            builder.advance(effort, &self.best);
        }
        if let Some(improver) = &mut self.improver {
            improver.advance(effort, &self.best);
        }
    }
}
