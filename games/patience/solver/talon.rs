//! The waste and the stock, as the cards of the first position that are still there.

use crate::games::patience::search::{ones, scramble};
use crate::games::patience::solver::start::Start;

/// The most cards that the waste and the stock may have together.
pub const MOST_CARDS: usize = 127;

/// Cards are known by their index in [`Start::talon`].
#[derive(Clone, Copy)]
pub struct Talon {
    /// A bit for each card that is left.
    left: [u64; 2],
    /// The cards before this index have been drawn.
    pub cursor: u8,
    pub redeals: u8,
}

impl Talon {
    pub fn new(start: &Start) -> Self {
        let left = (1_u128 << start.talon.len()) - 1;
        Self { left: [left as u64, (left >> 64) as u64], cursor: start.drawn, redeals: 0 }
    }

    pub fn is_empty(&self) -> bool {
        self.left == [0; 2]
    }

    pub fn len(&self) -> u32 {
        self.bits().count_ones()
    }

    pub fn waste_len(&self) -> u32 {
        self.waste_bits().count_ones()
    }

    /// The waste from its bottom, and then the stock.
    pub fn cards(&self) -> impl Iterator<Item = u8> + use<> {
        let later = ones(self.left[1]).map(|index| index + 64);
        ones(self.left[0]).chain(later).map(|index| index as u8)
    }

    pub fn waste_top(&self) -> Option<u8> {
        self.waste_bits().checked_ilog2().map(|index| index as u8)
    }

    pub fn stock_top(&self) -> Option<u8> {
        let stock = self.bits() >> self.cursor;
        (stock != 0).then(|| self.cursor + stock.trailing_zeros() as u8)
    }

    /// Turns up to `count` cards, or takes the waste back if there are none.
    pub fn draw(&mut self, count: u8) {
        if self.stock_top().is_none() {
            self.cursor = 0;
            self.redeals = self.redeals.saturating_add(1);
            return;
        }
        for _ in 0..count {
            self.cursor = self.stock_top().map_or(self.cursor, |top| top + 1);
        }
    }

    /// Whether the stock can be clicked, if the waste may go back so many times in all.
    pub fn can_draw(&self, redeals: Option<u8>) -> bool {
        self.stock_top().is_some()
            || !self.is_empty() && redeals.is_none_or(|most| self.redeals < most)
    }

    pub fn remove(&mut self, index: u8) {
        self.left[usize::from(index / 64 % 2)] &= !(1 << (index % 64));
    }

    /// A hash of the cards that are left, and of a number.
    pub fn hash_with(&self, number: u64) -> u64 {
        scramble(scramble(self.left[0]) ^ self.left[1].wrapping_mul(0xD6E8_FEB8_6659_FD93) ^ number)
    }

    fn bits(&self) -> u128 {
        u128::from(self.left[0]) | u128::from(self.left[1]) << 64
    }

    fn waste_bits(&self) -> u128 {
        self.bits() & ((1 << self.cursor) - 1)
    }
}
