//! Simulated annealing: a few cells are toggled at a time, and worse mazes are sometimes kept.

use super::cells::Cells;
use super::recording::Recording;
use super::trial::Tools;
use crate::games::bug::walk::{MAX_STEPS, Slot};
use crate::kit::Rng;
use std::sync::Arc;

/// How many times the effort of the current maze's walk a changed maze may take.
const EFFORT_GROWTH: usize = 3;

/// What an annealer may change, and how it values the result.
#[derive(Clone)]
pub struct Scope {
    /// The cells that may be toggled.
    pub free: Cells,
    /// Where the bug starts.
    pub from: Slot,
    /// A recording of cells that are not free.
    pub recording: Option<Arc<Recording>>,
    /// The share of the value that comes from the count of `from`, and not from the steps.
    pub count_share: f32,
    /// The effort that any walk is given before it may be dropped as too long.
    pub effort_limit: usize,
    /// The effort that a walk is given until one has ended.
    pub first_limit: usize,
}

impl Scope {
    /// The scope in which a maze is worth its score, and the first is walked however long it takes.
    pub fn whole_walk(free: Cells, effort_limit: usize) -> Self {
        let (from, first_limit) = (Slot::START, usize::MAX);
        Self { free, from, recording: None, count_share: 0.0, effort_limit, first_limit }
    }
}

/// Tries changes to a maze one after another.
pub struct Annealer {
    scope: Scope,
    /// The scope's free cells, to pick from.
    free: Vec<Slot>,
    /// The loss of value that is accepted about one time in three.
    pub temperature: f32,
    open: Cells,
    /// The logarithm of the steps, mixed with that of the first cell's count.
    value: f32,
    /// The cells of the walk through `open`.
    visited: Cells,
    /// The free ones among them, each with the running total of their counts.
    traffic: Vec<(Slot, u64)>,
    /// The maze whose walk is under way, and the effort at which that is given up. Without a
    /// limit, one lucky change could make a walk that outlasts the whole search.
    candidate: Option<Cells>,
    effort_limit: usize,
    best_value: f32,
    walks: usize,
}

impl Annealer {
    /// Begins with a walk through the `open` cells, which must lead to the apple.
    pub fn new(open: Cells, scope: Scope, temperature: f32, tools: &mut Tools) -> Self {
        tools.trial.start(&open, scope.from, scope.recording.as_ref());
        Self {
            free: scope.free.slots().collect(),
            effort_limit: scope.first_limit,
            scope,
            temperature,
            value: f32::NEG_INFINITY,
            visited: open.clone(),
            traffic: Vec::new(),
            candidate: Some(open.clone()),
            open,
            best_value: f32::NEG_INFINITY,
            walks: 0,
        }
    }

    /// The maze as it is now.
    pub fn open(&self) -> &Cells {
        &self.open
    }

    /// The cells that the bug visits in it.
    pub fn visited(&self) -> &Cells {
        &self.visited
    }

    /// How many mazes it has walked to the end.
    pub fn walks(&self) -> usize {
        self.walks
    }

    /// Works until `effort` is used up or a maze beats all before it, and says whether one did.
    /// That maze is then [`Annealer::open`], and the trial holds its walk.
    pub fn advance(&mut self, tools: &mut Tools, effort: &mut usize) -> bool {
        while *effort > 0 {
            if self.candidate.is_none() {
                self.propose(tools, effort);
                continue;
            }
            *effort -= tools
                .trial
                .advance((*effort).min(self.effort_limit.saturating_sub(tools.trial.effort())));
            if tools.trial.is_over() {
                if self.judge(tools) {
                    return true;
                }
            } else if tools.trial.effort() >= self.effort_limit {
                self.candidate = None;
            }
        }
        false
    }

    /// Makes a small random change, and starts its walk if it needs one.
    fn propose(&mut self, tools: &mut Tools, effort: &mut usize) {
        let Tools { field, trial, rng } = tools;
        *effort = effort.saturating_sub(2 * field.set_effort());
        let centre = match self.busy_slot(rng) {
            Some(slot) if rng.below(2) == 0 => field.near(slot, 2, rng),
            _ => rng.pick(&self.free).copied(),
        };
        let Some(centre) = centre else { return };
        let (mut open, mut is_noticed) = (self.open.clone(), false);
        for slot in field.small_change(centre, rng).filter(|&slot| self.scope.free.contains(slot)) {
            open.toggle(slot);
            // A new wall matters only where the bug went, and a new opening only beside there.
            is_noticed |= self.visited.contains(slot)
                || open.contains(slot) && self.visited.beside(slot).next().is_some();
        }
        if !is_noticed || open == self.open {
            return;
        }
        *effort = effort.saturating_sub(6 * field.set_effort());
        let recording = self.scope.recording.as_ref();
        if recording.is_none_or(|recording| recording.fits(&open))
            && open.joined_to(self.scope.from).contains(field.apple())
        {
            trial.start(&open, self.scope.from, recording);
            *effort = effort.saturating_sub(trial.effort());
            self.candidate = Some(open);
        }
    }

    /// Keeps or drops the maze whose walk has ended, and says whether it is the best so far.
    fn judge(&mut self, tools: &mut Tools) -> bool {
        let Tools { field, trial, rng } = tools;
        let Some(open) = self.candidate.take() else { return false };
        let (steps, count) = (trial.steps() as f64, trial.count(self.scope.from) as f64);
        let value = (steps.ln() + f64::from(self.scope.count_share) * (count / steps).ln()) as f32;
        self.walks += 1;
        let is_endless = trial.steps() == MAX_STEPS && self.value.is_finite();
        if value < self.value + self.temperature * rng.unit().ln() || is_endless {
            return false;
        }
        self.open = open;
        self.value = value;
        self.effort_limit =
            self.scope.effort_limit.max(trial.effort().saturating_mul(EFFORT_GROWTH));
        self.visited = Cells::none(field.size);
        self.traffic.clear();
        let mut total = 0;
        for (slot, count) in trial.visited() {
            self.visited.insert(slot);
            if self.scope.free.contains(slot) {
                total += count;
                self.traffic.push((slot, total));
            }
        }
        let is_best = value > self.best_value;
        self.best_value = self.best_value.max(value);
        is_best
    }

    /// The cell of a random step of the walk, among those that are free.
    fn busy_slot(&self, rng: &mut Rng) -> Option<Slot> {
        let step = rng.next_u64() % self.traffic.last()?.1;
        Some(self.traffic[self.traffic.partition_point(|&(_, total)| total <= step)].0)
    }
}
