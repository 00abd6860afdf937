//! What the patiences share in which cards only leave the piles: a position is the set of those left.

use super::start::{Face, Start};
use crate::games::patience::model::{Build, Place};
use crate::games::patience::search::ones;

/// A set of the cards in the piles, a bit each.
pub type Slots = u64;

/// What is left in the piles.
#[derive(Clone, Copy)]
pub struct Remains {
    pub left: Slots,
    /// The cards that have nothing on them.
    pub free: Slots,
    /// How many pairs of cards there are of which one must wait for the other.
    pub weight: u16,
}

/// The cards of the first position's piles.
pub struct Tableau {
    pub faces: Vec<Face>,
    pub places: Vec<Place>,
    /// For each card, all that must leave before it.
    pub above: Vec<Slots>,
    /// For each card, those that it lies on directly.
    beneath: Vec<Slots>,
    /// The cards of each rank.
    pub of_rank: [Slots; 13],
    /// For each card, how many must wait for it.
    weight: Vec<u8>,
}

impl Tableau {
    /// Whether a position has no more than these piles to move cards from, and few enough cards.
    fn can_hold(start: &Start) -> bool {
        let cards: usize = start.piles.iter().map(|(cards, _)| cards.len()).sum();
        cards <= 64
            && start.rules.packs <= 3
            && (start.rules.build, start.rules.cells, start.rules.reserve) == (Build::Never, 0, 0)
    }

    pub fn new(start: &Start) -> Option<Self> {
        if !Self::can_hold(start) {
            return None;
        }
        let (mut faces, mut places, mut in_pile) = (Vec::new(), Vec::new(), Vec::new());
        for (at, (cards, _)) in start.piles.iter().enumerate() {
            in_pile.push(
                (faces.len()..).take(cards.len()).fold(0, |all: Slots, slot| all | 1 << slot),
            );
            faces.extend(cards);
            places.resize(faces.len(), Place::Pile(at as u8));
        }
        let mut above = vec![0; faces.len()];
        let mut on_pile = vec![0; in_pile.len()];
        for at in (0..in_pile.len()).rev() {
            for cover in start.rules.covers.get(at).into_iter().flatten().map(|&at| usize::from(at))
            {
                on_pile[at] |= in_pile[cover] | on_pile[cover];
            }
            for slot in ones(in_pile[at]) {
                above[slot] = on_pile[at] | in_pile[at] & !1 << slot;
            }
        }
        let mut of_rank = [0; 13];
        for (slot, &face) in faces.iter().enumerate() {
            of_rank[usize::from(face / 4)] |= 1 << slot;
        }
        let waiting = |slot| above.iter().filter(|&above| above >> slot & 1 != 0).count() as u8;
        let weight = (0..faces.len()).map(waiting).collect();
        let beneath = (0..faces.len()).map(|slot| {
            let lies_on = |&lower: &usize| {
                above[lower] >> slot & 1 != 0
                    && ones(above[lower]).all(|it| above[it] >> slot & 1 == 0)
            };
            (0..faces.len()).filter(lies_on).fold(0, |all, lower| all | 1 << lower)
        });
        Some(Self { beneath: beneath.collect(), faces, places, above, of_rank, weight })
    }

    /// All the cards.
    pub fn full(&self) -> Remains {
        let left = self.of_rank.iter().fold(0, |all, slots| all | slots);
        let weight = self.weight.iter().map(|&weight| u16::from(weight)).sum();
        Remains { left, free: self.free_of(left, left), weight }
    }

    /// Takes away a card that is free.
    #[inline]
    pub fn remove(&self, remains: &mut Remains, slot: usize) {
        remains.left &= !(1 << slot);
        remains.free = remains.free & remains.left | self.free_of(self.beneath[slot], remains.left);
        remains.weight -= u16::from(self.weight[slot]);
    }

    pub fn rank(&self, slot: usize) -> u8 {
        self.faces[slot] / 4
    }

    /// Which of some cards have none of those that are left on them.
    fn free_of(&self, slots: Slots, left: Slots) -> Slots {
        ones(slots).fold(0, |free, slot| free | Slots::from(self.above[slot] & left == 0) << slot)
    }
}
