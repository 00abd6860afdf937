//! Plays the whole program with no window: the real shell, on a host that only takes notes.
//!
//! ```
//! use igroteka::{games, testing::Setup};
//!
//! let mut player = Setup::new(games::registry()).launcher();
//! player.click_on("Language");
//! player.click_on("Русский");
//! assert_eq!(player.title(), "Игротека");
//! ```

mod conformance;
mod console;
mod disk;
mod host;
mod input;
mod queries;
mod screen_reader;
mod text_fit;

#[doc(hidden)]
pub use crate::kit::picture::thumbnail;
pub use conformance::{check_conformance, check_conformance_briefly};
pub use disk::Disk;
pub use text_fit::check_text_fits;

use crate::kit::{Date, Event, File, Journal, Vec2, Wake, vec2};
use crate::platform::{FileRequest, Input, Storage, Viewport};
use crate::shell::{App, Launch, Program};
use host::Notes;
use std::sync::Arc;
use std::time::Duration;

/// How to start a [`Player`]. At first: English, each game's own window size and an empty disk.
#[derive(Clone)]
pub struct Setup {
    program: Program,
    launch: Launch,
    disk: Disk,
    host: Notes,
}

impl Setup {
    /// A [`Program`], or the games of a [`Registry`](crate::registry::Registry) under Igroteka's name.
    pub fn new(program: impl Into<Program>) -> Self {
        let program = program.into();
        Self { program, launch: Launch::default(), disk: Disk::default(), host: Notes::default() }
    }

    /// With the system in this locale, such as `ru` or `pt-BR`.
    pub fn locale(mut self, locale: &'static str) -> Self {
        self.host.locale = locale;
        self
    }

    /// As with `--lang`.
    #[cfg(test)]
    pub(crate) fn lang_option(mut self, code: &str) -> Self {
        self.launch.lang = self.program.languages.find(code);
        self
    }

    /// On this date, which is otherwise 1 January 2030.
    pub fn today(mut self, date: Date) -> Self {
        self.host.today = date;
        self
    }

    /// As with `--size`.
    pub fn size(mut self, width: u16, height: u16) -> Self {
        self.launch.size = Some(vec2(width.into(), height.into()));
        self
    }

    /// As with `--seed`.
    pub fn seed(mut self, seed: u64) -> Self {
        self.launch.seed = Some(seed);
        self
    }

    /// With saves on this disk, which other players may share.
    pub fn disk(self, disk: &Disk) -> Self {
        Self { disk: disk.clone(), ..self }
    }

    /// With a file beside the executable.
    pub fn program_file(mut self, name: &str, bytes: &[u8]) -> Self {
        self.host.program_files.push(File { name: name.to_owned(), bytes: bytes.to_vec() });
        self
    }

    /// On a system with no file dialog, so that the shell shows its own, over real files.
    pub fn without_file_dialog(mut self) -> Self {
        self.host.has_file_dialog = false;
        self
    }

    /// In a browser, which keeps some keys, has no files beside the program and cannot be exited.
    pub fn in_browser(mut self) -> Self {
        self.host.is_browser = true;
        self
    }

    /// Opens what the program opens when it is given no arguments: the launcher, or its only game.
    pub fn start(mut self) -> Player {
        self.launch = self.launch.or_only_game(&self.program.registry);
        self.launcher()
    }

    /// Opens the launcher.
    pub fn launcher(self) -> Player {
        let storage = Storage::immediate(Arc::new(self.disk.clone()));
        let mut app =
            App::new(self.program.clone(), self.host.clone(), storage, self.launch.clone());
        app.controller.show_page();
        let mut player =
            Player { app, setup: self, size: None, wake: Wake::NextFrame, mouse: Vec2::ZERO };
        player.frame(Duration::ZERO);
        player
    }

    /// Opens a game.
    ///
    /// # Panics
    /// If no game has this id.
    pub fn open(mut self, id: &str) -> Player {
        self.launch.game = Some(
            self.program.registry.find(id).unwrap_or_else(|| panic!("no game has the id {id}")),
        );
        self.launcher()
    }
}

/// A running program, and someone at it. Each input is one frame that takes no time.
///
/// Background jobs get four slices a frame, so the same calls always give the same game.
pub struct Player {
    app: App<Notes>,
    setup: Setup,
    size: Option<Vec2>,
    wake: Wake,
    mouse: Vec2,
}

impl Player {
    const FRAME: Duration = Duration::from_nanos(16_666_667);

    /// Runs one frame, `dt` after the last.
    pub fn frame(&mut self, dt: Duration) {
        self.run(dt, Vec::new());
    }

    /// Lets time pass, with the frames that the program asks for, sixty a second at most.
    pub fn wait(&mut self, mut time: Duration) {
        while !time.is_zero() {
            let dt = time.min(match self.wake {
                Wake::NextFrame => Self::FRAME,
                Wake::After(delay) => delay.max(Duration::from_millis(1)),
                Wake::OnInput => time,
            });
            time -= dt;
            self.frame(dt);
        }
    }

