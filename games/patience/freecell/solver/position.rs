//! FreeCell in eleven words of memory.
//!
//! A pile is the run at its end, and whatever is buried under that run. Cards are only ever added
//! to runs, so the buried part is always one that the first position had. Those are listed once.

use super::cards::{self, Cards, DECK};
use crate::games::patience::search::{ones, scramble};
use crate::kit::{Card, Suit};

pub const PILES: usize = 8;
pub const CELLS: u8 = 4;
/// Places are numbered: the piles, then these two.
pub const CELL: u8 = 8;
pub const HOME: u8 = 9;

/// A move of a card, with those that lie on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// The card's [`Card::index`].
    pub card: u8,
    /// How many cards move.
    pub count: u8,
    pub from: u8,
    pub to: u8,
}

impl Step {
    pub fn face(self) -> Card {
        Card::new(self.rank() as u8, Suit::ALL[usize::from(self.card % 4)])
    }

    pub fn rank(self) -> i32 {
        i32::from(self.card / 4 + 1)
    }
}

/// The part of a pile that lies under its last run.
#[derive(Clone, Copy, Default)]
pub struct Buried {
    pub cards: Cards,
    /// The cards that would keep one of these from going home before them.
    pub later_in_suit: Cards,
    /// The run that comes free next, and the index of what is buried under that.
    pub run: Cards,
    under: u8,
    /// How many of its runs lie over an earlier card of their own suit.
    blocking_runs: u8,
}

impl Buried {
    /// How many runs of a pile must be shifted, if it has this run over these cards.
    fn blocking_runs_with(&self, run: Cards) -> u8 {
        self.blocking_runs + u8::from(run & self.later_in_suit != 0)
    }
}

/// Every buried part that a search can meet. The first is empty.
#[derive(Clone)]
pub struct Parts([Buried; 64]);

/// Where every card is.
#[derive(Clone, Copy)]
pub struct Position {
    /// The run at the end of each pile. Its ranks differ, so they give its order.
    pub runs: [Cards; PILES],
    /// For each pile, an index into [`Parts`].
    buried: [u8; PILES],
    pub cells: Cards,
    pub home: Cards,
}

impl Position {
    /// The position with these piles, each from its bottom, and these cards in cells. All other
    /// cards are home.
    pub fn new(piles: &[Vec<Card>; PILES], cells: &[Card]) -> (Self, Parts) {
        let cells = cells.iter().copied().map(cards::only).sum();
        let mut position = Self { runs: [0; PILES], buried: [0; PILES], cells, home: DECK ^ cells };
        let mut parts = [Buried::default(); 64];
        let mut count = 0;
        for (index, pile) in piles.iter().enumerate() {
            let (run, under) = (&mut position.runs[index], &mut position.buried[index]);
            for card in pile.iter().copied().map(cards::only) {
                if *run != 0 && cards::fitting_on(cards::lowest(*run)) & card == 0 {
                    let deeper = parts[usize::from(*under)];
                    let later = cards::each(*run).map(cards::later_in_suit);
                    count += 1;
                    parts[count] = Buried {
                        cards: deeper.cards | *run,
                        later_in_suit: later.fold(deeper.later_in_suit, |all, some| all | some),
                        blocking_runs: deeper.blocking_runs_with(*run),
                        run: std::mem::take(run),
                        under: *under,
                    };
                    *under = count as u8;
                }
                *run |= card;
                position.home ^= card;
            }
        }
        (position, Parts(parts))
    }

    pub fn is_won(&self) -> bool {
        self.home == DECK
    }

