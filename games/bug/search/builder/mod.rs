//! The building of a new maze, backwards from the apple, by a beam search.
//!
//! Whatever lies beyond a corridor holds the bug back until the corridor's count is high enough,
//! and a well-chosen junction before it multiplies that count. So a maze is grown from a [`trap`]
//! round the apple, one junction at a time, as a [`draft`]. The [`beam`] keeps the most promising
//! drafts, which are [varied](vary) and [checked](check) until the best can be [finished](finish).
//! That is one [`pass`]; the [`schedule`] runs longer and longer ones.

mod beam;
mod check;
mod dig;
mod draft;
mod finals;
mod finish;
mod pass;
mod room;
mod schedule;
mod site;
mod trap;
mod vary;

use super::cells::Cells;
use super::leader::Leader;
use super::trial::Tools;
use check::CheckJob;
use draft::Draft;
use finish::{Finalist, FinishJob};
pub use schedule::Schedule;
use schedule::{Order, Report};
use std::sync::Arc;
use trap::TrapJob;
use vary::{Tried, VaryJob};

/// The least effort that a report counts as, so that a builder with no job soon ends its turn.
const REPORT_EFFORT: usize = 50;

/// What a pass asks a builder to do.
enum Task {
    /// Make a trap with so much effort.
    Trap(usize),
    Vary(Arc<Draft>, Arc<Tried>),
    Check(Draft),
    /// Anneal a whole maze with so much effort.
    Finish(Finalist, usize),
}

/// What a builder hands back to a pass.
enum Find {
    Draft(Draft),
    /// The end of a check: the draft, unless it proved too slow.
    Checked(Option<Draft>),
    /// A finalist that has become better, and the cells of its walk.
    Maze {
        finalist: Finalist,
        visited: Cells,
    },
}

/// A task under way.
trait Job: Send {
    /// Works for up to `effort`, taking off what it spends, and says whether it is done.
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, finds: &mut Vec<Find>) -> bool;
}

/// One worker's share of the passes.
pub struct Builder {
    schedule: Arc<Schedule>,
    /// The number of the pass that the tools and the job are for.
    pass: usize,
    tools: Tools,
    job: Option<Box<dyn Job>>,
}

impl Builder {
    pub fn new(schedule: Arc<Schedule>, seed: u64) -> Self {
        let (pass, field) = schedule.pass();
        Self { schedule, pass, tools: Tools::new(field, seed), job: None }
    }

    /// Works for about `effort`, and tells the leader of any whole maze.
    pub fn advance(&mut self, mut effort: usize, leader: &Leader) {
        while effort > 0 {
            let (before, mut finds) = (effort, Vec::new());
            self.job.take_if(|job| job.advance(&mut self.tools, &mut effort, &mut finds));
            let is_idle = self.job.is_none();
            let report = Report { pass: self.pass, spent: before - effort, finds, is_idle };
            match self.schedule.exchange(report, leader, &mut self.tools.rng) {
                Order::GoOn => {}
                Order::Take(task) => self.job = Some(self.begin(task)),
                Order::Move(pass, field) => {
                    self.pass = pass;
                    self.tools = Tools::new(field, self.tools.rng.next_u64());
                    self.job = None;
                }
            }
            effort = effort.saturating_sub(REPORT_EFFORT);
        }
    }

    fn begin(&mut self, task: Task) -> Box<dyn Job> {
        let tools = &mut self.tools;
        match task {
            Task::Trap(budget) => Box::new(TrapJob::new(budget, tools)),
            Task::Vary(draft, tried) => Box::new(VaryJob::new(draft, tried)),
            Task::Check(draft) => Box::new(CheckJob::new(draft, tools)),
            Task::Finish(finalist, budget) => Box::new(FinishJob::new(finalist, budget, tools)),
        }
    }
}
