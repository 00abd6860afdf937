//! Free play on the screen. The parts turn events into [`Action`]s and [`FieldIntent`]s, and
//! [`SandboxScreen`] is the one place that acts on them.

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
mod size_form;
mod state;
mod tools;
mod welcome;

use super::cheer::Cheer;
use super::field::{BlockIntent, FieldIntent, FieldState, FieldView, speech};
use super::notice::{LatestNotice, Tone};
use super::sounds;
use crate::games::bug::format::{FormatError, MAZE_FILES};
use crate::games::bug::model::{Rule, Size};
use crate::games::bug::session::{Activity, BlockEdit, Edit, News, Refusal, Sandbox, Verdict};
use crate::games::bug::strings;
use crate::kit::ui::{Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Phase, Screen, Wake, decode_text};
use crate::registry::{Saved, Start};
use action::{Action, Change, DialogKind};
use exchange::Import;
use layout::Layout;
use size_form::SizeForm;
use state::PanelState;
use std::time::Duration;

/// How often the search's progress is looked at.
const SEARCH_TICK: Duration = Duration::from_millis(200);

/// The player has asked for the list of puzzles.
pub struct WantsPuzzles;

/// The field with its panel.
pub struct SandboxScreen {
    sandbox: Sandbox,
    field: FieldView,
    size_form: SizeForm,
    /// Whether the panel should fold away, on a screen where that enlarges the field.
    wants_folding: bool,
    notice: LatestNotice,
    cheer: Cheer,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
}

impl SandboxScreen {
    pub fn new(start: &mut Start) -> Self {
        let sandbox = Sandbox::new(start);
        Self {
            field: FieldView::new(sandbox.size()),
            size_form: SizeForm::showing(sandbox.size()),
            wants_folding: sandbox.size() == Size::CONTEST,
            sandbox,
            notice: LatestNotice::default(),
            cheer: Cheer::default(),
            ui: Ui::default(),
            dialogs: Dialogs::default(),
        }
    }

    pub fn save(&self) -> Saved {
        self.sandbox.save()
    }

    pub fn wall_color(&self) -> u32 {
        self.sandbox.preferences().wall_color
    }

    pub fn handle(&mut self, event: Event, ctx: &mut Context) -> Option<WantsPuzzles> {
        let lang = ctx.lang();
        let action = match event {
            Event::FileOpened(Ok(file)) => Action::Change(Change::Load(decode_text(&file.bytes))),
            Event::FileOpened(Err(error)) | Event::FileSaved(Err(error)) => {
                self.notice.say(Tone::Error, error.message(lang), ctx);
                return None;
            }
            Event::FileSaved(Ok(name)) => {
                self.notice.say(Tone::Success, strings::SAVED.fill(lang, &[&name]), ctx);
                return None;
            }
            Event::Link(rest) => Action::Change(Change::FollowLink(rest)),
            // Only a bug that is being watched waits. A long calculation goes on.
            Event::FocusLost if self.sandbox.run().is_some_and(|run| run.is_moving()) => {
                self.action_of(event, ctx);
                Action::Pause(true)
            }
            _ => self.action_of(event, ctx)?,
        };
        let wants_puzzles = matches!(action, Action::ShowPuzzles);
        match self.perform(action, ctx) {
            Ok(()) => wants_puzzles.then_some(WantsPuzzles),
            Err(refusal) => {
                self.notice.post(messages::refusal(refusal, lang), ctx);
                None
            }
        }
    }

    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.cheer.advance(dt);
        let was_running = matches!(self.sandbox.activity(), Activity::Running(_));
        if let Some(news) = self.sandbox.update(dt, ctx) {
            self.report(news, ctx);
        }
        let can_follow = was_running && self.sandbox.preferences().speed().can_be_followed();
        if let Some(run) = self.sandbox.run().filter(|run| can_follow && !run.is_rushing()) {
            self.field.follow(run.stance().place, self.layout(ctx.screen()).board);
        }
        match self.sandbox.activity() {
            Activity::Editing => Wake::OnInput,
            Activity::Running(run) => Wake::while_moving(run.is_moving()),
            Activity::Arrived(_) => self.cheer.wake(),
            Activity::Improving(_) => Wake::After(SEARCH_TICK),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let state = self.state(canvas.screen());
        let board = scene::board(&state, self.cheer.progress());
        scene::draw(canvas, &state, &board, self.notice.get(canvas.lang()));
        self.ui.draw(canvas, &panel::controls(&state));
        speech::name_cells(canvas, &board, self.field.cursor(), self.sandbox.is_locked());
        self.dialogs.draw(canvas, |kind| dialogs::describe(kind, &state));
    }

