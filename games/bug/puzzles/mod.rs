//! The puzzles: small fields with stumps, a budget of walls and three medals.
//!
//! A puzzle is one line: the scores for bronze, silver and gold, then its rows parted by `/`.
//! `#` is a stump, and `o` is a wall of the best solution, so the number of those is the budget.

mod book;
#[cfg(test)]
mod tests;

use super::model::{Cell, Maze, Rule, Size};
use crate::kit::Date;
pub use book::CHAPTERS;
use std::fmt;

/// The rule of every puzzle.
pub const RULE: Rule = Rule::Clockwise;
/// A puzzle for each day of a leap year.
const DAILY: &str = include_str!("daily.txt");
/// How many days of a leap year come before each month.
const DAYS_BEFORE: [usize; 12] = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335];

/// What a score has earned. Gold is the best score there is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// Names a puzzle that exists. It is written as `2-5`, counted from 1, or as a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Book { chapter: usize, index: usize },
    Daily(Date),
}

impl PuzzleId {
    /// The puzzles of one chapter.
    pub fn in_chapter(chapter: usize) -> impl Iterator<Item = Self> {
        (0..CHAPTERS[chapter].puzzles.len()).map(move |index| Self::Book { chapter, index })
    }

    /// The puzzles of all chapters.
    pub fn in_book() -> impl Iterator<Item = Self> {
        (0..CHAPTERS.len()).flat_map(Self::in_chapter)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Self::in_book()
            .find(|id| id.to_string() == text)
            .or_else(|| Date::parse(text).map(Self::Daily))
    }

    /// The puzzle after this one in the book.
    pub fn next(self) -> Option<Self> {
        Self::in_book().skip_while(|&id| id != self).nth(1)
    }

    pub fn puzzle(self) -> Puzzle {
        let line = match self {
            Self::Book { chapter, index } => Some(CHAPTERS[chapter].puzzles[index]),
            Self::Daily(date) => {
                let (_, month, day) = date.year_month_day();
                DAILY.lines().nth(DAYS_BEFORE[month as usize - 1] + day as usize - 1)
            }
        };
        line.and_then(Puzzle::parse).expect("the tests read every puzzle")
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Book { chapter, index } => write!(out, "{}-{}", chapter + 1, index + 1),
            Self::Daily(date) => date.fmt(out),
        }
    }
}

/// One puzzle, with its answer.
#[derive(Clone, Debug)]
pub struct Puzzle {
    stumps: Maze,
    solution: Vec<Cell>,
    /// The least score for each [`Medal`].
    goals: [u64; 3],
}

impl Puzzle {
    fn parse(line: &str) -> Option<Self> {
        let [bronze, silver, gold, picture] = Vec::from_iter(line.split(' '))[..] else {
            return None;
        };
        let goals = [bronze.parse().ok()?, silver.parse().ok()?, gold.parse().ok()?];
        let rows = Vec::from_iter(picture.split('/').map(str::as_bytes));
        let size = Size::new(rows[0].len(), rows.len())?;
        let (mut stumps, mut solution) = (Maze::empty(size), Vec::new());
        for cell in size.cells() {
            match rows[cell.row].get(cell.column)? {
                b'#' => stumps.set(cell, true).ok()?,
                b'o' => solution.push(cell),
                _ => {}
            }
        }
        Some(Self { stumps, solution, goals })
    }

    /// The field before the player has built anything.
    pub fn stumps(&self) -> &Maze {
        &self.stumps
    }

    /// The walls that win gold.
    pub fn solution(&self) -> &[Cell] {
        &self.solution
    }

    /// How many walls the player may build.
    pub fn budget(&self) -> usize {
        self.solution.len()
    }

    pub fn goal(&self, medal: Medal) -> u64 {
        self.goals[medal as usize]
    }

    pub fn medal(&self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.goal(medal))
    }
}
