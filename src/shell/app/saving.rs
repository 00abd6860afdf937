//! Where saves meet the screen: their news, another copy's play, and the progress file.

use super::{App, Scene};
use crate::kit::{Event, File, FileError};
use crate::platform::{FileRequest, Host};
use crate::shell::overlay::Overlay;
use crate::shell::progress_file::{self, Device, Refusal};
use crate::shell::report::Report;
use crate::shell::saves::{self, Notice};
use crate::shell::settings::Settings;

impl<H: Host> App<H> {
    /// Saves the game, and tries again whatever could not be written before.
    pub(super) fn save(&mut self) {
        self.saves.storage.flush();
        if let Scene::Playing(session) = &mut self.scene {
            session.save(&mut self.saves);
        }
    }

    /// Tells the player what has happened to the saves: of writing in passing, and of opening in a
    /// dialog.
    pub(super) fn tell_of_saves(&mut self) {
        let lang = self.ctx.lang();
        for news in self.saves.storage.take_news() {
            self.toast.warn(saves::news_text(news, &self.saves.storage.place(lang), lang));
        }
        if let Some(Overlay::Report(report)) = &mut self.overlay {
            report.warning.take_if(|_| !self.host.may_erase_saves());
        }
        let notices = std::mem::take(&mut self.saves.notices);
        if notices.is_empty() {
            return;
        }
        if !matches!(self.overlay, Some(Overlay::Report(_))) {
            self.show_report(Report::titled_for(&notices));
        }
        if let Some(Overlay::Report(report)) = &mut self.overlay {
            report.add(notices, self.saves.storage.place(lang));
        }
    }

    /// Shows what another copy of the program, or a progress file, has stored meanwhile.
    pub(super) fn catch_up(&mut self) {
        // A change that could not be written would hide what is stored.
        self.saves.storage.flush();
        if let Some(stored) = self.saves.stored_settings() {
            // Each window keeps its own size.
            let settings = Settings { window: self.settings.window, ..stored };
            if settings != self.settings {
                self.settings = settings;
                self.apply_settings();
                self.show_page();
            }
        }
        match &mut self.scene {
            Scene::Launcher(launcher) => launcher.mark_begun(|game| self.saves.can_continue(game)),
            Scene::Playing(session) if session.is_outdated(&self.saves) => {
                let entry = session.entry;
                self.open(Some(entry), None);
            }
            Scene::Playing(_) => {}
        }
    }

    /// Catches up with moves that another copy stored just after this one got the focus.
    pub(super) fn look_for_late_moves(&mut self) {
        if self.is_focused
            && !self.is_covered()
            && let Scene::Playing(session) = &mut self.scene
            && session.is_overtaken(self.clock, &self.saves)
        {
            self.catch_up();
        }
    }

    /// Makes another unfinished game the one to continue.
    pub(super) fn switch_to(&mut self, other: &saves::OtherGame) {
        let notice = match self.saves.switch_to(other) {
            Ok(kept_as) => Notice::Switched { title: other.title, kept_as },
            Err(reason) => Notice::CannotSave(reason),
        };
        self.saves.notices.push(notice);
    }

    /// Makes a progress file, and has the player choose where it goes.
    pub(super) fn save_progress(&mut self) {
        let (today, lang) = (self.ctx.today, self.ctx.lang());
        match progress_file::save(self.device(), today) {
            Ok(file) => self.choose_progress_file(FileRequest::Save(file)),
            Err(refusal) => self.show_report(progress_file::report_saving(Err(refusal), lang)),
        }
    }

    pub(super) fn choose_progress_file(&mut self, request: FileRequest) {
        self.host.ask_to_keep_saves();
        self.is_choosing_progress_file = true;
        self.host.choose_file(request);
    }

    /// Gives the answer of a file dialog to whoever asked for it.
    pub(super) fn take_file(&mut self, event: Event) {
        if !std::mem::take(&mut self.is_choosing_progress_file) {
            return self.tell_game(event);
        }
        let mut report = match event {
            Event::FileOpened(file) => self.load_progress(file),
            Event::FileSaved(name) => {
                progress_file::report_saving(name.map_err(Refusal::File), self.ctx.lang())
            }
            _ => return,
        };
        report.warning = self.host.may_erase_saves().then_some(progress_file::MAY_ERASE);
        self.menu.close();
        self.show_report(report);
    }

    fn load_progress(&mut self, file: Result<File, FileError>) -> Report {
        let file = file.map_err(Refusal::File);
        let outcome = file.and_then(|file| progress_file::load(self.device(), &file));
        progress_file::report_loading(outcome, self.ctx.lang())
    }

    /// This device, with the running game saved.
    fn device(&mut self) -> Device<'_> {
        self.save();
        Device::new("igroteka", &self.registry, &mut self.saves, self.host.fresh_seed())
    }

    fn show_report(&mut self, report: Report) {
        self.suspend();
        self.overlay = Some(Overlay::Report(Box::new(report)));
    }
}
