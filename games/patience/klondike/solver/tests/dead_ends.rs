//! A dead end is announced exactly when the rules leave no useful move.

use super::super::super::variants::CHOICES;
use super::super::is_dead_end;
use super::plain::{after, hasty_move};
use super::{Move, Piece, Place, Table, rules};
use crate::games::patience::hints::Strategy;
use crate::games::patience::model::Variant;
use crate::kit::Rng;
use std::collections::HashSet;

/// Whether any moves show a card, play one from the waste or send a new one home, by trying them
/// all. `None` if there are over `limit` positions to try.
fn has_useful_move(start: &Table, limit: usize) -> Option<bool> {
    let is_new_home = |card: Piece| !start.locate(card).0.is_foundation();
    let (mut open, mut met) = (vec![start.clone()], HashSet::new());
    while let Some(table) = open.pop() {
        for step in table.legal_moves() {
            let next = after(&table, step);
            let is_useful = match step {
                Move::Draw => table.redeals() == 0 && !table.stack(Place::Stock).is_empty(),
                Move::Shift { card, to } => {
                    table.locate(card).0 == Place::Waste
                        || next.hidden_cards() < table.hidden_cards()
                        || to.is_foundation() && is_new_home(card)
                }
            };
            if is_useful {
                return Some(true);
            }
            let mut stacks: Vec<_> = next.stacks().iter().map(|it| it.cards().to_vec()).collect();
            stacks.sort();
            if met.insert((stacks, next.stack(Place::Waste).top(), next.redeals_left())) {
                open.push(next);
            }
        }
        if met.len() > limit {
            return None;
        }
    }
    Some(false)
}

/// Plays games until no simple move is left, and on at random. Counts the positions that are
/// rightly called open, and those rightly called dead ends.
fn agree_with_the_rules(games: u64, limit: usize) -> [usize; 2] {
    let mut agreed = [0; 2];
    let variants = ["draw1", "draw3", "draw1-vegas", "draw3-vegas"].into_iter().cycle();
    for (seed, variant) in (0..games).zip(variants) {
        let mut table = rules::RULES.deal(seed, Variant::parse(variant, CHOICES).unwrap());
        let mut rng = Rng::new(seed);
        let mut checks = 0;
        while checks < 3 && !table.is_won() {
            let is_stock_seen = table.redeals() > 0 || table.stack(Place::Stock).is_empty();
            let simple =
                rules::Klondike.sensible(&table).or((!is_stock_seen).then_some(Move::Draw));
            if simple.is_none() || rng.below(50) == 0 {
                let said = std::iter::repeat_with(is_dead_end(&table)).flatten().next().unwrap();
                if let Some(truth) = has_useful_move(&table, limit) {
                    assert_eq!(said, !truth, "seed {seed}, {variant}: {table:?}");
                    agreed[usize::from(said)] += 1;
                }
            }
            checks += usize::from(simple.is_none());
            let Some(step) = simple.or_else(|| hasty_move(&table, &mut rng)) else { break };
            table.play(step).unwrap();
        }
    }
    agreed
}

#[test]
fn dead_ends_agree_with_an_exhaustive_search() {
    let [open, dead] = agree_with_the_rules(100, 100);
    assert!(open >= 50 && dead >= 50, "{open} open, {dead} dead");
}

#[test]
#[ignore = "the long run, which prints the manual's counts"]
fn dead_ends_hold_at_length() {
    println!("open and dead: {:?}", agree_with_the_rules(2_000, 400));
}