    pub fn buried<'a>(&self, pile: usize, parts: &'a Parts) -> &'a Buried {
        &parts.0[usize::from(self.buried[pile]) % parts.0.len()]
    }

    /// No win from here has fewer steps than this, besides those that go home.
    pub fn least_shifts(&self, parts: &Parts) -> u8 {
        (0..PILES).map(|pile| self.buried(pile, parts).blocking_runs_with(self.runs[pile])).sum()
    }

    /// A hash that ignores the order of the piles and of the cells. It is never zero.
    pub fn key(&self) -> u64 {
        let piles = self.runs.iter().zip(self.buried);
        let piles = piles.map(|(&run, buried)| scramble(run | u64::from(buried) << 52));
        piles.fold(self.home, u64::wrapping_add).max(1)
    }

    /// A hash of the buried parts alone. It changes only when a step digs deeper.
    pub fn buried_hash(&self) -> u64 {
        scramble(u64::from_le_bytes(self.buried))
    }

    /// The uncovered card of every pile.
    pub fn tops(&self) -> Cards {
        self.runs.iter().fold(0, |tops, &run| tops | cards::lowest(run))
    }

    /// Makes a legal step.
    pub fn play(&mut self, step: Step, parts: &Parts) {
        let mut moved = 1 << step.card;
        if step.from == CELL {
            self.cells ^= moved;
        } else {
            let pile = usize::from(step.from);
            moved = cards::run_from(moved, self.runs[pile]);
            self.runs[pile] ^= moved;
            if self.runs[pile] == 0 {
                let buried = self.buried(pile, parts);
                self.runs[pile] = buried.run;
                self.buried[pile] = buried.under;
            }
        }
        match step.to {
            CELL => self.cells |= moved,
            HOME => self.home |= moved,
            pile => self.runs[usize::from(pile)] |= moved,
        }
    }

    /// A step home that cannot spoil a win, if there is one.
    pub fn safe_step(&self) -> Option<Step> {
        let card = ones(cards::safe(self.home) & (self.tops() | self.cells)).next()?;
        Some(Step { card: card as u8, count: 1, from: self.place_of(1 << card), to: HOME })
    }

    /// Offers steps that are enough to reach every position: all those of one card, with one empty
    /// pile standing for the others, and the useful ones of runs.
    #[inline]
    pub fn for_each_step(&self, room: Room, mut offer: impl FnMut(Step)) {
        let tops = self.tops();
        let loose = self.runs.iter().fold(self.cells, |all, run| all | run);
        let single = |card: Cards, from, to| Step { card: index(card), count: 1, from, to };

        for card in cards::each(cards::wanted(self.home) & (tops | self.cells)) {
            offer(single(card, self.place_of(card), HOME));
        }
        for card in cards::each(cards::fitting_on(tops) & loose) {
            let from = self.place_of(card);
            let count = self.runs.get(usize::from(from)).map_or(1, |&run| length(card, run));
            if count <= room.longest_run() {
                for base in cards::each(cards::fitting_under(card) & tops) {
                    offer(Step { card: index(card), count, from, to: self.place_of(base) });
                }
            }
        }
        if room.cells > 0 {
            for (&run, from) in self.runs.iter().zip(0..).filter(|&(&run, _)| run != 0) {
                offer(single(cards::lowest(run), from, CELL));
            }
        }
        let Some(empty) = self.runs.iter().position(|&run| run == 0) else { return };
        for card in cards::each(self.cells) {
            offer(single(card, CELL, empty as u8));
        }
        for (pile, &run) in self.runs.iter().enumerate().filter(|&(_, &run)| run != 0) {
            let head = cards::highest(run);
            let count = length(head, run);
            if count > 1 {
                offer(single(cards::lowest(run), pile as u8, empty as u8));
            }
            if self.buried[pile] != 0 && count <= room.longest_run() / 2 {
                offer(Step { card: index(head), count, from: pile as u8, to: empty as u8 });
            }
        }
    }

    /// The room in a game with this many cells.
    pub fn room(&self, cells: u8) -> Room {
        let piles = self.runs.iter().map(|&run| u8::from(run == 0)).sum();
        Room { cells: cells - self.cells.count_ones() as u8, piles }
    }

    /// The place of a card that is in a run or a cell.
    fn place_of(&self, card: Cards) -> u8 {
        // A sum has no branch to mispredict.
        let distances = self.runs.iter().zip(0..CELL);
        CELL - distances.map(|(run, pile)| u8::from(run & card != 0) * (CELL - pile)).sum::<u8>()
    }
}

/// How many cells and piles are empty.
#[derive(Clone, Copy)]
pub struct Room {
    pub cells: u8,
    pub piles: u8,
}

impl Room {
    /// How many cards can move together onto another card.
    fn longest_run(self) -> u8 {
        (self.cells + 1) << self.piles.min(5)
    }
}

fn index(card: Cards) -> u8 {
    card.trailing_zeros() as u8
}

/// How many cards of a run move with this one, itself included.
fn length(card: Cards, run: Cards) -> u8 {
    (cards::lowest_rank(card) - cards::lowest_rank(run) + 1) as u8
}
