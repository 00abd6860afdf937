//! A short walk from its start to its end, to be shown all at once.

use super::run::Trace;
use crate::games::bug::model::{Cell, Maze, Rule};
use crate::games::bug::walk::{SLICE, Walk};

/// Every cell of a walk on a small field, and its counts at the end.
pub struct Route {
    cells: Vec<Cell>,
    trace: Trace,
}

impl Route {
    /// Walks the whole way, unless the apple is cut off.
    pub fn new(maze: &Maze, rule: Rule) -> Option<Self> {
        let mut walk = Walk::new(maze, rule)?;
        let mut cells = vec![Cell::START];
        while !walk.is_over() {
            walk.advance(walk.steps() + 1, SLICE);
            cells.push(walk.position());
        }
        Some(Self { cells, trace: Trace::of(&walk) })
    }

    /// From the start to the apple.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }
}
