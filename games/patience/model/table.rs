//! Where the cards lie, and how a move changes that.

use super::{Illegal, Piece, Rules, Variant};
use std::fmt;

/// A place on the table. Those of one kind count from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Stock,
    Waste,
    Foundation(u8),
    Pile(u8),
    Cell(u8),
}

impl Place {
    pub fn is_foundation(self) -> bool {
        matches!(self, Self::Foundation(_))
    }

    pub fn is_pile(self) -> bool {
        matches!(self, Self::Pile(_))
    }
}

/// Something a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Click the stock.
    Draw,
    /// Move a card, with all that lies on it.
    Shift { card: Piece, to: Place },
}

/// The cards at one place, bottom first. The lowest `face_down` of them are hidden.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stack {
    cards: Vec<Piece>,
    face_down: usize,
}

impl Stack {
    pub fn new(cards: Vec<Piece>, face_down: usize) -> Self {
        assert!(face_down <= cards.len());
        Self { cards, face_down }
    }

    /// A stock from which these cards will be drawn in order.
    pub fn stock(mut cards: Vec<Piece>) -> Self {
        cards.reverse();
        Self { face_down: cards.len(), cards }
    }

    pub fn cards(&self) -> &[Piece] {
        &self.cards
    }

    pub fn face_down(&self) -> &[Piece] {
        &self.cards[..self.face_down]
    }

    pub fn face_up(&self) -> &[Piece] {
        &self.cards[self.face_down..]
    }

    pub fn top(&self) -> Option<Piece> {
        self.cards.last().copied()
    }

    pub fn is_empty(&self) -> bool {
        self.cards.is_empty()
    }

    /// Takes the cards from `depth` up, and turns over the card that this uncovers.
    fn take(&mut self, depth: usize) -> Vec<Piece> {
        self.face_down = self.face_down.min(depth.saturating_sub(1));
        self.cards.split_off(depth)
    }
}

/// A position of some patience: every card is at exactly one place.
#[derive(Clone)]
pub struct Table {
    rules: &'static dyn Rules,
    variant: Variant,
    /// The stock, the waste, the foundations, the piles and the cells.
    stacks: Vec<Stack>,
    first_pile: u8,
    first_cell: u8,
    redeals: u32,
}

impl Table {
    /// A position with these stacks, and every other place empty.
    pub fn new(
        rules: &'static dyn Rules,
        variant: Variant,
        stacks: impl IntoIterator<Item = (Place, Stack)>,
    ) -> Self {
        let places = rules.places();
        let first_pile = 2 + places.foundations;
        let first_cell = first_pile + places.piles;
        let empty = vec![Stack::default(); usize::from(first_cell + places.cells)];
        let mut table = Self { rules, variant, stacks: empty, first_pile, first_cell, redeals: 0 };
        for (place, stack) in stacks {
            *table.stack_mut(place) = stack;
        }
        table
    }

    pub fn rules(&self) -> &'static dyn Rules {
        self.rules
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many times the waste has gone back to the stock.
    pub fn redeals(&self) -> u32 {
        self.redeals
    }

