//! The running game: it turns each event into an action, and carries the action out.

use std::time::Duration;

use super::rules::{Ending, Round, Speed};
use super::save::{Progress, Records};
use super::screen::{Layout, SpeedControl};
use super::strings::{self, *};
use crate::games::snake::rules::Step;
use crate::games::snake::screen::{
    Card, Command, Motion, Pace, Portrait, Scene, Skin, Steering, draw_figure, draw_heads_up,
    garden, sounds,
};
use crate::games::snake::strings::{PLAY, RECORD, SPEED, VICTORY};
use crate::kit::ui::{Control, Dialog, Dialogs, Icon, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Phrase, Rng, Screen, TextStyle, Wake, words};
use crate::registry::{Game, Saved, Start};

/// What a control, a key or a swipe asks for.
#[derive(Clone, Copy)]
enum Action {
    Common(Command),
    Choose(Speed),
    Exit,
}

/// The running game.
pub struct Classic {
    round: Round,
    records: Records,
    has_beaten_record: bool,
    /// Gives each new round its seed.
    rng: Rng,
    pace: Pace,
    motion: Motion,
    steering: Steering,
    ui: Ui,
    help: Dialogs<()>,
}

impl Classic {
    pub fn new(start: &mut Start) -> Self {
        let records = start.profile(Records::is_possible);
        let saved = start.progress(Progress::restore).filter(|_| !start.is_seed_chosen());
        let pace = if saved.is_some() { Pace::Paused } else { Pace::COUNTDOWN };
        let mut rng = Rng::new(start.seed());
        let round = saved.unwrap_or_else(|| Round::new(records.speed(), rng.next_u64()));
        Self {
            motion: Motion::new(round.board()),
            round,
            records,
            has_beaten_record: false,
            rng,
            pace,
            steering: Steering::default(),
            ui: Ui::default(),
            help: Dialogs::default(),
        }
    }

    fn new_game(&mut self) {
        self.round = Round::new(self.records.speed(), self.rng.next_u64());
        self.motion = Motion::new(self.round.board());
        self.pace = Pace::COUNTDOWN;
        self.has_beaten_record = false;
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        let has_ended = self.round.ending().is_some();
        match action {
            Action::Common(Command::Turn(way)) => {
                if !has_ended {
                    self.pace.resume();
                    self.round.steer(way, self.pace.is_running());
                }
                return;
            }
            Action::Common(Command::Proceed) if self.motion.has_lingered() => self.new_game(),
            Action::Common(Command::Proceed) => self.pace.toggle_pause(),
            Action::Common(Command::NewGame) => self.new_game(),
            Action::Common(Command::Help) => {
                self.ui.release();
                self.help.open(());
            }
            Action::Common(Command::Leave) => ctx.leave(),
            Action::Choose(speed) => self.choose(speed, ctx),
            Action::Exit => ctx.exit(),
        }
        ctx.save();
    }

    /// A game that has scored keeps its speed, so that the score belongs to one record.
    fn choose(&mut self, speed: Speed, ctx: &mut Context) {
        self.records.choose(speed);
        if speed == self.round.speed() || self.round.ending().is_some() {
            return;
        }
        if self.round.score() == 0 {
            self.new_game();
        } else {
            self.pace.pause();
            ctx.notify(strings::SPEED_LATER.of(ctx.lang()));
        }
    }

    fn step(&mut self, ctx: &mut Context) {
        let Some(step) = self.round.step() else { return };
        self.motion.follow(step, self.round.board());
        if step == Step::Moved {
            return;
        }
        self.has_beaten_record |= self.records.enter(&self.round);
        ctx.play(if step == Step::Ate { &sounds::EAT } else { &sounds::CRASH });
        if let Some(ending) = self.round.ending() {
            self.pace = Pace::Stopped;
            ctx.play(if ending == Ending::Bitten { &sounds::GAME_OVER } else { &sounds::VICTORY });
        }
        ctx.save();
    }
}

