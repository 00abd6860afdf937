//! Free play: one field that the player edits, runs and improves.

use super::activity::{Activity, Edit, News, Refusal};
use super::analysis::{Analysis, Effects, Forecast};
use super::editor::{Draft, Editor, Origin};
use super::improvement::{Goal, Improvement, Prepared};
use super::preferences::Preferences;
use super::records::Records;
use super::run::{Run, Trace};
use super::saves::{self, SavedGame};
use super::selection::{BlockEdit, Selection};
use crate::games::bug::model::{Block, Cell, Maze, Rule, Size};
use crate::kit::{Attempt, AttemptKey, Context, Journal, Rng};
use crate::registry::{Saved, Start};
use std::time::Duration;

/// What a stroke has put away, which comes back if the stroke is cancelled.
struct BeforeStroke {
    activity: Activity,
    is_score_outdated: bool,
}

/// The state of free play. It refuses any change to a locked field.
pub struct Sandbox {
    journal: Journal,
    /// The attempt that holds the field, while another is on the table.
    key: Option<AttemptKey>,
    editor: Editor,
    pub preferences: Preferences,
    pub records: Records,
    activity: Activity,
    selection: Option<Selection>,
    /// The steps of the latest run, or 0 once the field has been replaced.
    score: u64,
    /// Whether walls were built or removed after that run.
    is_score_outdated: bool,
    before_stroke: Option<BeforeStroke>,
    /// Whether the field shows what toggling each cell would do.
    pub shows_effects: bool,
    analysis: Option<Analysis>,
    /// A search that goes on as soon as free play shows.
    stored_search: Option<Prepared>,
    rng: Rng,
}

impl Sandbox {
    pub fn new(start: &mut Start) -> Self {
        let (journal, preferences) = (start.journal(), start.profile(Preferences::is_possible));
        let mut sandbox = Self {
            key: None,
            editor: Editor::new(blank(preferences.rule())),
            preferences,
            records: Records::new(journal.clone(), start.memory()),
            activity: Activity::Editing,
            selection: None,
            score: 0,
            is_score_outdated: false,
            before_stroke: None,
            shows_effects: false,
            analysis: None,
            stored_search: Prepared::stored(start),
            rng: Rng::new(start.seed()),
            journal,
        };
        saves::open_field(&sandbox.journal).inspect(|attempt| sandbox.restore(attempt));
        if start.is_seed_chosen() {
            // A new game, from which undo still leads back to the saved maze.
            sandbox.leave_among_games(&blank(sandbox.rule()));
            sandbox.editor.change(blank(sandbox.rule()));
            sandbox.editor.close_step();
            sandbox.show_anew(false);
        }
        sandbox
    }

    /// Takes the field from an attempt, if it holds one.
    pub fn restore(&mut self, attempt: &Attempt) {
        if let Some(SavedGame::Field(editor)) = SavedGame::read(attempt)
            && self.key != Some(attempt.key())
        {
            (self.editor, self.key) = (editor, Some(attempt.key()));
            self.show_anew(self.editor.draft().origin != Origin::Hand);
        }
    }

    /// Puts the field on the journal's table, as free play comes to the screen.
    pub fn enter(&self) {
        saves::put_on_table(&self.journal, self.key);
    }

    /// Ends any run or search and saves the field, as free play leaves the screen.
    pub fn leave(&mut self, ctx: &mut Context) {
        if self.is_locked() {
            self.stop(ctx);
        }
        self.editor.close_step();
        self.record_field();
        self.key = self.journal.current_key();
    }

    /// Saves the field, which must be on the table. A search leaves the player's own maze there.
    pub fn record_field(&self) {
        if !self.is_searching() && (!self.is_blank() || self.journal.current_key().is_some()) {
            saves::record_field(&self.journal, &self.editor);
        }
    }

    /// Leaves the field among the unfinished games, if it has walls and `next` is another.
    pub fn leave_among_games(&mut self, next: &Draft) {
        if self.can_clear() && *self.maze() != next.maze {
            self.key = None;
            self.journal.begin();
        }
    }

    pub fn keep_under_name(&self, name: &str) {
        saves::keep_named(&self.journal, name, self.editor.draft());
    }

    pub fn save(&self) -> Saved {
        let saved = Saved::default().profile(&self.preferences);
        self.records.session().into_iter().fold(saved, |saved, it| saved.memory(it.clone()))
    }

    /// Whether the field is as it first opens, with nothing to undo or redo.
    fn is_blank(&self) -> bool {
        let has_history = self.editor.can_undo() || self.editor.can_redo();
        !has_history && *self.maze() == Maze::empty(Size::DEFAULT)
    }

