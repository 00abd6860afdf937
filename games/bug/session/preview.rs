//! The score that the maze being edited would get.

use crate::games::bug::model::{Maze, Rule};
use crate::games::bug::strings;
use crate::games::bug::walk::{SLICE, Walk};
use crate::kit::{Context, Lang, Slice, Task};

/// One maze's score under one rule, as far as it is known.
pub struct Preview {
    maze: Maze,
    rule: Rule,
    /// `None` if the apple is cut off.
    steps: Option<u64>,
    /// Present while a long walk is still being counted.
    task: Option<Task<u64>>,
}

impl Preview {
    pub fn new(maze: &Maze, rule: Rule, ctx: &mut Context) -> Self {
        let mut preview = Self { maze: maze.clone(), rule, steps: None, task: None };
        if let Some(mut walk) = Walk::new(maze, rule) {
            let mut count = move || {
                walk.advance(u64::MAX, SLICE);
                if walk.is_over() {
                    Slice::Done(walk.steps())
                } else {
                    Slice::Progress(walk.steps())
                }
            };
            if !preview.take(count()) {
                preview.task = Some(ctx.spawn(count));
            }
        }
        preview
    }

    pub fn is_of(&self, maze: &Maze, rule: Rule) -> bool {
        self.rule == rule && self.maze == *maze
    }

    pub fn update(&mut self) {
        if self.task.as_mut().map(Task::poll).is_some_and(|report| self.take(report)) {
            self.task = None;
        }
    }

    pub fn label(&self, lang: Lang) -> String {
        let score = match self.steps {
            None => strings::NO_WAY.of(lang).to_owned(),
            Some(steps) if self.task.is_some() => format!("> {}", lang.number(steps)),
            Some(steps) => lang.number(steps),
        };
        strings::FORECAST.fill(lang, &[&score])
    }

    /// Notes a report, and says whether it was the last.
    fn take(&mut self, report: Slice<u64>) -> bool {
        if let Slice::Progress(steps) | Slice::Done(steps) = report {
            self.steps = Some(steps);
        }
        matches!(report, Slice::Done(_))
    }
}
