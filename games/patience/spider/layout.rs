//! Where Spider's places lie.

use super::rules::Spider;
use crate::games::patience::model::Place;
use crate::games::patience::screen::{Arrangement, Geometry, PileSize, SECOND_ROW};
use crate::kit::{Vec2, vec2};

/// In the side column the cleared suits overlap, each this many card heights below the last.
const SUIT_STEP: f32 = 0.34;
/// Where they begin, which leaves room for the stock's rows.
const FIRST_SUIT: f32 = 1.7;

impl Geometry for Spider {
    fn slot(&self, place: Place, arrangement: Arrangement) -> Vec2 {
        match (arrangement, place) {
            (Arrangement::Above, Place::Foundation(n)) => vec2(2.0 + f32::from(n), 0.0),
            (Arrangement::Above, Place::Pile(n)) => vec2(n.into(), SECOND_ROW),
            (Arrangement::Beside, Place::Foundation(n)) => {
                vec2(0.0, FIRST_SUIT + SUIT_STEP * f32::from(n))
            }
            (Arrangement::Beside, Place::Pile(n)) => vec2(1.0 + f32::from(n), 0.0),
            (_, Place::Stock | Place::Waste | Place::Cell(_)) => Vec2::ZERO,
        }
    }

    fn long_pile(&self, _: Arrangement) -> PileSize {
        PileSize { face_down: 5, face_up: 14 }
    }
}
