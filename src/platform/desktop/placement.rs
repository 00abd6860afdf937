//! How large the window should be on its monitor, and where.

use crate::kit::{Rect, RectExt, Vec2, vec2};
use crate::platform::Page;

/// The least that any layout is made for, in logical pixels, whichever way it is turned.
const SMALLEST_SIDE: f32 = 320.0;
/// What a resizable window must still have room for, in logical pixels.
const SMALLEST_ROOM: Vec2 = vec2(568.0, 568.0);
/// A scale that is held back is a multiple of this, so that lines stay even.
const SCALE_STEP: f32 = 0.125;

/// The monitor that the window is on. All is in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monitor {
    /// Where the inside of a window can be: the work area, less the window's frame.
    pub room: Rect,
    /// Physical pixels in a logical one, as the system would have it.
    pub density: f32,
}

impl Monitor {
    /// A monitor that nothing is known of.
    pub fn boundless(density: f32) -> Self {
        Self { room: Rect::new(0.0, 0.0, f32::MAX, f32::MAX), density }
    }

    /// The largest scale setting at which the page fits.
    pub fn largest_zoom(&self, page: &Page) -> f32 {
        self.largest_scale(page) / self.density
    }

    fn largest_scale(&self, page: &Page) -> f32 {
        let needed = if page.is_resizable { SMALLEST_ROOM } else { page.size };
        (self.room.size() / needed).min_element()
    }
}

/// Where a window goes when its size changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Position {
    /// In the middle of the monitor.
    Centred,
    /// Where it is, or as near to that as keeps it on the monitor.
    Near,
    /// Exactly where it is, since the player may be dragging it.
    Kept,
}

impl Position {
    /// The new top left corner of a window that is to have this size.
    #[allow(dead_code, reason = "miniquad alone cannot move a window")]
    pub fn corner(self, present: Vec2, size: Vec2, room: Rect) -> Vec2 {
        let wanted = match self {
            Self::Kept => return present,
            Self::Near => present,
            Self::Centred => Rect::around(room.center(), size).point(),
        };
        wanted.min(room.point() + room.size() - size).max(room.point()).round()
    }
}

/// The window that a page gets on a monitor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In physical pixels.
    pub size: Vec2,
    /// Physical pixels in a logical one.
    pub scale: f32,
    pub is_resizable: bool,
}

impl Placement {
    /// Where the monitor is too small, the scale gives way first. Below one, text would be too
    /// small to read, so then the window is cut down and the game lays itself out anew.
    pub fn new(page: &Page, monitor: Monitor) -> Self {
        let wanted = page.zoom * monitor.density;
        let largest = monitor.largest_scale(page);
        let scale =
            if wanted <= largest { wanted } else { (largest / SCALE_STEP).floor() * SCALE_STEP };
        let scale = scale.max(1.0);
        let mut size = (page.size * scale).round();
        if !page.is_size_exact {
            size = size.min(monitor.room.size()).max(Vec2::splat(SMALLEST_SIDE));
        }
        Self { size, scale, is_resizable: page.is_resizable }
    }

    /// The least size that the player may drag the window to.
    #[allow(dead_code, reason = "only X11 is told of it")]
    pub fn smallest_size(&self) -> Vec2 {
        if self.is_resizable { self.size.min(Vec2::splat(SMALLEST_SIDE)) } else { self.size }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn place(zoom: f32, width: f32, height: f32, density: f32) -> (Vec2, f32) {
        let page = Page { size: vec2(1000.0, 700.0), zoom, ..Page::default() };
        let monitor = Monitor { room: Rect::new(0.0, 0.0, width, height), density };
        let Placement { size, scale, .. } = Placement::new(&page, monitor);
        (size, scale)
    }

    #[test]
    fn the_scale_gives_way_before_the_size() {
        assert_eq!(place(1.5, 2560.0, 1400.0, 1.0), (vec2(1500.0, 1050.0), 1.5));
        assert_eq!(place(2.0, 1920.0, 1010.0, 1.25), (vec2(1375.0, 963.0), 1.375));
        assert_eq!(place(1.0, 1366.0, 690.0, 1.25), (vec2(1000.0, 690.0), 1.0));
        assert_eq!(place(1.0, 1024.0, 560.0, 1.0), (vec2(1000.0, 560.0), 1.0));
    }

    #[test]
    fn a_window_stays_on_its_monitor_unless_it_is_being_dragged() {
        let room = Rect::new(100.0, 30.0, 1000.0, 800.0);
        let corner =
            |position: Position| position.corner(vec2(900.0, 0.0), vec2(400.0, 200.0), room);
        assert_eq!(corner(Position::Centred), vec2(400.0, 330.0));
        assert_eq!(corner(Position::Near), vec2(700.0, 30.0));
        assert_eq!(corner(Position::Kept), vec2(900.0, 0.0));
    }
}
