//! The deal on the table and its neighbours in time, so that a new game can be undone.

use super::{Illegal, Logged, Play};

/// How many earlier deals can be gone back to.
const KEPT_DEALS: usize = 10;

/// Undo and redo, across deals as well as moves.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub earlier: Vec<Play>,
    pub current: Play,
    /// New games that were undone, the next one last.
    pub later: Vec<Play>,
}

impl History {
    pub fn new(play: Play) -> Self {
        Self { earlier: Vec::new(), current: play, later: Vec::new() }
    }

    pub fn begin(&mut self, play: Play) {
        self.earlier.push(std::mem::replace(&mut self.current, play));
        if self.earlier.len() > KEPT_DEALS {
            // Leafing through deals must not push out a game that was being played.
            let untouched = self.earlier[..KEPT_DEALS].iter().position(Play::is_untouched);
            self.earlier.remove(untouched.unwrap_or(0));
        }
        self.later.clear();
    }

    pub fn make(&mut self, step: Logged) -> Result<(), Illegal> {
        self.current.make(step)?;
        self.later.clear();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.current.made() > 0 || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.can_redo() || !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if self.current.made() > 0 {
            self.current.undo();
        } else if let Some(earlier) = self.earlier.pop() {
            self.later.push(std::mem::replace(&mut self.current, earlier));
        }
    }

    pub fn redo(&mut self) {
        if self.current.can_redo() {
            self.current.redo();
        } else if let Some(later) = self.later.pop() {
            self.earlier.push(std::mem::replace(&mut self.current, later));
        }
    }
}
