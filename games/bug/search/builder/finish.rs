//! The end of a pass. The best partial mazes are joined to the start, and the cells there are
//! annealed, in a tournament from which the worse half drops out again and again.

use super::partial::{Partial, SAME_COUNT};
use super::{Job, Output};
use crate::games::bug::search::annealer::{Annealer, Scope};
use crate::games::bug::search::cells::{Cells, Field};
use crate::games::bug::search::recording::Recording;
use crate::games::bug::search::trial::Tools;
use crate::games::bug::walk::{MAX_STEPS, Slot};
use std::cmp::Reverse;
use std::sync::Arc;

/// How many mazes enter the tournament, and in how many rounds that leaves one.
const ENTRANTS: usize = 8;
const ROUNDS: usize = 4;
/// How many jobs the tournament is divided into.
pub const JOBS: usize = ENTRANTS * ROUNDS;
/// The cells at a partial maze's end, which count about as much as its tip, and the most space
/// that the annealing can put to use.
const END_CELLS: usize = 12;
const USEFUL_SPACE: usize = 40;
/// How many of a maze's newest recordings are set aside, so that their cells may change too.
const REOPENED: usize = 2;
const TEMPERATURE: f32 = 0.04;
const EFFORT_LIMIT: usize = 100_000;

/// The partial mazes that are likeliest to give the longest whole ones, the best first.
#[derive(Default)]
pub struct Shortlist(Vec<Arc<Partial>>);

impl Shortlist {
    /// Takes a walked maze, if it is among the best.
    pub fn consider(&mut self, partial: &Arc<Partial>) {
        if let Some(rank) = self.rank(partial) {
            self.0.insert(rank, partial.clone());
            self.0.retain(|it| !it.is_disproved());
            self.0.truncate(ENTRANTS);
        }
    }

    /// The place that a maze would take, if any.
    fn rank(&self, partial: &Partial) -> Option<usize> {
        let rank = self.0.partition_point(|other| likely_score(other) >= likely_score(partial));
        let is_alike = |other: &Arc<Partial>| {
            let gap = other.outcome.log_count - partial.outcome.log_count;
            other.tip == partial.tip && gap.abs() < SAME_COUNT
        };
        (rank < ENTRANTS && !self.0[..rank].iter().any(is_alike)).then_some(rank)
    }

    /// The tournament between these mazes, unless there are none.
    pub fn tournament(&self, field: &Field) -> Option<Tournament> {
        let partials = self.0.iter().enumerate();
        let entrants: Vec<_> =
            partials.filter_map(|(id, it)| Entrant::new(id, it, field)).collect();
        (!entrants.is_empty()).then_some(Tournament { entrants, turns: [0; ENTRANTS] })
    }
}

/// The logarithm of the steps in which the bug fills a maze's space up to the tip's count.
pub fn likely_score(partial: &Partial) -> f32 {
    partial.outcome.log_count + ((END_CELLS + partial.space.size.min(USEFUL_SPACE)) as f32).ln()
}

/// Whole mazes that take turns at being annealed.
pub struct Tournament {
    /// The best first.
    entrants: Vec<Entrant>,
    /// How many turns each has had, by its id.
    turns: [usize; ENTRANTS],
}

impl Tournament {
    /// Whose turn it is, when so great a share of the tournament is over.
    pub fn next(&mut self, progress: f64) -> Entrant {
        let round = ((progress * ROUNDS as f64) as usize).min(ROUNDS - 1);
        let left = self.entrants.iter().take(ENTRANTS >> round);
        let next = left.min_by_key(|it| self.turns[it.id]).unwrap_or(&self.entrants[0]);
        self.turns[next.id] += 1;
        next.clone()
    }

    /// Takes an entrant back, if it has become better.
    pub fn update(&mut self, entrant: Entrant) {
        let old = self.entrants.iter_mut().find(|old| old.id == entrant.id);
        if let Some(old) = old.filter(|old| old.score < entrant.score) {
            *old = entrant;
            self.entrants.sort_by_key(|entrant| Reverse(entrant.score));
        }
    }
}

/// A whole maze that was made from a partial one.
#[derive(Clone)]
pub struct Entrant {
    /// Tells it from the others, as it changes.
    pub id: usize,
    pub open: Cells,
    /// Its exact score, or 0 until it has been walked.
    pub score: u64,
    /// The recording of the part that stays as it is.
    recording: Option<Arc<Recording>>,
}

impl Entrant {
    pub fn new(id: usize, partial: &Arc<Partial>, field: &Field) -> Option<Self> {
        let open = partial.joined_to_start(field)?;
        let recording = partial.recordings().skip(REOPENED - 1).find(|it| it.fits(&open)).cloned();
        Some(Self { id, open, score: 0, recording })
    }

    /// The cells that are worth changing: those near the open ones that are not recorded.
    fn free_cells(&self, field: &Field) -> Cells {
        let none = Cells::none(field.size);
        let fixed = self.recording.as_ref().map_or(&none, |recording| &recording.fixed);
        let near = self.open.clone().outside(fixed).with_corners().with_corners();
        near.within(&field.cells).outside(fixed).without(Slot::START).without(field.apple())
    }
}

/// Anneals an entrant by replays, and walks every new best exactly.
pub struct FinishJob {
    entrant: Entrant,
    annealer: Annealer,
    left: usize,
    /// Whether the trial is the exact walk of the annealer's maze.
    is_confirming: bool,
}

impl FinishJob {
    pub fn new(entrant: Entrant, budget: usize, tools: &mut Tools) -> Self {
        let scope = Scope {
            recording: entrant.recording.clone(),
            first_limit: EFFORT_LIMIT.max(budget / 8),
            ..Scope::whole_walk(entrant.free_cells(&tools.field), EFFORT_LIMIT)
        };
        let annealer = Annealer::new(entrant.open.clone(), scope, TEMPERATURE, tools);
        Self { entrant, annealer, left: budget, is_confirming: false }
    }

    /// Takes the annealer's maze if its exact walk, which has ended, is the longest.
    fn confirm(&mut self, tools: &Tools, out: &mut Option<Output>) {
        let Tools { field, trial, .. } = tools;
        if trial.steps() > self.entrant.score && trial.steps() < MAX_STEPS {
            self.entrant.open = self.annealer.open().clone();
            self.entrant.score = trial.steps();
            let visited = Cells::none(field.size).with(trial.visited().map(|(slot, _)| slot));
            *out = Some(Output::Maze { entrant: self.entrant.clone(), visited });
        }
    }
}

impl Job for FinishJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let before = *effort;
        if self.is_confirming {
            *effort -= tools.trial.advance(*effort);
            if tools.trial.is_over() {
                self.is_confirming = false;
                self.confirm(tools, out);
            }
        } else if self.annealer.advance(tools, effort) && tools.trial.steps() > self.entrant.score {
            tools.trial.start(self.annealer.open(), Slot::START, None);
            self.is_confirming = true;
        }
        self.left = self.left.saturating_sub(before - *effort);
        self.left == 0 && !self.is_confirming
    }
}
