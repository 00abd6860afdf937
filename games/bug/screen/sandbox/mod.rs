//! Free play on the screen. The parts turn events into [`Action`]s and [`FieldIntent`]s, and
//! [`SandboxScreen`] is the one place that acts on them.

mod action;
mod chart;
mod dialogs;
mod layout;
mod messages;
mod panel;
mod readouts;
mod size_form;

use super::field::{Board, FieldIntent, FieldView};
use super::notice::{Notice, Tone};
use super::{art, sounds};
use crate::games::bug::format::{self, Format, MAZE_FILES};
use crate::games::bug::model::{Cell, Rule, Size};
use crate::games::bug::session::{Activity, Draft, Edit, News, Refusal, Sandbox, Stance};
use crate::games::bug::strings;
use crate::kit::ui::{Dialogs, Reply, Ui};
use crate::kit::{Canvas, Context, Event, Rect, Screen, Tween, Wake, decode_text};
use crate::registry::{Game, Saved, Start};
use action::{Action, Change, DialogKind};
use layout::Layout;
use panel::Panel;
use size_form::SizeForm;
use std::time::Duration;

/// How often the search's progress is looked at.
const SEARCH_TICK: Duration = Duration::from_millis(200);
/// How long the bug hops on reaching the apple.
const CHEER: Duration = Duration::from_millis(700);

/// The field with its panel.
pub struct SandboxScreen {
    sandbox: Sandbox,
    field: FieldView,
    size_form: SizeForm,
    /// `None` until something has happened.
    notice: Option<Notice>,
    cheer: Tween<f32>,
    ui: Ui,
    dialogs: Dialogs<DialogKind>,
}

impl SandboxScreen {
    pub fn new(start: &mut Start) -> Self {
        let sandbox = Sandbox::new(start);
        Self {
            field: FieldView::new(sandbox.size()),
            size_form: SizeForm::showing(sandbox.size()),
            sandbox,
            notice: None,
            cheer: Tween::at(0.0),
            ui: Ui::default(),
            dialogs: Dialogs::default(),
        }
    }

