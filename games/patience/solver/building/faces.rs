//! Sets of cards, and which of them go on which.

use crate::games::patience::model::{Build, Lift, Rules};
use crate::games::patience::search::ones;
use crate::games::patience::solver::start::{Face, Faces};

pub const ALL: Faces = (1 << 52) - 1;
/// The four cards of the highest rank.
pub const KINGS: Faces = 0xF << 48;
const ACES: Faces = 0xF;
pub const FIRST_SUIT: Faces = ALL / 0xF;

/// The lower cards of a card's suit.
pub fn earlier(card: Face) -> Faces {
    FIRST_SUIT << (card % 4) & ((1 << card) - 1)
}

/// Cards, of which there may be two alike.
#[derive(Clone, Copy, Default)]
pub struct Bag {
    pub once: Faces,
    pub twice: Faces,
}

impl Bag {
    pub fn of(cards: &[Face]) -> Self {
        cards.iter().fold(Self::default(), |bag, &card| bag.with(card))
    }

    pub fn with(self, card: Face) -> Self {
        Self { once: self.once | 1 << card, twice: self.twice | self.once & 1 << card }
    }

    pub fn without(self, card: Face) -> Self {
        Self { once: self.once & !(1 << card) | self.twice, twice: self.twice & !(1 << card) }
    }
}

/// The cards that come next on foundations that hold these.
pub fn next_home(home: Faces) -> Faces {
    (home << 4 | ACES) & !home & ALL
}

/// Which cards go on which in the piles.
pub struct Fits {
    /// The cards that go on each card.
    pub on: [Faces; 64],
    /// The cards that each card goes on.
    pub under: [Faces; 64],
    /// The cards that go on those that go on each card.
    two_on: [Faces; 64],
}

impl Fits {
    pub fn new(build: Build) -> Self {
        let mut fits = Self { on: [0; 64], under: [0; 64], two_on: [0; 64] };
        for card in 4..52 {
            let suits = match build {
                Build::Never => 0,
                Build::SameSuit => 1 << (card % 4),
                Build::AnySuit => 0b1111,
                // The red suits are the middle two.
                Build::AlternateColours => [0b0110, 0b1001, 0b1001, 0b0110][card % 4],
            };
            fits.on[card] = suits << (card / 4 * 4 - 4);
            for lower in ones(fits.on[card]) {
                fits.under[lower] |= 1 << card;
                fits.two_on[card] |= fits.on[lower];
            }
        }
        fits
    }

    /// The cards that can go home and are of no more use in the piles, given those of which every
    /// copy is home.
    pub fn safe(&self, rules: &Rules, home: Faces) -> Faces {
        let next = next_home(home);
        let is_safe = |&card: &usize| {
            let holds_nothing = self.on[card] & !home == 0;
            // Where any card moves with all that is on it, a card that could go home may be needed
            // to carry others.
            if rules.lift == Lift::Any {
                let is_lowest = card / 4 == next.trailing_zeros() as usize / 4;
                return if rules.takes_back { is_lowest } else { holds_nothing };
            }
            holds_nothing && !rules.takes_back
                || (self.on[card] | self.two_on[card]) & !(home | next) == 0
        };
        ones(next).filter(is_safe).fold(0, |safe, card| safe | 1 << card)
    }
}
