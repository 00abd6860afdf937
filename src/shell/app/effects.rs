//! Carrying out what the launcher and the games ask for.

use super::{App, Scene};
use crate::kit::Event;
use crate::kit::context::Effect;
use crate::platform::{FileRequest, Host};
use crate::shell::menu::Menu;
use crate::shell::progress_file;
use crate::shell::request::Request;
use crate::shell::settings::Settings;
use crate::shell::strings;

impl<H: Host> App<H> {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Open(id) => {
                self.host.ask_to_keep_saves();
                self.open(self.registry.find(id), None);
            }
            Request::SaveProgress => self.save_progress(),
            Request::LoadProgress => {
                self.choose_progress_file(FileRequest::Open(progress_file::KIND));
            }
            // On a phone, Back from the launcher leaves. On a desktop, Escape is too easy to hit twice.
            Request::Back => {
                self.has_exited |= self.host.can_exit() && !self.host.has_fixed_window()
            }
            Request::PasteLink => {
                self.menu.close();
                self.host.paste();
            }
            Request::Follow(link) => self.follow(&link),
            Request::Change(settings) => {
                self.launch.lang.take_if(|_| settings.lang != self.settings.lang);
                self.store_settings(self.with_window_size(settings));
                self.apply_settings();
                self.show_page();
            }
            Request::ToggleFullScreen => {
                self.remember_window_size();
                if let Some(is_on) = self.host.is_full_screen() {
                    self.host.set_full_screen(!is_on);
                }
            }
            Request::OpenMenu => self.menu.open(Menu::OverLauncher),
            Request::CloseMenu => {
                self.menu.close();
                self.resume();
            }
        }
    }

    pub(super) fn remember_window_size(&mut self) {
        self.store_settings(self.with_window_size(self.settings.clone()));
    }

    /// The settings with the size that the player has dragged the window to.
    fn with_window_size(&self, settings: Settings) -> Settings {
        match self.host.free_size() {
            Some(size) if self.launch.size.is_none() => settings.with_window_size(size),
            _ => settings,
        }
    }

    fn store_settings(&mut self, settings: Settings) {
        if settings == self.settings {
            return;
        }
        self.saves.change_settings(&self.settings, &settings);
        self.settings = settings;
    }

    fn choose_game_file(&mut self, request: FileRequest) {
        self.is_choosing_progress_file = false;
        self.host.choose_file(request);
    }

    fn copy_link(&mut self, rest: &str) {
        let address = self.host.address().unwrap_or_default();
        self.host.copy(&format!("{address}#{}/{rest}", self.page().link));
        self.toast.show(strings::LINK_COPIED.of(self.ctx.lang()).to_owned());
    }

    pub(super) fn carry_out_effects(&mut self) {
        let mut is_leaving = false;
        for effect in std::mem::take(&mut self.ctx.effects) {
            match effect {
                Effect::Play(_) if self.settings.muted => {}
                Effect::Play(sound) => self.host.play(&sound),
                Effect::Notify(message) => self.toast.show(message),
                Effect::Announce(message) => self.host.announce(&message),
                Effect::Save => {
                    self.needs_save = true;
                    if let Scene::Playing(session) = &mut self.scene {
                        session.note_request_to_save();
                    }
                }
                Effect::Store { name, bytes } => {
                    if let Scene::Playing(session) = &mut self.scene {
                        session.store(&name, bytes, &self.saves);
                    }
                }
                Effect::OpenFile(kind) => self.choose_game_file(FileRequest::Open(kind)),
                Effect::SaveFile(file) => self.choose_game_file(FileRequest::Save(file)),
                Effect::ReadProgramFile(name, kind) => {
                    self.tell_game(Event::ProgramFile {
                        name,
                        file: self.host.read_program_file(name, kind),
                    });
                }
                Effect::Copy(text) => self.host.copy(&text),
                Effect::CopyLink(rest) => self.copy_link(&rest),
                Effect::OpenMenu => {
                    self.suspend();
                    self.menu.open(Menu::OverGame);
                }
                Effect::Paste => self.host.paste(),
                Effect::Spawn(job) => {
                    self.host.spawn(job);
                    self.is_working = true;
                }
                Effect::ShrinkPicture(request) => {
                    self.host.shrink_picture(request);
                    self.is_working = true;
                }
                Effect::Exit if self.host.can_exit() => self.has_exited = true,
                Effect::Exit | Effect::Leave => is_leaving = true,
            }
        }
        if is_leaving {
            self.open(None, None);
        }
    }
}
