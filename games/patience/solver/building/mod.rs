//! The patiences in which cards are built on each other in the piles.

mod choices;
mod deadlock;
mod faces;
mod pile;
mod rating;
mod weights;

pub use rating::Stages;
pub use weights::Weights;

use super::explorer::{Graph, Rating};
use super::start::{CELL, Face, Faces, HOME, Log, Start, Step};
use super::talon::{self, Talon};
use crate::games::patience::model::{Build, Goal, Lift, Place, Rules, Space, Stock};
use crate::games::patience::search::{Seen, ones, scramble};
use faces::Bag;
use pile::{EMPTY, Piles};

const MOST_PILES: usize = 18;

/// Where the cards lie. The piles are indexes into [`Piles`].
#[derive(Clone, Copy)]
pub struct Position {
    piles: [u32; MOST_PILES],
    /// The sum of the piles' hashes.
    hash: u64,
    home: Bag,
    /// The cards that go home as soon as they can.
    safe: Faces,
    cells: Bag,
    talon: Talon,
    free_cells: u8,
    reserve: u8,
}

/// What the rules and the first position fix for a whole search.
pub struct Setup {
    start: Start,
    /// How many of each card there are.
    copies: u8,
    /// How many cards a click turns, if the waste goes back without end. Drawing is then no choice:
    /// any card that it reaches is played directly.
    endless_draw: Option<u8>,
    /// Whether single cards move, and each fits on only one other.
    has_single_parents: bool,
}

impl Setup {
    fn rules(&self) -> &Rules {
        &self.start.rules
    }

    /// How many cards of the stock are still to be dealt onto the piles.
    fn undealt(&self, position: &Position) -> usize {
        let has_rows = matches!(self.rules().stock, Stock::Rows { .. });
        if has_rows { self.start.talon.len() - usize::from(position.talon.cursor) } else { 0 }
    }

    fn piles<'a>(&self, position: &'a Position) -> &'a [u32] {
        &position.piles[..self.start.piles.len()]
    }

    fn talon_card(&self, index: u8) -> Face {
        self.start.talon[usize::from(index)]
    }

    fn reserve_top(&self, position: &Position) -> Option<Face> {
        self.start.reserve[..usize::from(position.reserve)].last().copied()
    }

    /// The cards that can go home.
    fn wanted(&self, position: &Position) -> Faces {
        let Bag { once, twice } = position.home;
        match self.rules().goal {
            Goal::Suits if self.copies == 1 => faces::next_home(once),
            Goal::Suits => faces::next_home(once) | faces::next_home(twice),
            _ => 0,
        }
    }
}

/// The positions of one search.
pub struct Building {
    setup: Setup,
    piles: Piles,
    weights: Weights,
    stages: Stages,
    seen: Seen,
}

impl Building {
    /// Whether positions can hold a game with these rules.
    fn can_hold(start: &Start) -> bool {
        let rules = &start.rules;
        let counts_copies = rules.goal == Goal::Suits || rules.cells > 0;
        start.piles.len() <= MOST_PILES
            && start.talon.len() <= talon::MOST_CARDS
            && rules.packs <= 4
            && (!counts_copies || rules.packs * 4 / rules.suits <= 2)
            && rules.covers.is_empty()
            && rules.stock != Stock::Foundation
            && !rules.has_open_stock()
    }

    /// `None` if the rules combine in a way that it does not know.
    pub fn new(start: &Start, weights: &Weights, stages: Stages) -> Option<Self> {
        let rules = &start.rules;
        let endless_draw = match rules.stock {
            Stock::Waste { draw, passes: None, .. } => Some(draw),
            _ => None,
        };
        let copies = rules.packs * 4 / rules.suits;
        let has_single_parents =
            (rules.build, rules.lift, rules.goal, rules.stock, rules.reserve, copies)
                == (Build::SameSuit, Lift::One, Goal::Suits, Stock::None, 0, 1)
                && !rules.takes_back;
        Self::can_hold(start).then(|| Self {
            setup: Setup { start: start.clone(), copies, endless_draw, has_single_parents },
            piles: Piles::new(rules, weights),
            weights: *weights,
            stages,
            seen: Seen::new(),
        })
    }

    /// Puts a pile at a place, and does what the rules then do by themselves.
    #[inline]
    fn set_pile(&mut self, position: &mut Position, at: u8, mut index: u32) {
        if self.piles[index].suit_run == 13 && self.setup.rules().goal == Goal::WholeSuits {
            index = self.piles.without(index, 13);
        }
        if let (EMPTY, Some(card)) = (index, self.setup.reserve_top(position)) {
            position.reserve -= 1;
            index = self.piles.with(EMPTY, card, false);
        }
        let old = std::mem::replace(&mut position.piles[usize::from(at)], index);
        let change = self.piles[index].hash.wrapping_sub(self.piles[old].hash);
        position.hash = position.hash.wrapping_add(change);
    }

