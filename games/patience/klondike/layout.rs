//! Where Klondike's places lie, and its picture in the launcher.

use super::rules::Klondike;
use crate::games::patience::model::Place;
use crate::games::patience::screen::{Arrangement, Geometry, PileSize, SECOND_ROW, SIDE_STEP, art};
use crate::kit::{Canvas, Card, Rect, Suit, Vec2, vec2};

impl Geometry for Klondike {
    fn slot(&self, place: Place, arrangement: Arrangement) -> Vec2 {
        match (arrangement, place) {
            (Arrangement::Above, Place::Waste) => vec2(1.0, 0.0),
            (Arrangement::Above, Place::Foundation(n)) => vec2(3.0 + f32::from(n), 0.0),
            (Arrangement::Above, Place::Pile(n)) => vec2(n.into(), SECOND_ROW),
            (Arrangement::Beside, Place::Waste) => vec2(0.0, SIDE_STEP),
            (Arrangement::Beside, Place::Foundation(n)) => vec2(8.0, SIDE_STEP * f32::from(n)),
            (Arrangement::Beside, Place::Pile(n)) => vec2(1.0 + f32::from(n), 0.0),
            (_, Place::Stock | Place::Cell(_)) => Vec2::ZERO,
        }
    }

    fn long_pile(&self, _: Arrangement) -> PileSize {
        PileSize { face_down: 6, face_up: 13 }
    }

    fn outlines_cards(&self) -> bool {
        true
    }
}

/// A fan of cards on green cloth.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    let faces = [(11, Suit::Clubs), (12, Suit::Hearts), (13, Suit::Spades), (1, Suit::Diamonds)];
    let faces = faces.map(|(rank, suit)| Some(Card::new(rank, suit)));
    art::draw_fan(canvas, rect, 0, &[&[None], &faces[..]].concat());
}
