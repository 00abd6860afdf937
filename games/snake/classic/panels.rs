//! The column of figures and buttons at the right of the field, on a screen with room for it.

use super::modes::Choice;
use super::rules::{Setup, Speed};
use super::strings::{MODES, NEXT_SPEED, speed_name};
use crate::games::snake::play::Action::{self, Own};
use crate::games::snake::screen::{Frame, Readout, draw_readout};
use crate::games::snake::strings::{SCORES, SPEED};
use crate::kit::ui::{Control, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Lang, Phrase, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

const GAP: f32 = 8.0;
/// The least screen that has room for the column.
const ROOMY: Vec2 = vec2(720.0, 640.0);
const COLUMN_WIDTH: f32 = 152.0;
/// The space between the field and the column, which the field's border takes a part of.
const COLUMN_GAP: f32 = 16.0;
/// A square field is a multiple of this, so that the cells of both sizes are whole pixels.
const MOST_CELLS: f32 = 30.0;

/// The places of the field and the panels.
pub struct Panels {
    pub field: Rect,
    /// From the top: the figures, the main buttons, the speeds, and the modes and scores.
    pub panels: [Rect; 4],
}

impl Panels {
    /// At 800x650 the square field is 600 pixels.
    pub fn of(screen: Screen, setup: Setup) -> Option<Self> {
        let safe = Some(screen.safe)
            .filter(|safe| !screen.is_portrait() && safe.size().cmpge(ROOMY).all())?;
        let (columns, rows) = setup.options.size.cells();
        let cells = vec2(columns.into(), rows.into());
        let room = safe.size() - vec2(COLUMN_WIDTH + 48.0, 50.0);
        let unit = if columns == rows { Vec2::splat(MOST_CELLS) } else { cells };
        let size = unit * (room / unit).min_element().floor();
        let both = vec2(size.x + COLUMN_GAP + COLUMN_WIDTH, size.y);
        let mut both = Rect::around(safe.center() + vec2(3.0, 0.0), both);
        both.move_to(both.point().round());
        let field = both.cut_left(size.x);
        let middle = both.cut_right(COLUMN_WIDTH).center();
        let mut column = Rect::around(middle, vec2(COLUMN_WIDTH, size.y.max(600.0) + 12.0));
        let heights = [64.0, 3.0 * TOUCH_SIZE + 50.0, 4.0 * TOUCH_SIZE + 34.0];
        let [tools, speeds, buttons] =
            heights.map(|height| column.cut_bottom(height + GAP).cut_bottom(height));
        Some(Self { field, panels: [column, buttons, speeds, tools] })
    }

    /// Draws the panels and their figures, but no buttons. `caption` goes over the field.
    pub fn draw(&self, canvas: &mut Canvas, figures: &[Readout], caption: Option<String>) {
        self.panels.iter().for_each(|&panel| canvas.panel(panel));
        let mut room = self.panels[0].inset(GAP);
        room.cut_top(TOUCH_SIZE);
        let cells = if room.h > 116.0 { room.rows(2, 0.0) } else { room.columns(2, 0.0) };
        for (rect, figure) in cells.into_iter().zip(figures) {
            let style = TextStyle::sized(27.0).bold().centred().color(figure.color);
            draw_readout(canvas, rect, figure.caption.of(canvas.lang()), &figure.value, style);
        }
        if let Some(caption) = caption {
            Frame::draw_caption(
                canvas,
                Rect { y: self.field.y - 23.0, h: 22.0, ..self.field },
                &caption,
            );
        }
    }

    /// Every button. `chosen` is the setup of the next game, and `playing` that of this one.
    pub fn buttons(
        &self,
        (pause_icon, pause, can_pause): (Icon, Phrase, bool),
        [chosen, playing]: [Setup; 2],
        lang: Lang,
    ) -> Vec<Control<Action<Choice>>> {
        let [mut figures, buttons, mut speeds, tools] = self.panels.map(|panel| panel.inset(GAP));
        let button = |rect, label: Phrase, action| Control::button(rect, label.of(lang), action);
        let rows = buttons.rows(4, 6.0);
        let mut controls = vec![
            button(rows[0], words::NEW_GAME, Action::NewGame).icon(Icon::Restart).once(),
            button(rows[1], pause, Action::Proceed)
                .icon(pause_icon)
                .enabled(can_pause)
                .repeatable(),
            button(rows[2], words::MY_GAMES, Action::OpenMyGames).icon(Icon::Folder),
            button(rows[3], words::EXIT, Action::Exit).icon(Icon::Exit),
        ];
        let caption = TextStyle::CAPTION.centred().color(theme::CREAM);
        let name = if chosen.speed == playing.speed { SPEED } else { NEXT_SPEED };
        controls.push(Control::label(speeds.cut_top(24.0), name.of(lang), caption));
        controls.extend(speeds.rows(3, 5.0).into_iter().zip(Speed::ALL).map(|(rect, speed)| {
            button(rect, speed_name(speed), Own(Choice::Speed(speed)))
                .selected(speed == chosen.speed)
                .enabled(chosen.day().is_none())
        }));
        let tools = tools.inset(-3.0).columns(2, 2.0);
        controls.extend([
            button(tools[0], MODES, Own(Choice::OpenModes)).quiet().icon_above(Icon::Settings),
            button(tools[1], SCORES, Action::OpenScores)
                .quiet()
                .icon_above(Icon::Trophy)
                .enabled(!playing.is_duel()),
        ]);
        let corners = figures.cut_top(TOUCH_SIZE).columns(3, 2.0).into_iter().zip([
            (Icon::Home, words::ALL_GAMES, Action::Leave),
            (Icon::Globe, words::PROGRAM_MENU, Action::ProgramMenu),
            (Icon::Help, words::HELP, Action::Help),
        ]);
        controls.extend(corners.map(|(rect, (icon, label, action))| {
            Control::icon_button(rect, icon, label.of(lang), action).quiet()
        }));
        controls
    }
}
