//! Where a puzzle's parts stand on a screen of any size.

use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen};

/// The width of the panel beside the field, and the least that it may have on a small screen.
const PANEL: f32 = 332.0;
const SMALL_PANEL: f32 = 252.0;
/// The least and the greatest height of the panel under the field.
const LOW_PANEL: (f32, f32) = (214.0, 264.0);
/// From these heights on, the panel has room for the lesson, and for the chapter's tiles too.
const WITH_LESSON: f32 = 500.0;
const WITH_TILES: f32 = 630.0;

/// The parts of the screen.
#[derive(Default)]
pub struct Layout {
    pub plates: Vec<Rect>,
    pub toolbar: Rect,
    /// The room for the field with its frame.
    pub board: Rect,
    /// The room within the panel, which the parts below divide.
    pub panel: Rect,
    pub heading: Rect,
    /// Without it, the lesson takes the place of the first message.
    pub lesson: Option<Rect>,
    pub score: Rect,
    pub walls: Rect,
    pub scale: Rect,
    pub message: Rect,
    pub buttons: Rect,
    /// Without it, the Next button is in the row with the others.
    pub next: Option<Rect>,
    pub tiles: Option<Rect>,
}

impl Layout {
    pub fn new(screen: Screen) -> Self {
        Self::with_panel(screen, SMALL_PANEL)
    }

    /// The layout in which a panel beside the field is at least so wide.
    pub fn with_panel(screen: Screen, least: f32) -> Self {
        let is_small = screen.is_small();
        let (margin, padding) = if is_small { (6.0, 8.0) } else { (12.0, 14.0) };
        let mut layout = Self { board: screen.safe.inset(margin), ..Self::default() };
        let spare = (layout.board.h - layout.board.w).abs();
        let plate = if screen.is_portrait() {
            let plate = layout.board.cut_bottom((spare - 60.0).clamp(LOW_PANEL.0, LOW_PANEL.1));
            layout.board.cut_bottom(margin);
            plate
        } else {
            let plate =
                layout.board.cut_right(spare.clamp(if is_small { least } else { PANEL }, PANEL));
            layout.board.cut_right(margin);
            plate
        };
        layout.plates.push(plate);
        let mut panel = plate.inset(padding);
        if screen.is_portrait() || !is_small {
            let bar = layout.board.cut_top(TOUCH_SIZE + 8.0);
            layout.board.cut_top(margin);
            layout.plates.push(bar);
            layout.toolbar = bar.inset(4.0);
        } else {
            layout.toolbar = panel.cut_top(TOUCH_SIZE);
        }
        layout.panel = panel;
        if panel.h >= WITH_LESSON {
            layout.fill_tall(panel);
        } else {
            layout.fill_compact(panel);
        }
        layout
    }

    fn fill_tall(&mut self, mut panel: Rect) {
        let has_tiles = panel.h >= WITH_TILES;
        let (gap, extra) = if has_tiles { (12.0, 10.0) } else { (8.0, 0.0) };
        let mut from_bottom = |height: f32| {
            let rect = panel.cut_bottom(height);
            panel.cut_bottom(gap);
            rect
        };
        self.tiles = has_tiles.then(|| from_bottom(72.0));
        self.next = Some(from_bottom(46.0));
        self.buttons = from_bottom(50.0);
        self.message = from_bottom(66.0);
        self.scale = from_bottom(76.0 + extra).inset_by(4.0, 0.0);
        let figures = from_bottom(72.0 + extra).columns(2, 6.0);
        self.score = figures[0];
        self.walls = figures[1];
        self.heading = panel.cut_top(54.0).inset_by(4.0, 0.0);
        self.lesson = Some(panel.inset_by(4.0, 0.0));
    }

    fn fill_compact(&mut self, mut panel: Rect) {
        self.heading = panel.cut_top(26.0).inset_by(4.0, 0.0);
        self.walls = self.heading.cut_right(96.0);
        panel.cut_top(2.0);
        self.buttons = panel.cut_bottom(TOUCH_SIZE + 2.0);
        panel.cut_bottom(6.0);
        self.scale = panel.cut_top((panel.h * 0.45).clamp(54.0, 72.0));
        self.score = self.scale.cut_left((panel.w * 0.25).min(96.0));
        self.scale.cut_left(8.0);
        panel.cut_top(6.0);
        self.message = panel;
    }
}
