//! A search as text, from which a later run goes on: a line with a checksum, then JSON.

#![expect(clippy::question_mark, reason = "nanoserde derives such code for optional fields")]

use super::Search;
use super::builder::SavedSchedule;
use super::cells::Cells;
use crate::games::bug::model::{Maze, Rule, Size};
use crate::kit::from_json;
use nanoserde::{DeJson, SerJson};

/// What the first line says before the version and the checksum.
const TITLE: &str = "igroteka-bug-search";
const VERSION: u32 = 1;

/// Why a search cannot go on from a state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateError {
    Damaged,
    FromNewerRelease,
    /// It is for this other size or rule.
    OtherField(Size, Rule),
    /// It began with another maze, or may change other cells.
    OtherMaze,
}

/// The JSON. Sets of cells are written by [`Cells::to_hex`].
#[derive(DeJson, SerJson)]
struct State {
    width: usize,
    height: usize,
    rule: String,
    /// [`Search::identity`].
    identity: String,
    first_score: u64,
    score: u64,
    best: String,
    schedule: Option<SavedSchedule>,
}

/// The state of a search. It grows with `detail`, by about 25 KB for each.
pub fn write(search: &Search, detail: usize) -> String {
    let (first_score, best) = (search.first_score(), search.best());
    let json = State {
        width: best.maze.size().width(),
        height: best.maze.size().height(),
        rule: search.rule.name().to_owned(),
        identity: search.identity.clone(),
        first_score,
        score: best.score,
        best: Cells::open_in(&best.maze).to_hex(),
        schedule: search.schedule.as_ref().map(|schedule| schedule.save(detail)),
    }
    .serialize_json();
    format!("{TITLE} {VERSION} {:08x}\n{json}\n", crc32fast::hash(json.as_bytes()))
}

/// Makes a new search go on from a state. After an error the search is as it was.
pub fn read(search: &Search, text: &str) -> Result<(), StateError> {
    use StateError::Damaged;
    let state = parse(text)?;
    let size = Size::new(state.width, state.height).ok_or(Damaged)?;
    let rule = Rule::from_name(&state.rule).ok_or(Damaged)?;
    if (size, rule) != (search.best().maze.size(), search.rule) {
        return Err(StateError::OtherField(size, rule));
    }
    if state.identity != search.identity {
        return Err(StateError::OtherMaze);
    }
    let maze = Cells::from_hex(&state.best, size).map(|cells| cells.to_maze(size));
    let maze = maze.filter(Maze::is_passable).ok_or(Damaged)?;
    if let Some((schedule, saved)) = search.schedule.as_ref().zip(state.schedule) {
        schedule.restore(&saved).ok_or(Damaged)?;
    }
    search.best.begin(state.first_score);
    search.best.offer(state.score, || maze);
    Ok(())
}

fn parse(text: &str) -> Result<State, StateError> {
    let (header, json) = text.trim().split_once('\n').ok_or(StateError::Damaged)?;
    let [TITLE, version, checksum] = header.split_whitespace().collect::<Vec<_>>()[..] else {
        return Err(StateError::Damaged);
    };
    match version.parse() {
        Ok(VERSION)
            if u32::from_str_radix(checksum, 16) == Ok(crc32fast::hash(json.as_bytes())) =>
        {
            from_json(json).map_err(|_| StateError::Damaged)
        }
        Ok(version) if version > VERSION => Err(StateError::FromNewerRelease),
        _ => Err(StateError::Damaged),
    }
}
