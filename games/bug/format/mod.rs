//! A maze as text: a line, JSON or a grid, told apart by content.
//!
//! Reading forgives what forums and spreadsheets add, under one rule: text that could be a part of
//! the maze is read or refused, never passed over.

mod error;
mod grid;
mod json;
mod line;
pub mod link;
mod pair;
mod prose;
#[cfg(test)]
mod tests;

use super::model::{Cell, Maze, Rule, Size};
use super::strings;
use crate::kit::FileKind;
pub use error::FormatError;

/// The most text that is read, in megabytes. The largest maze takes a quarter of one.
pub const MAX_MEGABYTES: usize = 1;
/// The files that hold a maze.
pub const MAZE_FILES: FileKind = FileKind::new(strings::MAZES, &["json", "txt"], MAX_MEGABYTES);

/// A way to write a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Line,
    Json,
    Grid,
}

impl Format {
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "line" => Some(Self::Line),
            "json" => Some(Self::Json),
            "grid" => Some(Self::Grid),
            _ => None,
        }
    }

    /// The maze in this format, with no line end after it.
    pub fn write(self, maze: &Maze) -> String {
        self.write_with_rule(maze, None)
    }

    /// Like [`Format::write`]. Only JSON has a place for the rule.
    pub fn write_with_rule(self, maze: &Maze, rule: Option<Rule>) -> String {
        match self {
            Self::Line => line::write(maze),
            Self::Json => json::write(maze, rule),
            Self::Grid => grid::write(maze),
        }
    }
}

/// Reads a maze in any format.
pub fn read(text: &str) -> Result<Maze, FormatError> {
    read_with_rule(text).map(|(maze, _)| maze)
}

/// Reads a maze in any format or in a link, and its rule if that is given too.
pub fn read_with_rule(text: &str) -> Result<(Maze, Option<Rule>), FormatError> {
    if text.chars().count() > MAX_MEGABYTES << 20 {
        return Err(FormatError::TooLarge);
    }
    let text = tidy(text);
    if text.trim().is_empty() {
        return Err(FormatError::Empty);
    }
    if let Some((found, around)) = json::read(&text) {
        let (maze, rule) = found?;
        return Ok((only(maze, line::read(&around).or_else(|| grid::read(&around)))?, rule));
    }
    let maze = if let Some(maze) = line::read(&text) {
        only(maze?, grid::read(&text))
    } else if let Some(rest) = link::find(&text) {
        let (maze, rule) = link::read(rest)?;
        return Ok((only(maze, grid::read(&text))?, Some(rule)));
    } else {
        // A size with no walls comes last, because it may be the title of a grid.
        let found = grid::read(&text).or_else(|| line::read_bare(&text));
        found.unwrap_or(Err(FormatError::Unrecognised))
    };
    Ok((maze?, None))
}

/// The maze, unless the text also holds a different one in another format.
fn only(maze: Maze, other: Option<Result<Maze, FormatError>>) -> Result<Maze, FormatError> {
    match other {
        // Two rules of dashes read as a grid with no walls.
        Some(Ok(other)) if other != maze && other.walls().next().is_some() => {
            Err(FormatError::TwoMazes)
        }
        _ => Ok(maze),
    }
}

/// Undoes typography: odd spaces, invisible characters, ellipses, and a forum's quoting.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace("[code]", "").replace("[/code]", "");
    let mut tidied = String::with_capacity(text.len());
    for line in text.split(['\n', '\r', '\u{2028}']) {
        let unquoted = line.trim_start().strip_prefix('>').map(|rest| rest.trim_start_matches('>'));
        for letter in unquoted.unwrap_or(line).chars() {
            match letter {
                '\u{FEFF}' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' => {}
                '…' => tidied += "...",
                _ if letter.is_whitespace() && letter != '\t' => tidied.push(' '),
                _ => tidied.push(letter),
            }
        }
        tidied.push('\n');
    }
    tidied.pop();
    tidied
}

/// An empty maze of a size that came from outside.
fn field(height: i64, width: i64) -> Result<Maze, FormatError> {
    let side = |side: i64| usize::try_from(side).unwrap_or(0);
    Size::new(side(width), side(height)).map(Maze::empty).ok_or(FormatError::Size { height, width })
}

/// Adds a wall whose column and row, counted from 1, came from outside.
fn build(maze: &mut Maze, column: i64, row: i64) -> Result<(), FormatError> {
    if column < 1 || row < 1 {
        return Err(FormatError::BelowOne { column, row });
    }
    let index = |number: i64| usize::try_from(number - 1).unwrap_or(usize::MAX);
    let size = maze.size();
    maze.set(Cell::new(index(column), index(row)), true).map_err(|why| FormatError::Wall {
        column,
        row,
        why,
        size,
    })
}
