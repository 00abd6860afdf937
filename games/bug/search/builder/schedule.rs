//! The passes of a search, one after another, and what each hands on to the next.
//!
//! Only a whole pass gives a good maze, and a longer pass a better one. So the first is very short
//! and each is longer than the one before. If the search's end is known, the short ones stop
//! early, and the rest goes to as few passes as the memory allows.

use super::library::{Library, Rating};
use super::partial::{Outcome, Partial};
use super::pass::Pass;
use super::piece::Piece;
use super::{Output, Task, corner};
use crate::games::bug::model::{Cell, Maze, Rule, Size};
use crate::games::bug::search::best::{Best, lock};
use crate::games::bug::search::cells::{Cells, Field};
use crate::games::bug::walk::Slot;
use nanoserde::{DeJson, SerJson};
use std::sync::{Arc, Mutex};

/// The effort of the first pass, and of the longest: about twenty minutes of one core. A longer one
/// would need a beam too wide for the memory.
const SHORTEST: f64 = 6e6;
const LONGEST: f64 = 1.2e11;
/// The longest with no known end. That is in the window, where a phone or a browser has less memory.
const LONGEST_UNPLANNED: f64 = 3e9;
/// How many times longer a pass is than the one before.
const GROWTH: f64 = 3.0;
/// The share of a search with a known end that the passes before the last may take.
const WARM_UP: f64 = 0.15;
/// The builder needs so many cells, and so many along each side.
const LEAST_AREA: usize = 110;
const LEAST_SIDE: usize = 3;
/// The cells that a pass can fill with so much effort. They grow with its fourth root.
const AREA: f64 = 560.0;
const AREA_EFFORT: f64 = 1.5e7;
/// A maze of more cells than this could pass the most steps that a walk may have.
const LARGEST_AREA: f64 = 1100.0;
/// The width of a region over its height, where the field allows.
const SHAPE: f64 = 1.5;

/// The passes that all builders of a search share.
pub struct Schedule {
    size: Size,
    rule: Rule,
    state: Mutex<State>,
}

/// What changes as the passes go on.
struct State {
    pass: Pass,
    library: Library,
    /// Counts the passes, so that work for an earlier one can be told apart.
    number: usize,
    /// Whether the pass is to end when the search does.
    is_last: bool,
    /// The effort of all passes so far, and the total at which the search is expected to end.
    spent: f64,
    end: Option<f64>,
}

/// What a builder has done since it last reported.
pub(super) struct Report {
    /// The number of the pass that it worked for.
    pub pass: usize,
    pub spent: usize,
    pub output: Option<Output>,
    /// Whether it has no job.
    pub is_idle: bool,
}

/// What a builder is told when it has reported.
pub(super) enum Reply {
    /// Go on with the job, or with none for now.
    GoOn,
    Take(Task),
    /// Drop the job: the pass with this number has begun, on this field.
    NewPass(usize, Field),
}

/// A schedule in a state file.
#[derive(DeJson, SerJson)]
pub struct SavedSchedule {
    /// The width and the height of the pass's region.
    region: [usize; 2],
    budget: u64,
    spent: u64,
    /// The space of the layer whose turn it is.
    space: usize,
    elite: Vec<SavedPartial>,
    pieces: Vec<SavedPiece>,
}

/// A partial maze's cells, its tip's column and row, and its log count and penalty.
type SavedPartial = (String, [usize; 2], [f32; 2]);
/// A piece's cells, its tip and entry, and its trials, gain and space.
type SavedPiece = (String, [u8; 2], [f32; 3]);

impl Schedule {
    /// The passes on a field, unless it is too small for them.
    pub fn new(size: Size, rule: Rule) -> Option<Self> {
        let is_wide_enough = size.width().min(size.height()) >= LEAST_SIDE;
        (size.area() >= LEAST_AREA && is_wide_enough && corner::fits(size)).then(|| {
            let pass = Pass::new(Field::new(region(size, SHORTEST), rule), SHORTEST, Vec::new());
            let library = Library::default();
            let state = State { pass, library, number: 0, is_last: false, spent: 0.0, end: None };
            Self { size, rule, state: Mutex::new(state) }
        })
    }

    /// The number and the field of the pass under way.
    pub fn pass(&self) -> (usize, Field) {
        let state = lock(&self.state);
        (state.number, state.pass.field.clone())
    }

    /// Expects the search to go on for so many times as long as it has run.
    pub fn plan(&self, times: f64) {
        let mut state = lock(&self.state);
        let left = state.spent * times;
        state.end = Some(state.spent + left);
        // A resumed pass may be longer than the search. That shows once the speed is known.
        state.is_last |= state.spent > SHORTEST && state.pass.budget - state.pass.spent > left;
        if state.is_last {
            state.pass.budget = state.pass.spent + left;
        }
    }