    /// Whether this is a first visit on which nothing has been done yet.
    pub fn is_first_visit(&self) -> bool {
        !self.preferences.welcomed && self.records.kept().is_empty() && self.is_blank()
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

    pub fn activity(&self) -> &Activity {
        &self.activity
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn is_score_outdated(&self) -> bool {
        self.is_score_outdated
    }

    /// The preview's score, if the preview is on.
    pub fn forecast(&self) -> Option<Forecast> {
        self.analysis.as_ref().filter(|_| self.preferences.preview).map(|it| it.forecast)
    }

    pub fn effects(&self) -> Option<&Effects> {
        self.analysis
            .as_ref()
            .filter(|_| self.shows_effects && !self.is_locked())
            .map(|it| &it.effects)
    }

    /// The run that shows on the field.
    pub fn run(&self) -> Option<&Run> {
        match &self.activity {
            Activity::Running(run) | Activity::Arrived(run) => Some(run),
            _ => None,
        }
    }

    /// The counts that show on the field.
    pub fn trace(&self) -> Option<&Trace> {
        match &self.activity {
            Activity::Scored(trace) => Some(trace),
            _ => self.run().map(Run::trace),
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
            _ => Ok(()),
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
        let is_scored = matches!(self.activity, Activity::Scored(_));
        let shows_score =
            matches!(edit, Edit::Replace(_)) || matches!(edit, Edit::SetRule(_)) && is_scored;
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
        self.preferences.rule = self.rule().name().to_owned();
        self.show_anew(shows_score);
        ctx.save();
        Ok(true)
    }

    /// Drops all that described the field as it was. It may show its new score, unless that is slow.
    fn show_anew(&mut self, shows_score: bool) {
        let has_walls = self.maze().walls().next().is_some();
        let trace =
            (shows_score && has_walls).then(|| Trace::if_quick(self.maze(), self.rule())).flatten();
        self.set_score(trace.as_ref().map_or(0, |trace| trace.steps));
        self.activity = trace.map_or(Activity::Editing, Activity::Scored);
        self.selection = None;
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
        self.set_forecast(self.forecast().unwrap_or(Forecast::Above(0)));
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
        let search = Prepared::new(goal, self.editor.draft().clone());
        self.run_search(search.ok_or(Refusal::AppleIsCutOff)?, ctx);
        Ok(())
    }

    fn run_search(&mut self, search: Prepared, ctx: &mut Context) {
        saves::record_field(&self.journal, &self.editor);
        self.activity = Activity::Improving(Improvement::start(search, &mut self.rng, ctx));
        ctx.save();
    }

    /// Stores a search that is running, as the game may be closed.
    pub fn store_search(&mut self, ctx: &mut Context) {
        if let Activity::Improving(search) = &mut self.activity {
            search.store(ctx);
        }
    }

    /// Ends a run or a search.
    pub fn stop(&mut self, ctx: &mut Context) -> News {
        self.advance_search(Duration::ZERO, ctx);
        self.editor.close_step();
        let Activity::Improving(search) = std::mem::replace(&mut self.activity, Activity::Editing)
        else {
            return News::RunStopped;
        };
        let (goal, before, after, block) =
            (search.goal(), search.first_score(), search.score(), self.block());
        self.show_anew(true);
        self.select(block);
        // The search has walked its maze, unless it was stopped before it got that far.
        self.set_score(after.max(self.score));
        self.set_forecast(if after > 0 { Forecast::Exactly(after) } else { Forecast::Above(0) });
        Improvement::forget(ctx);
        ctx.save();
        News::SearchStopped { goal, before, after }
    }

    /// Lets time pass.
    pub fn update(&mut self, dt: Duration, ctx: &mut Context) -> Option<News> {
        let news = self.resume_search(ctx).or_else(|| self.advance_run(dt, ctx));
        self.advance_search(dt, ctx);
        self.advance_analysis(ctx);
        news
    }

    fn resume_search(&mut self, ctx: &mut Context) -> Option<News> {
        let search = self.stored_search.take()?;
        if search.from != *self.editor.draft() {
            Improvement::forget(ctx);
            return None;
        }
        self.run_search(search, ctx);
        Some(News::SearchResumed)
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
                self.set_forecast(Forecast::Exactly(self.score));
                ctx.save();
                let (steps, draft) = (self.score, self.editor.draft());
                let verdict = self.records.submit(draft, steps);
                Some(News::Arrived { steps, origin: draft.origin, verdict })
            }
            _ => Some(News::TooLong(self.score)),
        }
    }

    /// Shows the search's best maze, and enters it in the records. All of them make one undo step.
    fn advance_search(&mut self, dt: Duration, ctx: &mut Context) {
        let rule = self.rule();
        if let Activity::Improving(search) = &mut self.activity
            && let Some(maze) = search.update(dt, ctx)
            && self.editor.change(Draft::new(maze, rule, Origin::Improved))
            && search.score() > search.first_score()
        {
            self.records.submit(self.editor.draft(), search.score());
            ctx.save();
        }
    }

    /// Spares the preview counting what is already known.
    fn set_forecast(&mut self, forecast: Forecast) {
        self.analysis =
            self.preferences.preview.then(|| Analysis::known(self.editor.draft(), forecast));
    }

    fn advance_analysis(&mut self, ctx: &mut Context) {
        let (draft, has_effects) = (self.editor.draft(), self.shows_effects && !self.is_locked());
        if !(self.preferences.preview || has_effects) || self.is_searching() {
            self.analysis = None;
        } else if let Some(known) = self.analysis.as_mut().filter(|it| it.is_of(draft, has_effects))
        {
            known.update();
        } else if self.is_locked() {
            self.set_forecast(Forecast::Above(self.score));
        } else {
            self.analysis = Some(Analysis::new(draft, has_effects, ctx));
        }
    }
}

fn blank(rule: Rule) -> Draft {
    Draft::new(Maze::empty(Size::DEFAULT), rule, Origin::Hand)
}
