//! What makes a position promising. Weights only order a search, so any would give true verdicts.

use super::faces::{self, KINGS};
use super::pile::Pile;
use crate::games::patience::solver::start::{Face, Faces};
use crate::kit::Rng;

/// What each feature of a position costs. A negative weight is a reward.
#[derive(Clone, Copy, Debug)]
pub struct Weights {
    /// A card in a pile.
    pub card: i16,
    /// The first card of a pile, and every four ranks by which it falls short of a king.
    pub first: i16,
    pub first_rank: i16,
    /// A card that is built on another suit.
    pub off_suit: i16,
    /// A card that is not built on the one under it: a break.
    pub unbuilt: i16,
    /// More for a break that is on a face-down card, is a king, is on a card of a lower rank, or is
    /// above a card that it could be built on.
    pub hiding: i16,
    pub king: i16,
    pub rising: i16,
    pub over_parent: i16,
    /// A card above a lower one, and every four ranks that it is above the lowest.
    pub over_lower: i16,
    pub over_gap: i16,
    /// A card above a lower one of its suit, and more if it is a break.
    pub over_own: i16,
    pub over_own_break: i16,
    /// A card, for every four ranks that the lowest under it is below a king.
    pub over_low: i16,
    /// A card, for every four breaks under it.
    pub over_breaks: i16,
    /// A card in a cell, and in the reserve.
    pub cell: i16,
    pub reserve: i16,
    /// A card in the stock or the waste.
    pub talon: i16,
    /// A top card of the waste that can be played, where the passes are limited.
    pub waste_ready: i16,
    /// This is divided by one more than the number of free cells and spaces.
    pub crowding: i16,
    /// Every two cards that lie on one that could go home.
    pub burying: i16,
    /// A card that could be moved off a break.
    pub movable: i16,
    /// Each rank by which the highest foundation is ahead of the lowest.
    pub lead: i16,
    /// A break, for every four ranks that it is below a king.
    pub unbuilt_low: i16,
    /// A card in a pile, for every four cards under it.
    pub height: i16,
    /// A card in such a waste that is above a lower one of its suit, and each of those.
    pub waste_over_own: i16,
    pub waste_over_each: i16,
}

impl Weights {
    pub const NONE: Self = Self {
        card: 0,
        first: 0,
        first_rank: 0,
        off_suit: 0,
        unbuilt: 0,
        hiding: 0,
        king: 0,
        rising: 0,
        over_parent: 0,
        over_lower: 0,
        over_gap: 0,
        over_own: 0,
        over_own_break: 0,
        over_low: 0,
        over_breaks: 0,
        cell: 0,
        reserve: 0,
        talon: 0,
        crowding: 0,
        burying: 0,
        movable: 0,
        lead: 0,
        waste_ready: 0,
        unbuilt_low: 0,
        height: 0,
        waste_over_own: 0,
        waste_over_each: 0,
    };

    /// These weights, changed at random. A search with them takes other paths.
    pub fn shaken(mut self, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        for (weight, most) in [
            (&mut self.card, 10),
            (&mut self.first, 30),
            (&mut self.first_rank, 8),
            (&mut self.unbuilt, 12),
            (&mut self.king, 10),
            (&mut self.rising, 10),
            (&mut self.over_parent, 12),
            (&mut self.over_lower, 6),
            (&mut self.over_own, 8),
            (&mut self.over_own_break, 16),
            (&mut self.talon, 16),
            (&mut self.crowding, 60),
            (&mut self.movable, 10),
            (&mut self.lead, 6),
        ] {
            *weight += rng.below(2 * most + 1) as i16 - most as i16;
        }
        self
    }

    /// The cost of a card on a pile. `parents` are the cards that it could be built on.
    #[inline]
    pub fn of_card(
        &self,
        card: Face,
        under: &Pile,
        parents: Faces,
        is_built: bool,
        hides: bool,
    ) -> i32 {
        let rank = i32::from(card / 4);
        if under.len == 0 {
            return i32::from(self.card + self.first)
                + i32::from(self.first_rank) * (12 - rank) / 4;
        }
        let lowest = under.cards.trailing_zeros() as i32 / 4;
        let is_over_own = faces::earlier(card) & under.cards != 0;
        let lying = if is_built {
            when(card + 4 != under.top, self.off_suit)
        } else {
            i32::from(self.unbuilt)
                + when(hides, self.hiding)
                + when(KINGS >> card & 1 != 0, self.king)
                + when(card / 4 > under.top / 4, self.rising)
                + when(parents & under.cards != 0, self.over_parent)
                + when(is_over_own, self.over_own_break)
        };
        let quarters = i32::from(self.over_gap) * (rank - lowest).max(0)
            + i32::from(self.over_low) * (12 - lowest)
            + when(!is_built, self.unbuilt_low) * (12 - rank)
            + i32::from(self.height) * i32::from(under.len)
            + i32::from(self.over_breaks) * i32::from(under.breaks);
        i32::from(self.card)
            + lying
            + when(rank > lowest, self.over_lower)
            + when(is_over_own, self.over_own)
            + quarters / 4
    }
}

/// A weight that counts on a condition, worked out without a branch.
#[inline]
pub fn when(holds: bool, weight: i16) -> i32 {
    i32::from(holds) * i32::from(weight)
}