    fn panel(&self, screen: Screen) -> Panel<'_> {
        let view = self.field.viewport(Self::room(screen));
        Panel { sandbox: &self.sandbox, size_form: &self.size_form, view, screen }
    }

    /// The room for the field.
    fn room(screen: Screen) -> Rect {
        Layout::new(screen).board
    }

    /// Offers an event to the open dialog, or else to the controls and then to the field.
    fn action_of(&mut self, event: Event, ctx: &mut Context) -> Option<Action> {
        let screen = ctx.screen();
        if let Some(kind) = self.dialogs.current() {
            let takes_paste = matches!(kind, DialogKind::LoadLine { .. });
            let dialog = dialogs::describe(kind, &self.panel(screen));
            let action = self.dialogs.handle(&event, &dialog, ctx);
            return action.or(match event {
                // The text field did not have the focus, as after the paste button.
                Event::Paste(text) if takes_paste => Some(Action::TypeLine(text)),
                _ => None,
            });
        }
        match self.ui.handle(&event, &self.panel(screen).controls(), ctx) {
            Reply::Action(action) => return Some(action),
            Reply::Consumed => return None,
            Reply::Ignored => {}
        }
        let (maze, is_locked) = (self.sandbox.maze(), self.sandbox.is_locked());
        if let Some(intent) = self.field.handle(&event, maze, is_locked, Self::room(screen), ctx)
            && let Err(refusal) = self.draw_on_field(intent, ctx)
        {
            self.refuse(refusal, ctx);
        }
        match event {
            Event::Key(press) => Action::of_key(press, &self.sandbox),
            Event::Paste(text) => Some(Action::Change(Change::Load(text))),
            _ => None,
        }
    }

    fn draw_on_field(&mut self, intent: FieldIntent, ctx: &mut Context) -> Result<(), Refusal> {
        let painted = match intent {
            FieldIntent::Toggle { cell, is_held } => {
                self.sandbox.end_stroke();
                let wall = self.sandbox.toggle(cell, ctx)?;
                if !is_held {
                    self.sandbox.end_stroke();
                }
                Some(wall)
            }
            FieldIntent::Paint { cells, wall } => {
                self.sandbox.paint(&cells, wall, ctx)?.then_some(wall)
            }
            FieldIntent::EndStroke => {
                self.sandbox.end_stroke();
                None
            }
            FieldIntent::CancelStroke => {
                self.sandbox.cancel_stroke(ctx);
                None
            }
        };
        if let Some(wall) = painted {
            ctx.play(if wall { &sounds::BUILD } else { &sounds::ERASE });
            self.notice = None;
        }
        Ok(())
    }

    fn perform(&mut self, action: Action, ctx: &mut Context) -> Result<(), Refusal> {
        let lang = ctx.lang();
        match action {
            Action::Nothing => {}
            Action::Leave => ctx.leave(),
            Action::Open(kind) => {
                self.let_go_of_field();
                self.ui.release();
                self.dialogs.open(kind);
            }
            Action::Close => _ = self.dialogs.close(),
            Action::Zoom(factor) => self.field.zoom(factor, Self::room(ctx.screen())),
            Action::TypeSide(side, text) => self.size_form.set_text(side, &text),
            Action::TypeLine(text) => self.show_line(text, None),
            Action::Paste => ctx.paste(),
            Action::Start => {
                self.let_go_of_field();
                self.sandbox.start()?;
                self.field.start_following();
                self.tell(strings::RUNNING.of(lang));
            }
            Action::Pause(is_paused) => {
                if self.sandbox.pause(is_paused) {
                    self.tell(if is_paused { strings::PAUSED } else { strings::RUNNING }.of(lang));
                }
            }
            Action::Finish => self.sandbox.finish(),
            Action::Stop => {
                let news = self.sandbox.stop(ctx);
                self.report(news, ctx);
            }
            Action::Improve => {
                self.let_go_of_field();
                self.sandbox.improve(ctx)?;
                self.tell(strings::SEARCHING.of(lang));
            }
            Action::SetSpeed(speed) => self.sandbox.change_preferences(ctx).set_speed(speed),
            Action::SetColor(rgb) => self.sandbox.change_preferences(ctx).wall_color = rgb,
            Action::SetPreview(is_on) => self.sandbox.change_preferences(ctx).preview = is_on,
            Action::SaveFile => {
                let size = self.sandbox.size();
                let name = format!("maze-{}x{}.json", size.height(), size.width());
                ctx.save_file(&name, (Format::Json.write(self.sandbox.maze()) + "\n").into_bytes());
                self.dialogs.close();
            }
            Action::CopyCurrent => self.copy(self.sandbox.editor().line().to_owned(), ctx),
            Action::CopyRecord => {
                if let Some(record) = self.sandbox.record() {
                    self.copy(record.line.clone(), ctx);
                }
            }
            Action::Change(change) => {
                self.sandbox.check_unlocked()?;
                self.let_go_of_field();
                self.change(change, ctx)?;
            }
        }
        Ok(())
    }

    fn change(&mut self, change: Change, ctx: &mut Context) -> Result<(), Refusal> {
        let lang = ctx.lang();
        if !matches!(change, Change::SetRule(_) | Change::Load(_)) {
            self.dialogs.close();
        }
        match change {
            Change::Resize => match self.size_form.size(lang) {
                Ok(size) => self.resize(size, ctx)?,
                Err(complaint) => self.show(Notice::new(Tone::Error, complaint), ctx),
            },
            Change::Clear => {
                self.edit(Edit::Clear, ctx)?;
                self.tell(strings::CLEARED.of(lang));
            }
            Change::Undo => self.edit(Edit::Undo, ctx)?,
            Change::Redo => self.edit(Edit::Redo, ctx)?,
            Change::OpenFile => ctx.open_file(MAZE_FILES),
            Change::Load(text) => match format::read(&text) {
                Ok(maze) => self.load(Draft::by_hand(maze), ctx)?,
                Err(error) => self.reject(error.message(lang), ctx),
            },
            Change::Recall(index) => {
                if let Some(record) = self.sandbox.preferences().records().get(index)
                    && let Some(draft) = record.draft()
                {
                    self.edit(Edit::SetRule(record.rule()), ctx)?;
                    self.load(draft, ctx)?;
                }
            }
            Change::SetRule(rule) => {
                self.edit(Edit::SetRule(rule), ctx)?;
                self.tell(strings::RULE_CHANGED.fill(lang, &[&strings::rule_name(rule).of(lang)]));
            }
            Change::Contest => {
                self.edit(Edit::SetRule(Rule::Buglab), ctx)?;
                self.resize(Size::CONTEST, ctx)?;
            }
        }
        Ok(())
    }

    /// Changes the field, and drops whatever described it as it was.
    fn edit(&mut self, edit: Edit, ctx: &mut Context) -> Result<(), Refusal> {
        let is_replaced = matches!(edit, Edit::Resize(_) | Edit::Replace(_) | Edit::Clear);
        if self.sandbox.edit(edit, ctx)? {
            self.notice = None;
        }
        let size = self.sandbox.size();
        if is_replaced || size != self.field.size() {
            self.size_form = SizeForm::showing(size);
        }
        if size != self.field.size() {
            self.field.resize(size);
        }
        Ok(())
    }

    fn resize(&mut self, size: Size, ctx: &mut Context) -> Result<(), Refusal> {
        self.edit(Edit::Resize(size), ctx)?;
        self.tell(strings::RESIZED.fill(ctx.lang(), &[&size.width(), &size.height()]));
        Ok(())
    }

    fn load(&mut self, draft: Draft, ctx: &mut Context) -> Result<(), Refusal> {
        let (lang, size) = (ctx.lang(), draft.maze.size());
        let walls = strings::WALLS.count(lang, draft.maze.walls().count() as u64);
        self.edit(Edit::Replace(draft), ctx)?;
        self.dialogs.close();
        self.tell(strings::LOADED.fill(lang, &[&size.width(), &size.height(), &walls]));
        Ok(())
    }

    /// Says why a text was not loaded. A typed line stays in its dialog, to be corrected.
    fn reject(&mut self, reason: String, ctx: &mut Context) {
        let message = strings::NOT_LOADED.fill(ctx.lang(), &[&reason]);
        match self.dialogs.current_mut() {
            Some(DialogKind::LoadLine { error, .. }) => *error = Some(message.clone()),
            _ => _ = self.dialogs.close(),
        }
        self.show(Notice::new(Tone::Error, message), ctx);
    }

    fn show_line(&mut self, text: String, error: Option<String>) {
        if let Some(kind @ DialogKind::LoadLine { .. }) = self.dialogs.current_mut() {
            *kind = DialogKind::LoadLine { text, error };
        }
    }

    fn copy(&mut self, line: String, ctx: &mut Context) {
        ctx.copy(line);
        self.dialogs.close();
        self.tell(strings::COPIED.of(ctx.lang()));
    }

    /// Ends a press on the field where it is, keeping what it has painted.
    fn let_go_of_field(&mut self) {
        self.field.release();
        self.sandbox.end_stroke();
    }

    fn tell(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice::new(Tone::Plain, text));
    }

    fn show(&mut self, notice: Notice, ctx: &mut Context) {
        if notice.tone == Tone::Error {
            ctx.play(&sounds::REFUSE);
        }
        self.notice = Some(notice);
    }

    fn refuse(&mut self, refusal: Refusal, ctx: &mut Context) {
        self.show(messages::refusal(refusal, ctx.lang()), ctx);
    }

    fn report(&mut self, news: News, ctx: &mut Context) {
        self.show(messages::news(news, ctx.lang()), ctx);
        if let News::Arrived { is_record, .. } = news {
            ctx.play(if is_record { &sounds::RECORD } else { &sounds::ARRIVE });
            self.cheer = Tween::at(if ctx.screen().reduced_motion { 1.0 } else { 0.0 });
            self.cheer.go(1.0, CHEER);
        }
    }

    fn board(&self, room: Rect) -> Board<'_> {
        let (sandbox, run) = (&self.sandbox, self.sandbox.run());
        let at_start = Stance::standing(Cell::START, sandbox.rule().first_heading());
        let has_arrived = matches!(sandbox.activity(), Activity::Arrived(_));
        Board {
            trace: run.map(|run| run.trace()),
            stance: run.map_or(at_start, |run| run.stance()),
            cursor: (!sandbox.is_locked()).then(|| self.field.cursor()),
            hovered: self.field.hovered(),
            cheer: has_arrived.then(|| self.cheer.value()),
            ..Board::new(
                sandbox.maze(),
                self.field.viewport(room),
                sandbox.preferences().wall_color,
            )
        }
    }
}

