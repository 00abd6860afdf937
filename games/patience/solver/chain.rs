//! The patiences in which each card goes home on one a rank above or below it, such as Golf.
//!
//! Of two positions with the same cards left and the same rank at home, the one that has drawn less
//! is as good, since it can draw on. So each card is played at the first chance only.

use super::clearing::{Remains, Tableau};
use super::explorer::{Graph, Rating};
use super::start::{HOME, Log, Start, Step};
use crate::games::patience::model::{Goal, Stock};
use crate::games::patience::search::{Seen, ones, scramble};

/// The rank at home while the foundation is empty.
const NO_RANK: u8 = 13;

/// The cards that are left, and the rank that the next must follow.
#[derive(Clone, Copy)]
pub struct Position {
    remains: Remains,
    /// How many cards of each rank are left, in four bits each.
    counts: u64,
    rank: u8,
    drawn: u8,
}

/// Drawing until so many cards are drawn, and then playing one from the piles.
#[derive(Clone, Copy)]
pub struct Choice {
    drawn: u8,
    slot: u8,
}

/// The positions of one search.
pub struct Chain {
    tableau: Tableau,
    first_rank: u8,
    /// For each rank at home, a bit for each rank that goes on it.
    neighbours: [u16; 14],
    /// For each number of cards drawn and each rank, the number at which it can next be played.
    next_chance: Vec<[Option<u8>; 13]>,
    /// For each number of cards drawn, how many of each rank the stock still has.
    stocked: Vec<[u8; 13]>,
    /// The most cards that were still in the stock, plus one, for each position met.
    seen: Seen<u8>,
    wraps: bool,
}

impl Chain {
    /// `None` if the rules combine in a way that it does not know.
    pub fn new(start: &Start) -> Option<Self> {
        let is_known = matches!(start.rules.stock, Stock::None | Stock::Foundation);
        let tableau = Tableau::new(start).filter(|_| is_known)?;
        let wraps = start.rules.goal == Goal::Chain { wraps: true };
        let neighbours: [u16; 14] = std::array::from_fn(|rank| match rank {
            0 if wraps => 1 << 12 | 1 << 1,
            12 if wraps => 1 << 11 | 1,
            13 => u16::MAX,
            _ => (0b101 << rank >> 1) & 0x1FFF,
        });
        let mut next_chance = vec![[None; 13]; start.talon.len() + 1];
        let mut stocked = vec![[0; 13]; start.talon.len() + 1];
        for (drawn, card) in start.talon.iter().enumerate().rev() {
            (next_chance[drawn], stocked[drawn]) = (next_chance[drawn + 1], stocked[drawn + 1]);
            stocked[drawn][usize::from(card / 4)] += 1;
            for rank in ones(neighbours[usize::from(card / 4)].into()) {
                next_chance[drawn][rank] = Some(drawn as u8 + 1);
            }
        }
        let first_rank = start.home.last().map_or(NO_RANK, |card| card / 4);
        Some(Self {
            tableau,
            first_rank,
            neighbours,
            next_chance,
            stocked,
            seen: Seen::new(),
            wraps,
        })
    }

    /// The least by which the cards that could be played on outnumber those that need them, over
    /// every series of ranks two apart. A game is lost if this is negative.
    fn slack(&self, position: &Position) -> i32 {
        let stocked = &self.stocked[usize::from(position.drawn)];
        let count = |rank: usize| (position.counts >> (4 * rank) & 15) as i32;
        let supply = |rank: usize| {
            count(rank) + i32::from(stocked[rank]) + i32::from(usize::from(position.rank) == rank)
        };
        let (mut least, mut surplus) = (i32::MAX, i32::MAX / 2);
        // Twice round the ranks in steps of two meets every such series.
        for step in 0..if self.wraps { 19 } else { 13 } {
            let rank = step * 2 % 13;
            let below = if rank > 0 || self.wraps { supply((rank + 12) % 13) } else { 0 };
            let above = if rank < 12 || self.wraps { supply((rank + 1) % 13) } else { 0 };
            let joins = self.wraps || rank > 1;
            surplus = if joins { surplus.min(below) } else { below } + above - count(rank);
            least = least.min(surplus);
        }
        least
    }
}

impl Graph for Chain {
    type Position = Position;
    type Choice = Choice;

    fn start(&mut self, _log: &mut Log) -> Position {
        let tableau = &self.tableau;
        Position {
            remains: tableau.full(),
            counts: tableau.faces.iter().map(|face| 1 << (face / 4 * 4)).sum(),
            rank: self.first_rank,
            drawn: 0,
        }
    }

    fn choices(&self, position: &Position, choices: &mut Vec<Choice>) {
        let playable = self.neighbours[usize::from(position.rank)];
        for slot in ones(position.remains.free) {
            let rank = self.tableau.rank(slot);
            let drawn = match playable >> rank & 1 {
                0 => self.next_chance[usize::from(position.drawn)][usize::from(rank)],
                _ => Some(position.drawn),
            };
            choices.extend(drawn.map(|drawn| Choice { drawn, slot: slot as u8 }));
        }
    }

    fn play(&mut self, at: &mut Position, choice: Choice, log: &mut Log) {
        let (tableau, slot) = (&self.tableau, usize::from(choice.slot));
        if let Some(steps) = &mut log.steps {
            steps.extend((at.drawn..choice.drawn).map(|_| Step::Draw));
            steps.push(Step::single(tableau.faces[slot], tableau.places[slot], HOME));
        }
        at.drawn = choice.drawn;
        at.rank = tableau.rank(slot);
        tableau.remove(&mut at.remains, slot);
        at.counts -= 1 << (4 * at.rank);
    }

    fn meet(&mut self, position: &Position) -> Option<Rating> {
        let key = scramble(position.remains.left).wrapping_add(position.rank.into()).max(1);
        let best = self.seen.entry(key);
        if *best >= u8::MAX - position.drawn {
            return None;
        }
        *best = u8::MAX - position.drawn;
        if position.rank != NO_RANK && self.slack(position) < 0 {
            return None;
        }
        // Deep piles, a short stock and many cards of one rank all leave fewer ways on.
        let count = |rank: usize| (position.counts >> (4 * rank) & 15) as i32;
        let unevenness: i32 = (0..13).map(|rank| count(rank).pow(2)).sum();
        let cost =
            i32::from(position.remains.weight + 8 * u16::from(position.drawn)) + 2 * unevenness;
        Some(Rating { cost, stage: position.remains.left.count_ones() as u16 / 2, signature: 0 })
    }

    fn is_won(&self, position: &Position) -> bool {
        position.remains.left == 0
    }

    fn bytes(&self) -> usize {
        self.seen.bytes()
    }

    fn release_some(&mut self) -> bool {
        self.seen.release_some()
    }
}
