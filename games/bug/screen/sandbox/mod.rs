//! Free play on the screen. The parts turn events into [`Action`]s, and [`SandboxScreen`] is the
//! one place that acts on them.

mod action;
mod chart;
mod dialogs;
mod exchange;
mod layout;
mod lines;
mod messages;
mod panel;
mod readouts;
mod scene;
mod tools;
mod workbench;

use super::art::Cheer;
use super::field::{BlockIntent, FieldIntent, FieldState, speech};
use super::notice::Tone;
use super::{Destination, sounds};
use crate::games::bug::format::{MAZE_FILES, link};
use crate::games::bug::model::{Rule, Size};
use crate::games::bug::puzzles::PuzzleId;
use crate::games::bug::session::{Activity, Draft, Edit, News, Refusal, Sandbox, Verdict};
use crate::games::bug::strings;
use crate::kit::ui::{Layers, Reply, Ui};
use crate::kit::{Attempt, Canvas, Context, Event, Phase, Phrase, Wake, decode_text};
use crate::registry::{Saved, Start};
use action::{Action, Change, DialogKind};
use std::time::Duration;
use workbench::{PanelState, Workbench};

/// How often the search's progress is looked at.
const SEARCH_TICK: Duration = Duration::from_millis(200);
/// The most characters of a maze's name.
const LONGEST_NAME: usize = 30;

/// The field with its panel.
pub struct SandboxScreen {
    bench: Workbench,
    cheer: Cheer,
    /// What to say once the clipboard has taken a text.
    when_copied: Option<Phrase>,
    ui: Ui<DialogKind>,
}

impl SandboxScreen {
    pub fn new(start: &mut Start) -> Self {
        let bench = Workbench::new(Sandbox::new(start));
        Self { bench, cheer: Cheer::default(), when_copied: None, ui: Ui::default() }
    }

    /// The settings. The field is saved too while it `is_showing`, and so on the journal's table.
    pub fn save(&self, is_showing: bool) -> Saved {
        if is_showing {
            self.bench.sandbox.record_field();
        }
        self.bench.sandbox.save()
    }

    pub fn wall_color(&self) -> u32 {
        self.bench.sandbox.preferences.wall_color
    }

    pub fn is_first_visit(&self) -> bool {
        self.bench.sandbox.is_first_visit()
    }

    pub fn close_welcome(&mut self, ctx: &mut Context) {
        if self.is_first_visit() {
            self.bench.sandbox.preferences.welcomed = true;
            ctx.save();
        }
    }

    pub fn enter(&self) {
        self.bench.sandbox.enter();
    }

    pub fn leave(&mut self, ctx: &mut Context) {
        self.ui.close_all();
        self.ui.release();
        self.bench.field.release();
        self.bench.notice.clear();
        self.bench.sandbox.leave(ctx);
    }

    /// Leaves the field among the unfinished games, and opens another of them.
    pub fn switch_to(&mut self, attempt: &Attempt, ctx: &mut Context) {
        self.leave(ctx);
        self.bench.sandbox.restore(attempt);
        self.bench.fit_to_size();
        self.enter();
    }

    /// Opens a maze as an undo step.
    pub fn open_maze(&mut self, draft: Draft, ctx: &mut Context) {
        self.carry_out(Action::Change(Change::Edit(Edit::Replace(draft))), ctx);
    }

    pub fn handle(&mut self, event: Event, ctx: &mut Context) -> Option<Destination> {
        let (lang, Workbench { sandbox, notice, .. }) = (ctx.lang(), &mut self.bench);
        let mut say = |tone, text| {
            notice.say(tone, text, ctx);
            None
        };
        let action = match event {
            Event::FileOpened(Ok(file)) => Action::Change(Change::Load(decode_text(&file.bytes))),
            Event::FileOpened(Err(error)) | Event::FileSaved(Err(error)) => {
                return say(Tone::Error, error.message(lang));
            }
            Event::FileSaved(Ok(name)) => {
                return say(Tone::Success, strings::SAVED.fill(lang, &[&name]));
            }
            Event::Copied => {
                return say(Tone::Success, self.when_copied.take()?.of(lang).to_owned());
            }
            Event::Link(rest) => Action::Change(Change::FollowLink(rest)),
            Event::FocusLost => {
                sandbox.store_search(ctx);
                // Only a bug that is being watched waits. A long calculation goes on.
                let is_watched = sandbox.run().is_some_and(|run| run.is_moving());
                is_watched.then_some(Action::Pause(true)).or(self.action_of(event, ctx))?
            }
            _ => self.action_of(event, ctx)?,
        };
        self.carry_out(action, ctx)
    }

    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.cheer.advance(dt);
        let was_running = matches!(self.bench.sandbox.activity(), Activity::Running(_));
        if let Some(news) = self.bench.sandbox.update(dt, ctx) {
            self.report(news, ctx);
        }
        let sandbox = &self.bench.sandbox;
        let can_follow = was_running && sandbox.preferences.speed().can_be_followed();
        if let Some(run) = sandbox.run().filter(|run| can_follow && !run.is_rushing()) {
            let room = self.bench.layout(ctx.screen()).board;
            self.bench.field.follow(run.stance().place, room);
        }
        match sandbox.activity() {
            Activity::Editing | Activity::Scored(_) => Wake::OnInput,
            Activity::Running(run) => Wake::while_moving(run.is_moving()),
            Activity::Arrived(_) => self.cheer.wake(),
            Activity::Improving(_) => Wake::After(SEARCH_TICK),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let state = self.bench.state(canvas.screen());
        let board = scene::board(&state, self.cheer.progress());
        scene::draw(canvas, &state, &board, self.bench.notice.get(canvas.lang()));
        self.ui.draw_around(canvas, self.layers(&state), |canvas| {
            speech::name_cells(canvas, &board, state.field.cursor(), state.sandbox.is_locked());
        });
    }

