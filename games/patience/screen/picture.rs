//! A position in small: for a game's cover, and for the list of unfinished games.

use super::art;
use super::layout::{Layout, LayoutOptions};
use crate::games::patience::Patience;
use crate::games::patience::model::{Table, Variant};
use crate::kit::{Canvas, Deck, Rect, RectExt, theme};

/// The height at which a table is laid out before it is shrunk.
const HEIGHT: f32 = 440.0;

/// A game's first deal on its family's cloth.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect, patience: &Patience) {
    let rules = patience.rules;
    art::draw_cloth(canvas, patience.family.cloth(), rect);
    let table = rules.deal(1, Variant::usual(rules.choices()));
    draw_table(canvas, rect.inset(rect.h.min(rect.w) * 0.06), &table, Deck::default());
}

/// Draws a position to fill a rectangle.
pub fn draw_table(canvas: &mut Canvas, rect: Rect, table: &Table, deck: Deck) {
    let zoom = rect.h.max(1.0) / HEIGHT;
    let options = LayoutOptions { deck, ..LayoutOptions::default() };
    let layout = Layout::of_cloth(Rect::new(0.0, 0.0, rect.w / zoom, HEIGHT), table, options);
    let places = layout.places(table);
    let extents = places.clone().map(|place| layout.extent(table, place));
    let Some(whole) = extents.reduce(Rect::combine_with) else { return };
    let zoom = (rect.size() / whole.size()).min_element();
    let radius = Deck::radius(layout.card.x);
    canvas.placed(rect.center() - whole.center() * zoom, zoom, |canvas| {
        for place in places {
            let stack = table.stack(place);
            if stack.is_empty() {
                canvas.rect(layout.slot(place), radius, theme::BLACK.with_alpha(0.22));
            }
            let mut cards = layout.cards(table, place).enumerate().peekable();
            while let Some((depth, (card, rect))) = cards.next() {
                if cards.peek().is_some_and(|&(_, (_, next))| next == rect) {
                    continue;
                }
                canvas.rect(rect.inset(-2.0), radius + 2.0, theme::BLACK.with_alpha(0.3));
                if depth < stack.face_down().len() {
                    deck.draw_back(canvas, rect);
                } else {
                    deck.draw_face(canvas, card.face(), rect);
                }
            }
        }
    });
}
