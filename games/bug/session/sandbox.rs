//! Free play: one field that the player edits, runs and improves.

use super::draft::{Draft, Origin};
use super::editor::Editor;
use super::improvement::{Goal, Improvement};
use super::preferences::Preferences;
use super::preview::{Forecast, Preview};
use super::record::{Record, SessionRecord, Verdict};
use super::run::Run;
use super::saved_game::SavedGame;
use super::selection::{BlockEdit, Selection};
use crate::games::bug::model::{Block, Cell, Forbidden, Maze, Rule, Size};
use crate::kit::{Context, Rng};
use crate::registry::{Saved, Start};
use std::cmp::Reverse;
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
    /// Takes the contest's size and rule.
    Contest,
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
        origin: Origin,
        verdict: Verdict,
    },
    /// The run was given up after so many steps.
    TooLong(u64),
    RunStopped,
    SearchStopped {
        goal: Goal,
        before: u64,
        after: u64,
    },
}

/// What a stroke has put away, which comes back if the stroke is cancelled.
struct BeforeStroke {
    activity: Activity,
    is_score_outdated: bool,
}

/// The state of free play. It refuses any change to a locked field.
pub struct Sandbox {
    editor: Editor,
    preferences: Preferences,
    activity: Activity,
    selection: Option<Selection>,
    /// The steps of the latest run, or 0 once the field has been replaced.
    score: u64,
    /// Whether walls were built or removed after that run.
    is_score_outdated: bool,
    before_stroke: Option<BeforeStroke>,
    record: Option<SessionRecord>,
    preview: Option<Preview>,
    rng: Rng,
}

