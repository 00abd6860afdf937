//! Cells, directions and the field that they lie on.

use crate::kit::Direction;

/// A column and a row, counted from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i16,
    pub y: i16,
}

impl Cell {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// How many moves a chess king needs from here to `other`.
    pub fn distance(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// How many steps lead from here to `other` over open ground.
    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

/// What lies past the last cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Wall,
    /// The opposite side of the field.
    Wrap,
}

/// The size of a field, the kind of its edge, and its portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    pub width: i16,
    pub height: i16,
    pub edge: Edge,
    /// Pairs of cells that nothing stands on: what enters one comes out of the other, going the
    /// same way.
    pub portals: [Option<[Cell; 2]>; 2],
}

impl Field {
    /// A field with no portals.
    pub const fn new(width: i16, height: i16, edge: Edge) -> Self {
        Self { width, height, edge, portals: [None; 2] }
    }

    /// The other portal, if `cell` is one.
    pub fn portal_exit(self, cell: Cell) -> Option<Cell> {
        let pair = self.portals.into_iter().flatten().find(|pair| pair.contains(&cell))?;
        Some(pair[usize::from(pair[0] == cell)])
    }

    /// The cells of all portals, pair after pair.
    pub fn portal_cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.portals.into_iter().flatten().flatten()
    }

    /// A cell's place in reading order.
    pub fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell { x, y }))
    }

    /// Where one step leads, through a portal if one is there, or `None` if a wall is.
    pub fn next(self, from: Cell, heading: Direction) -> Option<Cell> {
        let cell = self.neighbour(from, heading)?;
        match self.portal_exit(cell) {
            Some(exit) => self.neighbour(exit, heading),
            None => Some(cell),
        }
    }

    /// The adjoining cell, or `None` if a wall is there.
    pub fn neighbour(self, from: Cell, heading: Direction) -> Option<Cell> {
        let step = heading.vector();
        let cell = Cell::new(from.x + step.x as i16, from.y + step.y as i16);
        match self.edge {
            Edge::Wall => self.contains(cell).then_some(cell),
            Edge::Wrap => {
                Some(Cell::new(cell.x.rem_euclid(self.width), cell.y.rem_euclid(self.height)))
            }
        }
    }
}

/// A set of a field's cells with instant look-up.
pub struct CellSet {
    field: Field,
    members: Vec<bool>,
}

impl CellSet {
    pub fn new(field: Field) -> Self {
        Self { field, members: vec![false; (field.width * field.height) as usize] }
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        self.field.contains(cell).then(|| self.field.index(cell))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.index(cell).is_some_and(|index| self.members[index])
    }

    /// Adds `cell`. False if it is off the field or was in the set already.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let Some(index) = self.index(cell) else { return false };
        let is_new = !self.members[index];
        self.members[index] = true;
        is_new
    }

    /// Adds `centre` and all cells within `reach` of it, diagonals included.
    pub fn insert_around(&mut self, centre: Cell, reach: i16) {
        for y in centre.y - reach..=centre.y + reach {
            for x in centre.x - reach..=centre.x + reach {
                self.insert(Cell { x, y });
            }
        }
    }

    /// The cells of the field that are not in the set, in reading order.
    pub fn others(&self) -> Vec<Cell> {
        self.field.cells().filter(|&cell| !self.contains(cell)).collect()
    }
}
