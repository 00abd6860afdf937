//! Cells and poses as single numbers, for the loops that run billions of times.

use crate::games::bug::model::{Cell, Heading, Size};

/// The distance between rows. It leaves room for the widest field and its border.
pub const STRIDE: usize = 128;

/// A cell's index in a grid with a border all round, so that every cell has four neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(u16);

impl Slot {
    /// Where the bug starts.
    pub const START: Self = Self::of(Cell::START);

    pub const fn of(cell: Cell) -> Self {
        Self::new(cell.column + 1, cell.row + 1)
    }

    /// The slot in a column and a row that count the border.
    pub const fn new(column: usize, row: usize) -> Self {
        Self((row * STRIDE + column) as u16)
    }

    /// How many slots a field takes.
    pub fn count(size: Size) -> usize {
        (size.height() + 2) * STRIDE
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The column, counting the border.
    pub fn column(self) -> usize {
        self.index() % STRIDE
    }

    /// The row, counting the border.
    pub fn row(self) -> usize {
        self.index() / STRIDE
    }

    pub fn cell(self) -> Cell {
        Cell::new(self.column() - 1, self.row() - 1)
    }

    /// The four neighbours, in the order of [`Heading::ALL`].
    pub fn neighbours(self) -> [Self; 4] {
        let stride = STRIDE as u16;
        [Self(self.0 + 1), Self(self.0 + stride), Self(self.0 - 1), Self(self.0 - stride)]
    }
}

/// The bug's slot and heading.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose(u16);

impl Pose {
    pub fn new(slot: Slot, heading: Heading) -> Self {
        Self(slot.0 * 4 + heading as u16)
    }

    pub fn slot(self) -> Slot {
        Slot(self.0 / 4)
    }

    pub fn heading(self) -> Heading {
        Heading::ALL[self.way()]
    }

    /// The index of the slot.
    #[inline(always)]
    pub(super) fn at(self) -> usize {
        self.0 as usize / 4
    }

    /// The index of the heading.
    #[inline(always)]
    pub(super) fn way(self) -> usize {
        self.0 as usize % 4
    }

    #[inline(always)]
    pub(super) fn unpacked(self) -> Bug {
        Bug { at: self.at(), way: self.way() }
    }
}

/// A pose as the indices of its slot and its heading, the form in which steps are quickest.
#[derive(Clone, Copy)]
pub struct Bug {
    pub at: usize,
    pub way: usize,
}

impl Bug {
    #[inline(always)]
    pub fn packed(self) -> Pose {
        Pose((self.at * 4 + self.way) as u16)
    }
}
