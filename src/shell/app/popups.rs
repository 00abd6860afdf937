//! What the shell puts over the launcher or a game: its menu, a dialog, and a passing message.

use crate::kit::ui::Dialogs;
use crate::kit::{Canvas, Context, Event, Lang};
use crate::platform::{FileRequest, Host};
use crate::shell::file_dialog::FileDialog;
use crate::shell::menu::Menu;
use crate::shell::report::Report;
use crate::shell::request::Request;
use crate::shell::saves::{self, Notice, Saves};
use crate::shell::settings::Settings;
use crate::shell::toast::Toast;
use std::ops::ControlFlow;

/// A dialog that lies above even the menu.
enum Overlay {
    Report(Box<Report>),
    Files(Box<FileDialog>),
}

/// The shell's popups, from the lowest to the topmost.
#[derive(Default)]
pub struct Popups {
    pub menu: Dialogs<Menu>,
    overlay: Option<Overlay>,
    /// What a report has yet to tell, such as the notices of one that was covered.
    notices: Vec<Notice>,
    pub toast: Toast,
}

impl Popups {
    /// Whether a dialog is open, so that what lies under it gets no input.
    pub fn is_covering(&self) -> bool {
        self.overlay.is_some() || self.menu.is_open()
    }

    pub fn show_report(&mut self, report: Report) {
        self.show(Overlay::Report(Box::new(report)));
    }

    pub fn show_file_dialog(&mut self, request: FileRequest) {
        self.show(Overlay::Files(Box::new(FileDialog::new(request))));
    }

    fn show(&mut self, overlay: Overlay) {
        if let Some(Overlay::Report(earlier)) = self.overlay.replace(overlay) {
            self.notices.extend(earlier.into_notices());
        }
    }

    pub fn close_overlay(&mut self) {
        self.overlay = None;
    }

    /// Tells the player what has happened to the saves: of writing in passing, and of opening in a
    /// report.
    pub fn tell_of(&mut self, saves: &mut Saves, host: &impl Host, lang: Lang) {
        for news in saves.storage.take_news() {
            self.toast.warn(saves::news_text(news, &saves.storage.place(lang), lang));
        }
        self.notices.append(&mut saves.notices);
        if !self.notices.is_empty() && self.overlay.is_none() {
            self.show_report(Report::titled_for(&self.notices));
        }
        if let Some(Overlay::Report(report)) = &mut self.overlay {
            report.warning.take_if(|_| !host.may_erase_saves());
            if !self.notices.is_empty() {
                report.add(std::mem::take(&mut self.notices), saves.storage.place(lang));
            }
        }
    }

    /// Gives an event to the topmost dialog.
    pub fn handle(
        &mut self,
        event: &Event,
        settings: &Settings,
        host: &impl Host,
        ctx: &mut Context,
    ) -> Option<Request> {
        match &mut self.overlay {
            Some(Overlay::Files(dialog)) => {
                dialog.handle(event, ctx).break_value().map(Request::CloseOverlay)
            }
            Some(Overlay::Report(report)) => match report.handle(event, ctx) {
                ControlFlow::Break(()) => Some(Request::CloseOverlay(None)),
                ControlFlow::Continue(other) => other.map(Request::SwitchTo),
            },
            None => {
                let dialog = self.menu.current()?.dialog(ctx.screen(), settings, host);
                self.menu.handle(event, &dialog, ctx)
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, settings: &Settings, host: &impl Host) {
        let screen = canvas.screen();
        self.menu.draw(canvas, |menu| menu.dialog(screen, settings, host));
        match &self.overlay {
            Some(Overlay::Files(dialog)) => dialog.draw(canvas),
            Some(Overlay::Report(report)) => report.draw(canvas),
            None => {}
        }
        self.toast.draw(canvas);
    }
}
