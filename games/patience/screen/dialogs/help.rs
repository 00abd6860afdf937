//! The rules of the game, and how the table is worked.

use super::super::action::Action;
use super::super::review::REVIEW;
use super::super::strings::HINT;
use super::strings::*;
use crate::games::patience::help;
use crate::games::patience::model::{Goal, Variant};
use crate::games::patience::saves::Session;
use crate::kit::ui::{Dialog, Icon};
use crate::kit::{Phrase, Screen, words};

const WIDTH: f32 = 600.0;

pub fn build(session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut dialog = Dialog::with_width(screen, WIDTH, words::HELP.of(lang), Action::CloseDialog);
    let shared = [(SOLVER, SOLVER_TEXT), (REVIEW, REVIEW_TEXT), (MY_GAMES, MY_GAMES_TEXT)];
    for (heading, text) in help::sections(session.table().rules(), lang) {
        dialog = dialog.heading(heading.of(lang)).text(text);
    }
    for (heading, text) in session.patience.help.iter().chain(&shared) {
        dialog = dialog.heading(heading.of(lang)).text(text.of(lang));
    }
    if screen.has_keyboard() {
        dialog = dialog.heading(KEYS.of(lang)).text(keys(session, screen));
    }
    dialog = dialog.pad_buttons(&[
        (HINT, "Y"),
        (words::UNDO, "LT"),
        (words::REDO, "RT"),
        (words::PAUSE, "Start"),
    ]);
    let stages = practice_stages(session);
    if !stages.is_empty() {
        dialog = dialog.heading(PRACTICE.of(lang)).text(PRACTICE_TEXT.of(lang));
    }
    for (name, variant) in stages {
        dialog = dialog.item(Icon::Play, name.of(lang), Action::SetStage(variant));
    }
    dialog.primary(words::DONE.of(lang), Action::CloseDialog)
}

/// The keys that work in this game and on this platform.
fn keys(session: &Session, screen: Screen) -> String {
    let lang = screen.lang;
    let rules = session.patience.rules;
    let deal_keys = if screen.gets_all_keys { ALL_DEAL_KEYS } else { DEAL_KEYS };
    let mut lines = vec![UNDO_KEYS, deal_keys, CURSOR_KEYS];
    lines.extend((rules.goal == Goal::Suits).then_some(SAFE_CARDS_KEY));
    lines.extend(rules.has_stock().then_some(DRAW_KEY));
    lines.push(REVIEW_KEYS);
    lines.iter().map(|line| line.of(lang)).collect::<Vec<_>>().join("\n")
}

/// The variants in which only the stock works, each with its name.
fn practice_stages(session: &Session) -> Vec<(Phrase, Variant)> {
    let (rules, on_table) = (session.patience.rules, session.play().deal_id().variant);
    let mut stages = Vec::new();
    for (index, choice) in rules.choices().iter().enumerate() {
        for (number, answer) in choice.answers.iter().enumerate() {
            let variant = rules.whole_game(on_table).with(index, number);
            stages
                .extend((rules.whole_game(variant) != variant).then_some((answer.label, variant)));
        }
    }
    stages
}
