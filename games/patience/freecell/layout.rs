//! Where FreeCell's places lie.

use super::rules::FreeCell;
use crate::games::patience::model::Place;
use crate::games::patience::screen::{Arrangement, Geometry, PileSize, SECOND_ROW, SIDE_STEP};
use crate::kit::{Vec2, vec2};

impl Geometry for FreeCell {
    fn slot(&self, place: Place, arrangement: Arrangement) -> Vec2 {
        match (arrangement, place) {
            (Arrangement::Above, Place::Cell(n)) => vec2(n.into(), 0.0),
            (Arrangement::Above, Place::Foundation(n)) => vec2(4.0 + f32::from(n), 0.0),
            (Arrangement::Above, Place::Pile(n)) => vec2(n.into(), SECOND_ROW),
            (Arrangement::Beside, Place::Cell(n)) => vec2(0.0, SIDE_STEP * f32::from(n)),
            (Arrangement::Beside, Place::Foundation(n)) => vec2(9.0, SIDE_STEP * f32::from(n)),
            (Arrangement::Beside, Place::Pile(n)) => vec2(1.0 + f32::from(n), 0.0),
            (_, Place::Stock | Place::Waste) => Vec2::ZERO,
        }
    }

    fn long_pile(&self, arrangement: Arrangement) -> PileSize {
        // A pile can reach 19 cards, but too seldom to shrink the cards of a low screen for.
        let face_up = if arrangement == Arrangement::Above { 16 } else { 15 };
        PileSize { face_down: 0, face_up }
    }
}