impl Classic {
    fn controls(&self, screen: Screen, layout: &Layout) -> Vec<Control<Action>> {
        let (lang, chosen) = (screen.lang, self.records.speed());
        let is_toolbar = matches!(layout.speed, SpeedControl::Cycle(_));
        let button = |rect, icon, label: Phrase, action| {
            let button = Control::button(rect, label.of(lang), action);
            if is_toolbar { button.quiet().icon_above(icon) } else { button.icon(icon) }
        };
        let corner = |rect, icon, label: Phrase, wish| {
            Control::icon_button(rect, icon, label.of(lang), Action::Common(wish)).quiet()
        };
        let (pause_icon, pause) =
            if self.pace.is_paused() { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
        let mut controls = vec![
            button(
                layout.new_game,
                Icon::Restart,
                words::NEW_GAME,
                Action::Common(Command::NewGame),
            ),
            button(layout.pause, pause_icon, pause, Action::Common(Command::Proceed))
                .enabled(self.round.ending().is_none()),
            button(layout.exit, Icon::Exit, words::EXIT, Action::Exit),
        ];
        match &layout.speed {
            SpeedControl::List(caption, rects) => {
                controls.push(Control::label(
                    *caption,
                    SPEED.of(lang),
                    TextStyle::CAPTION.centred(),
                ));
                controls.extend(rects.iter().zip(Speed::ALL).map(|(&rect, speed)| {
                    Control::button(rect, speed_name(speed).of(lang), Action::Choose(speed))
                        .quiet()
                        .selected(speed == chosen)
                }));
            }
            &SpeedControl::Cycle(rect) => {
                let next = Speed::ALL[(chosen as usize + 1) % Speed::ALL.len()];
                controls.push(button(rect, Icon::Clock, speed_name(chosen), Action::Choose(next)));
            }
        }
        controls.push(corner(layout.home, Icon::Home, words::ALL_GAMES, Command::Leave));
        controls.push(corner(layout.help, Icon::Help, words::HELP, Command::Help));
        let proceed =
            |notice: Card| notice.control(screen, layout.field, Action::Common(Command::Proceed));
        controls.extend(self.notice(screen).map(proceed));
        controls
    }

    fn draw_screen(&self, canvas: &mut Canvas) {
        let (screen, board) = (canvas.screen(), self.round.board());
        let layout = Layout::of(screen);
        garden::draw_backdrop(canvas, |rect| layout.covers(rect));
        let ground = garden::LAWN;
        Scene { board, motion: &self.motion, skin: &Skin::default(), ground }
            .draw(canvas, layout.field);

        layout.panels.iter().for_each(|&panel| canvas.panel(panel));
        let best = self.records.best(self.round.speed());
        for (rect, caption, value) in
            [(layout.score, SCORE, self.round.score()), (layout.best, RECORD, best)]
        {
            let size = if rect.h > 60.0 { 36.0 } else { 20.0 };
            draw_figure(
                canvas,
                rect,
                caption.of(screen.lang),
                &value.to_string(),
                size,
                TextStyle::centred,
            );
        }
        self.steering.draw(canvas, layout.pad);
        if let Some(notice) = self.notice(screen) {
            notice.draw(canvas, layout.field, &self.motion);
        }
        self.ui.draw(canvas, &self.controls(screen, &layout));
        if !self.help.is_open() {
            draw_heads_up(canvas, layout.field, board, &self.pace, None);
        }
        self.help.draw(canvas, |()| help(screen));
    }

    fn notice(&self, screen: Screen) -> Option<Card> {
        if self.help.is_open() {
            return None;
        }
        if self.pace.is_paused() {
            return Some(Card::pause(screen, self.round.board()));
        }
        let (portrait, title) = match self.round.ending().filter(|_| self.motion.has_lingered())? {
            Ending::Bitten => (Portrait::Dazed, GAME_OVER),
            Ending::FieldFilled => (Portrait::Proud, VICTORY),
        };
        let (lang, score) = (screen.lang, self.round.score());
        let note = if self.has_beaten_record {
            NEW_RECORD.fill(lang, &[&score])
        } else {
            RESULT.fill(lang, &[&score, &self.records.best(self.round.speed())])
        };
        Some(Card::ending(lang, portrait, title.of(lang).into(), note))
    }
}

impl Game for Classic {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        if event == Event::FocusLost {
            self.pace.pause();
        }
        if self.help.is_open() {
            if self.help.handle(&event, &help(ctx.screen()), ctx).is_some() {
                self.help.close();
            }
            return;
        }
        let layout = Layout::of(ctx.screen());
        let action = match self.ui.handle(&event, &self.controls(ctx.screen(), &layout), ctx) {
            Reply::Action(action) => Some(action),
            Reply::Consumed => None,
            Reply::Ignored => self.steering.read(&event, layout.pad).map(Action::Common),
        };
        if let Some(action) = action {
            self.act(action, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        if self.help.is_open() {
            self.pace.hold();
        } else {
            for _ in 0..self.pace.advance(dt, self.round.speed().step(), ctx) {
                self.step(ctx);
            }
        }
        let is_moving = self.motion.advance(dt, &self.pace, self.round.board());
        Wake::while_moving(is_moving || (self.pace.is_live() && !self.help.is_open()))
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.draw_screen(canvas);
    }

    fn save(&self) -> Saved {
        let saved = Saved::default().profile(&self.records);
        match Progress::of(&self.round) {
            Some(progress) => saved.progress(&progress),
            None => saved,
        }
    }
}

fn help(screen: Screen) -> Dialog<()> {
    let lang = screen.lang;
    Dialog::new(screen, words::HELP.of(lang), ())
        .text(HELP_RULES.of(lang))
        .text(HELP_SPEEDS.of(lang))
        .heading(CONTROLS.of(lang))
        .text(HELP_CONTROLS.of(lang))
        .primary(words::DONE.of(lang), ())
}
