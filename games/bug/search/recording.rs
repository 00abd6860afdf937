//! What the far part of a maze does to the bug, written down so that it need not be walked again.
//!
//! Seen from a corridor, everything beyond is a gate that lets the bug in and sends it back with
//! the gate's count raised, until one time it does not come back. A maze that has the same cells
//! beyond the gate behaves nearly alike there, but not exactly: a replay is only an estimate.

use super::cells::Cells;
use crate::games::bug::model::Heading;
use crate::games::bug::walk::{Pose, Slot};
use std::sync::Arc;

/// The three cells in which a part of a maze ends: a dead end of two, and the cell they hang from.
#[derive(Clone, Copy)]
pub struct Tail {
    pub gate: Slot,
    pub neck: Slot,
    pub head: Slot,
}

impl Tail {
    /// The tail that ends in `head`, if that is the end of a dead end of two cells or more.
    pub fn at(open: &Cells, head: Slot) -> Option<Self> {
        let neck = only(open.beside(head))?;
        let gate = only(open.beside(neck).filter(|&slot| slot != head))?;
        Some(Self { gate, neck, head })
    }

    /// The bug as it comes back to the head.
    pub fn pose_on_return(self) -> Pose {
        let way = self.neck.neighbours().iter().position(|&slot| slot == self.head);
        Pose::new(self.head, Heading::ALL[way.unwrap_or_default()])
    }
}

/// The one item of `slots`, if there is exactly one.
fn only(mut slots: impl Iterator<Item = Slot>) -> Option<Slot> {
    slots.next().filter(|_| slots.next().is_none())
}

/// One trip of the bug from the gate back to the head.
#[derive(Clone, Copy)]
pub struct Trip {
    /// The gate's count afterwards.
    pub gate: u64,
    /// What the trip added to the neck's count.
    pub neck: u64,
    pub steps: u64,
}

/// All the trips of a walk beyond one gate.
pub struct Recording {
    pub tail: Tail,
    pub trips: Vec<Trip>,
    /// The cells from the neck to the apple.
    pub open: Cells,
    /// Those cells and the walls beside them, which must stay as they are.
    pub fixed: Cells,
    /// A recording of a smaller part of the same maze.
    earlier: Option<Arc<Self>>,
}

impl Recording {
    pub fn new(open: &Cells, tail: Tail, trips: Vec<Trip>, earlier: Option<Arc<Self>>) -> Self {
        let open = open.clone().without(tail.head);
        let fixed = open.with_sides().without(tail.head);
        Self { tail, trips, open, fixed, earlier }
    }

    /// Whether a maze has the recorded part unchanged, with a plain corridor leading to it.
    pub fn fits(&self, open: &Cells) -> bool {
        let head = self.tail.head;
        let is_corridor = open.contains(head) && open.beside(head).count() <= 2;
        is_corridor && open.has_part(&self.fixed, &self.open)
    }
}

/// `latest` and the recordings before it, from the largest part to the smallest.
pub fn chain(latest: Option<&Arc<Recording>>) -> impl Iterator<Item = &Arc<Recording>> {
    std::iter::successors(latest, |recording| recording.earlier.as_ref())
}
