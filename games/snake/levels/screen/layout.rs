//! Where everything of Snake with levels goes on a screen.

use std::ops::Range;

use crate::games::snake::levels::rules::FIELD;
use crate::games::snake::screen::{Pad, garden::WALL};
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, vec2};

const GAP: f32 = 8.0;
const STATUS_HEIGHT: f32 = 54.0;

/// The places of the menu bar, the field and the status bar.
pub struct Layout {
    /// The strip behind the menus, out to the edges of the screen.
    pub bar: Rect,
    pub home: Rect,
    pub menus: Rect,
    pub pause: Rect,
    pub field: Rect,
    pub status: Rect,
    /// The rows of the status bar, and which of its five figures stand in each.
    pub figures: Vec<(Rect, Range<usize>)>,
    pub pad: Option<Pad>,
}

impl Layout {
    pub fn of(screen: Screen) -> Self {
        let mut room = screen.safe;
        let mut menus = room.cut_top(TOUCH_SIZE + 4.0).inset(2.0);
        let bar = Rect { h: room.y, ..screen.bounds };
        let (home, pause) = (menus.cut_left(TOUCH_SIZE), menus.cut_right(TOUCH_SIZE));

        let (field, status, figures, pad);
        if screen.is_portrait() {
            room = room.inset(GAP);
            status = room.cut_top(STATUS_HEIGHT);
            room.cut_top(GAP);
            let height = room.w * (f32::from(FIELD.height) + 2.0 * WALL)
                / (f32::from(FIELD.width) + 2.0 * WALL);
            room.cut_top((room.h - height - 170.0).max(0.0) * 0.3);
            field = walled(room.cut_top(height));
            (figures, pad) = (vec![(status.inset(6.0), 0..5)], Pad::within(room.inset(GAP)));
        } else if screen.is_small() {
            room = room.inset(6.0);
            let mut side = room.cut_right((room.w - room.h * 1.33 - GAP).clamp(190.0, 300.0));
            room.cut_right(GAP);
            (field, status) = (walled(room), side.cut_top(2.0 * STATUS_HEIGHT));
            let rows = status.inset(4.0).rows(2, 0.0);
            figures = vec![(rows[0], 0..2), (rows[1], 2..5)];
            pad = Pad::within(side.inset_by(0.0, GAP));
        } else {
            let strip = room.cut_bottom(STATUS_HEIGHT + GAP);
            field = walled(room.inset(GAP));
            let width = field.w + 2.0 * WALL * field.w / f32::from(FIELD.width);
            status = Rect::new(field.center().x - width / 2.0, strip.y, width, STATUS_HEIGHT);
            (figures, pad) = (vec![(status.inset(4.0), 0..5)], None);
        }
        Self { bar, home, menus, pause, field, status, figures, pad }
    }

    /// Whether anything stands over `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let keys = self.pad.into_iter().flat_map(Pad::keys);
        let walled = self.field.inset(-WALL * self.field.w / f32::from(FIELD.width));
        keys.chain([self.bar, walled, self.status]).any(|it| it.overlaps(&rect))
    }
}

/// The largest field that fits `room` with its wall. Large cells are a whole number of pixels.
fn walled(room: Rect) -> Rect {
    let cells = vec2(FIELD.width.into(), FIELD.height.into());
    let cell = (room.size() / (cells + 2.0 * WALL)).min_element();
    let mut field =
        Rect::around(room.center(), cells * if cell > 16.0 { cell.floor() } else { cell });
    field.move_to(field.point().round());
    field
}
