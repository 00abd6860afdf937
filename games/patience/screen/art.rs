//! The cloths, and the launcher's pictures.

use crate::games::patience::saves::CLOTH_COUNT;
use crate::kit::{
    Atlas, Canvas, Card, Color, Deck, Rect, RectExt, Vec2, embedded_atlas, theme, vec2,
};

static TABLES: Atlas = embedded_atlas!("tables");

/// Each table's pattern, and its colours in the middle and at the edge.
const CLOTHS: [(&str, u32, u32); CLOTH_COUNT as usize] = [
    ("damask-tile", 0x2E8B5C, 0x134430),
    ("linen-tile", 0x3B72A8, 0x182F52),
    ("wood-tile", 0xA9744A, 0x52331F),
];

pub fn draw_cloth(canvas: &mut Canvas, table: u8, rect: Rect) {
    let (tile, centre, edge) = CLOTHS[usize::from(table)];
    canvas.backdrop(
        TABLES.sprite(tile),
        120.0,
        rect,
        Color::from_hex(centre),
        Color::from_hex(edge),
    );
}

/// A small swatch of a table.
pub fn draw_sample(canvas: &mut Canvas, table: u8, rect: Rect) {
    draw_cloth(canvas, table, rect.inset(1.0));
    canvas.outline(rect, 5.0, 2.0, Color::from_hex(CLOTHS[usize::from(table)].1));
}

/// Gilds the two lower corners of a rectangle.
pub fn draw_flourishes(canvas: &mut Canvas, area: Rect) {
    let side = (area.w * 0.2).clamp(80.0, 150.0);
    for mirror in [vec2(1.0, -1.0), Vec2::NEG_ONE] {
        canvas.scaled(area.center(), mirror, |canvas| {
            canvas.tinted(
                TABLES.sprite("flourish"),
                Rect { w: side, h: side, ..area },
                theme::AMBER.with_alpha(0.2),
            );
        });
    }
}

/// A picture for the launcher: a fan of cards on one of the cloths. `None` lies face down.
pub fn draw_fan(canvas: &mut Canvas, rect: Rect, cloth: u8, hand: &[Option<Card>]) {
    draw_cloth(canvas, cloth, rect);
    draw_flourishes(canvas, rect.inset(4.0));
    let deck = Deck::default();
    let zoom = (rect.h / 190.0).min(rect.w / 330.0);
    canvas.placed(rect.center(), zoom, |canvas| {
        for (index, &card) in hand.iter().enumerate() {
            let from_middle = index as f32 - (hand.len() - 1) as f32 / 2.0;
            let rect = Rect::around(vec2(0.0, -10.0), Deck::SHAPE);
            canvas.rotated(vec2(0.0, 330.0), from_middle * 0.15, |canvas| {
                canvas.glow(rect.offset(vec2(-1.0, 3.0)), 8.0, 10.0, theme::BLACK.with_alpha(0.4));
                match card {
                    Some(card) => deck.draw_face(canvas, card, rect),
                    None => deck.draw_back(canvas, rect),
                }
            });
        }
    });
}
