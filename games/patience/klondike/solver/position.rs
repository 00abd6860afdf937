//! The game as the search sees it, with all left out that cannot change who wins.
//!
//! Drawing is not a move: any card that drawing would reach is played directly. Nor is it recorded
//! which face-up card lies on which, because a run can always hop from a card to its bare twin.

use super::super::variants::DrawSize;
use super::cards::{self, ACES, Cards, DECK, KINGS};
use crate::games::patience::model::{Piece, Place, Table};

/// Where a key says how far the passes through the stock have come: above the cards.
const PASSES_BIT: u32 = 56;

/// A card goes home, or to whichever pile takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: Cards,
    pub goes_home: bool,
}

/// A set of steps.
#[derive(Clone, Copy, Debug)]
pub struct Steps {
    pub to_home: Cards,
    pub to_pile: Cards,
}

impl Steps {
    pub fn contains(self, step: Step) -> bool {
        step.card & if step.goes_home { self.to_home } else { self.to_pile } != 0
    }

    pub fn is_empty(self) -> bool {
        self.to_home | self.to_pile == 0
    }

    pub fn without(mut self, step: Step) -> Self {
        *if step.goes_home { &mut self.to_home } else { &mut self.to_pile } &= !step.card;
        self
    }

    pub fn iter(self) -> impl Iterator<Item = Step> {
        let steps = |set, goes_home| cards::each(set).map(move |card| Step { card, goes_home });
        steps(self.to_home, true).chain(steps(self.to_pile, false))
    }
}

impl std::ops::BitAnd for Steps {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self { to_home: self.to_home & other.to_home, to_pile: self.to_pile & other.to_pile }
    }
}

/// What no move changes: the order of the face-down cards and of the stock.
#[derive(Clone)]
pub struct Order {
    /// For a card of a pile, the face-down cards beneath it; for one of the stock, those before it.
    ahead: [Cards; 52],
    /// The nearest of the cards ahead.
    next: [Cards; 52],
    /// The cards that have none ahead.
    pub firsts: Cards,
}

impl Order {
    pub fn of(table: &Table) -> Self {
        let stock = drawing_order(table);
        let piles = table.piles().map(|place| table.stack(place));
        let piles =
            piles.map(|pile| &pile.cards()[..pile.cards().len().min(pile.face_down().len() + 1)]);
        let mut order = Self { ahead: [0; 52], next: [0; 52], firsts: DECK };
        for pair in piles.chain([&stock[..]]).flat_map(|row| row.windows(2)) {
            let (first, second) = (cards::only(pair[0]), cards::only(pair[1]));
            order.next[cards::index(second)] = first;
            order.ahead[cards::index(second)] = first | order.ahead_of(first);
            order.firsts ^= second;
        }
        order
    }

    pub fn ahead_of(&self, card: Cards) -> Cards {
        self.ahead[cards::index(card)]
    }

    /// The card that turns over when this one leaves its pile, if any.
    pub fn beneath(&self, card: Cards) -> Cards {
        self.next[cards::index(card)]
    }

    /// The order in which two cards have changed places.
    pub fn swapped(&self, one: Cards, other: Cards) -> Self {
        let both = one | other;
        let swap =
            |set: Cards| if (set & one == 0) == (set & other == 0) { set } else { set ^ both };
        let swap_all = |sets: [Cards; 52]| {
            let mut sets = sets.map(swap);
            sets.swap(cards::index(one), cards::index(other));
            sets
        };
        Self { ahead: swap_all(self.ahead), next: swap_all(self.next), firsts: swap(self.firsts) }
    }

    /// The last of `stock` that is drawn before `card`, if any.
    pub fn before(&self, mut card: Cards, stock: Cards) -> Cards {
        loop {
            card = self.next[cards::index(card)];
            if card & stock == card {
                return card;
            }
        }
    }
}

/// The waste and the stock as one row.
fn drawing_order(table: &Table) -> Vec<Piece> {
    let [waste, stock] = [Place::Waste, Place::Stock].map(|place| table.stack(place).cards());
    waste.iter().chain(stock.iter().rev()).copied().collect()
}

/// Where the cards are. Those in none of the sets are *laid*: on a parent, or kings on the table.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub face_down: Cards,
    /// Face-up cards that lie where they were dealt, kings on the bare table aside.
    pub rooted: Cards,
    pub home: Cards,
    /// Cards of the stock and the waste that can be had at any time: in draw one, all of them.
    pub reserve: Cards,
    /// Cards of the stock and the waste that must be drawn in their turn.
    pub stock: Cards,
    /// Those of `stock` that drawing can bring to the top of the waste.
    pub drawable: Cards,
    /// Those that it can bring there before the waste goes back to the stock.
    this_pass: Cards,
    /// How many more times the waste can go back, if there is a limit.
    redeals: Option<u8>,
    waste_size: u8,
    is_drawn_singly: bool,
    /// The cards of `stock` by their place in the drawing order, modulo three.
    pub thirds: [Cards; 3],
    /// The last card of `stock`.
    pub last: Cards,
    pub empty_piles: u8,
}

