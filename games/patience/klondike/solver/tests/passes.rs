//! With a limit on passes, the solver agrees with an exhaustive search of the rules.

use super::super::super::variants::CHOICES;
use super::plain::{exhaust, legal_moves};
use super::{Move, Table, Verdict, rules, solve, wins};
use crate::games::patience::model::Variant;
use crate::kit::Rng;
use std::ops::Range;

/// A position some way along a win, and then a few random moves off it. Hasty play alone would
/// nearly always lose under a limit.
fn near_a_win(seed: u64, variant: &str) -> Option<Table> {
    let opening = rules::RULES.deal(seed, Variant::parse(variant, CHOICES).unwrap());
    let Verdict::Winnable(moves) = solve(&opening) else { return None };
    let mut rng = Rng::new(seed);
    let last_draw = moves.iter().rposition(|&step| step == Move::Draw).unwrap_or(0);
    let mut table = opening.after(&moves[..last_draw.saturating_sub(rng.below(25))]);
    for _ in 0..rng.below(16) {
        let step = if rng.below(2) == 0 { Move::Draw } else { *rng.pick(&legal_moves(&table))? };
        _ = table.play(step);
    }
    Some(table)
}

/// Counts the positions that both find lost, and those that both find won.
fn agree_with_the_rules(variant: &str, seeds: Range<u64>, limit: usize) -> [usize; 2] {
    let mut agreed = [0; 2];
    for (seed, table) in seeds.filter_map(|seed| Some((seed, near_a_win(seed, variant)?))) {
        let Some(truth) = exhaust(&table, limit, |_, _| true) else { continue };
        match solve(&table) {
            Verdict::Winnable(moves) => assert!(truth && wins(table, &moves), "{variant} {seed}"),
            verdict => assert!(!truth && verdict == Verdict::Unwinnable, "{variant} {seed}"),
        }
        agreed[usize::from(truth)] += 1;
    }
    agreed
}

#[test]
fn verdicts_under_a_limit_agree_with_an_exhaustive_search() {
    for (variant, deals) in [("draw1-vegas", 80), ("draw3-vegas", 40)] {
        let [lost, won] = agree_with_the_rules(variant, 0..deals, 300);
        assert!(lost > 0 && won > 0, "{variant}: {lost} lost, {won} won");
    }
}

#[test]
#[ignore = "the long run, which prints the manual's counts"]
fn limits_hold_at_length() {
    for variant in ["draw1-vegas", "draw3-vegas"] {
        println!("{variant}, lost and won: {:?}", agree_with_the_rules(variant, 0..400, 600));
    }
}
