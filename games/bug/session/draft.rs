//! One state of the field, and whose work it is.

use crate::games::bug::model::{Maze, Rule};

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
    /// The origin that a save's two flags stand for.
    pub fn of_flags(is_assisted: bool, is_loaded: bool) -> Self {
        if is_assisted {
            Self::Improved
        } else if is_loaded {
            Self::Loaded
        } else {
            Self::Hand
        }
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

    /// This draft with other walls.
    pub fn edited(&self, maze: Maze) -> Self {
        Self::new(maze, self.rule, self.origin)
    }
}
