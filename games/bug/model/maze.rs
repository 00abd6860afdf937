//! The field: its size, its cells and the walls on them.

use std::fmt;
use std::ops::RangeInclusive;

/// How many cells a side of the field may have.
pub const SIDES: RangeInclusive<usize> = 2..=100;

/// One of the four ways the bug can face, in clockwise order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Right,
    Down,
    Left,
    Up,
}

impl Heading {
    /// Every heading, each at the index of its discriminant.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The change of column and row that one step makes.
    pub fn offset(self) -> (isize, isize) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }
}

/// A place on the field, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

impl Cell {
    /// Where the bug starts.
    pub const START: Self = Self::new(0, 0);

    pub const fn new(column: usize, row: usize) -> Self {
        Self { column, row }
    }
}

/// The sides of a field, both within [`SIDES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The size that the game opens with.
    pub const DEFAULT: Self = Self { width: 20, height: 20 };
    /// The public contest's field.
    pub const CONTEST: Self = Self { width: 29, height: 19 };

    pub fn new(width: usize, height: usize) -> Option<Self> {
        (SIDES.contains(&width) && SIDES.contains(&height)).then_some(Self { width, height })
    }

    pub fn width(self) -> usize {
        self.width
    }

    pub fn height(self) -> usize {
        self.height
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }

    /// Where the apple lies.
    pub fn apple(self) -> Cell {
        Cell::new(self.width - 1, self.height - 1)
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// Whether a wall may stand on `cell`.
    pub fn admits(self, cell: Cell) -> Result<(), Forbidden> {
        match cell {
            Cell::START => Err(Forbidden::Bug),
            _ if cell == self.apple() => Err(Forbidden::Apple),
            _ if self.contains(cell) => Ok(()),
            _ => Err(Forbidden::Outside),
        }
    }

    /// The cell so many columns and rows away from `cell`, if it is on the field.
    pub fn shifted(self, cell: Cell, (across, down): (isize, isize)) -> Option<Cell> {
        let moved =
            Cell::new(cell.column.checked_add_signed(across)?, cell.row.checked_add_signed(down)?);
        self.contains(moved).then_some(moved)
    }

    /// The up to four cells that share a side with `cell`.
    #[cfg(test)]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Heading::ALL.into_iter().filter_map(move |way| self.shifted(cell, way.offset()))
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |x| Cell::new(x, row)))
    }

    /// The length of a row with a border at each end. With a border all round, every cell of
    /// the field has four neighbours at fixed distances, and hot loops need no edge cases.
    pub fn stride(self) -> usize {
        self.width + 2
    }

    /// The index of `cell` in a bordered grid.
    pub fn slot(self, cell: Cell) -> usize {
        (cell.row + 1) * self.stride() + cell.column + 1
    }
}

impl fmt::Display for Size {
    /// Height first, as in the contest and in a maze's line.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.height, self.width)
    }
}

/// Why a cell cannot hold a wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Outside,
    Bug,
    Apple,
}

/// A field with walls, never on the bug or the apple.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    size: Size,
    /// Indexed by [`Size::slot`]; the border is all walls.
    blocked: Vec<bool>,
}

impl Maze {
    pub fn empty(size: Size) -> Self {
        let mut maze = Self::solid(size);
        for cell in size.cells() {
            maze.blocked[size.slot(cell)] = false;
        }
        maze
    }

    /// A field with a wall wherever one may stand.
    pub fn solid(size: Size) -> Self {
        let mut blocked = vec![true; size.stride() * (size.height + 2)];
        blocked[size.slot(Cell::START)] = false;
        blocked[size.slot(size.apple())] = false;
        Self { size, blocked }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The bordered grid, true where the bug cannot go.
    pub fn blocked(&self) -> &[bool] {
        &self.blocked
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.size.contains(cell) && self.blocked[self.size.slot(cell)]
    }

    /// The walls, row by row.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(|&cell| self.is_wall(cell))
    }

    /// Builds or removes a wall.
    pub fn set(&mut self, cell: Cell, wall: bool) -> Result<(), Forbidden> {
        self.size.admits(cell)?;
        self.blocked[self.size.slot(cell)] = wall;
        Ok(())
    }

    /// The same walls on a field of another size, without those that no longer fit.
    pub fn resized(&self, size: Size) -> Self {
        let mut resized = Self::empty(size);
        for wall in self.walls() {
            _ = resized.set(wall, true);
        }
        resized
    }

    /// Whether any path leads from the bug to the apple. If one does, the bug will find it.
    pub fn is_passable(&self) -> bool {
        let (stride, apple) = (self.size.stride(), self.size.slot(self.size.apple()));
        let mut closed = self.blocked.clone();
        let mut frontier = Vec::with_capacity(self.size.area());
        frontier.push(self.size.slot(Cell::START));
        while let Some(slot) = frontier.pop() {
            if slot == apple {
                return true;
            }
            for next in [slot - 1, slot - stride, slot + 1, slot + stride] {
                if !std::mem::replace(&mut closed[next], true) {
                    frontier.push(next);
                }
            }
        }
        false
    }
}
