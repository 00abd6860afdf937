//! Whether any useful move is left, judging only by the cards that the player has seen.

use super::position::{Order, Position};
use crate::games::patience::hints::Work;
use crate::games::patience::model::{Place, Table};
use std::collections::HashSet;

/// The positions of one slice.
const SLICE: usize = 2_000;

/// Whether no moves can show a new card, play one from the stock, or send a new one home.
///
/// The search ends as soon as a card would turn over, so it never depends on a hidden one.
pub fn is_dead_end(table: &Table) -> Work<bool> {
    if table.redeals() == 0 && !table.stack(Place::Stock).is_empty() {
        return Box::new(|| Some(false));
    }
    let order = Order::of(table);
    let start = Position::of(table, &order);
    let is_progress = move |position: &Position| {
        position.face_down != start.face_down
            || position.stock | position.reserve != start.stock | start.reserve
            || position.home & !start.home != 0
    };
    let mut open = vec![start];
    let mut met = HashSet::from([start.key()]);
    Box::new(move || {
        for _ in 0..SLICE {
            let Some(position) = open.pop() else { return Some(true) };
            for next in position.steps().iter().map(|step| position.after(step, &order)) {
                if is_progress(&next) {
                    return Some(false);
                }
                if met.insert(next.key()) {
                    open.push(next);
                }
            }
        }
        None
    })
}
