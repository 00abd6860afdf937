//! FreeCell's picture in the launcher: four cells over four open piles.

use crate::games::patience::screen::art;
use crate::kit::{Canvas, Card, Deck, Rect, RectExt, Vec2, theme, vec2};

const BLUE_CLOTH: u8 = 1;
/// The part of the scene that always shows, in the units of [`Deck::SHAPE`].
const SCENE: Vec2 = vec2(560.0, 310.0);
const COLUMN_STEP: f32 = 120.0;
const CELL_TOP: f32 = 20.0;
const PILE_TOP: f32 = 178.0;
const CARD_STEP: f32 = 38.0;

/// Each column's cell, and its pile.
const COLUMNS: [(&str, &str); 4] =
    [("KH", "JS TH 9C 8D"), ("", "KC QD JC TD"), ("QS", "7H 6S 5D 4C"), ("", "4S 3H 2C AD")];

pub fn draw(canvas: &mut Canvas, rect: Rect) {
    art::draw_cloth(canvas, BLUE_CLOTH, rect);
    let zoom = (rect.size() / SCENE).min_element();
    let origin = rect.center() - vec2(0.0, SCENE.y * zoom / 2.0);
    canvas.clipped(rect, |canvas| {
        canvas.placed(origin, zoom, |canvas| {
            for ((cell, pile), column) in COLUMNS.into_iter().zip(0_u8..) {
                let left = (f32::from(column) - 1.5) * COLUMN_STEP - Deck::SHAPE.x / 2.0;
                let slot = |top| Rect::new(left, top, Deck::SHAPE.x, Deck::SHAPE.y);
                let radius = Deck::radius(Deck::SHAPE.x);
                canvas.rect(slot(CELL_TOP), radius, theme::BLACK.with_alpha(0.15));
                canvas.outline(slot(CELL_TOP), radius, 3.0, theme::WHITE.with_alpha(0.6));
                draw_pile(canvas, slot(CELL_TOP), cell);
                draw_pile(canvas, slot(PILE_TOP), pile);
            }
        });
    });
}

fn draw_pile(canvas: &mut Canvas, mut rect: Rect, names: &str) {
    for card in names.split(' ').filter_map(Card::parse) {
        canvas.glow(rect.inset(1.0), 8.0, 8.0, theme::BLACK.with_alpha(0.4));
        Deck::default().draw_face(canvas, card, rect);
        rect.y += CARD_STEP;
    }
}
