//! The part of a field on which one pass builds.
//!
//! A large field is more than a short pass can fill. The pass then builds in the start's corner,
//! towards an apple of its own, and a plain corridor leads from there to the real one. The bug
//! runs through that corridor once, because the cell ahead always has the lowest count.

use crate::games::bug::model::{Cell, Maze, Size};
use crate::games::bug::search::cells::Cells;

/// The cells that a pass can fill with so much effort. They grow with its fourth root.
const AREA: f64 = 560.0;
const EFFORT: f64 = 5e7;
/// A maze of more cells than this could pass the most steps that a walk may have.
const LARGEST_AREA: f64 = 1400.0;
/// The width of a site over its height, where the field allows.
const SHAPE: f64 = 1.5;

/// A corner of a field, or all of it.
#[derive(Clone, Copy)]
pub struct Site {
    pub size: Size,
    field: Size,
}

impl Site {
    /// The site for a pass with so much effort.
    pub fn new(field: Size, effort: f64) -> Self {
        let area = (AREA * (effort / EFFORT).powf(0.25)).min(LARGEST_AREA);
        let height = (area / SHAPE).sqrt().max(area / field.width() as f64);
        let height = field.height().min(height.ceil() as usize);
        let width = field.width().min(area as usize / height + 1);
        Self { size: Size::new(width, height).unwrap_or(field), field }
    }

    /// The score on the field of a maze that takes so many steps on the site.
    pub fn score(self, steps: u64) -> u64 {
        steps + self.corridor().count() as u64 - 1
    }

    /// The field's maze, from the cells that the bug `visited` on the site. Any other cell of the
    /// site is a wall, or the bug might turn into it at the site's apple.
    pub fn maze(self, visited: &Cells) -> Maze {
        let mut maze = visited.to_maze(self.field);
        for cell in self.corridor() {
            _ = maze.set(cell, false);
        }
        maze
    }

    /// The cells from the site's apple to the field's, both included.
    fn corridor(self) -> impl Iterator<Item = Cell> {
        let (from, to) = (self.size.apple(), self.field.apple());
        let across = (from.column..to.column).map(move |column| Cell::new(column, from.row));
        across.chain((from.row..=to.row).map(move |row| Cell::new(to.column, row)))
    }
}
