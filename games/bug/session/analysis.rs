//! What is worked out in the background about the maze being edited: its score, and what toggling
//! each cell would do to that.

use super::editor::Draft;
use super::run::Trace;
use crate::games::bug::model::{Cell, Heading, Maze};
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::{Context, Slice, Task};

/// After so much effort, about half a second, a walk is left where it is.
const MOST_EFFORT: usize = 500 * SLICE;
/// A maze with one cell toggled is given so many times the effort of the maze itself, and a slice.
const EFFORT_GROWTH: usize = 10;

/// A score as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    CutOff,
    Above(u64),
    Exactly(u64),
}

/// What toggling a cell would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    CutsOff,
    /// The score would change by this, which is not 0.
    Change(i64),
    /// The walk would be too slow to count.
    Unknown,
}

/// The effects that are known so far.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    /// Row by row.
    cells: Vec<Option<Effect>>,
    width: usize,
}

impl Effects {
    pub fn of(&self, cell: Cell) -> Option<Effect> {
        *self.cells.get(cell.row * self.width + cell.column)?
    }

    /// The greatest gain of any cell, or 0.
    pub fn best_gain(&self) -> i64 {
        let gain = |it: &Option<Effect>| if let Some(Effect::Change(by)) = *it { by } else { 0 };
        self.cells.iter().map(gain).fold(0, i64::max)
    }
}

/// One draft's score, and perhaps its effects.
pub struct Analysis {
    draft: Draft,
    has_effects: bool,
    pub forecast: Forecast,
    pub effects: Effects,
    /// Present while the work goes on.
    task: Option<Task<(Forecast, Effects)>>,
}

impl Analysis {
    /// Does a slice of the work on the spot, and leaves the rest to a background job.
    pub fn new(draft: &Draft, has_effects: bool, ctx: &mut Context) -> Self {
        let mut analysis = Self { has_effects, ..Self::known(draft, Forecast::CutOff) };
        if let Some(mut worker) = Worker::new(draft, has_effects, MOST_EFFORT)
            && !analysis.take(worker.slice())
        {
            analysis.task = Some(ctx.spawn(move || worker.slice()));
        }
        analysis
    }

    /// An analysis that needs no counting, as after a run or a search.
    pub fn known(draft: &Draft, forecast: Forecast) -> Self {
        let (draft, effects) = (draft.clone(), Effects::default());
        Self { draft, has_effects: false, forecast, effects, task: None }
    }

    pub fn is_of(&self, draft: &Draft, has_effects: bool) -> bool {
        self.has_effects == has_effects && self.draft == *draft
    }

    pub fn update(&mut self) {
        if self.task.as_mut().map(Task::poll).is_some_and(|report| self.take(report)) {
            self.task = None;
        }
    }

    /// Notes a report, and says whether it was the last.
    fn take(&mut self, report: Slice<(Forecast, Effects)>) -> bool {
        let is_last = matches!(report, Slice::Done(_));
        if let Slice::Progress(found) | Slice::Done(found) = report {
            (self.forecast, self.effects) = found;
        }
        is_last
    }
}

/// Walks a maze, and then the same maze with each cell toggled in turn.
struct Worker {
    maze: Maze,
    walk: Walk,
    /// The maze's own walk, once it has ended.
    trace: Option<Trace>,
    /// The cells that are yet to be toggled, the next last.
    cells: Vec<Cell>,
    effects: Effects,
    /// The effort of the walk under way, and the most that it may have.
    spent: usize,
    limit: usize,
}

impl Worker {
    fn new(draft: &Draft, has_effects: bool, limit: usize) -> Option<Self> {
        let (maze, size) = (draft.maze.clone(), draft.maze.size());
        let mut cells: Vec<_> = size.cells().filter(|_| has_effects).collect();
        cells.reverse();
        let (walk, effects) =
            (Walk::new(&maze, draft.rule)?, Effects { cells: Vec::new(), width: size.width() });
        Some(Self { maze, walk, trace: None, cells, effects, spent: 0, limit })
    }

