//! The job of estimating extensions that have no forecast. It is how the search learns.

use super::beam::Pick;
use super::check::{Check, Precision};
use super::forecast::Forecasts;
use super::library::Lesson;
use super::partial::Extension;
use super::pool::Item;
use super::{Findings, Job, Output, SET_OPERATIONS};
use crate::games::bug::search::trial::Tools;
use std::sync::Arc;

/// Estimates picked extensions.
pub struct ExploreJob {
    /// The best last.
    picks: Vec<Pick>,
    forecasts: Arc<Forecasts>,
    /// The walk under way.
    check: Option<(Check, Extension)>,
    found: Findings,
}

impl ExploreJob {
    pub fn new(picks: Vec<Pick>, forecasts: Arc<Forecasts>) -> Self {
        Self { picks, forecasts, check: None, found: Findings::default() }
    }
}

impl Job for ExploreJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        let Tools { trial, field, .. } = tools;
        while *effort > 0 {
            if let Some((check, extension)) =
                self.check.take_if(|(it, _)| it.advance(trial, effort))
            {
                let outcome = check.finish(trial, &self.forecasts).map(|it| it.outcome);
                self.found.lessons.push(Lesson::new(&extension, outcome));
                let estimated = outcome.map(|outcome| Extension { outcome, ..extension });
                self.found.to_grow.extend(estimated.map(Item::Extension));
            } else if self.check.is_some() {
                break;
            } else if let Some(Pick { item: Item::Extension(it), .. }) = self.picks.pop() {
                // Another maze's walk may have told its worth while it waited.
                if let Some(outcome) = self.forecasts.of(it.head()) {
                    self.found.to_grow.push(Item::Extension(Extension { outcome, ..it }));
                } else {
                    *effort = effort.saturating_sub(SET_OPERATIONS * field.set_effort());
                    self.check =
                        Some((Check::new(it.to_partial(), Precision::Estimate, trial), it));
                }
            } else {
                *out = Some(Output::Findings(std::mem::take(&mut self.found)));
                return true;
            }
        }
        false
    }
}