    #[inline]
    fn shift(&mut self, position: &mut Position, card: Face, count: u8, from: Place, to: Place) {
        let source = match from {
            Place::Pile(at) => position.piles[usize::from(at)],
            _ => EMPTY,
        };
        match from {
            Place::Pile(at) => self.set_pile(position, at, self.piles.without(source, count)),
            Place::Cell(_) => {
                position.cells = position.cells.without(card);
                position.free_cells += 1;
            }
            Place::Foundation(_) => self.set_home(position, position.home.without(card)),
            Place::Reserve => position.reserve -= 1,
            Place::Waste | Place::Stock => {
                position.talon.waste_top().into_iter().for_each(|top| position.talon.remove(top));
            }
        }
        match to {
            Place::Pile(at) => {
                let target = position.piles[usize::from(at)];
                let pile = match count {
                    1 => self.piles.with(target, card, false),
                    _ => self.piles.joined(target, source, count),
                };
                self.set_pile(position, at, pile);
            }
            Place::Cell(_) => {
                position.cells = position.cells.with(card);
                position.free_cells -= 1;
            }
            _ => self.set_home(position, position.home.with(card)),
        }
    }

    fn set_home(&self, position: &mut Position, home: Bag) {
        position.home = home;
        position.safe = self.safe_cards(position, home);
    }

    fn safe_cards(&self, position: &Position, home: Bag) -> Faces {
        let rules = self.setup.rules();
        // Before a row is dealt, a card may be needed to fill a pile, or to carry what falls on it.
        let needs_all = rules.stock == Stock::Rows { needs_full_piles: true }
            || rules.lift == Lift::Any
            || position.reserve > 0;
        if rules.goal != Goal::Suits || needs_all && self.setup.undealt(position) > 0 {
            return 0;
        }
        self.piles.fits.safe(rules, if self.setup.copies == 1 { home.once } else { home.twice })
    }

    fn draw(&mut self, position: &mut Position) {
        if let Stock::Waste { draw, .. } = self.setup.rules().stock {
            return position.talon.draw(draw);
        }
        for at in 0..self.setup.undealt(position).min(self.setup.start.piles.len()) {
            let card = self.setup.talon_card(position.talon.cursor);
            position.talon.remove(position.talon.cursor);
            position.talon.cursor += 1;
            let pile = self.piles.with(position.piles[at], card, false);
            self.set_pile(position, at as u8, pile);
        }
        self.set_home(position, position.home);
    }

    /// A card that goes home at no risk, and its place.
    #[inline]
    fn safe_card(&self, position: &Position) -> Option<(Face, Place)> {
        if position.safe == 0 {
            return None;
        }
        let is_safe = |card: &Face| position.safe >> card & 1 != 0;
        for (at, &index) in self.setup.piles(position).iter().enumerate() {
            let top = self.piles[index].top;
            if is_safe(&top) && index != EMPTY {
                return Some((top, Place::Pile(at as u8)));
            }
        }
        if let Some(card) = ones(position.cells.once & position.safe).next() {
            return Some((card as Face, CELL));
        }
        if let Some(card) = self.setup.reserve_top(position).filter(is_safe) {
            return Some((card, Place::Reserve));
        }
        // Where several cards are turned at once, taking one changes which others can be reached.
        let Stock::Waste { draw: 1, .. } = self.setup.rules().stock else { return None };
        let card = self.setup.talon_card(position.talon.waste_top()?);
        is_safe(&card).then_some((card, Place::Waste))
    }

    fn play_safe_cards(&mut self, position: &mut Position, log: &mut Log) {
        loop {
            let home = self.safe_card(position).map(|(card, from)| (card, from, HOME));
            let Some((card, from, to)) = home.or_else(|| self.safe_build(position)) else { return };
            self.shift(position, card, 1, from, to);
            log.add(Step::single(card, from, to));
        }
    }

    /// A card that goes at no risk on the only card that it fits, and the two places.
    #[inline]
    fn safe_build(&self, position: &Position) -> Option<(Face, Place, Place)> {
        let rules = self.setup.rules();
        if !self.setup.has_single_parents || rules.cells == 0 && rules.space == Space::Any {
            return None;
        }
        let piles = self.setup.piles(position);
        let place_of = |card: usize| {
            let at =
                piles.iter().position(|&it| it != EMPTY && usize::from(self.piles[it].top) == card);
            at.map(|at| Place::Pile(at as u8))
        };
        let (mut tops, mut settled): (Faces, Faces) = (0, 0);
        for pile in piles.iter().map(|&index| &self.piles[index]) {
            let top = Faces::from(pile.len > 0) << pile.top;
            tops |= top;
            settled |= if pile.is_built || pile.len == 1 && pile.top >= 48 { top } else { 0 };
        }
        if rules.cells > 0 {
            // It can go back to its cell at any time.
            let card = ones(position.cells.once & tops >> 4).next()?;
            return Some((card as Face, CELL, place_of(card + 4)?));
        }
        // The card that it covers has nowhere to go but home, and must follow it there.
        let card = ones(tops & settled >> 4).next()?;
        Some((card as Face, place_of(card)?, place_of(card + 4)?))
    }

