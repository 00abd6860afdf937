//! Where the cards lie, and how a move changes that.

use super::{Goal, HeadStart, Illegal, Move, Piece, Place, Rules, Stack, Stock, Variant, legality};
use crate::kit::Card;
use std::fmt;

/// The index of the first foundation, after the stock, the waste and the reserve.
const FIRST_FOUNDATION: u8 = 3;
const SUIT_LENGTH: usize = Card::KING as usize;

/// A position of some patience: every card is at exactly one place.
#[derive(Clone)]
pub struct Table {
    rules: Rules,
    variant: Variant,
    /// The stock, the waste, the reserve, the foundations, the piles and the cells.
    stacks: Vec<Stack>,
    first_pile: u8,
    first_cell: u8,
    /// The rank that a foundation begins with.
    base_rank: u8,
    redeals: u32,
    moves_since_draw: u32,
}

impl Table {
    /// A position with these stacks, and every other place empty.
    pub fn new(
        rules: &Rules,
        variant: Variant,
        stacks: impl IntoIterator<Item = (Place, Stack)>,
    ) -> Self {
        let rules = rules.varied(variant);
        let first_pile = FIRST_FOUNDATION + rules.foundations();
        let first_cell = first_pile + rules.piles.len() as u8;
        let mut table = Self {
            rules,
            variant,
            stacks: vec![Stack::default(); usize::from(first_cell + rules.cells)],
            first_pile,
            first_cell,
            base_rank: Card::ACE,
            redeals: 0,
            moves_since_draw: 0,
        };
        for (place, stack) in stacks {
            *table.stack_mut(place) = stack;
        }
        if (rules.goal, rules.head_start) == (Goal::Suits, HeadStart::AnyCard) {
            let first = table.foundations().find_map(|home| table.stack(home).cards().first());
            table.base_rank = first.map_or(Card::ACE, |card| card.rank());
        }
        table
    }

    /// The same game after as many passes, with these stacks and every other place empty.
    pub fn with_stacks(&self, stacks: impl IntoIterator<Item = (Place, Stack)>) -> Self {
        Self { redeals: self.redeals, ..Self::new(&self.rules, self.variant, stacks) }
    }

    /// The rules as this table's variant has them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many times the waste has gone back to the stock.
    pub fn redeals(&self) -> u32 {
        self.redeals
    }

    /// How many more times it may, if there is a limit.
    pub fn redeals_left(&self) -> Option<u32> {
        let Stock::Waste { passes, .. } = self.rules.stock else { return Some(0) };
        passes.map(|passes| u32::from(passes) - 1 - self.redeals)
    }

    pub fn moves_since_draw(&self) -> u32 {
        self.moves_since_draw
    }

    /// The rank that a foundation begins with.
    pub fn base_rank(&self) -> u8 {
        self.base_rank
    }

    /// How many ranks a card is above the base rank: from 0 to 12.
    pub fn height(&self, card: Piece) -> u8 {
        (card.rank() + Card::KING - self.base_rank) % Card::KING
    }

