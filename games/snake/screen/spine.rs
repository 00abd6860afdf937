//! The smooth curve that the snake is drawn along.

use super::view::centre;
use crate::games::snake::rules::{Field, Snake};
use crate::kit::Vec2;

/// A corner is rounded for this many cells on each side.
const BEND: f32 = 0.78;

/// A part of the snake between two portals, or between one and an end.
#[derive(Clone, Copy)]
pub struct Stretch {
    /// How many cells behind the head it meets the middle of a portal, in front and behind.
    pub from: f32,
    pub to: f32,
    /// What brings its points from the spine to their place.
    pub shift: Vec2,
}

impl Stretch {
    /// How large the snake is here, from nothing in the middle of a portal to 1 away from it.
    pub fn size(self, behind: f32) -> f32 {
        (behind - self.from).min(self.to - behind).clamp(0.0, 1.0).sqrt()
    }
}

/// The head's path with its corners rounded, in cells from the field's corner.
///
/// It runs straight on across a wrapping edge or a portal, so it may leave the field.
pub struct Spine {
    /// The middles of the cells, from the head's to a little behind the tail's.
    joints: Vec<Vec2>,
    /// How far the drawn head is behind the middle of its cell.
    lag: f32,
    /// From the head back. The link that passes a portal is in two of them.
    stretches: Vec<Stretch>,
}

impl Spine {
    /// The spine of a snake that has made `glide` of its last step, from 0 to 1.
    pub fn new(snake: &Snake, field: Field, glide: f32) -> Self {
        let mut joints = vec![centre(snake.head())];
        for step in snake.steps() {
            joints.push(joints[joints.len() - 1] - step.vector());
        }
        let lag = 1.0 - glide;
        let mut stretches = Vec::new();
        let mut stretch = Stretch { from: f32::MIN, to: f32::MAX, shift: Vec2::ZERO };
        for (link, (cell, step)) in snake.cells().zip(snake.steps()).enumerate() {
            let Some(exit) = field.neighbour(cell, step.opposite()) else { continue };
            let Some(entry) = field.portal_exit(exit) else { continue };
            let from = link as f32 - lag;
            stretches.push(Stretch { to: from + 1.0, ..stretch });
            stretch = Stretch { from, shift: centre(entry) - joints[link], ..stretch };
        }
        stretches.push(stretch);
        Self { joints, lag, stretches }
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The point `behind` cells from the middle of the head.
    pub fn point(&self, behind: f32) -> Vec2 {
        let along = self.lag + behind;
        let joint = (along as usize).min(self.joints.len() - 2);
        let leg = |n: usize| self.joints[n + 1] - self.joints[n];
        let mut point = self.joints[joint] + leg(joint) * (along - joint as f32);
        // The head's next turn is not known yet, so a corner rounds only as the head leaves it.
        let reach = BEND.min(behind).max(1e-3);
        for corner in joint.max(1)..(joint + 2).min(self.joints.len() - 1) {
            let turn = leg(corner) - leg(corner - 1);
            if turn != Vec2::ZERO {
                let depth = (reach - (along - corner as f32).abs()).max(0.0);
                point += turn * depth * depth / (4.0 * reach);
            }
        }
        point
    }

    /// The way forward over the stretch of this length that starts `behind` the head.
    pub fn forward(&self, behind: f32, stretch: f32) -> Vec2 {
        (self.point(behind.max(0.0)) - self.point(behind + stretch)).normalize_or(Vec2::X)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::snake::rules::{Cell, Edge};
    use crate::kit::{Direction, Rng};

    #[test]
    fn the_curve_never_jumps_between_steps_or_breaks_at_an_edge() {
        let field = Field::new(5, 5, Edge::Wrap);
        let mut snake = Snake::straight(field, Cell::new(3, 2), Direction::Right, 4, 4);
        let mut rng = Rng::new(1);
        for _ in 0..300 {
            let before = Spine::new(&snake, field, 1.0);
            snake.turn(Direction::ALL[rng.below(4)]);
            snake.advance(field.next(snake.head(), snake.next_heading()).unwrap(), false);
            let (after, midway) =
                (Spine::new(&snake, field, 0.0), Spine::new(&snake, field, rng.unit()));
            let wrap = ((after.point(0.0) - before.point(0.0)) / 5.0).round() * 5.0;
            for behind in (0..35).map(|n| n as f32 / 10.0) {
                assert!(after.point(behind).distance(before.point(behind) + wrap) < 1e-3);
                assert!(midway.point(behind).distance(midway.point(behind + 0.1)) < 0.13);
            }
        }
    }
}
