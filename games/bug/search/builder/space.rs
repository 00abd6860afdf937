//! The space that a partial maze leaves, and what that is worth.

use crate::games::bug::model::Size;
use crate::games::bug::search::cells::{Cells, Field};
use crate::games::bug::walk::Slot;

/// The gain in value to expect from one cell of space.
const SPACE_GAIN: f32 = 0.04;
/// What that loses for each step by which the cell lies too far from the start.
const SPREAD_COST: f32 = 0.0002;
/// What a tip loses that is deep in a narrow gap, from which there may be no good way out.
const FAR_COST: f32 = 0.2;
/// What a tip loses for each step by which it is nearer to the start than the middle of its space.
/// It would have to go away and come back, past what it has built.
const LEAD_COST: f32 = 0.1;
/// How much distance along the field's shorter side counts, beside that along its longer side.
const ACROSS: f32 = 0.3;

/// What is left of a field for the rest of a maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    /// About the number of cells, less those in gaps too narrow to build in.
    pub size: usize,
    /// A hash of those cells.
    pub shape: u32,
    /// The gain in value to expect from them.
    pub gain: f32,
}

impl Space {
    /// The space beside the cells that are `open`, unless `tip` is cut off from the start.
    pub fn measure(field: &Field, open: &Cells, tip: Slot) -> Option<Self> {
        let free = free_cells(field, open, tip);
        let cramped = field.cells.clone().outside(&free).with_corners();
        // The centres of the free squares of three by three, and the cells that those cover.
        let centres = field.cells.clone().outside(&cramped).joined_to(Slot::START);
        let covered = centres.with_corners().within(&field.cells);
        let touches = |cells: &Cells, slot| cells.beside(slot).next().is_some();
        let is_near = |cells: &Cells| free.beside(tip).any(|slot| touches(cells, slot));
        let way = if touches(&covered, tip) {
            if is_near(&centres) { 0.0 } else { SPACE_GAIN }
        } else if is_near(&covered) {
            2.0 * SPACE_GAIN
        } else {
            touches(&free.joined_to(Slot::START), tip).then_some(-FAR_COST)?
        };
        let (count, spread, middle) = count_spread_and_middle(&covered, field.size);
        let size = (centres.len() + count) / 2;
        let lead = (middle - (tip.column() + tip.row()) as f32).max(0.0);
        let gain = SPACE_GAIN * size as f32 + way - SPREAD_COST * spread - LEAD_COST * lead;
        Some(Self { size, shape: centres.fingerprint() as u32, gain })
    }
}

/// The cells that touch no open cell but `tip`.
pub fn free_cells(field: &Field, open: &Cells, tip: Slot) -> Cells {
    field.cells.clone().outside(&open.clone().without(tip).with_sides())
}

/// The number of cells, how much farther from the start they lie in all than if they were packed
/// there, and their mean of column plus row.
fn count_spread_and_middle(cells: &Cells, size: Size) -> (usize, f32, f32) {
    let (mut count, mut columns, mut rows) = (0, 0, 0);
    for (first, length) in cells.stretches() {
        count += length;
        columns += length * first.column() + length * (length - 1) / 2;
        rows += length * first.row();
    }
    let is_wide = size.width() >= size.height();
    let (along, across) = if is_wide { (columns, rows) } else { (rows, columns) };
    let (cells, side) = (count as f32, size.width().min(size.height()) as f32);
    let packed = cells * (cells / side + ACROSS * (side + 1.0)) / 2.0;
    let spread = along as f32 + ACROSS * across as f32 - packed;
    (count, spread, (columns + rows) as f32 / cells.max(1.0))
}
