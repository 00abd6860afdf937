//! How far the player has come in the puzzles, as the journal has it.

use super::puzzle_play::PuzzlePlay;
use super::records::rank;
use super::saves::{self, SavedGame, pack_walls, unpack_walls};
use crate::games::bug::model::Cell;
use crate::games::bug::puzzles::{Design, Puzzle, PuzzleId};
use crate::kit::ui::Medal;
use crate::kit::{Attempt, Counts, Date, Help, Journal, Outcome};

/// The key of the screen that was open last: a puzzle's id, another word, or nothing for free play.
pub const PLACE: &str = "here/place";
/// The key of the design that the maker has open.
const DESIGN: &str = "here/design";

/// The keys of a puzzle's walls as they were left, of its best score with the walls, and of the
/// best that was made without hints.
pub fn keys(id: PuzzleId) -> [String; 3] {
    ["walls", "best", "unaided"].map(|kind| format!("{kind}/{id}"))
}

/// Makes an attempt the note that a day's puzzle has won a medal. The puzzle's own goes on until gold.
pub fn solve_day(attempt: &mut Attempt, day: Date) {
    saves::PUZZLE.clone_into(&mut attempt.variant);
    attempt.solve_day(day);
}

/// Every puzzle's walls, best scores and hints.
#[derive(Clone)]
pub struct PuzzleProgress(pub Journal);

impl PuzzleProgress {
    /// How many puzzles of the book have gold, and how many there are.
    pub fn golds(journal: &Journal) -> (u32, u32) {
        let progress = Self(journal.clone());
        let golds = PuzzleId::in_book().filter(|&id| progress.medal(id) == Some(Medal::Gold));
        (golds.count() as u32, PuzzleId::in_book().count() as u32)
    }

    /// Whether no wall has been built in any puzzle.
    pub fn is_beginner(&self) -> bool {
        self.0.values("best/").is_empty()
    }

    pub fn place(&self) -> String {
        self.0.get(PLACE).unwrap_or_default()
    }

    pub fn set_place(&self, place: &str) {
        if self.place() != place {
            self.0.set(PLACE, place);
        }
    }

    /// The puzzle, unless it is a player's that has not been proved here.
    pub fn puzzle(&self, id: PuzzleId) -> Option<Puzzle> {
        let PuzzleId::Made(design) = id else { return id.built_in() };
        Puzzle::parse(&self.0.get(&format!("proof/{design}"))?)?.designed_as(design)
    }

    pub fn keep_proof(&self, design: Design, puzzle: &Puzzle) {
        self.0.keep_best(&format!("proof/{design}"), 0, puzzle.line());
    }

    /// The design that the maker had open last.
    pub fn design(&self) -> Option<Design> {
        Design::parse(&self.0.get(DESIGN)?)
    }

    pub fn set_design(&self, design: Design) {
        self.0.set(DESIGN, design.to_string());
    }

    /// Keeps a design among the player's games.
    pub fn keep_design(&self, design: Design) {
        saves::keep_made(&self.0, design);
    }

    /// The best score and its walls. A puzzle that has not been tried has 0 and none.
    pub fn best(&self, id: PuzzleId) -> (u64, Vec<Cell>) {
        self.read_best(&keys(id)[1])
    }

    /// Like [`PuzzleProgress::best`], of what was built without hints.
    pub fn unaided(&self, id: PuzzleId) -> (u64, Vec<Cell>) {
        self.read_best(&keys(id)[2])
    }

    pub fn medal(&self, id: PuzzleId) -> Option<Medal> {
        let (best @ 1.., _) = self.best(id) else { return None };
        self.puzzle(id)?.medal(best)
    }

    /// Whether gold was won without hints.
    pub fn has_star(&self, id: PuzzleId) -> bool {
        self.medal(id) == Some(Medal::Gold) && self.unaided(id).0 == self.best(id).0
    }

    /// Puts a puzzle on the table: the `chosen` attempt at it, or else the latest.
    ///
    /// Its hints are remembered until a day after they have led to gold. It then opens bare, so
    /// that the star can be won.
    pub fn open(
        &self,
        id: PuzzleId,
        chosen: Option<Attempt>,
        today: Option<Date>,
    ) -> Option<PuzzlePlay> {
        let walls_in = |attempt: Attempt| match SavedGame::read(&attempt)? {
            SavedGame::Puzzle(other, walls) if other == id => Some((attempt.key(), walls)),
            _ => None,
        };
        let (puzzle, is_won) = (self.puzzle(id)?, self.medal(id) == Some(Medal::Gold));
        let is_puzzle = |attempt: &Attempt| attempt.variant == saves::PUZZLE;
        let attempts = chosen.into_iter().chain(self.0.current()).chain(self.0.unfinished());
        let (key, walls) = attempts.filter(is_puzzle).find_map(walls_in).unzip();
        saves::put_on_table(&self.0, key);
        let left = || unpack_walls(&self.0.get(&keys(id)[0]).unwrap_or_default());
        let mut play = PuzzlePlay::new(puzzle, &walls.unwrap_or_else(left));
        let hints = self.0.get(&format!("hints/{id}")).unwrap_or_default();
        if let Some((day, cells)) = hints.split_once(' ') {
            if is_won && today.is_some_and(|today| Date::parse(day) != Some(today)) {
                play = PuzzlePlay::new(play.puzzle().clone(), &[]);
                self.0.remove(&format!("hints/{id}"));
                self.0.remove(&keys(id)[0]);
            } else {
                play.hints = unpack_walls(cells);
            }
        }
        if !is_won {
            self.0.record(|attempt| saves::write_puzzle(attempt, id, play.walls()));
        }
        Some(play)
    }

    /// Takes a puzzle off the table. One that was only looked at does not stay among the games.
    pub fn close(&self) {
        let is_untouched = |it: &Attempt| it.variant == saves::PUZZLE && it.counts == Counts::No;
        if let Some(attempt) = self.0.current().filter(is_untouched) {
            self.0.delete(attempt.key());
        }
        self.0.begin();
    }

    /// Keeps a puzzle's walls and hints, and its score if that is the best.
    pub fn note(&self, id: PuzzleId, play: &PuzzlePlay, today: Date) {
        let ([walls_key, best_key, unaided_key], before) = (keys(id), self.medal(id));
        let (walls, score) = (pack_walls(play.walls()), rank(play.score().unwrap_or(0)));
        self.0.set(&walls_key, &walls);
        self.0.keep_best(&best_key, score, &walls);
        if play.hints.is_empty() {
            self.0.keep_best(&unaided_key, score, &walls);
        } else {
            self.0.set(&format!("hints/{id}"), format!("{today} {}", pack_walls(&play.hints)));
        }
        let help = if play.hints.is_empty() { Help::None } else { Help::Hints };
        if let (PuzzleId::Daily(day), None, Some(_)) = (id, before, play.medal()) {
            self.0.record_aside(|attempt| {
                solve_day(attempt, day);
                attempt.help = help;
            });
        }
        if before != Some(Medal::Gold) || self.0.current().is_some() {
            self.0.record(|attempt| {
                saves::write_puzzle(attempt, id, play.walls());
                (attempt.score, attempt.help) = (score, help);
                if play.medal() == Some(Medal::Gold) {
                    attempt.outcome = Outcome::Won;
                }
            });
        }
    }

    fn read_best(&self, key: &str) -> (u64, Vec<Cell>) {
        let best = self.0.best(key).unwrap_or_default();
        (best.0.try_into().unwrap_or(0), unpack_walls(&best.1))
    }
}
