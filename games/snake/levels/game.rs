//! The running game: it turns each event into an action, and carries the action out.

use std::time::Duration;

use super::files::{self, LevelUpSound, Pictures};
use super::play::Play;
use super::rules::Campaign;
use super::save::{Preferences, Progress};
use super::screen::{Action, DialogKind, Layout, Settings, Tab, cards, controls, look_of, status};
use super::strings::DROP_AGAIN;
use crate::games::snake::screen::{
    Command, Input, Look, Pad, PlacedCard, Scene, Steering, draw_surroundings,
};
use crate::kit::ui::{Control, Dialog, Dialogs, MenuBar, Reply, Ui};
use crate::kit::{Canvas, Context, Event, File, FileError, Key, Rng, Screen, Wake, theme};
use crate::registry::{Game, Saved, Start};

/// The parts of Snake with levels.
pub struct Levels {
    play: Play,
    preferences: Preferences,
    /// The most meals in one game since the program was opened.
    record_of_run: u64,
    /// Gives each new game its seed.
    rng: Rng,
    pictures: Pictures,
    level_up: LevelUpSound,
    steering: Steering,
    ui: Ui,
    menu: MenuBar,
    dialogs: Dialogs<DialogKind>,
}

impl Levels {
    /// Opens the saved game, or else lays out a new one. Either waits for a press.
    pub fn new(start: &mut Start) -> Self {
        let preferences = start.profile(Preferences::is_possible);
        let saved = start.progress(Progress::restore).filter(|_| !start.is_seed_chosen());
        let mut rng = Rng::new(start.seed());
        let play = match saved {
            Some(campaign) if campaign.is_at_start() => Play::waiting(campaign),
            Some(campaign) => Play::resumed(campaign),
            None => Play::waiting(Campaign::new(preferences.setup(), rng.next_u64())),
        };
        Self {
            play,
            preferences,
            record_of_run: start.memory().unwrap_or(0),
            rng,
            pictures: Pictures::restore(start),
            level_up: LevelUpSound::default(),
            steering: Steering::new(start.screen()),
            ui: Ui::default(),
            menu: MenuBar::default(),
            dialogs: Dialogs::default(),
        }
    }

    /// Whether a menu or a dialog holds the game.
    fn is_covered(&self) -> bool {
        self.menu.is_open() || self.dialogs.is_open()
    }

    fn look(&self) -> Look {
        look_of(self.play.campaign().level(), &self.preferences)
    }

    fn card(&self, screen: Screen, layout: &Layout) -> Option<PlacedCard> {
        if self.is_covered() {
            return None;
        }
        cards::current(&self.play, self.preferences.record(), screen, layout)
    }

    /// The arrow pad, as far as nothing covers it. On a phone a card may lie over its keys.
    fn usable_pad(&self, screen: Screen) -> Option<Pad> {
        let layout = Layout::of(screen);
        let pad = layout.pad.filter(|_| !self.is_covered())?;
        Some(pad.under(self.card(screen, &layout).and_then(|card| card.solid_area())))
    }

    fn controls(
        &self,
        screen: Screen,
        layout: &Layout,
        card: Option<&PlacedCard>,
    ) -> Vec<Control<Action>> {
        let mut controls = controls::buttons(layout, &self.play, screen.lang);
        controls
            .extend(card.and_then(|card| card.control(screen, Action::Common(Command::Proceed))));
        controls
    }

    fn dialog(&self, kind: &DialogKind, screen: Screen) -> Dialog<Action> {
        let settings = Settings {
            preferences: &self.preferences,
            pictures: &self.pictures,
            look: self.look(),
        };
        kind.describe(&settings, screen)
    }

    fn take(&mut self, input: Input, ctx: &mut Context) {
        match input {
            Input::Pause => {
                self.play.pause();
                ctx.save();
            }
            Input::Turn(..) if self.is_covered() => {}
            Input::Turn(_, turn) => {
                // A swipe that began on a button or a menu does not press it.
                self.ui.release();
                self.menu = MenuBar::default();
                self.play.turn(turn);
            }
            Input::Event(event) => {
                if let Some(action) = self.action_for(&event, ctx) {
                    self.act(action, ctx);
                }
            }
        }
    }

    /// Offers an event to whatever is on top: the shortcuts, a dialog, the menus, then the game.
    fn action_for(&mut self, event: &Event, ctx: &mut Context) -> Option<Action> {
        if let Some(action) = shortcut(event) {
            return Some(action);
        }
        let screen = ctx.screen();
        if let Some(kind) = self.dialogs.current() {
            let dialog = self.dialog(kind, screen);
            return self.dialogs.handle(event, &dialog, ctx);
        }
        let layout = Layout::of(screen);
        let menus = controls::menus(screen.lang);
        let controls = self.controls(screen, &layout, self.card(screen, &layout).as_ref());
        match self.menu.handle_with(event, layout.menus, &menus, &mut self.ui, &controls, ctx) {
            Reply::Action(action) => Some(action),
            Reply::Consumed => None,
            Reply::Ignored => Command::of_key(event).map(Action::Common),
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            // Turns are too frequent to be saved.
            Action::Common(Command::Turn(_, turn)) => return self.play.turn(turn),
            Action::Common(Command::Proceed) if self.play.has_ended() => self.new_game(),
            Action::Common(Command::Proceed) => self.play.proceed(),
            Action::Common(Command::NewGame) => self.new_game(),
            Action::Common(Command::Help) => files::ask_for_help(ctx),
            Action::Common(Command::ProgramMenu) => ctx.open_menu(),
            Action::Common(Command::Leave) => ctx.leave(),
            Action::Exit => ctx.exit(),
            Action::OpenSettings => self.open(DialogKind::Settings(Tab::Rules)),
            Action::OpenVersion => self.open(DialogKind::Version),
            Action::Close => _ = self.dialogs.close(),
            Action::Show(tab) => self.show_tab(tab),
            Action::Set(setting, value) => {
                self.preferences.set(setting, value);
                // A game that has not begun is still the next game.
                if !self.play.has_begun() {
                    let campaign = self.next_campaign();
                    self.play.replace(campaign);
                }
            }
            Action::Paint(ground) => self.preferences.set_ground(ground),
            Action::Select(part) => self.pictures.select(part),
            Action::Choose(part) => self.pictures.ask_for(part, ctx),
            Action::Reset(part) => self.pictures.set(part, None, ctx),
        }
        ctx.save();
    }

