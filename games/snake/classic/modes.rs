//! The dialog in which the mode, the board and the speed are chosen.

use super::rules::{DAILY_GOAL, Maze, Mode, Options, Setup, Size, Speed, Switch};
use super::strings::*;
use crate::games::snake::play::Action::{self, Own};
use crate::games::snake::rules::{Cell, Edge, Rival};
use crate::games::snake::screen::Look;
use crate::games::snake::strings::SPEED;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Color, Date, Days, Lang, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};

const GAP: f32 = 6.0;
const MAZE_HEIGHT: f32 = 58.0;
/// The daily board's picture makes its tab as high as the first, so that the tabs stay put.
const DAILY_HEIGHT: f32 = 336.0;
/// A narrower screen has the mazes in two rows.
const SIX_MAZES_WIDE: f32 = 400.0;

/// What only classic Snake can be asked for.
#[derive(Clone, Copy)]
pub enum Choice {
    OpenModes,
    CloseModes,
    Mode(Mode),
    Options(Options),
    Speed(Speed),
}

/// `is_pending` says that the game under the dialog has another setup than the chosen one.
pub fn dialog(
    screen: Screen,
    chosen: Setup,
    today: Date,
    solved: &Days,
    is_pending: bool,
) -> Dialog<Action<Choice>> {
    let (lang, close) = (screen.lang, Own(Choice::CloseModes));
    // A phone has one player more often than two.
    let duel = Mode::Duel(screen.is_small().then_some(Rival::Easy));
    let tabs = [
        (SOLO, chosen.mode == Mode::Solo, Mode::Solo),
        (DAILY, chosen.day().is_some(), Mode::Daily(today)),
        (DUEL, chosen.is_duel(), if chosen.is_duel() { chosen.mode } else { duel }),
    ];
    let mut dialog = Dialog::new(screen, MODES.of(lang), close.clone())
        .tabs(tabs.map(|(name, is_open, mode)| (name.of(lang), is_open, Own(Choice::Mode(mode)))));
    if let Mode::Duel(opponent) = chosen.mode {
        let option =
            |it| (opponent_name(it).of(lang), it == opponent, Own(Choice::Mode(Mode::Duel(it))));
        let opponents = [None].into_iter().chain(Rival::ALL.map(Some));
        dialog = dialog.choice(OPPONENT.of(lang), opponents.map(option));
    }
    dialog = match chosen.day() {
        Some(day) => dialog
            .row(TOUCH_SIZE, |rect| day_row(rect, day, today, solved.contains(day), lang))
            .picture(DAILY_HEIGHT, move |canvas, rect| draw_daily(canvas, rect, chosen.options)),
        None => add_options(dialog, chosen, screen),
    };
    if is_pending {
        dialog = dialog.button(words::NEW_GAME.of(lang), Action::NewGame);
    }
    dialog.primary(words::DONE.of(lang), close)
}

/// A day between two arrows, with a tick if its board is won.
fn day_row(
    mut rect: Rect,
    day: Date,
    today: Date,
    is_won: bool,
    lang: Lang,
) -> Vec<Control<Action<Choice>>> {
    let arrow = |rect, icon, label: &str, days| {
        let other = day.plus_days(days).filter(|&other| other <= today);
        let action = Own(Choice::Mode(Mode::Daily(other.unwrap_or(day))));
        Control::icon_button(rect, icon, label, action).enabled(other.is_some()).repeatable()
    };
    let mut controls = vec![
        arrow(rect.cut_left(TOUCH_SIZE), Icon::Left, DAY_BEFORE.of(lang), -1),
        arrow(rect.cut_right(TOUCH_SIZE), Icon::Right, DAY_AFTER.of(lang), 1),
    ];
    if is_won {
        controls.push(Control::decoration(rect.cut_right(30.0), |canvas, rect| {
            canvas.tinted(Icon::Check.sprite(), rect.inset(4.0).fit(Vec2::ONE), theme::LEAF);
        }));
    }
    controls.push(Control::label(rect, day.text(lang), TextStyle::BODY.bold().centred()));
    controls
}

