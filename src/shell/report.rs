//! The dialog that tells what has happened to saves or to a progress file.

use super::saves::{Notice, OtherGame};
use crate::kit::ui::{Dialog, Icon, Modal};
use crate::kit::{Canvas, Context, Event, Phrase, Screen, TextStyle, theme, words};
use std::ops::ControlFlow;

crate::phrases! {
    NOT_OPENED = "Сохранение не открылось", "A save did not open";
    ABOUT_SAVES = "О сохранениях", "About your saves";
    SWITCH = "{}: взять другую", "{}: take the other one";
}

/// A title, some sentences and notices of saves, and a way to switch to each other game in them.
pub struct Report {
    title: Phrase,
    paragraphs: Vec<String>,
    notices: Vec<Notice>,
    /// Where the notice was that has just been acted on. The outcome takes its place.
    gap: Option<usize>,
    /// Where the saves are.
    place: String,
    /// A last paragraph, in amber. It can change while the dialog is open.
    pub warning: Option<Phrase>,
    modal: Modal,
}

impl Report {
    pub fn new(title: Phrase, paragraphs: Vec<String>) -> Self {
        let (notices, gap, place, modal) = Default::default();
        Self { title, paragraphs, notices, gap, place, warning: None, modal }
    }

    /// An empty report with a title that suits these notices.
    pub fn titled_for(notices: &[Notice]) -> Self {
        let has_failed = |notice: &Notice| !matches!(notice, Notice::OtherGame(_));
        Self::new(if notices.iter().any(has_failed) { NOT_OPENED } else { ABOUT_SAVES }, Vec::new())
    }

    /// Adds notices of saves that are in `place`.
    pub fn add(&mut self, notices: Vec<Notice>, place: String) {
        let at = self.gap.take().unwrap_or(self.notices.len());
        self.notices.splice(at..at, notices);
        self.place = place;
    }

    pub fn into_notices(self) -> Vec<Notice> {
        self.notices
    }

    /// Breaks when the dialog closes. Otherwise it may give a game that the player switches to.
    pub fn handle(
        &mut self,
        event: &Event,
        ctx: &mut Context,
    ) -> ControlFlow<(), Option<OtherGame>> {
        match self.modal.handle(event, &self.dialog(ctx.screen()), ctx) {
            Some(None) => ControlFlow::Break(()),
            Some(Some(index)) => match self.notices.remove(index) {
                Notice::OtherGame(other) => {
                    self.gap = Some(index);
                    ControlFlow::Continue(Some(other))
                }
                _ => ControlFlow::Continue(None),
            },
            None => ControlFlow::Continue(None),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.modal.draw(canvas, &self.dialog(canvas.screen()));
    }

    /// Its actions are the index of a notice to act on, or `None` to close.
    fn dialog(&self, screen: Screen) -> Dialog<Option<usize>> {
        let lang = screen.lang;
        let dialog = Dialog::new(screen, self.title.of(lang), None);
        let mut dialog = self.paragraphs.iter().fold(dialog, Dialog::text);
        for (index, notice) in self.notices.iter().enumerate() {
            dialog = dialog.text(notice.text(lang));
            if let Notice::OtherGame(other) = notice {
                let label = SWITCH.fill(lang, &[&other.title.of(lang)]);
                dialog = dialog.item(Icon::Restart, label, Some(index));
            }
        }
        if self.notices.iter().any(Notice::names_a_file) {
            dialog = dialog.styled_text(Notice::place_text(&self.place, lang), TextStyle::CAPTION);
        }
        if let Some(warning) = self.warning {
            dialog = dialog.styled_text(warning.of(lang), TextStyle::BODY.color(theme::AMBER));
        }
        dialog.primary(words::CONTINUE.of(lang), None)
    }
}
