//! From a surface's physical pixels to the logical ones that games are laid out in.

use crate::kit::{Rect, Vec2, vec2};

/// The least that any layout needs, upright.
const SMALLEST: Vec2 = vec2(320.0, 568.0);

/// The surface that is drawn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The size in logical pixels.
    pub size: Vec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Physical pixels in a logical one.
    pub scale: f32,
}

impl Viewport {
    /// A surface of this many physical pixels, with nothing in the way.
    pub fn clear(pixels: Vec2, scale: f32) -> Self {
        let size = pixels / scale;
        Self { size, safe: Rect::new(0.0, 0.0, size.x, size.y), scale }
    }

    /// A surface of any size, with its uncovered part in physical pixels.
    ///
    /// Toolbars or a split screen can leave less room than any layout needs, so that shrinks. A
    /// tablet or a monitor gets the desktop's layout enlarged, instead of spread out.
    pub fn fitted(pixels: Vec2, uncovered: Rect, density: f32) -> Self {
        const DESKTOP: Vec2 = vec2(1000.0, 700.0);
        let room = uncovered.size() / density;
        let shrunk = times_the_smallest(room);
        let enlarged = (room / DESKTOP).min_element();
        let scale = density * shrunk.clamp(0.25, 1.0) * enlarged.max(1.0);
        let Rect { x, y, w, h } = uncovered;
        let safe = Rect::new(x / scale, y / scale, w / scale, h / scale);
        Self { size: pixels / scale, safe, scale }
    }

    /// The largest text size at which every layout still has room.
    #[allow(dead_code, reason = "a desktop enlarges its window instead")]
    pub fn largest_zoom(self) -> f32 {
        times_the_smallest(self.safe.size()).max(1.0)
    }

    /// The same surface at the player's text size, or as near to it as there is room for.
    #[allow(dead_code, reason = "a desktop enlarges its window instead")]
    pub fn zoomed(self, zoom: f32) -> Self {
        let zoom = zoom.clamp(1.0, self.largest_zoom());
        let Rect { x, y, w, h } = self.safe;
        let safe = Rect::new(x / zoom, y / zoom, w / zoom, h / zoom);
        Self { size: self.size / zoom, safe, scale: self.scale * zoom }
    }
}

fn times_the_smallest(room: Vec2) -> f32 {
    (vec2(room.min_element(), room.max_element()) / SMALLEST).min_element()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_keeps_its_density_while_a_cramped_or_a_large_screen_is_scaled() {
        let logical_size = |width, height, density| {
            let whole = Rect::new(0.0, 0.0, width, height);
            Viewport::fitted(whole.size(), whole, density).size
        };
        assert_eq!(logical_size(1080.0, 1920.0, 3.0), vec2(360.0, 640.0));
        assert_eq!(logical_size(1280.0, 480.0, 2.0).round(), vec2(853.0, 320.0));
        assert_eq!(logical_size(2560.0, 1600.0, 2.0).round(), vec2(1120.0, 700.0));
    }

    #[test]
    fn a_larger_text_size_stops_at_the_smallest_layout() {
        let phone = Viewport::clear(vec2(400.0, 900.0), 1.0);
        assert_eq!([1.0, 2.0].map(|zoom| phone.zoomed(zoom).size.x), [400.0, 320.0]);
    }

    #[test]
    fn a_notch_is_left_out_of_the_safe_part() {
        let uncovered = Rect::new(0.0, 90.0, 1080.0, 1830.0);
        let viewport = Viewport::fitted(vec2(1080.0, 1920.0), uncovered, 3.0);
        assert_eq!(viewport.safe, Rect::new(0.0, 30.0, 360.0, 610.0));
    }
}