impl Game for SandboxScreen {
    fn handle(&mut self, event: Event, ctx: &mut Context) {
        let lang = ctx.lang();
        let action = match event {
            Event::FileOpened(Ok(file)) => {
                Some(Action::Change(Change::Load(decode_text(&file.bytes))))
            }
            Event::FileOpened(Err(error)) | Event::FileSaved(Err(error)) => {
                return self.show(Notice::new(Tone::Error, error.message(lang)), ctx);
            }
            Event::FileSaved(Ok(name)) => return self.tell(strings::SAVED.fill(lang, &[&name])),
            // Only a bug that is being watched waits. A long calculation goes on.
            Event::FocusLost if self.sandbox.run().is_some_and(|run| run.is_moving()) => {
                self.action_of(event, ctx);
                Some(Action::Pause(true))
            }
            _ => self.action_of(event, ctx),
        };
        if let Some(Err(refusal)) = action.map(|action| self.perform(action, ctx)) {
            self.refuse(refusal, ctx);
        }
    }

    fn update(&mut self, dt: Duration, ctx: &mut Context) -> Wake {
        self.cheer.advance(dt);
        let was_running = matches!(self.sandbox.activity(), Activity::Running(_));
        if let Some(news) = self.sandbox.update(dt, ctx) {
            self.report(news, ctx);
        }
        let can_follow = was_running && self.sandbox.preferences().speed().can_be_followed();
        if let Some(run) = self.sandbox.run().filter(|run| can_follow && !run.is_rushing()) {
            self.field.follow(run.stance().place, Self::room(ctx.screen()));
        }
        match self.sandbox.activity() {
            Activity::Editing => Wake::OnInput,
            Activity::Running(run) => Wake::while_moving(run.is_moving()),
            Activity::Arrived(_) => Wake::while_moving(self.cheer.is_moving()),
            Activity::Improving(_) => Wake::After(SEARCH_TICK),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let screen = canvas.screen();
        let (layout, panel) = (Layout::new(screen), self.panel(screen));
        let board = self.board(layout.board);
        let status = layout.status_under(board.view.frame());
        let taken = Vec::from_iter(layout.plates.iter().copied().chain(status));
        art::draw_meadow(canvas, screen.bounds, board.view.frame(), &taken);
        board.draw(canvas);
        layout.plates.iter().for_each(|&plate| canvas.panel(plate));
        let notice = self.notice.clone().unwrap_or_else(|| messages::welcome(screen));
        readouts::draw(canvas, &layout, &self.sandbox, &notice);
        if let Some(line) = status {
            let cell = self.field.hovered().unwrap_or(self.field.cursor());
            readouts::draw_status(canvas, line, &self.sandbox, cell);
        }
        self.ui.draw(canvas, &panel.controls());
        self.dialogs.draw(canvas, |kind| dialogs::describe(kind, &panel));
    }

    fn save(&self) -> Saved {
        self.sandbox.save()
    }
}
