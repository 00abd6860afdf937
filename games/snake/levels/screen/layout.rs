//! Where everything of Snake with levels goes on a screen.

use std::ops::Range;

use crate::games::snake::levels::rules::FIELD;
use crate::games::snake::screen::{Pad, WALL};
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, Vec2, vec2};

const GAP: f32 = 8.0;
/// A row of figures, and the strip for the bar that shows the way to the next level.
const ROW_HEIGHT: f32 = 42.0;
const PROGRESS_HEIGHT: f32 = 18.0;
/// A lower screen has the status bar beside the field.
const ROOMY_HEIGHT: f32 = 600.0;
/// A narrower menu bar leaves the program's menu to the status bar.
const WIDE_BAR: f32 = 480.0;
/// The least and the most width of the column beside a phone's field.
const COLUMN_WIDTH: Range<f32> = 190.0..300.0;
/// The room under an upright field that the arrow pad can use.
const PAD_HEIGHT: f32 = 210.0;

/// The places of the menu bar, the field and the status bar.
pub struct Layout {
    /// The strip behind the menus, out to the edges of the screen.
    pub bar: Rect,
    pub home: Rect,
    pub menus: Rect,
    pub pause: Rect,
    pub program_menu: Rect,
    pub field: Rect,
    pub status: Rect,
    /// The rows of the status bar, and which of its five figures stand in each.
    pub figures: Vec<(Rect, Range<usize>)>,
    pub progress: Rect,
    pub pad: Option<Pad>,
    /// Where a card may lie.
    pub cards: Rect,
}

impl Layout {
    pub fn of(screen: Screen) -> Self {
        let mut room = screen.safe;
        let mut menus = room.cut_top(TOUCH_SIZE + 4.0).inset(2.0);
        let bar = Rect { h: room.y, ..screen.bounds };
        let (home, pause) = (menus.cut_left(TOUCH_SIZE), menus.cut_right(TOUCH_SIZE));
        let mut cards = room.inset(4.0);
        let (field, status, pad) = match screen {
            _ if screen.is_portrait() => upright(room.inset(GAP)),
            _ if screen.safe.h < ROOMY_HEIGHT => sideways(room.inset(6.0)),
            _ => roomy(room.inset(GAP)),
        };
        let mut rows = status.inset_by(4.0, 2.0);
        let progress = rows.cut_bottom(PROGRESS_HEIGHT).inset_by(10.0, 0.0);
        let mut figures = match rows.rows(2, 0.0)[..] {
            [upper, lower] if upper.h >= ROW_HEIGHT - 1.0 => vec![(upper, 0..3), (lower, 3..5)],
            _ => vec![(rows, 0..5)],
        };
        let program_menu = if bar.w >= WIDE_BAR {
            menus.cut_right(TOUCH_SIZE)
        } else {
            let corner = figures.last_mut().expect("there is a row").0.cut_right(TOUCH_SIZE);
            let button = Rect::around(corner.center(), Vec2::splat(TOUCH_SIZE));
            // The button would show through a card.
            cards.cut_top(button.bottom() - cards.y);
            button
        };
        Self { bar, home, menus, pause, program_menu, field, status, figures, progress, pad, cards }
    }

    /// Whether anything stands over `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let keys = self.pad.into_iter().flat_map(Pad::keys);
        let walled = self.field.inset(-WALL * self.field.w);
        keys.chain([self.bar, walled, self.status]).any(|it| it.overlaps(&rect))
    }
}

/// The status bar over the field, and the arrow pad under it.
fn upright(mut room: Rect) -> (Rect, Rect, Option<Pad>) {
    let status = room.cut_top(status_height(if room.w >= 600.0 { 1.0 } else { 2.0 }));
    room.cut_top(GAP);
    let height = (room.w * with_wall().y / with_wall().x).min(room.h);
    room.cut_top((room.h - height - PAD_HEIGHT).max(0.0) * 0.3);
    let field = walled(room.cut_top(height));
    (field, status, Pad::within(room.inset(GAP)))
}

/// The field, and beside it the status bar over the arrow pad.
fn sideways(mut room: Rect) -> (Rect, Rect, Option<Pad>) {
    let spare = room.w - room.h * with_wall().x / with_wall().y - GAP;
    let mut column = room.cut_right(spare.clamp(COLUMN_WIDTH.start, COLUMN_WIDTH.end));
    room.cut_right(GAP);
    let status = column.cut_top(status_height(2.0));
    (walled(room), status, Pad::within(column.inset_by(0.0, GAP)))
}

/// The field over the status bar.
fn roomy(mut room: Rect) -> (Rect, Rect, Option<Pad>) {
    let strip = room.cut_bottom(status_height(1.0) + 2.0);
    room.cut_bottom(GAP);
    let field = walled(room);
    let width = (field.w * (1.0 + 2.0 * WALL)).max(660.0).min(strip.w);
    (field, Rect::around(strip.center(), vec2(width, strip.h)), None)
}

fn status_height(rows: f32) -> f32 {
    rows * ROW_HEIGHT + PROGRESS_HEIGHT + 4.0
}

fn cells() -> Vec2 {
    vec2(FIELD.width.into(), FIELD.height.into())
}

/// The size of the field and its wall, in cells.
fn with_wall() -> Vec2 {
    cells() + 2.0 * WALL * cells().x
}

/// The largest field that fits `room` with its wall. Large cells are a whole number of pixels.
fn walled(room: Rect) -> Rect {
    let cell = (room.size() / with_wall()).min_element();
    let mut field =
        Rect::around(room.center(), cells() * if cell > 16.0 { cell.floor() } else { cell });
    field.move_to(field.point().round());
    field
}
