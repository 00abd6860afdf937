//! What a patience knows about playing well.

use super::{Work, progress, tactics};
use crate::games::patience::adviser::{self, Care, Counsel, Sampling, Sight};
use crate::games::patience::model::{Move, Piece, Place, Table};
use crate::games::patience::search::SMALLEST_MEMORY;

/// What a solver found out.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win. They have been replayed through the game's own rules.
    Winnable(Vec<Move>),
    /// No moves win.
    Unwinnable,
    /// The budget ran out first.
    Unknown,
}

/// How hard a winnable deal is for a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

/// A game's solver, and its rules of thumb. The defaults follow from the rules.
pub trait Strategy: Sync {
    /// Solves any position, within a few seconds' worth of positions and this much memory.
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict>;

    /// Looks for any win, for a few milliseconds.
    fn solve_quickly(&self, table: &Table) -> Work<Verdict> {
        self.solve(table, SMALLEST_MEMORY)
    }

    /// Looks for a win of a guess at the unseen cards, which may be ever so long.
    fn solve_guess(&self, table: &Table) -> Work<Verdict> {
        self.solve_quickly(table)
    }

    /// How the usual adviser uses `solve_guess` in this table's variant.
    fn sampling(&self, _table: &Table) -> Sampling {
        Sampling { guesses: 8, skill: 0.5 }
    }

    /// What to play and how good the chances are, from the seen cards alone. A legal move that was
    /// `played` here is judged beside the advice.
    fn advise(&'static self, sight: &Sight, played: Option<Move>, care: Care) -> Work<Counsel> {
        adviser::by_sampling(self, sight, played, care)
    }

    /// Whether a win of a fresh deal is found under a small budget of positions. Daily deals are
    /// chosen by it, so its answers are the same on every device and in every release.
    fn prove_winnable(&self, table: &Table) -> Work<bool>;

    /// Grades a fresh deal. That means nothing unless the deal can be won.
    fn grade(&self, table: &Table) -> Work<Grade>;

    /// How far a game has come. A move is useful if it is on a way to raise this, so any move that
    /// shows a card for the first time must raise it.
    fn progress(&self, table: &Table) -> i32 {
        // Once the waste has gone back, every card of the stock has been seen.
        let stock = (table.redeals() == 0).then_some(Place::Stock);
        let unseen = table.piles().chain(stock).chain([Place::Reserve]);
        let unseen: usize = unseen.map(|place| table.stack(place).face_down().len()).sum();
        table.cards_home() as i32 - unseen as i32
    }

    /// Whether it is certain, from the cards that the player has seen, that no move is useful.
    fn is_dead_end(&'static self, table: &Table) -> Work<bool> {
        progress::is_dead_end(table, |table| self.progress(table))
    }

    /// A useful move for when no win is known. Following these never goes in circles.
    fn sensible(&self, table: &Table) -> Option<Move> {
        progress::first_step(table, &|table| self.progress(table))
    }

    /// A move home that cannot spoil a win.
    fn safe_move(&self, table: &Table) -> Option<Move> {
        tactics::safe_move(table)
    }

    /// The moves that end the game, if no card is hidden and nothing is left to decide.
    fn finish(&self, table: &Table) -> Option<Vec<Move>> {
        tactics::finish(table)
    }

    /// Where one tap sends a card.
    fn tap(&self, table: &Table, card: Piece) -> Option<Move> {
        tactics::tap(table, card)
    }

    /// Where a double click sends a card.
    fn double_click(&self, table: &Table, card: Piece) -> Option<Move> {
        self.tap(table, card)
    }
}
