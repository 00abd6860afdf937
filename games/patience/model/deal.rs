//! From a deal's number to its cards, and from its cards to the opening position.

use super::{HeadStart, Piece, Place, Rules, Shuffle, Stack, Table, Variant};
use crate::kit::{Card, Rng, Suit};
use std::ops::Range;

/// The order in which suits join a game of several packs.
const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
/// FreeCell Pro's numbers. Those below them are Microsoft's.
const PRO_NUMBERS: Range<u64> = 1 << 31..1 << 33;

impl Rules {
    /// The opening position with this number. Players share numbers, so it must never change.
    pub fn deal(&self, number: u64, variant: Variant) -> Table {
        self.lay_out(&self.shuffled(number, variant), variant)
    }

    /// The position that a number dealt before FreeCell Pro's numbers were followed, if it differs.
    pub fn former_deal(&self, number: u64, variant: Variant) -> Option<Table> {
        let differs = self.shuffle == Shuffle::Microsoft && PRO_NUMBERS.contains(&number);
        let former = Self { shuffle: Shuffle::Usual, ..*self };
        differs.then(|| self.lay_out(&former.shuffled(number, variant), variant))
    }

    /// All the cards, unshuffled.
    pub fn pack(&self, variant: Variant) -> Vec<Card> {
        let Self { packs, suits, .. } = self.varied(variant);
        if (packs, suits) == (1, 4) {
            return Card::deck().to_vec();
        }
        let suits = SUITS[..suits.into()].iter().cycle().take(4 * usize::from(packs));
        let ranks = |&suit| (Card::ACE..=Card::KING).map(move |rank| Card::new(rank, suit));
        suits.flat_map(ranks).collect()
    }

    /// The cards of a deal, in the order that [`Rules::lay_out`] takes.
    pub fn shuffled(&self, number: u64, variant: Variant) -> Vec<Card> {
        let mut cards = self.pack(variant);
        let at_home = if let HeadStart::Cards(cards) = self.head_start { cards } else { &[] };
        for card in at_home {
            cards.remove(cards.iter().position(|it| it == card).expect("it is in the pack"));
        }
        match self.shuffle {
            Shuffle::Microsoft if number < PRO_NUMBERS.end => {
                shuffle_as_microsoft(&mut cards, number)
            }
            _ => Rng::new(number).shuffle(&mut cards),
        }
        let dealt = usize::from(self.piles.iter().sum::<u8>() + self.filled_cells + self.reserve);
        cards.splice(dealt..dealt, at_home.iter().copied());
        cards
    }

    /// Deals a whole pack: the piles, bottom card first, then the filled cells, the reserve from its
    /// bottom, the cards that start at home, and the stock in drawing order.
    pub fn lay_out(&self, cards: &[Card], variant: Variant) -> Table {
        let rules = self.varied(variant);
        let mut pieces = Piece::all_of(cards).into_iter();

        let sizes = rules.piles.iter().enumerate();
        let mut order: Vec<_> =
            sizes.flat_map(|(pile, &size)| (0..size).map(move |row| (row, pile))).collect();
        if rules.is_dealt_in_rows {
            order.sort_unstable();
        }
        let mut piles = vec![Vec::new(); rules.piles.len()];
        for (_, pile) in order {
            piles[pile].extend(pieces.next());
        }
        let mut stacks = Vec::new();
        for (cards, pile) in piles.into_iter().zip(0..) {
            let face_down = rules.face_down.get(usize::from(pile)).map_or(0, |&count| count.into());
            let face_down = cards.len().min(face_down);
            stacks.push((Place::Pile(pile), Stack::new(cards, face_down)));
        }

        let mut take = |count: u8| pieces.by_ref().take(count.into()).collect::<Vec<_>>();
        for cell in 0..rules.filled_cells {
            stacks.push((Place::Cell(cell), Stack::new(take(1), 0)));
        }
        stacks.push((Place::Reserve, squared(take(rules.reserve), 1)));
        let at_home = match rules.head_start {
            HeadStart::None => 0,
            HeadStart::AnyCard => 1,
            HeadStart::Cards(cards) => cards.len() as u8,
        };
        for foundation in 0..at_home {
            stacks.push((Place::Foundation(foundation), Stack::new(take(1), 0)));
        }
        stacks.push((Place::Stock, squared(pieces.rev().collect(), rules.has_open_stock().into())));
        Table::new(self, variant, stacks)
    }
}

/// A stack that lies face down, but for its top `shown` cards.
fn squared(cards: Vec<Piece>, shown: usize) -> Stack {
    let face_down = cards.len().saturating_sub(shown);
    Stack::new(cards, face_down)
}

/// The generator of Microsoft's C library picks each card, and the last of the pack fills its gap.
/// FreeCell Pro varies each roll for the numbers that the generator has no seed for.
fn shuffle_as_microsoft(pack: &mut [Card], number: u64) {
    let mut state = number as u32;
    for left in (1..=pack.len()).rev() {
        state = state.wrapping_mul(214_013).wrapping_add(2_531_011);
        let roll = match number >> 31 {
            0 => (state >> 16) & 0x7FFF,
            1 => (state >> 16) | 0x8000,
            _ => (state >> 16) + 1,
        };
        pack.swap(roll as usize % left, left - 1);
    }
    pack.reverse();
}
