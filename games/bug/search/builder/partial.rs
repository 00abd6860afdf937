//! A maze under construction, from the apple back to the tip of a dead end, and the space it leaves.

use super::forecast::Head;
use super::piece::Piece;
use crate::games::bug::model::Size;
use crate::games::bug::search::cells::{Cells, Field};
use crate::games::bug::search::recording::Recording;
use crate::games::bug::walk::Slot;
use std::sync::Arc;

/// The gain in [`Partial::value`] to expect from one cell of space.
const SPACE_GAIN: f32 = 0.047;
/// What that loses for each step by which the cell lies too far from the start.
const SPREAD_COST: f32 = 0.0002;
/// What a tip loses that is deep in a narrow gap, from which there may be no good way out.
const FAR_COST: f32 = 0.2;
/// What a tip loses for each step by which it is nearer to the start than the middle of its space.
/// It would have to go away and come back, past what it has built.
const LEAD_COST: f32 = 0.1;
/// How much distance along the field's shorter side counts, beside that along its longer side.
const ACROSS: f32 = 0.3;
/// Two partial mazes whose log counts differ by less than this most likely work alike.
pub const SAME_COUNT: f32 = 0.02;

/// A part of a maze that is joined to the apple and can still be joined to the start.
#[derive(Clone)]
pub struct Partial {
    pub open: Cells,
    pub tip: Slot,
    pub space: Space,
    /// The logarithm of the tip's count, when a bug that started there has reached the apple.
    /// Whatever is built before the tip must be filled up to about that count.
    pub log_count: f32,
    /// What it loses in value because its newest pieces are slow to walk.
    pub penalty: f32,
    /// How many pieces were added since the latest walk with no replay, if there was one.
    pub unchecked: usize,
    /// Whether the replay of its latest walk [strayed](super::super::trial::Trial::has_strayed).
    pub has_strayed: bool,
    pub head: Head,
    /// The recordings of this maze and of the few that it grew from, the newest first.
    pub recordings: Vec<Arc<Recording>>,
    /// The effort of the latest walk with no replay.
    pub effort: usize,
}

impl Partial {
    /// A partial maze that is yet to be walked, unless `tip` is cut off from the apple or the start.
    pub fn new(field: &Field, open: Cells, tip: Slot, log_count: f32) -> Option<Self> {
        if !open.contains(tip) || !open.joined_to(tip).contains(field.apple()) {
            return None;
        }
        let space = Space::measure(field, &open, tip)?;
        Some(Self {
            head: Head::unknown(open.fingerprint()),
            open,
            tip,
            space,
            log_count,
            penalty: 0.0,
            unchecked: usize::MAX,
            has_strayed: false,
            recordings: Vec::new(),
            effort: 1_000_000,
        })
    }

    pub fn value(&self) -> f32 {
        self.log_count - self.penalty
    }

    /// The value that it is expected to have once its space is used up.
    pub fn priority(&self) -> f32 {
        self.value() + self.space.expected_gain()
    }

    /// The open cells with a shortest corridor from the tip to the start.
    pub fn joined_to_start(&self, field: &Field) -> Option<Cells> {
        let mut unseen = free_cells(field, &self.open, self.tip);
        // Each cell that is reached, with the index of the one that it was reached from.
        let mut reached = vec![(self.tip, 0)];
        let mut index = 0;
        while reached.get(index)?.0 != Slot::START {
            for next in reached[index].0.neighbours() {
                if unseen.contains(next) {
                    unseen.toggle(next);
                    reached.push((next, index));
                }
            }
            index += 1;
        }
        let way_back = std::iter::successors(Some(index), |&at| (at > 0).then(|| reached[at].1));
        Some(self.open.clone().with(way_back.map(|at| reached[at].0)))
    }
}

/// A partial maze and a piece that fits it, not walked yet.
#[derive(Clone)]
pub struct Extension {
    pub parent: Arc<Partial>,
    pub piece: Piece,
    pub tip: Slot,
    pub space: Space,
    pub head: Head,
    /// What the piece gains as a rule, and the [`Partial::value`] that it is ranked by.
    pub usual_gain: f32,
    pub value: f32,
}

/// What is left of a field for the rest of a maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// About the number of cells, less those in gaps too narrow to build in.
    pub size: usize,
    /// A hash of those cells.
    pub shape: u32,
    /// How far the tip is from them, from 0 to 3, which stands for any more too.
    distance: usize,
    /// How much farther from the start they lie in all than if they were packed there.
    spread: f32,
    /// How much nearer to the start the tip is than their middle, if it is.
    lead: f32,
}

impl Space {
    /// The space beside the cells that are `open`, unless `tip` is cut off from the start.
    pub fn measure(field: &Field, open: &Cells, tip: Slot) -> Option<Self> {
        let free = free_cells(field, open, tip).joined_to(Slot::START);
        free.beside(tip).next()?;
        let cramped = field.cells.clone().outside(&free).with_corners();
        // The centres of the free squares of three by three, and the cells that those cover.
        let centres = free.outside(&cramped).joined_to(Slot::START);
        let covered = centres.with_corners().within(&field.cells);
        let touches = |cells: &Cells| cells.beside(tip).next().is_some();
        let distance = if touches(&covered) {
            usize::from(!touches(&centres.with_sides()))
        } else {
            2 + usize::from(!touches(&covered.with_sides()))
        };
        let (size, shape) = ((centres.len() + covered.len()) / 2, centres.fingerprint() as u32);
        let (spread, middle) = spread_and_middle(&covered, field.size);
        let lead = (middle - (tip.column() + tip.row()) as f32).max(0.0);
        Some(Self { size, shape, distance, spread, lead })
    }

    pub fn expected_gain(self) -> f32 {
        let way = if self.distance < 3 { SPACE_GAIN * self.distance as f32 } else { -FAR_COST };
        SPACE_GAIN * self.size as f32 + way - SPREAD_COST * self.spread - LEAD_COST * self.lead
    }
}

/// The cells that touch no open cell but `tip`.
pub fn free_cells(field: &Field, open: &Cells, tip: Slot) -> Cells {
    field.cells.clone().outside(&open.clone().without(tip).with_sides())
}

/// The spread of cells, and their mean of column plus row.
fn spread_and_middle(cells: &Cells, size: Size) -> (f32, f32) {
    let (mut count, mut columns, mut rows) = (0, 0, 0);
    for (first, length) in cells.stretches() {
        count += length;
        columns += length * first.column() + length * (length - 1) / 2;
        rows += length * first.row();
    }
    let is_wide = size.width() >= size.height();
    let (along, across) = if is_wide { (columns, rows) } else { (rows, columns) };
    let (count, side) = (count as f32, size.width().min(size.height()) as f32);
    let packed = count * (count / side + ACROSS * (side + 1.0)) / 2.0;
    (along as f32 + ACROSS * across as f32 - packed, (columns + rows) as f32 / count.max(1.0))
}