    /// A hash of 64 bits that positions share if the same can happen in them.
    #[inline]
    fn key(&self, position: &Position) -> u64 {
        // The order of the piles matters only as far as cards are still to be dealt on them. What is
        // home follows from where the other cards are.
        let mut key = position.hash;
        let awaiting = self.setup.piles(position).iter().take(self.setup.undealt(position));
        for (at, &index) in awaiting.enumerate() {
            key = key.wrapping_add(scramble(self.piles[index].hash ^ (at as u64 + 1)));
        }
        let Bag { once, twice } = position.cells;
        let reserve = u64::from(position.reserve) << 52;
        key = key.wrapping_add(scramble(!(once | reserve)) ^ scramble(twice));
        let talon = &position.talon;
        if !talon.is_empty() {
            let drawn = talon.waste_len();
            let state = match self.setup.endless_draw {
                // From these points, drawing reaches the same cards as from the first.
                Some(draw) if drawn.is_multiple_of(draw.into()) || drawn == talon.len() => 0,
                Some(_) => drawn,
                None => drawn | u32::from(talon.redeals) << 8,
            };
            key = key.wrapping_add(talon.hash_with(state.into()));
        }
        key.max(1)
    }
}

impl Graph for Building {
    type Position = Position;
    type Choice = choices::Choice;

    fn start(&mut self, log: &mut Log) -> Position {
        let start = &self.setup.start;
        let mut position = Position {
            piles: [EMPTY; MOST_PILES],
            hash: 0,
            home: Bag::default(),
            safe: 0,
            cells: Bag::of(&start.cells),
            talon: Talon::new(start),
            free_cells: start.rules.cells - start.cells.len() as u8,
            reserve: start.reserve.len() as u8,
        };
        for (index, (cards, face_down)) in position.piles.iter_mut().zip(&start.piles) {
            for (depth, &card) in cards.iter().enumerate() {
                *index = self.piles.with(*index, card, (1..=*face_down).contains(&depth));
            }
            position.hash = position.hash.wrapping_add(self.piles[*index].hash);
        }
        self.set_home(&mut position, Bag::of(&start.home));
        self.play_safe_cards(&mut position, log);
        position
    }

    fn choices(&self, position: &Position, choices: &mut Vec<Self::Choice>) {
        let rules = self.setup.rules();
        let may_deadlock = (rules.lift, rules.cells, self.setup.copies) == (Lift::Any, 0, 1);
        if !(may_deadlock && deadlock::is_deadlocked(&self.setup, &self.piles, position)) {
            choices::list(&self.setup, &self.piles, position, choices);
        }
    }

    #[inline]
    fn play(&mut self, at: &mut Position, choice: Self::Choice, log: &mut Log) {
        if let (Some(index), Some(draw)) = (choice.reaches, self.setup.endless_draw) {
            while log.steps.is_some() && at.talon.waste_top() != Some(index) {
                at.talon.draw(draw);
                log.add(Step::Draw);
            }
            at.talon.cursor = index + 1;
        }
        match choice.step {
            // A run of one suit goes to the cells card by card.
            Step::Shift { card, count, from, to: CELL } => {
                for card in (0..count).rev().map(|above| card - 4 * above) {
                    self.shift(at, card, 1, from, CELL);
                    log.add(Step::single(card, from, CELL));
                }
            }
            Step::Shift { card, count, from, to } => {
                self.shift(at, card, count, from, to);
                log.add(choice.step);
            }
            Step::Draw => {
                self.draw(at);
                log.add(Step::Draw);
            }
        }
        self.play_safe_cards(at, log);
    }

    #[inline]
    fn meet(&mut self, position: &Position) -> Option<Rating> {
        if !self.seen.insert(self.key(position)) {
            return None;
        }
        rating::rate(&self.setup, &self.piles, &self.weights, self.stages, position)
    }

    fn is_won(&self, position: &Position) -> bool {
        position.piles == [EMPTY; MOST_PILES]
            && position.cells.once == 0
            && position.talon.is_empty()
    }

    fn mark(&self) -> u32 {
        self.piles.list.end()
    }

    fn forget(&mut self, mark: u32) {
        self.piles.list.truncate(mark);
    }

    fn bytes(&self) -> usize {
        self.piles.list.bytes() + self.seen.bytes()
    }

    fn release_some(&mut self) -> bool {
        self.piles.list.release_some() | self.seen.release_some()
    }
}
