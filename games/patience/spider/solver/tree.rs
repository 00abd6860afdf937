//! The positions of one search, with the piles that they share and the steps that led to them.

use super::pile::{Pile, Run};
use crate::games::patience::search::{Pages, ones, scramble};
use crate::kit::Card;

pub const PILES: usize = 10;

/// A position as the rules have it.
#[derive(Clone)]
pub struct Start {
    /// Each pile from its bottom, with the number of its face-down cards.
    pub piles: [(Vec<Card>, usize); PILES],
    /// The rows of the stock, in the order of dealing.
    pub rows: Vec<[Card; PILES]>,
}

/// The move of a pile's last cards, from the one of this rank on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub rank: u8,
    pub from: u8,
    pub to: u8,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Shift(Shift),
    Deal,
}

/// Which shifts a search looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shifts {
    All,
    /// A run is split only to put a part on its own suit.
    Promising,
}

/// A position in a [`Tree`].
#[derive(Clone, Copy)]
pub struct Position {
    piles: [u32; PILES],
    /// A hash of the position. Once the stock is empty, it ignores the order of the piles.
    pub key: u64,
    /// The sum of the piles' signatures.
    pub signature: u32,
    last_step: u32,
    pub moves: u16,
    rows_dealt: u8,
}

impl Position {
    pub fn empty_pile(&self) -> Option<usize> {
        self.piles.iter().position(|&pile| pile == 0)
    }
}

/// What a shift would make of a position, before any memory is spent on it.
pub struct Preview {
    shift: Shift,
    source: Pile,
    target: Pile,
    pub key: u64,
    pub signature: u32,
}

/// A step that was made.
#[derive(Clone, Copy)]
struct Footprint {
    step: Step,
    /// The index of the step before it.
    earlier: u32,
    /// The key of the position that it was made in.
    key: u64,
}

/// The memory behind positions. It only grows.
pub struct Tree {
    piles: Pages<Pile>,
    trail: Pages<Footprint>,
    rows: Vec<[Run; PILES]>,
}

impl Tree {
    /// A tree and its first position.
    pub fn new(start: &Start) -> (Self, Position) {
        let rows = start.rows.iter().map(|row| row.map(Run::of)).collect();
        let mut tree = Self { piles: Pages::new(), trail: Pages::new(), rows };
        tree.piles.push(Pile::default());
        let piles = start.piles.each_ref().map(|(cards, face_down)| {
            let mut index = 0;
            for (depth, card) in cards.iter().copied().map(Run::of).enumerate() {
                let under = tree.piles[index];
                let is_hidden = (1..=*face_down).contains(&depth);
                let pile =
                    if is_hidden { under.hidden_by(index, card) } else { under.with(index, card) };
                index = tree.store(pile);
            }
            index
        });
        let first = Position { piles, key: 0, signature: 0, last_step: 0, moves: 0, rows_dealt: 0 };
        let first = tree.hashed(first);
        (tree, first)
    }

    pub fn piles(&self, position: &Position) -> [Pile; PILES] {
        position.piles.map(|index| self.piles[index])
    }

    /// The row that the stock gives next.
    pub fn next_row(&self, position: &Position) -> Option<&[Run; PILES]> {
        self.rows.get(usize::from(position.rows_dealt))
    }

    pub fn is_won(&self, position: &Position) -> bool {
        position.piles == [0; PILES] && self.next_row(position).is_none()
    }

    /// Whether a row is waiting and too few cards are left to fill the piles. It may then be dealt.
    pub fn lacks_cards(&self, position: &Position) -> bool {
        let runs = self.piles(position).into_iter().flat_map(|last| {
            let piles = std::iter::successors(Some(last), |pile| Some(self.piles[pile.under]));
            piles.take_while(|pile| !pile.is_empty()).map(|pile| pile.run)
        });
        let mut cards = runs.flat_map(|run| run.low..=run.high);
        self.next_row(position).is_some() && cards.nth(PILES - 1).is_none()
    }

    /// Offers shifts, each with the change that it makes to the cost of the piles.
    #[inline]
    pub fn for_each_shift(
        &self,
        position: &Position,
        piles: &[Pile; PILES],
        shifts: Shifts,
        mut offer: impl FnMut(Shift, i32),
    ) {
        let row = self.next_row(position);
        let cost = |pile: &Pile, at: usize| pile.cost_awaiting(row.map(|row| row[at]));
        // For each rank, a bit for each pile that ends in it. Empty piles end in rank 0.
        let mut ending_in = [0_u64; 16];
        for (at, pile) in piles.iter().enumerate() {
            ending_in[usize::from(pile.run.low)] |= 1 << at;
        }
        // With no row to come, all empty piles are alike, and moving a whole pile changes nothing.
        let empty = ending_in[0];
        let empty = if row.is_some() { empty } else { empty & empty.wrapping_neg() };
        for (from, source) in piles.iter().enumerate().filter(|(_, pile)| !pile.is_empty()) {
            for rank in source.run.low..source.run.high + 1 {
                let may_go_anywhere = rank == source.run.high || shifts == Shifts::All;
                let is_whole_pile = rank == source.run.high && source.under == 0;
                let mut targets = ending_in[usize::from(rank + 1)];
                if may_go_anywhere && (row.is_some() || !is_whole_pile) {
                    targets |= empty;
                }
                if targets == 0 {
                    continue;
                }
                let run = Run { high: rank, ..source.run };
                let taking = cost(&self.without(source, rank), from) - cost(source, from);
                for to in
                    ones(targets).filter(|&to| may_go_anywhere || piles[to].run.suit == run.suit)
                {
                    let putting =
                        cost(&self.with(position.piles[to], run), to) - cost(&piles[to], to);
                    offer(Shift { rank, from: from as u8, to: to as u8 }, taking + putting);
                }
            }
        }
    }

