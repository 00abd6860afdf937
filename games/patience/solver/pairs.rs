//! The patiences in which cards leave in pairs that make 13, such as Pyramid.
//!
//! Of two positions with the same cards left, the one that has drawn less is as good, since it can
//! draw on. So each pair is taken at the first chance only. A king leaves as soon as it can.

use super::clearing::{Remains, Slots, Tableau};
use super::explorer::{Graph, Rating};
use super::start::{Face, HOME, Log, Start, Step};
use super::talon::{self, Talon};
use crate::games::patience::model::{Place, Stock};
use crate::games::patience::search::{Seen, ones};

const KING: u8 = 12;

/// The cards that are left on the table and in the talon.
#[derive(Clone, Copy)]
pub struct Position {
    remains: Remains,
    /// It has no kings, since they never stand in the way.
    talon: Talon,
    /// How many cards of each rank the talon has, in four bits each.
    stocked: u64,
}

/// A card, by its slot in the piles or its index in the talon.
#[derive(Clone, Copy)]
enum Spot {
    Pile(u8),
    Talon(u8),
}

/// Drawing up to a point, and then taking two cards.
#[derive(Clone, Copy)]
pub struct Choice {
    cursor: u8,
    redeals: u8,
    cards: [Spot; 2],
}

/// The positions of one search.
pub struct Pairs {
    start: Start,
    tableau: Tableau,
    /// For each card in the piles, those there that it could leave with.
    partners: Vec<Slots>,
    /// The talon with its kings, while moves are logged.
    logged_talon: Talon,
    /// The least that was drawn, inverted, for each set of cards met.
    seen: Seen<u16>,
}

impl Pairs {
    /// `None` if the rules combine in a way that it does not know.
    pub fn new(start: &Start) -> Option<Self> {
        let is_known = matches!(start.rules.stock, Stock::None | Stock::Waste { draw: 1, .. })
            && start.talon.len() <= talon::MOST_CARDS;
        let tableau = Tableau::new(start).filter(|_| is_known)?;
        let partners = |slot: usize| {
            let Some(rank) = (KING - 1).checked_sub(tableau.rank(slot)) else { return 0 };
            let others = ones(tableau.of_rank[usize::from(rank)] & !tableau.above[slot]);
            let beside = others.filter(|&other| tableau.above[other] >> slot & 1 == 0);
            beside.fold(0, |all, other| all | 1 << other)
        };
        let partners = (0..tableau.faces.len()).map(partners).collect();
        let logged_talon = Talon::new(start);
        Some(Self { start: start.clone(), tableau, partners, logged_talon, seen: Seen::new() })
    }

    fn talon_card(&self, index: u8) -> Face {
        self.start.talon[usize::from(index)]
    }

    /// The cards of a talon that can be taken: the tops of the waste and of an open stock.
    fn in_reach(&self, talon: &Talon) -> [Option<u8>; 2] {
        [talon.waste_top(), talon.stock_top().filter(|_| self.start.rules.has_open_stock())]
    }

    fn remove_kings(&self, position: &mut Position, log: &mut Log) {
        let tableau = &self.tableau;
        while let Some(slot) =
            ones(position.remains.free & tableau.of_rank[usize::from(KING)]).next()
        {
            tableau.remove(&mut position.remains, slot);
            log.add(Step::single(tableau.faces[slot], tableau.places[slot], HOME));
        }
    }

    /// Logs a choice: the clicks on the stock, the kings that those show, and the pair.
    fn log(&mut self, choice: Choice, log: &mut Vec<Step>) {
        let place = |talon: &Talon, index| {
            if index < talon.cursor { Place::Waste } else { Place::Stock }
        };
        let mut talon = self.logged_talon;
        loop {
            let in_reach = self.in_reach(&talon);
            let is_ready = |spot: &Spot| match *spot {
                Spot::Pile(_) => true,
                Spot::Talon(index) => in_reach.contains(&Some(index)),
            };
            let king = in_reach.into_iter().flatten().find(|&it| self.talon_card(it) / 4 == KING);
            if let Some(king) = king {
                log.push(Step::single(self.talon_card(king), place(&talon, king), HOME));
                talon.remove(king);
            } else if choice.cards.iter().all(is_ready) {
                break;
            } else {
                log.push(Step::Draw);
                talon.draw(1);
            }
        }
        let [(card, from), (_, to)] = choice.cards.map(|spot| match spot {
            Spot::Pile(slot) => {
                (self.tableau.faces[usize::from(slot)], self.tableau.places[usize::from(slot)])
            }
            Spot::Talon(index) => {
                talon.remove(index);
                (self.talon_card(index), place(&talon, index))
            }
        });
        log.push(Step::single(card, from, to));
        self.logged_talon = talon;
    }

