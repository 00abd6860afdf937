//! Keeping the window at the size that its page, its monitor and the player ask for.

use super::os;
use super::placement::{Monitor, Placement, Position};
use crate::kit::{Rect, Vec2};
use crate::platform::{Page, Viewport};
use std::time::{Duration, Instant};

/// How long a window manager may take to grant full screen.
const PATIENCE: Duration = Duration::from_secs(10);

/// What the window was last fitted to.
pub struct Frame {
    page: Page,
    monitor: Monitor,
    /// `None` until the window is first placed, and again while it fills the screen.
    placed: Option<Placement>,
    scale: f32,
    is_full_screen: Option<bool>,
    /// When full screen was asked for, until it is granted.
    asked_to_fill: Option<Instant>,
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            page: Page::default(),
            monitor: Monitor::boundless(1.0),
            placed: None,
            scale: 1.0,
            is_full_screen: None,
            asked_to_fill: None,
        }
    }
}

impl Frame {
    pub fn show(&mut self, page: &Page, window: &mut os::Window) {
        window.set_title(&page.title);
        // At the start the window stays where the system has put it.
        let is_rescaled = self.placed.is_some() && page.zoom != self.page.zoom;
        let is_first = self.page == Page::default();
        self.page = page.clone();
        self.look_at(window);
        self.fit(window, if is_rescaled { Position::Centred } else { Position::Near });
        if is_first && page.starts_full_screen {
            self.set_full_screen(true, window);
        }
    }

    /// Follows the window to another monitor, and into or out of full screen.
    pub fn follow(&mut self, window: &mut os::Window) {
        if !window.take_change() {
            return;
        }
        let monitor_before = self.monitor;
        let was_full_screen = self.fills_screen();
        self.look_at(window);
        self.note_free_size(window);
        // In both cases something else is moving the window: the system, or the player.
        let is_moving = was_full_screen || self.monitor.density != monitor_before.density;
        // On the way to full screen the window is not placed, and losing its frame is no news.
        let has_new_room = self.placed.is_some() && self.monitor != monitor_before;
        if has_new_room || self.fills_screen() != was_full_screen {
            self.fit(window, if is_moving { Position::Kept } else { Position::Near });
        }
    }

    pub fn set_full_screen(&mut self, is_on: bool, window: &mut os::Window) {
        self.look_at(window);
        self.note_free_size(window);
        self.placed = None;
        self.asked_to_fill = is_on.then(Instant::now);
        window.set_full_screen(is_on);
        self.follow(window);
    }

    pub fn largest_zoom(&self) -> f32 {
        self.monitor.largest_zoom(&self.page)
    }

    /// The logical size of a resizable window, unless it takes all the room.
    pub fn free_size(&self, window: &os::Window) -> Option<Vec2> {
        let is_free = self.placed.is_some_and(|placed| placed.is_resizable) && !self.fills_screen();
        let size = is_free.then(|| window.latest_size())?;
        // A window manager may enlarge the window a moment before it says why.
        size.cmplt(self.monitor.room.size()).any().then_some(size / self.scale)
    }

    /// A window that is larger than the games were made for enlarges them.
    pub fn viewport(&self, window: &os::Window) -> Viewport {
        let pixels = window.size();
        Viewport::fitted(pixels, Rect::new(0.0, 0.0, pixels.x, pixels.y), self.scale)
    }

    fn note_free_size(&mut self, window: &os::Window) {
        if let Some(size) = self.free_size(window) {
            self.page.size = size.round();
        }
    }

    fn fills_screen(&self) -> bool {
        self.is_full_screen == Some(true)
    }

    fn look_at(&mut self, window: &mut os::Window) {
        self.is_full_screen = window.is_full_screen();
        // A window that fills the screen has no frame to measure.
        if self.fills_screen() {
            self.asked_to_fill = None;
        } else {
            self.monitor = window.monitor();
        }
    }

    fn fit(&mut self, window: &mut os::Window, position: Position) {
        let wanted = Placement::new(&self.page, self.monitor);
        self.scale = wanted.scale;
        // Fixing the size again would make a window manager refuse a request that is on its way.
        if self.fills_screen() || self.asked_to_fill.is_some_and(|at| at.elapsed() < PATIENCE) {
            self.placed = None;
            return;
        }
        // Placing a window that the player has sized would undo a maximise or a drag.
        let is_as_dragged = self.free_size(window).is_some_and(|size| {
            wanted.is_resizable && size.round() == self.page.size && position != Position::Centred
        });
        if self.placed != Some(wanted) && !is_as_dragged {
            window.place(wanted, position, self.monitor.room);
        }
        self.placed = Some(wanted);
    }
}
