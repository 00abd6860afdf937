//! A view that follows something through a world larger than the screen.

use crate::kit::{Canvas, Rect, RectExt, Vec2};
use std::time::Duration;

/// The share of the way to its target that a camera would cover in a second at its first speed.
const EAGERNESS: f32 = 8.0;

/// Shows part of a world in a rectangle of the screen.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    viewport: Rect,
    zoom: f32,
    limits: Option<Rect>,
    centre: Vec2,
}

impl Camera {
    /// A camera on the world's zero that draws each of its units `zoom` pixels long.
    pub fn new(viewport: Rect, zoom: f32) -> Self {
        Self { viewport, zoom: zoom.max(0.001), limits: None, centre: Vec2::ZERO }
    }

    /// Keeps the view inside a part of the world. A view that is wider than the limits is centred
    /// on them, and one that is higher stands on their bottom.
    pub fn within(self, limits: Rect) -> Self {
        Self { limits: Some(limits), ..self }.on(self.centre)
    }

    /// The camera moved at once to a point of the world.
    pub fn on(self, target: Vec2) -> Self {
        let Some(limits) = self.limits else { return Self { centre: target, ..self } };
        let half = self.view().size() / 2.0;
        let across = limits.inset_by(half.x, 0.0);
        let x = target.x.max(across.x).min(across.right());
        let y = target.y.max(limits.y + half.y).min(limits.bottom() - half.y);
        Self { centre: Vec2::new(x, y), ..self }
    }

    /// Glides toward a point of the world, alike at any frame rate.
    pub fn follow(&mut self, target: Vec2, dt: Duration) {
        let left = (-EAGERNESS * dt.as_secs_f32()).exp();
        self.centre = self.on(target).centre.lerp(self.centre, left);
    }

    /// The part of the world that shows.
    pub fn view(&self) -> Rect {
        Rect::around(self.centre, self.viewport.size() / self.zoom)
    }

    /// Where a point of the world is on the screen.
    pub fn to_screen(&self, point: Vec2) -> Vec2 {
        self.viewport.center() + (point - self.centre) * self.zoom
    }

    /// Draws in the world's coordinates, clipped to the viewport.
    pub fn draw(&self, canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas)) {
        let origin = self.to_screen(Vec2::ZERO);
        canvas.clipped(self.viewport, |canvas| canvas.placed(origin, self.zoom, draw));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::vec2;

    fn camera() -> Camera {
        Camera::new(Rect::new(10.0, 10.0, 200.0, 100.0), 2.0)
    }

    #[test]
    fn the_view_keeps_to_its_limits() {
        let large = camera().within(Rect::new(0.0, 0.0, 500.0, 500.0)).on(vec2(-90.0, 900.0));
        assert_eq!(large.view(), Rect::new(0.0, 450.0, 100.0, 50.0));
        assert_eq!(large.to_screen(vec2(0.0, 450.0)), vec2(10.0, 10.0));
        let small = camera().within(Rect::new(0.0, 0.0, 20.0, 20.0)).on(vec2(90.0, -90.0));
        assert_eq!(small.view(), Rect::new(-40.0, -30.0, 100.0, 50.0));
    }

    #[test]
    fn following_does_not_depend_on_the_frame_rate() {
        let [slow, fast] = [3, 24].map(|frames| {
            let mut camera = camera();
            for _ in 0..frames {
                camera.follow(vec2(100.0, 0.0), Duration::from_millis(120) / frames);
            }
            camera.view().center().x
        });
        assert!((50.0..70.0).contains(&slow) && (slow - fast).abs() < 0.01, "{slow} {fast}");
    }
}
