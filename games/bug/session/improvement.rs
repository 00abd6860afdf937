//! The search as the player runs it: on every core, with a record of its progress.

use crate::games::bug::model::{Maze, Rule};
use crate::games::bug::search::{Search, TURN};
use crate::kit::{Context, Rng, Slice, Task};
use std::time::Duration;

/// A search in progress. Dropping it stops the search.
pub struct Improvement {
    search: Search,
    _jobs: Vec<Task<()>>,
    elapsed: Duration,
    /// When each new best was seen, and its score.
    history: Vec<(Duration, u64)>,
}

impl Improvement {
    /// Starts from `maze`, unless its apple is cut off.
    pub fn new(maze: &Maze, rule: Rule, rng: &mut Rng, ctx: &mut Context) -> Option<Self> {
        let search = Search::improve(maze.clone(), rule, |_| true)?;
        let spawn = |_| {
            let mut worker = search.worker(rng.next_u64());
            move || {
                worker.advance(TURN);
                Slice::Working
            }
        };
        let jobs = (0..ctx.cores()).map(spawn).map(|job| ctx.spawn(job)).collect();
        Some(Self { search, _jobs: jobs, elapsed: Duration::ZERO, history: Vec::new() })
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

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn history(&self) -> &[(Duration, u64)] {
        &self.history
    }

    /// The score of the player's own maze, or 0 while it is still being walked.
    pub fn first_score(&self) -> u64 {
        self.search.first_score()
    }

    /// The best score that has been seen.
    pub fn score(&self) -> u64 {
        self.history.last().map_or(0, |&(_, score)| score)
    }
}
