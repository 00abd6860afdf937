//! One pass from the apple's corner to a whole maze, and how it shares out its effort.

use super::beam::{Beam, LAYER_SPACE, Turn};
use super::finish::{self, Entrant, Shortlist, Tournament};
use super::library::Library;
use super::partial::Partial;
use super::pool::Item;
use super::propose::Proposer;
use super::{Findings, Output, Task};
use crate::games::bug::search::cells::Field;
use std::sync::Arc;

/// The shares of the effort that go to the corners and to the tournament. The beam has the rest.
const CORNER_SHARE: f64 = 0.05;
const TOURNAMENT_SHARE: f64 = 0.07;
/// The corners' share makes four corners, or more if each would get more effort than this.
const CORNER_EFFORT: f64 = 1e7;
/// The share of a layer's effort that goes to growing.
const GROW_SHARE: f64 = 0.29;
/// The effort of a turn for each item that is picked.
const EXPLORE_EFFORT: f64 = 1300.0;
const GROW_EFFORT: f64 = 45_000.0;
/// The most items that a turn picks, and the least effort of the pass for each. They bound the
/// memory and the time of ranking a pool, also where there are few layers.
const MOST_PICKS: f64 = 200_000.0;
const LEAST_PICK_EFFORT: f64 = 150_000.0;
/// The last layer gets so many times the first one's effort, as its walks take longer.
const LAST_LAYER_WEIGHT: f64 = 1.3;
/// The space at which the beam ends, and that from which a dead end is as good as the end.
const LAST_SPACE: usize = 12;
const NEARLY_LAST_SPACE: usize = 36;
/// By how much space the beam goes back from a dead end, for each time that it has met it.
const RETREAT: usize = 10;
/// The space between two previews, and the share of the effort that each gets.
const PREVIEW_SPACE: usize = 16;
const PREVIEW_SHARE: f64 = 0.002;

/// What a pass is at.
enum Stage {
    Corners,
    /// The turns of the beam's current layer last until so much effort is spent.
    Beam {
        until: [f64; 2],
    },
    /// The tournament began when so much effort was spent.
    Tournament {
        tournament: Tournament,
        since: f64,
    },
}

/// The state of a pass, from which all workers take their tasks.
pub(super) struct Pass {
    pub field: Field,
    /// The effort that the pass has in all. It may change on the way.
    pub budget: f64,
    pub spent: f64,
    pub beam: Beam,
    stage: Stage,
    /// How many tasks of the beam are under way.
    pending: usize,
    /// Whether the current layer has grown a maze.
    has_grown: bool,
    /// The space at the farthest dead end, and how many times the beam has gone back from there.
    dead_end: (usize, usize),
    /// The space at the latest preview.
    previewed: usize,
    shortlist: Shortlist,
}

impl Pass {
    /// A pass in which the `elite` of earlier ones competes.
    pub fn new(field: Field, budget: f64, elite: Vec<Arc<Partial>>) -> Self {
        let area = field.size.area();
        Self {
            field,
            budget,
            spent: 0.0,
            beam: Beam::new(area, elite),
            stage: Stage::Corners,
            pending: 0,
            has_grown: false,
            dead_end: (area, 0),
            previewed: area,
            shortlist: Shortlist::default(),
        }
    }

    /// Goes on from a saved pass. Its queues are lost, so the layers before fill them again.
    pub fn resume(&mut self, spent: f64, space: usize) {
        self.spent = spent;
        if space < self.field.size.area() {
            self.begin_layer(space + 3 * LAYER_SPACE);
        }
    }

    /// Something to do, unless that must wait for other workers. `best` is the search's score.
    pub fn next_task(&mut self, best: u64, library: &Library) -> Option<Task> {
        match &mut self.stage {
            Stage::Corners => {
                let share = CORNER_SHARE * self.budget;
                let Some(space) = self.beam.next_space().filter(|_| self.spent >= share) else {
                    return Some(Task::Corner((share / 4.0).min(CORNER_EFFORT) as usize));
                };
                self.begin_layer(space);
                None
            }
            Stage::Beam { until } => {
                let is_due = self.spent >= until[self.beam.turn as usize];
                self.beam_task(is_due, best, library)
            }
            Stage::Tournament { tournament, since } => {
                let length = (self.budget - *since).max(1.0);
                let entrant = tournament.next((self.spent - *since) / length);
                Some(Task::Finish(entrant, (length / finish::JOBS as f64) as usize))
            }
        }
    }

