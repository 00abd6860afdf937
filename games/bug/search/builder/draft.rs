//! A maze under construction: the part from the apple back to a dead end, its head.

use super::room::Room;
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::recording::Recording;
use crate::games::bug::search::trial::Trial;
use crate::games::bug::walk::Slot;
use std::sync::Arc;

/// The strength that one cell of room is likely to add.
const ROOM_WORTH: f32 = 0.03;
/// What that loses for each step by which the cell lies too far from the start.
const SCATTER_COST: f32 = 0.0002;
/// What a draft loses for each unit of the logarithm of its rough walk's effort, as a slow draft
/// slows its descendants too. Efforts under the second figure hardly differ.
const SLOWNESS_COST: f32 = 0.12;
const QUICK_EFFORT: usize = 2000;
/// Drafts with the same head that differ by less than this in strength work alike.
const SAME_STRENGTH: f32 = 0.02;

/// How well a draft's strength is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// From an abridged replay of all but the newest cells.
    Rough,
    /// From a whole replay of a smaller part.
    Close,
    /// From a walk with no replay.
    Exact,
}

/// A part of a maze that is joined to the apple and can still be joined to the start.
#[derive(Clone)]
pub struct Draft {
    pub open: Cells,
    pub head: Slot,
    pub room: Room,
    /// The logarithm of the head's count, when a bug that started there has reached the apple.
    /// Whatever is built before the head must be filled up to about that count.
    pub strength: f32,
    /// What [`outlook`] adds to the strength.
    pub outlook: f32,
    pub certainty: Certainty,
    /// The recording of the largest part that has one.
    pub recording: Option<Arc<Recording>>,
    /// The effort of the latest exact walk, of this draft or of the one that it came from.
    pub effort: usize,
}

impl Draft {
    /// The number by which drafts are ranked.
    pub fn promise(&self) -> f32 {
        self.strength + self.outlook
    }

    /// Whether the two most likely differ only in cells that do not matter.
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.head == other.head && (self.strength - other.strength).abs() < SAME_STRENGTH
    }
}

/// The strength that a draft is likely to gain yet, from its room and the effort of its rough walk.
pub fn outlook(room: Room, effort: usize) -> f32 {
    let size = (room.size + room.inlet) as f32;
    let slowness = ((effort + QUICK_EFFORT) as f32).ln();
    ROOM_WORTH * size - SCATTER_COST * room.scatter - SLOWNESS_COST * slowness
}

/// The strength that a walk from `head` has shown so far.
pub fn strength(trial: &Trial, head: Slot) -> f32 {
    (trial.count(head).max(1) as f32).ln()
}

/// The effort that a replay from `head` has earned so far, at `rate` for each unit of strength.
/// A walk whose loops are all leapt over needs about the same for every doubling of its counts.
pub fn earned_effort(trial: &Trial, head: Slot, rate: f32) -> usize {
    (rate * (2.0 + strength(trial, head))) as usize
}
