//! The field that a search works on, and sets of its cells with one number for each row.

use crate::games::bug::model::{Maze, Rule, Size};
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// A field's size and rule.
#[derive(Clone)]
pub struct Field {
    pub size: Size,
    pub rule: Rule,
    /// Every cell.
    pub cells: Cells,
}

impl Field {
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { size, rule, cells: Cells::all(size) }
    }

    pub fn apple(&self) -> Slot {
        Slot::of(self.size.apple())
    }

    /// The effort of one operation on a set of cells.
    pub fn set_effort(&self) -> usize {
        self.size.height() / 3 + 4
    }

    /// A random slot at most `reach` columns and rows from `slot`, if that is on the field.
    pub fn near(&self, slot: Slot, reach: usize, rng: &mut Rng) -> Option<Slot> {
        let mut shift = || rng.below(2 * reach + 1) as isize - reach as isize;
        self.size.shifted(slot.cell(), (shift(), shift())).map(Slot::of)
    }

    /// The cells of one small change: `centre` and up to two more, each touching the one before.
    pub fn small_change(&self, centre: Slot, rng: &mut Rng) -> impl Iterator<Item = Slot> + use<> {
        let mut slots = [Some(centre), None, None];
        for index in 0..rng.below(3) {
            slots[index + 1] = slots[index].and_then(|slot| self.near(slot, 1, rng));
        }
        slots.into_iter().flatten()
    }
}

/// A set of a field's cells. Each row is a number with a bit for each [`Slot::column`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cells {
    /// The first and the last are the border, and stay empty.
    rows: Vec<u128>,
}

impl Cells {
    pub fn none(size: Size) -> Self {
        Self { rows: vec![0; size.height() + 2] }
    }

    pub fn all(size: Size) -> Self {
        let row = (1 << (size.width() + 1)) - 2;
        Self::none(size).map_rows(|_| row)
    }

    /// The cells of `maze` that have no wall.
    pub fn open_in(maze: &Maze) -> Self {
        let size = maze.size();
        Self::none(size).with(size.cells().filter(|&cell| !maze.is_wall(cell)).map(Slot::of))
    }

    /// The maze in which these cells are the open ones.
    pub fn to_maze(&self, size: Size) -> Maze {
        let mut maze = Maze::solid(size);
        for slot in self.slots() {
            _ = maze.set(slot.cell(), false);
        }
        maze
    }

    /// The rows in hexadecimal, with spaces between them.
    pub fn to_hex(&self) -> String {
        let rows = self.rows[1..self.rows.len() - 1].iter().map(|row| format!("{:x}", row >> 1));
        rows.collect::<Vec<_>>().join(" ")
    }

    /// Reads what [`Cells::to_hex`] wrote on a field of this size.
    pub fn from_hex(text: &str, size: Size) -> Option<Self> {
        let row = |hex| u128::from_str_radix(hex, 16).ok().filter(|row| row >> size.width() == 0);
        let rows = ["0"].into_iter().chain(text.split(' ')).chain(["0"]);
        let rows: Vec<_> = rows.map(|hex| Some(row(hex)? << 1)).collect::<Option<_>>()?;
        (rows.len() == size.height() + 2).then_some(Self { rows })
    }

    pub fn contains(&self, slot: Slot) -> bool {
        self.rows.get(slot.row()).is_some_and(|row| row >> slot.column() & 1 == 1)
    }

    /// A row's bits, or none below the field.
    pub fn row(&self, row: usize) -> u128 {
        self.rows.get(row).copied().unwrap_or(0)
    }

    pub fn insert(&mut self, slot: Slot) {
        self.rows[slot.row()] |= 1 << slot.column();
    }

    pub fn toggle(&mut self, slot: Slot) {
        self.rows[slot.row()] ^= 1 << slot.column();
    }

    pub fn with(mut self, slots: impl IntoIterator<Item = Slot>) -> Self {
        for slot in slots {
            self.insert(slot);
        }
        self
    }

    pub fn without(mut self, slot: Slot) -> Self {
        self.rows[slot.row()] &= !(1 << slot.column());
        self
    }

