//! The buttons, figures and notices around the table, in each of its shapes. None lies on a card.

use super::action::{Action, DialogKind, SettingsTab};
use super::defaults;
use super::layout::{Layout, Shape};
use super::status::{self, Tag};
use super::strings::*;
use crate::games::patience::hints::{HelpRequest, Reason};
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{Lang, Phrase, Rect, RectExt, Screen, vec2, words};

const GAP: f32 = 8.0;
/// The height of the buttons in the side panel.
const LARGE_BUTTON: f32 = 52.0;
/// A side panel of this height has room for a notice beside all else.
const ROOMY_PANEL: f32 = 620.0;
/// The bars of an upright tablet keep their contents this close together.
const WIDEST_THUMB_ROW: f32 = 560.0;
const WIDEST_FIGURE: f32 = 110.0;

/// A state of the game that brings a line of news, and perhaps a button of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notice {
    /// Only the stock works in this stage.
    Practice,
    Finish,
    DeadEnd,
    /// A hint is on the table, for this reason.
    Hint(Reason),
}

/// A command, wherever its button goes.
struct Tool {
    icon: Icon,
    label: Phrase,
    action: Action,
    is_enabled: bool,
}

/// What is used all the time, and what a notice adds.
struct Tools {
    undo: Tool,
    redo: Tool,
    hint: Tool,
    menu: Tool,
    offer: Option<Tool>,
}

impl Tool {
    fn new(icon: Icon, label: Phrase, action: Action) -> Self {
        Self { icon, label, action, is_enabled: true }
    }

    fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// A button with the icon above a small label.
    fn tile(self, rect: Rect, lang: Lang) -> Control<Action> {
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
            .quiet()
    }
}

/// All that decides the controls around the table.
pub struct Toolbar<'a> {
    pub session: &'a Session,
    pub layout: &'a Layout,
    pub notice: Option<Notice>,
    pub screen: Screen,
}

