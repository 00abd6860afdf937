//! The puzzles: small fields with stumps, a budget of walls and three medals.
//!
//! A puzzle is one line: the scores for bronze, silver and gold, then its rows parted by `/`.
//! `#` is a stump, and `o` is a wall of the best solution, so the number of those is the budget.

mod book;
mod prover;
#[cfg(test)]
mod tests;

use super::format::link;
use super::model::{Cell, Maze, Rule, Size};
use crate::kit::Date;
use crate::kit::ui::Medal;
pub use book::CHAPTERS;
pub use prover::{Flaw, Prover};
use std::fmt;
use std::ops::RangeInclusive;

/// The rule of every puzzle.
pub const RULE: Rule = Rule::Clockwise;
/// A puzzle for each day of a leap year.
const DAILY: &str = include_str!("daily.txt");
/// How many days of a leap year come before each month.
const DAYS_BEFORE: [usize; 12] = [0, 31, 60, 91, 121, 152, 182, 213, 244, 274, 305, 335];
/// The bits of one row of a [`Design`]. A puzzle is narrower, so a wall parts each row from the next.
const STRIDE: usize = 8;

/// What the maker of a puzzle chooses: the field, its stumps, and the budget of walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    size: Size,
    /// A bit for each cell with no stump.
    open: u64,
    budget: usize,
}

impl Design {
    pub const SIDES: RangeInclusive<usize> = 3..=STRIDE - 1;
    pub const BUDGETS: RangeInclusive<usize> = 1..=6;

    /// The design with a maze's walls as its stumps, unless that is outside the limits.
    pub fn new(stumps: &Maze, budget: usize) -> Option<Self> {
        let size = stumps.size();
        let fits = [size.width(), size.height()].iter().all(|side| Self::SIDES.contains(side));
        (fits && Self::BUDGETS.contains(&budget)).then(|| {
            let open = size.cells().filter(|&cell| !stumps.is_wall(cell)).map(bit).sum();
            Self { size, open, budget }
        })
    }

    /// Reads what [`Design::to_string`] wrote: `HxW/CELLS/BUDGET`.
    pub fn parse(text: &str) -> Option<Self> {
        let (field, budget) = text.rsplit_once('/')?;
        Self::new(&link::read_field(field).ok()?, budget.parse().ok()?)
    }

    pub fn stumps(self) -> Maze {
        let mut maze = Maze::empty(self.size);
        self.cells(!self.open).for_each(|cell| _ = maze.set(cell, true));
        maze
    }

    pub fn budget(self) -> usize {
        self.budget
    }

    fn open(self) -> u64 {
        self.open
    }

    /// The cells of the field that are among `bits`.
    fn cells(self, bits: u64) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| bits & bit(cell) != 0)
    }
}

fn bit(cell: Cell) -> u64 {
    1 << (cell.row * STRIDE + cell.column)
}

impl fmt::Display for Design {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}/{}", link::write_field(&self.stumps()), self.budget)
    }
}

/// Names a puzzle. It is written as `2-5`, counted from 1, as a date, or as its design.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    Book { chapter: usize, index: usize },
    Daily(Date),
    Made(Design),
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
            .or_else(|| Design::parse(text).map(Self::Made))
    }

    /// The puzzle after this one in the book.
    pub fn next(self) -> Option<Self> {
        Self::in_book().skip_while(|&id| id != self).nth(1)
    }

    /// The puzzle, unless it is a player's, which must be [proved](Prover) first.
    pub fn built_in(self) -> Option<Puzzle> {
        Puzzle::parse(match self {
            Self::Book { chapter, index } => CHAPTERS[chapter].puzzles[index],
            Self::Daily(date) => {
                let (_, month, day) = date.year_month_day();
                DAILY.lines().nth(DAYS_BEFORE[month as usize - 1] + day as usize - 1)?
            }
            Self::Made(_) => return None,
        })
    }
}

impl fmt::Display for PuzzleId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Book { chapter, index } => write!(out, "{}-{}", chapter + 1, index + 1),
            Self::Daily(date) => date.fmt(out),
            Self::Made(design) => design.fmt(out),
        }
    }
}

/// One puzzle, with its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    stumps: Maze,
    solution: Vec<Cell>,
    budget: usize,
    /// The least score for each [`Medal`].
    goals: [u64; 3],
}

impl Puzzle {
    /// Reads a puzzle's line.
    pub fn parse(line: &str) -> Option<Self> {
        let [bronze, silver, gold, picture] = line.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let goals = [bronze.parse().ok()?, silver.parse().ok()?, gold.parse().ok()?];
        let rows: Vec<_> = picture.split('/').map(str::as_bytes).collect();
        let size = Size::new(rows[0].len(), rows.len())?;
        let (mut stumps, mut solution) = (Maze::empty(size), Vec::new());
        for cell in size.cells() {
            match rows[cell.row].get(cell.column)? {
                b'#' => stumps.set(cell, true).ok()?,
                b'o' => solution.push(cell),
                _ => {}
            }
        }
        Some(Self { stumps, budget: solution.len(), solution, goals })
    }

    /// The puzzle's line.
    pub fn line(&self) -> String {
        let ([bronze, silver, gold], size) = (self.goals, self.stumps.size());
        let sign = |cell| match (self.stumps.is_wall(cell), self.solution.contains(&cell)) {
            (true, _) => '#',
            (_, true) => 'o',
            _ => '.',
        };
        let row = |row| (0..size.width()).map(|column| sign(Cell::new(column, row))).collect();
        let rows: Vec<String> = (0..size.height()).map(row).collect();
        format!("{bronze} {silver} {gold} {}", rows.join("/"))
    }

    /// This puzzle as the answer to a design, whose budget may be more than the solution needs.
    pub fn designed_as(self, design: Design) -> Option<Self> {
        (self.stumps == design.stumps()).then_some(Self { budget: design.budget, ..self })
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
        self.budget
    }

    pub fn goal(&self, medal: Medal) -> u64 {
        self.goals[medal as usize]
    }

    pub fn medal(&self, score: u64) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| score >= self.goal(medal))
    }
}
