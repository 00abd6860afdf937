//! Taking input to the game, the launcher or the dialog that it is for.

use super::{App, Scene};
use crate::kit::canvas::Detail;
use crate::kit::{Event, File, FileError, FileKind, Key, Lang, Phase, Screen, Vec2};
use crate::platform::{Contact, Host, Input, Viewport, files};
use crate::registry::Entry;
use crate::shell::file_dialog::FileDialog;
use crate::shell::overlay::{Outcome, Overlay};
use crate::shell::request::Request;
use crate::shell::saves::Session;
use crate::shell::series::{Press, Target};
use crate::shell::tracker::Tracker;
use std::time::Duration;

impl<H: Host> App<H> {
    pub(super) fn fit(&mut self, viewport: Viewport) {
        let bounds = Screen::new(viewport.size, Lang::En).bounds;
        if (bounds, viewport.safe) != (self.ctx.screen.bounds, self.ctx.screen.safe) {
            let cancelled = self.tracker.cancel_presses(&mut self.ctx);
            self.dispatch_all(cancelled);
            (self.ctx.screen.bounds, self.ctx.screen.safe) = (bounds, viewport.safe);
            self.tell_game(Event::Resized);
        }
    }

    pub(super) fn take(&mut self, input: Input) {
        if !matches!(input, Input::Point(..) | Input::Event(Event::FocusLost | Event::FocusGained))
        {
            self.series.end();
        }
        match input {
            Input::Point(contact, phase, at) => {
                if phase == Phase::Down {
                    // With no window manager, nothing else says that the player is back.
                    self.set_focus(true);
                    if !self.admit_press(contact, at) {
                        return;
                    }
                    self.toast.dismiss();
                }
                let events = self.tracker.point(contact, phase, at, self.clock, &mut self.ctx);
                self.dispatch_all(events);
            }
            Input::Event(Event::FocusLost) => self.set_focus(false),
            Input::Event(Event::FocusGained) => self.set_focus(true),
            Input::Event(event @ (Event::FileOpened(_) | Event::FileSaved(_))) => {
                self.take_file(event)
            }
            Input::Event(Event::SecondaryClick { .. }) if !self.ctx.fingers.is_empty() => {}
            Input::Event(event) => {
                if matches!(event, Event::Key(_) | Event::SecondaryClick { .. }) {
                    self.set_focus(true);
                }
                let event = Tracker::key(event, &mut self.ctx);
                if matches!(event, Event::Key(press) if press.key == Key::F(11) && !press.is_repeat)
                {
                    self.grant(Request::ToggleFullScreen);
                }
                self.dispatch(event);
            }
            Input::Dropped(file) => self.take_drop(|kind| kind.admit(file)),
            Input::DroppedPath(path) => self.take_drop(|kind| files::read(&path, kind)),
            Input::Link(link) => self.follow(&link),
            Input::Notice(message, name) => {
                self.toast.warn(message.fill(self.ctx.lang(), &[&name]))
            }
            Input::NoFileDialog(request) => {
                self.suspend();
                self.overlay = Some(Overlay::Files(Box::new(FileDialog::new(request))));
            }
        }
    }

    /// Whether a press counts, or is the rest of a double click on something that has gone.
    fn admit_press(&mut self, contact: Contact, at: Vec2) -> bool {
        if self.needs_update {
            // A game is always updated between an event and a picture.
            self.update(Duration::ZERO);
        }
        let target = Target::find(self.page().link, &self.draw(Detail::Outline).outline, at);
        let centre = self.ctx.screen.bounds.center();
        self.series.admit(Press { contact, at, centre, time: self.clock }, target)
    }

    fn take_drop(&mut self, read: impl FnOnce(FileKind) -> Result<File, FileError>) {
        if let Scene::Playing(Session { entry: Entry { drops: Some(kind), .. }, .. }) = self.scene {
            self.tell_game(Event::FileOpened(read(kind)));
        }
    }

    fn set_focus(&mut self, is_focused: bool) {
        match (std::mem::replace(&mut self.is_focused, is_focused), is_focused) {
            (true, false) => self.suspend(),
            (false, true) => self.resume(),
            _ => {}
        }
    }

    /// Lets go of all input and has the game pause.
    pub(super) fn suspend(&mut self) {
        let released = self.tracker.release_all(&mut self.ctx);
        self.dispatch_all(released);
        self.tell_game(Event::FocusLost);
        self.needs_save = true;
        self.remember_window_size();
    }

    /// Lets the game go on, unless a dialog of the shell's still covers it.
    pub(super) fn resume(&mut self) {
        if !self.is_covered() {
            self.catch_up();
        }
        // Catching up may have brought a dialog.
        if !self.is_covered() {
            self.tell_game(Event::FocusGained);
        }
    }

    pub(super) fn is_covered(&self) -> bool {
        self.overlay.is_some() || self.menu.is_open()
    }

    pub(super) fn follow(&mut self, link: &str) {
        self.launch = self.launch.following(link, &self.registry);
        if self.launch.game.is_none() {
            self.open(None, None);
        }
        self.open_what_is_asked_for();
    }

    fn dispatch_all(&mut self, events: Vec<Event>) {
        events.into_iter().for_each(|event| self.dispatch(event));
    }

    /// Gives input to whatever is on top.
    fn dispatch(&mut self, event: Event) {
        let outcome = match (&mut self.overlay, &mut self.scene) {
            (Some(overlay), _) => overlay.handle(&event, &mut self.ctx),
            (None, _) if self.menu.is_open() => return self.tell_menu(&event),
            (None, Scene::Playing(_)) => return self.tell_game(event),
            (None, Scene::Launcher(launcher)) => {
                if let Some(request) = launcher.handle(&event, &self.settings, &mut self.ctx) {
                    self.grant(request);
                }
                Outcome::Nothing
            }
        };
        self.carry_out_effects();
        match outcome {
            Outcome::Nothing => {}
            Outcome::SwitchTo(other) => self.switch_to(&other),
            Outcome::Closed(answer) => {
                self.overlay = None;
                self.resume();
                if let Some(answer) = answer {
                    self.take_file(answer);
                }
            }
        }
    }

    fn tell_menu(&mut self, event: &Event) {
        let Some(menu) = self.menu.current() else { return };
        let dialog = menu.dialog(self.ctx.screen, &self.settings, &self.host);
        if let Some(request) = self.menu.handle(event, &dialog, &mut self.ctx) {
            self.grant(request);
        }
    }

    pub(super) fn tell_game(&mut self, event: Event) {
        if let Scene::Playing(session) = &mut self.scene {
            session.handle(event, &mut self.ctx);
            self.needs_update = true;
            self.carry_out_effects();
        }
    }
}