    fn layout(&self, screen: Screen) -> Layout {
        if self.wants_folding && Layout::gains_by_folding(screen, self.sandbox.size()) {
            Layout::folded(screen)
        } else {
            Layout::with_panel(screen)
        }
    }

    fn state(&self, screen: Screen) -> PanelState<'_> {
        let layout = self.layout(screen);
        PanelState {
            sandbox: &self.sandbox,
            size_form: &self.size_form,
            field: &self.field,
            screen,
            view: self.field.viewport(layout.board),
            layout,
        }
    }

    fn close_welcome(&mut self, ctx: &mut Context) {
        if self.sandbox.is_first_visit() {
            self.sandbox.change_preferences(ctx).welcomed = true;
        }
    }

    /// Offers an event to the open dialog, or else to the controls and then to the field.
    fn action_of(&mut self, event: Event, ctx: &mut Context) -> Option<Action> {
        let state = self.state(ctx.screen());
        if let Some(kind) = self.dialogs.current() {
            let takes_paste = matches!(kind, DialogKind::LoadLine { .. });
            let dialog = dialogs::describe(kind, &state);
            let action = self.dialogs.handle(&event, &dialog, ctx);
            return action.or(match event {
                // The text field did not have the focus, as after the paste button.
                Event::Paste(text) if takes_paste => Some(Action::TypeLine(text)),
                _ => None,
            });
        }
        let (controls, room) = (panel::controls(&state), state.layout.board);
        match self.ui.handle(&event, &controls, ctx) {
            Reply::Action(action) => return Some(action),
            Reply::Consumed => return None,
            Reply::Ignored => {}
        }
        let sandbox = &self.sandbox;
        let field = FieldState {
            maze: sandbox.maze(),
            block: sandbox.block(),
            is_locked: sandbox.is_locked(),
            room,
        };
        let cursor = self.field.cursor();
        let intent = self.field.handle(&event, field, ctx);
        let is_press =
            matches!(event, Event::Pointer(it) if it.phase == Phase::Down && room.contains(it.at));
        if is_press || self.field.cursor() != cursor {
            self.close_welcome(ctx);
        }
        intent.map(Action::OnField).or_else(|| match event {
            Event::Key(press) => Action::of_key(press, &self.sandbox, self.field.is_selecting()),
            Event::Paste(text) => Some(Action::Change(Change::Load(text))),
            _ => None,
        })
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) -> Result<(), Refusal> {
        let lang = ctx.lang();
        if action.takes_over() {
            self.close_welcome(ctx);
            self.field.release();
            self.sandbox.end_stroke();
        }
        if action.closes_dialog() || matches!(self.dialogs.current(), Some(DialogKind::ContestRule))
        {
            self.dialogs.close();
        }
        match action {
            Action::Close | Action::CloseWelcome => {}
            Action::Leave => ctx.leave(),
            Action::OpenProgramMenu => ctx.open_menu(),
            Action::ShowPuzzles => {
                self.sandbox.check_unlocked()?;
                self.ui.release();
            }
            Action::Open(kind) => {
                self.field.release();
                self.sandbox.end_stroke();
                self.ui.release();
                self.dialogs.open(kind);
            }
            Action::Zoom(factor) => self.field.zoom(factor, self.layout(ctx.screen()).board),
            Action::SetFolded(is_folded) => self.wants_folding = is_folded,
            Action::TypeSide(side, text) => self.size_form.set_text(side, &text),
            Action::TypeLine(text) => {
                if let Some(kind @ DialogKind::LoadLine { .. }) = self.dialogs.current_mut() {
                    *kind = DialogKind::LoadLine { text, error: None };
                }
            }
            Action::Paste => ctx.paste(),
            Action::Start => {
                self.sandbox.start()?;
                self.field.start_following();
                self.notice.say(Tone::Plain, strings::RUNNING.of(lang), ctx);
            }
            Action::Pause(is_paused) => {
                if self.sandbox.pause(is_paused) {
                    let text = if is_paused { strings::PAUSED } else { strings::RUNNING };
                    self.notice.say(Tone::Plain, text.of(lang), ctx);
                }
            }
            Action::Finish => self.sandbox.finish(),
            Action::Stop => {
                let news = self.sandbox.stop(ctx);
                self.report(news, ctx);
            }
            Action::Improve(goal) => {
                self.sandbox.improve(goal, ctx)?;
                self.notice.say(Tone::Plain, strings::SEARCHING.of(lang), ctx);
            }
            Action::SetSpeed(speed) => self.sandbox.change_preferences(ctx).set_speed(speed),
            Action::SetColor(rgb) => self.sandbox.change_preferences(ctx).wall_color = rgb,
            Action::SetPreview(is_on) => self.sandbox.change_preferences(ctx).preview = is_on,
            Action::Export(export) => {
                if let Some(done) = exchange::export(export, &mut self.sandbox, ctx) {
                    self.notice.say(Tone::Success, done.of(lang), ctx);
                }
            }
            Action::SetSelecting(is_selecting) => {
                self.sandbox.check_unlocked()?;
                self.ui.release();
                self.field.set_selecting(is_selecting);
                self.act_on_field(FieldIntent::Block(BlockIntent::Select(None)), ctx)?;
            }
            Action::EditBlock(edit) => self.edit_block(edit, false, ctx)?,
            Action::OnField(intent) => self.act_on_field(intent, ctx)?,
            Action::Change(change) => self.change(change, ctx)?,
        }
        Ok(())
    }

    fn act_on_field(&mut self, intent: FieldIntent, ctx: &mut Context) -> Result<(), Refusal> {
        match intent {
            FieldIntent::Toggle { cell, is_held } => {
                self.sandbox.end_stroke();
                let wall = self.sandbox.toggle(cell, ctx)?;
                if !is_held {
                    self.sandbox.end_stroke();
                }
                ctx.announce(speech::toggled(cell, wall, ctx.lang()));
                self.note_painting(wall, ctx);
            }
            FieldIntent::Paint { cells, wall } => {
                if self.sandbox.paint(&cells, wall, ctx)? {
                    self.note_painting(wall, ctx);
                }
            }
            FieldIntent::Block(BlockIntent::Select(block)) => {
                self.sandbox.check_unlocked()?;
                self.sandbox.select(block);
                self.notice.clear();
            }
            FieldIntent::Block(BlockIntent::Move { offset, is_held }) => {
                self.edit_block(BlockEdit::Move(offset), is_held, ctx)?;
            }
            FieldIntent::EndStroke => self.sandbox.end_stroke(),
            FieldIntent::CancelStroke => self.sandbox.cancel_stroke(ctx),
        }
        Ok(())
    }

    fn edit_block(
        &mut self,
        edit: BlockEdit,
        is_held: bool,
        ctx: &mut Context,
    ) -> Result<(), Refusal> {
        if self.sandbox.edit_block(edit, ctx)? {
            self.note_painting(!matches!(edit, BlockEdit::Clear), ctx);
        }
        if let Some(block) = self.sandbox.block().filter(|_| !is_held) {
            self.sandbox.end_stroke();
            ctx.announce(messages::block_edited(edit, block, ctx.lang()));
        }
        Ok(())
    }

    fn note_painting(&mut self, wall: bool, ctx: &mut Context) {
        ctx.play(if wall { &sounds::BUILD } else { &sounds::ERASE });
        self.notice.clear();
    }

    fn change(&mut self, change: Change, ctx: &mut Context) -> Result<(), Refusal> {
        let lang = ctx.lang();
        self.sandbox.check_unlocked()?;
        match change {
            Change::Resize => match self.size_form.size(lang) {
                Ok(size) => self.edit(Edit::Resize(size), ctx)?,
                Err(complaint) => self.notice.say(Tone::Error, complaint, ctx),
            },
            Change::Clear => self.edit(Edit::Clear, ctx)?,
            Change::Undo => self.edit(Edit::Undo, ctx)?,
            Change::Redo => self.edit(Edit::Redo, ctx)?,
            Change::SetRule(rule) => self.edit(Edit::SetRule(rule), ctx)?,
            Change::Contest => self.edit(Edit::Contest, ctx)?,
            Change::OpenFile => ctx.open_file(MAZE_FILES),
            Change::Load(text) => self.load(Import::of_text(&text, &self.sandbox), ctx)?,
            Change::FollowLink(rest) => self.load(Import::of_link(&rest, &self.sandbox), ctx)?,
            Change::Recall(index) => {
                let record = self.sandbox.preferences().records().get(index);
                if let Some(draft) = record.and_then(|record| record.draft()) {
                    self.edit(Edit::Replace(draft), ctx)?;
                }
            }
        }
        Ok(())
    }

    /// Changes the whole field, drops whatever described it as it was, and says what was done.
    fn edit(&mut self, edit: Edit, ctx: &mut Context) -> Result<(), Refusal> {
        let old_rule = self.sandbox.rule();
        if self.sandbox.edit(edit.clone(), ctx)? {
            self.notice.clear();
        }
        let size = self.sandbox.size();
        self.size_form = SizeForm::showing(size);
        if size != self.field.size() {
            self.field.resize(size);
            self.wants_folding = size == Size::CONTEST;
        }
        if let Some(notice) = messages::edited(&edit, old_rule, &self.sandbox, ctx.lang()) {
            self.notice.post(notice, ctx);
        }
        Ok(())
    }

    fn load(
        &mut self,
        import: Result<Import, FormatError>,
        ctx: &mut Context,
    ) -> Result<(), Refusal> {
        match import {
            Ok(Import { draft, has_rule }) => {
                self.dialogs.close();
                if !has_rule && draft.maze.size() == Size::CONTEST && draft.rule != Rule::Buglab {
                    self.ui.release();
                    self.dialogs.open(DialogKind::ContestRule);
                }
                self.edit(Edit::Replace(draft), ctx)?;
            }
            Err(error) => {
                let message = strings::NOT_LOADED.fill(ctx.lang(), &[&error.message(ctx.lang())]);
                // A typed line stays in its dialog, to be corrected.
                match self.dialogs.current_mut() {
                    Some(DialogKind::LoadLine { error, .. }) => *error = Some(message.clone()),
                    _ => _ = self.dialogs.close(),
                }
                self.notice.say(Tone::Error, message, ctx);
            }
        }
        Ok(())
    }

    fn report(&mut self, news: News, ctx: &mut Context) {
        self.notice.post(messages::news(news, &self.sandbox, ctx.lang()), ctx);
        if let News::Arrived { verdict, .. } = news {
            ctx.play(if verdict == Verdict::NewRecord { &sounds::RECORD } else { &sounds::ARRIVE });
            self.cheer.start(ctx.screen());
        }
    }
}