    pub fn foundations(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.first_pile - 2).map(Place::Foundation)
    }

    pub fn piles(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.first_cell - self.first_pile).map(Place::Pile)
    }

    pub fn cells(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.stacks.len() as u8 - self.first_cell).map(Place::Cell)
    }

    /// The places that a card might be moved to.
    pub fn targets(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        self.foundations().chain(self.piles()).chain(self.cells())
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let places = self.rules.places();
        let stock = places.has_stock.then_some(Place::Stock);
        let waste = places.has_waste.then_some(Place::Waste);
        stock.into_iter().chain(waste).chain(self.targets())
    }

    /// The cards at one of the game's places. The stock's top card is the next to be drawn.
    pub fn stack(&self, place: Place) -> &Stack {
        &self.stacks[self.index(place)]
    }

    /// Every stack, for comparing where the cards lie.
    pub fn stacks(&self) -> &[Stack] {
        &self.stacks
    }

    /// The place of one of the game's cards, and how many cards lie under it.
    pub fn locate(&self, card: Piece) -> (Place, usize) {
        self.find(card).expect("every card is somewhere")
    }

    /// A card and those that would move with it, if it can be picked up.
    pub fn run_from(&self, card: Piece) -> Option<&[Piece]> {
        let (place, depth) = self.find(card)?;
        self.run_at(place, depth)
    }

    /// The most cards that can be picked up together at a place. There may be none.
    pub fn longest_run(&self, place: Place) -> &[Piece] {
        let depths = (0..self.stack(place).cards.len()).rev();
        depths.map_while(|depth| self.run_at(place, depth)).last().unwrap_or_default()
    }

    pub fn check(&self, step: Move) -> Result<(), Illegal> {
        let Move::Shift { card, to } = step else { return self.rules.check_draw(self) };
        let (from, depth) = self.find(card).ok_or(Illegal::OutOfReach)?;
        let run = self.run_at(from, depth).ok_or(Illegal::OutOfReach)?;
        if to == from || !self.is_target(to) {
            return Err(Illegal::DoesNotFit);
        }
        self.rules.check_drop(self, run, to)
    }

    /// Every legal move, a click on the stock last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.places() {
            let longest = self.longest_run(from);
            for run in (0..longest.len()).map(|skipped| &longest[skipped..]) {
                let fits = |&to: &Place| to != from && self.rules.check_drop(self, run, to).is_ok();
                moves
                    .extend(self.targets().filter(fits).map(|to| Move::Shift { card: run[0], to }));
            }
        }
        moves.extend(self.check(Move::Draw).is_ok().then_some(Move::Draw));
        moves
    }

    /// Makes a move, with all that it forces. An illegal one changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.check(step)?;
        self.begin(step);
        while let Some((card, to)) = self.rules.forced(self) {
            self.shift(card, to);
        }
        Ok(())
    }

    /// The position halfway through a legal move, if the move forces another: a suit that is
    /// complete, but has not yet left its pile.
    pub fn midway(&self, step: Move) -> Option<Self> {
        self.check(step).ok()?;
        let mut table = self.clone();
        table.begin(step);
        self.rules.forced(&table).map(|_| table)
    }

    /// The position after moves that are known to be legal.
    pub fn after(mut self, moves: &[Move]) -> Self {
        for &step in moves {
            self.play(step).expect("the move was legal when it was made");
        }
        self
    }

    /// The move that sends a card to the first foundation that takes it.
    pub fn move_home(&self, card: Piece) -> Option<Move> {
        if self.locate(card).0.is_foundation() {
            return None;
        }
        let mut moves = self.foundations().map(|to| Move::Shift { card, to });
        moves.find(|&step| self.check(step).is_ok())
    }

    /// How many cards lie face down in the piles.
    pub fn hidden_cards(&self) -> usize {
        self.piles().map(|pile| self.stack(pile).face_down).sum()
    }

    pub fn cards_home(&self) -> usize {
        self.foundations().map(|place| self.stack(place).cards.len()).sum()
    }

    pub fn is_won(&self) -> bool {
        self.foundations().all(|place| self.stack(place).cards.len() == 13)
    }

    /// For [`Rules::draw`]: turns the stock's top card, if there is one, face up onto a place.
    pub fn turn_from_stock(&mut self, to: Place) {
        let stock = self.stack_mut(Place::Stock);
        let card = stock.cards.pop();
        stock.face_down = stock.cards.len();
        self.stack_mut(to).cards.extend(card);
    }

    /// For [`Rules::draw`]: makes the waste the stock again, to be drawn in the same order.
    pub fn redeal(&mut self) {
        let waste = self.stack_mut(Place::Waste).take(0);
        *self.stack_mut(Place::Stock) = Stack::stock(waste);
        self.redeals = self.redeals.saturating_add(1);
    }

    /// Makes a legal move, without what it forces.
    fn begin(&mut self, step: Move) {
        match step {
            Move::Draw => self.rules.draw(self),
            Move::Shift { card, to } => self.shift(card, to),
        }
    }

    fn shift(&mut self, card: Piece, to: Place) {
        let (from, depth) = self.locate(card);
        let mut run = self.stack_mut(from).take(depth);
        if to.is_foundation() {
            // A whole suit goes home ace first, as single cards do.
            run.reverse();
        }
        self.stack_mut(to).cards.extend(run);
    }

    fn run_at(&self, place: Place, depth: usize) -> Option<&[Piece]> {
        let stack = self.stack(place);
        let run = &stack.cards[depth..];
        (depth >= stack.face_down && self.rules.can_lift(place, run)).then_some(run)
    }

    fn find(&self, card: Piece) -> Option<(Place, usize)> {
        // Most moves are of a top card, so those are looked at first.
        let on_top = self.stacks.iter().position(|stack| stack.top() == Some(card));
        let index =
            on_top.or_else(|| self.stacks.iter().position(|it| it.cards.contains(&card)))?;
        let depth = self.stacks[index].cards.iter().rposition(|&other| other == card)?;
        let index = index as u8;
        let place = match index {
            0 => Place::Stock,
            1 => Place::Waste,
            _ if index < self.first_pile => Place::Foundation(index - 2),
            _ if index < self.first_cell => Place::Pile(index - self.first_pile),
            _ => Place::Cell(index - self.first_cell),
        };
        Some((place, depth))
    }

    fn is_target(&self, place: Place) -> bool {
        match place {
            Place::Stock | Place::Waste => false,
            Place::Foundation(_) => self.index(place) < self.first_pile.into(),
            Place::Pile(_) => self.index(place) < self.first_cell.into(),
            Place::Cell(_) => self.index(place) < self.stacks.len(),
        }
    }

    fn index(&self, place: Place) -> usize {
        match place {
            Place::Stock => 0,
            Place::Waste => 1,
            Place::Foundation(n) => 2 + usize::from(n),
            Place::Pile(n) => usize::from(self.first_pile) + usize::from(n),
            Place::Cell(n) => usize::from(self.first_cell) + usize::from(n),
        }
    }

    fn stack_mut(&mut self, place: Place) -> &mut Stack {
        let index = self.index(place);
        &mut self.stacks[index]
    }
}

/// Tables of one game are equal if the same can happen on both.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, self.redeals, &self.stacks) == (other.variant, other.redeals, &other.stacks)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_map().entries(self.places().map(|place| (place, self.stack(place)))).finish()
    }
}

#[cfg(test)]
impl Table {
    /// A position for a test, from the names of cards, bottom first. Those before a `|` are face
    /// down. Cards that are not named are not in the game.
    pub fn sketch(rules: &'static dyn Rules, variant: Variant, stacks: &[(Place, &str)]) -> Self {
        let stacks = stacks.iter().map(|&(place, names)| {
            let read = |names: &str| {
                Vec::from_iter(names.split_whitespace().map(|name| Piece::parse(name).unwrap()))
            };
            let (hidden, shown) = names.split_once('|').unwrap_or(("", names));
            (place, Stack::new([read(hidden), read(shown)].concat(), read(hidden).len()))
        });
        Self::new(rules, variant, stacks)
    }
}