    /// Lays out a game by the present settings.
    fn next_campaign(&mut self) -> Campaign {
        Campaign::new(self.preferences.setup(), self.rng.next_u64())
    }

    fn new_game(&mut self) {
        self.dialogs.close();
        self.menu = MenuBar::default();
        self.play = Play::starting(self.next_campaign());
    }

    fn open(&mut self, kind: DialogKind) {
        self.ui.release();
        self.menu = MenuBar::default();
        self.dialogs.open(kind);
    }

    fn show_tab(&mut self, tab: Tab) {
        match self.dialogs.current_mut() {
            Some(DialogKind::Settings(open)) => *open = tab,
            _ => self.open(DialogKind::Settings(tab)),
        }
    }

    /// Uses a file that was chosen or dropped. A stray drop replaces nothing: it opens the tab.
    fn take_picture(&mut self, file: File, ctx: &mut Context) {
        let is_expected = matches!(
            self.dialogs.current(),
            Some(DialogKind::Settings(Tab::Pictures) | DialogKind::Refusal(_))
        );
        self.show_tab(Tab::Pictures);
        if is_expected {
            self.pictures.take(file, ctx);
        } else {
            ctx.notify(DROP_AGAIN.of(ctx.lang()));
        }
    }

    /// Raises the record after a meal or a crash, and announces any news.
    fn note_progress(&mut self, ctx: &mut Context) {
        self.preferences.count_meals(self.play.campaign().meals());
        if let Some(card) = cards::message(&self.play, self.preferences.record(), ctx.screen()) {
            ctx.announce(card.spoken());
        }
        ctx.save();
    }

    /// Shows the player's help file. Without one that can be read, it shows the built-in help.
    fn show_help(&mut self, file: Option<Result<File, FileError>>, ctx: &mut Context) {
        if let Some(Err(error)) = &file {
            ctx.notify(error.message(ctx.lang()));
        }
        let file = file.and_then(Result::ok);
        self.open(DialogKind::Help(files::help_text(file.as_ref(), ctx.screen())));
    }
}

/// The action of a key that works even while a menu or a dialog is open.
fn shortcut(event: &Event) -> Option<Action> {
    let Event::Key(press) = event else { return None };
    match press.key {
        _ if !press.ctrl || press.is_repeat => None,
        Key::Char('n') => Some(Action::Common(Command::NewGame)),
        Key::Char('x') => Some(Action::Exit),
        _ => None,
    }
}

impl Game for Levels {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match event {
            Event::FileOpened(Ok(file)) => self.take_picture(file, ctx),
            Event::FileOpened(Err(error)) => {
                self.open(DialogKind::Refusal(error.message(ctx.lang())));
            }
            Event::ProgramFile { name: files::SOUND_FILE, file: Some(file) } => {
                self.level_up.take(file, ctx);
            }
            Event::ProgramFile { name: files::HELP_FILE, file } => self.show_help(file, ctx),
            event => {
                let pad = self.usable_pad(ctx.screen());
                for input in self.steering.read(event, pad, ctx) {
                    self.take(input, ctx);
                }
            }
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        for input in self.steering.advance(dt) {
            self.take(input, ctx);
        }
        self.level_up.poll(ctx);
        if let Some(reason) = self.pictures.poll(ctx) {
            self.open(DialogKind::Refusal(reason));
        }
        if self.is_covered() {
            self.play.hold();
        } else if self.play.advance(dt, self.level_up.sound(), ctx) {
            self.note_progress(ctx);
        }
        self.record_of_run = self.record_of_run.max(self.play.campaign().meals().into());
        let is_animating = self.play.animate(dt);
        let is_playing = self.play.pace().is_live() && !self.is_covered();
        Wake::while_moving(is_animating || is_playing || self.steering.is_waiting())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let layout = Layout::of(screen);
        let (board, motion) = (self.play.campaign().board(), self.play.motion());
        let look = &self.look();
        draw_surroundings(canvas, look, |rect| layout.covers(rect));
        Scene { board, motion, skin: self.pictures.skin(), look }.draw(canvas, layout.field);
        status::draw(canvas, &layout, self.play.campaign(), self.record_of_run);
        self.steering.draw(canvas, layout.pad);
        canvas.rect(layout.bar, 0.0, theme::INK.with_alpha(0.88));
        let card = self.card(screen, &layout);
        if let Some(card) = &card {
            card.draw(canvas, motion);
        }
        self.ui.draw(canvas, &self.controls(screen, &layout, card.as_ref()));
        self.menu.draw(canvas, layout.menus, &controls::menus(screen.lang));
        self.dialogs.draw(canvas, |kind| self.dialog(kind, screen));
    }

    fn save(&self) -> Saved {
        let saved = Saved::default().profile(&self.preferences).memory(self.record_of_run);
        match Progress::of(self.play.campaign()) {
            Some(progress) if self.play.has_begun() => saved.progress(&progress),
            Some(progress) => saved.progress(&progress).finished(),
            None => saved,
        }
    }
}
