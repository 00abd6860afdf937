//! Turns the first win found into the short, natural moves that a player is shown.

use super::super::variants::DrawSize;
use super::draft::{Draft, Style};
use super::plan::Plan;
use super::position::Order;
use super::wins;
use crate::games::patience::model::{Move, Place, Table};

/// The edits of one slice. Each replays the win a few times at most.
const SLICE: usize = 150;

/// The stages in their order. Both kinds of cutting repeat until nothing more can go.
enum Stage {
    /// Cutting needless steps out of the plan, last first.
    CuttingSteps { unchecked: usize, has_cut: bool },
    /// Writing the plan out in both styles, to keep the shorter.
    Drafting(Box<[Draft; 2]>),
    /// Cutting needless moves. `table` is where the first `checked` of them lead.
    CuttingMoves { moves: Vec<Move>, table: Box<Table>, checked: usize, has_cut: bool },
}

/// A win being shortened and written out, a little at a time.
pub struct Polish {
    start: Table,
    plan: Plan,
    stage: Stage,
}

impl Polish {
    pub fn new(start: Table, plan: Plan) -> Self {
        Self { start, stage: Stage::cutting_steps(&plan), plan }
    }

    /// Does a slice of the work, and returns the moves when they are ready.
    pub fn advance(&mut self, order: &Order) -> Option<Vec<Move>> {
        (0..SLICE).find_map(|_| self.edit(order))
    }

    fn edit(&mut self, order: &Order) -> Option<Vec<Move>> {
        match &mut self.stage {
            Stage::CuttingSteps { unchecked: 0, has_cut: true } => {
                self.stage = Stage::cutting_steps(&self.plan);
            }
            Stage::CuttingSteps { unchecked: 0, .. } => {
                let draft = |style| Draft::new(self.start.clone(), self.plan.clone(), style);
                self.stage = Stage::Drafting(Box::new([Style::Thrifty, Style::Eager].map(draft)));
            }
            Stage::CuttingSteps { unchecked, has_cut } => {
                *unchecked -= 1;
                if let Some(shorter) = self.plan.without(*unchecked, order) {
                    (self.plan, *has_cut) = (shorter, true);
                }
            }
            Stage::Drafting(drafts) => match drafts.each_ref().map(Draft::finished) {
                [None, _] => drafts[0].extend(order),
                [_, None] => drafts[1].extend(order),
                [Some(thrifty), Some(eager)] => {
                    let shorter = if eager.len() < thrifty.len() { eager } else { thrifty };
                    self.stage = Stage::cutting_moves(&self.start, shorter.to_vec());
                }
            },
            Stage::CuttingMoves { moves, table, checked, has_cut } => {
                let Some(&next) = moves.get(*checked) else {
                    let moves = std::mem::take(moves);
                    if !*has_cut {
                        return Some(moves);
                    }
                    self.stage = Stage::cutting_moves(&self.start, moves);
                    return None;
                };
                let rest = &moves[*checked..];
                if let Some(rest) =
                    without_detour(table, rest).or_else(|| without_pass(table, rest))
                {
                    moves.splice(*checked.., rest);
                    *has_cut = true;
                } else {
                    table.play(next).expect("the moves have been played before");
                    *checked += 1;
                }
            }
        }
        None
    }
}

impl Stage {
    fn cutting_steps(plan: &Plan) -> Self {
        Self::CuttingSteps { unchecked: plan.steps().len(), has_cut: false }
    }

    fn cutting_moves(start: &Table, moves: Vec<Move>) -> Self {
        Self::CuttingMoves { moves, table: Box::new(start.clone()), checked: 0, has_cut: false }
    }
}

/// The moves without the first, or without the same card's next move too, if they still win.
fn without_detour(table: &Table, moves: &[Move]) -> Option<Vec<Move>> {
    let (&Move::Shift { card, .. }, rest) = moves.split_first()? else { return None };
    let of_card = |next: &Move| matches!(*next, Move::Shift { card: other, .. } if other == card);
    let onward = rest.iter().position(of_card)?;
    if wins(table.clone(), rest) {
        return Some(rest.to_vec());
    }
    rest[onward + 1..].iter().find(|&next| of_card(next))?;
    let rest = [&rest[..onward], &rest[onward + 1..]].concat();
    wins(table.clone(), &rest).then_some(rest)
}

/// The moves without a whole pass through the stock at their head, if they still win.
fn without_pass(table: &Table, moves: &[Move]) -> Option<Vec<Move>> {
    let cards = table.stack(Place::Stock).cards().len() + table.stack(Place::Waste).cards().len();
    let (pass, rest) =
        moves.split_at_checked(cards.div_ceil(DrawSize::of(table.variant()) as usize) + 1)?;
    (pass.iter().all(|&next| next == Move::Draw) && wins(table.clone(), rest))
        .then(|| rest.to_vec())
}
