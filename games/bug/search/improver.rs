//! The annealing of a whole maze, again and again at different temperatures.

use super::annealer::{Annealer, Scope};
use super::cells::Cells;
use super::field::Field;
use super::leader::Leader;
use super::trial::Tools;
use crate::games::bug::model::Rule;
use crate::games::bug::walk::Slot;

/// The temperatures to choose from. The first run takes the first.
const TEMPERATURES: [f32; 3] = [0.03, 0.06, 0.12];
/// After how many walks with no gain, for each cell that may change, a run is given up.
const STALL_PER_CELL: usize = 200;
/// The effort that any walk is given before it may be dropped as too long.
const PATIENCE: usize = 1_000_000;

/// What an improver starts from when it has stalled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Restarts {
    FromTheBest,
    /// A small field is quickly rebuilt from nothing, which escapes any dead end.
    AlsoFromNothing,
}

/// One worker's annealing of the leader's maze.
pub struct Improver {
    tools: Tools,
    scope: Scope,
    restarts: Restarts,
    annealer: Annealer,
    /// The best score of this run, and the leader's when it began.
    score: u64,
    rival: u64,
}

impl Improver {
    /// Starts from the leader's maze. Only the `free` cells will change.
    pub fn new(leader: &Leader, rule: Rule, free: Cells, restarts: Restarts, seed: u64) -> Self {
        let best = leader.best();
        let mut tools = Tools::new(Field::new(best.maze.size(), rule), seed);
        let free = free.without(Slot::START).without(tools.field.apple());
        let scope = Scope::whole_walk(free, PATIENCE);
        let open = Cells::open_in(&best.maze);
        let annealer = Annealer::new(open, scope.clone(), TEMPERATURES[0], &mut tools);
        Self { tools, scope, restarts, annealer, score: 0, rival: best.score }
    }

    /// Works for about `effort`, and tells the leader of anything better.
    pub fn advance(&mut self, mut effort: usize, leader: &Leader) {
        while self.annealer.advance(&mut self.tools, &mut effort) {
            self.score = self.tools.trial.steps();
            leader.begin(self.score);
            leader.offer(self.score, || self.annealer.open().to_maze(self.tools.field.size));
        }
        let best = leader.score();
        // Another worker's find is worth moving over to if it is clearly better.
        let is_overtaken = self.score > 0 && best / 5 * 4 > self.score.max(self.rival);
        if is_overtaken || self.annealer.stale() > STALL_PER_CELL * self.scope.free.len() {
            let may_be_fresh = self.restarts == Restarts::AlsoFromNothing && !is_overtaken;
            let is_fresh = may_be_fresh && self.tools.rng.below(2) == 0;
            self.restart(leader, is_fresh);
        }
    }

    fn restart(&mut self, leader: &Leader, is_fresh: bool) {
        let best = leader.best();
        let open =
            if is_fresh { self.tools.field.cells.clone() } else { Cells::open_in(&best.maze) };
        let temperature = TEMPERATURES[self.tools.rng.below(TEMPERATURES.len())];
        self.annealer = Annealer::new(open, self.scope.clone(), temperature, &mut self.tools);
        self.score = 0;
        self.rival = best.score;
    }
}
