//! The buttons and figures around the table, in each of its shapes.

use super::action::{Action, DialogKind};
use super::banners;
use super::dialogs;
use super::layout::{Layout, Shape};
use super::strings::*;
use crate::games::patience::hints::{HelpRequest, Outlook};
use crate::games::patience::model::{History, Play};
use crate::games::patience::saves::Profile;
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Color, Lang, Phrase, Rect, RectExt, Screen, TextStyle, clock_text, theme, vec2, words,
};

const GAP: f32 = 6.0;

/// A command, wherever its button goes.
#[derive(Clone)]
pub struct Tool {
    pub icon: Icon,
    pub label: Phrase,
    pub action: Action,
    pub is_enabled: bool,
}

impl Tool {
    pub fn new(icon: Icon, label: Phrase, action: Action) -> Self {
        Self { icon, label, action, is_enabled: true }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    fn square(self, rect: Rect, lang: Lang) -> Control<Action> {
        Control::icon_button(rect, self.icon, self.label.of(lang), self.action)
            .enabled(self.is_enabled)
    }

    fn tile(self, rect: Rect, lang: Lang) -> Control<Action> {
        Control::button(rect, self.label.of(lang), self.action)
            .icon_above(self.icon)
            .quiet()
            .enabled(self.is_enabled)
    }
}

/// The commands that every shape shows.
struct Tools {
    home: Tool,
    help: Tool,
    undo: Tool,
    redo: Tool,
    pause: Tool,
    hint: Tool,
    more: Tool,
}

/// What the controls show.
pub struct Toolbar<'a> {
    pub history: &'a History,
    pub profile: &'a Profile,
    pub layout: &'a Layout,
    pub outlook: Option<Outlook>,
    pub is_paused: bool,
    pub can_finish: bool,
}