    fn layers(&self, state: &PanelState) -> Layers<Action> {
        let dialog = self.ui.dialog().map(|kind| dialogs::describe(kind, state));
        Layers::new(panel::controls(state)).dialog(dialog)
    }

    /// Offers an event to the open dialog, or else to the controls and then to the field.
    fn action_of(&mut self, event: Event, ctx: &mut Context) -> Option<Action> {
        let state = self.bench.state(ctx.screen());
        let (layers, room) = (self.layers(&state), state.layout.board);
        let takes_paste = matches!(self.ui.dialog(), Some(DialogKind::LoadLine { .. }));
        match (self.ui.handle(&event, layers, ctx), &event) {
            (Reply::Action(action), _) => return Some(action),
            // The text field did not have the focus, as after the paste button.
            (_, Event::Paste(text)) if takes_paste => return Some(Action::Type(text.clone())),
            (Reply::Consumed, _) => return None,
            (Reply::Ignored, _) => {}
        }
        let Workbench { sandbox, field, .. } = &mut self.bench;
        let (maze, block, is_locked) = (sandbox.maze(), sandbox.block(), sandbox.is_locked());
        let cursor = field.cursor();
        let intent = field.handle(&event, FieldState { maze, block, is_locked, room }, ctx);
        let is_press =
            matches!(event, Event::Pointer(it) if it.phase == Phase::Down && room.contains(it.at));
        let is_touched = is_press || field.cursor() != cursor;
        let action = intent.map(Action::OnField).or_else(|| match event {
            Event::Key(press) => Action::of_key(press, sandbox, field.is_selecting()),
            Event::Paste(text) => Some(Action::Change(Change::Load(text))),
            _ => None,
        });
        if is_touched {
            self.close_welcome(ctx);
        }
        action
    }

    /// Performs an action, or says why not. Returns the screen that it leads to.
    fn carry_out(&mut self, mut action: Action, ctx: &mut Context) -> Option<Destination> {
        if let Action::Change(Change::Load(text)) = &action
            && let Some(id) = link::find_puzzle(text).and_then(PuzzleId::parse)
        {
            action = Action::Go(Destination::Puzzle(id));
        }
        if action.takes_over() {
            self.close_welcome(ctx);
            self.bench.end_stroke();
        }
        if action.closes_dialog() || matches!(self.ui.dialog(), Some(DialogKind::ContestRule)) {
            self.close_dialog();
        }
        let destination =
            if let Action::Go(destination) = action { Some(destination) } else { None };
        let refusal = self.perform(action, ctx).err();
        refusal.inspect(|&it| self.bench.notice.post(messages::refusal(it, ctx.lang()), ctx));
        destination.filter(|_| refusal.is_none())
    }

