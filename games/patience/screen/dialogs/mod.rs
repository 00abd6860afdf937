//! The table's dialogs. Each is described afresh from the session, and stands for actions.

mod calendar;
mod help;
mod menu;
mod my_games;
mod settings;
mod statistics;

use super::action::{Action, DialogKind};
use super::layout::Layout;
use super::strings::*;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::Session;
use crate::kit::ui::Dialog;
use crate::kit::{Phrase, Screen, TextStyle, theme, words};

pub fn build(
    kind: &DialogKind,
    session: &Session,
    layout: &Layout,
    mut screen: Screen,
) -> Dialog<Action> {
    // Dialogs centre on the cards, as banners and messages do.
    screen.safe = layout.dialog_area(screen);
    match kind {
        DialogKind::Menu => menu::build(session, layout.shape, screen),
        DialogKind::Settings(tab) => settings::build(*tab, session, screen),
        DialogKind::MyGames(games) => my_games::build(games, session, screen),
        DialogKind::Calendar { shown, today } => calendar::build(*shown, *today, session, screen),
        DialogKind::Number { typed, is_refused } => number(typed, *is_refused, session, screen),
        DialogKind::Statistics => statistics::build(session, screen),
        DialogKind::ConfirmReset => statistics::confirm_reset(screen),
        DialogKind::CostOfHelp(request) => cost_of_help(*request, screen),
        DialogKind::Help => help::build(session, screen),
    }
}

fn titled(title: Phrase, screen: Screen) -> Dialog<Action> {
    Dialog::new(screen, title.of(screen.lang), Action::CloseDialog)
}

fn number(typed: &str, is_refused: bool, session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (note, color) = if is_refused {
        (NOT_A_NUMBER.of(lang).to_owned(), theme::AMBER)
    } else {
        (ABOUT_NUMBERS.fill(lang, &[&session.play().terms().number]), theme::MIST)
    };
    // People paste numbers with signs and with their thousands set apart.
    let digits = typed.replace(|letter: char| letter.is_whitespace() || "№#,".contains(letter), "");
    let refusal = Action::Show(DialogKind::Number { typed: typed.to_owned(), is_refused: true });
    let on_change = |typed| Action::Show(DialogKind::Number { typed, is_refused: false });
    titled(BY_NUMBER_LONG, screen)
        .number_field(DEAL_NUMBER.of(lang), typed, on_change)
        .styled_text(note, TextStyle::CAPTION.color(color))
        .button(words::CANCEL.of(lang), Action::CloseDialog)
        .primary(PLAY.of(lang), digits.parse().map_or(refusal, Action::PlayNumber))
}

fn cost_of_help(request: HelpRequest, screen: Screen) -> Dialog<Action> {
    titled(PLAYING_WITH_HELP, screen)
        .text(COST_OF_HELP.of(screen.lang))
        .button(words::CANCEL.of(screen.lang), Action::CloseDialog)
        .primary(GO_ON.of(screen.lang), Action::AskKnowingly(request))
}
