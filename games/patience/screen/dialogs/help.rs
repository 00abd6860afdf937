//! The rules of the game, and how the table is worked.

use super::super::action::Action;
use super::super::strings::*;
use crate::games::patience::saves::Session;
use crate::kit::ui::Dialog;
use crate::kit::{Screen, words};

const WIDTH: f32 = 600.0;

pub fn build(session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut dialog = Dialog::with_width(screen, WIDTH, words::HELP.of(lang), Action::CloseDialog);
    let shared = [(SOLVER, SOLVER_TEXT), (MY_GAMES, MY_GAMES_TEXT)];
    for (heading, text) in session.patience.help.iter().chain(&shared) {
        dialog = dialog.heading(heading.of(lang)).text(text.of(lang));
    }
    if !screen.is_touch {
        let deal_keys = if screen.gets_all_keys { ALL_DEAL_KEYS } else { DEAL_KEY };
        dialog = dialog.heading(KEYS.of(lang)).text(KEYS_TEXT.fill(lang, &[&deal_keys.of(lang)]));
    }
    dialog.primary(words::DONE.of(lang), Action::CloseDialog)
}
