//! What is kept in the journal, and how the saves from before it are taken in.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::levels::LEVELS;
use super::rules::{Cell, Recording, Run, STEPS_PER_SECOND};
use crate::kit::ui::Medal;
use crate::kit::{Attempt, Document, Journal, OldSaves, Outcome, from_json};

/// An unfinished attempt: replaying its moves brings back all the rest.
#[derive(DeJson, SerJson)]
pub struct Progress {
    level: String,
    moves: String,
    /// In place of the moves of a run that is too long to replay.
    checkpoint: Option<Checkpoint>,
}

/// Where a very long run goes on from. Cells are `[column, row]`.
#[derive(DeJson, SerJson)]
struct Checkpoint {
    cell: [i32; 2],
    apples: Vec<[i32; 2]>,
    steps: u32,
}

impl Document for Progress {
    const VERSION: u32 = 2;

    /// Version 1 has no checkpoint.
    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl Progress {
    /// The level's index and the run, unless they are impossible.
    pub fn restore(self) -> Option<(usize, Run)> {
        let level = level_of(&self.level)?;
        let (map, cell) = (LEVELS[level].map(), |[column, row]: [i32; 2]| Cell { column, row });
        let run = match self.checkpoint {
            Some(it) => Run::at_checkpoint(
                map,
                cell(it.cell),
                it.apples.into_iter().map(cell).collect(),
                it.steps,
            )?,
            None => Run::replay(map, &self.moves.parse().ok()?),
        };
        (!run.is_finished()).then_some((level, run))
    }
}

/// The index of the level with this id.
pub fn level_of(id: &str) -> Option<usize> {
    LEVELS.iter().position(|level| level.id == id)
}

fn moves_of(run: &Run) -> String {
    run.recording().map(Recording::to_string).unwrap_or_default()
}

/// Writes a run of the level with this index into its attempt.
pub fn describe(level: usize, run: &Run, attempt: &mut Attempt) {
    attempt.variant = LEVELS[level].id.into();
    (attempt.moves, attempt.seconds) = (run.steps(), run.steps() / STEPS_PER_SECOND);
    attempt.score = (run.map().apples.len() - run.apples().len()) as i64;
    if run.is_finished() {
        attempt.outcome = Outcome::Won;
        return attempt.state.clear();
    }
    let pair = |cell: &Cell| [cell.column, cell.row];
    let checkpoint = run.recording().is_none().then(|| Checkpoint {
        cell: pair(&run.checkpoint()),
        apples: run.apples().iter().map(pair).collect(),
        steps: run.steps(),
    });
    attempt.set_state(&Progress {
        level: attempt.variant.clone(),
        moves: moves_of(run),
        checkpoint,
    });
}

/// The one setting.
#[derive(Default, DeJson, SerJson)]
pub struct Options {
    pub hide_ghost: bool,
}

impl Document for Options {
    const VERSION: u32 = 2;
}

/// The key of a level's best run. Its rank is the steps, negated, and its text is the moves.
fn best_key(id: &str) -> String {
    format!("best/{id}")
}

/// The best run of each level.
pub struct Records(pub Journal);

impl Records {
    /// The best time of a level, if it has been finished.
    pub fn steps(&self, level: usize) -> Option<u32> {
        let (rank, _) = self.0.best(&best_key(LEVELS[level].id))?;
        rank.checked_neg()?.try_into().ok()
    }

    pub fn medal(&self, level: usize) -> Option<Medal> {
        LEVELS[level].medals.earned(self.steps(level)?)
    }

    pub fn finished(&self) -> usize {
        (0..LEVELS.len()).filter_map(|level| self.steps(level)).count()
    }

    /// The sum of the best times, once every level has one.
    pub fn total_steps(&self) -> Option<u32> {
        (0..LEVELS.len()).try_fold(0_u32, |sum, level| Some(sum.saturating_add(self.steps(level)?)))
    }

    /// The first level that has not been finished.
    pub fn next_unfinished(&self) -> Option<usize> {
        (0..LEVELS.len()).find(|&level| self.steps(level).is_none())
    }

    /// The moves of a level's best run. A time outlives moves that no longer lead to the gate.
    pub fn ghost(&self, level: usize) -> Option<Recording> {
        let moves = self.0.get(&best_key(LEVELS[level].id))?.parse().ok()?;
        Run::replay(LEVELS[level].map(), &moves).is_finished().then_some(moves)
    }

    /// Takes note of a finished run.
    pub fn add(&self, level: usize, run: &Run) {
        self.0.keep_best(&best_key(LEVELS[level].id), -i64::from(run.steps()), moves_of(run));
    }
}

/// The profile from before the journal.
#[derive(DeJson, SerJson)]
struct OldProfile {
    best: Vec<OldBest>,
    hide_ghost: bool,
}

/// The fastest finish of one level in that profile.
#[derive(DeJson, SerJson)]
struct OldBest {
    level: String,
    steps: u32,
    moves: String,
}

impl Document for OldProfile {
    const VERSION: u32 = 1;
}

/// Takes in the saves of releases 1.0 and 1.1.
pub fn upgrade(old: &mut OldSaves) {
    if let Some(OldProfile { best, hide_ghost }) = old.document("profile") {
        old.keep_profile(&Options { hide_ghost });
        for best in best.into_iter().filter(|best| best.steps > 0) {
            old.keep_best(&best_key(&best.level), -i64::from(best.steps), best.moves);
        }
    }
    for (level, run) in old.games(Progress::restore) {
        old.add(&format!("{level} {}", moves_of(&run)), |attempt| describe(level, &run, attempt));
    }
}