impl Position {
    pub fn of(table: &Table, order: &Order) -> Self {
        let home = table.foundations().map(|place| cards::set_of(table.stack(place).cards())).sum();
        let size = DrawSize::of(table.variant());
        let mut position = Self {
            home,
            redeals: table.redeals_left().map(|left| left as u8),
            is_drawn_singly: size == DrawSize::One,
            ..Self::default()
        };
        let row = drawing_order(table);
        let drawn = table.stack(Place::Waste).cards().len();
        position.waste_size = drawn as u8;
        for (card, place) in row.iter().map(|&card| cards::only(card)).zip(1..) {
            position.stock |= card;
            position.thirds[(place - 1) % 3] |= card;
            position.last = card;
            let is_turned_up = place >= drawn && (place - drawn).is_multiple_of(size as usize);
            if is_turned_up || place == row.len() {
                position.this_pass |= card;
            }
        }
        position.drawable = position.this_pass | position.next_pass();
        for pile in table.piles().map(|place| table.stack(place)) {
            position.face_down |= cards::set_of(pile.face_down());
            match pile.face_up().first() {
                Some(&card) => position.turn_up(cards::only(card), order),
                None => position.empty_piles += 1,
            }
        }
        let is_all_at_hand = position.is_drawn_singly && position.redeals.is_none();
        if is_all_at_hand { position.loosened(0, order) } else { position }
    }

    /// An easier game, with no limit on passes, in which all but the first `kept` cards of the
    /// stock are a reserve. In draw one that makes them all a reserve.
    pub fn loosened(mut self, kept: u32, order: &Order) -> Self {
        let kept = if self.is_drawn_singly { 0 } else { kept };
        self.redeals = None;
        while self.stock.count_ones() > kept {
            self.reserve |= self.last;
            self.stock ^= self.last;
            self.last = order.before(self.last, self.stock);
        }
        self.thirds = self.thirds.map(|third| third & self.stock);
        self.this_pass &= self.stock;
        self.drawable = self.this_pass | self.next_pass();
        self
    }

    pub fn is_won(&self) -> bool {
        self.home == DECK
    }

    /// The face-up cards of the piles.
    pub fn face_up(&self) -> Cards {
        DECK & !(self.face_down | self.stock | self.reserve | self.home)
    }

    pub fn laid(&self) -> Cards {
        self.face_up() & !self.rooted
    }

    /// The pairs of twins of which at least one is face up with nothing on it.
    pub fn bare(&self) -> Cards {
        cards::with_room(self.face_up(), self.laid())
    }

    /// The card that each foundation takes next.
    pub fn due(&self) -> Cards {
        (cards::successors(self.home) | ACES) & !self.home
    }

    /// Whether every drawable card will be drawable in the next pass through the stock too.
    pub fn is_pass_ordinary(&self) -> bool {
        self.redeals.is_none() && self.drawable & !self.next_pass() == 0
    }

    /// The cards that another pass through the stock would bring to the top of the waste.
    fn next_pass(&self) -> Cards {
        match self.redeals {
            Some(0) => 0,
            _ if self.is_drawn_singly => self.stock,
            _ => self.thirds[2] | self.last,
        }
    }

    /// Every legal step.
    pub fn steps(&self) -> Steps {
        let (bare, due, at_hand) = (self.bare(), self.due(), self.drawable | self.reserve);
        let fitting = (bare >> 4) | if self.empty_piles > 0 { KINGS } else { 0 };
        Steps {
            to_home: due & (at_hand | (bare & self.face_up())),
            to_pile: fitting & (at_hand | self.rooted | cards::predecessors(due)),
        }
    }

    /// The position after a legal step.
    pub fn after(mut self, step: Step, order: &Order) -> Self {
        let card = step.card;
        if card & self.stock != 0 {
            self.take_from_stock(card, order);
        } else if card & self.reserve != 0 {
            self.reserve ^= card;
        } else if card & self.rooted != 0 {
            self.rooted ^= card;
            match order.beneath(card) {
                0 => self.empty_piles += 1,
                beneath => self.turn_up(beneath, order),
            }
        } else if step.goes_home && card & KINGS != 0 {
            self.empty_piles += 1;
        }
        if step.goes_home {
            self.home |= card;
        } else {
            self.home &= !card;
            self.empty_piles -= u8::from(card & KINGS != 0);
        }
        self
    }

    /// A number, never zero, that tells the position from all others, `drawable` aside.
    pub fn key(&self) -> u64 {
        // In each suit the lowest bit marks the foundation, and those above it the unmoved cards.
        let unmoved = self.face_down | self.rooted | self.stock | self.reserve;
        // Under a limit, the size of the waste also decides which cards cost a pass.
        let passes = self.redeals.map_or(0, |left| u64::from(left + 4 * self.waste_size));
        self.due() | cards::successors(unmoved) | passes << PASSES_BIT
    }

    fn take_from_stock(&mut self, card: Cards, order: &Order) {
        if card & self.this_pass == 0 {
            self.redeals = self.redeals.map(|left| left - 1);
        }
        self.stock ^= card;
        let waste = self.stock & order.ahead_of(card);
        let (undrawn, top) = (self.stock ^ waste, order.before(card, self.stock));
        self.waste_size = waste.count_ones() as u8;
        let thirds = self.thirds;
        let in_step: Cards = thirds.into_iter().filter(|third| third & card != 0).sum();
        // The cards behind the gap each move up one place.
        self.thirds = [0, 1, 2].map(|n| (thirds[n] & waste) | (thirds[(n + 1) % 3] & undrawn));
        if card == self.last {
            self.last = top;
        }
        let turned_up = if self.is_drawn_singly { undrawn } else { in_step & undrawn };
        self.this_pass = top | turned_up | self.last;
        self.drawable = self.this_pass | self.next_pass();
    }

    /// Undoes [`Position::turn_up`].
    pub fn turn_down(&mut self, card: Cards) {
        self.face_down |= card;
        self.rooted &= !card;
    }

    pub fn turn_up(&mut self, card: Cards, order: &Order) {
        self.face_down &= !card;
        self.rooted |= card & !(KINGS & order.firsts);
    }
}
