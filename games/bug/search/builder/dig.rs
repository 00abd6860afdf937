//! The random changes by which a draft grows towards the start.

use super::draft::Draft;
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::field::Field;
use crate::games::bug::walk::Slot;
use crate::kit::Rng;

/// The chance that a change reworks the cells near the head, and does not extend the corridor.
const REWORK: f32 = 0.25;
/// How far from the head cells are reworked.
const REACH: usize = 4;
/// The lengths of a new piece of corridor, each as often as it is to be chosen. At three cells,
/// junctions are as close as they can be with their teeth apart.
const LENGTHS: [usize; 16] = [2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 5, 6];
/// The chance of a second tooth at the last junction.
const CROSSROADS: f32 = 0.8;
/// The chance of a tooth at each earlier cell of a piece of three, and of a longer piece.
const EARLY_TOOTH: [f32; 2] = [0.17, 0.5];
/// The chance that a tooth is more than one cell.
const FORK: f32 = 0.08;
/// The chance that a cell may be dug although it closes a ring.
const RING: f32 = 0.12;

/// The cells of `draft` with a random change, and their head. Many attempts come to nothing.
pub fn vary(draft: &Draft, field: &Field, rng: &mut Rng) -> Option<(Cells, Slot)> {
    let mut digger = Digger { field, rng, open: draft.open.clone() };
    let head = if digger.happens(REWORK) {
        digger.rework(draft.head)?
    } else {
        digger.extend(draft.head)?
    };
    Some((digger.open, head))
}

/// Changes a copy of a draft's cells.
struct Digger<'a> {
    field: &'a Field,
    rng: &'a mut Rng,
    open: Cells,
}

impl Digger<'_> {
    /// Toggles a few cells near the head, and drops whatever that cuts off.
    fn rework(&mut self, head: Slot) -> Option<Slot> {
        let centre = self.field.near(head, REACH, self.rng)?;
        self.open.beside(centre).next()?;
        for slot in self.field.nudge(centre, self.rng) {
            self.open.toggle(slot);
        }
        self.open = self.open.joined_to(self.field.apple());
        self.open.contains(head).then_some(head)
    }

    /// Digs a corridor onward from the head, with a junction two cells before its end.
    fn extend(&mut self, head: Slot) -> Option<Slot> {
        let length = *self.rng.pick(&LENGTHS)?;
        let mut corridor = [head; 7];
        for index in 0..length {
            corridor[index + 1] = self.dig(corridor[index])?;
        }
        let junction = length - 2;
        self.add_teeth(corridor[junction], CROSSROADS);
        for &slot in &corridor[..junction] {
            if self.happens(EARLY_TOOTH[usize::from(length > 3)]) {
                self.add_teeth(slot, 0.5);
            }
        }
        Some(corridor[length])
    }

    /// Digs a tooth from `root`, and by the chance `second` another.
    fn add_teeth(&mut self, root: Slot, second: f32) {
        self.add_tooth(root);
        if self.happens(second) {
            self.add_tooth(root);
        }
    }

    /// Digs a dead end from `root`, as far as it fits: one cell, or a stem with a fork.
    fn add_tooth(&mut self, root: Slot) -> Option<()> {
        let mut tip = self.dig(root)?;
        if self.happens(FORK) {
            for _ in 0..*self.rng.pick(&[0, 0, 1, 1, 1, 2])? {
                tip = self.dig(tip)?;
            }
            for _ in 0..=self.rng.below(4) {
                self.dig(tip)?;
            }
        }
        Some(())
    }

    /// Opens a random neighbour of `from`, if any may be opened.
    fn dig(&mut self, from: Slot) -> Option<Slot> {
        let (mut choices, mut count) = ([from; 4], 0);
        for slot in from.neighbours() {
            let is_wall = self.field.cells.contains(slot) && !self.open.contains(slot);
            if is_wall && (self.open.beside(slot).count() == 1 || self.happens(RING)) {
                choices[count] = slot;
                count += 1;
            }
        }
        let slot = *self.rng.pick(&choices[..count])?;
        self.open.insert(slot);
        Some(slot)
    }

    fn happens(&mut self, chance: f32) -> bool {
        self.rng.unit() < chance
    }
}
