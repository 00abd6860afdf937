//! The deal on the table, and the way back from a new game.

use super::{Illegal, Logged, Play};

/// How many new games in a row can be undone.
const MOST_EARLIER: usize = 10;

/// Undo and redo, across deals as well as moves.
///
/// Undo can return to the previous deal until the first move.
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

    /// Puts another game on the table: a fresh deal, or one that is resumed.
    pub fn begin(&mut self, play: Play) {
        self.earlier.push(std::mem::replace(&mut self.current, play));
        self.later.clear();
        if !self.current.is_untouched() {
            self.earlier.clear();
        } else if self.earlier.len() > MOST_EARLIER {
            // Leafing through deals must not push out the game that was being played.
            let untouched = self.earlier[..MOST_EARLIER].iter().position(Play::is_untouched);
            self.earlier.remove(untouched.unwrap_or(0));
        }
    }

    pub fn make(&mut self, entry: Logged) -> Result<(), Illegal> {
        self.current.make(entry)?;
        self.earlier.clear();
        self.later.clear();
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.current.can_undo() || !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.current.can_redo() || !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if self.current.can_undo() {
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