fn add_options(
    mut dialog: Dialog<Action<Choice>>,
    chosen: Setup,
    screen: Screen,
) -> Dialog<Action<Choice>> {
    let (lang, options) = (screen.lang, chosen.options);
    dialog = dialog.caption(MAZE_CAPTION.fill(lang, &[&maze_name(options.maze).of(lang)]));
    for mazes in Maze::ALL.chunks(if screen.safe.w < SIX_MAZES_WIDE { 3 } else { 6 }) {
        dialog = dialog.row(MAZE_HEIGHT, |rect| {
            let cells = rect.columns(mazes.len(), GAP + 2.0).into_iter().zip(mazes);
            cells.map(|(cell, &maze)| maze_button(cell, maze, options, lang)).collect()
        });
    }
    let size =
        |it| (size_name(it), it == options.size, Own(Choice::Options(options.with_size(it))));
    dialog = dialog.choice(FIELD.of(lang), Size::ALL.map(size));
    for switch in Switch::ALL {
        let action = Own(Choice::Options(options.toggled(switch)));
        dialog = dialog.toggle(switch_label(switch).of(lang), options.has(switch), action);
    }
    let speed = |it| (speed_name(it).of(lang), it == chosen.speed, Own(Choice::Speed(it)));
    dialog.choice(SPEED.of(lang), Speed::ALL.map(speed))
}

fn maze_button(rect: Rect, maze: Maze, chosen: Options, lang: Lang) -> Control<Action<Choice>> {
    let options = chosen.with_maze(maze);
    let draw = move |canvas: &mut Canvas, rect| draw_plan(canvas, rect, options);
    Control::picture(rect, maze_name(maze).of(lang), Own(Choice::Options(options)), draw)
        .spoken_as(MAZE_CAPTION.fill(lang, &[&maze_name(maze).of(lang)]))
        .selected(maze == chosen.maze)
}

fn draw_daily(canvas: &mut Canvas, mut rect: Rect, options: Options) {
    let lang = canvas.lang();
    let note = DAILY_NOTE.fill(lang, &[&DAILY_GOAL]);
    canvas.paragraph(&note, rect.cut_bottom(66.0), TextStyle::BODY.centred());
    let name = rect.cut_bottom(48.0).inset_by(0.0, 4.0);
    draw_plan(canvas, rect.inset(GAP).fit(vec2(23.0, 14.0)), options);
    let style = TextStyle::BODY.bold().centred().color(theme::AMBER);
    canvas.paragraph(&option_names(options.with_size(Size::Large), lang).join(" · "), name, style);
}

/// Draws a small plan of a board.
pub fn draw_plan(canvas: &mut Canvas, rect: Rect, options: Options) {
    let size = if options.size == Size::Large { Size::Small } else { options.size };
    canvas.rect(rect, 11.0, Color::from_hex(Look::GARDEN.ground));
    if options.field().edge == Edge::Wall {
        canvas.outline(rect, 11.0, rect.h / 24.0, Color::from_hex(Look::GARDEN.wall[0]));
    }
    let cells = vec2(size.cells().0.into(), size.cells().1.into());
    let plan = rect.inset(rect.h / 16.0).fit(cells);
    let side = plan.w / cells.x;
    let middle = |cell: Cell| plan.point() + (vec2(cell.x.into(), cell.y.into()) + 0.5) * side;
    for hedge in options.maze.hedges(size) {
        let block = Rect::around(middle(hedge), Vec2::splat(side * 1.15));
        canvas.rect(block, side * 0.25, Color::from_hex(0x7FD070));
    }
    if options.has(Switch::Portals) {
        for portal in options.maze.portals(size) {
            canvas.circle(middle(portal), side * 0.8, Color::from_hex(0xC59BFF));
        }
    }
}