    pub fn foundations(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.first_pile - FIRST_FOUNDATION).map(Place::Foundation)
    }

    pub fn piles(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.first_cell - self.first_pile).map(Place::Pile)
    }

    pub fn cells(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        (0..self.stacks.len() as u8 - self.first_cell).map(Place::Cell)
    }

    /// The places that a card might be moved to.
    pub fn targets(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let has_pairs = self.rules.goal == Goal::Pairs;
        self.places().filter(move |place| match place {
            Place::Stock | Place::Waste | Place::Reserve => has_pairs,
            Place::Foundation(_) | Place::Pile(_) | Place::Cell(_) => true,
        })
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        let stock = self.rules.has_stock().then_some(Place::Stock);
        let waste = self.rules.has_waste().then_some(Place::Waste);
        let reserve = (self.rules.reserve > 0).then_some(Place::Reserve);
        let singles = [stock, waste, reserve].into_iter().flatten();
        singles.chain(self.foundations()).chain(self.piles()).chain(self.cells())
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
        let depths = (0..self.stack(place).cards().len()).rev();
        depths.map_while(|depth| self.run_at(place, depth)).last().unwrap_or_default()
    }

    /// Whether a card of another pile lies on a place.
    pub fn is_covered(&self, place: Place) -> bool {
        let Place::Pile(pile) = place else { return false };
        let mut covers = self.rules.covers.get(usize::from(pile)).into_iter().flatten();
        covers.any(|&cover| !self.stack(Place::Pile(cover)).is_empty())
    }

    pub fn check(&self, step: Move) -> Result<(), Illegal> {
        let Move::Shift { card, to } = step else { return legality::check_draw(self) };
        let (from, depth) = self.find(card).ok_or(Illegal::OutOfReach)?;
        let run = self.run_at(from, depth).ok_or(Illegal::OutOfReach)?;
        if to == from || !self.has(to) {
            return Err(Illegal::DoesNotFit);
        }
        legality::check_drop(self, run, to)
    }

    /// Every legal move, a click on the stock last.
    pub fn legal_moves(&self) -> Vec<Move> {
        let targets: Vec<_> = self.targets().collect();
        let mut moves = Vec::new();
        for from in self.places() {
            let longest = self.longest_run(from);
            for run in (0..longest.len()).map(|skipped| &longest[skipped..]) {
                let fits =
                    |&&to: &&Place| to != from && legality::check_drop(self, run, to).is_ok();
                moves.extend(
                    targets.iter().filter(fits).map(|&to| Move::Shift { card: run[0], to }),
                );
            }
        }
        moves.extend(self.check(Move::Draw).is_ok().then_some(Move::Draw));
        moves
    }

    /// Makes a move, with all that it forces. An illegal one changes nothing.
    pub fn play(&mut self, step: Move) -> Result<(), Illegal> {
        self.check(step)?;
        self.begin(step);
        while let Some((card, to)) = self.forced() {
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
        table.forced().map(|_| table)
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
        self.piles().map(|pile| self.stack(pile).face_down().len()).sum()
    }

    pub fn cards_home(&self) -> usize {
        self.foundations().map(|place| self.stack(place).cards().len()).sum()
    }

    pub fn is_won(&self) -> bool {
        if self.rules.clears_piles() {
            self.piles().all(|pile| self.stack(pile).is_empty())
        } else {
            self.foundations().all(|place| self.stack(place).cards().len() == SUIT_LENGTH)
        }
    }

    /// Makes a legal move, without what it forces.
    fn begin(&mut self, step: Move) {
        let Move::Shift { card, to } = step else { return self.draw() };
        self.moves_since_draw = self.moves_since_draw.saturating_add(1);
        match self.stack(to).top() {
            Some(partner) if self.rules.goal == Goal::Pairs && !to.is_foundation() => {
                self.shift(partner, Place::Foundation(0));
                self.shift(card, Place::Foundation(0));
            }
            _ => self.shift(card, to),
        }
    }

    fn draw(&mut self) {
        self.moves_since_draw = 0;
        match self.rules.stock {
            Stock::Waste { .. } if self.stack(Place::Stock).is_empty() => {
                let waste = self.stack_mut(Place::Waste).take(0);
                self.stack_mut(Place::Stock).put(waste.into_iter().rev());
                self.redeals = self.redeals.saturating_add(1);
            }
            Stock::Waste { draw, .. } => (0..draw).for_each(|_| self.turn_from_stock(Place::Waste)),
            Stock::Rows { .. } => self.piles().for_each(|pile| self.turn_from_stock(pile)),
            Stock::Foundation => self.turn_from_stock(Place::Foundation(0)),
            Stock::None => {}
        }
        let shown = self.rules.has_open_stock().into();
        self.stack_mut(Place::Stock).hide_all_but(shown);
    }

    /// Turns the stock's top card, if there is one, face up onto a place.
    fn turn_from_stock(&mut self, to: Place) {
        let stock = self.stack_mut(Place::Stock);
        let card = stock.take(stock.cards().len().saturating_sub(1));
        self.stack_mut(to).put(card);
    }

    /// A run that must now move by itself, and where it goes. This is part of the move before it.
    fn forced(&self) -> Option<(Piece, Place)> {
        let is_empty = |&place: &Place| self.stack(place).is_empty();
        if let Some(card) = self.stack(Place::Reserve).top() {
            return Some((card, self.piles().find(is_empty)?));
        }
        let mut piles = self.piles().take_while(|_| self.rules.goal == Goal::WholeSuits);
        let king = piles.find_map(|pile| {
            let cards = self.stack(pile).face_up();
            let suit = &cards[cards.len().checked_sub(SUIT_LENGTH)?..];
            legality::is_suit_run(self, suit).then_some(suit[0])
        })?;
        Some((king, self.foundations().find(is_empty)?))
    }

    fn shift(&mut self, card: Piece, to: Place) {
        let (from, depth) = self.locate(card);
        let mut run = self.stack_mut(from).take(depth);
        if to.is_foundation() {
            // A whole suit goes home ace first, as single cards do.
            run.reverse();
        }
        self.stack_mut(to).put(run);
        for pile in (0..self.rules.covers.len() as u8).map(Place::Pile) {
            if !self.is_covered(pile) {
                self.stack_mut(pile).hide_all_but(1);
            }
        }
    }

    fn run_at(&self, place: Place, depth: usize) -> Option<&[Piece]> {
        let stack = self.stack(place);
        let run = &stack.cards()[depth..];
        (depth >= stack.face_down().len() && legality::can_lift(self, place, run)).then_some(run)
    }

    fn find(&self, card: Piece) -> Option<(Place, usize)> {
        // Most moves are of a top card, so those are looked at first.
        let on_top = self.stacks.iter().position(|stack| stack.top() == Some(card));
        let index =
            on_top.or_else(|| self.stacks.iter().position(|it| it.cards().contains(&card)))?;
        let depth = self.stacks[index].cards().iter().rposition(|&other| other == card)?;
        let index = index as u8;
        let place = match index {
            0 => Place::Stock,
            1 => Place::Waste,
            2 => Place::Reserve,
            _ if index < self.first_pile => Place::Foundation(index - FIRST_FOUNDATION),
            _ if index < self.first_cell => Place::Pile(index - self.first_pile),
            _ => Place::Cell(index - self.first_cell),
        };
        Some((place, depth))
    }

    /// Whether a place has a stack. One that the game does not use is always empty.
    fn has(&self, place: Place) -> bool {
        match place {
            Place::Stock | Place::Waste | Place::Reserve => true,
            Place::Foundation(_) => self.index(place) < self.first_pile.into(),
            Place::Pile(_) => self.index(place) < self.first_cell.into(),
            Place::Cell(_) => self.index(place) < self.stacks.len(),
        }
    }

    fn index(&self, place: Place) -> usize {
        match place {
            Place::Stock => 0,
            Place::Waste => 1,
            Place::Reserve => 2,
            Place::Foundation(n) => usize::from(FIRST_FOUNDATION) + usize::from(n),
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
    pub fn sketch(rules: &Rules, variant: Variant, stacks: &[(Place, &str)]) -> Self {
        let stacks = stacks.iter().map(|&(place, names)| {
            let read = |names: &str| {
                names.split_whitespace().map(|name| Piece::parse(name).unwrap()).collect::<Vec<_>>()
            };
            let (hidden, shown) = names.split_once('|').unwrap_or(("", names));
            (place, Stack::new([read(hidden), read(shown)].concat(), read(hidden).len()))
        });
        Self::new(rules, variant, stacks)
    }
}
