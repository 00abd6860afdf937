//! Writes a turn out as the moves that a player is shown.

use super::super::draft::{Draft, Style};
use super::super::plan::Plan;
use super::super::position::{Position, Step};
use super::turns::{Layout, Turn};
use crate::games::patience::model::{Move, Table};

/// The moves of a turn's steps, but for those that change nothing that matters.
pub fn moves_for(table: Table, mut steps: Vec<Step>, layout: Layout) -> Vec<Move> {
    let start = Position::of(&table, layout.order);
    let essence = |steps: &[Step]| {
        turn_of(start, steps, layout).map(|turn| (turn.position.key(), turn.position.drawable))
    };
    let wanted = essence(&steps);
    for index in (0..steps.len() - 1).rev() {
        // A card that goes home and comes back does without both steps.
        let onward = (index + 1..steps.len()).find(|&at| steps[at].card == steps[index].card);
        let mut shorter = [None, onward].into_iter().map(|also| {
            let kept = (0..steps.len()).filter(|&at| at != index && Some(at) != also);
            kept.map(|at| steps[at]).collect::<Vec<_>>()
        });
        if let Some(shorter) = shorter.find(|shorter| essence(shorter) == wanted) {
            steps = shorter;
        }
    }
    Draft::new(table, Plan::new(start, steps), Style::Thrifty).into_moves(layout.order)
}

/// Where steps lead, if all are legal and the last turns a card.
fn turn_of(mut position: Position, steps: &[Step], layout: Layout) -> Option<Turn> {
    let (&last, others) = steps.split_last()?;
    for &step in others {
        position = position.steps().contains(step).then(|| layout.after(&position, step))?;
    }
    let turns_card = position.steps().contains(last) && layout.turned_by(last, &position) != 0;
    turns_card.then(|| layout.turn(&position, last))
}
