//! The table in words, for a screen reader.

use super::hand::Hand;
use super::layout::Layout;
use super::strings::*;
use crate::games::patience::model::{Move, Piece, Place, Table};
use crate::kit::{Canvas, Lang, Rect, Spot};

pub fn card_name(card: Piece, lang: Lang) -> String {
    let rank = word(RANKS, usize::from(card.rank()) - 1, lang);
    CARD_NAME.fill(lang, &[&rank, &word(OF_SUITS, card.suit() as usize, lang)])
}

pub fn place_name(place: Place, lang: Lang) -> String {
    match place {
        Place::Stock => STOCK.of(lang).to_owned(),
        Place::Waste => WASTE.of(lang).to_owned(),
        Place::Foundation(index) => FOUNDATION.fill(lang, &[&(index + 1)]),
        Place::Pile(index) => PILE.fill(lang, &[&(index + 1)]),
        Place::Cell(index) => CELL.fill(lang, &[&(index + 1)]),
    }
}

/// A move that could be made on this table.
pub fn move_name(step: Move, table: &Table, lang: Lang) -> String {
    let Move::Shift { card, to } = step else { return CLICK_STOCK.of(lang).to_owned() };
    let from = place_name(table.locate(card).0, lang);
    MOVE_NAME.fill(lang, &[&card_name(card, lang), &from, &place_name(to, lang)])
}

/// A move that was made, and the cards that it has turned up.
pub fn outcome(step: Move, before: &Table, after: &Table, lang: Lang) -> String {
    let was_hidden = |card: &&Piece| {
        let (place, depth) = before.locate(**card);
        depth < before.stack(place).face_down().len()
    };
    let tops = after.places().filter_map(|place| after.stack(place).face_up().last());
    let shown = Vec::from_iter(tops.filter(was_hidden).map(|&card| card_name(card, lang)));
    let mut sentences = Vec::new();
    match step {
        Move::Shift { .. } => sentences.push(move_name(step, before, lang)),
        Move::Draw if shown.is_empty() => sentences.push(STOCK_REFILLED.of(lang).to_owned()),
        Move::Draw => {}
    }
    if !shown.is_empty() {
        sentences.push(TURNED_UP.fill(lang, &[&shown.join(", ")]));
    }
    if after.cards_home() > before.cards_home() + 1 {
        sentences.push(CARDS_HOME.fill(lang, &[&after.cards_home()]));
    }
    sentences.join(". ")
}

/// Names each place, and the cards that show at it.
pub fn describe(canvas: &mut Canvas, table: &Table, layout: &Layout, hand: &Hand) {
    let lang = canvas.lang();
    for place in table.places() {
        let cursor = hand.cursor().filter(|cursor| cursor.place == place);
        let is_on = |card: Option<Piece>| cursor.is_some_and(|cursor| cursor.card(table) == card);
        let stack = table.stack(place);
        let hidden = stack.face_down().len();
        let cards = Vec::from_iter(layout.cards(table, place));
        let showing =
            |depth: usize| uncovered(cards[depth].1, cards.get(depth + 1).map(|next| next.1));
        canvas.group(
            layout.extent(table, place),
            || place_name(place, lang),
            |canvas| {
                if stack.is_empty() {
                    canvas.spot(layout.slot(place), || {
                        Spot::new(EMPTY.of(lang)).focused(is_on(None))
                    });
                } else if hidden > 0 {
                    let name = || FACE_DOWN_CARDS.count(lang, hidden as u64);
                    let area = showing(0).combine_with(showing(hidden - 1));
                    canvas.spot(area, || Spot::new(name()).focused(is_on(None)));
                }
                for (depth, &(card, _)) in cards.iter().enumerate().skip(hidden) {
                    let area = showing(depth);
                    if area.w > 0.0 && area.h > 0.0 {
                        let spot = || Spot::new(card_name(card, lang)).focused(is_on(Some(card)));
                        canvas.spot(area, || spot().selected(hand.picked() == Some(card)));
                    }
                }
            },
        );
    }
}

/// The part of a card that the next one leaves in sight.
fn uncovered(card: Rect, next: Option<Rect>) -> Rect {
    match next {
        None => card,
        Some(next) if next.y > card.y => Rect { h: next.y - card.y, ..card },
        Some(next) => Rect { w: (next.x - card.x).max(0.0), ..card },
    }
}
