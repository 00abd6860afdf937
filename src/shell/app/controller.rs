//! The launcher or one game, with the shell's popups above it and its saves below.
//!
//! The parts own their state and answer with a [`Request`]. The [`Controller`] queues those, and
//! alone acts on them.

use super::effects::{Due, Effects};
use super::popups::Popups;
use super::preferences::Preferences;
use super::scene::Scene;
use super::series::Target;
use super::tracker::Tracker;
use crate::kit::canvas::Detail;
use crate::kit::context::SettingChange;
use crate::kit::journal::Now;
use crate::kit::ui::MAY_ERASE;
use crate::kit::{
    Canvas, Context, Date, Event, File, FileError, FileKind, Phrase, Screen, Vec2, Wake,
};
use crate::platform::{FileRequest, Host, Input, Page, Storage, files};
use crate::registry::Entry;
use crate::shell::launch::Launch;
use crate::shell::launcher::Launcher;
use crate::shell::program::Program;
use crate::shell::progress_file::{self, Refusal};
use crate::shell::report::Report;
use crate::shell::request::Request;
use crate::shell::saves::{Saves, Session};
use crate::shell::strings;
use std::collections::VecDeque;
use std::time::Duration;

/// The launcher or one game, on a host.
pub struct Controller<H> {
    pub host: H,
    program: Program,
    saves: Saves,
    preferences: Preferences,
    /// Its game is opened by the first frame, which knows the screen.
    launch: Launch,
    pub(super) ctx: Context,
    pub(super) tracker: Tracker,
    scene: Scene,
    pub(super) popups: Popups,
    pub(super) requests: VecDeque<Request>,
    due: Due,
    pub(super) clock: Duration,
    pub(super) is_focused: bool,
    /// Whether the game asked for this frame.
    is_moving: bool,
    /// Whether the answer of the file dialog is for the shell rather than the game.
    is_choosing_progress_file: bool,
    has_exited: bool,
}

fn now(host: &impl Host) -> Now {
    Now { seconds: host.seconds_now(), today: Some(host.today()) }
}

impl<H: Host> Controller<H> {
    pub fn new(program: Program, host: H, storage: Storage, launch: Launch) -> Self {
        let mut saves = Saves::new(storage, &program.registry, now(&host));
        let mut preferences = Preferences::open(&mut saves, &launch, program.languages);
        let screen = Screen {
            is_touch: host.is_touch_first(),
            gets_all_keys: host.gets_all_keys(),
            has_program_folder: host.has_program_folder(),
            ..Screen::new(Vec2::ZERO, preferences.lang(&host))
        };
        Self {
            ctx: Context::new(screen, host.today(), host.cores(), host.job_memory()),
            scene: Scene::Launcher(Launcher::new(&program, &saves, host.today())),
            tracker: Tracker::default(),
            popups: Popups::default(),
            requests: VecDeque::new(),
            due: Due::default(),
            clock: Duration::ZERO,
            is_focused: true,
            is_moving: false,
            is_choosing_progress_file: false,
            has_exited: false,
            host,
            program,
            saves,
            preferences,
            launch,
        }
    }

    /// Lets time pass for the launcher or the game.
    pub(super) fn advance(&mut self, dt: Duration) -> Wake {
        self.due.jobs = self.host.run_jobs();
        let wake = self.update(dt);
        if !dt.is_zero() {
            self.look_for_late_moves();
        }
        self.open_what_is_asked_for();
        wake
    }

    /// Reads the system's clocks and settings for a new frame.
    pub(super) fn begin_frame(&mut self, dt: Duration, has_input: bool) {
        self.clock += dt;
        self.ctx.today = self.host.today();
        self.saves.now = now(&self.host);
        self.scene.session().into_iter().for_each(|session| session.set_now(self.saves.now));
        // Asking the system takes time, so while things move only input is a reason to.
        if !self.is_moving || has_input {
            self.preferences.apply(&mut self.ctx.screen, &self.host);
        }
        self.popups.toast.advance(dt);
    }

    /// Does what has become due, and says when the next frame is needed.
    pub(super) fn end_frame(&mut self, mut wake: Wake) -> Wake {
        if std::mem::take(&mut self.due.update) {
            wake = self.update(Duration::ZERO);
            self.handle_requests();
        }
        if std::mem::take(&mut self.due.save) {
            self.save();
        }
        self.is_moving = wake == Wake::NextFrame;
        self.tell_of_saves();
        if let Some(message) = self.popups.toast.take_new() {
            self.host.announce(&message);
        }
        wake.min(self.popups.toast.advance(Duration::ZERO))
            .min(Wake::while_moving(self.due.jobs || self.due.update || !self.requests.is_empty()))
    }

