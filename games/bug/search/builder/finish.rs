//! The job of ending a maze: a draft is joined to the start, and the cells there are annealed.

use super::draft::Draft;
use super::{Find, Job, room};
use crate::games::bug::search::annealer::{Annealer, Scope};
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::field::Field;
use crate::games::bug::search::recording::{self, Recording};
use crate::games::bug::search::trial::Tools;
use crate::games::bug::walk::{MAX_STEPS, Slot};
use std::sync::Arc;

/// How many of a draft's latest recordings are set aside, so that their cells may change too.
const REOPENED: usize = 2;
const TEMPERATURE: f32 = 0.04;
const PATIENCE: usize = 100_000;

/// A whole maze that was made from a draft.
#[derive(Clone)]
pub struct Finalist {
    /// Tells it from the others, as it changes.
    pub id: usize,
    pub open: Cells,
    /// Its exact score, or 0 until it has been walked.
    pub score: u64,
    /// The recording of the part that stays as it is.
    recording: Option<Arc<Recording>>,
}

impl Finalist {
    pub fn new(id: usize, draft: &Draft, field: &Field) -> Option<Self> {
        let open = room::join_to_start(field, &draft.open, draft.head)?;
        let recording = recording::chain(draft.recording.as_ref()).nth(REOPENED).cloned();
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

/// Anneals a finalist by replays, and walks every new best exactly.
pub struct FinishJob {
    finalist: Finalist,
    annealer: Annealer,
    left: usize,
    /// Whether the trial is the exact walk of the annealer's maze.
    is_confirming: bool,
}

impl FinishJob {
    pub fn new(finalist: Finalist, budget: usize, tools: &mut Tools) -> Self {
        let scope = Scope {
            recording: finalist.recording.clone(),
            first_patience: PATIENCE.max(budget / 8),
            ..Scope::whole_walk(finalist.free_cells(&tools.field), PATIENCE)
        };
        let annealer = Annealer::new(finalist.open.clone(), scope, TEMPERATURE, tools);
        Self { finalist, annealer, left: budget, is_confirming: false }
    }

    /// Takes the annealer's maze if its exact walk, which has ended, is the longest.
    fn confirm(&mut self, tools: &Tools, finds: &mut Vec<Find>) {
        let Tools { field, trial, .. } = tools;
        if trial.steps() > self.finalist.score && trial.steps() < MAX_STEPS {
            self.finalist.open = self.annealer.open().clone();
            self.finalist.score = trial.steps();
            let visited = Cells::none(field.size).with(trial.visited().map(|(slot, _)| slot));
            finds.push(Find::Maze { finalist: self.finalist.clone(), visited });
        }
    }
}

impl Job for FinishJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, finds: &mut Vec<Find>) -> bool {
        let before = *effort;
        if self.is_confirming {
            *effort -= tools.trial.advance(*effort);
            if tools.trial.is_over() {
                self.is_confirming = false;
                self.confirm(tools, finds);
            }
        } else if self.annealer.advance(tools, effort) && tools.trial.steps() > self.finalist.score
        {
            tools.trial.start(self.annealer.open(), Slot::START, None);
            self.is_confirming = true;
        }
        self.left = self.left.saturating_sub(before - *effort);
        self.left == 0 && !self.is_confirming
    }
}
