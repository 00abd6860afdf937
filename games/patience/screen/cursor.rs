//! The keyboard's place on the table.

use super::layout::Layout;
use crate::games::patience::model::{Piece, Place, Table};
use crate::kit::{Direction, Rect};

/// How much further away a place counts for lying above or below the way of a sideways arrow.
const SIDEWAYS_COST: f32 = 9.0;

/// A place, and a card at it.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub place: Place,
    /// How many cards below the top one it is.
    reach: usize,
}

impl Cursor {
    pub fn on(place: Place) -> Self {
        Self { place, reach: 0 }
    }

    /// On a card, or on all the face-down cards of its place if it is one of them.
    pub fn on_card(card: Piece, table: &Table) -> Self {
        let (place, depth) = table.locate(card);
        let stack = table.stack(place);
        Self { place, reach: (stack.cards().len() - 1 - depth).min(stack.face_up().len()) }
    }

    /// The face-up card that it is on.
    pub fn card(&self, table: &Table) -> Option<Piece> {
        table.stack(self.place).face_up().iter().rev().nth(self.reach).copied()
    }

    /// The cards that it is on, or the empty slot.
    pub fn rect(&self, table: &Table, layout: &Layout) -> Rect {
        self.card(table).map_or(layout.top(table, self.place), |card| layout.run_rect(table, card))
    }

    /// Goes along the face-up cards that show, if it may, or else to the nearest uncovered place.
    pub fn step(&mut self, way: Direction, may_reach: bool, table: &Table, layout: &Layout) {
        let mut rects: Vec<_> = layout.cards(table, self.place).map(|(_, rect)| rect).collect();
        rects.drain(..table.stack(self.place).face_down().len());
        rects.dedup();
        match way {
            Direction::Up if may_reach && self.reach + 1 < rects.len() => self.reach += 1,
            Direction::Down if self.reach > 0 => self.reach -= 1,
            _ => *self = self.nearest(way, table, layout).map_or(*self, Self::on),
        }
    }

    fn nearest(&self, way: Direction, table: &Table, layout: &Layout) -> Option<Place> {
        let offset = |place| layout.slot(place).point() - layout.slot(self.place).point();
        let ahead = |place| offset(place).dot(way.vector());
        let aside = if way.vector().y == 0.0 { SIDEWAYS_COST } else { 1.0 };
        let cost = |place| ahead(place) + aside * offset(place).perp_dot(way.vector()).abs();
        layout
            .places(table)
            .filter(|&place| ahead(place) > 0.0 && !table.is_covered(place))
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }
}
