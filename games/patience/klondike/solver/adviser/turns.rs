//! The game as a series of turns: a few steps with known cards, of which the last turns a new one.

use super::super::cards::Cards;
use super::super::choices;
use super::super::position::{Order, Position, Step, Steps};
use crate::games::patience::search::scramble;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// Set in the key of a turn, which no position's key has.
const TURN: u64 = 1 << 63;
/// Set in the record of every position met, beside the stock cards that could be drawn there.
const MET: Cards = 1 << 63;

/// The position just before an unseen card turns over.
#[derive(Clone, Copy)]
pub struct Turn {
    pub position: Position,
    /// The card that the order has in its place. Any unseen card is as likely to be there.
    pub card: Cards,
}

impl Turn {
    /// The position and the order if the card proves to be this one.
    pub fn showing(&self, card: Cards, order: &Order) -> (Position, Order) {
        let (mut position, order) = (self.position, order.swapped(self.card, card));
        position.turn_up(card, &order);
        (position, order)
    }
}

/// The order of the cards, in which those that are unseen only hold each other's places.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub order: &'a Order,
    pub unseen: Cards,
}

impl Layout<'_> {
    /// The unseen card that a step would turn, if any.
    pub fn turned_by(self, step: Step, position: &Position) -> Cards {
        if step.card & position.rooted == 0 {
            0
        } else {
            self.order.beneath(step.card) & self.unseen
        }
    }

    /// The position after a step, with no unseen card turned.
    pub fn after(self, position: &Position, step: Step) -> Position {
        let mut next = position.after(step, self.order);
        next.turn_down(self.turned_by(step, position));
        next
    }

    /// Plays the steps home that cannot spoil a win, and stops at one that would turn a card.
    pub fn settle(self, position: &mut Position, mut note: impl FnMut(Step)) -> Option<Step> {
        loop {
            let step = choices::forced(position)?;
            if self.turned_by(step, position) != 0 {
                return Some(step);
            }
            *position = position.after(step, self.order);
            note(step);
        }
    }

    /// The turn that ends with a step.
    pub fn turn(self, position: &Position, step: Step) -> Turn {
        let (card, mut position) = (self.turned_by(step, position), self.after(position, step));
        self.settle(&mut position, drop);
        Turn { position, card }
    }
}

/// How many positions a listing looks at.
#[derive(Clone, Copy)]
pub struct Breadth {
    /// Once it has found a turn.
    pub usual: usize,
    pub most: usize,
}

/// A position on the way to some turns.
struct Node {
    position: Position,
    /// The node before it, and the step from there.
    from: Option<(usize, Step)>,
    /// The only steps that may follow, if that step was a preparation or one is forced.
    sequels: Option<Steps>,
}

/// Lists the turns from a position, shortest first. It is kept between listings for its memory.
#[derive(Default)]
pub struct Turns {
    pub found: Vec<Turn>,
    /// For each turn, the last node and the last step.
    ends: Vec<(usize, Step)>,
    nodes: Vec<Node>,
    met: HashMap<u64, Cards, BuildHasherDefault<Scrambler>>,
}

impl Turns {
    /// Fills `found`, and tells whether every position was looked at.
    pub fn list(&mut self, start: Position, layout: Layout, breadth: Breadth) -> bool {
        self.found.clear();
        self.ends.clear();
        self.nodes.clear();
        self.met.clear();
        self.enter(start, None, layout);
        let mut next = 0;
        while next < self.nodes.len() {
            if next >= if self.found.is_empty() { breadth.most } else { breadth.usual } {
                return false;
            }
            self.expand(next, layout);
            next += 1;
        }
        true
    }

    /// How many positions the last listing met.
    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// The steps from the start of the last listing to one of its turns.
    pub fn steps_to(&self, turn: usize, mut position: Position, layout: Layout) -> Vec<Step> {
        let mut chosen: Vec<_> =
            std::iter::successors(Some(self.ends[turn]), |&(node, _)| self.nodes[node].from)
                .collect();
        let mut steps = Vec::new();
        let mut is_preparing = false;
        while let Some((_, step)) = chosen.pop() {
            if !is_preparing {
                layout.settle(&mut position, |step| steps.push(step));
            }
            is_preparing = choices::sequels(&position, step).is_some();
            position = layout.after(&position, step);
            steps.push(step);
        }
        steps
    }

    fn enter(&mut self, mut position: Position, from: Option<(usize, Step)>, layout: Layout) {
        let forced = layout.settle(&mut position, drop);
        if self.is_new(position.key(), position.drawable) {
            let sequels = forced.map(|step| Steps { to_home: step.card, to_pile: 0 });
            self.nodes.push(Node { position, from, sequels });
        }
    }

    fn expand(&mut self, node: usize, layout: Layout) {
        let Node { position, from, sequels } = self.nodes[node];
        let steps = choices::worthwhile(&position, layout.order);
        for step in sequels.map_or(steps, |sequels| steps & sequels).iter() {
            if layout.turned_by(step, &position) == 0 {
                let (next, from) = (position.after(step, layout.order), Some((node, step)));
                match choices::sequels(&position, step) {
                    None => self.enter(next, from, layout),
                    sequels => self.nodes.push(Node { position: next, from, sequels }),
                }
            } else if sequels.is_some() || !self.could_come_first(step, from, layout) {
                let turn = layout.turn(&position, step);
                if self.is_new(turn.position.key() | TURN, turn.position.drawable) {
                    self.found.push(turn);
                    self.ends.push((node, step));
                }
            }
        }
    }

    /// Whether a card could be turned before the last step, which is better: that step can then be
    /// decided with one more card known.
    fn could_come_first(&self, step: Step, last: Option<(usize, Step)>, layout: Layout) -> bool {
        last.is_some_and(|(node, last)| {
            let Node { position, sequels, .. } = &self.nodes[node];
            sequels.is_none()
                && position.steps().contains(step)
                && layout.after(position, step).steps().contains(last)
        })
    }

    /// Records a position. It is not new if all that can be drawn there could be drawn before.
    fn is_new(&mut self, key: u64, drawable: Cards) -> bool {
        let record = self.met.entry(key).or_default();
        let before = std::mem::replace(record, *record | drawable | MET);
        *record != before
    }
}

/// Hashes one number, several times as fast as the standard hasher.
#[derive(Default)]
struct Scrambler(u64);

impl Hasher for Scrambler {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, number: u64) {
        self.0 = scramble(self.0 ^ number);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
