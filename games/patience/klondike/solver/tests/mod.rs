//! What the solver promises to its callers.

mod dead_ends;
mod passes;
mod plain;
mod pruning;

use super::super::rules;
use super::super::variants::{DrawSize, Stage};
use super::{Solver, Verdict, is_quickly_winnable, wins};
use crate::games::patience::model::{Move, Piece, Place, Table};
use plain::{after, dealt, late_position, takes_back};
use std::ops::Range;

/// Each seed with each draw size.
fn cases(seeds: Range<u64>) -> impl Iterator<Item = (u64, DrawSize)> {
    seeds.flat_map(|seed| [(seed, DrawSize::One), (seed, DrawSize::Three)])
}

/// The verdict, and how many slices it took.
fn finish(mut solver: Solver) -> (Verdict, usize) {
    (1..).find_map(|slices| Some((solver.advance()?, slices))).unwrap()
}

fn solve(table: &Table) -> Verdict {
    finish(Solver::new(table, 200_000, usize::MAX)).0
}

/// Wins from openings and from the middle of games.
fn sample_wins() -> Vec<(Table, Vec<Move>)> {
    let tables =
        cases(1..16).flat_map(|(seed, size)| [dealt(seed, size), late_position(seed, size)]);
    let found: Vec<_> = (tables.filter(is_quickly_winnable))
        .map(|table| match solve(&table) {
            Verdict::Winnable(moves) => (table, moves),
            verdict => panic!("a quickly winnable position is {verdict:?}"),
        })
        .collect();
    assert!(found.len() >= 30);
    found
}

#[test]
fn wins_are_short_and_have_no_needless_move() {
    for (mut table, moves) in sample_wins() {
        assert!(moves.len() <= 190, "{moves:?}");
        let mut since_last_shift = Vec::new();
        for (index, &next) in moves.iter().enumerate() {
            let rest = &moves[index + 1..];
            if let Move::Shift { card, .. } = next {
                since_last_shift.clear();
                assert!(!wins(table.clone(), rest), "{next:?} is needless in {moves:?}");
                let is_onward = |m: &Move| matches!(*m, Move::Shift { card: c, .. } if c == card);
                if let Some(onward) = rest.iter().position(is_onward) {
                    let rest = [&rest[..onward], &rest[onward + 1..]].concat();
                    assert!(!wins(table.clone(), &rest), "{card} makes a detour in {moves:?}");
                }
            }
            table.play(next).unwrap();
            assert!(
                !since_last_shift.contains(&table.stacks().to_vec()),
                "an idle pass in {moves:?}"
            );
            since_last_shift.push(table.stacks().to_vec());
        }
        assert!(table.is_won());
    }
}

#[test]
fn an_open_table_is_finished_by_sending_each_card_home() {
    for (mut table, moves) in sample_wins() {
        let is_open = |table: &Table| {
            table.stack(Place::Waste).top().is_none()
                && table.places().all(|place| table.stack(place).face_down().is_empty())
        };
        for next in moves {
            if !is_open(&table) {
                table = after(&table, next);
            }
        }
        let left: usize = table.piles().map(|place| table.stack(place).cards().len()).sum();
        assert!(matches!(solve(&table), Verdict::Winnable(moves) if moves.len() == left));
    }
}

#[test]
fn cards_seldom_come_back_from_a_foundation() {
    let mut taken_back = 0;
    for (mut table, moves) in sample_wins() {
        for next in moves {
            taken_back += usize::from(takes_back(&table, next));
            table.play(next).unwrap();
        }
    }
    assert!(taken_back <= 10, "{taken_back}");
}

#[test]
fn a_whole_deck_in_the_stock_is_a_position_too() {
    for (number, size) in cases(1..3) {
        let verdict =
            solve(&rules::RULES.deal(number, Stage::StockOnly.applied_to(size.variant())));
        assert!(matches!(verdict, Verdict::Winnable(_)), "{number}, {size:?}: {verdict:?}");
    }
}

#[test]
fn a_spent_budget_is_unknown_and_never_unwinnable() {
    let lost = dealt(263, DrawSize::One);
    let (verdict, slices) = finish(Solver::new(&lost, u64::MAX, usize::MAX));
    assert_eq!(verdict, Verdict::Unwinnable);
    assert!(slices > 5, "long work comes in slices");
    for (positions, bytes) in
        [(0, usize::MAX), (5_000, usize::MAX), (u64::MAX, 0), (u64::MAX, 100_000)]
    {
        assert_eq!(finish(Solver::new(&lost, positions, bytes)).0, Verdict::Unknown);
    }
}

#[test]
fn an_easier_game_proves_a_loss_that_takes_millions_of_positions() {
    assert_eq!(solve(&dealt(495, DrawSize::Three)), Verdict::Unwinnable);
}

#[test]
fn a_solver_is_send_and_keeps_its_verdict() {
    fn sent(solver: impl Send) -> impl Send {
        solver
    }
    let mut solver = Solver::new(&dealt(1, DrawSize::Three), 10_000, usize::MAX);
    let verdict = (0..).find_map(|_| solver.advance());
    assert_eq!(solver.advance(), verdict);
    sent(solver);
}

/// The deal of the day is chosen by these answers, so changing them changes it between releases.
#[test]
fn the_quickly_winnable_deals_stay_the_same() {
    let others = |size| -> Vec<u64> {
        (1..=150).filter(|&number| !is_quickly_winnable(&dealt(number, size))).collect()
    };
    assert_eq!(others(DrawSize::One), [5, 15, 17, 35, 44, 60, 84, 93, 130, 144, 148]);
    assert_eq!(
        others(DrawSize::Three),
        [
            5, 10, 15, 17, 30, 35, 36, 38, 39, 44, 60, 64, 84, 93, 104, 112, 117, 130, 132, 144,
            148, 149
        ]
    );
}
