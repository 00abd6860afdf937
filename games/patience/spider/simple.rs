//! A simple player, which looks one move ahead and at no face-down card.

use super::rules::follows_suit;
use crate::games::patience::model::{Move, Piece, Place, Table};
use crate::kit::Rng;

/// What a card is worth on the next one of its own suit, and on that of another suit.
const IN_SUIT: i32 = 3;
const IN_ORDER: i32 = 1;
/// What turning a card up is worth: more than any card loses by moving off it.
const TURNED: i32 = IN_SUIT + 1;

/// How far a game has come: by the cards that are face up, and by how many of them are in order.
pub fn progress(table: &Table) -> i32 {
    let pairs = table.piles().flat_map(|pile| table.stack(pile).face_up().windows(2));
    let order: i32 = pairs.map(|pair| worth(pair[1], Some(pair[0]))).sum();
    let face_down = table.hidden_cards() + table.stack(Place::Stock).cards().len();
    order + IN_SUIT * table.cards_home() as i32 - TURNED * face_down as i32
}

/// The best move that makes progress, or else a step towards the next row.
///
/// It empties no pile while a row is waiting. That pile would have to be filled again, and the two
/// moves could take turns for ever.
pub fn sensible(table: &Table) -> Option<Move> {
    let has_row = !table.stack(Place::Stock).is_empty();
    let gains = shifts(table).filter(|shift| shift.gain > 0 && !(has_row && shift.empties_pile));
    let best = gains.max_by_key(|shift| (shift.gain, shift.card.rank()));
    best.map(Shift::as_move).or_else(|| towards_row(table))
}

/// Plays a game to its end, choosing among equally good moves by chance.
pub fn play(mut table: Table, rng: &mut Rng) -> Table {
    loop {
        let gains = shifts(&table).filter(|shift| shift.gain > 0);
        if let Some(best) = gains.max_by_key(|shift| (shift.gain, rng.below(1000))) {
            table = table.after(&[best.as_move()]);
            continue;
        }
        loop {
            let Some(step) = towards_row(&table) else { return table };
            table = table.after(&[step]);
            if step == Move::Draw {
                break;
            }
        }
    }
}

/// Deals the next row, or fills an empty pile that is in its way with what does least harm.
fn towards_row(table: &Table) -> Option<Move> {
    if table.stack(Place::Stock).is_empty() {
        return None;
    }
    if table.check(Move::Draw).is_ok() {
        return Some(Move::Draw);
    }
    let empty = table.piles().find(|&pile| table.stack(pile).is_empty())?;
    let fillers = shifts(table).filter(|shift| shift.to == empty && !shift.empties_pile);
    fillers.max_by_key(|shift| shift.gain).map(Shift::as_move)
}

/// A legal move between piles, with the least that it adds to [`progress`].
#[derive(Clone, Copy)]
struct Shift {
    card: Piece,
    to: Place,
    gain: i32,
    empties_pile: bool,
}

impl Shift {
    fn as_move(self) -> Move {
        Move::Shift { card: self.card, to: self.to }
    }
}

fn shifts(table: &Table) -> impl Iterator<Item = Shift> {
    let mut shifts = Vec::new();
    let tops: Vec<_> = table.piles().map(|pile| (pile, table.stack(pile).top())).collect();
    for stack in table.piles().map(|pile| table.stack(pile)) {
        let mut cards = stack.face_up().iter().copied().rev().peekable();
        while let Some(card) = cards.next() {
            let under = cards.peek().copied();
            let turns_card = under.is_none() && !stack.face_down().is_empty();
            let empties_pile = under.is_none() && !turns_card;
            let leaving = if turns_card { TURNED } else { -worth(card, under) };
            for &(to, top) in &tops {
                if top.is_none_or(|top| top.rank() == card.rank() + 1) {
                    shifts.push(Shift { card, to, gain: leaving + worth(card, top), empties_pile });
                }
            }
            if !under.is_some_and(|under| follows_suit(card, under)) {
                break;
            }
        }
    }
    shifts.into_iter()
}

/// What a card is worth for lying on another, or on none.
fn worth(card: Piece, under: Option<Piece>) -> i32 {
    match under {
        Some(under) if follows_suit(card, under) => IN_SUIT,
        Some(under) if under.rank() == card.rank() + 1 => IN_ORDER,
        _ => 0,
    }
}
