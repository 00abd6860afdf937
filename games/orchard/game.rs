//! Moving between the list of levels, play and dialogs.

use std::rc::Rc;
use std::time::Duration;

use super::attempt::{Attempt, Runner};
use super::draw;
use super::input::Input;
use super::layout::Overlay;
use super::levels::LEVELS;
use super::menus::{self, Action, DialogKind};
use super::rules::{Run, STEPS_PER_SECOND};
use super::save::{self, Options, Progress, Records, level_of};
use super::strings::BAD_LINK;
use crate::kit::ui::{Layers, Reply, Ui};
use crate::kit::{self, Canvas, Context, Event, Fingers, Key, Screen, Touch, Wake};
use crate::registry::{Game, Saved, Start};

/// Restart discards a run of up to this many steps. A longer one stays in My games.
const LONGEST_DISCARDED: u32 = 60 * STEPS_PER_SECOND;

/// What the screen under any dialog is doing.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Choosing,
    /// The level shows, and its clock waits for a press.
    Waiting,
    Running,
    /// Through the gate, with this best time from before.
    Finished(Option<u32>),
}

/// The running game.
pub struct Orchard {
    mode: Mode,
    /// It is kept while another level is being chosen, to go back to.
    attempt: Attempt,
    records: Records,
    options: Options,
    /// Each level at its start, for the pictures in the list.
    previews: Vec<Rc<Runner>>,
    input: Input,
    fingers: Fingers,
    /// How the screen was held at the last event.
    is_portrait: bool,
    ui: Ui<DialogKind>,
}

fn restore(saved: kit::Attempt) -> Option<(usize, Run)> {
    saved.state().and_then(Progress::restore)
}

impl Orchard {
    /// Opens the saved attempt, paused, or else the list of levels.
    pub fn new(start: &mut Start) -> Self {
        let records = Records(start.journal());
        let saved = records.0.current().filter(|_| !start.is_seed_chosen()).and_then(restore);
        if saved.is_none() {
            records.0.begin();
        }
        let (mode, mut ui) = match saved {
            Some(_) => (Mode::Waiting, Ui::default()),
            None => (Mode::Choosing, Ui::with_arrows()),
        };
        if saved.is_some() {
            ui.open(DialogKind::Pause);
        }
        let fresh = |level: usize| Run::new(LEVELS[level].map());
        let (level, run) = saved.unwrap_or_else(|| (0, fresh(0)));
        let attempt = Attempt::new(level, run, records.ghost(level), start.screen());
        let previews = (0..LEVELS.len()).map(|level| Rc::new(Runner::new(fresh(level)))).collect();
        Self {
            mode,
            attempt,
            records,
            options: start.profile(|_| true),
            previews,
            input: Input::default(),
            fingers: Fingers::default(),
            is_portrait: start.screen().is_portrait(),
            ui,
        }
    }

    /// The attempt, if it has been begun and not finished.
    fn unfinished(&self) -> Option<&Attempt> {
        let run = self.attempt.run();
        (run.steps() > 0 && !run.is_finished()).then_some(&self.attempt)
    }

    /// The level that Enter or Space starts from the list.
    fn suggested_level(&self) -> usize {
        let begun = self.unfinished().map(Attempt::level);
        begun.or(self.records.next_unfinished()).unwrap_or(self.attempt.level())
    }

    fn layers(&self, screen: Screen) -> Layers<Action> {
        let controls = if self.mode == Mode::Choosing {
            let (begun, next) = (self.unfinished(), self.suggested_level());
            menus::level_list(screen, &self.previews, &self.records, begun, next)
        } else {
            menus::over_level(screen)
        };
        let dialog = self
            .ui
            .dialog()
            .map(|kind| kind.dialog(screen, &self.attempt, &self.records, &self.options));
        Layers::new(controls).dialog(dialog)
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        Some(match (key, self.mode) {
            (Key::F(1), _) => Action::Open(DialogKind::Help),
            (Key::Enter | Key::Space, Mode::Choosing) => Action::Play(self.suggested_level()),
            (Key::Escape, Mode::Choosing) => Action::Leave,
            (_, Mode::Choosing) => return None,
            (Key::Char('r'), _) => Action::Restart,
            (Key::Enter | Key::Escape, Mode::Finished(best)) => {
                Action::Open(DialogKind::Result(best))
            }
            (Key::Escape, Mode::Waiting) => Action::Levels,
            (Key::Escape | Key::Char('p'), _) => Action::Open(DialogKind::Pause),
            _ => return None,
        })
    }

