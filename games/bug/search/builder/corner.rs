//! The job of making a first partial maze: a corner round the apple that turns the bug back often.

use super::partial::{Outcome, Partial};
use super::{Job, Output};
use crate::games::bug::model::{Cell, Size};
use crate::games::bug::search::annealer::{Annealer, Scope};
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::trial::Tools;
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// The least width and height of a corner, where they fit. Each may be up to two more.
const WIDTH: usize = 5;
const HEIGHT: usize = 4;
/// The cells that a field needs beside a corner or above it, for the dead end and a way on.
const CLEARANCE: usize = 4;
/// The temperature at the beginning and at the end.
const HOT: f32 = 0.15;
const COLD: f32 = 0.03;
/// The share of a corner's value that is its log count. The rest is its steps, which change more
/// smoothly and so guide the annealing better.
const COUNT_SHARE: f32 = 0.3;
const EFFORT_LIMIT: usize = 100_000;

/// Whether there is space on a field for a corner and more.
pub fn fits(size: Size) -> bool {
    size.width() >= WIDTH + CLEARANCE || size.height() >= HEIGHT + CLEARANCE
}

/// Anneals a rectangle in the apple's corner, with a dead end that sticks out of it.
pub struct CornerJob {
    annealer: Annealer,
    tip: Slot,
    budget: usize,
    spent: usize,
    /// The cells and the log count of the best corner so far.
    best: Option<(Cells, f32)>,
}

impl CornerJob {
    /// A job of `budget` effort, on a field that a corner [`fits`].
    pub fn new(budget: usize, tools: &mut Tools) -> Self {
        let size = tools.field.size;
        let (first, [middle, tip]) = lay_out(size, &mut tools.rng);
        let inside = size.cells().filter(|it| it.column >= first.column && it.row >= first.row);
        let inside = Cells::none(size).with(inside.map(Slot::of));
        let open = inside.clone().with([middle, tip]);
        let free = inside.without(tools.field.apple());
        let scope =
            Scope { from: tip, count_share: COUNT_SHARE, ..Scope::whole_walk(free, EFFORT_LIMIT) };
        let annealer = Annealer::new(open, scope, HOT, tools);
        Self { annealer, tip, budget: budget.max(1), spent: 0, best: None }
    }
}

impl Job for CornerJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        self.annealer.temperature = HOT + (COLD - HOT) * self.spent as f32 / self.budget as f32;
        self.spent += *effort;
        while self.annealer.advance(tools, effort) {
            let open = self.annealer.visited().clone().with([tools.field.apple()]);
            self.best = Some((open, tools.trial.log_count(self.tip)));
        }
        let is_done = self.spent >= self.budget;
        if let Some((open, log_count)) = self.best.take_if(|_| is_done) {
            let outcome = Outcome { log_count, ..Outcome::default() };
            *out = Partial::new(&tools.field, open, self.tip, outcome).map(Output::Corner);
        }
        is_done
    }
}

/// The top left cell of a random corner, and the two cells of its dead end.
fn lay_out(size: Size, rng: &mut Rng) -> (Cell, [Slot; 2]) {
    let fits_left = size.width() >= WIDTH + CLEARANCE;
    let fits_above = size.height() >= HEIGHT + CLEARANCE;
    let mut left = size.width().saturating_sub(WIDTH + rng.below(3));
    let mut top = size.height().saturating_sub(HEIGHT + rng.below(3));
    let cells = if fits_left && (!fits_above || rng.below(2) == 0) {
        left = left.max(CLEARANCE);
        let row = top + rng.below(size.height() - top);
        [Cell::new(left - 1, row), Cell::new(left - 2, row)]
    } else {
        top = top.max(CLEARANCE);
        let column = left + rng.below(size.width() - left);
        [Cell::new(column, top - 1), Cell::new(column, top - 2)]
    };
    (Cell::new(left, top), cells.map(Slot::of))
}
