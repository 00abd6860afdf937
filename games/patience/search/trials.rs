//! For tests: positions such as people play into, and what any solver must do in them.

pub use crate::games::patience::hints::finish;
use crate::games::patience::hints::{Strategy, Verdict};
use crate::games::patience::model::{Move, Stack, Table};
use crate::kit::Rng;
use std::collections::HashSet;

/// The position after some moves, of which three in four are sensible and the others random.
pub fn played(mut table: Table, moves: usize, strategy: &dyn Strategy, rng: &mut Rng) -> Table {
    for _ in 0..moves {
        let sensible = (rng.below(4) > 0).then(|| strategy.sensible(&table)).flatten();
        let shifts = || {
            let mut moves = table.legal_moves();
            moves.retain(|&step| step != Move::Draw);
            moves
        };
        if let Some(step) = sensible.or_else(|| rng.pick(&shifts()).copied()) {
            table = table.after(&[step]);
        }
    }
    table
}

/// Follows the hints that a verdict gives: its win, or else sensible moves for as long as there are
/// any. No position may come twice, and a position that is called lost may not end in a win.
pub fn follow_hints(start: &Table, verdict: &Verdict, strategy: &dyn Strategy) {
    let mut table = start.clone();
    let mut met = HashSet::from([table.stacks().to_vec()]);
    let mut plan = if let Verdict::Winnable(moves) = verdict { Some(moves.iter()) } else { None };
    loop {
        let hint = match &mut plan {
            Some(plan) => plan.next().copied(),
            None => strategy.sensible(&table),
        };
        let Some(step) = hint else { break };
        assert_eq!(table.play(step), Ok(()), "{step:?} from {start:?}");
        assert!(met.insert(table.stacks().to_vec()), "a circle from {start:?}");
    }
    if *verdict != Verdict::Unknown {
        assert_eq!(table.is_won(), plan.is_some(), "{start:?}");
    }
}

/// Whether a position can be won, by trying every move that the rules allow. `None` if that meets
/// more than `most` positions. Those that `arrange` makes equal count as one.
pub fn can_be_won(start: &Table, most: usize, arrange: fn(&Table) -> Vec<Stack>) -> Option<bool> {
    let mut met = HashSet::from([arrange(start)]);
    let mut open = vec![start.clone()];
    while let Some(table) = open.pop() {
        if table.is_won() {
            return Some(true);
        }
        // Moves home are tried first, which finds wins sooner.
        let mut moves = table.legal_moves();
        moves.sort_by_key(|step| matches!(step, Move::Shift { to, .. } if to.is_foundation()));
        let next = moves.into_iter().map(|step| table.clone().after(&[step]));
        open.extend(next.filter(|next| met.insert(arrange(next))));
        if met.len() > most {
            return None;
        }
    }
    Some(false)
}

/// How many verdicts of each kind there were.
#[derive(Debug, Default)]
pub struct Tally {
    pub won: usize,
    pub lost: usize,
    pub unknown: usize,
}

impl Tally {
    pub fn add(&mut self, verdict: &Verdict) {
        match verdict {
            Verdict::Winnable(_) => self.won += 1,
            Verdict::Unwinnable => self.lost += 1,
            Verdict::Unknown => self.unknown += 1,
        }
    }
}
