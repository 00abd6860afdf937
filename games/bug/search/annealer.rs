//! Simulated annealing over anything that describes a maze.

use super::super::maze::{Cell, Maze};
use super::super::rule::Rule;
use super::super::walk::Walk;
use super::Found;
use crate::kit::Rng;
use std::sync::Arc;

/// The effort that any walk is given before it may be dropped as too long.
const PATIENCE: usize = 2_000_000;

/// How readily a worse maze is kept. One that has a share `s` of the score is kept with the
/// chance `s` to the power of 8, 16 or 32.
#[derive(Clone, Copy)]
pub enum Heat {
    Hot = 3,
    Warm = 4,
    Cool = 5,
}

/// A description of a maze that can be changed a little at a time.
pub trait Design: Clone {
    /// Makes a small random change. `busy` is a cell where the bug spends much of its time.
    fn vary(&mut self, busy: Cell, rng: &mut Rng);

    fn maze(&self) -> Maze;
}

impl Design for Maze {
    fn vary(&mut self, busy: Cell, rng: &mut Rng) {
        let size = self.size();
        let anywhere = Cell::new(rng.below(size.width()), rng.below(size.height()));
        let centre = if rng.below(2) == 0 { near(self, busy, 2, rng) } else { anywhere };
        nudge(self, centre, rng);
    }

    fn maze(&self) -> Maze {
        self.clone()
    }
}

/// Toggles a cell and up to two beside it.
pub fn nudge(maze: &mut Maze, centre: Cell, rng: &mut Rng) {
    _ = maze.toggle(centre);
    for _ in 0..rng.below(3) {
        _ = maze.toggle(near(maze, centre, 1, rng));
    }
}

fn near(maze: &Maze, cell: Cell, distance: usize, rng: &mut Rng) -> Cell {
    let mut shift = || rng.below(2 * distance + 1) as isize - distance as isize;
    maze.size().shifted(cell, (shift(), shift())).unwrap_or(cell)
}

/// A design with what is known of its walk.
struct Trial<D> {
    design: D,
    maze: Maze,
    effort: usize,
}

/// Tries changes to a design one after another, keeping the better and some of the worse.
pub struct Annealer<D> {
    current: Trial<D>,
    score: u64,
    /// The current walk's counts as a running total, row by row.
    traffic: Vec<u64>,
    /// The change whose walk is under way.
    candidate: Option<Trial<D>>,
    walk: Walk,
    heat: Heat,
    /// The only cells that may change, if there are such.
    free: Option<Arc<[Cell]>>,
    first_score: u64,
    best: Found,
    best_design: D,
    /// How many changes were walked since `best` last grew by more than a trifle.
    stale: usize,
}

impl<D: Design> Annealer<D> {
    pub fn new(design: D, rule: Rule, heat: Heat) -> Self {
        let maze = design.maze();
        let trial = || Trial { design: design.clone(), maze: maze.clone(), effort: 0 };
        let mut walk = Walk::unhindered(maze.size(), rule);
        let (current, candidate) = (trial(), walk.restart(&maze).then(trial));
        let best = Found { maze, score: 0 };
        Self {
            current,
            score: 0,
            traffic: Vec::new(),
            candidate,
            walk,
            heat,
            free: None,
            first_score: 0,
            best,
            best_design: design,
            stale: 0,
        }
    }

    /// The best so far; its score is 0 until a walk has ended.
    pub fn best(&self) -> &Found {
        &self.best
    }

    pub fn keep_to(&mut self, free: Option<Arc<[Cell]>>) {
        self.free = free;
    }

    pub fn best_design(&self) -> &D {
        &self.best_design
    }

    /// The score of the first design that could be walked.
    pub fn first_score(&self) -> u64 {
        self.first_score
    }

    pub fn stale(&self) -> usize {
        self.stale
    }

    /// Works for about `effort`, in the units of [`Walk::advance`].
    pub fn advance(&mut self, mut effort: usize, rng: &mut Rng) {
        while effort > 0 {
            let Some(candidate) = &mut self.candidate else {
                self.propose(rng);
                effort = effort.saturating_sub(self.current.maze.size().area());
                continue;
            };
            let left = self.walk.advance(u64::MAX, effort);
            candidate.effort = candidate.effort.saturating_add(effort - left);
            effort = left;
            // One lucky change could make a walk that outlasts the whole search.
            let patience = self.current.effort.saturating_mul(8).max(PATIENCE);
            if self.walk.is_over() {
                self.judge(rng);
            } else if candidate.effort > patience && self.score > 0 {
                self.candidate = None;
            }
        }
    }

    fn propose(&mut self, rng: &mut Rng) {
        let mut design = self.current.design.clone();
        design.vary(self.busy_cell(rng), rng);
        let maze = design.maze();
        let mut changed = maze
            .size()
            .cells()
            .filter(|&cell| maze.is_wall(cell) != self.current.maze.is_wall(cell));
        if self.free.as_ref().is_some_and(|free| changed.any(|cell| !free.contains(&cell))) {
            return;
        }
        drop(changed);
        if !self.is_noticed(&maze) {
            (self.current.design, self.current.maze) = (design, maze);
        } else if self.walk.restart(&maze) {
            self.candidate = Some(Trial { design, maze, effort: 0 });
        }
    }

    fn judge(&mut self, rng: &mut Rng) {
        let Some(candidate) = self.candidate.take() else { return };
        let score = self.walk.steps();
        if self.first_score == 0 {
            self.first_score = score;
        }
        self.stale =
            if score > self.best.score + self.best.score / 50 { 0 } else { self.stale + 1 };
        if score > self.best.score {
            self.best_design = candidate.design.clone();
            self.best = Found { maze: candidate.maze.clone(), score };
        }
        // Square roots, unlike logarithms, come out the same on every platform.
        let share = (0..self.heat as u32).fold(f64::from(rng.unit()), |share, _| share.sqrt());
        if score as f64 >= self.score as f64 * share {
            let mut total = 0;
            self.traffic.clear();
            self.traffic.extend(candidate.maze.size().cells().map(|cell| {
                total += self.walk.visits(cell);
                total
            }));
            (self.current, self.score) = (candidate, score);
        }
    }

    /// The cell of a random step of the current walk.
    fn busy_cell(&self, rng: &mut Rng) -> Cell {
        let step = rng.next_u64() % self.score.max(1);
        let index = self.traffic.partition_point(|&total| total <= step);
        let width = self.current.maze.size().width();
        Cell::new(index % width, index / width)
    }

    /// Whether the current walk meets any difference that `maze` has. A new wall matters only
    /// where the bug went, and a new opening only beside there.
    fn is_noticed(&self, maze: &Maze) -> bool {
        let size = maze.size();
        let was_visited = |cell: Cell| {
            let index = cell.row * size.width() + cell.column;
            self.traffic[index] > index.checked_sub(1).map_or(0, |before| self.traffic[before])
        };
        let pairs = maze.blocked().iter().zip(self.current.maze.blocked());
        self.score == 0
            || pairs.enumerate().filter(|(_, (new, old))| new != old).any(
                |(slot, (&is_wall, _))| {
                    let cell = size.cell_at(slot);
                    if is_wall { was_visited(cell) } else { size.neighbours(cell).any(was_visited) }
                },
            )
    }
}
