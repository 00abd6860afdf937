//! Finds a good way to the next unseen card in any patience, by tidying the cards that are known.

use super::Sight;
use super::tidiness::disorder;
use crate::games::patience::hints::slices::Pace;
use crate::games::patience::model::{Known, Move, Place, Table};
use crate::games::patience::search::{Seen, scramble};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How many positions are met, and how many if none of those shows a card.
const USUAL: usize = 600;
const MOST: usize = 6000;
/// The work of one position, in those of a tuned solver.
const WORK: usize = 20;

/// A position that was met.
struct Node {
    table: Table,
    /// The node before it, and the move from there.
    from: Option<(usize, Move)>,
    /// What the moves so far add to the cost.
    effort: i32,
}

/// Moves up to an unseen card or to the win, if any are found.
///
/// The search goes on past a card that turns over, but nothing is done with that card or put on it.
pub async fn plan(sight: &Sight) -> Option<Vec<Move>> {
    let (guess, known) = (sight.guess(), sight.known());
    let mut nodes = vec![Node { table: guess.clone(), from: None, effort: 0 }];
    let mut open = BinaryHeap::from([Reverse((disorder(&guess, &known), 0))]);
    let (mut met, mut pace): (Seen, _) = (Seen::new(), Pace::default());
    met.insert(key(&guess));
    // The cheapest end so far: its cost, its node, and whether a draw follows.
    let mut best: Option<(i32, usize, bool)> = None;
    let mut offer = |end| best = Some(best.map_or(end, |best| best.min(end)));
    let mut limit = MOST;
    let draws_news = |table: &Table| {
        let mut next = table.clone();
        next.play(Move::Draw).is_ok() && known.lacks_any_of(&next)
    };
    if draws_news(&guess) {
        offer((disorder(&guess, &known), 0, true));
        limit = USUAL;
    }
    while let Some(Reverse((_, parent))) = open.pop().filter(|_| nodes.len() < limit) {
        for step in nodes[parent].table.legal_moves() {
            let Node { table, effort, .. } = &nodes[parent];
            if !rests_on(&known, table, step) || (step == Move::Draw && draws_news(table)) {
                continue;
            }
            let (table, effort) =
                (table.clone().after(&[step]), effort + i32::from(step != Move::Draw));
            pace.add(WORK).await;
            if !met.insert(key(&table)) {
                continue;
            }
            let cost = if table.is_won() { i32::MIN } else { disorder(&table, &known) + effort };
            let is_end = table.is_won() || known.lacks_any_of(&table);
            if is_end || draws_news(&table) {
                offer((cost, nodes.len(), !is_end));
                limit = USUAL;
            }
            open.push(Reverse((cost, nodes.len())));
            nodes.push(Node { table, from: Some((parent, step)), effort });
        }
    }
    let (_, end, draws) = best?;
    let way = std::iter::successors(nodes[end].from, |&(node, _)| nodes[node].from);
    let mut moves: Vec<_> = draws.then_some(Move::Draw).into_iter().collect();
    moves.extend(way.map(|(_, step)| step));
    moves.reverse();
    Some(hastened(sight, &guess, sight.until_news(&guess, &moves)))
}

/// Whether a move is legal whatever the unseen cards are.
fn rests_on(known: &Known, table: &Table, step: Move) -> bool {
    let Move::Shift { card, to } = step else { return true };
    known.contains(card) && table.stack(to).top().is_none_or(|top| known.contains(top))
}

/// A line with its last move as early as it can come, if the others can as well follow it. They
/// are then decided with one more card known.
fn hastened(sight: &Sight, guess: &Table, line: &[Move]) -> Vec<Move> {
    let Some((&last @ Move::Shift { .. }, others)) = line.split_last() else {
        return line.to_vec();
    };
    let end = guess.clone().after(line);
    let mut reordered =
        (0..others.len()).map(|at| [&others[..at], &[last], &others[at..]].concat());
    let same_end = reordered.find(|moves| {
        let mut table = guess.clone();
        moves.iter().all(|&step| table.play(step).is_ok()) && table == end
    });
    sight.until_news(guess, same_end.as_deref().unwrap_or(line)).to_vec()
}

/// A hash, never zero, of where the cards lie, whichever pile or cell is which.
fn key(table: &Table) -> u64 {
    let hashes = table.places().filter(|place| !place.is_foundation()).map(|place| {
        let kind = match place {
            Place::Pile(_) => 1,
            Place::Cell(_) => 2,
            Place::Waste => 3,
            _ => 4,
        };
        let cards = table.stack(place).cards().iter();
        cards.fold(kind, |hash, card| scramble(hash ^ (card.face().index() as u64) << 8))
    });
    // Where cards go home in a chain, it matters which was the last.
    let last = table.stack(Place::Foundation(0)).top().filter(|_| table.rules().clears_piles());
    let rest = table.redeals_left().unwrap_or(0) << 8 | last.map_or(0, |card| card.rank().into());
    hashes.fold(rest.into(), u64::wrapping_add).max(1)
}
