//! Choosing the next deal.

use super::slices::{in_slices, result_of};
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

/// A random deal that is as wished, with its grade if it was chosen for that.
pub fn random_deal(
    rules: &'static Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    filter: DealFilter,
    seed: u64,
) -> Work<(DealId, Option<Grade>)> {
    let mut rng = Rng::new(seed);
    let mut next_number = move || random_number(&mut rng);
    match filter {
        DealFilter::Any => {
            Box::new(move || Some((DealId { number: next_number(), variant }, None)))
        }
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
    let mut search = first_winnable(rules, strategy, variant, None, move || {
        number += 1;
        number
    });
    Box::new(move || Some(search()?.0))
}

fn first_winnable(
    rules: &'static Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    wanted: Option<Grade>,
    mut next_number: impl FnMut() -> u64 + Send + 'static,
) -> Work<(DealId, Option<Grade>)> {
    let mut grades = std::iter::repeat_n(wanted, MOST_GRADED);
    in_slices(async move {
        loop {
            let (number, grade) = (next_number(), grades.next().flatten());
            if suits(strategy, &rules.deal(number, rules.whole_game(variant)), grade).await {
                return (DealId { number, variant }, grade);
            }
        }
    })
}

/// Whether a deal is winnable, and of the grade if one is wanted. Grading rejects most deals for
/// less work than a proof, unless hard ones are wanted: a lost deal is graded hard too.
async fn suits(strategy: &dyn Strategy, opening: &Table, wanted: Option<Grade>) -> bool {
    let is_winnable = async || result_of(strategy.prove_winnable(opening)).await;
    let has_grade = async || Some(result_of(strategy.grade(opening)).await) == wanted;
    match wanted {
        None => is_winnable().await,
        Some(Grade::Hard) => is_winnable().await && has_grade().await,
        Some(_) => has_grade().await && is_winnable().await,
    }
}
