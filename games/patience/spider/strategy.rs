//! What Spider knows about playing well.

use super::rules::{self, Spider};
use super::simple;
use super::solver::{Effort, solver};
use crate::games::patience::adviser::Sampling;
use crate::games::patience::hints::{Grade, Strategy, Verdict, Work};
use crate::games::patience::model::{Move, Table};
use crate::games::patience::search::{SMALLEST_MEMORY, finds_win};
use crate::kit::Rng;

/// How many games of a deal the simple player plays to grade it.
const GAMES: u64 = 8;

/// By the number of suits: how many cards the simple player has left face down, in all its games
/// together, when a deal is no longer easy, and when it is hard.
const fn limits(suits: usize) -> [usize; 2] {
    match suits {
        1 => [66, 126],
        2 => [171, 212],
        _ => [223, 252],
    }
}

impl Strategy for Spider {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        solver(table, Effort::for_hint(table), memory_bytes).into_work()
    }

    fn solve_quickly(&self, table: &Table) -> Work<Verdict> {
        solver(table, Effort::GLANCE, SMALLEST_MEMORY).into_work()
    }

    fn solve_guess(&self, table: &Table) -> Work<Verdict> {
        solver(table, Effort::GUESS, SMALLEST_MEMORY).into_work()
    }

    fn sampling(&self, table: &Table) -> Sampling {
        let skill = match rules::suits(table.variant()) {
            1 => 0.95,
            2 => 0.42,
            _ => 0.04,
        };
        Sampling { guesses: 3, skill }
    }

    fn prove_winnable(&self, table: &Table) -> Work<bool> {
        finds_win(solver(table, Effort::FIRST_WIN, SMALLEST_MEMORY).into_work())
    }

    /// The fewer cards the simple player turns up, the harder the deal.
    fn grade(&self, table: &Table) -> Work<Grade> {
        let table = table.clone();
        let [medium, hard] = limits(rules::suits(table.variant()));
        let mut seeds = 0..GAMES;
        let mut hidden = 0;
        Box::new(move || match seeds.next() {
            Some(seed) => {
                hidden += simple::play(table.clone(), &mut Rng::new(seed)).hidden_cards();
                None
            }
            None if hidden >= hard => Some(Grade::Hard),
            None if hidden >= medium => Some(Grade::Medium),
            None => Some(Grade::Easy),
        })
    }

    fn progress(&self, table: &Table) -> i32 {
        simple::progress(table)
    }

    fn sensible(&self, table: &Table) -> Option<Move> {
        simple::sensible(table)
    }
}
