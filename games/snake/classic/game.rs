//! The running game: it turns each event into an action, and carries the action out.

use std::time::Duration;

use super::play::Play;
use super::rules::{Mode, Round, Setup};
use super::save::{Progress, Records};
use super::screen::{Action, DialogKind, Layout, cards, controls, dialogs, modes, panels};
use super::strings::{CHANGES_LATER, SPEED_LATER};
use crate::games::snake::screen::{
    Command, Input, Look, PlacedCard, Scene, Skin, Steering, draw_surroundings,
};
use crate::kit::ui::{Control, Dialog, Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Phrase, Rng, Screen, Wake};
use crate::registry::{Game, Saved, Start};

/// The parts of classic Snake.
pub struct Classic {
    play: Play,
    records: Records,
    /// The mode of the next game. Unlike the options, it is not kept between runs.
    mode: Mode,
    /// Gives each new game its seed.
    rng: Rng,
    steering: Steering,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
}

impl Classic {
    /// Opens the saved game, paused, or else starts a new one.
    pub fn new(start: &mut Start) -> Self {
        let records = start.profile(Records::is_possible);
        let saved = start.progress(Progress::restore).filter(|_| !start.is_seed_chosen());
        let mut rng = Rng::new(start.seed());
        let play = match saved {
            Some((round, number)) => Play::resumed(round, number),
            None => new_play(&records, Mode::Solo, &mut rng),
        };
        Self {
            mode: play.round().setup().mode(),
            play,
            records,
            rng,
            steering: Steering::new(start.screen()),
            ui: Ui::default(),
            dialogs: Dialogs::default(),
        }
    }

    /// The setup of the next game.
    fn chosen(&self) -> Setup {
        self.records.setup(self.mode)
    }

    /// Whether the player has chosen something that this game does not have.
    fn is_choice_pending(&self) -> bool {
        self.chosen() != self.play.round().setup()
    }

    fn layout(&self, screen: Screen) -> Layout {
        Layout::of(screen, self.play.round().setup())
    }

    fn card(&self, screen: Screen, layout: &Layout) -> Option<PlacedCard> {
        if self.dialogs.is_open() {
            return None;
        }
        cards::current(&self.play, &self.records, screen, layout)
    }

    fn controls(
        &self,
        screen: Screen,
        layout: &Layout,
        card: Option<&PlacedCard>,
    ) -> Vec<Control<Action>> {
        let mut controls = controls::buttons(layout, &self.play, self.chosen(), screen.lang);
        controls
            .extend(card.and_then(|card| card.control(screen, Action::Common(Command::Proceed))));
        controls
    }

    fn dialog(&self, kind: DialogKind, screen: Screen) -> Dialog<Action> {
        match kind {
            DialogKind::Help => dialogs::help(screen),
            DialogKind::NewGame => dialogs::new_game(screen, self.play.round()),
            DialogKind::Scores => {
                dialogs::scores(screen, &self.records, self.chosen(), self.play.number())
            }
            DialogKind::Modes(today) => {
                modes::dialog(screen, self.chosen(), today, self.is_choice_pending())
            }
        }
    }

    fn take(&mut self, input: Input, ctx: &mut Context) {
        match input {
            Input::Pause => {
                self.play.pause();
                ctx.save();
            }
            Input::Turn(..) if self.dialogs.is_open() => {}
            Input::Turn(side, turn) => {
                // A swipe that began on a button does not press it.
                self.ui.release();
                self.play.turn(side, turn);
            }
            Input::Event(event) => {
                if let Some(action) = self.action_for(&event, ctx) {
                    self.act(action, ctx);
                }
            }
        }
    }

    /// Offers an event to whatever is on top: a dialog, the controls, then the game.
    fn action_for(&mut self, event: &Event, ctx: &mut Context) -> Option<Action> {
        let screen = ctx.screen();
        if let Some(&kind) = self.dialogs.current() {
            let dialog = self.dialog(kind, screen);
            return self.dialogs.handle(event, &dialog, ctx);
        }
        let layout = self.layout(screen);
        let controls = self.controls(screen, &layout, self.card(screen, &layout).as_ref());
        match self.ui.handle(event, &controls, ctx) {
            Reply::Action(action) => Some(action),
            Reply::Consumed => None,
            Reply::Ignored => Command::of_key(event).map(Action::Common),
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            // Turns are too frequent to be saved.
            Action::Common(Command::Turn(side, turn)) => return self.play.turn(side, turn),
            Action::Common(Command::Proceed) if self.play.has_ended() => self.new_game(ctx),
            Action::Common(Command::Proceed) => self.play.proceed(),
            Action::Common(Command::NewGame) => {
                self.dialogs.close();
                self.new_game(ctx);
            }
            Action::Common(Command::Help) => self.open(DialogKind::Help),
            Action::Common(Command::ProgramMenu) => ctx.open_menu(),
            Action::Common(Command::Leave) => ctx.leave(),
            Action::AskForNewGame if self.play.round().has_something_to_lose() => {
                self.open(DialogKind::NewGame);
            }
            Action::AskForNewGame => self.new_game(ctx),
            Action::OpenModes => {
                self.follow_calendar(ctx);
                self.apply_choice(ctx);
                self.open(DialogKind::Modes(ctx.today()));
            }
            Action::OpenScores => self.open(DialogKind::Scores),
            Action::Close => {
                if let Some(DialogKind::Modes(_)) = self.dialogs.close() {
                    self.remind_of_choice(CHANGES_LATER, ctx);
                }
            }
            Action::SetMode(mode) => {
                self.mode = mode;
                self.apply_choice(ctx);
            }
            Action::SetOptions(options) => {
                self.records.set_options(options);
                self.apply_choice(ctx);
            }
            Action::SetSpeed(speed) => {
                self.records.set_speed(speed);
                self.apply_choice(ctx);
                self.remind_of_choice(SPEED_LATER, ctx);
            }
            Action::Exit => ctx.exit(),
        }
        ctx.save();
    }

