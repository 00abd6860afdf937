//! Carrying out what a game asks of its [`Context`](crate::kit::Context).

use crate::kit::context::Effect;
use crate::kit::{Event, Phrase, Screen, Share};
use crate::platform::{FileRequest, Host};
use crate::shell::request::Request;
use crate::shell::saves::{Saves, Session};
use crate::shell::toast::Toast;
use crate::shell::{launch, strings};

/// What has to be done later: at the end of the frame, in the next, or when the host answers.
#[derive(Default)]
pub struct Due {
    pub update: bool,
    pub save: bool,
    /// A background job may need the next frame in order to run.
    pub jobs: bool,
    /// What to say if the clipboard takes the shell's text. For a game's text, the game is told.
    pub when_copied: Option<Phrase>,
}

/// What effects act on.
pub struct Effects<'a, H> {
    pub host: &'a mut H,
    pub toast: &'a mut Toast,
    pub due: &'a mut Due,
    pub saves: &'a Saves,
    /// `None` in the launcher, whose dialogs have a few effects too.
    pub session: Option<&'a mut Session>,
    pub screen: Screen,
    pub program_name: Phrase,
}

impl<H: Host> Effects<'_, H> {
    /// Carries out an effect, and returns what is left of it for the shell to do.
    pub fn carry_out(&mut self, effect: Effect) -> Option<Request> {
        match effect {
            Effect::Play(_) if self.screen.program.is_muted => {}
            Effect::Play(sound) => self.host.play(&sound),
            Effect::Notify(message) => self.toast.show(message),
            Effect::Announce(message) => self.host.announce(&message),
            Effect::Copy(text) => {
                self.due.when_copied = None;
                self.host.copy(&text);
            }
            Effect::CopyLink(rest) => {
                let id = self.session.as_ref()?.entry.id;
                self.due.when_copied = Some(strings::LINK_COPIED);
                self.host.copy(&launch::link(self.host.address().as_deref(), id, &rest, None));
            }
            Effect::Share(result) => self.share(self.session.as_ref()?.entry.id, result),
            Effect::Paste => self.host.paste(),
            Effect::Store { name, bytes } => self.session.as_mut()?.store(&name, bytes, self.saves),
            Effect::Save => {
                self.session.as_mut()?.note_request_to_save();
                self.due.save = true;
            }
            Effect::Spawn(job) => {
                self.host.spawn(job);
                self.due.jobs = true;
            }
            Effect::ShrinkPicture(request) => {
                self.host.shrink_picture(request);
                self.due.jobs = true;
            }
            Effect::ReadProgramFile(name, kind) => {
                let file = self.host.read_program_file(name, kind);
                return Some(Request::Answer(Event::ProgramFile { name, file }));
            }
            Effect::OpenFile(kind) => return Some(Request::ChooseFile(FileRequest::Open(kind))),
            Effect::SaveFile(file) => return Some(Request::ChooseFile(FileRequest::Save(file))),
            Effect::ChangeSetting(change) => return Some(Request::Change(change)),
            Effect::OpenMenu => return Some(Request::OpenMenu),
            Effect::Exit if self.host.can_exit() => return Some(Request::Exit),
            Effect::Exit | Effect::Leave => return Some(Request::Leave),
        }
        None
    }

    /// With no site to link to, the text says how to open the link.
    fn share(&mut self, id: &str, Share { line, rest, figure }: Share) {
        let (address, lang) = (self.host.address(), self.screen.lang);
        let link = launch::link(address.as_deref(), id, &rest, figure);
        let how = strings::HOW_TO_OPEN
            .fill(lang, &[&self.program_name.of(lang), &strings::OPEN_LINK.of(lang)]);
        let lines = [Some(line), address.is_none().then_some(how), Some(link)];
        self.due.when_copied = Some(strings::RESULT_COPIED);
        self.host.share(&lines.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    }
}
