//! Random play and an exhaustive search that know nothing but the game's own rules.

use super::{DrawSize, Move, Piece, Place, Table, rules};
use crate::kit::{Card, Rng};
use std::collections::HashSet;

pub fn dealt(number: u64, size: DrawSize) -> Table {
    rules::RULES.deal(number, size.variant())
}

pub fn legal_moves(table: &Table) -> Vec<Move> {
    let free_cards = table.places().flat_map(|place| {
        let face_up = table.stack(place).face_up();
        let buried =
            if matches!(place, Place::Pile(_)) { 0 } else { face_up.len().saturating_sub(1) };
        &face_up[buried..]
    });
    // Only to save time: `check` has the last word.
    let is_near = |card: Piece, to| match table.stack(to).top() {
        Some(top) => top.rank().abs_diff(card.rank()) == 1,
        None => matches!(card.rank(), Card::ACE | Card::KING),
    };
    let shifts = free_cards.flat_map(|&card| {
        table.targets().filter(move |&to| is_near(card, to)).map(move |to| Move::Shift { card, to })
    });
    shifts.chain([Move::Draw]).filter(|&next| table.check(next).is_ok()).collect()
}

pub fn after(table: &Table, next: Move) -> Table {
    let mut table = table.clone();
    table.play(next).unwrap();
    table
}

pub fn takes_back(table: &Table, next: Move) -> bool {
    matches!(next, Move::Shift { card, .. } if matches!(table.locate(card).0, Place::Foundation(_)))
}

/// Whether any of the `allowed` moves win, or `None` if there are over `limit` positions to try.
pub fn exhaust(start: &Table, limit: usize, allowed: fn(&Table, Move) -> bool) -> Option<bool> {
    let (mut open, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(table) = open.pop() {
        if table.is_won() {
            return Some(true);
        }
        // The order of the piles and of the foundations is all that is ignored.
        let mut piles: Vec<_> = table.piles().map(|place| table.stack(place).clone()).collect();
        piles.sort_by_key(|pile| pile.top());
        let [stock, waste] = [Place::Stock, Place::Waste].map(|place| table.stack(place).clone());
        if !seen.insert((piles, stock, waste, table.redeals_left())) {
            continue;
        }
        if seen.len() > limit {
            return None;
        }
        let mut moves = legal_moves(&table);
        moves.retain(|&next| allowed(&table, next));
        moves.sort_by_key(|&next| eagerness(&table, next));
        open.extend(moves.into_iter().map(|next| after(&table, next)));
    }
    Some(false)
}

/// How much a hasty player likes a move.
fn eagerness(table: &Table, next: Move) -> usize {
    let Move::Shift { card, to } = next else { return 8 };
    match (table.locate(card), to) {
        ((Place::Foundation(_), _), _) => 1,
        (_, Place::Foundation(_)) => 40,
        ((from, depth), _) if depth > 0 && depth == table.stack(from).face_down().len() => 30,
        ((Place::Waste, _), _) => 10,
        _ => 2,
    }
}

/// A random move of a hasty player, if there is any move.
pub fn hasty_move(table: &Table, rng: &mut Rng) -> Option<Move> {
    legal_moves(table).into_iter().max_by_key(|&next| rng.below(10 * eagerness(table, next)))
}

/// A position after up to 200 such moves.
pub fn late_position(seed: u64, size: DrawSize) -> Table {
    let (mut table, mut rng) = (dealt(seed, size), Rng::new(!seed));
    for _ in 0..40 + rng.below(160) {
        let Some(next) = hasty_move(&table, &mut rng) else { break };
        table.play(next).unwrap();
    }
    table
}
