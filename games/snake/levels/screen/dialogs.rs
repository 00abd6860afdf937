//! The dialogs that open over the game. To add one, name it in [`DialogKind`] and describe it here.

use super::action::{Action, Tab};
use super::cover::draw_cover;
use super::settings::Settings;
use crate::games::snake::levels::strings::*;
use crate::kit::ui::{Control, Dialog};
use crate::kit::{Screen, TextStyle, words};

/// The rest of a longer help file is one plain text, since each row is built anew every frame.
const HELP_PARAGRAPHS: usize = 100;
const LONGEST_HEADING: usize = 20;

/// What can be open over the game.
pub enum DialogKind {
    Settings(Tab),
    /// Why a picture was not taken.
    Refusal(String),
    Help(String),
    Version,
}

impl DialogKind {
    /// The dialog's rows and buttons.
    pub fn describe(&self, settings: &Settings, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        let done = words::DONE.of(lang);
        match self {
            Self::Settings(tab) => settings.dialog(*tab, screen),
            Self::Refusal(reason) => {
                Dialog::new(screen, REFUSED.of(lang), Action::Show(Tab::Pictures))
                    .text(format!("{reason}. {}", OLD_PICTURE_STAYS.of(lang)))
                    .primary(words::CONTINUE.of(lang), Action::Show(Tab::Pictures))
            }
            Self::Help(text) => {
                let dialog = Dialog::with_width(screen, 720.0, words::HELP.of(lang), Action::Close);
                text.splitn(HELP_PARAGRAPHS, "\n\n")
                    .fold(dialog, add_paragraph)
                    .primary(done, Action::Close)
            }
            Self::Version => Dialog::with_width(screen, 340.0, NAME.of(lang), Action::Close)
                .picture(130.0, |canvas, rect| canvas.framed(rect, draw_cover))
                .row(30.0, |rect| {
                    vec![Control::label(rect, VERSION.of(lang), TextStyle::sized(17.0).centred())]
                })
                .primary(done, Action::Close),
        }
    }
}

/// Adds a paragraph of help. A first line of a word or two, with no punctuation, is its heading.
fn add_paragraph(dialog: Dialog<Action>, paragraph: &str) -> Dialog<Action> {
    let is_heading = |line: &str| {
        line.starts_with(char::is_uppercase)
            && line.chars().count() <= LONGEST_HEADING
            && line.chars().all(|letter| letter.is_alphabetic() || letter == ' ')
    };
    match paragraph.split_once('\n') {
        Some((first, rest)) if is_heading(first) => dialog.heading(first).text(rest),
        _ => dialog.text(paragraph),
    }
}
