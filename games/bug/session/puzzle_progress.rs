//! How far the player has come in the puzzles, which is kept between runs.

use super::attempt::Attempt;
use crate::games::bug::model::Cell;
use crate::games::bug::puzzles::{Medal, PuzzleId};
use crate::kit::{Document, Profile, merge_setting};
use nanoserde::{DeJson, SerJson};

/// Walls as they are saved: each a column and a row, counted from 1.
type Walls = Vec<[usize; 2]>;

fn pack(walls: &[Cell]) -> Walls {
    walls.iter().map(|wall| [wall.column + 1, wall.row + 1]).collect()
}

fn unpack(walls: &Walls) -> Vec<Cell> {
    let cell =
        |&[column, row]: &[usize; 2]| Some(Cell::new(column.checked_sub(1)?, row.checked_sub(1)?));
    walls.iter().filter_map(cell).collect()
}

/// One puzzle that has been tried.
#[derive(Clone, Default, PartialEq, DeJson, SerJson)]
struct Entry {
    id: String,
    /// The walls as the player left them.
    walls: Walls,
    best: u64,
    best_walls: Walls,
}

/// Every puzzle's walls and best score, and the puzzle that is open.
#[derive(Default, DeJson, SerJson)]
pub struct PuzzleProgress {
    /// Empty during free play.
    open: String,
    /// In the order of their ids.
    puzzles: Vec<Entry>,
}

impl PuzzleProgress {
    /// The name of its file.
    pub const NAME: &str = "puzzles";

    pub fn is_possible(&self) -> bool {
        self.puzzles.is_sorted_by(|one, next| one.id < next.id)
    }

    pub fn open(&self) -> Option<PuzzleId> {
        PuzzleId::parse(&self.open)
    }

    pub fn set_open(&mut self, id: Option<PuzzleId>) {
        self.open = id.map(|id| id.to_string()).unwrap_or_default();
    }

    /// The walls as the player left them.
    pub fn walls(&self, id: PuzzleId) -> Vec<Cell> {
        self.find(&id.to_string()).map(|entry| unpack(&entry.walls)).unwrap_or_default()
    }

    /// The best score, or 0 if the puzzle has not been tried.
    pub fn best(&self, id: PuzzleId) -> u64 {
        self.find(&id.to_string()).map_or(0, |entry| entry.best)
    }

    pub fn best_walls(&self, id: PuzzleId) -> Vec<Cell> {
        self.find(&id.to_string()).map(|entry| unpack(&entry.best_walls)).unwrap_or_default()
    }

    pub fn medal(&self, id: PuzzleId) -> Option<Medal> {
        self.find(&id.to_string()).and_then(|entry| id.puzzle().medal(entry.best))
    }

    /// Keeps an attempt's walls, and its score if that is the best.
    pub fn note(&mut self, id: PuzzleId, attempt: &Attempt) {
        let (entry, score) = (self.entry(&id.to_string()), attempt.score().unwrap_or(0));
        entry.walls = pack(attempt.walls());
        if score > entry.best {
            entry.best = score;
            entry.best_walls = entry.walls.clone();
        }
    }

    fn place(&self, id: &str) -> Result<usize, usize> {
        self.puzzles.binary_search_by(|entry| entry.id.as_str().cmp(id))
    }

    fn find(&self, id: &str) -> Option<&Entry> {
        self.place(id).ok().map(|index| &self.puzzles[index])
    }

    /// A puzzle's entry, which is added if need be.
    fn entry(&mut self, id: &str) -> &mut Entry {
        let index = self.place(id).unwrap_or_else(|index| {
            self.puzzles.insert(index, Entry { id: id.to_owned(), ..Entry::default() });
            index
        });
        &mut self.puzzles[index]
    }
}

impl Document for PuzzleProgress {
    const VERSION: u32 = 1;
}

impl Profile for PuzzleProgress {
    fn merge(&self, before: &Self, mut theirs: Self) -> Self {
        theirs.open = merge_setting(&self.open, &before.open, theirs.open);
        for ours in self.puzzles.iter().filter(|&ours| before.find(&ours.id) != Some(ours)) {
            let merged = theirs.entry(&ours.id);
            merged.walls.clone_from(&ours.walls);
            if ours.best > merged.best {
                merged.best = ours.best;
                merged.best_walls.clone_from(&ours.best_walls);
            }
        }
        theirs
    }
}
