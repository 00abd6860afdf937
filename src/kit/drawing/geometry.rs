//! Rectangles for layouts, and hit-testing.

use crate::kit::{Rect, Vec2, vec2};

/// Ways to derive one rectangle from another. No result has a negative size.
pub trait RectExt: sealed::Sealed {
    /// The rectangle of this size with its centre at `centre`.
    fn around(centre: Vec2, size: Vec2) -> Self;
    /// Smaller by `margin` on every side; a negative margin grows it.
    fn inset(self, margin: f32) -> Self;
    /// Smaller by `x` at the left and right, and by `y` at the top and bottom.
    fn inset_by(self, x: f32, y: f32) -> Self;
    /// Removes a strip from the top and returns it.
    fn cut_top(&mut self, height: f32) -> Self;
    /// Removes a strip from the bottom and returns it.
    fn cut_bottom(&mut self, height: f32) -> Self;
    /// Removes a strip from the left and returns it.
    fn cut_left(&mut self, width: f32) -> Self;
    /// Removes a strip from the right and returns it.
    fn cut_right(&mut self, width: f32) -> Self;
    /// Equal parts from left to right.
    fn columns(self, count: usize, gap: f32) -> Vec<Self>;
    /// Equal parts from top to bottom.
    fn rows(self, count: usize, gap: f32) -> Vec<Self>;
    /// The largest centred rectangle inside that has the proportions of `shape`.
    fn fit(self, shape: Vec2) -> Self;
}

/// Keeps [`RectExt`] to [`Rect`], so that it can gain methods.
mod sealed {
    pub trait Sealed: Sized {}
    impl Sealed for super::Rect {}
}

impl RectExt for Rect {
    fn around(centre: Vec2, size: Vec2) -> Self {
        Self::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
    }

    fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    fn inset_by(self, x: f32, y: f32) -> Self {
        Self::around(self.center(), (self.size() - 2.0 * vec2(x, y)).max(Vec2::ZERO))
    }

    fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height.min(self.h).max(0.0), ..*self };
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let h = height.min(self.h).max(0.0);
        self.h -= h;
        Self { y: self.bottom(), h, ..*self }
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width.min(self.w).max(0.0), ..*self };
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let w = width.min(self.w).max(0.0);
        self.w -= w;
        Self { x: self.right(), w, ..*self }
    }

    fn columns(self, count: usize, gap: f32) -> Vec<Self> {
        let pitch = (self.w + gap) / count as f32;
        let w = (pitch - gap).max(0.0);
        (0..count).map(|n| Self { x: self.x + pitch * n as f32, w, ..self }).collect()
    }

    fn rows(self, count: usize, gap: f32) -> Vec<Self> {
        let pitch = (self.h + gap) / count as f32;
        let h = (pitch - gap).max(0.0);
        (0..count).map(|n| Self { y: self.y + pitch * n as f32, h, ..self }).collect()
    }

    fn fit(self, shape: Vec2) -> Self {
        Self::around(self.center(), shape * (self.size() / shape).min_element())
    }
}

/// The thing under a point, given things in drawing order.
pub fn topmost<T>(things: impl IntoIterator<Item = (T, Rect)>, point: Vec2) -> Option<T> {
    things.into_iter().filter(|(_, rect)| rect.contains(point)).last().map(|(thing, _)| thing)
}

/// The thing that shares the largest area with `held`, if any touches it.
pub fn most_overlapped<T>(things: impl IntoIterator<Item = (T, Rect)>, held: Rect) -> Option<T> {
    things
        .into_iter()
        .filter_map(|(thing, rect)| rect.intersect(held).map(|both| (thing, both.w * both.h)))
        .filter(|&(_, area)| area > 0.0)
        .max_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(thing, _)| thing)
}

#[cfg(test)]
mod tests {
    use super::*;

    const THINGS: [(char, Rect); 2] =
        [('a', Rect::new(0.0, 0.0, 10.0, 10.0)), ('b', Rect::new(8.0, 0.0, 10.0, 10.0))];

    #[test]
    fn the_last_drawn_is_hit() {
        assert_eq!(topmost(THINGS, vec2(9.0, 5.0)), Some('b'));
        assert_eq!(topmost(THINGS, vec2(1.0, 5.0)), Some('a'));
        assert_eq!(topmost(THINGS, vec2(1.0, 15.0)), None);
    }

    #[test]
    fn the_largest_overlap_wins_and_a_shared_edge_is_none() {
        assert_eq!(most_overlapped(THINGS, Rect::new(3.0, 0.0, 10.0, 10.0)), Some('a'));
        assert_eq!(most_overlapped(THINGS, Rect::new(5.0, 0.0, 10.0, 10.0)), Some('b'));
        assert_eq!(most_overlapped(THINGS, Rect::new(0.0, 10.0, 10.0, 10.0)), None);
    }

    #[test]
    fn cutting_more_than_there_is_leaves_nothing() {
        let mut rect = Rect::new(0.0, 0.0, 10.0, 10.0);
        assert_eq!(rect.cut_right(4.0), Rect::new(6.0, 0.0, 4.0, 10.0));
        assert_eq!(rect.cut_top(40.0).h, 10.0);
        assert_eq!(rect.size(), vec2(6.0, 0.0));
    }
}
