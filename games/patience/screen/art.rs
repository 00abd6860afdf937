//! The cloths, and small pictures of cards.

use super::strings::{EASY, HARD, MEDIUM};
use crate::games::patience::hints::Grade;
use crate::kit::{
    Atlas, Canvas, Card, Color, Deck, Phrase, Rect, RectExt, Vec2, embedded_atlas, theme, vec2,
};

static TABLES: Atlas = embedded_atlas!("tables");

pub const CLOTH_COUNT: u8 = 6;

/// Each table's pattern, and its colours in the middle and at the edge.
const CLOTHS: [(&str, u32, u32); CLOTH_COUNT as usize] = [
    ("damask-tile", 0x27955C, 0x0F4A31),
    ("linen-tile", 0x3B72A8, 0x182F52),
    ("wood-tile", 0xA9744A, 0x52331F),
    ("quilt-tile", 0xA32F45, 0x4A1022),
    ("stars-tile", 0x5F5FB8, 0x1E2250),
    ("waves-tile", 0x178C94, 0x0A4050),
];

pub fn draw_cloth(canvas: &mut Canvas, table: u8, rect: Rect) {
    let (tile, centre, edge) = CLOTHS[usize::from(table % CLOTH_COUNT)];
    canvas.backdrop(
        TABLES.sprite(tile),
        120.0,
        rect,
        Color::from_hex(centre),
        Color::from_hex(edge),
    );
}

/// The colour in the middle of a cloth.
pub fn cloth_color(table: u8) -> Color {
    Color::from_hex(CLOTHS[usize::from(table % CLOTH_COUNT)].1)
}

/// A grade's name and colour.
pub fn grade_look(grade: Grade) -> (Phrase, Color) {
    match grade {
        Grade::Easy => (EASY, Color::from_hex(0x3FA85A)),
        Grade::Medium => (MEDIUM, Color::from_hex(0xDD8E1F)),
        Grade::Hard => (HARD, Color::from_hex(0xDB4A3D)),
    }
}

/// The signs of some cards' suits, on discs in a rectangle.
pub fn draw_suits(canvas: &mut Canvas, rect: Rect, hand: &[Card]) {
    let rows = hand.chunks(if rect.w > 3.0 * rect.h { 4 } else { 2 });
    let side = (rect.h / rows.len() as f32).min(rect.w / 2.2).min(rect.h * 0.8);
    let top = rect.center().y - (rows.len() - 1) as f32 * side / 2.0 + 1.0;
    for (row, cards) in rows.enumerate() {
        for (index, card) in cards.iter().enumerate() {
            let across = index as f32 - (cards.len() - 1) as f32 / 2.0;
            let centre = vec2(rect.center().x + across * side, top + row as f32 * side);
            let ink = if card.suit().is_red() { Color::from_hex(0xD01F2B) } else { theme::INK };
            canvas.circle(centre, side * 0.47, theme::CREAM);
            canvas.tinted(
                Deck::pip(card.suit()),
                Rect::around(centre, Vec2::splat(side * 0.62)),
                ink,
            );
        }
    }
}

/// A few cards, fanned in a rectangle.
pub fn draw_hand(canvas: &mut Canvas, rect: Rect, deck: Deck, hand: &[Card]) {
    let card = Rect::around(rect.center() + Vec2::Y, Deck::SHAPE * rect.h * 0.86 / Deck::SHAPE.y);
    let step = ((rect.w * 0.8 - card.w) / hand.len() as f32).min(card.w * 0.6);
    for (index, &face) in hand.iter().enumerate() {
        let from_middle = index as f32 - (hand.len() - 1) as f32 / 2.0;
        let card = card.offset(vec2(from_middle * step, from_middle * from_middle));
        canvas.rotated(card.center(), from_middle * 0.12, |canvas| {
            canvas.glow(card, 4.0, 5.0, theme::BLACK.with_alpha(0.4));
            deck.draw_face(canvas, face, card);
        });
    }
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
