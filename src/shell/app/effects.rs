//! Carrying out what a game asks of its [`Context`](crate::kit::Context).

use crate::kit::context::Effect;
use crate::kit::{Event, Lang};
use crate::platform::{FileRequest, Host};
use crate::shell::request::Request;
use crate::shell::saves::{Saves, Session};
use crate::shell::strings;
use crate::shell::toast::Toast;

/// What effects act on.
pub struct Effects<'a, H> {
    pub host: &'a mut H,
    pub toast: &'a mut Toast,
    pub saves: &'a Saves,
    /// `None` in the launcher, whose dialogs have a few effects too.
    pub session: Option<&'a mut Session>,
    pub lang: Lang,
    pub is_muted: bool,
}

impl<H: Host> Effects<'_, H> {
    /// Carries out an effect, and returns what is left of it for the shell to do.
    pub fn carry_out(&mut self, effect: Effect) -> Option<Request> {
        match effect {
            Effect::Play(_) if self.is_muted => {}
            Effect::Play(sound) => self.host.play(&sound),
            Effect::Notify(message) => self.toast.show(message),
            Effect::Announce(message) => self.host.announce(&message),
            Effect::Copy(text) => self.host.copy(&text),
            Effect::CopyLink(rest) => {
                let address = self.host.address().unwrap_or_default();
                self.host.copy(&format!("{address}#{}/{rest}", self.session.as_ref()?.entry.id));
                self.toast.show(strings::LINK_COPIED.of(self.lang).to_owned());
            }
            Effect::Paste => self.host.paste(),
            Effect::Store { name, bytes } => self.session.as_mut()?.store(&name, bytes, self.saves),
            Effect::Save => {
                self.session.as_mut()?.note_request_to_save();
                return Some(Request::Save);
            }
            Effect::Spawn(job) => {
                self.host.spawn(job);
                return Some(Request::RunJobs);
            }
            Effect::ShrinkPicture(request) => {
                self.host.shrink_picture(request);
                return Some(Request::RunJobs);
            }
            Effect::ReadProgramFile(name, kind) => {
                let file = self.host.read_program_file(name, kind);
                return Some(Request::Answer(Event::ProgramFile { name, file }));
            }
            Effect::OpenFile(kind) => return Some(Request::ChooseFile(FileRequest::Open(kind))),
            Effect::SaveFile(file) => return Some(Request::ChooseFile(FileRequest::Save(file))),
            Effect::OpenMenu => return Some(Request::OpenMenu),
            Effect::Exit if self.host.can_exit() => return Some(Request::Exit),
            Effect::Exit | Effect::Leave => return Some(Request::Leave),
        }
        None
    }
}
