//! Good moves that can be seen without a solver.

use crate::games::patience::model::{Move, Piece, Place, Table};
use crate::kit::Suit;

/// More clicks than it takes to see a whole stock twice.
pub const TWO_PASSES: usize = 52;

/// The moves that end the game, if no pile hides a card and sending cards home is enough.
pub fn finish(table: &Table) -> Option<Vec<Move>> {
    if table.is_won() || table.hidden_cards() > 0 {
        return None;
    }
    let mut table = table.clone();
    let mut moves = Vec::new();
    let mut idle_draws = 0;
    while !table.is_won() {
        let step = lowest_home(&table).unwrap_or(Move::Draw);
        idle_draws = if step == Move::Draw { idle_draws + 1 } else { 0 };
        if idle_draws == TWO_PASSES {
            return None;
        }
        table.play(step).ok()?;
        moves.push(step);
    }
    Some(moves)
}

/// The move home of the lowest card that can go there.
pub fn lowest_home(table: &Table) -> Option<Move> {
    moves_home(table).min_by_key(|&(card, _)| card).map(|(_, step)| step)
}

/// The move home of the lowest card that no other card could need to lie on.
pub fn safe_move(table: &Table) -> Option<Move> {
    safe_move_of(table, |_| true)
}

/// Like [`safe_move`], among the cards that are `allowed` to go.
pub fn safe_move_of(table: &Table, allowed: impl Fn(Piece) -> bool) -> Option<Move> {
    let rank_home = |suit: Suit| {
        let mut tops = table.foundations().filter_map(|place| table.stack(place).top());
        tops.find(|top| top.suit() == suit).map_or(0, Piece::rank)
    };
    // Only an ace lies on a two, and an ace can always go home instead.
    let is_safe = |card: Piece| {
        let mut others = Suit::ALL.into_iter().filter(|suit| suit.is_red() != card.suit().is_red());
        card.rank() <= 2 || others.all(|suit| rank_home(suit) + 1 >= card.rank())
    };
    let safe = moves_home(table).filter(|&(card, _)| is_safe(card) && allowed(card));
    safe.min_by_key(|&(card, _)| card).map(|(_, step)| step)
}

/// Where a tap sends a card: home, or else to the next pile to the right that takes it, or else
/// to a cell. A card of its own suit is the best to lie on, and an empty pile the worst.
pub fn tap(table: &Table, card: Piece) -> Option<Move> {
    let (from, depth) = table.locate(card);
    let skipped = if let Place::Pile(pile) = from { usize::from(pile) + 1 } else { 0 };
    let piles = table.piles().cycle().skip(skipped).take(table.piles().count());
    let cost = |to: Place| match (to, table.stack(to).top()) {
        (_, Some(under)) => Some(u8::from(under.suit() != card.suit())),
        // A whole pile gains nothing by moving to an empty one, nor a card by changing cells.
        (Place::Pile(_), None) => (depth > 0 || !from.is_pile()).then_some(2),
        (_, None) => from.is_pile().then_some(3),
    };
    let legal =
        piles.chain(table.cells()).filter(|&to| table.check(Move::Shift { card, to }).is_ok());
    let best = legal.filter_map(|to| Some((cost(to)?, to))).min_by_key(|&(cost, _)| cost);
    table.move_home(card).or(best.map(|(_, to)| Move::Shift { card, to }))
}

fn moves_home(table: &Table) -> impl Iterator<Item = (Piece, Move)> {
    let tops = table.places().filter_map(|place| table.stack(place).face_up().last().copied());
    tops.filter_map(|card| Some((card, table.move_home(card)?)))
}
