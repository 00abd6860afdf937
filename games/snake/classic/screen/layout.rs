//! Where everything of classic Snake goes on a screen.

use crate::games::snake::classic::rules::FIELD;
use crate::games::snake::screen::Pad;
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, Vec2, vec2};

const GAP: f32 = 8.0;

/// How the speed is chosen.
pub enum SpeedControl {
    /// A caption, and a button for each speed.
    List(Rect, Vec<Rect>),
    /// One button that goes round the speeds, in a toolbar.
    Cycle(Rect),
}

/// The places of the field, the figures and the controls.
pub struct Layout {
    pub field: Rect,
    pub panels: Vec<Rect>,
    pub score: Rect,
    pub best: Rect,
    pub new_game: Rect,
    pub pause: Rect,
    pub exit: Rect,
    pub speed: SpeedControl,
    pub home: Rect,
    pub help: Rect,
    pub pad: Option<Pad>,
}

impl Layout {
    pub fn of(screen: Screen) -> Self {
        let mut room = screen.safe.inset(GAP);
        if screen.is_portrait() {
            // A tablet's field gives up some width, to leave room for the arrow pad.
            let mut column =
                room.inset_by((room.w - (room.h - 260.0).max(304.0)).max(0.0) / 2.0, 0.0);
            let header = column.cut_top(56.0);
            column.cut_top(GAP);
            let field = column.cut_top(column.w).inset(2.0).fit(Vec2::ONE);
            Self::compact(field, header, column)
        } else if screen.safe.h < 600.0 || screen.safe.w < 720.0 {
            room = room.inset_by((room.w - room.h - 340.0).max(0.0) / 2.0, 0.0);
            let field = room.cut_left(room.h.min(room.w - 240.0)).inset(2.0).fit(Vec2::ONE);
            room.cut_left(GAP);
            let header = room.cut_top(56.0);
            Self::compact(field, header, room)
        } else {
            Self::roomy(screen.safe)
        }
    }

    /// Whether anything stands over `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let keys = self.pad.into_iter().flat_map(Pad::keys);
        keys.chain(self.panels.clone()).chain([self.field]).any(|it| it.overlaps(&rect))
    }

    /// The field with a column of panels at its right. At 800x650 a cell is 20 pixels.
    fn roomy(safe: Rect) -> Self {
        const COLUMN: f32 = 152.0;
        let cells = f32::from(FIELD.width);
        let side = ((safe.h - 50.0).min(safe.w - COLUMN - 48.0) / cells).floor().min(30.0) * cells;
        let mut both =
            Rect::around(safe.center() + vec2(3.0, 0.0), vec2(side + 16.0 + COLUMN, side));
        both.move_to(both.point().round());
        let field = both.cut_left(side);
        let mut column = both.cut_right(COLUMN).inset_by(0.0, -6.0);

        let mut panels = Vec::new();
        let mut panel = |rect: Rect| {
            panels.push(rect);
            rect.inset(GAP)
        };
        let mut figures = panel(column.cut_top(TOUCH_SIZE + 136.0));
        let ways = figures.cut_top(TOUCH_SIZE).columns(2, GAP);
        column.cut_top(GAP);
        let buttons = panel(column.cut_top(3.0 * TOUCH_SIZE + 4.0 * GAP)).rows(3, GAP);
        column.cut_top(GAP);
        let mut speeds = panel(column.cut_top(3.0 * TOUCH_SIZE + 52.0));
        let caption = speeds.cut_top(26.0);
        Self {
            field,
            panels,
            score: figures.cut_top(68.0),
            best: figures,
            new_game: buttons[0],
            pause: buttons[1],
            exit: buttons[2],
            speed: SpeedControl::List(caption, speeds.rows(3, 5.0)),
            home: ways[0],
            help: ways[1],
            pad: None,
        }
    }

    /// The figures in `header`, and a toolbar under an arrow pad in `rest`.
    fn compact(field: Rect, header: Rect, mut rest: Rect) -> Self {
        let toolbar = rest.cut_bottom(62.0);
        let tools = toolbar.inset(5.0).columns(4, 2.0);
        let mut line = header.inset(6.0);
        let (home, help) = (line.cut_left(TOUCH_SIZE), line.cut_right(TOUCH_SIZE));
        let figures = line.columns(2, 0.0);
        Self {
            field,
            panels: vec![header, toolbar],
            score: figures[0],
            best: figures[1],
            new_game: tools[0],
            speed: SpeedControl::Cycle(tools[1]),
            pause: tools[2],
            exit: tools[3],
            home,
            help,
            pad: Pad::within(rest.inset_by(0.0, GAP)),
        }
    }
}
