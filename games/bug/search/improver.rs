//! The annealing of a whole maze, in longer and longer runs.

use super::annealer::{Annealer, Scope};
use super::best::Best;
use super::cells::{Cells, Field};
use super::trial::Tools;
use crate::games::bug::model::Rule;
use crate::games::bug::walk::Slot;

/// The temperatures at which a run may begin. The first run takes the first, unless it builds
/// from nothing, which takes the last. Every run cools evenly down to [`COLD`].
const TEMPERATURES: [f32; 3] = [0.03, 0.06, 0.1];
const COLD: f32 = 0.015;
/// The walks of the first run, for each cell that may change, and what each later run adds.
const FIRST_WALKS: usize = 100;
const MORE_WALKS: usize = 30;
/// The effort that any walk is given before it may be dropped as too long.
const EFFORT_LIMIT: usize = 1_000_000;

/// What an improver starts from when a run has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restarts {
    FromTheBest,
    /// A small field is quickly rebuilt from nothing, which escapes any dead end.
    AlsoFromNothing,
}

/// One worker's annealing of the best maze.
pub struct Improver {
    tools: Tools,
    scope: Scope,
    restarts: Restarts,
    annealer: Annealer,
    /// How many runs came before this one, and the temperature at which it began.
    runs: usize,
    heat: f32,
    /// The best score of this run, and that of all workers when it began.
    score: u64,
    rival: u64,
}

impl Improver {
    /// Starts from the best maze. Only the `free` cells will change.
    pub fn new(best: &Best, rule: Rule, free: Cells, restarts: Restarts, seed: u64) -> Self {
        let first = best.get();
        let mut tools = Tools::new(Field::new(first.maze.size(), rule), seed);
        let free = free.without(Slot::START).without(tools.field.apple());
        let scope = Scope::whole_walk(free, EFFORT_LIMIT);
        let open = Cells::open_in(&first.maze);
        let heat = TEMPERATURES[if restarts == Restarts::FromTheBest { 0 } else { 2 }];
        let annealer = Annealer::new(open, scope.clone(), heat, &mut tools);
        Self { tools, scope, restarts, annealer, runs: 0, heat, score: 0, rival: first.score }
    }

    /// Works for about `effort`, and offers anything better to `best`.
    pub fn advance(&mut self, mut effort: usize, best: &Best) {
        while self.annealer.advance(&mut self.tools, &mut effort) {
            self.score = self.tools.trial.steps();
            best.begin(self.score);
            best.offer(self.score, || self.annealer.open().to_maze(self.tools.field.size));
        }
        let length = (FIRST_WALKS + MORE_WALKS * self.runs) * (self.scope.free.len() + 1);
        let progress = self.annealer.walks() as f32 / length as f32;
        self.annealer.temperature = self.heat + (COLD - self.heat) * progress;
        // Another worker's find is worth moving over to if it is clearly better. On a small field
        // it is not: runs that go their own ways find more.
        let is_overtaken = self.score > 0 && best.score() / 5 * 4 > self.score.max(self.rival);
        if progress >= 1.0 || is_overtaken && self.restarts == Restarts::FromTheBest {
            self.restart(best);
        }
    }

    fn restart(&mut self, best: &Best) {
        let (first, Tools { field, rng, .. }) = (best.get(), &mut self.tools);
        let is_fresh = self.restarts == Restarts::AlsoFromNothing && rng.below(2) == 0;
        let open = if is_fresh { field.cells.clone() } else { Cells::open_in(&first.maze) };
        self.heat = TEMPERATURES[if is_fresh { 2 } else { rng.below(TEMPERATURES.len()) }];
        self.annealer = Annealer::new(open, self.scope.clone(), self.heat, &mut self.tools);
        self.runs += 1;
        self.score = 0;
        self.rival = first.score;
    }
}
