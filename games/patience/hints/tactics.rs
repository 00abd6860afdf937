//! Good moves that can be seen without a solver.

use crate::games::patience::model::{Build, Goal, Lift, Move, Piece, Place, Stock, Table};
use crate::kit::Suit;

/// More clicks than it takes to see a whole stock twice.
pub const TWO_PASSES: usize = 52;

/// The moves that end the game, if no pile hides a card and sending cards home is enough.
pub fn finish(table: &Table) -> Option<Vec<Move>> {
    let hidden = table.hidden_cards() + table.stack(Place::Reserve).face_down().len();
    let has_rows = !table.rules().has_waste() && !table.stack(Place::Stock).is_empty();
    if table.rules().goal != Goal::Suits || table.is_won() || hidden > 0 || has_rows {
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
    moves_home(table).min_by_key(|&(card, _)| (table.height(card), card)).map(|(_, step)| step)
}

/// The move home of the lowest card that no other card could need to lie on.
pub fn safe_move(table: &Table) -> Option<Move> {
    let safe = moves_home(table).filter(|&(card, _)| is_safe(table, card));
    safe.min_by_key(|&(card, _)| (table.height(card), card)).map(|(_, step)| step)
}

/// Whether sending a card home cannot spoil a win.
pub fn is_safe(table: &Table, card: Piece) -> bool {
    let rules = table.rules();
    // Whether every card of a suit that is lower than this one is at home.
    let are_lower_home = |suit: Suit, card: Piece| {
        let homes = table.foundations().map(|place| table.stack(place).cards());
        let high_enough = homes.filter(|home| {
            home.len() >= table.height(card).into()
                && home.first().is_some_and(|it| it.suit() == suit)
        });
        high_enough.count() * usize::from(rules.suits) >= usize::from(rules.foundations())
    };
    let could_lie_on = |suit: Suit, card: Piece| match rules.build {
        Build::Never => false,
        Build::AlternateColours => suit.is_red() != card.suit().is_red(),
        Build::SameSuit => suit == card.suit(),
        Build::AnySuit => true,
    };
    // Only an ace lies on a two, and it can go home instead unless it carries other cards.
    let always_safe = u8::from(rules.lift != Lift::Any && rules.packs == 1);
    let mut needing = Suit::ALL.into_iter().filter(|&suit| could_lie_on(suit, card));
    let is_unneeded =
        table.height(card) <= always_safe || needing.all(|suit| are_lower_home(suit, card));
    // When several cards are drawn at once, taking one from the waste changes which others come up.
    let is_drawn_in_groups = matches!(rules.stock, Stock::Waste { draw: 2.., .. });
    let kept = table.stack(Place::Waste).top().filter(|_| is_drawn_in_groups);
    rules.goal == Goal::Suits && is_unneeded && Some(card) != kept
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
