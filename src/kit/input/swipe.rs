//! Steering with a finger.

use crate::kit::{Direction, Phase, Pointer, Vec2};

/// Finds swipes in pointer events. One stroke that turns a corner gives a swipe for each leg.
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    anchor: Option<Vec2>,
    last: Option<Direction>,
}

impl Swipe {
    const LENGTH: f32 = 18.0;

    /// The swipe that this event completes, if any.
    pub fn follow(&mut self, pointer: &Pointer) -> Option<Direction> {
        match pointer.phase {
            Phase::Down => *self = Self { anchor: Some(pointer.at), last: None },
            Phase::Hover | Phase::Cancel => self.anchor = None,
            Phase::Drag | Phase::Up => {}
        }
        let movement = pointer.at - self.anchor?;
        let is_long = movement.length() >= Self::LENGTH;
        if pointer.phase == Phase::Up {
            self.anchor = None;
        } else if is_long {
            self.anchor = Some(pointer.at);
        }
        let direction = is_long.then(|| Direction::of(movement))?;
        (self.last.replace(direction) != Some(direction)).then_some(direction)
    }
}
