//! The player's walls in one puzzle.

use super::run::Route;
use crate::games::bug::model::{Cell, Forbidden, Maze};
use crate::games::bug::puzzles::{Puzzle, RULE};
use crate::kit::ui::Medal;

/// How many changes can be undone.
const HISTORY: usize = 200;

/// What a press on a cell came to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toggled {
    Built,
    Removed,
    /// The budget was spent, so the newest wall came over.
    Moved,
    Stump,
    Forbidden(Forbidden),
}

/// A puzzle with walls that never exceed its budget, and the walk that they give.
pub struct PuzzlePlay {
    puzzle: Puzzle,
    /// The newest last.
    walls: Vec<Cell>,
    maze: Maze,
    /// `None` if the apple is cut off.
    route: Option<Route>,
    earlier: Vec<Vec<Cell>>,
    /// The walls of the solution that have been given away.
    pub hints: Vec<Cell>,
}

impl PuzzlePlay {
    /// Begins with as many of `walls` as the puzzle allows.
    pub fn new(puzzle: Puzzle, walls: &[Cell]) -> Self {
        let maze = puzzle.stumps().clone();
        let (earlier, hints) = Default::default();
        let mut play = Self { puzzle, walls: Vec::new(), maze, route: None, earlier, hints };
        play.set_walls(walls);
        play
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The score, unless the apple is cut off.
    pub fn score(&self) -> Option<u64> {
        self.route().map(|route| route.trace().steps)
    }

    pub fn medal(&self) -> Option<Medal> {
        self.puzzle.medal(self.score()?)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Builds a wall or takes one back, as one undo step.
    pub fn toggle(&mut self, cell: Cell) -> Toggled {
        if let Err(why) = self.maze.size().admits(cell) {
            return Toggled::Forbidden(why);
        }
        if self.puzzle.stumps().is_wall(cell) {
            return Toggled::Stump;
        }
        let mut walls = self.walls.clone();
        let toggled = if walls.contains(&cell) {
            walls.retain(|&wall| wall != cell);
            Toggled::Removed
        } else if walls.len() < self.puzzle.budget() {
            walls.push(cell);
            Toggled::Built
        } else {
            walls.pop();
            walls.push(cell);
            Toggled::Moved
        };
        self.replace(&walls);
        toggled
    }

    /// Carries a wall to an open cell, and says whether it could. A whole drag is one undo step.
    pub fn carry(&mut self, from: Cell, to: Cell, is_new_step: bool) -> bool {
        if !self.walls.contains(&from)
            || self.maze.is_wall(to)
            || self.maze.size().admits(to).is_err()
        {
            return false;
        }
        let walls: Vec<_> =
            self.walls.iter().copied().filter(|&wall| wall != from).chain([to]).collect();
        if is_new_step {
            self.replace(&walls);
        } else {
            self.set_walls(&walls);
        }
        true
    }

    /// Replaces all walls as one undo step.
    pub fn replace(&mut self, walls: &[Cell]) {
        self.earlier.push(self.walls.clone());
        self.earlier.drain(..self.earlier.len().saturating_sub(HISTORY));
        self.set_walls(walls);
    }

    /// Gives away a wall of the solution that is not built: one that was before, or else the next.
    pub fn hint(&mut self) -> Option<Cell> {
        let &cell =
            self.hints.iter().chain(self.puzzle.solution()).find(|it| !self.walls.contains(it))?;
        self.hints.extend(Some(cell).filter(|cell| !self.hints.contains(cell)));
        Some(cell)
    }

    pub fn undo(&mut self) {
        if let Some(walls) = self.earlier.pop() {
            self.set_walls(&walls);
        }
    }

    fn set_walls(&mut self, walls: &[Cell]) {
        self.maze = self.puzzle.stumps().clone();
        self.walls.clear();
        for &wall in walls.iter().take(self.puzzle.budget()) {
            if !self.maze.is_wall(wall) && self.maze.set(wall, true).is_ok() {
                self.walls.push(wall);
            }
        }
        self.route = Route::new(&self.maze, RULE);
    }
}
