//! The pieces by which a partial maze grows towards the start, and the invention of new ones.

use crate::games::bug::model::Heading;
use crate::games::bug::search::cells::Cells;
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// How far a piece reaches from the tip that it is joined to, in columns and in rows.
const REACH: usize = 5;
/// The side of the square that holds a piece. Its cells fit in 128 bits, row by row.
const SIDE: usize = 2 * REACH + 1;
const SQUARE: u128 = (1 << (SIDE * SIDE)) - 1;
const LEFT_EDGE: u128 = SQUARE / ((1 << SIDE) - 1);
/// The old tip, in the middle of the square.
const ROOT: u128 = 1 << (REACH * SIDE + REACH);

/// The lengths of a random piece's corridor, each as often as it is to be chosen.
const LENGTHS: [usize; 10] = [2, 2, 3, 3, 3, 3, 4, 4, 5, 6];
/// The chance of side branches at a cell of the corridor other than the last junction.
const EARLY_BRANCH: f32 = 0.2;
/// The chance that a branch is more than one cell.
const FORK: f32 = 0.25;

/// Cells that are joined to a partial maze's tip and end in a new tip.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece {
    /// The new cells, in the square round the old tip.
    pub cells: u128,
    /// The bit of the new tip.
    pub tip: u8,
    /// The index of the [`Heading`] in which the corridor comes to the old tip. Ties depend on it.
    pub entry: u8,
}

impl Piece {
    /// The part of `cells` in the square round `root`, in the form of a piece's cells.
    pub fn window(cells: &Cells, root: Slot) -> u128 {
        (0..SIDE).fold(0, |window, line| {
            let row = (root.row() + line).checked_sub(REACH).map_or(0, |row| cells.row(row));
            window | (row << REACH >> root.column() & ((1 << SIDE) - 1)) << (line * SIDE)
        })
    }

    /// Whether it makes a junction of the old tip.
    pub fn branches_at_root(self) -> bool {
        let branches = beside(ROOT) & self.cells;
        branches & branches.wrapping_sub(1) != 0
    }

    pub fn fits(self, free: u128) -> bool {
        self.cells & !free == 0
    }

    /// The `open` cells with this piece, which must fit, joined to `root`; and the new tip.
    pub fn join(self, open: &Cells, root: Slot) -> (Cells, Slot) {
        let slot = |bit: usize| {
            Slot::new(root.column() + bit % SIDE - REACH, root.row() + bit / SIDE - REACH)
        };
        (open.clone().with(bits(self.cells).map(slot)), slot(self.tip.into()))
    }

    /// Whether the cells hang together and end in a dead end of two.
    pub fn is_valid(self) -> bool {
        let (all, tip) = (self.cells | ROOT, 1u128.unbounded_shl(self.tip.into()) & self.cells);
        let middle = beside(tip) & all;
        let grow = |&part: &u128| Some((part | beside(part)) & all).filter(|&more| more != part);
        usize::from(self.entry) < Heading::ALL.len()
            && self.cells & (ROOT | !SQUARE) == 0
            && middle.count_ones() == 1
            && middle != ROOT
            && (beside(middle) & all).count_ones() == 2
            && std::iter::successors(Some(ROOT), grow).last() == Some(all)
    }

    /// A random corridor in the `free` cells, with a junction two cells before its end.
    pub fn random(entry: u8, free: u128, rng: &mut Rng) -> Option<Self> {
        let length = *rng.pick(&LENGTHS)?;
        let mut digger = Digger { free, open: ROOT, rng };
        let mut corridor = [ROOT; 7];
        for index in 0..length {
            corridor[index + 1] = digger.dig(corridor[index])?;
        }
        for index in (0..length - 1).rev() {
            if index == length - 2 || digger.rng.unit() < EARLY_BRANCH {
                digger.branch(corridor[index]);
                digger.branch(corridor[index]);
            }
        }
        let tip = corridor[length].trailing_zeros() as u8;
        Some(Self { cells: digger.open ^ ROOT, tip, entry })
    }

    /// This piece with a few cells toggled, or its tip moved. The result may be invalid.
    pub fn mutated(mut self, free: u128, rng: &mut Rng) -> Option<Self> {
        if rng.below(4) == 0 {
            self.cells &= !(1 << self.tip);
            self.tip = pick(beside(self.cells) & free, rng)?.trailing_zeros() as u8;
            self.cells |= 1 << self.tip;
        }
        let mut near = self.cells | beside(self.cells | ROOT);
        for _ in 0..=rng.below(3) {
            let cell = pick(near & free, rng)?;
            self.cells ^= cell;
            if rng.below(2) == 0 {
                near = beside(cell | beside(cell)) & !cell;
            }
        }
        Some(self)
    }

    /// This piece turned so that it has the given entry, and perhaps mirrored.
    pub fn turned(self, entry: u8, is_mirrored: bool) -> Self {
        let [(from_x, from_y), (to_x, to_y)] =
            [self.entry, entry].map(|way| Heading::ALL[usize::from(way)].offset());
        let moved = |bit: usize| {
            let [x, y] = [bit % SIDE, bit / SIDE].map(|it| it as isize - REACH as isize);
            let (ahead, aside) = (x * from_x + y * from_y, y * from_x - x * from_y);
            let aside = if is_mirrored { -aside } else { aside };
            let (x, y) = (ahead * to_x - aside * to_y, ahead * to_y + aside * to_x);
            REACH.wrapping_add_signed(y) * SIDE + REACH.wrapping_add_signed(x)
        };
        let cells = bits(self.cells).fold(0, |cells, bit| cells | 1 << moved(bit));
        Self { cells, tip: moved(self.tip.into()) as u8, entry }
    }
}

/// Opens random cells that touch no other open ones.
struct Digger<'a> {
    free: u128,
    open: u128,
    rng: &'a mut Rng,
}

impl Digger<'_> {
    /// Opens a neighbour of `from`, if any may be opened.
    fn dig(&mut self, from: u128) -> Option<u128> {
        let choices = beside(from) & self.free & !self.open & !beside(self.open ^ from);
        pick(choices, self.rng).inspect(|cell| self.open |= cell)
    }

    /// Digs a dead end from `root`, as far as it fits: one cell, or a stem with a fork.
    fn branch(&mut self, root: u128) -> Option<()> {
        let mut tip = self.dig(root)?;
        if self.rng.unit() < FORK {
            for _ in 0..self.rng.below(3) {
                tip = self.dig(tip)?;
            }
            for _ in 0..=self.rng.below(4) {
                self.dig(tip)?;
            }
        }
        Some(())
    }
}

/// The cells of the square that share a side with one of `cells`.
fn beside(cells: u128) -> u128 {
    let sideways = cells << 1 & !LEFT_EDGE | (cells & !LEFT_EDGE) >> 1;
    (sideways | cells << SIDE | cells >> SIDE) & SQUARE
}

fn bits(mut cells: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (cells != 0).then(|| cells.trailing_zeros())?;
        cells &= cells - 1;
        Some(bit as usize)
    })
}

/// A random one of `cells`.
fn pick(cells: u128, rng: &mut Rng) -> Option<u128> {
    let index = rng.below(cells.count_ones().max(1) as usize);
    bits(cells).nth(index).map(|bit| 1 << bit)
}
