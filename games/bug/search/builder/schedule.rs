//! The passes of a search, one after another.
//!
//! Only a whole pass gives a good maze, and a longer pass a better one. So the first is very short
//! and each is longer than the one before. If the search's end is known, the short ones stop
//! early and one long pass takes the rest.

use super::pass::Pass;
use super::site::Site;
use super::{Find, Task, trap};
use crate::games::bug::model::{Rule, Size};
use crate::games::bug::search::field::Field;
use crate::games::bug::search::leader::Leader;
use crate::games::bug::search::lock;
use crate::kit::Rng;
use std::sync::Mutex;

/// The effort of the first pass, and of the longest: an hour or two of one core.
const SHORTEST: f64 = 6e6;
const LONGEST: f64 = 5e11;
/// How many times longer a pass is than the one before.
const GROWTH: f64 = 3.0;
/// The share of a search with a known end that the passes before the last may take.
const WARM_UP: f64 = 0.08;
/// The builder needs so many cells, and so many along each side.
const LEAST_AREA: usize = 110;
const LEAST_SIDE: usize = 3;

/// The passes that all builders of a search share.
pub struct Schedule {
    size: Size,
    rule: Rule,
    state: Mutex<State>,
}

struct State {
    pass: Pass,
    site: Site,
    /// Counts the passes, so that work for an earlier one can be told apart.
    number: usize,
    /// Whether the pass is to end when the search does.
    is_last: bool,
    /// The effort of all passes so far, and the total at which the search is expected to end.
    spent: f64,
    end: Option<f64>,
}

/// What a builder is told when it has reported.
pub(super) enum Order {
    /// Go on with the job, or with none for now.
    GoOn,
    Take(Task),
    /// Drop the job: the pass with this number has begun, on this field.
    Move(usize, Field),
}

impl Schedule {
    /// The passes on a field, unless it is too small for them.
    pub fn new(size: Size, rule: Rule) -> Option<Self> {
        let is_wide_enough = size.width().min(size.height()) >= LEAST_SIDE;
        (size.area() >= LEAST_AREA && is_wide_enough && trap::fits(size)).then(|| {
            let site = Site::new(size, SHORTEST);
            let pass = Pass::new(Field::new(site.size, rule), SHORTEST);
            let state = State { pass, site, number: 0, is_last: false, spent: 0.0, end: None };
            Self { size, rule, state: Mutex::new(state) }
        })
    }

    /// The number and the field of the pass under way.
    pub fn pass(&self) -> (usize, Field) {
        let state = lock(&self.state);
        (state.number, state.pass.field.clone())
    }

    /// Expects the search to go on for so many times as long as it has run.
    pub fn plan(&self, times: f64) {
        let mut state = lock(&self.state);
        let left = state.spent * times;
        state.end = Some(state.spent + left);
        if state.is_last {
            state.pass.budget = state.pass.spent + left;
        }
    }

    /// Takes a builder's report, and tells it what to do.
    pub(super) fn exchange(&self, report: Report, leader: &Leader, rng: &mut Rng) -> Order {
        let state = &mut *lock(&self.state);
        state.spent += report.spent as f64;
        if report.pass == state.number {
            state.pass.spent += report.spent as f64;
            for find in report.finds {
                if let Find::Maze { finalist, visited } = &find {
                    leader.offer(state.site.score(finalist.score), || state.site.maze(visited));
                }
                state.pass.take(find);
            }
        }
        if state.pass.spent >= state.pass.budget {
            self.begin_pass(state);
        }
        if report.pass != state.number {
            Order::Move(state.number, state.pass.field.clone())
        } else if report.is_idle {
            state.pass.next_task(leader.score(), rng).map_or(Order::GoOn, Order::Take)
        } else {
            Order::GoOn
        }
    }

    fn begin_pass(&self, state: &mut State) {
        let mut budget = (GROWTH * state.pass.budget).min(LONGEST);
        let is_warm = |end: &f64| state.spent + budget > WARM_UP * end;
        let left = state.end.filter(is_warm).map(|end| end - state.spent);
        state.is_last = left.is_some_and(|left| left <= LONGEST);
        if let Some(left) = left {
            budget = left.clamp(SHORTEST, LONGEST);
        }
        state.site = Site::new(self.size, budget);
        state.pass = Pass::new(Field::new(state.site.size, self.rule), budget);
        state.number += 1;
    }
}

/// What a builder has done since it last reported.
pub(super) struct Report {
    /// The number of the pass that it worked for.
    pub pass: usize,
    pub spent: usize,
    pub finds: Vec<Find>,
    /// Whether it has no job.
    pub is_idle: bool,
}
