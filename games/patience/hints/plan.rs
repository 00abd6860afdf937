//! Keeping a known win while the player plays, so that hints never go in circles.

use crate::games::patience::model::{Move, Place, Table};

/// What is left of a win after a move has led to `table`, if it still wins.
///
/// The player may use another foundation or cell than planned, or send a card home early.
pub fn after_move(plan: &[Move], step: Move, table: &Table) -> Option<Vec<Move>> {
    let (&planned, rest) = plan.split_first()?;
    if planned == step {
        return Some(rest.to_vec());
    }
    let Move::Shift { card, to } = step else { return None };
    let is_of_card =
        |planned: &Move| matches!(*planned, Move::Shift { card: other, .. } if other == card);
    if to.is_foundation() {
        adapted(plan.iter().filter(|planned| !is_of_card(planned)), table.clone())
    } else if is_of_card(&planned) {
        adapted(rest.iter(), table.clone())
    } else {
        None
    }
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
