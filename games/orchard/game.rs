//! Moving between the list of levels, play and dialogs.

use std::rc::Rc;
use std::time::Duration;

use super::attempt::{Attempt, Runner};
use super::draw;
use super::input::Input;
use super::layout::Overlay;
use super::levels::LEVELS;
use super::menus::{self, Action, DialogKind};
use super::rules::Run;
use super::save::{Progress, Records};
use crate::kit::ui::{Control, Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Fingers, Key, Screen, Touch, Wake};
use crate::registry::{Game, Saved, Start};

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
    /// Each level at its start, for the pictures in the list.
    previews: Vec<Rc<Runner>>,
    input: Input,
    fingers: Fingers,
    /// How the screen was held at the last event.
    is_portrait: bool,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
}

impl Orchard {
    /// Opens the saved attempt, paused, or else the list of levels.
    pub fn new(start: &mut Start) -> Self {
        let records = start.profile(Records::is_possible);
        let saved = start.progress(Progress::restore).filter(|_| !start.is_seed_chosen());
        let mut dialogs = Dialogs::default();
        if saved.is_some() {
            dialogs.open(DialogKind::Pause);
        }
        let (mode, ui) = match saved {
            Some(_) => (Mode::Waiting, Ui::default()),
            None => (Mode::Choosing, Ui::with_arrows()),
        };
        let fresh = |level: usize| Run::new(LEVELS[level].map());
        let (level, run) = saved.unwrap_or_else(|| (0, fresh(0)));
        let attempt = Attempt::new(level, run, records.ghost(level), start.screen());
        let previews = (0..LEVELS.len()).map(|level| Rc::new(Runner::new(fresh(level)))).collect();
        Self {
            mode,
            attempt,
            records,
            previews,
            input: Input::default(),
            fingers: Fingers::default(),
            is_portrait: start.screen().is_portrait(),
            ui,
            dialogs,
        }
    }

    /// The attempt, if it has been begun and not finished.
    fn unfinished(&self) -> Option<&Attempt> {
        let run = self.attempt.run();
        (run.steps() > 0 && !run.is_finished()).then_some(&self.attempt)
    }

    /// The level that Enter starts from the list.
    fn suggested_level(&self) -> usize {
        let begun = self.unfinished().map(Attempt::level);
        begun.or(self.records.next_unfinished()).unwrap_or(self.attempt.level())
    }

    fn controls(&self, screen: Screen) -> Vec<Control<Action>> {
        if self.mode != Mode::Choosing {
            return menus::over_level(screen);
        }
        let (begun, next) = (self.unfinished(), self.suggested_level());
        menus::level_list(screen, &self.previews, &self.records, begun, next)
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        Some(match (key, self.mode) {
            (Key::F(1), _) => Action::Open(DialogKind::Help),
            (Key::Enter, Mode::Choosing) => Action::Play(self.suggested_level()),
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
        let Some(&kind) = self.dialogs.current() else {
            return match self.ui.handle(event, &self.controls(ctx.screen()), ctx) {
                Reply::Action(action) => Some(action),
                Reply::Consumed => None,
                Reply::Ignored => self.shortcut(key?),
            };
        };
        match (kind, key) {
            (DialogKind::Pause, Some(Key::Char('p'))) => Some(Action::Close),
            (DialogKind::Pause, Some(Key::F(1))) => Some(Action::Open(DialogKind::Help)),
            (DialogKind::Pause | DialogKind::Result(_), Some(Key::Char('r'))) => {
                Some(Action::Restart)
            }
            // An arrow that is still held from running must not walk the focus.
            (DialogKind::Pause | DialogKind::Result(_), None) if press.is_some() => None,
            _ => {
                let dialog = kind.dialog(ctx.screen(), &self.attempt, &self.records);
                let action = self.dialogs.handle(event, &dialog, ctx);
                // A thumb that is still jumping must not close the result.
                let is_on_pad = |origin| Overlay::new(ctx.screen()).pad_at(origin).is_some();
                match (action, event) {
                    (Some(Action::DismissResult), Event::Pointer(pointer))
                        if is_on_pad(pointer.origin) =>
                    {
                        None
                    }
                    _ => action,
                }
            }
        }
    }

    fn act(&mut self, action: Action, ctx: &mut Context) {
        match action {
            Action::Play(level) if self.unfinished().map(Attempt::level) == Some(level) => {
                self.enter(Mode::Waiting);
            }
            Action::Play(level) if self.unfinished().is_some() => {
                self.ui.release();
                self.dialogs.open(DialogKind::GiveUp(level));
            }
            Action::Play(level) | Action::Begin(level) => self.begin(level, ctx.screen()),
            Action::Restart => self.begin(self.attempt.level(), ctx.screen()),
            Action::Close => _ = self.dialogs.close(),
            Action::Levels | Action::DismissResult => self.enter(Mode::Choosing),
            Action::Open(kind) => {
                self.enter(if self.mode == Mode::Running { Mode::Waiting } else { self.mode });
                let kind = match (kind, self.mode) {
                    (DialogKind::Pause, Mode::Finished(best)) => DialogKind::Result(best),
                    _ => kind,
                };
                self.dialogs.open(kind);
            }
            Action::ToggleGhost => self.records.hide_ghost = !self.records.hide_ghost,
            Action::ProgramMenu => ctx.open_menu(),
            Action::Leave => ctx.leave(),
        }
        ctx.save();
    }

    fn begin(&mut self, level: usize, screen: Screen) {
        let run = Run::new(self.previews[level].run.map().clone());
        self.attempt = Attempt::new(level, run, self.records.ghost(level), screen);
        self.enter(Mode::Waiting);
    }

    fn enter(&mut self, mode: Mode) {
        self.mode = mode;
        self.dialogs.close();
        self.ui = if mode == Mode::Choosing { Ui::with_arrows() } else { Ui::default() };
    }

    /// Gives an event to the dialog or the buttons, and what is left of it to the ladybird.
    fn take(&mut self, event: Event, ctx: &mut Context) {
        let has_rotated = self.is_portrait != ctx.screen().is_portrait();
        self.is_portrait = ctx.screen().is_portrait();
        let is_steerable =
            !self.dialogs.is_open() && matches!(self.mode, Mode::Waiting | Mode::Running);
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
            self.enter(Mode::Running);
        }
    }
}

impl Game for Orchard {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let touch = self.fingers.follow(&event, ctx);
        for click in touch.iter().flat_map(Touch::missed_click) {
            self.take(click, ctx);
        }
        self.take(event, ctx);
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        if self.dialogs.is_open() || matches!(self.mode, Mode::Choosing | Mode::Waiting) {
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
        Wake::while_moving(!self.dialogs.is_open())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        if self.mode == Mode::Choosing {
            draw::landscape(canvas, self.suggested_level());
        } else {
            draw::level(canvas, &self.attempt, !self.records.hide_ghost);
            let is_waiting = self.mode == Mode::Waiting && !self.dialogs.is_open();
            let best = self.records.steps(self.attempt.level());
            draw::overlay(canvas, &self.attempt, &self.input, best, is_waiting);
        }
        self.ui.draw(canvas, &self.controls(screen));
        self.dialogs.draw(canvas, |kind| kind.dialog(screen, &self.attempt, &self.records));
    }

    fn save(&self) -> Saved {
        let saved = Saved::default().profile(&self.records);
        match self.unfinished() {
            Some(attempt) => saved.progress(&Progress::new(attempt.level(), attempt.run())),
            None => saved,
        }
    }
}
