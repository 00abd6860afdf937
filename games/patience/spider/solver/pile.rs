//! A pile as a linked list of runs, which positions share. Each link knows the whole pile's cost
//! and hash, so a move is judged without looking deeper than the two runs that it touches.

use crate::games::patience::search::scramble;
use crate::kit::Card;

/// What each card costs by what it lies on. A card on the next one of its own suit is free.
const ON_OTHER_SUIT: i16 = 24;
const ON_MUCH_HIGHER: i16 = 18;
const ON_NO_HIGHER: i16 = 27;
const ON_NOTHING: i16 = 15;
const FACE_DOWN: i16 = 6;

/// Cards of one suit in order. Ranks count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub high: u8,
    pub low: u8,
    pub suit: u8,
}

impl Run {
    pub fn of(card: Card) -> Self {
        Self { high: card.rank(), low: card.rank(), suit: card.suit() as u8 }
    }

    pub fn is_whole_suit(self) -> bool {
        self.high == Card::KING && self.low == Card::ACE
    }
}

/// The last run of a pile, with facts about all of it. The default is the empty pile.
#[derive(Clone, Copy, Default)]
pub struct Pile {
    pub run: Run,
    /// The index of the pile that is left without this run, its last card turned up. 0 is empty.
    pub under: u32,
    /// How far the pile is from being in order.
    pub cost: i16,
    pub hash: u64,
    /// A hash of what lies under the last descending sequence, of any suits. Moves that only shift
    /// runs between such sequences leave it alone.
    pub signature: u32,
}

impl Pile {
    pub fn is_empty(&self) -> bool {
        self.run.high == 0
    }

    /// This pile, whose index is `index`, with a run put on it. A whole suit is not taken off.
    #[inline]
    pub fn with(&self, index: u32, run: Run) -> Self {
        if self.run.low == run.high + 1 && self.run.suit == run.suit {
            let hash = self.hash.wrapping_add(u64::from(self.run.low - run.low));
            return Self { run: Run { low: run.low, ..self.run }, hash, ..*self };
        }
        let is_in_order = self.is_empty() || self.run.low == run.high + 1;
        let signature = if is_in_order { self.signature } else { scramble(!self.hash) as u32 };
        let name = u64::from(run.high * 4 + run.suit) << 8;
        Self {
            run,
            under: index,
            cost: self.cost + self.cost_of_adding(run),
            hash: scramble(self.hash.wrapping_add(name))
                .wrapping_add(u64::from(run.high - run.low)),
            signature,
        }
    }

    /// This pile with its last card turned down and a card put on it.
    pub fn hidden_by(&self, index: u32, card: Run) -> Self {
        let hash = scramble(!self.hash ^ u64::from(card.high * 4 + card.suit));
        let cost = self.cost + self.cost_of_adding(card) + FACE_DOWN;
        Self { run: card, under: index, cost, hash, signature: scramble(!self.hash) as u32 }
    }

    /// This pile without the cards from `rank` down, which are not its whole run.
    #[inline]
    pub fn cut_at(&self, rank: u8) -> Self {
        let hash = self.hash.wrapping_sub(u64::from(rank + 1 - self.run.low));
        Self { run: Run { low: rank + 1, ..self.run }, hash, ..*self }
    }

    #[inline]
    pub fn cost_of_adding(&self, run: Run) -> i16 {
        if self.is_empty() {
            ON_NOTHING
        } else if self.run.low <= run.high {
            ON_NO_HIGHER
        } else if self.run.low > run.high + 1 {
            ON_MUCH_HIGHER
        } else if self.run.suit != run.suit {
            ON_OTHER_SUIT
        } else {
            0
        }
    }

    /// The cost, with a quarter of the good or harm that a card from the stock will do here.
    #[inline]
    pub fn cost_awaiting(&self, card: Option<Run>) -> i32 {
        let card = card.filter(|_| !self.is_empty());
        let ahead = card.map_or(0, |card| (self.cost_of_adding(card) - ON_MUCH_HIGHER) / 4);
        i32::from(self.cost + ahead)
    }
}
