//! No shortcut may lose a win. Each check runs briefly here, and at length when asked for.

use super::super::position::{Order, Position};
use super::super::search::{Outcome, Search};
use super::plain::{exhaust, hasty_move, late_position, legal_moves, takes_back};
use super::{DrawSize, Table, Verdict, cases, solve};
use crate::kit::Rng;
use std::collections::HashSet;
use std::ops::Range;

/// Whether the pruned search wins with `kept` cards left in the stock, if it finishes.
fn search(table: &Table, kept: u32, limit: usize) -> Option<bool> {
    let order = Order::of(table);
    let mut search = Search::new(Position::of(table, &order).loosened(kept, &order), &order);
    let outcome = search.advance(&order, limit as u64, usize::MAX)?;
    Some(matches!(outcome, Outcome::Won(_)))
}

/// The same by trying every step, which reaches much earlier positions than [`exhaust`] does.
fn search_unpruned(table: &Table, kept: u32, limit: usize) -> Option<bool> {
    let order = Order::of(table);
    let mut open = vec![Position::of(table, &order).loosened(kept, &order)];
    let mut seen = HashSet::new();
    while let Some(position) = open.pop() {
        if position.is_won() || seen.len() > limit {
            return position.is_won().then_some(true);
        }
        if seen.insert((position.key(), position.drawable)) {
            let first = open.len();
            open.extend(position.steps().iter().map(|step| position.after(step, &order)));
            open[first..].reverse();
        }
    }
    Some(false)
}

/// Counts the late positions that both the solver and the exhaustive search find lost and won.
fn agree_with_the_rules(seeds: Range<u64>, limit: usize) -> [usize; 2] {
    let mut agreed = [0; 2];
    for (seed, size) in cases(seeds) {
        let table = late_position(seed, size);
        if let Some(truth) = exhaust(&table, limit, |_, _| true) {
            let verdict = solve(&table);
            assert_ne!(verdict, Verdict::Unknown, "seed {seed}, {size:?}");
            assert_eq!(verdict != Verdict::Unwinnable, truth, "seed {seed}, {size:?}");
            agreed[usize::from(truth)] += 1;
        }
    }
    agreed
}

/// Counts the games, real and easier, that are lost and won both with and without pruning.
fn agree_without_pruning(seeds: Range<u64>, limit: usize) -> [usize; 2] {
    let mut agreed = [0; 2];
    for (seed, size) in cases(seeds) {
        let table = late_position(seed, size);
        let mut is_harder_game_won = false;
        for &kept in if size == DrawSize::One { &[0][..] } else { &[24, 9, 3] } {
            let Some(is_won) = search(&table, kept, limit) else { continue };
            assert!(is_won || !is_harder_game_won, "seed {seed}, {kept} kept");
            is_harder_game_won = is_won;
            if let Some(truth) = search_unpruned(&table, kept, limit) {
                assert_eq!(is_won, truth, "seed {seed}, {size:?}, {kept} kept");
                agreed[usize::from(truth)] += 1;
            }
        }
    }
    agreed
}

/// Plays on from late positions, half the time at random, and counts the moves after a loss.
fn stay_lost(seeds: Range<u64>, limit: usize) -> usize {
    let mut moves_after_loss = 0;
    for (seed, size) in cases(seeds) {
        let (mut table, mut rng) = (late_position(seed, size), Rng::new(seed));
        let mut is_lost = false;
        for _ in 0..40 {
            let Some(is_won) = search(&table, 24, limit) else { break };
            assert!(!(is_lost && is_won), "seed {seed}, {size:?}");
            moves_after_loss += usize::from(is_lost);
            is_lost = !is_won;
            let moves = [hasty_move(&table, &mut rng), rng.pick(&legal_moves(&table)).copied()];
            let Some(next) = moves[rng.below(2)] else { break };
            table.play(next).unwrap();
        }
    }
    moves_after_loss
}

#[test]
fn verdicts_agree_with_an_exhaustive_search() {
    let [lost, won] = agree_with_the_rules(0..50, 200);
    assert!(lost >= 10 && won >= 10, "{lost} lost, {won} won");
}

#[test]
fn pruning_changes_no_verdict() {
    let [lost, won] = agree_without_pruning(100..250, 1_000);
    assert!(lost >= 50 && won >= 50, "{lost} lost, {won} won");
}

#[test]
fn no_move_turns_a_loss_into_a_win() {
    assert!(stay_lost(300..340, 1_000) >= 500);
}

#[test]
fn finds_wins_that_need_a_card_back_from_a_foundation() {
    let seeds =
        [(DrawSize::One, [19, 36, 43, 47, 56, 118]), (DrawSize::Three, [14, 20, 62, 73, 78, 79])];
    for (size, seed) in seeds.into_iter().flat_map(|(size, seeds)| seeds.map(|seed| (size, seed))) {
        let table = late_position(seed, size);
        let is_won_without = exhaust(&table, 300, |table, next| !takes_back(table, next));
        assert_eq!(is_won_without, Some(false), "seed {seed}, {size:?}");
        assert!(matches!(solve(&table), Verdict::Winnable(_)), "seed {seed}, {size:?}");
    }
}

#[test]
#[ignore = "the long run, which prints the manual's counts"]
fn pruning_holds_at_length() {
    println!("lost and won by the rules: {:?}", agree_with_the_rules(0..15_000, 2_000));
    println!("lost and won without pruning: {:?}", agree_without_pruning(0..100_000, 20_000));
    println!("moves after a loss: {}", stay_lost(0..50_000, 5_000));
}
