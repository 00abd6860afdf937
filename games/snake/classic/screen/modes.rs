//! The dialog in which the mode, the board and the speed are chosen.

use super::action::Action;
use crate::games::snake::classic::rules::{Maze, Mode, Options, Setup, Speed, Switch};
use crate::games::snake::classic::strings::*;
use crate::games::snake::rules::{Cell, Edge};
use crate::games::snake::screen::{Command, Look};
use crate::games::snake::strings::SPEED;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Color, Date, Lang, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

const GAP: f32 = 6.0;
const MAZE_HEIGHT: f32 = 58.0;
/// The daily board's row is as high as the options that it replaces, so that the tabs stay put.
const DAILY_HEIGHT: f32 = 364.0;
/// A narrower screen has the mazes in two rows.
const SIX_MAZES_WIDE: f32 = 400.0;

/// `is_pending` says that the game under the dialog has another setup than the chosen one.
pub fn dialog(screen: Screen, chosen: Setup, today: Date, is_pending: bool) -> Dialog<Action> {
    let lang = screen.lang;
    let is_daily = matches!(chosen.mode(), Mode::Daily(_));
    let tabs = [
        (SOLO, Mode::Solo, chosen.mode() == Mode::Solo),
        (DAILY, Mode::Daily(today), is_daily),
        (DUEL, Mode::Duel, chosen.mode() == Mode::Duel),
    ];
    let mut dialog = Dialog::new(screen, MODES.of(lang), Action::Close).row(TOUCH_SIZE, |rect| {
        let cells = rect.columns(tabs.len(), GAP).into_iter().zip(tabs);
        cells
            .map(|(cell, (name, mode, is_chosen))| {
                Control::button(cell, name.of(lang), Action::SetMode(mode)).selected(is_chosen)
            })
            .collect()
    });
    dialog = if is_daily {
        dialog.picture(DAILY_HEIGHT, move |canvas, rect| draw_daily(canvas, rect, chosen))
    } else {
        add_options(dialog, chosen, screen)
    };
    dialog = dialog.row(TOUCH_SIZE, |rect| {
        let cells = rect.columns(2, GAP);
        vec![
            Control::item(cells[0], SCORES.of(lang), "", Action::OpenScores).icon(Icon::Trophy),
            Control::item(cells[1], words::HELP.of(lang), "", Action::Common(Command::Help))
                .icon(Icon::Help),
        ]
    });
    if is_pending {
        dialog = dialog.button(START_OVER.of(lang), Action::Common(Command::NewGame));
    }
    dialog.primary(words::DONE.of(lang), Action::Close)
}

fn add_options(mut dialog: Dialog<Action>, chosen: Setup, screen: Screen) -> Dialog<Action> {
    let (lang, options) = (screen.lang, chosen.options());
    dialog = dialog.caption(MAZE_CAPTION.fill(lang, &[&maze_name(options.maze()).of(lang)]));
    for mazes in Maze::ALL.chunks(if screen.safe.w < SIX_MAZES_WIDE { 3 } else { 6 }) {
        dialog = dialog.row(MAZE_HEIGHT, |rect| {
            let cells = rect.columns(mazes.len(), GAP + 2.0).into_iter().zip(mazes);
            cells
                .map(|(cell, &maze)| maze_button(cell.fit(Vec2::ONE), maze, options, lang))
                .collect()
        });
    }
    for switch in Switch::ALL {
        let action = Action::SetOptions(options.toggled(switch));
        dialog = dialog.toggle(switch_label(switch).of(lang), options.has(switch), action);
    }
    let speed =
        |speed| (speed_name(speed).of(lang), speed == chosen.speed(), Action::SetSpeed(speed));
    dialog.choice(SPEED.of(lang), Speed::ALL.map(speed))
}

fn maze_button(rect: Rect, maze: Maze, chosen: Options, lang: Lang) -> Control<Action> {
    let options = chosen.with_maze(maze);
    let draw = move |canvas: &mut Canvas, rect| draw_map(canvas, rect, options);
    Control::picture(rect, maze_name(maze).of(lang), Action::SetOptions(options), draw)
        .spoken_as(MAZE_CAPTION.fill(lang, &[&maze_name(maze).of(lang)]))
        .selected(maze == chosen.maze())
}

fn draw_daily(canvas: &mut Canvas, mut rect: Rect, setup: Setup) {
    let lang = canvas.lang();
    rect.cut_top(GAP);
    canvas.paragraph(DAILY_NOTE.of(lang), rect.cut_top(48.0), TextStyle::BODY.centred());
    let name = rect.cut_bottom(48.0).inset_by(0.0, 4.0);
    draw_map(canvas, rect.inset(GAP).fit(Vec2::ONE), setup.options());
    let style = TextStyle::BODY.bold().centred().color(theme::AMBER);
    canvas.paragraph(&option_names(setup.options(), lang).join(" · "), name, style);
}

/// Draws a small plan of a board in a square.
fn draw_map(canvas: &mut Canvas, rect: Rect, options: Options) {
    canvas.rect(rect, 11.0, Color::from_hex(Look::GARDEN.ground));
    if options.field().edge == Edge::Wall {
        canvas.outline(rect, 11.0, rect.w / 24.0, Color::from_hex(Look::GARDEN.wall[0]));
    }
    let plan = rect.inset(rect.w / 16.0);
    let side = plan.w / f32::from(Maze::SIDE);
    let middle = |cell: Cell| plan.point() + (vec2(cell.x.into(), cell.y.into()) + 0.5) * side;
    for hedge in options.maze().hedges(1) {
        let block = Rect::around(middle(hedge), Vec2::splat(side * 1.15));
        canvas.rect(block, side * 0.25, Color::from_hex(0x7FD070));
    }
    if options.has(Switch::Portals) {
        for portal in options.maze().portals(1) {
            canvas.circle(middle(portal), side * 0.8, Color::from_hex(0xC59BFF));
        }
    }
}
