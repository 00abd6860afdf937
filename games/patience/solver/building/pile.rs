//! Piles as chains of cards, so that positions share all that a move leaves alone.

use super::faces::{self, Fits, KINGS};
use super::weights::Weights;
use crate::games::patience::model::{Goal, Lift, Rules, Space};
use crate::games::patience::search::{Pages, scramble};
use crate::games::patience::solver::start::{Face, Faces};
use std::ops::Index;

/// The index of the empty pile.
pub const EMPTY: u32 = 0;

/// A top card on the pile under it, with what is known of them all.
#[derive(Clone, Copy, Default)]
pub struct Pile {
    pub hash: u64,
    pub cards: Faces,
    /// The cards that can be picked up.
    pub liftable: Faces,
    /// Those of them that are not built on the card under them.
    pub heads: Faces,
    pub under: u32,
    pub cost: i16,
    /// A hash of the breaks: the cards that were not built on the card under them.
    pub signature: u16,
    pub top: Face,
    pub len: u8,
    pub breaks: u8,
    /// How many of the last cards are a run of one suit.
    pub suit_run: u8,
    /// Whether the top card is built on the one under it.
    pub is_built: bool,
    /// Whether the card under the top one can be picked up.
    pub lifts_more: bool,
    /// Whether one of the cards can never leave.
    pub is_stuck: bool,
}

/// Every pile of one search.
pub struct Piles {
    pub list: Pages<Pile>,
    pub fits: Fits,
    weights: Weights,
    lift: Lift,
    /// Whether a card can only go home or onto a card that it fits, unless it is a king.
    lacks_room: bool,
}

impl Piles {
    pub fn new(rules: &Rules, weights: &Weights) -> Self {
        let mut list = Pages::new();
        list.push(Pile::default());
        let lacks_room = (rules.lift, rules.space, rules.goal)
            == (Lift::One, Space::King, Goal::Suits)
            && (rules.cells, rules.packs, rules.suits) == (0, 1, 4);
        Self { list, fits: Fits::new(rules.build), weights: *weights, lift: rules.lift, lacks_room }
    }

    /// A pile with one more card, which may lie on a face-down one.
    #[inline]
    pub fn with(&mut self, index: u32, card: Face, hides: bool) -> u32 {
        let under = &self.list[index];
        let bit = 1 << card;
        let parents = self.fits.under[usize::from(card % 64)];
        let is_built = index != EMPTY && !hides && parents >> under.top & 1 != 0;
        let is_suited = index != EMPTY && !hides && card + 4 == under.top;
        let is_break = index != EMPTY && !is_built;
        let lifts_more = match self.lift {
            Lift::One | Lift::Run => is_built,
            Lift::SuitRun => is_suited,
            Lift::Any => index != EMPTY && !hides,
        };
        let hash = scramble(under.hash.wrapping_add(1 + u64::from(card) + 64 * u64::from(hides)));
        let link = (u32::from(card) * 64 + u32::from(under.top) + 1).wrapping_mul(0x9E37_79B9);
        let link = (link ^ link >> 15).wrapping_mul(0x85EB_CA6B) >> 16;
        let is_trapped = self.lacks_room
            && bit & KINGS == 0
            && parents & !under.cards == 0
            && faces::earlier(card) & under.cards != 0;
        let cost = self.weights.of_card(card, under, parents, is_built, hides);
        let pile = Pile {
            hash,
            cards: under.cards | bit,
            liftable: if lifts_more { under.liftable | bit } else { bit },
            heads: (if lifts_more { under.heads } else { 0 }) | if is_built { 0 } else { bit },
            under: index,
            cost: under.cost.saturating_add(cost as i16),
            signature: under.signature.wrapping_add(if is_break { link as u16 } else { 0 }),
            top: card,
            len: under.len + 1,
            breaks: under.breaks + u8::from(is_break),
            suit_run: if is_suited { under.suit_run + 1 } else { 1 },
            is_built,
            lifts_more,
            is_stuck: under.is_stuck || is_trapped,
        };
        self.list.push(pile)
    }

    /// A pile without its last cards.
    #[inline]
    pub fn without(&self, index: u32, count: u8) -> u32 {
        (0..count).fold(index, |index, _| self.list[index].under)
    }

    /// A pile with the last cards of another on it.
    pub fn joined(&mut self, target: u32, source: u32, count: u8) -> u32 {
        let Pile { top, under, .. } = self.list[source];
        let target = if count > 1 { self.joined(target, under, count - 1) } else { target };
        self.with(target, top, false)
    }
}

impl Index<u32> for Piles {
    type Output = Pile;

    #[inline]
    fn index(&self, index: u32) -> &Pile {
        &self.list[index]
    }
}
