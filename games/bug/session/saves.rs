//! The Bug's unfinished games in the journal, which are also the rows of "My games".

use super::editor::{Draft, Editor};
use crate::games::bug::model::Cell;
use crate::games::bug::puzzles::{Design, PuzzleId};
use crate::kit::{Attempt, AttemptKey, Counts, Document, Journal};
use nanoserde::{DeJson, SerJson};

/// How many steps of undo, and of redo, are saved.
const KEPT_STEPS: usize = 50;
/// Every edit is saved within its frame, so large fields keep only as many as have this many cells.
const KEPT_CELLS: usize = 20_000;
/// The key of the attempt that free play has open on this device.
const OPEN_FIELD: &str = "here/field";

/// The variants of the attempts.
const FREE_PLAY: &str = "free";
const NAMED: &str = "named";
const MADE: &str = "made";
pub const PUZZLE: &str = "puzzle";

/// What an unfinished attempt holds.
pub enum SavedGame {
    /// A field of free play, with its history.
    Field(Editor),
    /// A maze that is kept under a name. It never changes.
    Named(String, Draft),
    /// A puzzle that the player made. It never changes.
    Made(Design),
    /// A puzzle with no gold yet, and its walls.
    Puzzle(PuzzleId, Vec<Cell>),
}

/// An attempt's state. Fields are [packed](Draft::pack), and the nearest steps of a history come first.
#[derive(Default, DeJson, SerJson)]
struct State {
    /// A maze's name, or a puzzle's id.
    name: String,
    maze: String,
    earlier: Vec<String>,
    later: Vec<String>,
    walls: String,
}

impl Document for State {
    const VERSION: u32 = 1;
}

impl SavedGame {
    pub fn read(attempt: &Attempt) -> Option<Self> {
        let State { name, maze, earlier, later, walls } = attempt.state()?;
        let drafts = |steps: &[String]| -> Option<Vec<Draft>> {
            steps.iter().take(KEPT_STEPS).map(|step| Draft::unpack(step)).collect()
        };
        Some(match attempt.variant.as_str() {
            FREE_PLAY => Self::Field(Editor::resume(
                Draft::unpack(&maze)?,
                drafts(&earlier)?,
                drafts(&later)?,
            )),
            NAMED => Self::Named(name, Draft::unpack(&maze)?),
            MADE => Self::Made(Design::parse(&name)?),
            _ => Self::Puzzle(PuzzleId::parse(&name)?, unpack_walls(&walls)),
        })
    }
}

/// Makes an attempt hold a field of free play.
pub fn write_field(attempt: &mut Attempt, editor: &Editor) {
    let nearest = |drafts: &mut dyn Iterator<Item = &Draft>| {
        let mut cells = 0;
        let fits = |draft: &&Draft| {
            cells += draft.maze.size().area();
            cells <= KEPT_CELLS
        };
        drafts.take(KEPT_STEPS).take_while(fits).map(Draft::pack).collect()
    };
    let (earlier, later) = (nearest(&mut editor.earlier()), nearest(&mut editor.later()));
    let state = State { maze: editor.draft().pack(), earlier, later, ..State::default() };
    write(attempt, FREE_PLAY, &state);
}

/// Makes an attempt hold a puzzle's walls. Only one that has had a wall counts as played.
pub fn write_puzzle(attempt: &mut Attempt, id: PuzzleId, walls: &[Cell]) {
    let is_played =
        !walls.is_empty() || !attempt.state.is_empty() && attempt.counts == Counts::Fully;
    write(
        attempt,
        PUZZLE,
        &State { name: id.to_string(), walls: pack_walls(walls), ..State::default() },
    );
    attempt.counts = if is_played { Counts::Fully } else { Counts::No };
}

fn write(attempt: &mut Attempt, variant: &str, state: &State) {
    (attempt.variant, attempt.counts) = (variant.to_owned(), Counts::No);
    attempt.set_state(state);
}

/// Keeps a maze under a name, beside any other of that name.
pub fn keep_named(journal: &Journal, name: &str, draft: &Draft) {
    keep(journal, NAMED, &State { name: name.to_owned(), maze: draft.pack(), ..State::default() });
}

pub fn keep_made(journal: &Journal, design: Design) {
    keep(journal, MADE, &State { name: design.to_string(), ..State::default() });
}

/// Adds an attempt that never changes, unless it is there already.
fn keep(journal: &Journal, variant: &str, state: &State) {
    let mut new = Attempt::default();
    write(&mut new, variant, state);
    if !journal.unfinished().iter().any(|it| it.variant == variant && it.state == new.state) {
        journal.record_aside(|attempt| write(attempt, variant, state));
    }
}

/// Resumes an attempt, or else leaves the table clear for a new one.
pub fn put_on_table(journal: &Journal, key: Option<AttemptKey>) {
    if key.and_then(|key| journal.resume(key)).is_none() {
        journal.begin();
    }
}

/// The field that free play last had on this device, or else the latest from anywhere.
pub fn open_field(journal: &Journal) -> Option<Attempt> {
    let is_field = |attempt: &Attempt| attempt.variant == FREE_PLAY;
    let here = journal.get(OPEN_FIELD).and_then(|key| journal.find(AttemptKey::parse(&key)?));
    let latest = || journal.unfinished().into_iter().find(is_field);
    here.or_else(|| journal.current().filter(is_field)).or_else(latest)
}

/// Saves free play's field in the attempt that is on the table.
pub fn record_field(journal: &Journal, editor: &Editor) {
    journal.record(|attempt| write_field(attempt, editor));
    let key = journal.current_key().map(AttemptKey::text);
    if key != journal.get(OPEN_FIELD) {
        journal.set(OPEN_FIELD, key.unwrap_or_default());
    }
}

/// Walls as text: each a column and a row, counted from 1.
pub fn pack_walls(walls: &[Cell]) -> String {
    walls.iter().map(|wall| format!("{}x{}|", wall.column + 1, wall.row + 1)).collect()
}

pub fn unpack_walls(text: &str) -> Vec<Cell> {
    let index = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
    let cell = |(column, row)| Some(Cell::new(index(column)?, index(row)?));
    text.split('|').filter_map(|wall| cell(wall.split_once('x')?)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::editor::Origin;
    use super::*;
    use crate::games::bug::model::{Maze, Rule, Size};

    #[test]
    fn five_hundred_steps_can_be_undone_and_the_nearest_fifty_are_saved() {
        let draft = |step: usize| {
            let maze = Maze::empty(Size::new(2 + step % 9, 2).unwrap());
            Draft::new(maze, Rule::Clockwise, Origin::Hand)
        };
        let (mut editor, mut attempt) = (Editor::new(draft(0)), Attempt::default());
        for step in 1..=510 {
            editor.change(draft(step));
            editor.close_step();
        }
        assert_eq!(editor.earlier().count(), 500);
        write_field(&mut attempt, &editor);
        let Some(SavedGame::Field(restored)) = SavedGame::read(&attempt) else { panic!() };
        assert!(restored.earlier().eq(editor.earlier().take(50)));
    }
}
