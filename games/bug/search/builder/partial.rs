//! A maze under construction, from the apple back to the tip of a dead end.

use super::forecast::Head;
use super::piece::Piece;
use super::space::{Space, free_cells};
use crate::games::bug::search::cells::{Cells, Field};
use crate::games::bug::search::recording::Recording;
use crate::games::bug::walk::Slot;
use std::sync::{Arc, OnceLock};

/// Two partial mazes whose log counts differ by less than this most likely work alike.
pub const SAME_COUNT: f32 = 0.03;

/// What the walk of a partial maze shows, or is forecast to show.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    /// The logarithm of the tip's count, when a bug that started there has reached the apple.
    /// Whatever is built before the tip must be filled up to about that count.
    pub log_count: f32,
    /// What the maze loses in value because its newest pieces are slow to walk.
    pub penalty: f32,
    /// A hash of the bug's first few trips from the tip.
    pub trips: u32,
}

impl Outcome {
    pub fn value(self) -> f32 {
        self.log_count - self.penalty
    }

    /// Whether the same pieces will gain the same on both.
    pub fn is_like(self, other: Self) -> bool {
        self.trips == other.trips && (self.log_count - other.log_count).abs() < SAME_COUNT
    }
}

/// A part of a maze that is joined to the apple and can still be joined to the start.
#[derive(Clone)]
pub struct Partial {
    pub open: Cells,
    pub tip: Slot,
    pub space: Space,
    pub head: Head,
    pub outcome: Outcome,
    /// The maze without its newest piece.
    pub parent: Option<Arc<Partial>>,
    /// That of its walk. Until then the outcome is a forecast.
    pub recording: Option<Arc<Recording>>,
    /// Set by a walk with no replay: to whether that had the same outcome.
    pub proof: OnceLock<bool>,
}

impl Partial {
    /// A maze that was not made from pieces, unless `tip` is cut off from the apple or the start.
    pub fn new(field: &Field, open: Cells, tip: Slot, outcome: Outcome) -> Option<Self> {
        if !open.contains(tip) || !open.joined_to(tip).contains(field.apple()) {
            return None;
        }
        let (space, head) = (Space::measure(field, &open, tip)?, Head::unknown(&open));
        Some(Self {
            open,
            tip,
            space,
            head,
            outcome,
            parent: None,
            recording: None,
            proof: OnceLock::new(),
        })
    }

    /// The value that it is expected to have once its space is used up.
    pub fn priority(&self) -> f32 {
        self.outcome.value() + self.space.gain
    }

    /// Whether the two most likely differ only in cells that do not matter.
    pub fn is_like(&self, other: &Self) -> bool {
        (self.tip, self.space.shape) == (other.tip, other.space.shape)
            && self.outcome.is_like(other.outcome)
    }

    /// This maze and those that it grew from, the newest first.
    pub fn lineage(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Self>> {
        std::iter::successors(Some(self), |partial| partial.parent.as_ref())
    }

    /// Whether a whole walk has shown this maze, or one that it grew from, to have another outcome.
    pub fn is_disproved(self: &Arc<Self>) -> bool {
        self.lineage().any(|partial| partial.proof.get() == Some(&false))
    }

    /// The recordings of the mazes that it grew from, the newest first.
    pub fn recordings(self: &Arc<Self>) -> impl Iterator<Item = &Arc<Recording>> {
        self.lineage().skip(1).filter_map(|partial| partial.recording.as_ref())
    }

    /// The open cells with a shortest corridor from the tip to the start.
    pub fn joined_to_start(&self, field: &Field) -> Option<Cells> {
        let mut unseen = free_cells(field, &self.open, self.tip);
        // Each cell that is reached, with the index of the one that it was reached from.
        let mut reached = vec![(self.tip, 0)];
        let mut index = 0;
        while reached.get(index)?.0 != Slot::START {
            for next in reached[index].0.neighbours() {
                if unseen.contains(next) {
                    unseen.toggle(next);
                    reached.push((next, index));
                }
            }
            index += 1;
        }
        let way_back = std::iter::successors(Some(index), |&at| (at > 0).then(|| reached[at].1));
        Some(self.open.clone().with(way_back.map(|at| reached[at].0)))
    }
}

/// A partial maze and a piece that fits it. It takes less memory than the maze that they make.
#[derive(Clone)]
pub struct Extension {
    pub parent: Arc<Partial>,
    pub piece: Piece,
    pub tip: Slot,
    pub space: Space,
    pub outcome: Outcome,
    /// What the piece gains as a rule.
    pub usual_gain: f32,
}

impl Extension {
    pub fn head(&self) -> Head {
        Head::after(&self.parent, self.piece)
    }

    pub fn to_partial(&self) -> Arc<Partial> {
        let Self { ref parent, piece, space, outcome, .. } = *self;
        let (open, tip) = piece.join(&parent.open, parent.tip);
        let (head, parent) = (self.head(), Some(parent.clone()));
        Arc::new(Partial {
            open,
            tip,
            space,
            head,
            outcome,
            parent,
            recording: None,
            proof: OnceLock::new(),
        })
    }
}