impl Sandbox {
    pub fn new(start: &mut Start) -> Self {
        let preferences = start.profile(Preferences::is_possible);
        let blank = |rule| Draft::new(Maze::empty(Size::DEFAULT), rule, Origin::Hand);
        let saved = start.progress(|game: SavedGame| game.restore(preferences.rule()));
        let mut editor = saved.unwrap_or_else(|| Editor::new(blank(preferences.rule())));
        if start.is_seed_chosen() {
            // A new game, from which undo still leads back to the saved maze.
            editor.change(blank(editor.draft().rule));
            editor.close_step();
        }
        Self {
            editor,
            preferences,
            activity: Activity::Editing,
            selection: None,
            score: 0,
            is_score_outdated: false,
            before_stroke: None,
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
        if !self.is_blank() {
            saved = saved.progress(&SavedGame::of(&self.editor));
        }
        saved
    }

    /// Whether the field is as it first opens, with nothing to undo or redo.
    fn is_blank(&self) -> bool {
        let has_history = self.editor.can_undo() || self.editor.can_redo();
        !has_history && *self.maze() == Maze::empty(Size::DEFAULT)
    }

    /// Whether this is a first visit on which nothing has been done yet.
    pub fn is_first_visit(&self) -> bool {
        !self.preferences.welcomed && self.preferences.records().is_empty() && self.is_blank()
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
        self.editor.draft().rule
    }

    /// The selected block.
    pub fn block(&self) -> Option<Block> {
        self.selection.as_ref().map(Selection::block)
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

    pub fn is_score_outdated(&self) -> bool {
        self.is_score_outdated
    }

    /// The highest kept record for this size and rule. Of equal ones, it is the player's own.
    pub fn kept_record(&self) -> Option<&Record> {
        let records = self.preferences.records_for(self.size(), self.rule());
        records.max_by_key(|record| (record.score(), Reverse(record.origin())))
    }

    pub fn record(&self) -> Option<&SessionRecord> {
        self.record.as_ref()
    }

    /// The preview's score, if the preview is on.
    pub fn forecast(&self) -> Option<Forecast> {
        self.preview.as_ref().map(Preview::forecast)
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
        let mut maze = self.maze().clone();
        for &cell in cells {
            _ = maze.set(cell, wall);
        }
        self.selection = None;
        Ok(self.set_walls(maze, ctx))
    }

    /// Selects a block, or none. A locked field keeps its selection.
    pub fn select(&mut self, block: Option<Block>) {
        if !self.is_locked() {
            self.selection = block.map(|block| Selection::new(self.editor.maze(), block));
        }
    }

    /// Changes the selected block as part of the open stroke, and says whether any wall changed.
    pub fn edit_block(&mut self, edit: BlockEdit, ctx: &mut Context) -> Result<bool, Refusal> {
        self.check_unlocked()?;
        let Some(selection) = &mut self.selection else { return Ok(false) };
        selection.edit(edit);
        let maze = selection.maze();
        Ok(self.set_walls(maze, ctx))
    }

    fn set_walls(&mut self, maze: Maze, ctx: &mut Context) -> bool {
        let begins_stroke = !self.editor.is_step_open();
        if !self.editor.change(self.editor.draft().edited(maze)) {
            return false;
        }
        if begins_stroke {
            self.before_stroke = Some(BeforeStroke {
                activity: std::mem::replace(&mut self.activity, Activity::Editing),
                is_score_outdated: self.is_score_outdated,
            });
            self.is_score_outdated = self.score > 0;
        }
        ctx.save();
        true
    }

    /// Makes all that was painted since the last call one undo step.
    pub fn end_stroke(&mut self) {
        if !self.is_locked() {
            self.editor.close_step();
        }
    }

    /// Takes back what the open stroke has painted, and shows the run that it had put away.
    /// A pinch often begins as a stroke.
    pub fn cancel_stroke(&mut self, ctx: &mut Context) {
        if !self.is_locked()
            && self.editor.is_step_open()
            && let Some(before) = self.before_stroke.take()
        {
            self.editor.abandon_step();
            self.selection = None;
            self.activity = before.activity;
            self.is_score_outdated = before.is_score_outdated;
            ctx.save();
        }
    }

    /// Makes a change, and says whether there was one to make.
    pub fn edit(&mut self, edit: Edit, ctx: &mut Context) -> Result<bool, Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        let draft = self.editor.draft();
        let new = match edit {
            Edit::Undo if !self.editor.can_undo() => return Ok(false),
            Edit::Redo if !self.editor.can_redo() => return Ok(false),
            Edit::Undo => {
                self.editor.undo();
                None
            }
            Edit::Redo => {
                self.editor.redo();
                None
            }
            Edit::Replace(draft) => Some(draft),
            Edit::SetRule(rule) => Some(Draft { rule, ..draft.clone() }),
            Edit::Clear => Some(draft.edited(Maze::empty(self.size()))),
            Edit::Resize(size) => Some(draft.edited(draft.maze.resized(size))),
            Edit::Contest => {
                Some(Draft::new(draft.maze.resized(Size::CONTEST), Rule::Buglab, draft.origin))
            }
        };
        if new.is_some_and(|draft| !self.editor.change(draft)) {
            return Ok(false);
        }
        self.editor.close_step();
        self.preferences.set_rule(self.rule());
        self.selection = None;
        self.activity = Activity::Editing;
        self.set_score(0);
        ctx.save();
        Ok(true)
    }

    fn set_score(&mut self, score: u64) {
        self.score = score;
        self.is_score_outdated = false;
    }

    /// Sends the bug off.
    pub fn start(&mut self) -> Result<(), Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        let run = Run::new(self.maze(), self.rule()).ok_or(Refusal::AppleIsCutOff)?;
        self.activity = Activity::Running(run);
        self.set_score(0);
        self.preview.iter_mut().for_each(Preview::halt);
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
    pub fn improve(&mut self, goal: Goal, ctx: &mut Context) -> Result<(), Refusal> {
        self.check_unlocked()?;
        self.editor.close_step();
        let search = Improvement::new(goal, self.editor.maze(), self.rule(), &mut self.rng, ctx);
        self.activity = Activity::Improving(search.ok_or(Refusal::AppleIsCutOff)?);
        Ok(())
    }

    /// Ends a run or a search.
    pub fn stop(&mut self, ctx: &mut Context) -> News {
        self.advance_search(Duration::ZERO, ctx);
        self.editor.close_step();
        match std::mem::replace(&mut self.activity, Activity::Editing) {
            Activity::Improving(search) => {
                let (goal, before, after) = (search.goal(), search.first_score(), search.score());
                self.select(self.block());
                // The search has walked its maze, unless it was stopped before it got that far.
                self.set_forecast(if after > 0 {
                    Forecast::Exactly(after)
                } else {
                    Forecast::Above(0)
                });
                News::SearchStopped { goal, before, after }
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
        let (steps, size, draft) = (self.score, self.size(), self.editor.draft());
        let is_best_of_session = self.record.as_ref().is_none_or(|record| steps > record.score);
        let is_best_of_size = self.kept_record().is_none_or(|record| steps > record.score());
        let is_best_of_origin = self.preferences.submit(Record::new(draft, steps));
        let verdict = if steps == (size.width() + size.height() - 2) as u64 {
            Verdict::Unhindered
        } else if is_best_of_size && is_best_of_session {
            Verdict::NewRecord
        } else if is_best_of_size {
            Verdict::BestOfSize
        } else if is_best_of_origin {
            Verdict::BestOfOrigin
        } else {
            Verdict::Ordinary
        };
        let origin = draft.origin;
        if is_best_of_session {
            let line = self.editor.line().to_owned();
            self.record = Some(SessionRecord { score: steps, draft: draft.clone(), line });
        }
        self.set_forecast(Forecast::Exactly(steps));
        ctx.save();
        News::Arrived { steps, origin, verdict }
    }

    /// Shows the search's best maze. All of them together make one undo step.
    fn advance_search(&mut self, dt: Duration, ctx: &mut Context) {
        if let Activity::Improving(search) = &mut self.activity
            && let Some(maze) = search.update(dt)
            && self.editor.change(Draft::new(maze, self.rule(), Origin::Improved))
        {
            self.set_score(0);
            ctx.save();
        }
    }

    /// Spares the preview counting what is already known.
    fn set_forecast(&mut self, forecast: Forecast) {
        if self.preferences.preview {
            self.preview = Some(Preview::known(self.maze(), self.rule(), forecast));
        }
    }

    fn advance_preview(&mut self, ctx: &mut Context) {
        let (maze, rule) = (self.editor.maze(), self.rule());
        if !self.preferences.preview || self.is_searching() {
            self.preview = None;
        } else if let Some(preview) = self.preview.as_mut().filter(|it| it.is_of(maze, rule)) {
            preview.update();
        } else if self.is_locked() {
            self.set_forecast(Forecast::Above(self.score));
        } else {
            self.preview = Some(Preview::new(maze, rule, ctx));
        }
    }
}
