//! Keeping a known win while the player plays, so that hints never go in circles.

use crate::games::patience::model::{Move, Place, Table};

/// What is left of a win after a move has led to `table`, if it still wins.
///
/// The player may use another foundation or cell than planned, send a card home early, or take a pair
/// by its other card.
pub fn after_move(plan: &[Move], step: Move, table: &Table) -> Option<Vec<Move>> {
    let (&planned, rest) = plan.split_first()?;
    if planned == step {
        return Some(rest.to_vec());
    }
    let Move::Shift { card, to } = step else { return None };
    let is_of_card =
        |planned: &Move| matches!(*planned, Move::Shift { card: other, .. } if other == card);
    let others = plan.iter().filter(|planned| !is_of_card(planned));
    let early = to.is_foundation().then(|| adapted(others, table.clone())).flatten();
    early.or_else(|| adapted(rest.iter(), table.clone()))
}

/// What is left of a win after some of its moves were made early and led to `table`, if it still wins.
pub fn without(plan: &[Move], made: &[Move], table: &Table) -> Option<Vec<Move>> {
    let mut rest = plan.to_vec();
    for step in made {
        rest.remove(rest.iter().position(|planned| planned == step)?);
    }
    adapted(rest.iter(), table.clone())
}

/// The moves, each to whichever foundation or cell now takes its card, if they win.
fn adapted<'a>(moves: impl Iterator<Item = &'a Move>, mut table: Table) -> Option<Vec<Move>> {
    let mut plan = Vec::new();
    for &planned in moves {
        let step = match planned {
            Move::Shift { card, to: Place::Foundation(_) } => table.move_home(card)?,
            Move::Shift { card, to: Place::Cell(_) } => {
                Move::Shift { card, to: table.cells().find(|&cell| table.stack(cell).is_empty())? }
            }
            _ => planned,
        };
        table.play(step).ok()?;
        plan.push(step);
    }
    table.is_won().then_some(plan)
}