impl Toolbar<'_> {
    fn play(&self) -> &Play {
        &self.history.current
    }

    pub fn controls(&self, screen: Screen) -> Vec<Control<Action>> {
        let (pause_icon, pause) =
            if self.is_paused { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
        let tools = Tools {
            home: Tool::new(Icon::Home, words::ALL_GAMES, Action::Leave),
            help: Tool::new(Icon::Help, words::HELP, Action::Open(DialogKind::Help)),
            undo: Tool::new(Icon::Undo, words::UNDO, Action::Undo).enabled(self.history.can_undo()),
            redo: Tool::new(Icon::Redo, words::REDO, Action::Redo).enabled(self.history.can_redo()),
            pause: Tool::new(pause_icon, pause, Action::TogglePause)
                .enabled(!self.play().table().is_won()),
            hint: Tool::new(Icon::Hint, HINT, Action::Ask(HelpRequest::Hint))
                .enabled(self.play().can_be_helped()),
            more: Tool::new(Icon::More, MENU, Action::Open(DialogKind::Menu)),
        };
        let mut controls = match self.layout.shape {
            Shape::Wide => self.side_panel(tools, screen.lang),
            Shape::Tall => self.bars(tools, screen.lang),
            Shape::Low => self.narrow_panel(tools, screen.lang),
        };
        if self.is_paused {
            let rect = banners::continue_button(self.layout.cloth);
            let button = Control::button(rect, words::CONTINUE.of(screen.lang), Action::Continue);
            controls.push(button.icon(Icon::Play).primary());
        }
        if self.can_finish && !self.is_paused {
            let (rect, label) = (self.layout.finish_button(), FINISH.of(screen.lang));
            controls.push(match self.layout.shape {
                Shape::Low => {
                    Control::icon_button(rect, Icon::Finish, label, Action::Finish).primary()
                }
                _ => Control::button(rect, label, Action::Finish).icon(Icon::Finish).primary(),
            });
        }
        controls
    }

    fn side_panel(&self, tools: Tools, lang: Lang) -> Vec<Control<Action>> {
        let mut area = self.layout.panel.inset(12.0);
        let is_roomy = area.h >= 640.0;
        let mut row = |height: f32, gap: f32| area.cut_top(height + gap).cut_top(height);
        let squares = |row: Rect, tools: [Tool; 3]| {
            row.columns(3, GAP)
                .into_iter()
                .zip(tools)
                .map(move |(rect, tool)| tool.square(rect, lang))
        };
        let settings =
            Tool::new(Icon::Settings, words::SETTINGS, Action::Open(DialogKind::Options));
        let mut controls: Vec<_> =
            squares(row(TOUCH_SIZE, 10.0), [tools.home, tools.help, settings])
                .map(Control::quiet)
                .collect();
        controls.extend(self.figures(row(46.0, 2.0), 24.0, lang));
        let deal = DEAL_LABEL.fill(lang, &[&self.play().terms().number]);
        controls.extend([
            Control::label(row(20.0, 0.0), deal, TextStyle::CAPTION.centred()),
            self.indicator(row(24.0, 8.0), lang),
            Control::button(row(54.0, 8.0), words::NEW_GAME.of(lang), Action::NewGame).primary(),
            Control::button(row(54.0, 12.0), words::EXIT.of(lang), Action::Exit),
            Control::decoration(row(1.0, 4.0), |canvas, rect| {
                canvas.rect(rect, 0.0, theme::WHITE.with_alpha(0.12))
            }),
            self.winnable_switch(row(TOUCH_SIZE, GAP), lang),
        ]);
        controls.extend(squares(row(TOUCH_SIZE, GAP), [tools.undo, tools.redo, tools.pause]));
        let mut hint = row(TOUCH_SIZE, 10.0);
        if is_roomy {
            let cells = area
                .cut_top(3.0 * 70.0)
                .rows(3, 2.0)
                .into_iter()
                .flat_map(|row| row.columns(2, 2.0));
            controls.extend(
                cells
                    .zip(dialogs::extras(self.play()))
                    .map(|(rect, (tool, _))| tool.tile(rect, lang)),
            );
        } else {
            controls.push(tools.more.square(hint.cut_right(TOUCH_SIZE), lang));
            hint.cut_right(GAP);
        }
        controls.push(
            Control::button(hint, HINT.of(lang), Action::Ask(HelpRequest::Hint))
                .icon(Icon::Hint)
                .enabled(tools.hint.is_enabled),
        );
        controls
    }

    fn bars(&self, tools: Tools, lang: Lang) -> Vec<Control<Action>> {
        let mut header = self.layout.header.inset(2.0);
        let mut controls = vec![
            tools.home.square(header.cut_left(TOUCH_SIZE), lang).quiet(),
            tools.help.square(header.cut_right(TOUCH_SIZE), lang).quiet(),
        ];
        if self.outlook().is_some() || self.profile.options.indicator {
            controls.push(self.indicator(header.cut_right(header.w * 0.46), lang));
        }
        controls.extend(self.figures(
            Rect::around(header.center(), vec2(header.w.min(180.0), 38.0)),
            18.0,
            lang,
        ));

        let mut area = self.layout.panel.inset(6.0);
        let mut row = area.cut_top(TOUCH_SIZE);
        let new_game = row.cut_right((row.w * 0.4).min(240.0));
        controls
            .push(self.winnable_switch(row.cut_left(row.w.min(240.0)).inset_by(8.0, 0.0), lang));
        controls
            .push(Control::button(new_game, words::NEW_GAME.of(lang), Action::NewGame).primary());
        let tiles = area.cut_bottom(52.0).columns(5, 0.0).into_iter();
        let tools = [tools.undo, tools.redo, tools.hint, tools.pause, tools.more];
        controls.extend(tiles.zip(tools).map(|(rect, tool)| tool.tile(rect, lang)));
        controls
    }

    fn narrow_panel(&self, tools: Tools, lang: Lang) -> Vec<Control<Action>> {
        let mut area = self.layout.panel.inset(4.0);
        let buttons = area.cut_bottom(5.0 * TOUCH_SIZE + 16.0).rows(5, 4.0);
        let mut controls = Vec::from(self.figures(area.cut_top(38.0), 15.0, lang));
        controls.push(self.indicator(area.cut_top(24.0), lang));
        let tools = [tools.home, tools.more, tools.undo, tools.redo, tools.pause, tools.hint];
        let squares = buttons.iter().flat_map(|row| row.columns(2, 4.0)).zip(tools);
        controls.extend(squares.map(|(rect, tool)| tool.square(rect, lang)));
        let winnable =
            Control::button(buttons[3], WINNABLE_DEALS.of(lang), Action::ToggleWinnableOnly);
        controls.extend([
            winnable.icon_above(Icon::Trophy).selected(self.profile.options.winnable_only),
            Control::button(buttons[4], words::NEW_GAME.of(lang), Action::NewGame).primary(),
        ]);
        controls
    }

    fn winnable_switch(&self, rect: Rect, lang: Lang) -> Control<Action> {
        Control::toggle(
            rect,
            WINNABLE_ONLY.of(lang),
            self.profile.options.winnable_only,
            Action::ToggleWinnableOnly,
        )
    }

    /// The clock and the move count.
    fn figures(&self, rect: Rect, size: f32, lang: Lang) -> [Control<Action>; 2] {
        let cells = rect.columns(2, 2.0);
        let figures = [
            (cells[0], TIME, clock_text(self.play().clock())),
            (cells[1], MOVE_COUNT, self.play().moves().to_string()),
        ];
        figures.map(|(cell, label, value)| {
            Control::decoration(cell, move |canvas, mut cell| {
                canvas.mark(format_args!("{} {value}", label.of(lang)), cell);
                canvas.text(label.of(lang), cell.cut_top(16.0), TextStyle::CAPTION.centred());
                canvas.text(&value, cell, TextStyle::sized(size).bold().centred());
            })
        })
    }

    fn outlook(&self) -> Option<(Phrase, Color)> {
        Some(match self.outlook? {
            Outlook::Thinking => (THINKING, theme::AMBER),
            Outlook::Winnable => (WINNABLE, theme::LEAF),
            Outlook::Lost => (LOST, theme::CORAL),
            Outlook::Undecided => (UNDECIDED, theme::MIST),
        })
    }

    fn indicator(&self, rect: Rect, lang: Lang) -> Control<Action> {
        let outlook = self.outlook();
        Control::decoration(rect, move |canvas: &mut Canvas, rect| {
            let Some((phrase, color)) = outlook else { return };
            let style = TextStyle::sized(13.0).bold();
            let mut line = Rect::around(
                rect.center(),
                vec2((style.width(phrase.of(lang)) + 17.0).min(rect.w), rect.h),
            );
            canvas.circle(line.cut_left(16.0).center() - vec2(3.0, 0.0), 5.0, color);
            canvas.text(phrase.of(lang), line, style);
        })
    }
}
