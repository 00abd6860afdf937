//! What FreeCell knows about playing well.

use super::rules::FreeCell;
use super::solver::{Effort, solver};
use crate::games::patience::hints::{Grade, Strategy, Verdict, Work};
use crate::games::patience::model::Table;
use crate::games::patience::search::{SMALLEST_MEMORY, finds_win};

impl Strategy for FreeCell {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        solver(table, Effort::SHORT_WIN, memory_bytes).into_work()
    }

    fn prove_winnable(&self, table: &Table) -> Work<bool> {
        wins(table, Effort::FIRST_WIN)
    }

    /// An easy deal is won with one cell, and a medium one with two.
    fn grade(&self, table: &Table) -> Work<Grade> {
        let trial = |cells, grade| (wins(table, Effort::with_cells(cells)), grade);
        let mut trials = vec![trial(2, Grade::Medium), trial(1, Grade::Easy)];
        Box::new(move || {
            let Some((is_won, grade)) = trials.last_mut() else { return Some(Grade::Hard) };
            if is_won()? {
                return Some(*grade);
            }
            trials.pop();
            None
        })
    }
}

fn wins(table: &Table, effort: Effort) -> Work<bool> {
    finds_win(solver(table, effort, SMALLEST_MEMORY).into_work())
}
