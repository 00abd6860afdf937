//! The table's dialogs. Each is described afresh from the session, and stands for actions.

mod charts;
mod finished;
mod help;
mod menu;
mod my_games;
mod new_game;
mod settings;
mod statistics;
mod strings;

use super::action::{Action, DialogKind};
use super::layout::Layout;
use crate::games::patience::saves::Session;
use crate::kit::ui::Dialog;
use crate::kit::{Date, Phrase, Screen};

pub fn build(
    kind: &DialogKind,
    session: &Session,
    layout: &Layout,
    today: Date,
    mut screen: Screen,
) -> Dialog<Action> {
    // Dialogs centre on the cards, as the result and messages do.
    screen.safe = layout.dialog_area(screen);
    match *kind {
        DialogKind::Menu => menu::build(session, screen),
        DialogKind::NewGame(order) => new_game::build(order, session, today, screen),
        DialogKind::Calendar { variant, shown } => {
            new_game::calendar(variant, shown, session, today, screen)
        }
        DialogKind::Number { variant, ref typed, is_refused } => {
            new_game::number(variant, typed, is_refused, session, screen)
        }
        DialogKind::Settings(tab) => settings::build(tab, session, screen),
        DialogKind::MyGames(list) => my_games::build(list, session, screen),
        DialogKind::Statistics(tab) => statistics::build(tab, session, screen),
        DialogKind::ConfirmReset => statistics::confirm_reset(screen),
        DialogKind::Help => help::build(session, screen),
    }
}

fn titled(title: Phrase, screen: Screen) -> Dialog<Action> {
    Dialog::new(screen, title.of(screen.lang), Action::CloseDialog)
}

/// Whether a dialog had better be wide than tall: the screen is a phone's on its side.
fn is_low(screen: Screen) -> bool {
    screen.safe.h < 500.0 && screen.safe.w > 500.0
}
