//! Writes a plan out as real moves, with the draws and hops that its steps take for granted.

use super::super::variants::DrawSize;
use super::cards;
use super::plan::Plan;
use super::position::{Order, Step};
use crate::games::patience::model::{Move, Piece, Place, Table};
use std::cmp::Reverse;

/// Costs above any number of draws. What is put off to the last often proves needless.
const HOP: usize = 100;
const TAKING_BACK: usize = 200;

/// How freely a draft adds steps of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Only what the plan needs.
    Thrifty,
    /// Also turns cards over and lays stock cards as they come by, which can save whole passes.
    Eager,
}

/// A plan partly turned into moves.
pub struct Draft {
    style: Style,
    moves: Vec<Move>,
    /// Where `moves` lead, and how to win from there.
    table: Table,
    plan: Plan,
}

impl Draft {
    pub fn new(table: Table, plan: Plan, style: Style) -> Self {
        Self { style, moves: Vec::new(), table, plan }
    }

    /// The moves, once the whole plan is written out.
    pub fn finished(&self) -> Option<&[Move]> {
        self.plan.steps().is_empty().then_some(&self.moves)
    }

    /// The moves of the steps just as they are planned, which need not win.
    pub fn into_moves(mut self, order: &Order) -> Vec<Move> {
        while self.finished().is_none() {
            let step = self.plan.advance(order);
            self.play(step);
        }
        self.moves
    }

    /// Plays the step that takes the fewest moves and keeps the win.
    pub fn extend(&mut self, order: &Order) {
        let position = self.plan.position();
        let optional = match self.style {
            Style::Thrifty => 0,
            Style::Eager => position.stock | position.reserve | (position.rooted & !order.firsts),
        };
        let mut candidates: Vec<_> = (position.steps().iter())
            .filter_map(|step| {
                let unplanned = (step.card & optional != 0).then_some(usize::MAX);
                let wait = self.plan.wait_for(step).or(unplanned)?;
                Some((self.cost(step), wait, step))
            })
            .collect();
        candidates.sort_by_key(|&(cost, wait, _)| (cost, wait));
        let mut better = candidates.into_iter().take_while(|&(_, wait, _)| wait > 0);
        if let Some(plan) = better.find_map(|(.., step)| self.plan.led_by(step, order)) {
            self.plan = plan;
        }
        let step = self.plan.advance(order);
        self.play(step);
    }

    /// How much a step is disliked, mostly for the moves that must prepare it.
    fn cost(&self, step: Step) -> usize {
        let card = cards::card_in(step.card);
        if step.card & self.plan.position().home != 0 {
            TAKING_BACK
        } else if step.goes_home && self.cover_of(card).is_some() {
            HOP
        } else {
            self.draws_to(card)
        }
    }

    fn play(&mut self, step: Step) {
        let card = cards::card_in(step.card);
        for _ in 0..self.draws_to(card) {
            self.make(Some(Move::Draw));
        }
        if step.goes_home {
            self.make(self.cover_of(card).and_then(|cover| self.move_to_pile(cover)));
            self.make(self.table.move_home(card));
        } else {
            self.make(self.move_to_pile(card));
        }
    }

    /// Records a move if there is one and the game's own rules accept it.
    fn make(&mut self, next: Option<Move>) {
        self.moves.extend(next.filter(|&next| self.table.play(next).is_ok()));
    }

    /// How many clicks on the stock bring a playable card within reach.
    fn draws_to(&self, card: Piece) -> usize {
        let size = DrawSize::of(self.table.variant()) as usize;
        let drawn = self.table.stack(Place::Waste).cards().len();
        let all = drawn + self.table.stack(Place::Stock).cards().len();
        let place = match self.table.locate(card) {
            (Place::Waste, depth) => depth + 1,
            (Place::Stock, depth) => all - depth,
            _ => return 0,
        };
        if place >= drawn && ((place - drawn).is_multiple_of(size) || place == all) {
            (place - drawn).div_ceil(size)
        } else {
            (all - drawn).div_ceil(size) + 1 + place.div_ceil(size)
        }
    }

    /// The card that lies on this one in a pile.
    fn cover_of(&self, card: Piece) -> Option<Piece> {
        self.table.run_from(card)?.get(1).copied()
    }

    /// The move onto the parent that stays longest, which spares a hop later.
    fn move_to_pile(&self, card: Piece) -> Option<Move> {
        let stay = |parent| self.plan.wait_for(Step { card: cards::only(parent), goes_home: true });
        self.table
            .piles()
            .filter(|&to| self.table.check(Move::Shift { card, to }).is_ok())
            .min_by_key(|&to| Reverse(self.table.stack(to).top().and_then(stay)))
            .map(|to| Move::Shift { card, to })
    }
}
