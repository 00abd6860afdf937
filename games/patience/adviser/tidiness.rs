//! How far the known cards of a table are from a win, by rules of thumb that suit most patiences.

use crate::games::patience::model::{
    Goal, Known, Lift, Piece, Place, Space, Stack, Table, builds_on,
};

/// What a card costs in a pile or a cell, in the stock or the waste, and in the reserve.
const IN_PLAY: i32 = 6;
const IN_TALON: i32 = 24;
const IN_RESERVE: i32 = 50;
/// More for a card that is face down.
const FACE_DOWN: i32 = 10;
/// More for a card that is not built on the one beneath, and for one built on another suit where
/// only runs of one suit move.
const BREAK: i32 = 24;
const OFF_SUIT: i32 = 14;
/// More for a card above a lower one of its suit, which must go home first.
const OVER_OWN: i32 = 4;
/// What the first card of a pile costs for taking up a space that any card could have.
const SPACE: i32 = 32;

/// The lower, the nearer to a win.
pub fn disorder(table: &Table, known: &Known) -> i32 {
    let count = |place| table.stack(place).cards().len() as i32;
    let talon = count(Place::Stock) + count(Place::Waste);
    if table.rules().clears_piles() {
        return of_clearing(table, known) + talon;
    }
    let piles = table.piles().map(|pile| of_pile(table, table.stack(pile), known));
    let passes = table.redeals_left().map_or(0, |left| left as i32);
    piles.sum::<i32>()
        + (IN_PLAY + BREAK) * table.cells().map(count).sum::<i32>()
        + IN_TALON * (talon - passes)
        + IN_RESERVE * count(Place::Reserve)
}

fn of_pile(table: &Table, pile: &Stack, known: &Known) -> i32 {
    let rules = table.rules();
    let hidden = pile.face_down().len();
    let (mut cost, mut under) = (0, None::<Piece>);
    let mut lowest = [u8::MAX; 4];
    for (depth, &card) in pile.cards().iter().enumerate() {
        let card = Some(card).filter(|&card| depth >= hidden && known.contains(card));
        let lying = match (card, under) {
            _ if depth == 0 && rules.space == Space::Any => SPACE,
            (Some(card), _) if depth == 0 && table.height(card) == 12 => 0,
            (Some(card), Some(under)) if builds_on(table, card, under, rules.build) => {
                OFF_SUIT * i32::from(rules.lift == Lift::SuitRun && card.suit() != under.suit())
            }
            _ => BREAK,
        };
        // The deeper a pile, the sooner it should be dug into.
        cost += IN_PLAY + lying + if depth < hidden { FACE_DOWN + depth as i32 } else { 0 };
        if let Some(card) = card.filter(|_| rules.goal == Goal::Suits) {
            let (lowest, height) = (&mut lowest[card.suit() as usize], table.height(card));
            cost += OVER_OWN * i32::from(height > *lowest);
            *lowest = height.min(*lowest);
        }
        under = card;
    }
    cost
}

/// Where cards only leave: those that others wait for cost most, and so do many of one rank.
fn of_clearing(table: &Table, known: &Known) -> i32 {
    let (mut cost, mut of_rank) = (0, [0; 13]);
    for pile in table.piles() {
        for (depth, &card) in table.stack(pile).cards().iter().enumerate() {
            cost += 20 + 2 * depth as i32 + 4 * i32::from(table.is_covered(pile));
            of_rank[usize::from(table.height(card))] += i32::from(known.contains(card));
        }
    }
    cost + of_rank.iter().map(|count| count * count).sum::<i32>()
}