    fn action(&mut self, event: &Event, ctx: &mut Context) -> Option<Action> {
        let press = if let Event::Key(press) = event { Some(press) } else { None };
        let key = press.filter(|press| !press.is_repeat && !press.ctrl).map(|press| press.key);
        // Tab lies beside the keys that run. With Restart in focus, the next jump would press it.
        if self.mode == Mode::Running && press.is_some_and(|press| press.key == Key::Tab) {
            return None;
        }
        let is_halted = matches!(self.ui.dialog(), Some(DialogKind::Pause | DialogKind::Result(_)));
        match (self.ui.dialog(), key) {
            (Some(DialogKind::Pause), Some(Key::Char('p'))) => return Some(Action::Close),
            (Some(DialogKind::Pause), Some(Key::F(1))) => {
                return Some(Action::Open(DialogKind::Help));
            }
            (_, Some(Key::Char('r'))) if is_halted => return Some(Action::Restart),
            // An arrow that is still held from running must not walk the focus.
            (_, None) if is_halted && press.is_some() => return None,
            _ => {}
        }
        match (self.ui.handle(event, self.layers(ctx.screen()), ctx), event) {
            // A thumb that is still jumping must not close the result.
            (Reply::Action(Action::DismissResult), Event::Pointer(pointer))
                if Overlay::new(ctx.screen()).pad_at(pointer.origin).is_some() =>
            {
                None
            }
            (Reply::Action(action), _) => Some(action),
            (Reply::Consumed, _) => None,
            (Reply::Ignored, _) => self.shortcut(key?),
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        self.record();
        match action {
            Action::Play(level) if self.unfinished().map(Attempt::level) == Some(level) => {
                self.enter(Mode::Waiting);
            }
            Action::Play(level) => {
                let journal = &self.records.0;
                let begun =
                    journal.unfinished().into_iter().find(|it| it.variant == LEVELS[level].id);
                let saved = begun.and_then(|it| journal.resume(it.key())).and_then(restore);
                self.show(level, saved, ctx.screen());
            }
            Action::MyGames(action) => {
                if let Some(DialogKind::MyGames(list)) = self.ui.dialog_mut()
                    && let Some(saved) = list.perform(action, &self.records.0, ctx)
                {
                    self.show(level_of(&saved.variant).unwrap_or(0), restore(saved), ctx.screen());
                }
            }
            Action::Restart => {
                if self.unfinished().is_some_and(|it| it.run().steps() <= LONGEST_DISCARDED) {
                    self.records
                        .0
                        .record(|it| (it.outcome, it.state) = (kit::Outcome::Lost, String::new()));
                }
                let to_beat = self.attempt.to_beat;
                self.show(self.attempt.level(), None, ctx.screen());
                self.attempt.to_beat = to_beat;
            }
            Action::Share => ctx.share(menus::share(&self.attempt, ctx.lang())),
            Action::Close => _ = self.ui.close(),
            Action::Levels | Action::DismissResult => self.enter(Mode::Choosing),
            Action::Open(kind) => {
                self.enter(if self.mode == Mode::Running { Mode::Waiting } else { self.mode });
                let kind = match (kind, self.mode) {
                    (DialogKind::Pause, Mode::Finished(best)) => DialogKind::Result(best),
                    (kind, _) => kind,
                };
                self.ui.open(kind);
            }
            Action::ToggleGhost => self.options.hide_ghost = !self.options.hide_ghost,
            Action::ProgramMenu => ctx.open_menu(),
            Action::Leave => ctx.leave(),
        }
        ctx.save();
    }

    /// Puts a saved run on the screen, or else a new one of `level`.
    fn show(&mut self, level: usize, saved: Option<(usize, Run)>, screen: Screen) {
        let (level, run) = saved.unwrap_or_else(|| {
            self.records.0.begin();
            (level, Run::new(self.previews[level].run.map().clone()))
        });
        self.attempt = Attempt::new(level, run, self.records.ghost(level), screen);
        self.enter(Mode::Waiting);
    }

    /// Brings the journal up to date with the run, once it has begun.
    fn record(&self) {
        let (level, run) = (self.attempt.level(), self.attempt.run());
        if run.steps() > 0 {
            self.records.0.record(|attempt| save::describe(level, run, attempt));
        }
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.ui = if mode == Mode::Choosing { Ui::with_arrows() } else { Ui::default() };
    }

    /// Gives an event to the dialog or the buttons, and what is left of it to the ladybird.
    fn handle_input(&mut self, event: Event, ctx: &mut Context) {
        let has_rotated = self.is_portrait != ctx.screen().is_portrait();
        self.is_portrait = ctx.screen().is_portrait();
        let is_steerable =
            !self.ui.is_covered() && matches!(self.mode, Mode::Waiting | Mode::Running);
        let must_pause = self.mode == Mode::Running && (has_rotated || event == Event::FocusLost);
        let action = if must_pause {
            Some(Action::Open(DialogKind::Pause))
        } else {
            self.action(&event, ctx)
        };
        if event == Event::Resized {
            self.attempt.fit(ctx.screen());
        }
        self.input.read(ctx);
        if !is_steerable || action.is_some() {
            self.input.forget_presses();
        }
        if let Some(action) = action {
            self.act(action, ctx);
        } else if self.mode == Mode::Waiting && self.input.has_presses() {
            let last = self.attempt.run().recording().and_then(|moves| moves.steps().last());
            self.input.carry(last.copied().unwrap_or_default());
            self.enter(Mode::Running);
        }
    }
}

impl Game for Orchard {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        match &event {
            Event::Link(link) => match level_of(link) {
                Some(level) => self.show(level, None, ctx.screen()),
                None => ctx.notify(BAD_LINK.of(ctx.lang())),
            },
            Event::ToBeat(figure) => self.attempt.to_beat = Some(*figure),
            _ => {}
        }
        let touch = self.fingers.follow(&event, ctx);
        for click in touch.iter().flat_map(Touch::missed_click) {
            self.handle_input(click, ctx);
        }
        self.handle_input(event, ctx);
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        if self.ui.is_covered() || matches!(self.mode, Mode::Choosing | Mode::Waiting) {
            return Wake::OnInput;
        }
        self.attempt.advance(dt, &mut self.input, ctx);
        if self.mode == Mode::Running && self.attempt.run().is_finished() {
            self.mode = Mode::Finished(self.records.steps(self.attempt.level()));
            self.records.add(self.attempt.level(), self.attempt.run());
            ctx.announce(menus::spoken_result(&self.attempt, ctx.lang()));
        }
        if let Mode::Finished(best) = self.mode
            && self.attempt.is_over()
        {
            self.act(Action::Open(DialogKind::Result(best)), ctx);
        }
        Wake::while_moving(!self.ui.is_covered())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        if self.mode == Mode::Choosing {
            draw::landscape(canvas, self.suggested_level());
        } else {
            draw::level(canvas, &self.attempt, !self.options.hide_ghost);
            let is_waiting = self.mode == Mode::Waiting && !self.ui.is_covered();
            let best = self.records.steps(self.attempt.level());
            draw::overlay(canvas, &self.attempt, &self.input, best, is_waiting);
        }
        self.ui.draw(canvas, self.layers(screen));
    }

    fn save(&self) -> Saved {
        self.record();
        Saved::default().profile(&self.options)
    }
}
