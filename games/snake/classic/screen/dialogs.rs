//! The help, the best scores, and the question before a new game.

use super::action::Action;
use crate::games::snake::classic::rules::{Mode, Round, Setup};
use crate::games::snake::classic::save::Records;
use crate::games::snake::classic::strings::*;
use crate::games::snake::screen::Command;
use crate::kit::ui::{Control, Dialog};
use crate::kit::{Canvas, Rect, RectExt, Screen, TextStyle, theme, words};

pub fn help(screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut controls = if screen.is_touch { HELP_TOUCH } else { HELP_CONTROLS }.of(lang).to_owned();
    if screen.gets_all_keys && !screen.is_touch {
        controls += HELP_NEW_GAME_KEY.of(lang);
    }
    Dialog::new(screen, words::HELP.of(lang), Action::Close)
        .text(HELP_RULES.of(lang))
        .heading(MODES.of(lang))
        .text(format!("{} {}.", HELP_MODES.of(lang), duel_controls(screen).of(lang)))
        .heading(CONTROLS.of(lang))
        .text(controls)
        .primary(words::DONE.of(lang), Action::Close)
}

/// Asks whether to give up a game. Enter keeps it, since that key also pauses.
pub fn new_game(screen: Screen, round: &Round) -> Dialog<Action> {
    let lang = screen.lang;
    let [right, left] = round.wins();
    let text = match round.setup().mode() {
        Mode::Duel => GIVE_UP_DUEL.fill(lang, &[&left, &right]),
        Mode::Solo | Mode::Daily(_) => GIVE_UP_GAME.fill(lang, &[&round.score()]),
    };
    Dialog::with_width(screen, 380.0, START_OVER_QUESTION.of(lang), Action::Close)
        .text(text)
        .button(START_OVER.of(lang), Action::Common(Command::NewGame))
        .primary(words::CONTINUE.of(lang), Action::Close)
}

/// The ten best scores of a setup. The game with this number stands out.
pub fn scores(screen: Screen, records: &Records, setup: Setup, number: u64) -> Dialog<Action> {
    let lang = screen.lang;
    let mode = if setup.mode() == Mode::Duel { Mode::Solo } else { setup.mode() };
    let setup = Setup::new(mode, setup.options(), setup.speed());
    let mut dialog = Dialog::with_width(screen, 380.0, SCORES.of(lang), Action::Close)
        .styled_text(setup_name(setup, lang), TextStyle::BODY.bold().color(theme::AMBER));
    if records.best(setup) == 0 {
        dialog = dialog.text(NO_SCORES.of(lang));
    }
    for (index, score) in records.table(setup).enumerate() {
        let (points, day, is_current) = (score.points, score.day.clone(), score.is_of(number));
        dialog = dialog.row(30.0, |rect| {
            let draw = move |canvas: &mut Canvas, rect| {
                draw_score(canvas, rect, index + 1, points, &day, is_current)
            };
            vec![Control::decoration(rect, draw)]
        });
    }
    dialog.primary(words::DONE.of(lang), Action::Close)
}

/// Draws a line of the table. Tests find it as `PLACE. POINTS`.
fn draw_score(
    canvas: &mut Canvas,
    rect: Rect,
    place: usize,
    points: u32,
    day: &str,
    is_current: bool,
) {
    let (fill, ink) = if is_current {
        (theme::AMBER, theme::INK)
    } else {
        (theme::WHITE.with_alpha(0.06), theme::CREAM)
    };
    canvas.rect(rect, 9.0, fill);
    canvas.mark(format_args!("{place}. {points}"), rect);
    let mut line = rect.inset_by(12.0, 0.0);
    canvas.described(
        rect,
        || format!("{place}. {points} {day}"),
        |canvas| {
            canvas.text(&format!("{place}."), line.cut_left(34.0), TextStyle::BODY.color(ink));
            canvas.text(day, line.cut_right(96.0), TextStyle::CAPTION.right().color(ink));
            canvas.text(&points.to_string(), line, TextStyle::sized(17.0).bold().color(ink));
        },
    );
}
