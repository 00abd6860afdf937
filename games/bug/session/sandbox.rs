//! Free play: one field that the player edits, runs and improves.

use super::editor::{Draft, Editor};
use super::improvement::Improvement;
use super::preview::Preview;
use super::run::Run;
use super::saves::{Preferences, Progress, Record};
use crate::games::bug::format::Format;
use crate::games::bug::model::{Cell, Forbidden, Maze, Rule, Size};
use crate::kit::{Context, Rng};
use crate::registry::{Saved, Start};
use std::time::Duration;

/// What is going on in the field.
pub enum Activity {
    Editing,
    /// The field is locked while the bug is on its way.
    Running(Run),
    /// The field is open again, and shows the run until it is changed.
    Arrived(Run),
    /// The field is locked, and shows the best maze so far.
    Improving(Improvement),
}

/// A change of the whole field, which is one undo step.
#[derive(Clone, Debug)]
pub enum Edit {
    Resize(Size),
    Clear,
    Undo,
    Redo,
    Replace(Draft),
    SetRule(Rule),
}

/// Why something was not done.
#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    BugIsRunning,
    SearchIsRunning,
    AppleIsCutOff,
    Wall(Forbidden),
}

/// What became of a run or a search.
#[derive(Clone, Copy, Debug)]
pub enum News {
    /// The run went over to a background job, or came back from it.
    Rushing(bool),
    Arrived {
        steps: u64,
        is_record: bool,
        is_assisted: bool,
    },
    /// The run was given up after so many steps.
    TooLong(u64),
    RunStopped,
    SearchStopped {
        before: u64,
        after: u64,
    },
}

/// The longest finished run since the program was opened.
#[derive(Clone)]
pub struct SessionRecord {
    pub score: u64,
    pub line: String,
    pub is_assisted: bool,
}

/// The state of free play. It refuses any change to a locked field.
pub struct Sandbox {
    editor: Editor,
    preferences: Preferences,
    activity: Activity,
    /// The steps of the latest run.
    score: u64,
    record: Option<SessionRecord>,
    preview: Option<Preview>,
    rng: Rng,
}

impl Sandbox {
    pub fn new(start: &mut Start) -> Self {
        let blank = Draft::by_hand(Maze::empty(Size::DEFAULT));
        let mut editor =
            start.progress(Progress::restore).unwrap_or_else(|| Editor::new(blank.clone()));
        if start.is_seed_chosen() {
            // A new game, from which undo still leads back to the saved maze.
            editor.change(blank);
            editor.close_step();
        }
        Self {
            editor,
            preferences: start.profile(Preferences::is_possible),
            activity: Activity::Editing,
            score: 0,
            record: start.memory(),
            preview: None,
            rng: Rng::new(start.seed()),
        }
    }

    pub fn save(&self) -> Saved {
        let mut saved = Saved::default().profile(&self.preferences);
        if let Some(record) = &self.record {
            saved = saved.memory(record.clone());
        }
        let has_history = self.editor.can_undo() || self.editor.can_redo();
        if has_history || *self.maze() != Maze::empty(Size::DEFAULT) {
            saved = saved.progress(&Progress::of(&self.editor));
        }
        saved
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn maze(&self) -> &Maze {
        self.editor.maze()
    }

    pub fn size(&self) -> Size {
        self.maze().size()
    }

    pub fn rule(&self) -> Rule {
        self.preferences.rule()
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// The settings, to change them. They will be saved.
    pub fn change_preferences(&mut self, ctx: &mut Context) -> &mut Preferences {
        ctx.save();
        &mut self.preferences
    }

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn record(&self) -> Option<&SessionRecord> {
        self.record.as_ref()
    }

    pub fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// The run that shows on the field.
    pub fn run(&self) -> Option<&Run> {
        match &self.activity {
            Activity::Running(run) | Activity::Arrived(run) => Some(run),
            Activity::Editing | Activity::Improving(_) => None,
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.activity, Activity::Improving(_))
    }

    pub fn is_locked(&self) -> bool {
        self.check_unlocked().is_err()
    }

    pub fn check_unlocked(&self) -> Result<(), Refusal> {
        match self.activity {
            Activity::Running(_) => Err(Refusal::BugIsRunning),
            Activity::Improving(_) => Err(Refusal::SearchIsRunning),
            Activity::Editing | Activity::Arrived(_) => Ok(()),
        }
    }

    pub fn can_clear(&self) -> bool {
        !self.is_locked() && self.maze().walls().next().is_some()
    }

    /// Builds or removes one wall as part of the open stroke, and says whether it stands now.
    pub fn toggle(&mut self, cell: Cell, ctx: &mut Context) -> Result<bool, Refusal> {
        self.check_unlocked()?;
        self.size().admits(cell).map_err(Refusal::Wall)?;
        let wall = !self.maze().is_wall(cell);
        self.paint(&[cell], wall, ctx)?;
        Ok(wall)
    }

    /// Makes cells walls or open as part of the open stroke, and says whether any changed. It
    /// skips the bug and the apple.
    pub fn paint(
        &mut self,
        cells: &[Cell],
        wall: bool,
        ctx: &mut Context,
    ) -> Result<bool, Refusal> {
        self.check_unlocked()?;
        let mut draft = self.editor.draft().clone();
        for &cell in cells {
            _ = draft.maze.set(cell, wall);
        }
        let has_changed = self.editor.change(draft);
        if has_changed {
            self.note_change(ctx);
        }
        Ok(has_changed)
    }

    /// Makes all that was painted since the last call one undo step.
    pub fn end_stroke(&mut self) {
        if !self.is_locked() {
            self.editor.close_step();
        }
    }

    /// Takes back what the open stroke has painted.
    pub fn cancel_stroke(&mut self, ctx: &mut Context) {
        if !self.is_locked() && self.editor.is_step_open() {
            self.editor.abandon_step();
            self.note_change(ctx);
        }
    }

    /// Makes a change, and says whether there was one to make.
    pub fn edit(&mut self, edit: Edit, ctx: &mut Context) -> Result<bool, Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        match edit {
            Edit::Undo if !self.editor.can_undo() => return Ok(false),
            Edit::Redo if !self.editor.can_redo() => return Ok(false),
            Edit::Undo => self.editor.undo(),
            Edit::Redo => self.editor.redo(),
            Edit::SetRule(rule) => self.preferences.set_rule(rule),
            Edit::Replace(draft) => _ = self.editor.change(draft),
            Edit::Clear => _ = self.editor.change(Draft::by_hand(Maze::empty(self.size()))),
            Edit::Resize(size) => {
                let maze = self.maze().resized(size);
                self.editor.change(Draft { maze, ..self.editor.draft().clone() });
            }
        }
        self.editor.close_step();
        self.note_change(ctx);
        Ok(true)
    }

    /// Drops the run that described the field as it was.
    fn note_change(&mut self, ctx: &mut Context) {
        self.activity = Activity::Editing;
        ctx.save();
    }

    /// Sends the bug off.
    pub fn start(&mut self) -> Result<(), Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        let run = Run::new(self.maze(), self.rule()).ok_or(Refusal::AppleIsCutOff)?;
        self.activity = Activity::Running(run);
        self.score = 0;
        Ok(())
    }