    /// Closes the dialog. A size that was typed in it and not applied is dropped.
    fn close_dialog(&mut self) {
        if matches!(self.ui.close(), Some(DialogKind::Settings)) {
            self.bench.fit_to_size();
        }
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) -> Result<(), Refusal> {
        let (lang, room) = (ctx.lang(), self.bench.layout(ctx.screen()).board);
        let Workbench { sandbox, field, notice, size_form, wants_folding } = &mut self.bench;
        if matches!(action, Action::SetSpeed(_) | Action::SetColor(_) | Action::SetPreview(_)) {
            ctx.save();
        }
        match action {
            Action::Close | Action::CloseWelcome => {}
            Action::Leave => {
                sandbox.store_search(ctx);
                ctx.leave();
            }
            Action::Go(_) => sandbox.check_unlocked()?,
            Action::Open(kind) => {
                self.bench.end_stroke();
                self.ui.open(kind);
            }
            Action::CloseSettings if size_form.size(lang) == Ok(sandbox.size()) => {
                self.close_dialog()
            }
            Action::CloseSettings if sandbox.is_locked() => self.close_dialog(),
            Action::CloseSettings => self.change(Change::Resize, ctx)?,
            Action::Zoom(factor) => field.zoom(factor, room),
            Action::SetFolded(is_folded) => *wants_folding = is_folded,
            Action::TypeSide(side, text) => size_form.set_text(side, &text),
            Action::Type(text) => match self.ui.dialog_mut() {
                Some(DialogKind::Name(name)) => *name = text.chars().take(LONGEST_NAME).collect(),
                Some(kind @ DialogKind::LoadLine { .. }) => {
                    *kind = DialogKind::LoadLine { text, error: None }
                }
                _ => {}
            },
            Action::KeepAs(name) => {
                sandbox.keep_under_name(&name);
                notice.say(Tone::Success, strings::KEPT.fill(lang, &[&name]), ctx);
                ctx.save();
            }
            Action::Paste => ctx.paste(),
            Action::Start => {
                sandbox.start()?;
                field.start_following();
                notice.say(Tone::Plain, strings::RUNNING.of(lang), ctx);
            }
            Action::Pause(is_paused) => {
                if sandbox.pause(is_paused) {
                    let text = if is_paused { strings::PAUSED } else { strings::RUNNING };
                    notice.say(Tone::Plain, text.of(lang), ctx);
                }
            }
            Action::Finish => sandbox.finish(),
            Action::Stop => {
                let news = sandbox.stop(ctx);
                self.report(news, ctx);
            }
            Action::Improve(goal) => {
                sandbox.improve(goal, ctx)?;
                notice.say(Tone::Plain, strings::SEARCHING.of(lang), ctx);
            }
            Action::SetSpeed(speed) => sandbox.preferences.steps_per_second = speed.per_second(),
            Action::SetColor(rgb) => sandbox.preferences.wall_color = rgb,
            Action::SetPreview(is_on) => sandbox.preferences.preview = is_on,
            Action::ShowEffects(is_on) => {
                sandbox.shows_effects = is_on;
                notice.clear();
                ctx.announce(messages::advice(sandbox, field.is_selecting(), ctx.screen()).text);
            }
            Action::Export(export) => self.when_copied = exchange::export(export, sandbox, ctx),
            Action::SetSelecting(is_selecting) => {
                sandbox.check_unlocked()?;
                self.ui.release();
                field.set_selecting(is_selecting);
                self.bench.act_on_field(FieldIntent::Block(BlockIntent::Select(None)), ctx)?;
            }
            Action::EditBlock(edit) => self.bench.edit_block(edit, false, ctx)?,
            Action::OnField(intent) => self.bench.act_on_field(intent, ctx)?,
            Action::Change(change) => self.change(change, ctx)?,
        }
        Ok(())
    }

    fn change(&mut self, change: Change, ctx: &mut Context) -> Result<(), Refusal> {
        let (lang, Workbench { sandbox, notice, size_form, .. }) = (ctx.lang(), &mut self.bench);
        sandbox.check_unlocked()?;
        let edit = match change {
            Change::Edit(edit) => edit,
            Change::OpenFile => {
                ctx.open_file(MAZE_FILES);
                return Ok(());
            }
            Change::Resize => match size_form.size(lang) {
                Ok(size) => {
                    self.ui.close();
                    Edit::Resize(size)
                }
                Err(complaint) => {
                    notice.say(Tone::Error, &complaint, ctx);
                    size_form.error = Some(complaint);
                    return Ok(());
                }
            },
            Change::Load(_) | Change::FollowLink(_) => match exchange::import(&change, sandbox) {
                Ok((draft, has_rule)) => {
                    self.ui.close();
                    if !has_rule && draft.maze.size() == Size::CONTEST && draft.rule != Rule::Buglab
                    {
                        self.ui.open(DialogKind::ContestRule);
                    }
                    Edit::Replace(draft)
                }
                Err(error) => {
                    let message = strings::NOT_LOADED.fill(lang, &[&error.message(lang)]);
                    // A typed line stays in its dialog, to be corrected.
                    match self.ui.dialog_mut() {
                        Some(DialogKind::LoadLine { error, .. }) => *error = Some(message.clone()),
                        _ => _ = self.ui.close(),
                    }
                    notice.say(Tone::Error, message, ctx);
                    return Ok(());
                }
            },
        };
        self.bench.edit(edit, ctx)
    }

    fn report(&mut self, news: News, ctx: &mut Context) {
        self.bench.notice.post(messages::news(news, &self.bench.sandbox, ctx.lang()), ctx);
        if let News::Arrived { verdict, .. } = news {
            ctx.play(if verdict == Verdict::NewRecord { &sounds::RECORD } else { &sounds::ARRIVE });
            self.cheer.start(ctx.screen());
        }
    }
}