    /// Looks ahead at a legal shift.
    #[inline]
    pub fn preview(&self, position: &Position, shift: Shift) -> Preview {
        let (from, to) = (usize::from(shift.from), usize::from(shift.to));
        let old_source = &self.piles[position.piles[from]];
        let old_target = &self.piles[position.piles[to]];
        let source = self.without(old_source, shift.rank);
        let target = self.with(position.piles[to], Run { high: shift.rank, ..old_source.run });
        let mut key = position.key;
        let mut signature = position.signature;
        for (old, new, at) in [(old_source, &source, from), (old_target, &target, to)] {
            key = key.wrapping_sub(self.share_of_key(position, old, at));
            key = key.wrapping_add(self.share_of_key(position, new, at));
            signature = signature.wrapping_sub(old.signature).wrapping_add(new.signature);
        }
        Preview { shift, source, target, key, signature }
    }

    /// The position after a shift that was previewed in this one.
    pub fn shift(&mut self, position: &Position, preview: &Preview) -> Position {
        let mut next = self.after(position, Step::Shift(preview.shift));
        let source = &mut next.piles[usize::from(preview.shift.from)];
        let old = self.piles[*source];
        *source =
            if old.run.high == preview.shift.rank { old.under } else { self.store(preview.source) };
        next.piles[usize::from(preview.shift.to)] = self.store(preview.target);
        Position { key: preview.key, signature: preview.signature, ..next }
    }

    /// The position after the next row is dealt. The rules must allow it.
    pub fn deal(&mut self, position: &Position) -> Position {
        let mut next = self.after(position, Step::Deal);
        for (index, card) in next.piles.iter_mut().zip(self.rows[usize::from(position.rows_dealt)])
        {
            *index = self.store(self.with(*index, card));
        }
        next.rows_dealt += 1;
        self.hashed(next)
    }

    /// A pile without the cards from `rank` down.
    #[inline]
    pub fn without(&self, pile: &Pile, rank: u8) -> Pile {
        if rank == pile.run.high { self.piles[pile.under] } else { pile.cut_at(rank) }
    }

    /// The steps from the first position to this one, without any that lead in a circle. Filling an
    /// empty pile can undo the step that emptied it.
    pub fn steps_to(&self, position: &Position) -> Vec<Step> {
        let mut back: Vec<Footprint> = Vec::new();
        let mut index = position.last_step;
        for _ in 0..position.moves {
            let footprint = self.trail[index];
            index = footprint.earlier;
            // With no row left, equal keys may have their piles in another order, but no search
            // meets such a key twice.
            match back.iter().position(|later| later.key == footprint.key) {
                Some(again) => back.truncate(again + 1),
                None => back.push(footprint),
            }
        }
        back.iter().rev().map(|footprint| footprint.step).collect()
    }

    /// The memory held, counted alike on every platform.
    pub fn bytes(&self) -> usize {
        self.piles.bytes() + self.trail.bytes()
    }

    /// Gives back some memory of a search that is over, and tells whether there is more.
    pub fn release_some(&mut self) -> bool {
        self.piles.release_some() | self.trail.release_some()
    }

    /// A pile with a run put on it. A whole suit leaves.
    #[inline]
    fn with(&self, index: u32, run: Run) -> Pile {
        let pile = self.piles[index].with(index, run);
        if pile.run.is_whole_suit() { self.piles[pile.under] } else { pile }
    }

    fn store(&mut self, pile: Pile) -> u32 {
        if pile.is_empty() { 0 } else { self.piles.push(pile) }
    }

    fn after(&mut self, position: &Position, step: Step) -> Position {
        let last_step =
            self.trail.push(Footprint { step, earlier: position.last_step, key: position.key });
        Position { last_step, moves: position.moves + 1, ..*position }
    }

    /// Works out a position's key and signature from nothing.
    fn hashed(&self, mut position: Position) -> Position {
        position.key = u64::from(position.rows_dealt);
        position.signature = 0;
        for (at, pile) in self.piles(&position).iter().enumerate() {
            position.key = position.key.wrapping_add(self.share_of_key(&position, pile, at));
            position.signature = position.signature.wrapping_add(pile.signature);
        }
        position
    }

    fn share_of_key(&self, position: &Position, pile: &Pile, at: usize) -> u64 {
        let place = if self.next_row(position).is_some() { at as u64 + 2 } else { 1 };
        scramble(pile.hash ^ place << 40)
    }
}
