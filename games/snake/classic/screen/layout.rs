//! Where everything of classic Snake goes on a screen.

use crate::games::snake::classic::rules::{Mode, Options, Setup, Speed};
use crate::games::snake::screen::Pad;
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, Vec2, vec2};

const GAP: f32 = 8.0;
/// The least screen that has room for a column of panels beside the field.
const ROOMY: Vec2 = vec2(720.0, 640.0);
const COLUMN_WIDTH: f32 = 152.0;
/// The space between the field and that column, which the field's border takes a part of.
const COLUMN_GAP: f32 = 16.0;
/// A large field is a multiple of this, so that the cells of both sizes are whole pixels.
const MOST_CELLS: f32 = 30.0;
const HEADER_HEIGHT: f32 = 52.0;
/// A narrower header leaves the help to the dialog of modes.
const HEADER_WITH_HELP: f32 = 300.0;
const MODE_NAME_HEIGHT: f32 = 14.0;
const TOOLBAR_HEIGHT: f32 = 60.0;
/// What a compact layout keeps free for its panels: under the field, and beside it.
const PANELS_HEIGHT: f32 = 260.0;
const PANELS_WIDTH: f32 = 240.0;

/// The places of the field, the figures and the controls.
pub struct Layout {
    pub field: Rect,
    pub panels: Vec<Rect>,
    /// The score and the best score, or the wins of two players.
    pub figures: [Rect; 2],
    /// Only if the game differs from the classic one in a way that nothing else shows.
    pub mode_name: Option<Rect>,
    pub new_game: Rect,
    pub pause: Rect,
    pub exit: Rect,
    pub modes: Rect,
    pub home: Rect,
    pub program_menu: Rect,
    // What has no room on a small screen is in the dialog of modes.
    pub speeds: Option<Rect>,
    pub scores: Option<Rect>,
    pub help: Option<Rect>,
    pub pad: Option<Pad>,
}

impl Layout {
    pub fn of(screen: Screen, setup: Setup) -> Self {
        let is_classic = setup.mode() == Mode::Solo && setup.options() == Options::default();
        if !screen.is_portrait() && screen.safe.size().cmpge(ROOMY).all() {
            return Self::roomy(screen.safe, !is_classic);
        }
        let mut room = screen.safe.inset(GAP);
        let names_mode = !is_classic || setup.speed() != Speed::Normal;
        let header_height = HEADER_HEIGHT + if names_mode { MODE_NAME_HEIGHT } else { 0.0 };
        let (field, header);
        if screen.is_portrait() {
            // A tablet's field gives up some width, to leave room for the arrow pad.
            let side = room.w.min((room.h - PANELS_HEIGHT).max(304.0));
            room = Rect::around(room.center(), vec2(side, room.h.min(side + 2.0 * PANELS_HEIGHT)));
            header = room.cut_top(header_height);
            room.cut_top(GAP);
            field = room.cut_top(side);
        } else {
            room = Rect::around(room.center(), vec2(room.w.min(room.h + 340.0), room.h));
            field = room.cut_left(room.h.min(room.w - PANELS_WIDTH));
            room.cut_left(GAP);
            header = room.cut_top(header_height);
        }
        let field = field.fit(Vec2::ONE);
        let layout = Self::compact(field.inset(field.w / 100.0), header, room);
        // Two players swipe, each on their own half of the screen.
        Self { pad: layout.pad.filter(|_| setup.mode() != Mode::Duel), ..layout }
    }

    /// Whether anything stands over `rect`.
    pub fn covers(&self, rect: Rect) -> bool {
        let keys = self.pad.into_iter().flat_map(Pad::keys);
        keys.chain(self.panels.clone()).chain([self.field]).any(|it| it.overlaps(&rect))
    }

    /// The field with a column of panels at its right. At 800x650 the field is 600 pixels.
    fn roomy(safe: Rect, names_mode: bool) -> Self {
        let room = (safe.h - 50.0).min(safe.w - COLUMN_WIDTH - 48.0);
        let side = (room / MOST_CELLS).floor() * MOST_CELLS;
        let size = vec2(side + COLUMN_GAP + COLUMN_WIDTH, side);
        let mut both = Rect::around(safe.center() + vec2(3.0, 0.0), size);
        both.move_to(both.point().round());
        let field = both.cut_left(side);
        let column = both.cut_right(COLUMN_WIDTH);
        let mut column = Rect::around(column.center(), vec2(column.w, side.max(600.0) + 12.0));

        let mut panels = Vec::new();
        let mut panel = |rect: Rect| {
            panels.push(rect);
            rect.inset(GAP)
        };
        let tools = panel(column.cut_bottom(TOOLBAR_HEIGHT + 4.0)).inset(-3.0).columns(2, 2.0);
        column.cut_bottom(GAP);
        let speeds = panel(column.cut_bottom(3.0 * TOUCH_SIZE + 50.0));
        column.cut_bottom(GAP);
        let buttons = panel(column.cut_bottom(3.0 * TOUCH_SIZE + 4.0 * GAP)).rows(3, GAP);
        column.cut_bottom(GAP);
        let mut figures = panel(column);
        let corners = figures.cut_top(TOUCH_SIZE).columns(3, 2.0);
        let figures = figures.rows(2, 0.0);
        Self {
            field,
            panels,
            figures: [figures[0], figures[1]],
            mode_name: names_mode.then_some(Rect { y: field.y - 23.0, h: 22.0, ..field }),
            new_game: buttons[0],
            pause: buttons[1],
            exit: buttons[2],
            modes: tools[0],
            home: corners[0],
            program_menu: corners[1],
            speeds: Some(speeds),
            scores: Some(tools[1]),
            help: Some(corners[2]),
            pad: None,
        }
    }

    /// The figures in `header`, and a toolbar under an arrow pad in `rest`.
    fn compact(field: Rect, header: Rect, mut rest: Rect) -> Self {
        let toolbar = rest.cut_bottom(TOOLBAR_HEIGHT);
        let tools = toolbar.inset(4.0).columns(4, 2.0);
        let mut lines = header.inset(4.0);
        let mut line = lines.cut_top(TOUCH_SIZE);
        let home = line.cut_left(TOUCH_SIZE);
        let help = (header.w >= HEADER_WITH_HELP).then(|| line.cut_right(TOUCH_SIZE));
        let program_menu = line.cut_right(TOUCH_SIZE);
        let figures = line.columns(2, 0.0);
        Self {
            field,
            panels: vec![header, toolbar],
            figures: [figures[0], figures[1]],
            mode_name: (lines.h > 1.0).then(|| lines.offset(vec2(0.0, -2.0))),
            new_game: tools[0],
            modes: tools[1],
            pause: tools[2],
            exit: tools[3],
            home,
            program_menu,
            speeds: None,
            scores: None,
            help,
            pad: Pad::within(rest.inset_by(0.0, GAP)),
        }
    }
}
