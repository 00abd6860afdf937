//! The table in words, for a screen reader.

use super::hand::Hand;
use super::layout::Layout;
use super::strings::*;
use crate::games::patience::model::{Goal, Move, Piece, Place, Table};
use crate::kit::{Canvas, Lang, Rect, Spot};

crate::phrases! {
    /// A heap of cards beside the piles, of which only the top one can be played.
    RESERVE = "Reserve";
    /// Two cards, such as "7 of hearts", leave the table together. For a screen reader. The names
    /// cannot be inflected.
    PAIR_NAME = "{} with {}";
    /// A card's name, when other cards lie on it.
    COVERED = "{}, covered";
}

pub fn card_name(card: Piece, lang: Lang) -> String {
    let rank = RANKS[usize::from(card.rank()) - 1].of(lang);
    [OF_CLUBS, OF_DIAMONDS, OF_HEARTS, OF_SPADES][card.suit() as usize].fill(lang, &[&rank])
}

pub fn place_name(place: Place, lang: Lang) -> String {
    match place {
        Place::Stock => STOCK.of(lang).to_owned(),
        Place::Waste => WASTE.of(lang).to_owned(),
        Place::Reserve => RESERVE.of(lang).to_owned(),
        Place::Foundation(index) => FOUNDATION.fill(lang, &[&(index + 1)]),
        Place::Pile(index) => PILE.fill(lang, &[&(index + 1)]),
        Place::Cell(index) => CELL.fill(lang, &[&(index + 1)]),
    }
}

/// A move that could be made on this table.
pub fn move_name(step: Move, table: &Table, lang: Lang) -> String {
    let Move::Shift { card, to } = step else { return CLICK_STOCK.of(lang).to_owned() };
    let is_pair = table.rules().goal == Goal::Pairs && !to.is_foundation();
    if let Some(partner) = table.stack(to).top().filter(|_| is_pair) {
        return PAIR_NAME.fill(lang, &[&card_name(card, lang), &card_name(partner, lang)]);
    }
    move_name_between(card, table.locate(card).0, to, lang)
}

fn move_name_between(card: Piece, from: Place, to: Place, lang: Lang) -> String {
    MOVE_NAME.fill(lang, &[&card_name(card, lang), &place_name(from, lang), &place_name(to, lang)])
}

/// A move that was made, and the cards that it has turned up.
pub fn outcome(step: Move, before: &Table, after: &Table, lang: Lang) -> String {
    let was_hidden = |card: &&Piece| {
        let (place, depth) = before.locate(**card);
        depth < before.stack(place).face_down().len()
    };
    let tops = after.places().filter_map(|place| after.stack(place).face_up().last());
    let shown: Vec<_> = tops.filter(was_hidden).map(|&card| card_name(card, lang)).collect();
    let mut sentences = Vec::new();
    match step {
        Move::Shift { .. } => sentences.push(move_name(step, before, lang)),
        Move::Draw if after.redeals() > before.redeals() => {
            sentences.push(STOCK_REFILLED.of(lang).to_owned())
        }
        // The last card of an open stock was seen already, and has none beneath it.
        Move::Draw if shown.is_empty() => {
            let drawn = before.stack(Place::Stock).top();
            sentences.extend(
                drawn.map(|card| move_name_between(card, Place::Stock, Place::Waste, lang)),
            );
        }
        Move::Draw => {}
    }
    if !shown.is_empty() {
        sentences.push(TURNED_UP.fill(lang, &[&shown.join(", ")]));
    }
    if after.rules().goal == Goal::WholeSuits && after.cards_home() > before.cards_home() {
        sentences.push(CARDS_HOME.fill(lang, &[&after.cards_home()]));
    }
    sentences.join(". ")
}

/// Names each place, and the cards that show at it.
pub fn describe(canvas: &mut Canvas, table: &Table, layout: &Layout, hand: &Hand) {
    let lang = canvas.lang();
    for place in layout.places(table) {
        let cursor = hand.cursor().filter(|cursor| cursor.place == place);
        let is_on = |card: Option<Piece>| cursor.is_some_and(|cursor| cursor.card(table) == card);
        let stack = table.stack(place);
        let hidden = stack.face_down().len();
        let cards: Vec<_> = layout.cards(table, place).collect();
        let is_covered = table.is_covered(place);
        let showing = |depth: usize| match cards[depth].1 {
            rect if is_covered => Rect { h: layout.shown_of(table, place), ..rect },
            rect => uncovered(rect, cards.get(depth + 1).map(|next| next.1)),
        };
        let name = |card| match card_name(card, lang) {
            name if is_covered => COVERED.fill(lang, &[&name]),
            name => name,
        };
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
                        let spot = || Spot::new(name(card)).focused(is_on(Some(card)));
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
