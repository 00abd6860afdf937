//! The job of growing partial mazes: each is walked exactly, and pieces are proposed for it.

use super::beam::Pick;
use super::check::{Check, Precision};
use super::partial::{Extension, Outcome, Partial, SAME_COUNT};
use super::pool::Item;
use super::propose::{Proposal, Proposer};
use super::{Findings, Job, Output, SET_OPERATIONS};
use crate::games::bug::search::trial::{Tools, Trial};
use std::sync::Arc;

/// The breadth of a maze's proposals grows by this power of e with its lead, up to a limit. The
/// best maze of a pass has nearly always been among the first few dozen of its layers.
const BREADTH_RATE: f32 = 3.0;
const MOST_BREADTH: f32 = 40.0;
/// When none of a maze's last so many pieces has had a whole walk, the one so far back gets it.
/// All mazes of a layer come from a few there.
const MOST_UNPROVED: usize = 10;
const PROOF_LAG: usize = 6;

/// Grows picked mazes.
pub struct GrowJob {
    /// The best last.
    picks: Vec<Pick>,
    proposer: Proposer,
    /// The walk under way, and the lead of the pick that it is for.
    check: Option<(Check, f32)>,
    /// What is left of the proposals for the maze that was grown last.
    proposals: Vec<Proposal>,
    found: Findings,
}

impl GrowJob {
    pub fn new(picks: Vec<Pick>, proposer: Proposer) -> Self {
        Self { picks, proposer, check: None, proposals: Vec::new(), found: Findings::default() }
    }

    /// The maze of an item. An extension whose forecast has fallen while it waited goes back instead.
    fn maze_of(&mut self, item: Item) -> Option<Arc<Partial>> {
        let extension = match item {
            Item::Partial(partial) => return Some(partial),
            Item::Extension(extension) => extension,
        };
        let has_fallen = |it: &Outcome| it.log_count < extension.outcome.log_count - SAME_COUNT;
        let Some(outcome) = self.proposer.forecasts.of(extension.head()).filter(has_fallen) else {
            return Some(extension.to_partial());
        };
        self.found.to_grow.push(Item::Extension(Extension { outcome, ..extension }));
        None
    }

    /// Grows a maze, or begins the walk that must come first. Returns the effort.
    fn take_up(&mut self, Pick { item, lead }: Pick, tools: &mut Tools) -> usize {
        let Some(partial) = self.maze_of(item) else { return 0 };
        let recent: Vec<_> = partial.lineage().take(MOST_UNPROVED).collect();
        match recent.iter().find_map(|it| it.proof.get()) {
            Some(false) => {}
            None if recent.len() == MOST_UNPROVED => {
                let older = recent[PROOF_LAG].clone();
                self.check = Some((Check::new(older, Precision::Whole, &mut tools.trial), lead));
                self.picks.push(Pick { item: Item::Partial(partial), lead });
            }
            _ if partial.recording.is_none() => {
                self.check = Some((Check::new(partial, Precision::Exact, &mut tools.trial), lead));
            }
            _ => {
                let breadth = (BREADTH_RATE * lead).exp().clamp(1.0, MOST_BREADTH);
                let (proposals, effort) = self.proposer.propose(&partial, breadth, tools);
                self.proposals = proposals;
                self.found.grown.push(partial);
                return effort;
            }
        }
        0
    }

    /// Takes the end of a walk. A maze that has fallen behind the others goes back to the beam.
    fn finish(&mut self, check: &Check, lead: f32, trial: &mut Trial) {
        let (expected, walked) =
            (check.partial.outcome, check.finish(trial, &self.proposer.forecasts));
        if check.precision == Precision::Whole {
            // Another builder may have proved it meanwhile, with the same end.
            _ = check.partial.proof.set(walked.is_some_and(|it| it.outcome.is_like(expected)));
        } else if let Some(walked) = walked {
            let loss = expected.log_count - walked.outcome.log_count;
            let item = Item::Partial(Arc::new(walked));
            if loss < lead.max(SAME_COUNT) {
                self.picks.push(Pick { item, lead: lead - loss });
            } else {
                self.found.to_grow.push(item);
            }
        }
    }
}

impl Job for GrowJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool {
        while *effort > 0 {
            let Tools { trial, field, .. } = tools;
            let mut spent = field.set_effort() * SET_OPERATIONS;
            if let Some((check, lead)) = self.check.take_if(|(it, _)| it.advance(trial, effort)) {
                self.finish(&check, lead, trial);
            } else if self.check.is_some() {
                break;
            } else if let Some((proposal, parent)) =
                self.proposals.pop().zip(self.found.grown.last())
            {
                let extension = proposal.extend(parent, field).map(Item::Extension);
                let Findings { to_grow, to_explore, .. } = &mut self.found;
                if proposal.is_forecast { to_grow } else { to_explore }.extend(extension);
            } else if let Some(pick) = self.picks.pop() {
                spent += self.take_up(pick, tools);
            } else {
                *out = Some(Output::Findings(std::mem::take(&mut self.found)));
                return true;
            }
            *effort = effort.saturating_sub(spent);
        }
        false
    }
}
