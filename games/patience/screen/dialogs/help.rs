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
        dialog = dialog.heading(KEYS.of(lang)).text(keys(session, screen));
    }
    dialog.primary(words::DONE.of(lang), Action::CloseDialog)
}

/// The keys that work in this game and on this platform.
fn keys(session: &Session, screen: Screen) -> String {
    let lang = screen.lang;
    let places = session.patience.rules.places();
    let deal_keys = if screen.gets_all_keys { ALL_DEAL_KEYS } else { DEAL_KEY };
    let mut own_keys = Vec::new();
    own_keys.extend(places.builds_foundations().then(|| SAFE_CARDS_KEY.of(lang)));
    own_keys.extend(places.has_stock.then(|| DRAW_KEY.of(lang)));
    KEYS_TEXT.fill(lang, &[&deal_keys.of(lang), &own_keys.join(", ")])
}
