//! The walk of a partial maze from its tip, with as much of it replayed as can be.

use super::forecast::{Forecasts, Sawtooth};
use super::partial::Partial;
use crate::games::bug::search::trial::Trial;
use std::sync::Arc;

/// The effort that a walk may take for each unit of its log count, and for each piece that is not
/// replayed. One whose loops are all leapt over needs about the same for every doubling.
const EFFORT_RATE: f32 = 1800.0;
/// The penalty for each unit of the logarithm of an estimate's effort, which counts from the second
/// figure. A slow piece slows the walks of all that grows from it.
const SLOWNESS_COST: f32 = 0.22;
const QUICK_EFFORT: f32 = 4000.0;

/// How far a walk can be relied on.
#[derive(Clone, Copy, PartialEq)]
pub enum Precision {
    /// Nearly all is replayed, even if that strays. The outcome is then too high about half the time.
    Estimate,
    /// Less and less is replayed, until the replay does not stray.
    Exact,
    /// Nothing is replayed. Even exact walks go wrong, for about one piece in a few hundred.
    Whole,
}

impl Precision {
    /// How many pieces are walked before the replay: at the first try, and at most.
    fn depths(self) -> (usize, usize) {
        match self {
            Self::Estimate => (1, 2),
            Self::Exact => (3, usize::MAX),
            Self::Whole => (usize::MAX, usize::MAX),
        }
    }
}

/// A walk under way, in a [`Trial`].
pub struct Check {
    pub partial: Arc<Partial>,
    pub precision: Precision,
    /// How many pieces this try walks before the replay, if the maze has so many.
    depth: usize,
}

impl Check {
    pub fn new(partial: Arc<Partial>, precision: Precision, trial: &mut Trial) -> Self {
        let check = Self { partial, precision, depth: precision.depths().0 };
        check.start(trial);
        check
    }

    fn start(&self, trial: &mut Trial) {
        let Partial { open, tip, head, .. } = &*self.partial;
        let mut recordings = self.partial.recordings().filter(|it| it.fits(open));
        trial.start(open, *tip, recordings.nth(self.depth - 1));
        trial.record(open, *tip, head.root);
    }

    /// Walks for up to `effort`, taking off what it spends, and says whether the walk has ended.
    pub fn advance(&mut self, trial: &mut Trial, effort: &mut usize) -> bool {
        loop {
            if trial.has_strayed() && self.depth < self.precision.depths().1 {
                self.depth *= 2;
                self.start(trial);
            }
            let height = (trial.log_count(self.partial.tip) - 1.0).max(2.0);
            // A maze has fewer pieces than cells.
            let pieces = if trial.is_replaying() { self.depth } else { self.partial.open.len() };
            let left = ((EFFORT_RATE * height) as usize * pieces).saturating_sub(trial.effort());
            if left == 0 || !trial.is_recording() || trial.is_over() {
                return true;
            } else if *effort == 0 {
                return false;
            }
            *effort -= trial.advance(left.min(*effort));
        }
    }

    /// Teaches the `forecasts` what the walk has shown. Returns the maze with its outcome and its
    /// recording, unless it proved too slow.
    pub fn finish(&self, trial: &mut Trial, forecasts: &Forecasts) -> Option<Partial> {
        let Partial { ref open, head, outcome, .. } = *self.partial;
        let is_estimate = self.precision == Precision::Estimate;
        let slowness = SLOWNESS_COST * (trial.effort() as f32 / QUICK_EFFORT).ln_1p();
        let penalty = if is_estimate { slowness } else { outcome.penalty };
        let (reach, recording) = (trial.reach(), trial.take_recording(open));
        let sawtooth = recording
            .as_ref()
            .map(|it| Sawtooth::new(head, &it.trips, reach, penalty, is_estimate));
        forecasts.note(head, sawtooth.unwrap_or_default());
        let outcome = sawtooth?.outcome;
        Some(Partial {
            outcome,
            recording: recording.map(Arc::new),
            ..Partial::clone(&self.partial)
        })
    }
}
