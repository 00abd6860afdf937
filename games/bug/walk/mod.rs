//! The bug's walk, for the animation, the instant finish, the search and the verbs alike.
//!
//! A long walk is mostly loops: the bug runs the same few cells again and again while their
//! counts creep up to a neighbour's. The [`walker`] notices loops in its [`trail`] and leaps over
//! their [`laps`], and over [`rounds`] of several loops. The result is exactly that of single steps.

mod counts;
mod laps;
mod pace;
mod rounds;
mod slot;
#[cfg(test)]
mod tests;
mod trail;
mod walker;

use super::model::{Cell, Heading, Maze, Rule, Size};
pub use slot::{Pose, Slot};
pub use walker::Walker;

/// Where a walk is given up, just before a count could overflow.
pub const MAX_STEPS: u64 = 9_000_000_000_000_000_000;

/// The effort that takes about a millisecond.
pub const SLICE: usize = 200_000;

/// A bug on its way through a maze.
pub struct Walk {
    size: Size,
    rule: Rule,
    walker: Walker,
}

impl Walk {
    /// Puts the bug at the start, unless the apple is cut off.
    pub fn new(maze: &Maze, rule: Rule) -> Option<Self> {
        let mut walk = Self::unhindered(maze.size(), rule);
        walk.restart(maze).then_some(walk)
    }

    /// Puts the bug at the start of a field with no walls.
    pub fn unhindered(size: Size, rule: Rule) -> Self {
        let mut walk = Self { size, rule, walker: Walker::new(size, rule) };
        walk.enter(&Maze::empty(size));
        walk
    }

    /// Starts again in `maze`, reusing the memory. Does nothing if the apple is cut off.
    #[must_use]
    pub fn restart(&mut self, maze: &Maze) -> bool {
        maze.is_passable().then(|| self.enter(maze)).is_some()
    }

    fn enter(&mut self, maze: &Maze) {
        if maze.size() != self.size {
            self.size = maze.size();
            self.walker = Walker::new(self.size, self.rule);
        }
        for (row, walls) in maze.blocked().chunks(self.size.stride()).enumerate() {
            for (column, &is_wall) in walls.iter().enumerate() {
                if is_wall {
                    self.walker.close(Slot::new(column, row));
                } else {
                    self.walker.set_count(Slot::new(column, row), 0);
                }
            }
        }
        self.walker.start(Pose::new(Slot::START, self.rule.first_heading()));
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn steps(&self) -> u64 {
        self.walker.steps()
    }

    pub fn position(&self) -> Cell {
        self.walker.pose().slot().cell()
    }

    pub fn heading(&self) -> Heading {
        self.walker.pose().heading()
    }

    /// How many times the bug has left `cell`.
    pub fn visits(&self, cell: Cell) -> u64 {
        self.walker.count(Slot::of(cell))
    }

    /// Whether the bug has reached the apple, or [`MAX_STEPS`].
    pub fn is_over(&self) -> bool {
        self.position() == self.size.apple() || self.steps() == MAX_STEPS
    }

    /// Walks until the apple, step number `until` or the end of `effort`, and returns the effort
    /// left. A unit of effort is the time of one or two single steps.
    pub fn advance(&mut self, until: u64, effort: usize) -> usize {
        self.walker.run([Slot::of(self.size.apple()); 2], until.min(MAX_STEPS), effort)
    }
}
