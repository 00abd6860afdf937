//! The best maze of all the workers of a search.

use crate::games::bug::model::Maze;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// A maze and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub maze: Maze,
    pub score: u64,
}

/// The best maze so far, and the score of the first. Both scores are 0 until that has been walked.
pub struct Best(Mutex<(Found, u64)>);

impl Best {
    pub fn new(maze: Maze) -> Self {
        Self(Mutex::new((Found { maze, score: 0 }, 0)))
    }

    pub fn get(&self) -> Found {
        lock(&self.0).0.clone()
    }

    pub fn score(&self) -> u64 {
        lock(&self.0).0.score
    }

    pub fn first_score(&self) -> u64 {
        lock(&self.0).1
    }

    /// Notes the score of the first maze, if it is not known yet.
    pub fn begin(&self, score: u64) {
        let (best, first) = &mut *lock(&self.0);
        if *first == 0 {
            (*first, best.score) = (score, score);
        }
    }

    /// Takes a maze if its `score` is the best.
    pub fn offer(&self, score: u64, maze: impl FnOnce() -> Maze) {
        let (best, _) = &mut *lock(&self.0);
        if score > best.score {
            *best = Found { maze: maze(), score };
        }
    }
}

/// Locks a mutex, even one that a panic has poisoned.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
