//! Klondike's solver and rules of thumb, as the table asks for them.

use super::rules::Klondike;
use super::simple_player;
use super::solver::{self, Solver};
use super::variants::DrawSize;
use crate::games::patience::adviser::{Care, Counsel, Sampling, Sight};
use crate::games::patience::hints::tactics::{self, TWO_PASSES};
use crate::games::patience::hints::{Grade, Strategy, Verdict, Work};
use crate::games::patience::model::{Move, Piece, Place, Table};

/// The solver's budget for one position: a few seconds on a desktop.
const POSITIONS: u64 = 25_000_000;
const FEW_POSITIONS: u64 = 4000;

impl Strategy for Klondike {
    fn solve(&self, table: &Table, memory_bytes: usize) -> Work<Verdict> {
        let mut solver = Solver::new(table, POSITIONS, memory_bytes);
        Box::new(move || solver.advance())
    }

    fn solve_quickly(&self, table: &Table) -> Work<Verdict> {
        let mut solver = Solver::new(table, FEW_POSITIONS, usize::MAX);
        Box::new(move || solver.advance())
    }

    fn solve_guess(&self, table: &Table) -> Work<Verdict> {
        let mut solver = Solver::new(table, FEW_POSITIONS, usize::MAX).unpolished();
        Box::new(move || solver.advance())
    }

    fn sampling(&self, table: &Table) -> Sampling {
        let skill = match (table.redeals_left(), DrawSize::of(table.variant())) {
            // The networks play these games, and leave only the positions with little unseen.
            (None, _) => 0.8,
            (_, DrawSize::One) => 0.4,
            (_, DrawSize::Three) => 0.6,
        };
        Sampling { guesses: 12, skill }
    }

    fn advise(&'static self, sight: &Sight, played: Option<Move>, care: Care) -> Work<Counsel> {
        solver::advise(sight, played, care)
    }

    fn prove_winnable(&self, table: &Table) -> Work<bool> {
        let table = table.clone();
        Box::new(move || Some(solver::is_quickly_winnable(&table)))
    }

    fn grade(&self, table: &Table) -> Work<Grade> {
        simple_player::grade(table)
    }

    fn is_dead_end(&self, table: &Table) -> Work<bool> {
        solver::is_dead_end(table)
    }

    /// A move that makes progress, or a click on the stock if that leads to one.
    fn sensible(&self, table: &Table) -> Option<Move> {
        let uncovering = |pile| tactics::tap(table, *table.stack(pile).face_up().first()?);
        (table.piles().find_map(uncovering))
            .or_else(|| tactics::lowest_home(table))
            .or_else(|| from_waste(table))
            .or_else(|| stock_has_a_move(table).then_some(Move::Draw))
    }

    fn double_click(&self, table: &Table, card: Piece) -> Option<Move> {
        table.move_home(card)
    }
}

fn from_waste(table: &Table) -> Option<Move> {
    tactics::tap(table, table.stack(Place::Waste).top()?)
}

fn stock_has_a_move(table: &Table) -> bool {
    let mut table = table.clone();
    (0..TWO_PASSES).any(|_| table.play(Move::Draw).is_ok() && from_waste(&table).is_some())
}
