//! A rectangle of cells.

use super::maze::{Cell, Size};

/// A rectangle of one or more cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    first: Cell,
    last: Cell,
}

impl Block {
    /// The block with these two cells in opposite corners.
    pub fn spanning(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.column.min(other.column), one.row.min(other.row)),
            last: Cell::new(one.column.max(other.column), one.row.max(other.row)),
        }
    }

    /// The top left cell.
    pub fn first(self) -> Cell {
        self.first
    }

    /// The bottom right cell.
    pub fn last(self) -> Cell {
        self.last
    }

    pub fn width(self) -> usize {
        self.last.column - self.first.column + 1
    }

    pub fn height(self) -> usize {
        self.last.row - self.first.row + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.column..=self.last.column).contains(&cell.column)
            && (self.first.row..=self.last.row).contains(&cell.row)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Self { first, last } = self;
        let row_of = move |row| (first.column..=last.column).map(move |x| Cell::new(x, row));
        (first.row..=last.row).flat_map(row_of)
    }

    /// The block moved by so many columns and rows, or as far as the field's edge lets it.
    pub fn shifted(self, (across, down): (isize, isize), size: Size) -> Self {
        let column =
            self.first.column.saturating_add_signed(across).min(size.width() - self.width());
        let row = self.first.row.saturating_add_signed(down).min(size.height() - self.height());
        let last = Cell::new(column + self.width() - 1, row + self.height() - 1);
        Self { first: Cell::new(column, row), last }
    }
}