    /// The next batch of the beam's turn, or the turn's end. One that `is_due` to end still goes on
    /// until it has something to show, and none ends before all its batches are back.
    fn beam_task(&mut self, is_due: bool, best: u64, library: &Library) -> Option<Task> {
        let (turn, forecasts) = (self.beam.turn, library.forecasts.clone());
        let has_result = if turn == Turn::Explore { self.beam.can_grow() } else { self.has_grown };
        let goes_on = !is_due || !has_result && self.pending == 0;
        if goes_on && let Some(picks) = self.beam.take_batch() {
            self.pending += 1;
            return Some(match turn {
                Turn::Explore => Task::Explore(picks, forecasts),
                Turn::Grow => Task::Grow(picks, Proposer { ranking: library.ranking(), forecasts }),
            });
        }
        if self.pending > 0 {
            return None;
        }
        if turn == Turn::Explore {
            self.beam.begin(Turn::Grow);
            return None;
        }
        let preview = self.preview(best);
        self.end_layer();
        preview
    }

    /// Takes what a worker has found.
    pub fn take(&mut self, output: Output, library: &mut Library) {
        match output {
            Output::Corner(partial) => self.beam.add(Item::Partial(Arc::new(partial)), Turn::Grow),
            Output::Findings(Findings { to_grow, to_explore, grown, lessons }) => {
                self.pending -= 1;
                self.has_grown |= !grown.is_empty();
                // A forecast of failure has no count.
                let hopeful = to_grow.into_iter().filter(|it| it.outcome().log_count > 0.0);
                hopeful.for_each(|item| self.beam.add(item, Turn::Grow));
                for mut item in to_explore {
                    if let Item::Extension(extension) = &mut item {
                        library.correct_hope(extension);
                    }
                    self.beam.add(item, Turn::Explore);
                }
                for partial in grown {
                    self.shortlist.consider(&partial);
                    self.beam.offer_to_elite(partial);
                }
                lessons.into_iter().for_each(|lesson| library.learn(lesson));
            }
            Output::Maze { entrant, .. } => {
                if let Stage::Tournament { tournament, .. } = &mut self.stage {
                    tournament.update(entrant);
                }
            }
        }
    }

    /// A brief finish of the layer's best maze if that may beat `best`, so that a search which is
    /// stopped early has something to show for this pass.
    fn preview(&mut self, best: u64) -> Option<Task> {
        let partial =
            self.beam.best().filter(|it| it.space.size + PREVIEW_SPACE <= self.previewed)?;
        if finish::likely_score(partial) < (best as f32).ln() {
            return None;
        }
        self.previewed = partial.space.size;
        let entrant = Entrant::new(usize::MAX, partial, &self.field)?;
        Some(Task::Finish(entrant, (PREVIEW_SHARE * self.budget) as usize))
    }

    /// Begins the layer with about so much space, and gives it its share of what effort is left.
    fn begin_layer(&mut self, space: usize) {
        self.beam.go_to(space);
        let (space, area) = (self.beam.space(), self.field.size.area() as f64);
        let weight =
            |space: usize| 1.0 + (LAST_LAYER_WEIGHT - 1.0) * (1.0 - space as f64 / area).max(0.0);
        let total: f64 = (LAST_SPACE.min(space)..=space).step_by(LAYER_SPACE).map(weight).sum();
        let left = (1.0 - TOURNAMENT_SHARE) * self.budget - self.spent;
        let effort = left.max(0.0) * weight(space) / total;
        let growing = GROW_SHARE * effort;
        let picks = [(effort - growing) / EXPLORE_EFFORT, growing / GROW_EFFORT];
        let most = MOST_PICKS.min(self.budget / LEAST_PICK_EFFORT);
        self.beam.widths = picks.map(|it| it.min(most) as usize + 2);
        self.beam.begin(Turn::Explore);
        self.has_grown = false;
        self.stage = Stage::Beam { until: [effort - growing, effort].map(|it| self.spent + it) };
    }

    /// Goes on to the next layer, back from a dead end, or to the tournament.
    fn end_layer(&mut self) {
        let space = self.beam.space();
        if space <= LAST_SPACE || self.spent >= (1.0 - TOURNAMENT_SHARE) * self.budget {
            return self.begin_tournament();
        }
        if let Some(next) = self.beam.next_space() {
            return self.begin_layer(next);
        }
        let (farthest, times) = self.dead_end;
        self.dead_end = if space < farthest { (space, 1) } else { (farthest, times + 1) };
        let retreat = RETREAT * self.dead_end.1;
        if space < NEARLY_LAST_SPACE || retreat > self.field.size.area() {
            return self.begin_tournament();
        }
        self.begin_layer(space + retreat);
    }

    fn begin_tournament(&mut self) {
        self.stage = match self.shortlist.tournament(&self.field) {
            Some(tournament) => Stage::Tournament { tournament, since: self.spent },
            None => {
                self.beam.go_to(usize::MAX);
                Stage::Corners
            }
        };
    }
}
