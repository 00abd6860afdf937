//! The best maze of all the workers of a search.

use super::{Found, lock};
use crate::games::bug::model::Maze;
use std::sync::Mutex;

/// The best so far, and the score to compare it with.
struct Scores {
    best: Found,
    first: u64,
}

/// The best maze so far.
pub struct Leader(Mutex<Scores>);

impl Leader {
    /// Starts from a maze whose score is not known yet.
    pub fn new(maze: Maze) -> Self {
        Self(Mutex::new(Scores { best: Found { maze, score: 0 }, first: 0 }))
    }

    pub fn best(&self) -> Found {
        lock(&self.0).best.clone()
    }

    pub fn score(&self) -> u64 {
        lock(&self.0).best.score
    }

    /// The score of the first maze. Like [`Leader::score`], it is 0 until that has been walked.
    pub fn first_score(&self) -> u64 {
        lock(&self.0).first
    }

    /// Notes the score of the first maze, if it is not known yet.
    pub fn begin(&self, score: u64) {
        let mut scores = lock(&self.0);
        if scores.first == 0 {
            scores.first = score;
            scores.best.score = score;
        }
    }

    /// Takes a maze if its `score` is the best.
    pub fn offer(&self, score: u64, maze: impl FnOnce() -> Maze) {
        let mut scores = lock(&self.0);
        if score > scores.best.score {
            scores.best = Found { maze: maze(), score };
        }
    }
}
