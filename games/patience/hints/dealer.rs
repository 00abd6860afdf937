//! Choosing the next deal.

use super::{Grade, Strategy, Work};
use crate::games::patience::model::{Rules, Terms, Variant};
use crate::kit::{Date, Rng};

/// Random deals have up to nine digits, so that they are easy to pass on.
const RANDOM_NUMBERS: usize = 999_999_999;
/// After this many winnable deals of the wrong grade, any winnable deal will do.
const MOST_GRADED: usize = 300;

/// What the player wants of a random deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Any,
    Winnable,
    Graded(Grade),
}

/// What is being found out about a candidate.
enum Trial {
    Proving(Work<bool>),
    Grading(Work<Grade>),
}

pub fn random_number(rng: &mut Rng) -> u64 {
    rng.below(RANDOM_NUMBERS) as u64 + 1
}

/// A random deal that is as wished.
pub fn random_deal(
    rules: &'static dyn Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    wish: Wish,
    seed: u64,
) -> Work<Terms> {
    let mut rng = Rng::new(seed);
    let mut next_number = move || random_number(&mut rng);
    match wish {
        Wish::Any => Box::new(move || Some(Terms { number: next_number(), variant })),
        Wish::Winnable => first_winnable(rules, strategy, variant, None, next_number),
        Wish::Graded(grade) => first_winnable(rules, strategy, variant, Some(grade), next_number),
    }
}

/// The first winnable deal from the number YYYYMMDD00 on: the same on every device.
pub fn daily_deal(
    rules: &'static dyn Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    day: Date,
) -> Work<Terms> {
    let (year, month, day) = day.year_month_day();
    let mut number = u64::from(year * 10_000 + month * 100 + day) * 100 - 1;
    first_winnable(rules, strategy, variant, None, move || {
        number += 1;
        number
    })
}

fn first_winnable(
    rules: &'static dyn Rules,
    strategy: &'static dyn Strategy,
    variant: Variant,
    wanted: Option<Grade>,
    mut next_number: impl FnMut() -> u64 + Send + 'static,
) -> Work<Terms> {
    let opening = move |number| rules.deal(number, rules.whole_game(variant));
    let mut number = next_number();
    let mut trial = Trial::Proving(strategy.prove_winnable(&opening(number)));
    let mut graded = 0;
    Box::new(move || {
        let is_accepted = match &mut trial {
            Trial::Proving(work) => {
                let is_winnable = work()?;
                if is_winnable && wanted.is_some() && graded < MOST_GRADED {
                    graded += 1;
                    trial = Trial::Grading(strategy.grade(&opening(number)));
                    return None;
                }
                is_winnable
            }
            Trial::Grading(work) => Some(work()?) == wanted,
        };
        if is_accepted {
            return Some(Terms { number, variant });
        }
        number = next_number();
        trial = Trial::Proving(strategy.prove_winnable(&opening(number)));
        None
    })
}
