//! The maze being built, with its undo history.

use crate::games::bug::format::{Format, link};
use crate::games::bug::model::{Maze, Rule};
use std::collections::VecDeque;

/// How many steps can be undone. The largest field takes 10 KB for each.
const HISTORY: usize = 500;

/// Whose work a maze is. Editing a maze keeps its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The player built it alone.
    Hand,
    /// The search had a part in it.
    Improved,
    /// It came from a file, a text or a link, and is not known as the player's.
    Loaded,
}

impl Origin {
    /// The origin's name in the journal.
    pub fn name(self) -> &'static str {
        ["hand", "improved", "loaded"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        [Self::Hand, Self::Improved, Self::Loaded].into_iter().find(|it| it.name() == name)
    }
}

/// A maze with its rule and its origin: all that undo restores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub maze: Maze,
    pub rule: Rule,
    pub origin: Origin,
}

impl Draft {
    /// A field with no walls is nobody's work, so whatever is built on it is by hand.
    pub fn new(maze: Maze, rule: Rule, origin: Origin) -> Self {
        let origin = if maze.walls().next().is_some() { origin } else { Origin::Hand };
        Self { maze, rule, origin }
    }

    /// The draft as it is saved: its origin, and the end of a link to it.
    pub fn pack(&self) -> String {
        format!("{} bug/{}", self.origin.name(), link::write(&self.maze, self.rule))
    }

    pub fn unpack(text: &str) -> Option<Self> {
        let (origin, rest) = text.split_once(" bug/")?;
        let (maze, rule) = link::read(rest).ok()?;
        Some(Self::new(maze, rule, Origin::from_name(origin)?))
    }

    /// This draft with other walls.
    pub fn edited(&self, maze: Maze) -> Self {
        Self::new(maze, self.rule, self.origin)
    }
}

/// Changes gather in one undo step until it is closed, as the cells of a stroke do.
pub struct Editor {
    draft: Draft,
    /// The maze as a line, which every frame shows.
    line: String,
    undone: Vec<Draft>,
    done: VecDeque<Draft>,
    is_step_open: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        let line = Format::Line.write(&draft.maze);
        Self { draft, line, undone: Vec::new(), done: VecDeque::new(), is_step_open: false }
    }

    /// Goes on from a save. Both lists begin with the step that is nearest to `draft`.
    pub fn resume(draft: Draft, earlier: Vec<Draft>, later: Vec<Draft>) -> Self {
        Self {
            done: earlier.into_iter().rev().collect(),
            undone: later.into_iter().rev().collect(),
            ..Self::new(draft)
        }
    }

    /// What undo leads to, step by step.
    pub fn earlier(&self) -> impl Iterator<Item = &Draft> {
        self.done.iter().rev()
    }

    /// What redo leads to, step by step.
    pub fn later(&self) -> impl Iterator<Item = &Draft> {
        self.undone.iter().rev().filter(|_| !self.is_step_open)
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn maze(&self) -> &Maze {
        &self.draft.maze
    }

    pub fn line(&self) -> &str {
        &self.line
    }

    /// Replaces the draft as part of the open step, and says whether that changed anything.
    pub fn change(&mut self, draft: Draft) -> bool {
        if draft.maze == self.draft.maze && draft.rule == self.draft.rule {
            return false;
        }
        let before = self.show(draft);
        if !self.is_step_open {
            self.is_step_open = true;
            self.done.push_back(before);
        }
        true
    }

    /// Makes the next change a step of its own.
    pub fn close_step(&mut self) {
        if std::mem::take(&mut self.is_step_open) {
            self.undone.clear();
            self.done.drain(..self.done.len().saturating_sub(HISTORY));
        }
    }

    /// Takes back the open step as if it had never been.
    pub fn abandon_step(&mut self) {
        if self.is_step_open
            && let Some(before) = self.done.pop_back()
        {
            self.is_step_open = false;
            self.show(before);
        }
    }

    pub fn is_step_open(&self) -> bool {
        self.is_step_open
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty() && !self.is_step_open
    }

    pub fn undo(&mut self) {
        self.close_step();
        if let Some(before) = self.done.pop_back() {
            let after = self.show(before);
            self.undone.push(after);
        }
    }

    pub fn redo(&mut self) {
        self.close_step();
        if let Some(after) = self.undone.pop() {
            let before = self.show(after);
            self.done.push_back(before);
        }
    }

    /// Makes `draft` the current one, and returns the one that was.
    fn show(&mut self, draft: Draft) -> Draft {
        self.line = Format::Line.write(&draft.maze);
        std::mem::replace(&mut self.draft, draft)
    }
}
