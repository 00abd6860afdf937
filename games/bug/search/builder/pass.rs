//! One pass from the apple's corner to a whole maze, and how it shares out its effort.

use super::beam::{Beam, Item, LAYER_SPACE};
use super::finish::{self, Entrant, Shortlist, Tournament};
use super::library::Library;
use super::partial::{Extension, Partial, SAME_COUNT};
use super::{Output, Task};
use crate::games::bug::search::cells::Field;
use std::sync::Arc;

/// The shares of the effort that go to the corners and to the tournament. The beam has the rest.
const CORNER_SHARE: f64 = 0.05;
const TOURNAMENT_SHARE: f64 = 0.07;
/// The corners' share makes four corners, or more if each would get more effort than this.
const CORNER_EFFORT: f64 = 1e7;
/// The beam's width is the effort over this, within limits that bound memory.
const WIDTH_EFFORT: f64 = 8e5;
const WIDTHS: (f64, f64) = (500.0, 25_000.0);
/// The last layer gets so many times the first one's effort, as its walks take longer.
const LAST_LAYER_WEIGHT: f64 = 1.3;
/// The space at which the beam ends, and that from which a dead end is as good as the end.
const LAST_SPACE: usize = 12;
const NEARLY_LAST_SPACE: usize = 36;
/// After so many pieces a maze is walked with no replay, before it grows on. So is any that would
/// enter the shortlist.
const MOST_UNCHECKED: usize = 12;
/// By how much space the beam goes back from a dead end, for each time that it has met it.
const RETREAT: usize = 10;
/// The space between two previews, and the share of the effort that each gets.
const PREVIEW_SPACE: usize = 16;
const PREVIEW_SHARE: f64 = 0.002;

/// What a pass is at.
enum Stage {
    Corners,
    /// The beam's current layer has its turn until so much effort is spent.
    Beam {
        until: f64,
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
    /// The space at the farthest dead end, and how many times the beam has gone back from there.
    dead_end: (usize, usize),
    /// The space at the latest preview.
    previewed: usize,
    shortlist: Shortlist,
}

impl Pass {
    /// A pass in which the `elite` of earlier ones competes.
    pub fn new(field: Field, budget: f64, elite: Vec<Arc<Partial>>) -> Self {
        let width = (budget / WIDTH_EFFORT).clamp(WIDTHS.0, WIDTHS.1) as usize;
        let area = field.size.area();
        Self {
            field,
            budget,
            spent: 0.0,
            beam: Beam::new(area, width, elite),
            stage: Stage::Corners,
            pending: 0,
            dead_end: (area, 0),
            previewed: area,
            shortlist: Shortlist::default(),
        }
    }

    /// Goes on from a saved pass. Its queues are lost, so the layers before fill them again.
    pub fn resume(&mut self, spent: f64, space: usize) {
        self.spent = spent;
        if space < self.field.size.area() {
            self.beam.go_to(space + 3 * LAYER_SPACE);
            self.begin_layer();
        }
    }

    /// Something to do, unless that must wait for other workers. `best` is the search's score.
    pub fn next_task(&mut self, best: u64, library: &Library) -> Option<Task> {
        match &mut self.stage {
            Stage::Corners => {
                let share = CORNER_SHARE * self.budget;
                if self.spent < share || !self.beam.go_on() {
                    return Some(Task::Corner((share / 4.0).min(CORNER_EFFORT) as usize));
                }
                self.begin_layer();
                None
            }
            Stage::Beam { until } => {
                let is_due = self.spent >= *until && self.beam.best().is_some();
                if !is_due && let Some(item) = self.pop(library) {
                    self.pending += 1;
                    return Some(self.task_for(item, library));
                }
                if !is_due && self.pending > 0 {
                    return None;
                }
                let preview = self.preview(best);
                self.end_layer();
                preview
            }
            Stage::Tournament { tournament, since } => {
                let length = (self.budget - *since).max(1.0);
                let entrant = tournament.next((self.spent - *since) / length);
                Some(Task::Finish(entrant, (length / finish::JOBS as f64) as usize))
            }
        }
    }

    /// The beam's next item. An extension whose forecast has fallen while it waited goes back in.
    fn pop(&mut self, library: &Library) -> Option<Item> {
        loop {
            let item = self.beam.pop()?;
            let Item::Extension(extension) = item else { return Some(item) };
            match library.forecasts.value(extension.head) {
                Some(value) if value < extension.value - SAME_COUNT => {
                    self.beam.add(Item::Extension(Extension { value, ..extension }));
                }
                _ => return Some(Item::Extension(extension)),
            }
        }
    }

    fn task_for(&mut self, item: Item, library: &Library) -> Task {
        let is_due = |it: &Partial| {
            let most = if self.shortlist.rank(it).is_some() { 1 } else { MOST_UNCHECKED };
            it.has_strayed || it.unchecked >= most
        };
        match item {
            Item::Extension(extension) => Task::Estimate(extension),
            Item::Partial(partial) if is_due(&partial) => Task::Check(partial),
            Item::Partial(partial) => {
                if partial.unchecked == 0 {
                    self.shortlist.consider(&partial);
                }
                let partial = Arc::new(partial);
                self.beam.note_grown(partial.clone());
                Task::Propose(partial, library.ranking(), library.forecasts.clone())
            }
        }
    }

    /// Takes what a worker has found.
    pub fn take(&mut self, output: Output, library: &mut Library) {
        match output {
            Output::Corner(partial) => self.beam.add(Item::Partial(partial)),
            Output::Extensions(extensions) => {
                self.pending -= 1;
                for mut it in extensions {
                    // An invention may have been tried before.
                    let usual_gain = library.gain(it.piece).unwrap_or(it.usual_gain);
                    if library.forecasts.value(it.head).is_none() {
                        it.value += usual_gain - it.usual_gain;
                    }
                    self.beam.add(Item::Extension(it));
                }
            }
            Output::Estimated(extension, result) => {
                let (partial, sawtooth) = result.unzip();
                library.learn(&extension, partial.as_ref(), sawtooth.unwrap_or_default());
                self.take(Output::Checked(partial), library);
            }
            Output::Checked(partial) => {
                self.pending -= 1;
                partial.into_iter().for_each(|partial| self.beam.add(Item::Partial(partial)));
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

    fn begin_layer(&mut self) {
        let (space, area) = (self.beam.space(), self.field.size.area() as f64);
        let weight =
            |space: usize| 1.0 + (LAST_LAYER_WEIGHT - 1.0) * (1.0 - space as f64 / area).max(0.0);
        let total: f64 = (LAST_SPACE.min(space)..=space).step_by(LAYER_SPACE).map(weight).sum();
        let left = (1.0 - TOURNAMENT_SHARE) * self.budget - self.spent;
        self.stage = Stage::Beam { until: self.spent + left * weight(space) / total };
    }

    /// Goes on to the next layer, back from a dead end, or to the tournament.
    fn end_layer(&mut self) {
        let space = self.beam.space();
        if space <= LAST_SPACE || self.spent >= (1.0 - TOURNAMENT_SHARE) * self.budget {
            return self.begin_tournament();
        }
        if !self.beam.go_on() {
            let (farthest, times) = self.dead_end;
            self.dead_end = if space < farthest { (space, 1) } else { (farthest, times + 1) };
            let retreat = RETREAT * self.dead_end.1;
            if space < NEARLY_LAST_SPACE || retreat > self.field.size.area() {
                return self.begin_tournament();
            }
            self.beam.go_to(space + retreat);
        }
        self.begin_layer();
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
