//! What is drawn over the cards: the hand, a move that is pointed out, and a long pile's list.

use super::hand::Hand;
use super::layout::Layout;
use crate::games::patience::model::{Goal, Move, Place, Table};
use crate::kit::theme::{self, BLACK, WHITE};
use crate::kit::{Canvas, Color, Deck, Rect, RectExt, Vec2, vec2};

const YELLOW: Color = Color::from_hex(0xFFE100);
const HINT_BLUE: Color = Color::from_hex(0x2BA8FF);
const MISTAKE_RED: Color = Color::from_hex(0xFF4D3D);
const LUCK_VIOLET: Color = Color::from_hex(0xB892FF);

/// One card in the list of a squeezed pile, and the room around it.
const SLIP: Vec2 = vec2(40.0, 21.0);
const SLIP_GAP: f32 = 2.0;
const LIST_PADDING: f32 = 6.0;

/// Why a move is pointed out on the table.
#[derive(Clone, Copy)]
pub enum Pointing {
    Hint,
    /// The rest are moves that were made, as a review shows them.
    Played,
    Mistake,
    Unlucky,
}

impl Pointing {
    pub fn color(self) -> Color {
        [HINT_BLUE, theme::AMBER, MISTAKE_RED, LUCK_VIOLET][self as usize]
    }
}

/// The drop target, the picked cards, the keyboard's cursor, and the list of a squeezed pile.
pub fn draw_hand(canvas: &mut Canvas, hand: &Hand, table: &Table, layout: &Layout) {
    let drop = hand.drop(table, layout).filter(|&step| table.check(step).is_ok());
    if let Some(Move::Shift { to, .. }) = drop {
        draw_ring(canvas, layout.top(table, to), theme::SKY);
    }
    if let Some(card) = hand.picked() {
        draw_ring(canvas, layout.run_rect(table, card), YELLOW);
        // A card that is to be paired was picked because it has several partners.
        let is_partner = |&to: &Place| table.check(Move::Shift { card, to }).is_ok();
        for place in table.places().filter(|_| table.rules().goal == Goal::Pairs).filter(is_partner)
        {
            draw_ring(canvas, layout.top(table, place), HINT_BLUE);
        }
    }
    if let Some(cursor) = hand.cursor().filter(|_| !table.is_won()) {
        draw_ring(canvas, cursor.rect(table, layout).inset(-2.0), theme::AMBER);
        canvas.mark("cursor", cursor.rect(table, layout));
    }
    if let Some(place) = hand.attention().filter(|&place| layout.is_squeezed(table, place)) {
        draw_pile_list(canvas, table, layout, place);
    }
}

pub fn draw_held_cards(canvas: &mut Canvas, hand: &Hand, table: &Table, layout: &Layout) {
    let held = hand.held_cards(table, layout);
    let (Some(&(card, first)), Some(&(_, last))) = (held.first(), held.last()) else { return };
    let carried = first.point().distance(layout.card_rect(table, card).point());
    let lift = (carried / 20.0).min(1.0);
    let shadow = first.combine_with(last).offset(vec2(2.0, 8.0) * lift);
    canvas.glow(shadow, Deck::radius(first.w), 4.0 + 16.0 * lift, BLACK.with_alpha(0.4));
    for (index, &(card, rect)) in held.iter().enumerate() {
        layout.layout_options.deck.draw_face(canvas, card.face(), rect);
        if index == 0 {
            draw_ring(canvas, rect, YELLOW);
        }
    }
}

pub fn draw_move(
    canvas: &mut Canvas,
    step: Move,
    pointing: Pointing,
    table: &Table,
    layout: &Layout,
) {
    let (name, color) =
        (["hint", "played", "mistake", "unlucky"][pointing as usize], pointing.color());
    let from = match step {
        Move::Draw => layout.top(table, Place::Stock),
        Move::Shift { card, .. } => layout.run_rect(table, card),
    };
    canvas.mark(format_args!("{name} source"), from);
    draw_ring(canvas, from, color);
    if let Move::Shift { to, .. } = step {
        let to = layout.top(table, to);
        canvas.mark(format_args!("{name} target"), to);
        draw_ring(canvas, to, color);
        let start = layout.card_at(from.point()).center();
        draw_arrow(canvas, start, to.center(), (layout.card.x * 0.06).max(2.5), color);
    }
}

/// Every face-up card of a pile at a size that can be read, in columns beside it.
fn draw_pile_list(canvas: &mut Canvas, table: &Table, layout: &Layout, place: Place) {
    let cards = table.stack(place).face_up();
    let (cloth, pile) = (layout.cloth, layout.slot(place));
    let pitch = SLIP + SLIP_GAP;
    let most_rows = ((cloth.h - 2.0 * LIST_PADDING) / pitch.y).max(1.0) as usize;
    let columns = cards.len().div_ceil(most_rows);
    let rows = cards.len().div_ceil(columns.max(1));
    let size = pitch * vec2(columns as f32, rows as f32) - SLIP_GAP + 2.0 * LIST_PADDING;

    let is_at_right = pile.center().x > cloth.center().x;
    let x = if is_at_right { pile.x - size.x - 4.0 } else { pile.right() + 4.0 };
    let corner =
        vec2(x, pile.y).min(cloth.point() + cloth.size() - size).max(cloth.point()).round();
    let list = Rect::new(corner.x, corner.y, size.x, size.y);
    canvas.glow(list.offset(vec2(0.0, 4.0)), 10.0, 16.0, BLACK.with_alpha(0.5));
    canvas.rect(list, 10.0, theme::TEAL);
    for (index, card) in cards.iter().enumerate() {
        let at = corner + LIST_PADDING + pitch * vec2((index / rows) as f32, (index % rows) as f32);
        layout.layout_options.deck.draw_index(
            canvas,
            card.face(),
            Rect::new(at.x, at.y, SLIP.x, SLIP.y),
        );
    }
}

fn draw_ring(canvas: &mut Canvas, rect: Rect, color: Color) {
    let (radius, width) = (Deck::radius(rect.w), if rect.w < 72.0 { 3.0 } else { 4.0 });
    canvas.outline(rect.inset(-width + 1.0), radius + width - 1.0, width, color);
}

fn draw_arrow(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, color: Color) {
    let across = (to - from).perp() * 0.2;
    let bend = from.midpoint(to) + if across.y < 0.0 { -across } else { across };
    let along = |share: f32| from.lerp(bend, share).lerp(bend.lerp(to, share), share);
    let ahead = (to - bend).normalize_or_zero() * width * 2.6;
    for (width, color) in [(width + 4.0, WHITE), (width, color)] {
        canvas.line((0..=24).map(|step| along(step as f32 / 24.0)), width, color);
        canvas.line(
            [to - ahead + ahead.perp() * 0.8, to, to - ahead - ahead.perp() * 0.8],
            width,
            color,
        );
    }
}
