//! The whole program, apart from its window: the launcher or one game, frame by frame.
//!
//! The parts own their state and answer with a [`Request`]. [`App`] alone acts on those.

mod effects;
mod popups;
mod preferences;
mod scene;

use super::launch::Launch;
use super::menu::Menu;
use super::program::Program;
use super::progress_file::{self, Device, Refusal};
use super::report::Report;
use super::request::Request;
use super::saves::{Notice, Saves, Session};
use super::series::{ClickSeries, Press, Target};
use super::strings;
use super::tracker::Tracker;
use crate::kit::canvas::Detail;
use crate::kit::{
    Canvas, Context, Event, File, FileError, FileKind, Key, Lang, Phase, Phrase, Screen, Vec2, Wake,
};
use crate::platform::{Contact, FileRequest, Host, Input, Page, Storage, Viewport, files};
use crate::registry::Entry;
use effects::Effects;
use popups::Popups;
use preferences::Preferences;
use scene::Scene;
use std::time::Duration;

/// The launcher or one game, on a host.
pub struct App<H> {
    pub host: H,
    pub series: ClickSeries,
    program: Program,
    saves: Saves,
    preferences: Preferences,
    /// Its game is opened by the first frame, which knows the screen.
    launch: Launch,
    ctx: Context,
    tracker: Tracker,
    scene: Scene,
    popups: Popups,
    due: Due,
    clock: Duration,
    is_focused: bool,
    /// Whether the answer of the file dialog is for the shell rather than the game.
    is_choosing_progress_file: bool,
    has_exited: bool,
}

/// What has to be done by the end of a frame, or in the next.
#[derive(Default)]
struct Due {
    update: bool,
    save: bool,
    /// A background job may need the next frame in order to run.
    jobs: bool,
}

impl<H: Host> App<H> {
    pub fn new(program: Program, host: H, storage: Storage, launch: Launch) -> Self {
        let mut saves = Saves::new(storage);
        let preferences = Preferences::open(&mut saves, &launch);
        let screen = Screen {
            is_touch: host.is_touch_first(),
            gets_all_keys: host.gets_all_keys(),
            has_program_folder: host.has_program_folder(),
            ..Screen::new(Vec2::ZERO, preferences.lang(&host))
        };
        Self {
            ctx: Context::new(screen, host.today(), host.cores(), host.job_memory()),
            scene: Scene::launcher(&program, &saves),
            series: ClickSeries::default(),
            tracker: Tracker::default(),
            popups: Popups::default(),
            due: Due::default(),
            clock: Duration::ZERO,
            is_focused: true,
            is_choosing_progress_file: false,
            has_exited: false,
            host,
            program,
            saves,
            preferences,
            launch,
        }
    }

    /// Lets `dt` pass and then takes the input, so that a long rest skips no animation.
    pub fn frame(&mut self, dt: Duration, viewport: Viewport, inputs: Vec<Input>) -> Wake {
        self.clock += dt;
        self.ctx.today = self.host.today();
        self.preferences.apply_motion(&mut self.ctx.screen, &self.host);
        self.popups.toast.advance(dt);
        self.fit(viewport);
        self.due.jobs = self.host.run_jobs();
        let mut wake = self.update(dt);
        if !dt.is_zero() {
            self.look_for_late_moves();
        }
        self.open_what_is_asked_for();
        for input in inputs {
            self.take(input);
        }
        while let Some(input) = self.host.poll() {
            self.take(input);
        }
        if std::mem::take(&mut self.due.update) {
            wake = self.update(Duration::ZERO);
        }
        if std::mem::take(&mut self.due.save) {
            self.save();
        }
        self.tell_of_saves();
        if let Some(message) = self.popups.toast.take_new() {
            self.host.announce(&message);
        }
        wake.min(self.popups.toast.advance(Duration::ZERO))
            .min(Wake::while_moving(self.due.jobs || self.due.update))
    }

    pub fn draw(&self, detail: Detail) -> Canvas {
        let mut canvas = Canvas::new(self.ctx.screen, detail);
        self.scene.draw(&mut canvas, self.preferences.settings());
        self.popups.draw(&mut canvas, self.preferences.settings(), &self.host);
        canvas
    }

    pub fn page(&self) -> Page {
        self.preferences.page(
            self.program.name,
            self.scene.game().or(self.launch.game),
            self.ctx.lang(),
        )
    }

