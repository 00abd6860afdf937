//! What FreeCell knows about playing well.

use super::rules::FreeCell;
use super::solver::{Effort, solver};
use crate::games::patience::hints::{Grade, Strategy, Verdict, Work, progress};
use crate::games::patience::model::Table;
use crate::games::patience::search::{SMALLEST_MEMORY, finds_win, grade_by_trials};

impl Strategy for FreeCell {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        solver(table, Effort::SHORT_WIN, memory_bytes).into_work()
    }

    fn prove_winnable(&self, table: &Table) -> Work<bool> {
        wins(table, Effort::FIRST_WIN)
    }

    /// A position that can be won is no dead end, and finding a win is far less work than looking
    /// through every move. No card is hidden, so the solver gives nothing away.
    fn is_dead_end(&'static self, table: &Table) -> Work<bool> {
        let mut is_won = Some(wins(table, Effort::with_cells(4)));
        let mut is_stuck = progress::is_dead_end(table, |table| self.progress(table));
        Box::new(move || {
            let Some(work) = &mut is_won else { return is_stuck() };
            if work()? {
                return Some(false);
            }
            is_won = None;
            None
        })
    }

    /// An easy deal is won with one cell, and a medium one with two.
    fn grade(&self, table: &Table) -> Work<Grade> {
        grade_by_trials(wins(table, Effort::with_cells(1)), wins(table, Effort::with_cells(2)))
    }
}

fn wins(table: &Table, effort: Effort) -> Work<bool> {
    finds_win(solver(table, effort, SMALLEST_MEMORY).into_work())
}