    /// Pauses or resumes the bug, and says whether it is on its way at all.
    pub fn pause(&mut self, is_paused: bool) -> bool {
        let Activity::Running(run) = &mut self.activity else { return false };
        run.set_paused(is_paused);
        true
    }

    /// Makes the bug arrive as soon as it can.
    pub fn finish(&mut self) {
        if let Activity::Running(run) = &mut self.activity {
            run.finish();
        }
    }

    /// Starts the search.
    pub fn improve(&mut self, ctx: &mut Context) -> Result<(), Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        let search = Improvement::new(self.editor.maze(), self.rule(), &mut self.rng, ctx);
        self.activity = Activity::Improving(search.ok_or(Refusal::AppleIsCutOff)?);
        Ok(())
    }

    /// Ends a run or a search.
    pub fn stop(&mut self, ctx: &mut Context) -> News {
        self.advance_search(Duration::ZERO, ctx);
        self.editor.close_step();
        match std::mem::replace(&mut self.activity, Activity::Editing) {
            Activity::Improving(search) => {
                News::SearchStopped { before: search.first_score(), after: search.score() }
            }
            _ => News::RunStopped,
        }
    }

    /// Lets time pass.
    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Option<News> {
        let news = self.advance_run(dt, ctx);
        self.advance_search(dt, ctx);
        self.advance_preview(ctx);
        news
    }

    fn advance_run(&mut self, dt: Duration, ctx: &mut Context) -> Option<News> {
        let Activity::Running(run) = &mut self.activity else { return None };
        let was_rushing = run.is_rushing();
        run.update(dt, self.preferences.speed(), ctx);
        self.score = run.trace().steps;
        if !run.is_over() {
            return (run.is_rushing() != was_rushing).then_some(News::Rushing(!was_rushing));
        }
        let has_arrived = run.trace().position == self.editor.maze().size().apple();
        match std::mem::replace(&mut self.activity, Activity::Editing) {
            Activity::Running(run) if has_arrived => {
                self.activity = Activity::Arrived(run);
                Some(self.keep_score(ctx))
            }
            _ => Some(News::TooLong(self.score)),
        }
    }

    /// Enters the finished run in the records.
    fn keep_score(&mut self, ctx: &mut Context) -> News {
        let (steps, draft) = (self.score, self.editor.draft());
        let is_assisted = draft.is_assisted;
        let is_record = self.record.as_ref().is_none_or(|record| steps > record.score);
        if is_record {
            let line = Format::Line.write(&draft.maze);
            self.record = Some(SessionRecord { score: steps, line, is_assisted });
        }
        self.preferences.submit(Record::new(draft, self.preferences.rule(), steps));
        ctx.save();
        News::Arrived { steps, is_record, is_assisted }
    }

    /// Shows the search's best maze. All of them together make one undo step.
    fn advance_search(&mut self, dt: Duration, ctx: &mut Context) {
        if let Activity::Improving(search) = &mut self.activity
            && let Some(maze) = search.update(dt)
            && self.editor.change(Draft { maze, is_assisted: true })
        {
            ctx.save();
        }
    }

    fn advance_preview(&mut self, ctx: &mut Context) {
        let (maze, rule) = (self.editor.maze(), self.rule());
        if !self.preferences.preview || self.is_searching() {
            self.preview = None;
        } else if let Some(preview) = self.preview.as_mut().filter(|it| it.is_of(maze, rule)) {
            preview.update();
        } else {
            self.preview = Some(Preview::new(maze, rule, ctx));
        }
    }
}
