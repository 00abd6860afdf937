//! The arrow keys on a touch screen.

use crate::kit::ui::{Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Direction, Rect, RectExt, Vec2, theme, topmost, vec2};

const GAP: f32 = 6.0;
const LARGEST: Vec2 = vec2(340.0, 190.0);

/// The places of four arrow keys.
#[derive(Clone, Copy)]
pub struct Pad {
    keys: [(Direction, Rect); 4],
    /// Where something lies over the keys and takes their presses.
    cover: Option<Rect>,
}

impl Pad {
    /// A pad in the middle of `room`, if its keys can be large enough for a thumb.
    pub fn within(room: Rect) -> Option<Self> {
        let area = Rect::around(room.center(), room.size().min(LARGEST));
        let columns = area.columns(3, GAP);
        let middle = columns[1].rows(2, GAP);
        let side = |rect: Rect| rect.inset_by(0.0, (rect.h - rect.w).max(0.0) / 2.0);
        let keys = [
            (Direction::Up, middle[0]),
            (Direction::Right, side(columns[2])),
            (Direction::Down, middle[1]),
            (Direction::Left, side(columns[0])),
        ];
        (middle[0].size().min_element() >= TOUCH_SIZE).then_some(Self { keys, cover: None })
    }

    /// The same pad, which takes no press inside `cover`.
    pub fn under(self, cover: Option<Rect>) -> Self {
        Self { cover, ..self }
    }

    pub fn keys(self) -> [Rect; 4] {
        self.keys.map(|(_, rect)| rect)
    }

    pub(super) fn key_at(self, point: Vec2) -> Option<Direction> {
        if self.cover.is_some_and(|cover| cover.contains(point)) {
            return None;
        }
        topmost(self.keys.map(|(way, rect)| (way, rect.inset(-GAP / 2.0))), point)
    }

    pub(super) fn draw(self, canvas: &mut Canvas, is_pressed: impl Fn(Direction) -> bool) {
        let icons = [Icon::Up, Icon::Right, Icon::Down, Icon::Left];
        for ((way, rect), icon) in self.keys.into_iter().zip(icons) {
            canvas.panel(rect);
            if is_pressed(way) {
                canvas.rect(rect, 16.0, theme::AMBER);
            }
            let ink = if is_pressed(way) { theme::INK } else { theme::CREAM };
            canvas.tinted(icon.sprite(), Rect::around(rect.center(), Vec2::splat(30.0)), ink);
        }
    }
}
