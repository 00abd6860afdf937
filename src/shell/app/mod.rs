//! The whole program, apart from its window: the launcher or one game, frame by frame.

mod effects;
mod routing;
mod saving;

use super::launch::Launch;
use super::launcher::{self, Launcher};
use super::menu::Menu;
use super::overlay::Overlay;
use super::saves::{Saves, Session};
use super::series::ClickSeries;
use super::settings::Settings;
use super::strings;
use super::toast::Toast;
use super::tracker::Tracker;
use crate::kit::canvas::Detail;
use crate::kit::ui::Dialogs;
use crate::kit::{Canvas, Context, Event, Lang, Screen, Vec2, Wake, vec2};
use crate::platform::{Host, Input, Page, Storage, Viewport};
use crate::registry::{Entry, Registry};
use std::time::Duration;

/// What fills the window.
enum Scene {
    Launcher(Launcher),
    Playing(Session),
}

/// The launcher or one game, on a host.
pub struct App<H> {
    pub host: H,
    registry: Registry,
    saves: Saves,
    settings: Settings,
    /// Its game and seed are taken by the first frame, which knows the screen.
    launch: Launch,
    ctx: Context,
    tracker: Tracker,
    pub series: ClickSeries,
    scene: Scene,
    menu: Dialogs<Menu>,
    overlay: Option<Overlay>,
    toast: Toast,
    clock: Duration,
    is_focused: bool,
    /// Whether a background job may need the next frame in order to run.
    is_working: bool,
    needs_update: bool,
    needs_save: bool,
    /// Whether the answer of the file dialog is for the shell rather than the game.
    is_choosing_progress_file: bool,
    has_exited: bool,
}

impl<H: Host> App<H> {
    pub fn new(registry: Registry, host: H, storage: Storage, launch: Launch) -> Self {
        let mut saves = Saves::new(storage);
        let screen = Screen {
            is_touch: host.is_touch_first(),
            gets_all_keys: host.gets_all_keys(),
            has_program_folder: host.has_program_folder(),
            ..Screen::new(Vec2::ZERO, Lang::En)
        };
        let mut app = Self {
            ctx: Context::new(screen, host.today(), host.cores(), host.job_memory()),
            scene: Scene::Launcher(new_launcher(&registry, &saves)),
            overlay: None,
            settings: saves.open_settings(),
            tracker: Tracker::default(),
            series: ClickSeries::default(),
            menu: Dialogs::default(),
            toast: Toast::default(),
            clock: Duration::ZERO,
            is_focused: true,
            is_working: false,
            needs_update: false,
            needs_save: false,
            is_choosing_progress_file: false,
            has_exited: false,
            host,
            registry,
            saves,
            launch,
        };
        app.apply_settings();
        app
    }

    /// Lets `dt` pass and then takes the input, so that a long rest skips no animation.
    pub fn frame(&mut self, dt: Duration, viewport: Viewport, inputs: Vec<Input>) -> Wake {
        self.clock += dt;
        self.ctx.today = self.host.today();
        self.follow_motion_setting();
        self.toast.advance(dt);
        self.fit(viewport);
        self.is_working = self.host.run_jobs();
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
        if std::mem::take(&mut self.needs_update) {
            wake = self.update(Duration::ZERO);
        }
        if std::mem::take(&mut self.needs_save) {
            self.save();
        }
        self.tell_of_saves();
        if let Some(message) = self.toast.take_new() {
            self.host.announce(message);
        }
        wake.min(self.toast.advance(Duration::ZERO))
            .min(Wake::while_moving(self.is_working || self.needs_update))
    }

    pub fn draw(&self, detail: Detail) -> Canvas {
        let mut canvas = Canvas::new(self.ctx.screen, detail);
        match &self.scene {
            Scene::Launcher(launcher) => launcher.draw(&mut canvas, &self.settings),
            Scene::Playing(session) => session.game.draw(&mut canvas),
        }
        let screen = self.ctx.screen;
        self.menu.draw(&mut canvas, |menu| menu.dialog(screen, &self.settings, &self.host));
        if let Some(overlay) = &self.overlay {
            overlay.draw(&mut canvas);
        }
        self.toast.draw(&mut canvas);
        canvas
    }

    pub fn page(&self) -> Page {
        let entry = match &self.scene {
            Scene::Launcher(_) => self.launch.game,
            Scene::Playing(session) => Some(session.entry),
        };
        let size = entry
            .map_or(launcher::WINDOW, |entry| vec2(entry.window.0.into(), entry.window.1.into()));
        Page {
            title: entry.map_or(strings::NAME, |entry| entry.title).of(self.ctx.lang()).to_owned(),
            link: entry.map_or("", |entry| entry.id),
            size: self.launch.size.or(self.settings.window_size()).unwrap_or(size),
            zoom: f32::from(self.settings.scale_percent) / 100.0,
            is_size_exact: self.launch.size.is_some(),
            is_resizable: self.settings.resizable,
        }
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

    fn update(&mut self, dt: Duration) -> Wake {
        let Scene::Playing(session) = &mut self.scene else { return Wake::OnInput };
        let wake = session.game.update(dt, &mut self.ctx);
        self.carry_out_effects();
        wake
    }

    fn apply_settings(&mut self) {
        let chosen = self.launch.lang.or(Lang::from_code(&self.settings.lang));
        self.ctx.screen.lang = chosen.unwrap_or_else(|| self.host.lang());
        self.follow_motion_setting();
    }

    /// The system's side of it can change at any time.
    fn follow_motion_setting(&mut self) {
        let system_reduces_motion = self.host.prefers_reduced_motion();
        self.ctx.screen.reduced_motion = self.settings.reduces_motion(system_reduces_motion);
    }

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
            self.toast.show(strings::NO_SUCH_GAME.of(self.ctx.lang()).to_owned());
        }
    }

    /// Leaves the present scene for a game, or for the launcher.
    fn open(&mut self, game: Option<Entry>, seed: Option<u64>) {
        if matches!(self.scene, Scene::Playing(_)) {
            self.suspend();
            self.save();
            self.overlay = None;
        }
        self.remember_window_size();
        self.menu.close();
        self.tracker.release_all(&mut self.ctx);
        self.toast.dismiss();
        self.scene = match game {
            None => Scene::Launcher(new_launcher(&self.registry, &self.saves)),
            Some(entry) => {
                let (screen, fresh_seed) = (self.ctx.screen, self.host.fresh_seed());
                Scene::Playing(Session::start(entry, screen, seed, fresh_seed, &mut self.saves))
            }
        };
        (self.needs_update, self.needs_save) = (true, true);
        if self.overlay.is_some() {
            self.suspend();
        }
        self.tell_of_saves();
        self.show_page();
    }
}

fn new_launcher(registry: &Registry, saves: &Saves) -> Launcher {
    let games = registry.entries().iter().map(|&entry| (entry, saves.can_continue(&entry)));
    Launcher::new(games)
}
