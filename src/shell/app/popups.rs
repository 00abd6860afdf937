//! What the shell puts over the launcher or a game: its menu, a dialog, and a passing message.

use crate::kit::context::SettingChange;
use crate::kit::ui::{Dialog, Icon, Layers, Ui};
use crate::kit::{Canvas, Context, Event, Lang, Reason, Screen, words};
use crate::platform::{FileRequest, Host};
use crate::shell::file_dialog::{self, FileDialog};
use crate::shell::report::Report;
use crate::shell::request::Request;
use crate::shell::saves::{self, Notice, Saves};
use crate::shell::strings::OPEN_LINK;
use crate::shell::toast::Toast;

crate::phrases! {
    EXIT_QUESTION = "Exit without saving?";
    /// A reason, such as "the disk is full".
    NOT_SAVED = "Your latest progress is not saved: {}.";
    SAVE_TO_FILE = "Save my progress to a file";
}

/// One of the shell's dialogs. A report or a file dialog lies over the menu, never the reverse.
pub enum Popup {
    /// The settings that all games share.
    Menu {
        is_over_game: bool,
    },
    Report(Box<Report>),
    Files(Box<FileDialog>),
    /// Whether to exit although saving fails for this reason.
    Exit(Reason),
}

/// What a control of a [`Popup`] stands for.
#[derive(Clone)]
enum Action {
    Ask(Request),
    Files(file_dialog::Action),
}

/// The shell's dialogs, and the message above them.
#[derive(Default)]
pub struct Popups {
    ui: Ui<Popup>,
    /// What a report has yet to tell, such as the notices of one that was covered.
    notices: Vec<Notice>,
    pub toast: Toast,
}

impl Popups {
    /// Whether a dialog is open, so that what lies under it gets no input.
    pub fn is_covering(&self) -> bool {
        self.ui.is_covered()
    }

    pub fn open_menu(&mut self, is_over_game: bool) {
        if !self.is_covering() {
            self.ui.open(Popup::Menu { is_over_game });
        }
    }

    pub fn close_menu(&mut self) {
        let overlay = self.close_overlay();
        self.ui.close_all();
        overlay.into_iter().for_each(|overlay| self.ui.push(overlay));
    }

    pub fn show_report(&mut self, report: Report) {
        self.show(Popup::Report(Box::new(report)));
    }

    pub fn show_file_dialog(&mut self, request: FileRequest) {
        self.show(Popup::Files(Box::new(FileDialog::new(request))));
    }

    pub fn ask_to_exit(&mut self, reason: Reason) {
        self.show(Popup::Exit(reason));
    }

    pub fn is_asking_to_exit(&self) -> bool {
        matches!(self.ui.dialog(), Some(Popup::Exit(_)))
    }

    fn show(&mut self, overlay: Popup) {
        if let Some(Popup::Report(earlier)) = self.close_overlay() {
            self.notices.extend(earlier.into_notices());
        }
        self.ui.push(overlay);
    }

    fn has_overlay(&self) -> bool {
        matches!(self.ui.dialog(), Some(Popup::Report(_) | Popup::Files(_) | Popup::Exit(_)))
    }

    /// Closes a report or a file dialog.
    pub fn close_overlay(&mut self) -> Option<Popup> {
        if self.has_overlay() { self.ui.close() } else { None }
    }

    /// Tells the player what has happened to the saves: of writing in passing, and of opening in a
    /// report.
    pub fn tell_of(&mut self, saves: &mut Saves, host: &impl Host, lang: Lang) {
        for news in saves.storage.take_news() {
            self.toast.warn(saves::news_text(news, &saves.storage.place(lang), lang));
        }
        self.toast.is_saving_failing = saves.storage.failure().is_some();
        self.notices.append(&mut saves.notices);
        if !self.notices.is_empty() && !self.has_overlay() {
            self.show_report(Report::of_saves());
        }
        if let Some(Popup::Report(report)) = self.ui.dialog_mut() {
            report.warning.take_if(|_| !host.may_erase_saves());
            if !self.notices.is_empty() {
                report.add(std::mem::take(&mut self.notices), saves.storage.place(lang));
            }
        }
    }

    /// Gives an event to the topmost dialog.
    pub fn handle(&mut self, event: &Event, ctx: &mut Context) -> Option<Request> {
        let layers = self.layers(ctx.screen());
        match (self.ui.handle(event, layers, ctx).action()?, self.ui.dialog_mut()?) {
            (Action::Ask(request), _) => Some(request),
            (Action::Files(action), Popup::Files(dialog)) => {
                let keeps_scroll = matches!(action, file_dialog::Action::Type(_));
                let answer = dialog.perform(action).break_value();
                if answer.is_none() && !keeps_scroll {
                    // Another folder or a warning starts at the top.
                    let dialog = self.ui.close()?;
                    self.ui.push(dialog);
                }
                answer.map(Request::CloseOverlay)
            }
            _ => Some(Request::CloseOverlay(None)),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.ui.draw(canvas, self.layers(canvas.screen()));
        self.toast.draw(canvas);
    }

    fn layers(&self, screen: Screen) -> Layers<Action> {
        Layers::new(Vec::new()).dialog(self.ui.dialog().map(|popup| match popup {
            &Popup::Menu { is_over_game } => menu(screen, is_over_game).map(Action::Ask),
            Popup::Report(report) => {
                report.dialog(screen, Action::Ask(Request::CloseOverlay(None)))
            }
            Popup::Exit(reason) => exit_question(screen, reason).map(Action::Ask),
            Popup::Files(dialog) => dialog.dialog(screen).map(Action::Files),
        }))
    }
}

fn menu(screen: Screen, is_over_game: bool) -> Dialog<Request> {
    let lang = screen.lang;
    let title = if is_over_game { words::PROGRAM_MENU } else { words::SETTINGS };
    let mut dialog = Dialog::new(screen, title.of(lang), Request::CloseMenu).program_settings();
    // A browser, which keeps some keys, has its address bar for this.
    if !is_over_game && screen.gets_all_keys {
        dialog = dialog.item(Icon::Link, OPEN_LINK.of(lang), Request::PasteLink);
    }
    dialog.primary(words::DONE.of(lang), Request::CloseMenu)
}

fn exit_question(screen: Screen, reason: &Reason) -> Dialog<Request> {
    let (lang, stay) = (screen.lang, Request::CloseOverlay(None));
    Dialog::new(screen, EXIT_QUESTION.of(lang), stay.clone())
        .text(NOT_SAVED.fill(lang, &[&reason.of(lang)]))
        .item(Icon::Save, SAVE_TO_FILE.of(lang), Request::Change(SettingChange::SaveProgress))
        .button(words::EXIT.of(lang), Request::Exit)
        .primary(words::CANCEL.of(lang), stay)
}
