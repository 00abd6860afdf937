//! The dialog that tells what has happened to saves or to a progress file.

use super::saves::Notice;
use crate::kit::ui::Dialog;
use crate::kit::{Phrase, Screen, TextStyle, theme, words};

/// A title, some sentences and notices of saves.
pub struct Report {
    title: Phrase,
    paragraphs: Vec<String>,
    notices: Vec<Notice>,
    /// Where the saves are.
    place: String,
    /// A last paragraph, in amber. It can change while the dialog is open.
    pub warning: Option<Phrase>,
}

impl Report {
    pub fn new(title: Phrase, paragraphs: Vec<String>) -> Self {
        Self { title, paragraphs, notices: Vec::new(), place: String::new(), warning: None }
    }

    /// An empty report, for notices.
    pub fn of_saves() -> Self {
        Self::new(Phrase::new("A save did not open"), Vec::new())
    }

    /// Adds notices of saves that are in `place`.
    pub fn add(&mut self, notices: Vec<Notice>, place: String) {
        self.notices.extend(notices);
        self.place = place;
    }

    pub fn into_notices(self) -> Vec<Notice> {
        self.notices
    }

    pub fn dialog<A: Clone + 'static>(&self, screen: Screen, close: A) -> Dialog<A> {
        let lang = screen.lang;
        let dialog = Dialog::new(screen, self.title.of(lang), close.clone());
        let notices = self.notices.iter().map(|notice| notice.text(lang));
        let mut dialog = self.paragraphs.iter().cloned().chain(notices).fold(dialog, Dialog::text);
        if self.notices.iter().any(Notice::names_a_file) {
            dialog = dialog.styled_text(Notice::place_text(&self.place, lang), TextStyle::CAPTION);
        }
        if let Some(warning) = self.warning {
            dialog = dialog.styled_text(warning.of(lang), TextStyle::BODY.color(theme::AMBER));
        }
        dialog.primary(words::CONTINUE.of(lang), close)
    }
}