    pub fn show_page(&mut self) {
        self.host.show(&self.page());
    }

    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    /// Saves, waits until all is written, and gives the host back.
    pub fn close(mut self) -> H {
        self.suspend();
        self.save();
        self.host
    }

    // Input, on its way to a popup, the launcher or the game.

    fn fit(&mut self, viewport: Viewport) {
        let bounds = Screen::new(viewport.size, Lang::En).bounds;
        if bounds != self.ctx.screen.bounds || viewport.safe != self.ctx.screen.safe {
            let cancelled = self.tracker.cancel_presses(&mut self.ctx);
            self.dispatch_all(cancelled);
            self.ctx.screen.bounds = bounds;
            self.ctx.screen.safe = viewport.safe;
            self.tell_game(Event::Resized);
        }
    }

    fn take(&mut self, input: Input) {
        if !matches!(input, Input::Point(..) | Input::Event(Event::FocusLost | Event::FocusGained))
        {
            self.series.end();
        }
        match input {
            Input::Point(contact, phase, at) => self.take_point(contact, phase, at),
            Input::Event(event) => self.take_event(event),
            Input::Dropped(file) => self.take_drop(|kind| kind.admit(file)),
            Input::DroppedPath(path) => self.take_drop(|kind| files::read(&path, kind)),
            Input::Link(link) => self.grant(Request::Follow(link)),
            Input::Notice(message, name) => {
                self.popups.toast.warn(message.fill(self.ctx.lang(), &[&name]));
            }
            Input::NoFileDialog(request) => {
                self.suspend();
                self.popups.show_file_dialog(request);
            }
        }
    }

    fn take_point(&mut self, contact: Contact, phase: Phase, at: Vec2) {
        if phase == Phase::Down {
            // With no window manager, nothing else says that the player is back.
            self.set_focus(true);
            if !self.admit_press(contact, at) {
                return;
            }
            self.popups.toast.dismiss();
        }
        let events = self.tracker.point(contact, phase, at, self.clock, &mut self.ctx);
        self.dispatch_all(events);
    }

    /// Whether a press counts, or is the rest of a double click on something that has gone.
    fn admit_press(&mut self, contact: Contact, at: Vec2) -> bool {
        if self.due.update {
            // A game is always updated between an event and a picture.
            self.update(Duration::ZERO);
        }
        let target = Target::find(self.page().link, &self.draw(Detail::Outline).outline, at);
        let centre = self.ctx.screen.bounds.center();
        self.series.admit(Press { contact, at, centre, time: self.clock }, target)
    }

    fn take_event(&mut self, event: Event) {
        match event {
            Event::FocusLost => return self.set_focus(false),
            Event::FocusGained => return self.set_focus(true),
            Event::FileOpened(_) | Event::FileSaved(_) => return self.take_file(event),
            Event::Paste(text) if text.trim().is_empty() => {
                return self.show_message(strings::NOTHING_TO_PASTE);
            }
            Event::SecondaryClick { .. } if !self.ctx.fingers.is_empty() => return,
            Event::Key(_) | Event::SecondaryClick { .. } => self.set_focus(true),
            _ => {}
        }
        let event = Tracker::key(event, &mut self.ctx);
        match event {
            Event::Key(press) if press.is_repeat => {}
            Event::Key(press) if press.key == Key::F(11) => self.grant(Request::ToggleFullScreen),
            Event::Key(_) | Event::SecondaryClick { .. } => self.popups.toast.dismiss(),
            _ => {}
        }
        self.dispatch(event);
    }

    fn take_drop(&mut self, read: impl FnOnce(FileKind) -> Result<File, FileError>) {
        if let Some(kind) = self.scene.game().and_then(|game| game.drops) {
            self.tell_game(Event::FileOpened(read(kind)));
        }
    }

    /// Gives the answer of a file dialog to whoever asked for it.
    fn take_file(&mut self, event: Event) {
        if !std::mem::take(&mut self.is_choosing_progress_file) {
            return self.tell_game(event);
        }
        let lang = self.ctx.lang();
        let mut report = match event {
            Event::FileOpened(file) => {
                let file = file.map_err(Refusal::File);
                let loaded = file.and_then(|file| progress_file::load(self.device(), &file));
                progress_file::report_loading(loaded, lang)
            }
            Event::FileSaved(name) => {
                progress_file::report_saving(name.map_err(Refusal::File), lang)
            }
            _ => return,
        };
        report.warning = self.host.may_erase_saves().then_some(progress_file::MAY_ERASE);
        self.popups.menu.close();
        self.show_report(report);
    }

