//! The field that a search works on, and random places on it.

use super::cells::Cells;
use crate::games::bug::model::{Rule, Size};
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// A field's size and rule.
#[derive(Clone)]
pub struct Field {
    pub size: Size,
    pub rule: Rule,
    /// Every cell.
    pub cells: Cells,
}

impl Field {
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { size, rule, cells: Cells::all(size) }
    }

    pub fn apple(&self) -> Slot {
        Slot::of(self.size.apple())
    }

    /// The effort of one operation on a set of cells.
    pub fn set_effort(&self) -> usize {
        self.size.height() / 3 + 4
    }

    /// A random slot at most `reach` columns and rows from `slot`, if that is on the field.
    pub fn near(&self, slot: Slot, reach: usize, rng: &mut Rng) -> Option<Slot> {
        let mut shift = || rng.below(2 * reach + 1) as isize - reach as isize;
        self.size.shifted(slot.cell(), (shift(), shift())).map(Slot::of)
    }

    /// The cells of one small change: `centre` and up to two more, each touching the one before.
    pub fn nudge(&self, centre: Slot, rng: &mut Rng) -> impl Iterator<Item = Slot> + use<> {
        let mut slots = [Some(centre), None, None];
        for index in 0..rng.below(3) {
            slots[index + 1] = slots[index].and_then(|slot| self.near(slot, 1, rng));
        }
        slots.into_iter().flatten()
    }
}
