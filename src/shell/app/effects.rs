//! Carrying out what the launcher and the games ask for.

use super::{App, Scene};
use crate::kit::context::Effect;
use crate::kit::{Event, document};
use crate::platform::{FileRequest, Host};
use crate::shell::launcher::Request;
use crate::shell::settings::Settings;

impl<H: Host> App<H> {
    pub(super) fn grant(&mut self, request: Request) {
        match request {
            Request::Open(id) => self.open(self.registry.find(id), None),
            // On a phone, Back from the launcher leaves. On a desktop, Escape is too easy to hit twice.
            Request::Back => {
                self.has_exited |= self.host.can_exit() && !self.host.has_fixed_window()
            }
            Request::Change(settings) => {
                self.launch.lang.take_if(|_| settings.lang != self.settings.lang);
                let [before, after] =
                    [&self.settings, &settings].map(|it| document::encode(it).into_bytes());
                self.storage.amend(
                    Settings::FILE,
                    Some(before),
                    after,
                    document::merge::<Settings>,
                );
                self.settings = settings;
                self.apply_settings();
                self.show_page();
            }
        }
    }

    pub(super) fn carry_out_effects(&mut self) {
        let mut is_leaving = false;
        for effect in std::mem::take(&mut self.ctx.effects) {
            match effect {
                Effect::Play(_) if self.settings.muted => {}
                Effect::Play(sound) => self.host.play(&sound),
                Effect::Notify(message) => self.toast.show(message),
                Effect::Announce(message) => self.host.announce(&message),
                Effect::Save => self.needs_save = true,
                Effect::Store { name, bytes } => {
                    if let Scene::Playing(session) = &self.scene {
                        session.store(&name, bytes, &self.storage);
                    }
                }
                Effect::OpenFile(kind) => self.host.choose_file(FileRequest::Open(kind)),
                Effect::SaveFile(file) => self.host.choose_file(FileRequest::Save(file)),
                Effect::ReadProgramFile(name, kind) => {
                    self.tell_game(Event::ProgramFile {
                        name,
                        file: self.host.read_program_file(name, kind),
                    });
                }
                Effect::Copy(text) => self.host.copy(&text),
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
