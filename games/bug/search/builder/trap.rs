//! The job of making a first draft: a trap round the apple that turns the bug back again and again.

use super::draft::{self, Certainty, Draft};
use super::room::Room;
use super::{Find, Job};
use crate::games::bug::model::{Cell, Size};
use crate::games::bug::search::annealer::{Annealer, Scope};
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::trial::Tools;
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// The least width and height of a trap, where they fit. Each may be up to two more.
const WIDTH: usize = 5;
const HEIGHT: usize = 4;
/// The cells that a field needs beside a trap or above it, for the tail and a way on.
const CLEARANCE: usize = 4;
/// The temperature at the beginning and at the end.
const HOT: f32 = 0.15;
const COLD: f32 = 0.03;
/// The share of a trap's value that is its strength. The rest is its steps, which change more
/// smoothly and so guide the annealing better.
const STRENGTH_SHARE: f32 = 0.3;
const PATIENCE: usize = 100_000;

/// Whether there is space on a field for a trap and more.
pub fn fits(size: Size) -> bool {
    size.width() >= WIDTH + CLEARANCE || size.height() >= HEIGHT + CLEARANCE
}

/// Anneals a rectangle in the apple's corner, with a tail that sticks out of it.
pub struct TrapJob {
    annealer: Annealer,
    head: Slot,
    budget: usize,
    spent: usize,
    /// The cells and the strength of the best trap so far.
    best: Option<(Cells, f32)>,
}

impl TrapJob {
    /// A job of `budget` effort, on a field that a trap [`fits`].
    pub fn new(budget: usize, tools: &mut Tools) -> Self {
        let size = tools.field.size;
        let (corner, [neck, head]) = lay_out(size, &mut tools.rng);
        let inside = size.cells().filter(|it| it.column >= corner.column && it.row >= corner.row);
        let inside = Cells::none(size).with(inside.map(Slot::of));
        let open = inside.clone().with([neck, head]);
        let free = inside.without(tools.field.apple());
        let scope =
            Scope { from: head, count_share: STRENGTH_SHARE, ..Scope::whole_walk(free, PATIENCE) };
        let annealer = Annealer::new(open, scope, HOT, tools);
        Self { annealer, head, budget: budget.max(1), spent: 0, best: None }
    }

    fn draft(&mut self, tools: &Tools) -> Option<Draft> {
        let ((open, strength), head) = (self.best.take()?, self.head);
        let room = Room::measure(&tools.field, &open, head)?;
        Some(Draft {
            open,
            head,
            room,
            strength,
            outlook: draft::outlook(room, 0),
            certainty: Certainty::Close,
            recording: None,
            effort: PATIENCE,
        })
    }
}

impl Job for TrapJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, finds: &mut Vec<Find>) -> bool {
        self.annealer.temperature = HOT + (COLD - HOT) * self.spent as f32 / self.budget as f32;
        self.spent += *effort;
        while self.annealer.advance(tools, effort) {
            let open = self.annealer.visited().clone().with([tools.field.apple()]);
            self.best = Some((open, draft::strength(&tools.trial, self.head)));
        }
        let is_done = self.spent >= self.budget;
        if is_done {
            finds.extend(self.draft(tools).map(Find::Draft));
        }
        is_done
    }
}

/// The top left cell of a random trap, and the neck and head of its tail.
fn lay_out(size: Size, rng: &mut Rng) -> (Cell, [Slot; 2]) {
    let fits_left = size.width() >= WIDTH + CLEARANCE;
    let fits_above = size.height() >= HEIGHT + CLEARANCE;
    let mut left = size.width().saturating_sub(WIDTH + rng.below(3));
    let mut top = size.height().saturating_sub(HEIGHT + rng.below(3));
    let tail = if fits_left && (!fits_above || rng.below(2) == 0) {
        left = left.max(CLEARANCE);
        let row = top + rng.below(size.height() - top);
        [Cell::new(left - 1, row), Cell::new(left - 2, row)]
    } else {
        top = top.max(CLEARANCE);
        let column = left + rng.below(size.width() - left);
        [Cell::new(column, top - 1), Cell::new(column, top - 2)]
    };
    (Cell::new(left, top), tail.map(Slot::of))
}