    fn open(&mut self, kind: DialogKind) {
        self.ui.release();
        self.dialogs.open(kind);
    }

    /// Makes the next daily board today's. A game begun on an earlier day keeps its own.
    fn follow_calendar(&mut self, ctx: &Context) {
        if let Mode::Daily(day) = &mut self.mode {
            *day = ctx.today();
        }
    }

    /// Swaps a paused daily game of an earlier day for today's, unless it has scored.
    fn renew_daily_game(&mut self, ctx: &Context) {
        let round = self.play.round();
        let is_outdated = matches!(round.setup().mode(), Mode::Daily(day) if day != ctx.today());
        if is_outdated && self.play.pace().is_paused() && !round.has_something_to_lose() {
            self.new_game(ctx);
            self.play.pause();
        }
    }

    fn new_game(&mut self, ctx: &Context) {
        self.follow_calendar(ctx);
        self.play = new_play(&self.records, self.mode, &mut self.rng);
    }

    /// Starts anew with what was just chosen. A game that has scored keeps its own setup.
    fn apply_choice(&mut self, ctx: &Context) {
        if self.is_choice_pending() && !self.play.round().has_something_to_lose() {
            self.new_game(ctx);
        }
    }

    /// Pauses and says so, if a choice has to wait for the next game.
    fn remind_of_choice(&mut self, message: Phrase, ctx: &mut Context) {
        if self.is_choice_pending() && !self.dialogs.is_open() {
            self.play.pause();
            ctx.notify(message.of(ctx.lang()));
        }
    }

    /// Enters the score after a meal or a crash, and announces any result.
    fn note_progress(&mut self, ctx: &mut Context) {
        let round = self.play.round();
        self.records.enter(round.setup(), self.play.number(), round.score(), ctx.today());
        if let Some(card) = cards::result(&self.play, &self.records, ctx.lang()) {
            ctx.announce(card.spoken());
        }
        ctx.save();
    }
}

fn new_play(records: &Records, mode: Mode, rng: &mut Rng) -> Play {
    let seed = rng.next_u64();
    Play::starting(Round::new(records.setup(mode), seed), records.unused_number(seed))
}

impl Game for Classic {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let pad = self.layout(ctx.screen()).pad.filter(|_| !self.dialogs.is_open());
        for input in self.steering.read(event, pad, ctx) {
            self.take(input, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        for input in self.steering.advance(dt) {
            self.take(input, ctx);
        }
        self.renew_daily_game(ctx);
        if self.dialogs.is_open() {
            self.play.hold();
        } else if self.play.advance(dt, ctx) {
            self.note_progress(ctx);
        }
        let is_animating = self.play.animate(dt);
        let is_playing = self.play.pace().is_live() && !self.dialogs.is_open();
        Wake::while_moving(is_animating || is_playing || self.steering.is_waiting())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let layout = self.layout(screen);
        let (round, motion, look) = (self.play.round(), self.play.motion(), &Look::GARDEN);
        draw_surroundings(canvas, look, |rect| layout.covers(rect));
        Scene { board: round.board(), motion, skin: &Skin::default(), look }
            .draw(canvas, layout.field);
        panels::draw(canvas, &layout, round, &self.records);
        self.steering.draw(canvas, layout.pad);
        let card = self.card(screen, &layout);
        if let Some(card) = &card {
            card.draw(canvas, motion);
        }
        self.ui.draw(canvas, &self.controls(screen, &layout, card.as_ref()));
        self.dialogs.draw(canvas, |&kind| self.dialog(kind, screen));
    }

    fn save(&self) -> Saved {
        let (saved, round) = (Saved::default().profile(&self.records), self.play.round());
        match Progress::of(round, self.play.number()) {
            Some(progress) if round.has_something_to_lose() => saved.progress(&progress),
            Some(progress) => saved.progress(&progress).finished(),
            None => saved,
        }
    }
}
