//! The score that the maze being edited would get.

use crate::games::bug::model::{Maze, Rule};
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::{Context, Slice, Task};

/// After so many slices, about half a second, the count is left where it is.
const MOST_SLICES: usize = 500;

/// A score as far as it is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forecast {
    CutOff,
    Above(u64),
    Exactly(u64),
}

/// One maze's score under one rule.
pub struct Preview {
    maze: Maze,
    rule: Rule,
    forecast: Forecast,
    /// Present while a long walk is still being counted.
    task: Option<Task<Forecast>>,
}

impl Preview {
    /// Counts a short walk on the spot, and leaves a long one to a background job.
    pub fn new(maze: &Maze, rule: Rule, ctx: &mut Context) -> Self {
        let mut preview = Self::known(maze, rule, Forecast::CutOff);
        if let Some(walk) = Walk::new(maze, rule) {
            let mut count = counter(walk, MOST_SLICES);
            if !preview.take(count()) {
                preview.task = Some(ctx.spawn(count));
            }
        }
        preview
    }

    /// A preview that needs no counting, as after a run or a search.
    pub fn known(maze: &Maze, rule: Rule, forecast: Forecast) -> Self {
        Self { maze: maze.clone(), rule, forecast, task: None }
    }

    pub fn is_of(&self, maze: &Maze, rule: Rule) -> bool {
        self.rule == rule && self.maze == *maze
    }

    pub fn forecast(&self) -> Forecast {
        self.forecast
    }

    pub fn update(&mut self) {
        if self.task.as_mut().map(Task::poll).is_some_and(|report| self.take(report)) {
            self.halt();
        }
    }

    /// Stops counting.
    pub fn halt(&mut self) {
        self.task = None;
    }

    /// Notes a report, and says whether it was the last.
    fn take(&mut self, report: Slice<Forecast>) -> bool {
        if let Slice::Progress(forecast) | Slice::Done(forecast) = report {
            self.forecast = forecast;
        }
        matches!(report, Slice::Done(_))
    }
}

/// The job that walks for at most so many slices.
fn counter(mut walk: Walk, mut slices: usize) -> impl FnMut() -> Slice<Forecast> {
    move || {
        walk.advance(u64::MAX, SLICE);
        slices -= 1;
        if walk.position() == walk.size().apple() {
            Slice::Done(Forecast::Exactly(walk.steps()))
        } else if slices == 0 {
            Slice::Done(Forecast::Above(walk.steps()))
        } else {
            Slice::Progress(Forecast::Above(walk.steps()))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::bug::format;

    #[test]
    fn a_very_long_walk_is_given_up() {
        let maze = format::read(include_str!("../../../tests/fixtures/bug/slow.txt")).unwrap();
        let mut count = counter(Walk::new(&maze, Rule::Clockwise).unwrap(), 2);
        assert!(matches!(count(), Slice::Progress(Forecast::Above(_))));
        assert!(matches!(count(), Slice::Done(Forecast::Above(_))));
    }
}
