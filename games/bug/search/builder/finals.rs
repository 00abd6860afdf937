//! The race between a pass's strongest drafts, in which the weaker half drops out again and again.

use super::draft::Draft;
use super::finish::Finalist;
use crate::games::bug::search::field::Field;
use std::cmp::Reverse;

/// How many drafts enter the race, and in how many rounds that leaves one.
const ENTRANTS: usize = 8;
const ROUNDS: usize = 4;
/// How many jobs the race is divided into.
pub const JOBS: usize = ENTRANTS * ROUNDS;
/// The cells at a draft's end, which count about as much as its head, and the most room that a
/// finish can put to use.
const END_CELLS: usize = 12;
const USEFUL_ROOM: usize = 60;

/// The drafts that are likeliest to give the longest mazes, the best first.
#[derive(Default)]
pub struct Shortlist(Vec<Draft>);

impl Shortlist {
    /// Takes a copy of a draft whose strength is exact, if it is among the best.
    pub fn consider(&mut self, draft: &Draft) {
        let rank = self.0.partition_point(|other| likely_score(other) >= likely_score(draft));
        if rank < ENTRANTS && !self.0[..rank].iter().any(|other| other.is_twin_of(draft)) {
            self.0.insert(rank, draft.clone());
            self.0.truncate(ENTRANTS);
        }
    }

    /// The race between these drafts, unless there are none.
    pub fn finals(&self, field: &Field) -> Option<Finals> {
        let drafts = self.0.iter().enumerate();
        let finalists = Vec::from_iter(drafts.filter_map(|(id, it)| Finalist::new(id, it, field)));
        (!finalists.is_empty()).then_some(Finals { finalists, turns: [0; ENTRANTS] })
    }
}

/// The logarithm of the steps in which the bug fills a draft's room up to the head's count.
pub fn likely_score(draft: &Draft) -> f32 {
    draft.strength + ((END_CELLS + draft.room.size.min(USEFUL_ROOM)) as f32).ln()
}

/// Whole mazes that take turns at being annealed.
pub struct Finals {
    /// The best first.
    finalists: Vec<Finalist>,
    /// How many turns each has had, by its id.
    turns: [usize; ENTRANTS],
}

impl Finals {
    /// Whose turn it is, when so great a share of the race is over.
    pub fn next(&mut self, progress: f64) -> Finalist {
        let round = ((progress * ROUNDS as f64) as usize).min(ROUNDS - 1);
        let rivals = self.finalists.iter().take(ENTRANTS >> round);
        let next = rivals.min_by_key(|it| self.turns[it.id]).unwrap_or(&self.finalists[0]);
        self.turns[next.id] += 1;
        next.clone()
    }

    /// Takes a finalist back, if it has become better.
    pub fn update(&mut self, finalist: Finalist) {
        let old = self.finalists.iter_mut().find(|old| old.id == finalist.id);
        if let Some(old) = old.filter(|old| old.score < finalist.score) {
            *old = finalist;
            self.finalists.sort_by_key(|finalist| Reverse(finalist.score));
        }
    }
}