    /// Takes a builder's report, and tells it what to do.
    pub(super) fn exchange(&self, report: Report, best: &Best) -> Reply {
        let state = &mut *lock(&self.state);
        state.spent += report.spent as f64;
        if report.pass == state.number {
            state.pass.spent += report.spent as f64;
            if let Some(Output::Maze { entrant, visited }) = &report.output {
                let (maze, more_steps) = self.maze_from(visited, state.pass.field.size);
                best.offer(entrant.score + more_steps, || maze);
            }
            report.output.into_iter().for_each(|it| state.pass.take(it, &mut state.library));
        }
        if state.pass.spent >= state.pass.budget && !state.is_last {
            self.begin_pass(state);
        }
        if report.pass != state.number {
            Reply::NewPass(state.number, state.pass.field.clone())
        } else if report.is_idle {
            state.pass.next_task(best.score(), &state.library).map_or(Reply::GoOn, Reply::Take)
        } else {
            Reply::GoOn
        }
    }

    /// The schedule with so many mazes of each layer, and a hundred times as many pieces.
    pub fn save(&self, detail: usize) -> SavedSchedule {
        let State { pass, library, .. } = &*lock(&self.state);
        let partial = |it: Arc<Partial>| {
            (
                it.open.to_hex(),
                [it.tip.cell().column, it.tip.cell().row],
                [it.outcome.log_count, it.outcome.penalty],
            )
        };
        let piece = |(piece, it): (Piece, Rating)| {
            (format!("{:x}", piece.cells), [piece.tip, piece.entry], [it.trials, it.gain, it.space])
        };
        SavedSchedule {
            region: [pass.field.size.width(), pass.field.size.height()],
            budget: pass.budget as u64,
            spent: pass.spent as u64,
            space: pass.beam.space(),
            elite: pass.beam.elite(detail).into_iter().map(partial).collect(),
            pieces: library.sorted().into_iter().take(100 * detail).map(piece).collect(),
        }
    }

    /// Goes on from a saved schedule, unless that is impossible on this field.
    pub fn restore(&self, saved: &SavedSchedule) -> Option<()> {
        let size = Size::new(saved.region[0], saved.region[1])?;
        let field = (self.size.contains(size.apple()) && corner::fits(size))
            .then(|| Field::new(size, self.rule))?;
        let partial = |&(ref cells, [column, row], [log_count, penalty]): &SavedPartial| {
            let tip = Slot::of(Some(Cell::new(column, row)).filter(|&it| size.contains(it))?);
            let outcome = Outcome { log_count, penalty, ..Outcome::default() };
            Partial::new(&field, Cells::from_hex(cells, size)?, tip, outcome).map(Arc::new)
        };
        let piece = |&(ref cells, [tip, entry], [trials, gain, space]): &SavedPiece| {
            let piece = Piece { cells: u128::from_str_radix(cells, 16).ok()?, tip, entry };
            piece.is_valid().then_some((piece, Rating { trials, gain, space }))
        };
        let elite = saved.elite.iter().map(partial).collect::<Option<_>>()?;
        let pieces: Vec<_> = saved.pieces.iter().map(piece).collect::<Option<_>>()?;
        let mut state = lock(&self.state);
        let budget = (saved.budget as f64).clamp(SHORTEST, LONGEST);
        state.library = Library::new(pieces);
        state.library.prepare(budget);
        state.pass = Pass::new(field, budget, elite);
        state.pass.resume(saved.spent as f64, saved.space);
        state.number += 1;
        Some(())
    }

    fn begin_pass(&self, state: &mut State) {
        let longest = if state.end.is_some() { LONGEST } else { LONGEST_UNPLANNED };
        let mut budget = (GROWTH * state.pass.budget).min(longest);
        let is_warm = |end: &f64| state.spent + budget > WARM_UP * end;
        let left = state.end.filter(is_warm).map(|end| end - state.spent);
        state.is_last = left.is_some_and(|left| left <= LONGEST);
        if let Some(left) = left {
            budget = (left / (left / LONGEST).ceil().max(1.0)).max(SHORTEST);
        }
        state.library.prepare(budget);
        let (old, new) = (&state.pass, region(self.size, budget));
        state.pass = if new.area() > old.field.size.area() {
            Pass::new(Field::new(new, self.rule), budget, Vec::new())
        } else {
            Pass::new(old.field.clone(), budget, old.beam.elite(usize::MAX))
        };
        state.number += 1;
    }

    /// The field's maze from the cells that the bug `visited` in a region, and the steps from the
    /// region's apple to the field's. A plain corridor leads there, which the bug runs through once.
    fn maze_from(&self, visited: &Cells, region: Size) -> (Maze, u64) {
        let (from, to) = (region.apple(), self.size.apple());
        let across = (from.column..to.column).map(|column| Cell::new(column, from.row));
        let corridor = across.chain((from.row..to.row).map(|row| Cell::new(to.column, row)));
        let mut maze = visited.to_maze(self.size);
        let steps = corridor.map(|cell| _ = maze.set(cell, false)).count();
        (maze, steps as u64)
    }
}

/// The part of a field, in the start's corner, that a pass with so much effort can fill.
fn region(field: Size, effort: f64) -> Size {
    let area = (AREA * (effort / AREA_EFFORT).powf(0.25)).min(LARGEST_AREA);
    let height = (area / SHAPE).sqrt().max(area / field.width() as f64);
    let height = field.height().min(height.ceil() as usize);
    let width = field.width().min(area as usize / height + 1);
    Size::new(width, height).unwrap_or(field)
}
