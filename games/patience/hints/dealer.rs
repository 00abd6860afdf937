//! Choosing the next deal.

use super::{Grade, Strategy, Work};
use crate::games::patience::model::{DealId, Rules, Table, Variant};
use crate::kit::{Date, Rng};

/// Random deals have up to nine digits, so that they are easy to pass on.
const RANDOM_NUMBERS: usize = 999_999_999;
/// After this many deals that are lost or of another grade, any winnable deal will do.
const MOST_GRADED: usize = 300;

/// What the player wants of a random deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealFilter {
    Any,
    Winnable,
    Graded(Grade),
}

pub fn random_number(rng: &mut Rng) -> u64 {
    rng.below(RANDOM_NUMBERS) as u64 + 1
}

/// A random deal that is as wished.
pub fn random_deal(
    rules: &'static Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    filter: DealFilter,
    seed: u64,
) -> Work<DealId> {
    let mut rng = Rng::new(seed);
    let mut next_number = move || random_number(&mut rng);
    match filter {
        DealFilter::Any => Box::new(move || Some(DealId { number: next_number(), variant })),
        DealFilter::Winnable => first_winnable(rules, strategy, variant, None, next_number),
        DealFilter::Graded(grade) => {
            first_winnable(rules, strategy, variant, Some(grade), next_number)
        }
    }
}

/// The first winnable deal from the number YYYYMMDD00 on: the same on every device.
pub fn daily_deal(
    rules: &'static Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    day: Date,
) -> Work<DealId> {
    let (year, month, day) = day.year_month_day();
    let mut number = u64::from(year * 10_000 + month * 100 + day) * 100 - 1;
    first_winnable(rules, strategy, variant, None, move || {
        number += 1;
        number
    })
}

fn first_winnable(
    rules: &'static Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    wanted: Option<Grade>,
    mut next_number: impl FnMut() -> u64 + Send + 'static,
) -> Work<DealId> {
    let mut grades = std::iter::repeat_n(wanted, MOST_GRADED);
    let mut next_candidate = move || {
        let number = next_number();
        let opening = rules.deal(number, rules.whole_game(variant));
        (number, trials(strategy, &opening, grades.next().flatten()))
    };
    let (mut number, mut trials) = next_candidate();
    Box::new(move || {
        if trials.last_mut()?()? {
            trials.pop();
        } else {
            (number, trials) = next_candidate();
        }
        trials.is_empty().then_some(DealId { number, variant })
    })
}

/// The trials that a deal must pass, the first one last. Grading rejects most deals for less work
/// than a proof, unless hard ones are wanted: a lost deal is graded hard too.
fn trials(strategy: &dyn Strategy, opening: &Table, wanted: Option<Grade>) -> Vec<Work<bool>> {
    let proof = strategy.prove_winnable(opening);
    let Some(wanted) = wanted else { return vec![proof] };
    let mut grade = strategy.grade(opening);
    let grading = Box::new(move || Some(grade()? == wanted));
    if wanted == Grade::Hard { vec![grading, proof] } else { vec![proof, grading] }
}