    /// Runs frames until nothing moves and no job is left.
    ///
    /// # Panics
    /// If that takes more than ten minutes of game time.
    pub fn settle(&mut self) {
        for _ in 0..36_000 {
            if self.wake != Wake::NextFrame {
                return;
            }
            self.frame(Self::FRAME);
        }
        panic!("the program never comes to rest");
    }

    /// When the program wants its next frame.
    pub fn wake(&self) -> Wake {
        self.wake
    }

    /// Whether a background job ran in the last frame. Here, as in a browser, jobs need frames.
    pub fn is_working(&self) -> bool {
        self.app.controller.host.is_working
    }

    /// Changes the screen's size, as turning a phone does.
    pub fn resize(&mut self, width: u16, height: u16) {
        self.size = Some(vec2(width.into(), height.into()));
        self.frame(Duration::ZERO);
    }

    /// Changes the date, as midnight does. It holds after a restart too.
    pub fn set_today(&mut self, date: Date) {
        self.setup.host.today = date;
        self.app.controller.host.today = date;
        self.frame(Duration::ZERO);
    }

    /// Sets the clock that orders games in a journal. It shows midnight otherwise.
    pub fn set_time_of_day(&mut self, time: Duration) {
        self.app.controller.host.seconds_into_day = time.as_secs();
    }

    /// Leaves the window, or comes back to it.
    pub fn focus(&mut self, is_focused: bool) {
        self.send(Input::Event(if is_focused { Event::FocusGained } else { Event::FocusLost }));
    }

    /// Follows a link such as `klondike/123`, or an empty one to the launcher.
    pub fn follow(&mut self, link: &str) {
        self.send(Input::Link(link.to_owned()));
    }

    /// Kills the program with no warning and starts the same game again, with no seed.
    pub fn kill_and_restart(self) -> Self {
        let game = self.setup.program.registry.find(self.app.controller.page().link);
        let (lang, size) = (self.setup.launch.lang, self.size.or(self.setup.launch.size));
        let launch = Launch { game, lang, size, ..Launch::default() };
        Setup { launch, ..self.setup }.launcher()
    }

    /// Closes the window, which saves, and starts the same game again, with no seed.
    pub fn restart(mut self) -> Self {
        self.focus(false);
        self.kill_and_restart()
    }

    /// Where the saves are.
    pub fn disk(&self) -> &Disk {
        &self.setup.disk
    }

    /// What is stored in a game's journal.
    pub fn journal(&self, id: &str) -> Journal {
        self.disk().journal(id)
    }

    /// The window's title.
    pub fn title(&self) -> &str {
        &self.app.controller.host.page.title
    }

    /// The id of the open game, or `None` in the launcher.
    pub fn game(&self) -> Option<&'static str> {
        Some(self.app.controller.host.page.link).filter(|id| !id.is_empty())
    }

    /// The screen's size.
    pub fn size(&self) -> Vec2 {
        self.size.unwrap_or(self.app.controller.host.page.size)
    }

    /// Whether the program has closed its window.
    pub fn has_exited(&self) -> bool {
        self.app.controller.has_exited()
    }

    /// The names of the sounds that were played since the last call.
    pub fn take_sounds(&mut self) -> Vec<&'static str> {
        std::mem::take(&mut self.app.controller.host.sounds)
    }

    /// The clipboard's text, to read or to set.
    pub fn clipboard(&mut self) -> &mut String {
        &mut self.app.controller.host.clipboard
    }

    /// Chooses a file in the system's dialog for opening.
    ///
    /// # Panics
    /// If the game has not asked for one.
    pub fn choose_file(&mut self, name: &str, bytes: &[u8]) {
        let Some(FileRequest::Open(kind)) = self.app.controller.host.file_request.take() else {
            panic!("no file is being opened")
        };
        let file = File { name: name.to_owned(), bytes: bytes.to_vec() };
        self.send(Input::Event(Event::FileOpened(kind.admit(file))));
    }

    /// Accepts the system's dialog for saving, and returns the file.
    ///
    /// # Panics
    /// If the game has not offered one.
    pub fn accept_file(&mut self) -> File {
        let Some(FileRequest::Save(file)) = self.app.controller.host.file_request.take() else {
            panic!("no file is being saved")
        };
        self.send(Input::Event(Event::FileSaved(Ok(file.name.clone()))));
        file
    }

    /// Drops a file on the window.
    pub fn drop_file(&mut self, name: &str, bytes: &[u8]) {
        self.send(Input::Dropped(File { name: name.to_owned(), bytes: bytes.to_vec() }));
    }

    fn send(&mut self, input: Input) {
        self.run(Duration::ZERO, vec![input]);
    }

    fn run(&mut self, dt: Duration, inputs: Vec<Input>) {
        let size = self.size();
        self.wake = self.app.frame(dt, Viewport::clear(size, 1.0), inputs);
        if self.size() != size {
            self.frame(Duration::ZERO);
        }
    }
}
