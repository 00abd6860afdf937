//! Drawing the places and the cards.

use super::animation::Animation;
use super::layout::Layout;
use crate::games::patience::model::{Illegal, Move, Piece, Place, Table};
use crate::kit::theme::{BLACK, INK, WHITE};
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Deck, Rect, RectExt, TextStyle, Vec2, vec2};
use std::f32::consts::PI;

/// The cards as they look at one moment.
pub struct Cards<'a> {
    pub table: &'a Table,
    pub layout: &'a Layout,
    pub animation: &'a Animation,
    /// The lowest of the cards that the pointer holds. They are drawn apart, above all else.
    pub held: Option<Piece>,
    /// Whether a place's outline shows around its cards.
    pub are_outlined: bool,
    /// Whether cards that cannot move are dimmed.
    pub are_dimmed: bool,
    /// Whether all lie face down, so that nobody thinks on a stopped clock.
    pub are_hidden: bool,
    /// The letter on an empty foundation.
    pub ace: &'a str,
}

impl Cards<'_> {
    pub fn draw_slots(&self, canvas: &mut Canvas) {
        for place in self.table.places() {
            self.draw_slot(canvas, place);
        }
    }

    /// The cards that lie still, and then those in flight.
    pub fn draw(&self, canvas: &mut Canvas) {
        let mut aloft = Vec::new();
        for place in self.table.places() {
            let (lying, flying) = self.split(place);
            aloft.extend(
                flying.iter().filter(|&&card| !self.animation.pose(card).corner.is_waiting()),
            );
            let stack = self.table.stack(place);
            let stuck = if self.are_dimmed && place.is_pile() {
                stack.face_down().len()..stack.cards().len() - self.table.longest_run(place).len()
            } else {
                0..0
            };
            for (depth, &card) in lying.iter().enumerate() {
                self.draw_lying(
                    canvas,
                    card,
                    lying.get(depth + 1).copied(),
                    stuck.contains(&depth),
                );
            }
        }
        for card in aloft {
            self.draw_card(canvas, card, false);
        }
    }

    /// A badge on the stock with the number of its cards.
    pub fn draw_stock_count(&self, canvas: &mut Canvas) {
        let count = self.table.stack(Place::Stock).cards().len();
        if count == 0 {
            return;
        }
        let top = self.layout.top(self.table, Place::Stock);
        let height = (top.w * 0.27).clamp(17.0, 28.0);
        let badge = Rect::around(
            vec2(top.center().x, top.bottom() - height * 0.8),
            vec2(height * 1.5, height),
        );
        canvas.rect(badge, height / 2.0, INK);
        canvas.outline(badge, height / 2.0, 1.0, WHITE.with_alpha(0.6));
        canvas.mark(format_args!("stock {count}"), badge);
        canvas.text(
            &count.to_string(),
            badge,
            TextStyle::sized((height * 0.64).round()).bold().centred(),
        );
    }

    /// The cards that lie at a place, and those that are on their way to it.
    fn split(&self, place: Place) -> (&[Piece], &[Piece]) {
        let cards = self.table.stack(place).cards();
        let held = cards.iter().position(|&card| Some(card) == self.held);
        let cards = &cards[..held.unwrap_or(cards.len())];
        let aloft = cards.iter().position(|&card| self.animation.pose(card).is_aloft);
        cards.split_at(aloft.unwrap_or(cards.len()))
    }

    fn rect(&self, card: Piece) -> Rect {
        self.layout.card_at(self.animation.pose(card).corner.value())
    }

    fn draw_slot(&self, canvas: &mut Canvas, place: Place) {
        let slot = self.layout.slot(place);
        let radius = Deck::radius(slot.w);
        let (lying, _) = self.split(place);
        canvas.mark(format_args!("{place:?}"), slot);
        if self.are_outlined {
            let extent = lying.iter().fold(slot, |all, &card| all.combine_with(self.rect(card)));
            let (margin, width) = if slot.w < 60.0 { (2.0, 1.2) } else { (4.0, 2.0) };
            canvas.outline(extent.inset(-margin), radius + margin, width, WHITE.with_alpha(0.85));
        }
        if !lying.is_empty() || self.is_overlapped(place) {
            return;
        }
        canvas.rect(slot, radius, BLACK.with_alpha(0.14));
        if !self.are_outlined {
            canvas.outline(slot, radius, 1.5, WHITE.with_alpha(0.4));
        }
        let sign = Rect::around(slot.center(), Vec2::splat(slot.w * 0.46));
        let faint = WHITE.with_alpha(0.4);
        let has_aces = self.table.rules().places().builds_foundations();
        match (place, self.table.check(Move::Draw)) {
            (Place::Stock, Ok(())) => canvas.tinted(Icon::Restart.sprite(), sign, faint),
            (Place::Stock, Err(Illegal::NoPassLeft)) => {
                canvas.tinted(Icon::Close.sprite(), sign, faint);
            }
            (Place::Foundation(_), _) if has_aces => {
                let style = TextStyle::sized((slot.w * 0.42).round()).bold().centred().color(faint);
                canvas.text(self.ace, slot, style);
            }
            _ => {}
        }
    }

    /// Whether a foundation lies partly on the one before it, as Spider's do in a side column.
    fn is_overlapped(&self, place: Place) -> bool {
        let Place::Foundation(index @ 1..) = place else { return false };
        self.layout.slot(Place::Foundation(index - 1)).overlaps(&self.layout.slot(place))
    }

    /// Leaves out what the next card hides, which spares a software renderer much work.
    fn draw_lying(&self, canvas: &mut Canvas, card: Piece, next: Option<Piece>, is_dim: bool) {
        let rect = self.rect(card);
        let cover = next.filter(|&next| !self.animation.pose(next).turn.is_moving());
        match cover.map(|cover| self.rect(cover).point() - rect.point()) {
            Some(Vec2 { x: 0.0, y: 0.0 }) => {}
            Some(Vec2 { x: 0.0, y }) if y > 0.0 => {
                let strip = Rect { h: y + Deck::radius(rect.w), ..rect }.inset(-3.0);
                canvas.clipped(strip, |canvas| self.draw_card(canvas, card, is_dim));
            }
            _ => self.draw_card(canvas, card, is_dim),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Piece, is_dim: bool) {
        let deck = self.layout.seating.deck;
        let rect = self.rect(card);
        let radius = Deck::radius(rect.w);
        let turn = if self.are_hidden { 0.0 } else { self.animation.pose(card).turn.value() };
        let stretch =
            vec2((turn * PI).cos().abs().max(0.02), 1.0 + 0.06 * (turn * PI).sin().max(0.0));
        canvas.scaled(rect.center(), stretch, |canvas| {
            // A ring costs a software renderer far less than a filled shadow.
            let shadow = rect.inset(-1.5).offset(vec2(0.0, 0.5));
            canvas.outline(shadow, radius + 1.5, 3.0, BLACK.with_alpha(0.15));
            if turn < 0.5 {
                deck.draw_back(canvas, rect);
                return canvas.mark("back", rect);
            }
            deck.draw_face(canvas, card.face(), rect);
            if is_dim {
                canvas.rect(rect, radius, INK.with_alpha(0.26));
                canvas.mark("dimmed", rect);
            }
        });
    }
}
