//! Choosing, among the moves that win, those that the adviser would make without peeking.

use super::{Strategy, Verdict, Work, plan};
use crate::games::patience::adviser::{Care, Sight};
use crate::games::patience::hints::slices::{in_slices, result_of};
use crate::games::patience::model::{Move, Table};

/// The slices that the adviser gets, and the solver to check its advice, while a player is waiting.
const ADVISING_SLICES: usize = 100;
const CHECKING_SLICES: usize = 40;

/// A win that has been compared with the advice, as far as the next unseen card.
pub struct Preference {
    pub plan: Vec<Move>,
    /// The position where it leaves advice that is proved to lose, if it does.
    pub peeks_at: Option<Table>,
}

/// A win that begins with the adviser's moves, or else the one that was given.
pub fn prefer_advice(
    strategy: &'static dyn Strategy,
    sight: Sight,
    table: Table,
    plan: Vec<Move>,
    memory: usize,
) -> Work<Preference> {
    in_slices(async move {
        let mut losing = Vec::new();
        // Quick advice that wins will do. Only the best may be said to lose.
        for care in [Care::Quick, Care::Full] {
            let counsel = within(ADVISING_SLICES, strategy.advise(&sight, None, care)).await;
            let advice = counsel.map(|counsel| counsel.moves).unwrap_or_default();
            if plan.starts_with(&advice) {
                return Preference { plan, peeks_at: None };
            } else if advice == losing {
                break;
            }
            let after = table.clone().after(&advice);
            let verdict = match plan::without(&plan, &advice, &after) {
                Some(rest) => Verdict::Winnable(rest),
                None => check(strategy, &after, memory).await,
            };
            match verdict {
                Verdict::Winnable(rest) => {
                    return Preference { plan: [advice, rest].concat(), peeks_at: None };
                }
                Verdict::Unknown => return Preference { plan, peeks_at: None },
                Verdict::Unwinnable => losing = advice,
            }
        }
        let shared = plan.iter().zip(&losing).take_while(|(a, b)| a == b).count();
        Preference { peeks_at: Some(table.after(&plan[..shared])), plan }
    })
}

/// What the solver can say of a position in a few hundredths of a second.
pub async fn check(strategy: &'static dyn Strategy, table: &Table, memory: usize) -> Verdict {
    match within(CHECKING_SLICES, strategy.solve_quickly(table)).await {
        Some(Verdict::Unknown) => within(CHECKING_SLICES, strategy.solve(table, memory)).await,
        verdict => verdict,
    }
    .unwrap_or(Verdict::Unknown)
}

/// The result of some work, unless that takes more slices than this.
async fn within<T: 'static>(slices: usize, mut work: Work<T>) -> Option<T> {
    let mut slices = 0..slices;
    result_of(Box::new(move || slices.next().map_or(Some(None), |_| work().map(Some)))).await
}