    fn slice(&mut self) -> Slice<(Forecast, Effects)> {
        let (mut effort, mut is_done) = (SLICE, false);
        while effort > 0 && !is_done {
            let left = self.walk.advance(u64::MAX, effort);
            self.spent += effort - left;
            effort = left;
            if self.walk.is_over() || self.spent >= self.limit {
                is_done = !self.note_walk() || !self.begin_walk(&mut effort);
            }
        }
        let steps = self.trace.as_ref().map(|trace| Forecast::Exactly(trace.steps));
        let found = (steps.unwrap_or(Forecast::Above(self.walk.steps())), self.effects.clone());
        if is_done { Slice::Done(found) } else { Slice::Progress(found) }
    }

    /// Notes the end of a walk, and says whether there is a score to compare others with.
    fn note_walk(&mut self) -> bool {
        let has_arrived = self.walk.position() == self.maze.size().apple();
        if let Some(trace) = &self.trace {
            let change = self.walk.steps() as i64 - trace.steps as i64;
            let effect = if has_arrived { Effect::Change(change) } else { Effect::Unknown };
            self.effects.cells.push(Some(effect).filter(|&it| it != Effect::Change(0)));
        } else if has_arrived {
            self.trace = Some(Trace::of(&self.walk));
            self.limit = (EFFORT_GROWTH * self.spent + SLICE).min(MOST_EFFORT);
        }
        self.trace.is_some()
    }

    /// Begins the walk for the next cell that needs one, and says whether there is one.
    fn begin_walk(&mut self, effort: &mut usize) -> bool {
        let (size, Some(trace)) = (self.maze.size(), &self.trace) else { return false };
        while let Some(cell) = self.cells.pop() {
            // A new wall matters only where the bug went, and a new opening only beside there.
            let mut beside = Heading::ALL.iter().filter_map(|way| size.shifted(cell, way.offset()));
            let is_wall = self.maze.is_wall(cell);
            let is_met = trace.visits(cell) > 0 || is_wall && beside.any(|it| trace.visits(it) > 0);
            let is_toggled = is_met && self.maze.set(cell, !is_wall).is_ok();
            let is_open = is_toggled && self.walk.restart(&self.maze);
            _ = self.maze.set(cell, is_wall);
            if is_open {
                (self.spent, *effort) = (0, effort.saturating_sub(4 * size.area()));
                return true;
            }
            self.effects.cells.push(is_toggled.then_some(Effect::CutsOff));
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bug::format;
    use crate::games::bug::model::Rule;
    use crate::games::bug::samples::{plain_score, random_maze};
    use crate::games::bug::session::Origin;

    #[test]
    fn a_very_long_walk_is_given_up() {
        let maze = format::read(include_str!("../../../tests/fixtures/bug/slow.txt")).unwrap();
        let draft = Draft::new(maze, Rule::Clockwise, Origin::Hand);
        let mut worker = Worker::new(&draft, true, 2 * SLICE).unwrap();
        assert!(matches!(worker.slice(), Slice::Progress((Forecast::Above(_), _))));
        assert!(matches!(worker.slice(), Slice::Done((Forecast::Above(_), _))));
    }

    #[test]
    fn each_effect_is_what_a_plain_walk_gives() {
        let mut rng = crate::kit::Rng::new(1);
        for rule in Rule::ALL.repeat(10) {
            let maze = random_maze(7, &mut rng);
            let draft = Draft::new(maze.clone(), rule, Origin::Hand);
            let Slice::Done((_, effects)) = Worker::new(&draft, true, SLICE).unwrap().slice()
            else {
                panic!("a small field takes one slice");
            };
            for cell in maze.size().cells() {
                let mut toggled = maze.clone();
                _ = toggled.set(cell, !maze.is_wall(cell));
                let change =
                    || plain_score(&toggled, rule) as i64 - plain_score(&maze, rule) as i64;
                let effect =
                    if toggled.is_passable() { Effect::Change(change()) } else { Effect::CutsOff };
                assert_eq!(effects.of(cell).unwrap_or(Effect::Change(0)), effect);
            }
        }
    }
}