    fn dispatch_all(&mut self, events: Vec<Event>) {
        events.into_iter().for_each(|event| self.dispatch(event));
    }

    /// Gives input to whatever is on top.
    fn dispatch(&mut self, event: Event) {
        let settings = self.preferences.settings();
        let request = match &mut self.scene {
            _ if self.popups.is_covering() => {
                self.popups.handle(&event, settings, &self.host, &mut self.ctx)
            }
            Scene::Launcher(launcher) => launcher.handle(&event, settings, &mut self.ctx),
            Scene::Playing(_) => return self.tell_game(event),
        };
        self.carry_out_effects();
        if let Some(request) = request {
            self.grant(request);
        }
    }

    // The game's turn, and what comes of it.

    fn tell_game(&mut self, event: Event) {
        if let Some(session) = self.scene.session() {
            session.handle(event, &mut self.ctx);
            self.due.update = true;
            self.carry_out_effects();
        }
    }

    fn update(&mut self, dt: Duration) -> Wake {
        let Some(session) = self.scene.session() else { return Wake::OnInput };
        let wake = session.game.update(dt, &mut self.ctx);
        self.carry_out_effects();
        wake
    }

    /// Requests come last, since one of them may end the game that the other effects are for.
    fn carry_out_effects(&mut self) {
        let mut effects = Effects {
            host: &mut self.host,
            toast: &mut self.popups.toast,
            saves: &self.saves,
            session: self.scene.session(),
            lang: self.ctx.lang(),
            is_muted: self.preferences.settings().muted,
        };
        let asked = std::mem::take(&mut self.ctx.effects);
        let requests = Vec::from_iter(asked.into_iter().filter_map(|it| effects.carry_out(it)));
        requests.into_iter().for_each(|request| self.grant(request));
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Open(id) => {
                self.host.ask_to_keep_saves();
                self.open(self.program.registry.find(id), None);
            }
            Request::PasteLink => {
                self.popups.menu.close();
                self.host.paste();
            }
            Request::Follow(link) => {
                self.launch = self.launch.following(&link, &self.program.registry);
                if self.launch.game.is_none() {
                    self.open(None, None);
                }
                self.open_what_is_asked_for();
            }
            Request::Leave => self.open(None, None),
            // On a phone, Back from the launcher leaves. On a desktop, Escape is too easy to hit twice.
            Request::Back if self.host.has_fixed_window() || !self.host.can_exit() => {}
            Request::Back | Request::Exit => self.has_exited = true,

            Request::OpenMenu if self.scene.game().is_some() => {
                self.suspend();
                self.popups.menu.open(Menu::OverGame);
            }
            Request::OpenMenu => self.popups.menu.open(Menu::OverLauncher),
            Request::CloseMenu => {
                self.popups.menu.close();
                self.resume();
            }
            Request::CloseOverlay(answer) => {
                self.popups.close_overlay();
                self.resume();
                if let Some(answer) = answer {
                    self.take_file(answer);
                }
            }
            Request::Change(settings) => {
                self.preferences.change(settings, &self.host, &self.saves);
                self.apply_preferences();
            }
            Request::ChooseLang(lang) => {
                self.preferences.choose_lang(lang, &self.host, &self.saves);
                self.apply_preferences();
            }
            Request::ToggleFullScreen => {
                self.preferences.remember_window_size(&self.host, &self.saves);
                if let Some(is_on) = self.host.is_full_screen() {
                    self.host.set_full_screen(!is_on);
                }
            }

            Request::Save => self.due.save = true,
            Request::RunJobs => self.due.jobs = true,
            Request::Answer(event) => self.tell_game(event),
            Request::ChooseFile(request) => {
                self.is_choosing_progress_file = false;
                self.host.choose_file(request);
            }
            Request::SaveProgress => self.save_progress(),
            Request::LoadProgress => {
                self.choose_progress_file(FileRequest::Open(progress_file::KIND))
            }
            Request::SwitchTo(other) => {
                let notice = match self.saves.switch_to(&other) {
                    Ok(kept_as) => Notice::Switched { title: other.title, kept_as },
                    Err(reason) => Notice::CannotSave(reason),
                };
                self.saves.notices.push(notice);
            }
        }
    }

    // Changing the scene, and leaving it and coming back.

    /// Opens the game that the command line or a link has asked for, once.
    fn open_what_is_asked_for(&mut self) {
        let rest = self.launch.rest.take();
        if let Some(entry) = self.launch.game.take() {
            let seed = self.launch.seed.take();
            self.open(Some(entry), seed);
            if let Some(rest) = rest {
                self.tell_game(Event::Link(rest));
            }
        } else if rest.is_some() {
            self.show_message(strings::NO_SUCH_GAME);
        }
    }

    /// Leaves the present scene for a game, or for the launcher.
    fn open(&mut self, game: Option<Entry>, seed: Option<u64>) {
        if self.scene.game().is_some() {
            self.suspend();
            self.save();
            self.popups.close_overlay();
        }
        self.preferences.remember_window_size(&self.host, &self.saves);
        self.popups.menu.close();
        self.popups.toast.dismiss();
        self.tracker.release_all(&mut self.ctx);
        self.scene = match game {
            None => Scene::launcher(&self.program, &self.saves),
            Some(entry) => {
                let fresh_seed = self.host.fresh_seed();
                let screen = self.ctx.screen;
                Scene::Playing(Session::start(entry, screen, seed, fresh_seed, &mut self.saves))
            }
        };
        self.due.update = true;
        self.due.save = true;
        if self.popups.is_covering() {
            self.suspend();
        }
        self.tell_of_saves();
        self.show_page();
    }

    fn apply_preferences(&mut self) {
        self.ctx.screen.lang = self.preferences.lang(&self.host);
        self.preferences.apply_motion(&mut self.ctx.screen, &self.host);
        self.show_page();
    }

    fn set_focus(&mut self, is_focused: bool) {
        if is_focused == self.is_focused {
            return;
        }
        self.is_focused = is_focused;
        if is_focused { self.resume() } else { self.suspend() }
    }

    /// Lets go of all input and has the game pause.
    fn suspend(&mut self) {
        let released = self.tracker.release_all(&mut self.ctx);
        self.dispatch_all(released);
        self.tell_game(Event::FocusLost);
        self.due.save = true;
        self.preferences.remember_window_size(&self.host, &self.saves);
    }

    /// Lets the game go on, unless a dialog of the shell's still covers it.
    fn resume(&mut self) {
        if !self.popups.is_covering() {
            self.catch_up();
        }
        // Catching up may have brought a dialog.
        if !self.popups.is_covering() {
            self.tell_game(Event::FocusGained);
        }
    }

    // Saves: our own, another copy's, and the progress file.

    /// Saves the game, and tries again whatever could not be written before.
    fn save(&mut self) {
        self.saves.storage.flush();
        if let Some(session) = self.scene.session() {
            session.save(&mut self.saves);
        }
    }

    fn tell_of_saves(&mut self) {
        if !self.saves.notices.is_empty() {
            self.suspend();
        }
        self.popups.tell_of(&mut self.saves, &self.host, self.ctx.lang());
    }

    fn show_message(&mut self, message: Phrase) {
        self.popups.toast.show(message.of(self.ctx.lang()).to_owned());
    }

    fn show_report(&mut self, report: Report) {
        self.suspend();
        self.popups.show_report(report);
    }

    /// Shows what another copy of the program, or a progress file, has stored meanwhile.
    fn catch_up(&mut self) {
        // A change that could not be written would hide what is stored.
        self.saves.storage.flush();
        if self.preferences.catch_up(&self.saves) {
            self.apply_preferences();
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
    fn look_for_late_moves(&mut self) {
        if self.is_focused
            && !self.popups.is_covering()
            && let Some(session) = self.scene.session()
            && session.is_overtaken(self.clock, &self.saves)
        {
            self.catch_up();
        }
    }

    /// Makes a progress file, and has the player choose where it goes.
    fn save_progress(&mut self) {
        let (today, lang) = (self.ctx.today, self.ctx.lang());
        match progress_file::save(self.device(), today) {
            Ok(file) => self.choose_progress_file(FileRequest::Save(file)),
            Err(refusal) => self.show_report(progress_file::report_saving(Err(refusal), lang)),
        }
    }

    fn choose_progress_file(&mut self, request: FileRequest) {
        self.host.ask_to_keep_saves();
        self.is_choosing_progress_file = true;
        self.host.choose_file(request);
    }

    /// This device, with the running game saved.
    fn device(&mut self) -> Device<'_> {
        self.save();
        Device::new(
            self.program.id,
            &self.program.registry,
            &mut self.saves,
            self.host.fresh_seed(),
        )
    }
}
