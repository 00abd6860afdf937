//! The search as the player runs it: on every core, with a record of its progress.

use crate::games::bug::model::{Block, Maze, Rule};
use crate::games::bug::search::{Search, TURN};
use crate::kit::{Context, Rng, Slice, Task};
use std::time::Duration;

/// What a search is to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A maze built from nothing.
    NewMaze,
    /// The player's maze, changed anywhere.
    Anywhere,
    /// The player's maze, changed only in a block.
    Inside(Block),
    /// The player's maze, with a block kept as it is.
    Outside(Block),
}

/// A search in progress. Dropping it stops the search.
pub struct Improvement {
    goal: Goal,
    search: Search,
    _jobs: Vec<Task<()>>,
    elapsed: Duration,
    /// When each new best was seen, and its score.
    history: Vec<(Duration, u64)>,
}

impl Improvement {
    /// Starts a search, unless it would improve a maze whose apple is cut off.
    pub fn new(
        goal: Goal,
        maze: &Maze,
        rule: Rule,
        rng: &mut Rng,
        ctx: &mut Context,
    ) -> Option<Self> {
        let may_change = |cell| match goal {
            Goal::Inside(block) => block.contains(cell),
            Goal::Outside(block) => !block.contains(cell),
            Goal::NewMaze | Goal::Anywhere => true,
        };
        let search = if goal == Goal::NewMaze {
            Search::new_maze(maze.size(), rule)
        } else {
            Search::improve(maze.clone(), rule, may_change)?
        };
        let spawn = |_| {
            let mut worker = search.worker(rng.next_u64());
            move || {
                worker.advance(TURN);
                Slice::Working
            }
        };
        let jobs = (0..ctx.cores()).map(spawn).map(|job| ctx.spawn(job)).collect();
        Some(Self { goal, search, _jobs: jobs, elapsed: Duration::ZERO, history: Vec::new() })
    }

    /// Lets time pass, and returns the best maze if it is a new one.
    pub fn update(&mut self, dt: Duration) -> Option<Maze> {
        self.elapsed += dt;
        let best = self.search.best();
        (best.score > self.score()).then(|| {
            self.history.push((self.elapsed, best.score));
            best.maze
        })
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn history(&self) -> &[(Duration, u64)] {
        &self.history
    }

    /// The score of the maze that it began with, or 0 while it is still being walked.
    pub fn first_score(&self) -> u64 {
        self.search.first_score()
    }

    /// The best score that has been seen.
    pub fn score(&self) -> u64 {
        self.history.last().map_or(0, |&(_, score)| score)
    }
}
