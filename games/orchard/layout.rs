//! Where things go on a screen of any size.

use super::levels::LEVELS;
use super::rules::{Map, TILE};
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Camera, Direction, Rect, RectExt, Screen, Vec2, vec2};

/// The cells that are in sight on a phone at least, and on a large screen.
const FEWEST_CELLS: Vec2 = vec2(10.5, 9.0);
const FEWEST_CELLS_UPRIGHT: Vec2 = vec2(7.0, 12.0);
const USUAL_CELLS: Vec2 = vec2(50.0 / 3.0, 35.0 / 3.0);
/// How much of an upright screen lies under the lowest lawn.
const EARTH_SHARE: f32 = 0.4;

/// The places of what lies over a level.
pub struct Overlay {
    pub score: Rect,
    /// Under a finger it would be pressed in place of Pause, so there it is in that dialog only.
    pub restart: Option<Rect>,
    pub pause: Rect,
    /// The free part between the score and the thumbs.
    pub middle: Rect,
    /// Left, right and jump, or nothing where there is a keyboard.
    pub pads: Vec<(Direction, Rect)>,
}

impl Overlay {
    /// Lays out `screen`.
    pub fn new(screen: Screen) -> Self {
        let mut middle = screen.safe.inset(if screen.is_small() { 10.0 } else { 16.0 });
        let mut top = middle.cut_top(TOUCH_SIZE);
        middle.cut_top(10.0);
        let pause = top.cut_right(TOUCH_SIZE);
        top.cut_right(8.0);
        let has_thumbs = screen.is_touch || screen.is_small();
        let restart = (!has_thumbs).then(|| top.cut_right(TOUCH_SIZE));
        let mut pads = Vec::new();
        if has_thumbs {
            let side = (screen.safe.size().min_element() * 0.21).clamp(68.0, 100.0);
            middle.cut_bottom(if screen.is_portrait() { 0.08 * screen.safe.h } else { 0.0 });
            let mut bottom = middle.cut_bottom(side).inset_by(6.0, 0.0);
            pads.push((Direction::Left, bottom.cut_left(side)));
            bottom.cut_left(12.0);
            pads.push((Direction::Right, bottom.cut_left(side)));
            pads.push((Direction::Up, bottom.cut_right(side)));
        }
        Self { score: top.cut_left(188.0), restart, pause, middle, pads }
    }

    /// The pad that a finger means. Thumbs do not aim, so the nearest one within reach counts.
    pub fn pad_at(&self, finger: Vec2) -> Option<Direction> {
        let distance = |rect: &Rect| rect.center().distance(finger);
        let nearest = self.pads.iter().min_by(|a, b| distance(&a.1).total_cmp(&distance(&b.1)));
        nearest.filter(|(_, rect)| distance(rect) < rect.w * 1.6).map(|&(way, _)| way)
    }
}

/// The camera for playing `map`.
pub fn camera(screen: Screen, map: &Map) -> Camera {
    let fit = |cells: Vec2| (screen.bounds.size() / (cells * TILE)).min_element().max(0.25);
    let close_up = if screen.is_portrait() {
        fit(FEWEST_CELLS_UPRIGHT).min(2.0)
    } else {
        fit(FEWEST_CELLS).min(1.1)
    };
    let zoom = fit(USUAL_CELLS).max(close_up);
    // Held upright, the lowest lawn lies near the middle of the screen, with the thumbs on the earth.
    let below = EARTH_SHARE * screen.bounds.h / zoom;
    let cellar = if screen.is_portrait() { (below - 3.0 * TILE).max(0.0) } else { 0.0 };
    let (bounds, sky) = (map.bounds(), 4.0 * TILE);
    Camera::new(screen.bounds, zoom).within(Rect::new(0.0, -sky, bounds.w, sky + bounds.h + cellar))
}

/// The places on the screen where a level is chosen.
pub struct LevelList {
    pub back: Rect,
    pub heading: Rect,
    pub program_menu: Rect,
    pub help: Rect,
    pub cards: Vec<Rect>,
    pub play: Rect,
}

impl LevelList {
    /// Lays out `screen`.
    pub fn new(screen: Screen) -> Self {
        let (gap, bar) = if screen.is_small() { (10.0, TOUCH_SIZE) } else { (18.0, 56.0) };
        let mut room = screen.safe.inset(gap);
        let plate = room.cut_top(if screen.is_small() { TOUCH_SIZE } else { 84.0 });
        let mut heading = Rect { h: TOUCH_SIZE, ..plate };
        let (back, help) = (heading.cut_left(TOUCH_SIZE), heading.cut_right(TOUCH_SIZE));
        heading.cut_right(6.0);
        let program_menu = heading.cut_right(TOUCH_SIZE);
        if !screen.is_small() {
            heading.cut_left(TOUCH_SIZE + 6.0);
        }
        room.cut_top(gap);
        let (columns, largest) =
            if screen.is_portrait() { (2, vec2(520.0, 860.0)) } else { (4, vec2(1120.0, 480.0)) };
        let mut grid = Rect::around(room.center(), room.size().min(largest));
        let play = Rect::around(grid.cut_bottom(bar).center(), vec2(grid.w.min(340.0), bar));
        grid.cut_bottom(gap * 1.2);
        let rows = grid.rows(LEVELS.len() / columns, gap).into_iter();
        let cards = rows.flat_map(|row| row.columns(columns, gap)).collect();
        let heading = Rect { h: plate.h, ..heading.inset_by(8.0, 0.0) };
        Self { back, heading, program_menu, help, cards, play }
    }
}
