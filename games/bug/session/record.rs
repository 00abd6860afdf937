//! Finished runs, and the mazes that have left the program.

use super::draft::{Draft, Origin};
use crate::games::bug::format::{self, Format};
use crate::games::bug::model::{Maze, Rule, Size};
use nanoserde::{DeJson, SerJson};

/// The longest finished run since the program was opened.
#[derive(Clone)]
pub struct SessionRecord {
    pub score: u64,
    pub draft: Draft,
    /// The maze as a line, which every frame shows.
    pub line: String,
}

/// How a finished run compares with the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The bug went the shortest way there is.
    Unhindered,
    Ordinary,
    /// The best of its origin for this size and rule.
    BestOfOrigin,
    /// The best for this size and rule, though another field has done better since the start.
    BestOfSize,
    /// Above every record that the screen shows.
    NewRecord,
}

/// A finished run, with its field.
#[derive(Clone, PartialEq, DeJson, SerJson)]
pub struct Record {
    height: usize,
    width: usize,
    rule: String,
    assisted: bool,
    #[nserde(default)]
    loaded: bool,
    score: u64,
    maze: String,
}

impl Record {
    pub fn new(draft: &Draft, score: u64) -> Self {
        Self {
            height: draft.maze.size().height(),
            width: draft.maze.size().width(),
            rule: draft.rule.name().to_owned(),
            assisted: draft.origin == Origin::Improved,
            loaded: draft.origin == Origin::Loaded,
            score,
            maze: pack(&draft.maze),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.width, self.height).unwrap_or(Size::DEFAULT)
    }

    pub fn rule(&self) -> Rule {
        Rule::from_name(&self.rule).unwrap_or_default()
    }

    pub fn score(&self) -> u64 {
        self.score
    }

    pub fn origin(&self) -> Origin {
        Origin::of_flags(self.assisted, self.loaded)
    }

    pub fn is_of(&self, maze: &Maze) -> bool {
        self.size() == maze.size() && self.maze == pack(maze)
    }

    /// The record's field, unless the record is impossible.
    pub fn draft(&self) -> Option<Draft> {
        let maze = format::read(&self.maze).ok()?;
        let rule = Rule::from_name(&self.rule)?;
        let is_possible =
            Some(maze.size()) == Size::new(self.width, self.height) && maze.is_passable();
        is_possible.then_some(Draft { maze, rule, origin: self.origin() })
    }

    /// Records of different origins do not compete, so that neither the search nor somebody
    /// else's maze ever erases what the player built alone.
    pub fn competes_with(&self, other: &Self) -> bool {
        (self.size(), self.rule(), self.origin()) == (other.size(), other.rule(), other.origin())
    }
}

/// The maze in whichever of the line and the grid is shorter.
fn pack(maze: &Maze) -> String {
    std::cmp::min_by_key(Format::Line.write(maze), Format::Grid.write(maze), String::len)
}

/// A maze of the player's that was saved or copied. By this it keeps its origin when it comes back.
#[derive(Clone, PartialEq, DeJson, SerJson)]
pub struct Export {
    hash: String,
    assisted: bool,
}

impl Export {
    /// The note for a draft, unless it is somebody else's.
    pub fn of(draft: &Draft) -> Option<Self> {
        let assisted = draft.origin == Origin::Improved;
        (draft.origin != Origin::Loaded).then(|| Self { hash: hash(&draft.maze), assisted })
    }

    /// The origins that `exports` have noted for a maze.
    pub fn origins(exports: &[Self], maze: &Maze) -> impl Iterator<Item = Origin> {
        let hash = hash(maze);
        let same = exports.iter().filter(move |export| export.hash == hash);
        same.map(|export| Origin::of_flags(export.assisted, false))
    }
}

/// The 64-bit FNV-1a of the maze's grid. Unlike std's hasher, it is the same in every release.
fn hash(maze: &Maze) -> String {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", Format::Grid.write(maze).bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}