    pub(super) fn draw(&self, detail: Detail) -> Canvas {
        let mut canvas = Canvas::new(self.ctx.screen, detail);
        self.scene.draw(&mut canvas);
        self.popups.draw(&mut canvas);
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

    /// Ends the program. While saving fails it asks first, unless it is asking already.
    pub fn exit(&mut self) {
        self.suspend();
        self.save();
        match self.saves.storage.exclusively(|_| Ok(())) {
            Err(reason)
                if self.saves.storage.has_unwritten() && !self.popups.is_asking_to_exit() =>
            {
                self.popups.ask_to_exit(reason);
            }
            _ => self.has_exited = true,
        }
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

    /// Takes the system's news and answers, and dropped files.
    pub(super) fn handle_input(&mut self, input: Input) {
        match input {
            Input::Point(..) | Input::Pad(..) | Input::Event(_) => {}
            Input::Copied => match self.due.when_copied.take() {
                Some(message) => self.show_message(message),
                None => self.tell_game(Event::Copied),
            },
            Input::NotCopied(text) => {
                self.popups.toast.dismiss();
                self.show_report(Report::new(strings::NOT_COPIED, vec![text]));
            }
            Input::Dropped(file) => self.handle_drop(|kind| kind.admit(file)),
            Input::DroppedPath(path) => self.handle_drop(|kind| files::read(&path, kind)),
            Input::Link(link) => self.requests.push_back(Request::Follow(link)),
            Input::Translation => self.apply_preferences(),
            Input::Notice(message, name) => {
                self.popups.toast.warn(message.fill(self.ctx.lang(), &[&name]));
            }
            Input::NoFileDialog(request) => {
                self.suspend();
                self.popups.show_file_dialog(request);
            }
        }
    }

    /// What a press at this point lands on.
    pub(super) fn target_at(&mut self, at: Vec2) -> Target {
        if self.due.update {
            // A game is always updated between an event and a picture.
            self.update(Duration::ZERO);
        }
        Target::find(self.page().link, &self.draw(Detail::Outline).outline, at)
    }

    fn handle_drop(&mut self, read: impl FnOnce(FileKind) -> Result<File, FileError>) {
        let kind = self.scene.game().and_then(|game| game.drops);
        if let Some(kind) = kind.filter(|_| !self.popups.is_covering()) {
            self.tell_game(Event::FileOpened(read(kind)));
        }
    }

    /// Gives the answer of a file dialog to whoever asked for it.
    pub(super) fn handle_file(&mut self, event: Event) {
        if !std::mem::take(&mut self.is_choosing_progress_file) {
            return self.tell_game(event);
        }
        let lang = self.ctx.lang();
        let mut report = match event {
            Event::FileOpened(file) => {
                let file = file.map_err(Refusal::File);
                self.save();
                let loaded =
                    file.and_then(|file| progress_file::load(&self.program, &self.saves, &file));
                progress_file::report_loading(loaded, lang)
            }
            Event::FileSaved(name) => {
                progress_file::report_saving(name.map_err(Refusal::File), lang)
            }
            _ => return,
        };
        report.warning = self.host.may_erase_saves().then_some(MAY_ERASE);
        self.popups.close_menu();
        self.show_report(report);
    }

    /// Gives input to whatever is on top.
    pub(super) fn dispatch(&mut self, event: Event) {
        let request = match &mut self.scene {
            _ if self.popups.is_covering() => self.popups.handle(&event, &mut self.ctx),
            Scene::Launcher(launcher) => launcher.handle(&event, &mut self.ctx),
            Scene::Playing(_) => return self.tell_game(event),
        };
        self.carry_out_effects();
        self.requests.extend(request);
    }

    // The game's turn, and what comes of it.

    pub(super) fn tell_game(&mut self, event: Event) {
        if let Some(session) = self.scene.session() {
            session.handle(event, &mut self.ctx);
            self.due.update = true;
            self.carry_out_effects();
        }
    }

    fn update(&mut self, dt: Duration) -> Wake {
        let wake = match &mut self.scene {
            Scene::Playing(session) => session.game.update(dt, &mut self.ctx),
            Scene::Launcher(launcher) => match launcher.set_date(self.ctx.today) {
                true => Wake::After(Date::time_to_next(self.host.local_seconds())),
                false => Wake::OnInput,
            },
        };
        self.carry_out_effects();
        wake
    }

    /// Requests wait their turn, since one may end the game that the other effects are for.
    fn carry_out_effects(&mut self) {
        let mut effects = Effects {
            host: &mut self.host,
            toast: &mut self.popups.toast,
            due: &mut self.due,
            saves: &self.saves,
            session: self.scene.session(),
            screen: self.ctx.screen,
            program_name: self.program.name,
        };
        self.requests.extend(self.ctx.effects.drain(..).filter_map(|it| effects.carry_out(it)));
    }

    pub(super) fn handle_requests(&mut self) {
        while let Some(request) = self.requests.pop_front() {
            self.handle_request(request);
        }
    }

    fn handle_request(&mut self, request: Request) {
        match request {
            Request::Open(id, day) => {
                (self.launch.game, self.launch.day) = (self.program.registry.find(id), day);
                self.open_what_is_asked_for();
            }
            Request::PasteLink => {
                self.popups.close_menu();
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
            Request::Back | Request::Exit => self.exit(),

            Request::OpenMenu => {
                self.suspend();
                self.popups.open_menu(self.scene.game().is_some());
            }
            Request::CloseMenu => {
                self.popups.close_menu();
                self.resume();
            }
            Request::CloseOverlay(answer) => {
                self.popups.close_overlay();
                self.resume();
                if let Some(answer) = answer {
                    self.handle_file(answer);
                }
            }
            Request::Change(SettingChange::SaveProgress) => self.save_progress(),
            Request::Change(SettingChange::LoadProgress) => {
                self.choose_progress_file(FileRequest::Open(progress_file::KIND))
            }
            Request::Change(change) => {
                self.preferences.change(change, &mut self.host, &self.saves);
                self.apply_preferences();
            }
            Request::Answer(event) => self.tell_game(event),
            Request::ChooseFile(request) => {
                self.is_choosing_progress_file = false;
                self.host.choose_file(request);
            }
        }
    }

    // Changing the scene, and leaving it and coming back.

    /// Opens the game that the command line, a link or the launcher has asked for, once.
    fn open_what_is_asked_for(&mut self) {
        let Launch { game, seed, rest, day, to_beat, .. } = self.launch.take();
        if game.is_none() {
            return rest.iter().for_each(|_| self.show_message(strings::NO_SUCH_GAME));
        }
        self.open(game, seed);
        // A friend in another time zone may be a day ahead.
        if day.and_then(|day| day.plus_days(-1)).is_some_and(|eve| eve > self.ctx.today) {
            return self.show_message(strings::NOT_YET);
        }
        if let Some(event) = rest.map(Event::Link).or(day.map(Event::Daily)) {
            self.tell_game(event);
        }
        if let Some(figure) = to_beat {
            self.popups.toast.warn(figure.claim(self.ctx.lang()));
            self.tell_game(Event::ToBeat(figure));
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
        self.popups.close_menu();
        self.popups.toast.dismiss();
        self.tracker.release_all(&mut self.ctx);
        self.scene = match game {
            None => {
                let mut launcher = Launcher::new(&self.program, &self.saves, self.ctx.today);
                if self.ctx.screen.has_pad {
                    launcher.focus_banner();
                }
                Scene::Launcher(launcher)
            }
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
        self.preferences.apply(&mut self.ctx.screen, &self.host);
        self.show_page();
    }

    pub(super) fn set_focus(&mut self, is_focused: bool) {
        if is_focused == self.is_focused {
            return;
        }
        self.is_focused = is_focused;
        if is_focused { self.resume() } else { self.suspend() }
    }

    /// Lets go of all input and has the game pause.
    pub(super) fn suspend(&mut self) {
        let released = self.tracker.release_all(&mut self.ctx);
        released.into_iter().for_each(|event| self.dispatch(event));
        self.tell_game(Event::FocusLost);
        self.due.save = true;
        self.preferences.remember_window_size(&self.host, &self.saves);
    }

    /// Lets the game go on, unless a dialog of the shell's still covers it.
    pub(super) fn resume(&mut self) {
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
        if self.scene.session().is_some_and(|session| session.save(&mut self.saves)) {
            self.host.ask_to_keep_saves();
        }
    }

    fn tell_of_saves(&mut self) {
        if !self.saves.notices.is_empty() {
            self.suspend();
        }
        self.popups.tell_of(&mut self.saves, &self.host, self.ctx.lang());
    }

    pub(super) fn show_message(&mut self, message: Phrase) {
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
            Scene::Launcher(launcher) => launcher.reread(&self.program, &self.saves),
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
        self.save();
        let lang = self.ctx.lang();
        match progress_file::save(&self.program, &self.saves) {
            Ok(file) => self.choose_progress_file(FileRequest::Save(file)),
            Err(refusal) => self.show_report(progress_file::report_saving(Err(refusal), lang)),
        }
    }

    fn choose_progress_file(&mut self, request: FileRequest) {
        self.host.ask_to_keep_saves();
        self.is_choosing_progress_file = true;
        self.host.choose_file(request);
    }
}
