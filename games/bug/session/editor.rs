//! The maze being built, with its undo history.

use super::draft::Draft;
use crate::games::bug::format::Format;
use crate::games::bug::model::Maze;
use std::collections::VecDeque;

/// How many steps can be undone. The largest field takes 10 KB for each.
const HISTORY: usize = 500;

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
