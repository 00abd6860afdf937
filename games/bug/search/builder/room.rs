//! The room that a part of a maze leaves on the field, and the way through it to the start.

use crate::games::bug::model::Size;
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::field::Field;
use crate::games::bug::walk::Slot;

/// How much distance along the field's shorter side counts, beside that along its longer side.
const ACROSS: f32 = 0.3;

/// What is left of a field for the rest of a maze.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// About the number of cells, less those in gaps too narrow to build in.
    pub size: usize,
    /// How far the head is from those cells, from 0 to 3. The way there can still be built on.
    pub inlet: usize,
    /// How much farther from the start those cells lie in all than if they were packed there.
    pub scatter: f32,
}

impl Room {
    /// The room beside the cells that are `open`, unless `head` is cut off from the start.
    pub fn measure(field: &Field, open: &Cells, head: Slot) -> Option<Self> {
        let free = free_cells(field, open, head)?;
        let cramped = field.cells.clone().outside(&free).with_corners();
        // The centres of the free squares of three by three, and the cells that those cover.
        let centres = free.outside(&cramped).joined_to(Slot::START);
        let covered = centres.with_corners().within(&field.cells);
        let size = (centres.len() + covered.len()) / 2;
        let touches = |cells: &Cells| cells.beside(head).next().is_some();
        let inlet = if touches(&covered) {
            usize::from(!touches(&centres.with_sides()))
        } else {
            2 + usize::from(!touches(&covered.with_sides()))
        };
        Some(Self { size, inlet, scatter: scatter(&covered, field.size) })
    }
}

/// The `open` cells with a shortest corridor from `head` to the start, if there is one.
pub fn join_to_start(field: &Field, open: &Cells, head: Slot) -> Option<Cells> {
    let mut unseen = free_cells(field, open, head)?;
    // Each cell that is reached, with the index of the one that it was reached from.
    let mut reached = vec![(head, 0)];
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
    Some(open.clone().with(way_back.map(|at| reached[at].0)))
}

/// The cells that can be dug from the start without touching any open cell but `head`, if they
/// lead to it.
fn free_cells(field: &Field, open: &Cells, head: Slot) -> Option<Cells> {
    let taken = open.clone().without(head).with_sides();
    let free = field.cells.clone().outside(&taken).joined_to(Slot::START);
    let is_joined = free.beside(head).next().is_some();
    is_joined.then_some(free)
}

fn scatter(cells: &Cells, size: Size) -> f32 {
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
    along as f32 + ACROSS * across as f32 - packed
}
