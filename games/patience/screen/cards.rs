//! Drawing the places and the cards.

use super::animation::Animation;
use super::layout::Layout;
use crate::games::patience::model::{Build, Goal, Illegal, Move, Piece, Place, Stock, Table};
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
}

/// How one card is drawn.
#[derive(Clone, Copy)]
struct Look {
    deck: Deck,
    is_dim: bool,
}

impl Cards<'_> {
    pub fn draw_slots(&self, canvas: &mut Canvas) {
        for place in self.table.places() {
            canvas.mark(format_args!("{place:?}"), self.layout.slot(place));
        }
        let are_refilled = self.table.rules().build != Build::Never;
        for place in self.table.places().filter(|place| are_refilled || !place.is_pile()) {
            self.draw_slot(canvas, place);
        }
    }

    /// The cards that lie still, and then those in flight.
    pub fn draw(&self, canvas: &mut Canvas) {
        let deck = self.layout.layout_options.deck;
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
            let fitted = deck.fitted_to(self.layout.shown_of(self.table, place));
            let fitted = if self.table.is_covered(place) { fitted.fanned() } else { fitted };
            for (depth, &card) in lying.iter().enumerate() {
                let next = lying.get(depth + 1).copied();
                let is_under = next.is_some() || self.table.is_covered(place);
                let look = Look {
                    deck: if is_under { fitted } else { deck },
                    is_dim: stuck.contains(&depth),
                };
                self.draw_lying(canvas, card, next, look);
            }
        }
        for card in aloft {
            canvas.rotated(
                self.rect(card).center(),
                self.animation.pose(card).spin.value(),
                |canvas| {
                    self.draw_card(canvas, card, Look { deck, is_dim: false });
                },
            );
        }
    }

    /// Badges with the number of cards: on the stock if that `is_wanted` or the game turns on it,
    /// and on the reserve.
    pub fn draw_counts(&self, canvas: &mut Canvas, is_wanted: bool) {
        let rules = self.table.rules();
        if is_wanted || rules.stock == Stock::Foundation || rules.has_open_stock() {
            self.draw_count(canvas, Place::Stock, "stock");
        }
        self.draw_count(canvas, Place::Reserve, "reserve");
    }

    fn draw_count(&self, canvas: &mut Canvas, place: Place, name: &str) {
        let count = self.table.stack(place).cards().len();
        if count == 0 {
            return;
        }
        let top = self.layout.top(self.table, place);
        let height = (top.w * 0.27).clamp(17.0, 28.0);
        let badge = Rect::around(
            vec2(top.center().x, top.bottom() - height * 0.8),
            vec2(height * 1.5, height),
        );
        canvas.rect(badge, height / 2.0, INK);
        canvas.outline(badge, height / 2.0, 1.0, WHITE.with_alpha(0.6));
        canvas.mark(format_args!("{name} {count}"), badge);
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
        self.layout.card_at(self.animation.pose(card).drawn_at(self.layout.card.x))
    }

    fn draw_slot(&self, canvas: &mut Canvas, place: Place) {
        let slot = self.layout.slot(place);
        let radius = Deck::radius(slot.w);
        let (lying, _) = self.split(place);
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
        let has_aces = self.table.rules().goal == Goal::Suits;
        match (place, self.table.check(Move::Draw)) {
            (Place::Stock, Ok(())) => canvas.tinted(Icon::Restart.sprite(), sign, faint),
            (Place::Stock, Err(Illegal::NoPassLeft)) => {
                canvas.tinted(Icon::Close.sprite(), sign, faint);
            }
            (Place::Foundation(_), _) if has_aces => {
                let rank = Rect::around(slot.center(), Vec2::splat(slot.w * 0.36));
                self.layout.layout_options.deck.draw_rank(
                    canvas,
                    self.table.base_rank(),
                    rank,
                    faint,
                );
            }
            (Place::Foundation(_), _) if self.table.rules().goal == Goal::Pairs => {
                canvas.tinted(Icon::Check.sprite(), sign, faint);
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
    fn draw_lying(&self, canvas: &mut Canvas, card: Piece, next: Option<Piece>, look: Look) {
        let rect = self.rect(card);
        let cover = next.filter(|&next| !self.animation.pose(next).turn.is_moving());
        match cover.map(|cover| self.rect(cover).point() - rect.point()) {
            Some(Vec2 { x: 0.0, y: 0.0 }) => {}
            Some(Vec2 { x: 0.0, y }) if y > 0.0 => {
                let strip = Rect { h: y + Deck::radius(rect.w), ..rect }.inset(-3.0);
                let look = Look { deck: look.deck.fanned(), ..look };
                canvas.clipped(strip, |canvas| self.draw_card(canvas, card, look));
            }
            _ => self.draw_card(canvas, card, look),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, card: Piece, Look { deck, is_dim }: Look) {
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