    /// Whether a card in the piles has none left that it could leave with.
    fn has_lone_card(&self, position: &Position) -> bool {
        (0..KING).any(|rank| {
            let cards = position.remains.left & self.tableau.of_rank[usize::from(rank)];
            let stocked = position.stocked >> (4 * (KING - 1 - rank)) & 15;
            let needy =
                ones(cards).filter(|&slot| self.partners[slot] & position.remains.left == 0);
            needy.count() as u64 > stocked
        })
    }
}

impl Graph for Pairs {
    type Position = Position;
    type Choice = Choice;

    fn start(&mut self, log: &mut Log) -> Position {
        let talon = Talon::new(&self.start);
        let mut position = Position { remains: self.tableau.full(), talon, stocked: 0 };
        for index in talon.cards() {
            match self.talon_card(index) / 4 {
                KING => position.talon.remove(index),
                rank => position.stocked += 1 << (4 * rank),
            }
        }
        self.remove_kings(&mut position, log);
        position
    }

    fn choices(&self, position: &Position, choices: &mut Vec<Choice>) {
        let mut talon = position.talon;
        let mut add = |talon: &Talon, cards| {
            choices.push(Choice { cursor: talon.cursor, redeals: talon.redeals, cards });
        };
        for slot in ones(position.remains.free) {
            for other in ones(position.remains.free & self.partners[slot] & !0 << slot) {
                add(&talon, [Spot::Pile(slot as u8), Spot::Pile(other as u8)]);
            }
        }
        let partner = |index: u8| KING - 1 - self.talon_card(index) / 4;
        let mut tried = 0_u128;
        // One turn round the talon shows every card, and every two that lie together.
        for _ in 0..=talon.len() {
            let in_reach = self.in_reach(&talon);
            for index in in_reach.into_iter().flatten() {
                if tried >> index & 1 == 0 {
                    for slot in ones(
                        position.remains.free & self.tableau.of_rank[usize::from(partner(index))],
                    ) {
                        add(&talon, [Spot::Talon(index), Spot::Pile(slot as u8)]);
                    }
                }
                tried |= 1 << index;
            }
            if let [Some(waste), Some(stock)] = in_reach
                && partner(waste) == self.talon_card(stock) / 4
            {
                add(&talon, [Spot::Talon(stock), Spot::Talon(waste)]);
            }
            if !talon.can_draw(self.start.redeals_left) {
                break;
            }
            talon.draw(1);
        }
    }

    fn play(&mut self, at: &mut Position, choice: Choice, log: &mut Log) {
        if let Some(steps) = &mut log.steps {
            self.log(choice, steps);
        }
        (at.talon.cursor, at.talon.redeals) = (choice.cursor, choice.redeals);
        for spot in choice.cards {
            match spot {
                Spot::Pile(slot) => self.tableau.remove(&mut at.remains, slot.into()),
                Spot::Talon(index) => {
                    at.talon.remove(index);
                    at.stocked -= 1 << (self.talon_card(index) / 4 * 4);
                }
            }
        }
        self.remove_kings(at, log);
    }

    fn meet(&mut self, position: &Position) -> Option<Rating> {
        let talon = &position.talon;
        let spent = u16::from(talon.redeals) << 8 | talon.waste_len() as u16;
        let best = self.seen.entry(talon.hash_with(position.remains.left).max(1));
        if *best >= !spent {
            return None;
        }
        *best = !spent;
        if self.has_lone_card(position) {
            return None;
        }
        let drawn =
            u16::from(talon.redeals) * self.start.talon.len() as u16 + u16::from(talon.cursor);
        let Remains { left, weight, .. } = position.remains;
        let cost = 8 * left.count_ones() + 2 * u32::from(weight + 2 * drawn) + talon.len();
        Some(Rating { cost: cost as i32, stage: drawn.min(300) / 6, signature: 0 })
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
