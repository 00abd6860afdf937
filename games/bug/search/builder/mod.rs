//! The building of a new maze, backwards from the apple, by a beam search.
//!
//! Whatever lies beyond a corridor holds the bug back until the corridor's count is high enough,
//! and a well-chosen junction before it multiplies that count. So a [`partial`] maze begins in the
//! apple's [`corner`] and [grows](grow) by one [`piece`] at a time. Pieces are [proposed](propose)
//! from the [`library`], and those with no [`forecast`] are [explored](explore). The [`beam`] keeps
//! the best mazes until they can be [finished](finish). That is one [`pass`]; the [`schedule`] runs
//! longer and longer ones.

mod beam;
mod check;
mod corner;
mod explore;
mod finish;
mod forecast;
mod grow;
mod library;
mod partial;
mod pass;
mod piece;
mod pool;
mod propose;
mod schedule;
mod space;

use super::best::Best;
use super::cells::Cells;
use super::trial::Tools;
use beam::Pick;
use corner::CornerJob;
use explore::ExploreJob;
use finish::{Entrant, FinishJob};
use forecast::Forecasts;
use grow::GrowJob;
use library::Lesson;
use partial::Partial;
use pool::Item;
use propose::Proposer;
use schedule::{Reply, Report};
pub use schedule::{SavedSchedule, Schedule};
use std::sync::Arc;

/// The least effort that a report counts as, so that a builder with no job soon ends its turn.
const REPORT_EFFORT: usize = 50;

/// The effort of making one extension or maze, in operations on sets of cells.
const SET_OPERATIONS: usize = 10;

/// What a pass asks a builder to do.
enum Task {
    /// Anneal a corner with so much effort.
    Corner(usize),
    Explore(Vec<Pick>, Arc<Forecasts>),
    Grow(Vec<Pick>, Proposer),
    /// Anneal a whole maze with so much effort.
    Finish(Entrant, usize),
}

/// What a builder hands back to a pass.
enum Output {
    Corner(Partial),
    Findings(Findings),
    /// An entrant that has become better, and the cells of its walk.
    Maze {
        entrant: Entrant,
        visited: Cells,
    },
}

/// What has come of a batch of the beam's items.
#[derive(Default)]
struct Findings {
    to_grow: Vec<Item>,
    to_explore: Vec<Item>,
    /// The mazes that were grown.
    grown: Vec<Arc<Partial>>,
    lessons: Vec<Lesson>,
}

/// A task under way.
trait Job: Send {
    /// Works for up to `effort`, taking off what it spends, and says whether it is done.
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, out: &mut Option<Output>) -> bool;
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

    /// Works for about `effort`, and offers any whole maze to `best`.
    pub fn advance(&mut self, mut effort: usize, best: &Best) {
        while effort > 0 {
            let (before, mut output) = (effort, None);
            self.job.take_if(|job| job.advance(&mut self.tools, &mut effort, &mut output));
            let is_idle = self.job.is_none();
            let report = Report { pass: self.pass, spent: before - effort, output, is_idle };
            match self.schedule.exchange(report, best) {
                Reply::GoOn => {}
                Reply::Take(task) => self.job = Some(self.begin(task)),
                Reply::NewPass(pass, field) => {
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
            Task::Corner(budget) => Box::new(CornerJob::new(budget, tools)),
            Task::Explore(picks, forecasts) => Box::new(ExploreJob::new(picks, forecasts)),
            Task::Grow(picks, proposer) => Box::new(GrowJob::new(picks, proposer)),
            Task::Finish(entrant, budget) => Box::new(FinishJob::new(entrant, budget, tools)),
        }
    }
}
