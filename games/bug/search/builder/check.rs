//! The job of finding out a draft's strength one degree better.

use super::draft::{self, Certainty, Draft};
use super::{Find, Job};
use crate::games::bug::search::recording::{self, Recording, Tail};
use crate::games::bug::search::trial::{Tools, Trial};
use std::sync::Arc;

/// The effort of a close walk for each unit of strength.
const EFFORT_RATE: f32 = 3000.0;
/// An exact walk may take so many times the effort of the parent's, and so much more.
const EFFORT_GROWTH: usize = 4;
const EXTRA_EFFORT: usize = 120_000;

/// Walks a rough draft with less replayed, or a close one with nothing replayed.
pub struct CheckJob(Draft);

impl CheckJob {
    pub fn new(draft: Draft, tools: &mut Tools) -> Self {
        let Tools { field, trial, .. } = tools;
        if draft.certainty == Certainty::Rough {
            trial.start(&draft.open, draft.head, recording::chain(draft.recording.as_ref()).nth(1));
        } else {
            trial.start(&draft.open, draft.head, None);
            let tail = Tail::at(&draft.open, draft.head);
            if let Some(tail) = tail.filter(|tail| ![tail.gate, tail.neck].contains(&field.apple()))
            {
                trial.record(tail);
            }
        }
        Self(draft)
    }

    /// The effort at which the draft is dropped as too slow.
    fn patience(&self, trial: &Trial) -> usize {
        match self.0.certainty {
            Certainty::Rough => draft::earned_effort(trial, self.0.head, EFFORT_RATE),
            _ => self.0.effort.saturating_mul(EFFORT_GROWTH).saturating_add(EXTRA_EFFORT),
        }
    }

    /// The draft with what its ended walk has shown.
    fn checked(&self, trial: &mut Trial) -> Draft {
        let mut draft = Draft { strength: draft::strength(trial, self.0.head), ..self.0.clone() };
        if draft.certainty == Certainty::Rough {
            draft.certainty = Certainty::Close;
            return draft;
        }
        draft.certainty = Certainty::Exact;
        draft.effort = trial.effort();
        if let Some((tail, trips)) = trial.take_trips() {
            let earlier = draft.recording.take();
            draft.recording = Some(Arc::new(Recording::new(&draft.open, tail, trips, earlier)));
        }
        draft
    }
}

impl Job for CheckJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, finds: &mut Vec<Find>) -> bool {
        let trial = &mut tools.trial;
        *effort -= trial.advance(self.patience(trial).saturating_sub(trial.effort()).min(*effort));
        let is_done = trial.is_over() || trial.effort() >= self.patience(trial);
        if is_done {
            finds.push(Find::Checked(trial.is_over().then(|| self.checked(trial))));
        }
        is_done
    }
}
