//! What the far part of a maze does to the bug, written down so that it need not be walked again.
//!
//! Seen from a corridor, everything beyond a junction lets the bug in and sends it back with the
//! junction's count raised, until one time it does not come back. A maze that has the same cells
//! there behaves nearly alike, but not exactly: a replay is only an estimate.

use super::cells::Cells;
use crate::games::bug::model::Heading;
use crate::games::bug::walk::{Pose, Slot};

/// A dead end of two cells, and the junction that it hangs from.
#[derive(Clone, Copy)]
pub struct DeadEnd {
    pub junction: Slot,
    pub middle: Slot,
    pub tip: Slot,
}

impl DeadEnd {
    /// The dead end that ends in `tip`, if there is one of two cells or more.
    pub fn at(open: &Cells, tip: Slot) -> Option<Self> {
        let middle = only(open.beside(tip))?;
        let junction = only(open.beside(middle).filter(|&slot| slot != tip))?;
        Some(Self { junction, middle, tip })
    }

    /// The bug as it comes back to the tip.
    pub fn pose_on_return(self) -> Pose {
        let way = self.middle.neighbours().iter().position(|&slot| slot == self.tip);
        Pose::new(self.tip, Heading::ALL[way.unwrap_or_default()])
    }
}

/// The one item of `slots`, if there is exactly one.
fn only(mut slots: impl Iterator<Item = Slot>) -> Option<Slot> {
    slots.next().filter(|_| slots.next().is_none())
}

/// One trip of the bug from the junction back to the tip.
#[derive(Clone, Copy)]
pub struct Trip {
    /// The middle cell's count before it.
    pub before: u64,
    /// The junction's count afterwards.
    pub junction: u64,
    /// What the trip added to the middle cell's count.
    pub middle: u64,
    pub steps: u64,
}

/// All the trips of a walk beyond one junction.
pub struct Recording {
    pub end: DeadEnd,
    pub trips: Vec<Trip>,
    /// The cells from the middle cell to the apple.
    pub open: Cells,
    /// Those cells and the walls beside them, which must stay as they are.
    pub fixed: Cells,
}

impl Recording {
    pub fn new(open: &Cells, end: DeadEnd, trips: Vec<Trip>) -> Self {
        let open = open.clone().without(end.tip);
        let fixed = open.with_sides().without(end.tip);
        Self { end, trips, open, fixed }
    }

    /// Whether a maze has the recorded part unchanged, with a plain corridor leading to it.
    pub fn fits(&self, open: &Cells) -> bool {
        let tip = self.end.tip;
        let is_corridor = open.contains(tip) && open.beside(tip).count() <= 2;
        is_corridor && open.has_part(&self.fixed, &self.open)
    }
}