impl Toolbar<'_> {
    pub fn controls(&self, tags: Vec<Tag>) -> Vec<Control<Action>> {
        match self.layout.shape {
            Shape::Wide => self.side_panel(tags),
            Shape::Tall => self.bars(tags),
            Shape::Low => self.narrow_panel(tags),
        }
    }

    fn tools(&self) -> Tools {
        let (history, play) = (self.session.history(), self.session.play());
        let mut tools = Tools {
            undo: Tool::new(Icon::Undo, words::UNDO, Action::Undo).enabled(history.can_undo()),
            redo: Tool::new(Icon::Redo, words::REDO, Action::Redo).enabled(history.can_redo()),
            hint: Tool::new(Icon::Hint, HINT, Action::Ask(HelpRequest::Hint))
                .enabled(play.can_be_helped()),
            menu: Tool::new(Icon::More, MENU, Action::Open(DialogKind::Menu)),
            offer: None,
        };
        let rescue = Tool::new(Icon::Rewind, RESCUE, Action::OpenReview(None))
            .enabled(play.log_position() > 0);
        tools.offer = match self.notice {
            None | Some(Notice::Hint(_)) => None,
            Some(Notice::Practice) => {
                let whole = self.session.patience.rules.whole_game(play.deal_id().variant);
                Some(Tool::new(Icon::Play, PLAY_WHOLE_GAME, Action::SetStage(whole)))
            }
            Some(Notice::Finish) => Some(Tool::new(Icon::Finish, FINISH, Action::Finish)),
            // The side panel has New game already.
            Some(Notice::DeadEnd) if self.layout.shape == Shape::Wide => Some(rescue),
            Some(Notice::DeadEnd) => {
                tools.hint = rescue;
                Some(Tool::new(Icon::Plus, words::NEW_GAME, Action::NewGame))
            }
        };
        tools
    }

    /// All games and Pause.
    fn corners(&self, [first, second]: [Rect; 2]) -> Vec<Control<Action>> {
        let (icon, label) =
            if self.session.is_paused { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
        let home = Tool::new(Icon::Home, words::ALL_GAMES, Action::Leave);
        let pause =
            Tool::new(icon, label, Action::TogglePause).enabled(!self.session.table().is_won());
        vec![home.square(first, self.screen.lang), pause.square(second, self.screen.lang)]
    }

    /// The notice's news, to stand with the tags.
    fn news(&self) -> Option<Tag> {
        let news = match self.notice? {
            Notice::Practice => ONLY_STOCK_WORKS,
            Notice::Finish => WIN_IS_CERTAIN,
            Notice::DeadEnd => NO_USEFUL_MOVE,
            Notice::Hint(reason) => return Some(Tag::hint(&reason.text(self.screen.lang))),
        };
        Some(Tag::news(news.of(self.screen.lang)))
    }

    /// The figures, in rows of at most so many.
    fn figures(&self, area: Rect, most_columns: usize, size: f32) -> Control<Action> {
        let figures = status::figures(self.session);
        Control::decoration(area, move |canvas, area| {
            let lines = figures.chunks(most_columns);
            for (row, line) in area.rows(lines.len(), 0.0).into_iter().zip(lines) {
                let size_of_row = vec2(row.w.min(WIDEST_FIGURE * line.len() as f32), size * 2.0);
                let cells = Rect::around(row.center(), size_of_row).columns(line.len(), 2.0);
                cells.into_iter().zip(line).for_each(|(cell, it)| it.draw(canvas, cell, size));
            }
        })
    }

    /// The figures at the top, New game and Exit under the tags, and the tools far from those two.
    fn side_panel(&self, mut tags: Vec<Tag>) -> Vec<Control<Action>> {
        let lang = self.screen.lang;
        let mut area = self.layout.panel.inset(12.0);
        let corners = area.cut_top(TOUCH_SIZE).columns(3, GAP);
        let mut controls = self.corners([corners[0], corners[1]]);
        let is_roomy = self.layout.panel.h >= ROOMY_PANEL;
        let Tools { undo, redo, hint, menu, offer } = self.tools();

        let figures = area.cut_top(LARGE_BUTTON + GAP);
        let tags_area = area.cut_top(if is_roomy { 88.0 } else { 60.0 }).inset_by(-4.0, 3.0);
        let height = if is_roomy { LARGE_BUTTON } else { TOUCH_SIZE };
        // New game and Exit are a little larger than the rest.
        let mut next_button = || Rect { h: height + 2.0, ..area.cut_top(height + GAP) };
        let (new_game, exit) = (next_button(), next_button());
        let settings = Action::Open(DialogKind::Settings(SettingsTab::Looks));
        controls.extend([
            Tool::new(Icon::Settings, words::SETTINGS, settings).square(corners[2], lang),
            Control::button(new_game, words::NEW_GAME.of(lang), Action::NewGame).primary(),
        ]);
        // Only a desktop has a window to close.
        if defaults::is_classic(self.session, self.screen) && self.screen.has_program_folder {
            controls.push(Control::button(exit, words::EXIT.of(lang), Action::Exit));
        }

        let mut last_row = area.cut_bottom(LARGE_BUTTON);
        let mut previous_button = || Rect { h: height, ..area.cut_bottom(height + GAP) };
        let (hint_place, undo_place, above) =
            (previous_button(), previous_button(), previous_button());
        if is_roomy || offer.is_none() {
            controls.push(self.figures(figures.inset_by(-4.0, 0.0), 3, 22.0));
        }
        if is_roomy {
            controls.push(status::tags_control(area, self.news().into_iter().collect(), 1.0));
        } else {
            tags.retain(|_| !matches!(self.notice, Some(Notice::Hint(_))));
            tags.extend(self.news());
        }
        controls.push(status::tags_control(tags_area, tags, 0.0));
        let offer_place = if is_roomy { above } else { figures.inset_by(0.0, GAP) };
        controls.extend(offer.map(|offer| offer.button(offer_place, lang).primary()));
        controls.extend([
            undo.button(undo_place, lang),
            hint.button(hint_place, lang),
            redo.tile(last_row.cut_left(last_row.w / 2.0), lang).quiet(),
            menu.tile(last_row, lang).quiet(),
        ]);
        controls
    }

    /// The figures above the table, and the tags and the thumb row below it.
    fn bars(&self, mut tags: Vec<Tag>) -> Vec<Control<Action>> {
        let lang = self.screen.lang;
        let mut header = self.layout.header;
        let mut ends = [header.cut_left(TOUCH_SIZE + 4.0), header.cut_right(TOUCH_SIZE + 4.0)];
        let mut panel = self.layout.panel.inset_by(4.0, 2.0);
        let row = panel.cut_bottom(LARGE_BUTTON + 2.0).inset_by(0.0, 1.0);
        let row = Rect::around(row.center(), vec2(row.w.min(WIDEST_THUMB_ROW), row.h));
        let mut cells = row.columns(4, 4.0);
        if self.layout.layout_options.is_left_handed {
            ends.reverse();
            cells.reverse();
        }
        let mut controls = self.corners(ends);
        controls.push(self.figures(header, 3, 19.0));
        if matches!(self.notice, Some(Notice::DeadEnd | Notice::Hint(_))) {
            tags.clear();
        }
        tags.extend(self.news());
        controls.push(status::tags_control(panel, tags, 0.5));

        let Tools { undo, redo, hint, menu, offer } = self.tools();
        controls.push(undo.tile(cells[0], lang));
        match offer {
            None => controls.extend([redo.tile(cells[1], lang), hint.tile(cells[2], lang)]),
            Some(offer) if matches!(self.notice, Some(Notice::Finish | Notice::Practice)) => {
                controls.push(offer.tile(cells[1].combine_with(cells[2]), lang).primary());
            }
            Some(offer) => {
                controls.extend([offer.tile(cells[1], lang).primary(), hint.tile(cells[2], lang)]);
            }
        }
        controls.push(menu.tile(cells[3], lang));
        controls
    }

    /// One column: the figures and the tags, and the tools below them.
    fn narrow_panel(&self, mut tags: Vec<Tag>) -> Vec<Control<Action>> {
        let lang = self.screen.lang;
        let mut area = self.layout.panel.inset_by(4.0, 2.0);
        let corners = area.cut_top(TOUCH_SIZE).columns(2, 0.0);
        let mut controls = self.corners([corners[0], corners[1]]);
        let Tools { undo, redo, hint, menu, offer } = self.tools();

        let last_row = area.cut_bottom(TOUCH_SIZE).columns(2, 0.0);
        let height = (area.h / 5.6).clamp(TOUCH_SIZE, 56.0).floor();
        let mut previous_button = || Rect { h: height, ..area.cut_bottom(height + 3.0) };
        let (hint_place, undo_place) = (previous_button(), previous_button());
        match offer {
            Some(offer) => controls.push(offer.tile(previous_button(), lang).primary()),
            None => {
                let rows = status::figures(self.session).len().div_ceil(2);
                controls.push(self.figures(area.cut_top(rows as f32 * 33.0), 2, 15.0));
            }
        }
        if matches!(
            self.notice,
            Some(Notice::DeadEnd | Notice::Finish | Notice::Hint(_) | Notice::Practice)
        ) {
            tags.clear();
        }
        tags.extend(self.news());
        controls.extend([
            status::tags_control(area.inset_by(-2.0, 2.0), tags, 0.5),
            undo.tile(undo_place, lang),
            hint.tile(hint_place, lang),
            redo.square(last_row[0], lang),
            menu.square(last_row[1], lang),
        ]);
        controls
    }
}
