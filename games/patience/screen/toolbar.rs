//! The buttons and figures around the table, in each of its shapes.

use super::action::{Action, DialogKind};
use super::layout::{Layout, Shape};
use super::status::{self, Figure};
use super::strings::*;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Lang, Phrase, Rect, RectExt, vec2, words};

const GAP: f32 = 8.0;
/// The heights of New game and Exit, and of Undo and Hint, in the side panel.
const LARGEST_BUTTON: f32 = 54.0;
const LARGE_BUTTON: f32 = 52.0;
/// The bars of an upright tablet keep their contents this close together.
const WIDEST_THUMB_ROW: f32 = 560.0;
const WIDEST_FIGURE: f32 = 110.0;

/// A command, wherever its button goes.
pub struct Tool {
    icon: Icon,
    label: Phrase,
    action: Action,
    is_enabled: bool,
}

impl Tool {
    pub fn new(icon: Icon, label: Phrase, action: Action) -> Self {
        Self { icon, label, action, is_enabled: true }
    }

    pub fn all_games() -> Self {
        Self::new(Icon::Home, words::ALL_GAMES, Action::Leave)
    }

    pub fn program_menu() -> Self {
        Self::new(Icon::Globe, words::PROGRAM_MENU, Action::OpenProgramMenu)
    }

    pub fn pause(session: &Session) -> Self {
        let (icon, label) =
            if session.is_paused { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
        Self::new(icon, label, Action::TogglePause).enabled(!session.table().is_won())
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A button with the icon above a small label.
    pub fn tile(self, rect: Rect, lang: Lang) -> Control<Action> {
        let icon = self.icon;
        self.button(rect, lang).icon_above(icon)
    }

    fn button(self, rect: Rect, lang: Lang) -> Control<Action> {
        Control::button(rect, self.label.of(lang), self.action)
            .icon(self.icon)
            .enabled(self.is_enabled)
    }

    fn square(self, rect: Rect, lang: Lang) -> Control<Action> {
        Control::icon_button(rect, self.icon, self.label.of(lang), self.action)
            .enabled(self.is_enabled)
    }
}

pub fn controls(session: &Session, layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    match layout.shape {
        Shape::Wide => side_panel(session, layout, lang),
        Shape::Tall => bars(session, layout, lang),
        Shape::Low => narrow_panel(session, layout, lang),
    }
}

/// Undo, Redo, Hint and the menu: what is used all the time.
fn thumb_tools(session: &Session) -> [Tool; 4] {
    let history = session.history();
    [
        Tool::new(Icon::Undo, words::UNDO, Action::Undo).enabled(history.can_undo()),
        Tool::new(Icon::Redo, words::REDO, Action::Redo).enabled(history.can_redo()),
        Tool::new(Icon::Hint, HINT, Action::Ask(HelpRequest::Hint))
            .enabled(session.play().can_be_helped()),
        Tool::new(Icon::More, MENU, Action::Open(DialogKind::Menu)),
    ]
}

/// The figures at the top, New game and Exit under the tags, and the tools far from those two.
fn side_panel(session: &Session, layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    let mut area = layout.panel.inset(12.0);
    let corner_tools = [Tool::all_games(), Tool::pause(session), Tool::program_menu()];
    let corners = area.cut_top(TOUCH_SIZE).columns(3, GAP).into_iter().zip(corner_tools);
    let mut controls = Vec::from_iter(corners.map(|(rect, tool)| tool.square(rect, lang).quiet()));

    let figures = status::figures(session);
    let size = if figures.len() > 2 { 19.0 } else { 24.0 };
    let row = area.cut_top(layout.tags.y - area.y).inset_by(-4.0, 8.0);
    controls.push(figures_control(row.columns(figures.len(), 4.0), figures, size));

    area.cut_top(layout.tags.h + GAP);
    let new_game = area.cut_top(LARGEST_BUTTON);
    area.cut_top(GAP);
    controls.push(Control::button(new_game, words::NEW_GAME.of(lang), Action::NewGame).primary());
    controls.push(Control::button(
        area.cut_top(LARGEST_BUTTON),
        words::EXIT.of(lang),
        Action::Exit,
    ));

    let [undo, redo, hint, menu] = thumb_tools(session);
    let mut last_row = area.cut_bottom(LARGE_BUTTON);
    let rows = area.cut_bottom(2.0 * (LARGE_BUTTON + GAP)).rows(2, 0.0);
    controls.push(undo.button(Rect { h: LARGE_BUTTON, ..rows[0] }, lang));
    controls.push(hint.button(Rect { h: LARGE_BUTTON, ..rows[1] }, lang));
    controls.push(redo.tile(last_row.cut_left(last_row.w / 2.0), lang).quiet());
    controls.push(menu.tile(last_row, lang).quiet());
    controls
}

/// The figures above the table, and the thumb row below it.
fn bars(session: &Session, layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    let mut header = layout.header.inset(2.0);
    let mut ends = [header.cut_left(TOUCH_SIZE), header.cut_right(TOUCH_SIZE)];
    let row = layout.panel.inset(4.0);
    let row = Rect::around(row.center(), vec2(row.w.min(WIDEST_THUMB_ROW), row.h));
    let mut cells = row.columns(4, 4.0);
    if layout.seating.is_left_handed {
        ends.reverse();
        cells.reverse();
    }
    let mut controls = vec![
        Tool::all_games().square(ends[0], lang).quiet(),
        Tool::pause(session).square(ends[1], lang).quiet(),
    ];
    let figures = status::figures(session);
    let width = header.w.min(WIDEST_FIGURE * figures.len() as f32);
    let row = Rect::around(header.center(), vec2(width, 38.0));
    controls.push(figures_control(row.columns(figures.len(), 2.0), figures, 18.0));
    controls.extend(
        cells.into_iter().zip(thumb_tools(session)).map(|(rect, tool)| tool.tile(rect, lang)),
    );
    controls
}

/// One column: the figures, and the tools below them.
fn narrow_panel(session: &Session, layout: &Layout, lang: Lang) -> Vec<Control<Action>> {
    let mut area = layout.panel.inset(4.0);
    let cells = area.cut_bottom((area.h * 0.64).max(4.0 * TOUCH_SIZE + 12.0)).rows(4, 4.0);
    let figures = status::figures(session);
    let rows = area.inset_by(0.0, 3.0).rows(figures.len(), 2.0).into_iter();
    let rows = rows.map(|row| Rect::around(row.center(), vec2(row.w, row.h.min(36.0))));
    let mut controls = vec![figures_control(rows.collect(), figures, 16.0)];
    controls.extend(
        cells.into_iter().zip(thumb_tools(session)).map(|(rect, tool)| tool.tile(rect, lang)),
    );
    controls
}

/// All the figures as one control. The focus is an index into the controls, so their count must not
/// change when a score comes or goes.
fn figures_control(cells: Vec<Rect>, figures: Vec<Figure>, size: f32) -> Control<Action> {
    let area = cells.iter().copied().reduce(Rect::combine_with).unwrap_or_default();
    Control::decoration(area, move |canvas, _| {
        for (&cell, figure) in cells.iter().zip(&figures) {
            figure.draw(canvas, cell, size);
        }
    })
}
