//! One pass from traps round the apple to a whole maze, and how it shares out its effort.

use super::beam::{Beam, LAYER_ROOM, Pick};
use super::draft::{Certainty, Draft};
use super::finals::{self, Finals, Shortlist};
use super::finish::Finalist;
use super::vary::Tried;
use super::{Find, Task};
use crate::games::bug::search::field::Field;
use crate::kit::Rng;
use std::sync::Arc;

/// The shares of the effort that go to the traps and to the finals. The beam has the rest.
const TRAP_SHARE: f64 = 0.03;
const FINALS_SHARE: f64 = 0.07;
/// The traps' share makes four traps, or more if each would get more effort than this.
const TRAP_EFFORT: f64 = 3e7;
/// The beam's width is the square root of the effort over this, within limits that bound memory.
const WIDTH_EFFORT: f64 = 3e6;
const WIDTHS: (f64, f64) = (4.0, 400.0);
/// The last layer gets so many times the first one's effort, as its walks take longer.
const LAST_LAYER_WEIGHT: f64 = 3.0;
/// The room at which the beam ends, and that from which a dead end is as good as the end.
const LAST_ROOM: usize = 12;
const NEARLY_LAST_ROOM: usize = 36;
/// By how much room the beam goes back from a dead end, for each time that it has met it.
const RETREAT: usize = 10;
/// The room between two previews, and the share of the effort that each gets.
const PREVIEW_ROOM: usize = 16;
const PREVIEW_SHARE: f64 = 0.002;

/// What a pass is at.
enum Stage {
    Traps,
    /// The beam's current layer has its turn until so much effort is spent.
    Beam {
        until: f64,
    },
    /// The finals began when so much effort was spent.
    Finals {
        finals: Finals,
        since: f64,
    },
}

/// The state of a pass, from which all workers take their tasks.
pub(super) struct Pass {
    pub field: Field,
    /// The effort that the pass has in all. It may change on the way.
    pub budget: f64,
    pub spent: f64,
    stage: Stage,
    beam: Beam,
    tried: Arc<Tried>,
    /// How many drafts are away from the beam, being checked.
    checking: usize,
    /// The room of the farthest dead end, and how many times the beam has gone back from there.
    dead_end: (usize, usize),
    /// The room at the latest preview.
    previewed: usize,
    shortlist: Shortlist,
}

impl Pass {
    pub fn new(field: Field, budget: f64) -> Self {
        let width = (budget / WIDTH_EFFORT).sqrt().clamp(WIDTHS.0, WIDTHS.1) as usize;
        let area = field.size.area();
        Self {
            field,
            budget,
            spent: 0.0,
            stage: Stage::Traps,
            beam: Beam::new(area, width),
            tried: Arc::new(Tried::new()),
            checking: 0,
            dead_end: (area, 0),
            previewed: area,
            shortlist: Shortlist::default(),
        }
    }

    /// Something to do, unless that must wait for other workers. `best` is the search's score.
    pub fn next_task(&mut self, best: u64, rng: &mut Rng) -> Option<Task> {
        match &mut self.stage {
            Stage::Traps => {
                let share = TRAP_SHARE * self.budget;
                if self.spent < share || !self.beam.go_on() {
                    return Some(Task::Trap((share / 4.0).min(TRAP_EFFORT) as usize));
                }
                self.begin_layer();
                self.next_task(best, rng)
            }
            Stage::Beam { until } => {
                let is_due = self.spent >= *until && self.beam.leader().is_some();
                let pick = if is_due { None } else { self.beam.pick(rng) };
                match pick {
                    Some(Pick::Exact(draft)) => Some(Task::Vary(draft, self.tried.clone())),
                    Some(Pick::Unsure(draft)) => {
                        self.checking += 1;
                        Some(Task::Check(draft))
                    }
                    None if !is_due && self.checking > 0 => None,
                    None => {
                        let preview = self.preview(best);
                        self.end_layer();
                        preview
                    }
                }
            }
            Stage::Finals { finals, since } => {
                let length = (self.budget - *since).max(1.0);
                let finalist = finals.next((self.spent - *since) / length);
                Some(Task::Finish(finalist, (length / finals::JOBS as f64) as usize))
            }
        }
    }

    /// Takes what a worker has found.
    pub fn take(&mut self, find: Find) {
        match find {
            Find::Draft(draft) => self.beam.add(draft),
            Find::Checked(draft) => {
                self.checking -= 1;
                draft.into_iter().for_each(|draft| self.take_checked(draft));
            }
            Find::Maze { finalist, .. } => {
                if let Stage::Finals { finals, .. } = &mut self.stage {
                    finals.update(finalist);
                }
            }
        }
    }

    fn take_checked(&mut self, draft: Draft) {
        if draft.certainty == Certainty::Exact {
            self.shortlist.consider(&draft);
        }
        self.beam.add(draft);
    }

    /// A brief finish of the beam's leader if that may beat `best`, so that a search which is
    /// stopped early has something to show for this pass.
    fn preview(&mut self, best: u64) -> Option<Task> {
        let draft =
            self.beam.leader().filter(|it| it.room.size + PREVIEW_ROOM <= self.previewed)?;
        if finals::likely_score(draft) < (best as f32).ln() {
            return None;
        }
        self.previewed = draft.room.size;
        let finalist = Finalist::new(usize::MAX, draft, &self.field)?;
        Some(Task::Finish(finalist, (PREVIEW_SHARE * self.budget) as usize))
    }

    fn begin_layer(&mut self) {
        let (room, area) = (self.beam.room(), self.field.size.area() as f64);
        let weight =
            |room: usize| 1.0 + (LAST_LAYER_WEIGHT - 1.0) * (1.0 - room as f64 / area).max(0.0);
        let total: f64 = (LAST_ROOM.min(room)..=room).step_by(LAYER_ROOM).map(weight).sum();
        let left = (1.0 - FINALS_SHARE) * self.budget - self.spent;
        self.stage = Stage::Beam { until: self.spent + left * weight(room) / total };
    }

    /// Goes on to the next layer, back from a dead end, or to the finals.
    fn end_layer(&mut self) {
        let room = self.beam.room();
        if room <= LAST_ROOM || self.spent >= (1.0 - FINALS_SHARE) * self.budget {
            return self.begin_finals();
        }
        if !self.beam.go_on() {
            let (farthest, times) = self.dead_end;
            self.dead_end = if room < farthest { (room, 1) } else { (farthest, times + 1) };
            let retreat = RETREAT * self.dead_end.1;
            if room < NEARLY_LAST_ROOM || retreat > self.field.size.area() {
                return self.begin_finals();
            }
            self.beam.go_back(retreat);
        }
        self.begin_layer();
    }

    fn begin_finals(&mut self) {
        self.stage = match self.shortlist.finals(&self.field) {
            Some(finals) => Stage::Finals { finals, since: self.spent },
            None => {
                self.beam.go_back(self.field.size.area() + LAYER_ROOM);
                Stage::Traps
            }
        };
    }
}