    pub fn len(&self) -> usize {
        self.rows.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// Every cell, row by row.
    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.rows.iter().enumerate().flat_map(|(row, &bits)| {
            let mut bits = bits;
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                bits &= bits - 1;
                Some(Slot::new(column as usize, row))
            })
        })
    }

    /// The neighbours of `slot` that are in the set.
    pub fn beside(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        slot.neighbours().into_iter().filter(|&next| self.contains(next))
    }

    /// The cells that are in both sets.
    pub fn within(self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours & theirs)
    }

    /// The cells that are not in `other`.
    pub fn outside(self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }

    /// Whether the part of this set that lies in `area` is exactly `part`.
    pub fn has_part(&self, area: &Self, part: &Self) -> bool {
        let mut rows = self.rows.iter().zip(&area.rows).zip(&part.rows);
        rows.all(|((row, area), &part)| row & area == part)
    }

    /// These cells and all that share a side with one. They may spill over the side borders.
    pub fn with_sides(&self) -> Self {
        self.map_rows(|[above, row, below]| above | widened(row) | below)
    }

    /// These cells and all that share a side or a corner with one. They may spill likewise.
    pub fn with_corners(&self) -> Self {
        self.map_rows(|[above, row, below]| widened(above | row | below))
    }

    /// The cells that can be reached from `from` without leaving the set.
    pub fn joined_to(&self, from: Slot) -> Self {
        let mut reached = vec![0; self.rows.len()];
        let mut row = from.row();
        reached[row] = spread(1 << from.column(), self.rows[row]);
        // A bit for each row that may have more to reach, as its neighbour has changed.
        let mut waiting: u128 = 0b101 << (row - 1);
        while waiting != 0 {
            row = waiting.trailing_zeros() as usize;
            waiting &= waiting - 1;
            if self.rows[row] == 0 {
                continue;
            }
            let fresh = (reached[row - 1] | reached[row + 1]) & self.rows[row] & !reached[row];
            if fresh != 0 {
                reached[row] |= spread(fresh, self.rows[row]);
                waiting |= 0b101 << (row - 1);
            }
        }
        Self { rows: reached }
    }

    /// Each stretch of neighbouring cells in a row, as its first slot and its length.
    pub fn stretches(&self) -> impl Iterator<Item = (Slot, usize)> {
        self.rows.iter().enumerate().flat_map(|(row, &bits)| {
            let mut bits = bits;
            std::iter::from_fn(move || {
                let column = (bits != 0).then(|| bits.trailing_zeros())?;
                let length = (bits >> column).trailing_ones();
                bits &= u128::MAX << (column + length);
                Some((Slot::new(column as usize, row), length as usize))
            })
        })
    }

    /// A number that is almost surely different for different sets.
    pub fn fingerprint(&self) -> u64 {
        let halves = self.rows.iter().flat_map(|&row| [row as u64, (row >> 64) as u64]);
        halves
            .fold(0, |hash, half| (hash ^ half).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29))
    }

    /// The set whose every row is made from the row above, the row itself and the row below.
    fn map_rows(&self, make: impl Fn([u128; 3]) -> u128) -> Self {
        let mut rows = Vec::with_capacity(self.rows.len());
        rows.push(0);
        rows.extend(self.rows.windows(3).map(|rows| make([rows[0], rows[1], rows[2]])));
        rows.push(0);
        Self { rows }
    }

    fn combine(mut self, other: &Self, join: impl Fn(u128, u128) -> u128) -> Self {
        for (ours, &theirs) in self.rows.iter_mut().zip(&other.rows) {
            *ours = join(*ours, theirs);
        }
        self
    }
}

fn widened(row: u128) -> u128 {
    row << 1 | row | row >> 1
}

/// The stretches of `row` that hold one of `seeds`.
fn spread(seeds: u128, row: u128) -> u128 {
    // Adding a seed carries through its stretch, which fills it in one direction.
    let mut filled = (seeds | (row + (seeds & row)) ^ row) & row;
    // The other direction is filled 1, 2, 4... cells at a time.
    let (mut passable, mut distance) = (row, 1);
    loop {
        let more = filled | filled >> distance & passable;
        if more == filled {
            return filled;
        }
        filled = more;
        passable &= passable >> distance;
        distance = (2 * distance).min(64);
    }
}
