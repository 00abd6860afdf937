//! A player who never plans and cannot see face-down cards. How often it wins grades a deal.

use crate::games::patience::hints::tactics;
use crate::games::patience::hints::{Grade, Work};
use crate::games::patience::model::{Move, Place, Table};
use crate::kit::Rng;

/// How many times it plays a deal.
const TRIES: usize = 10;
/// A deal is easy if it wins this many of them, and hard if it wins none.
const EASY_WINS: usize = 7;

/// Plays one game a slice.
pub fn grade(table: &Table) -> Work<Grade> {
    let table = table.clone();
    let mut rng = Rng::new(0);
    let mut results = Vec::new();
    Box::new(move || {
        results.push(wins(table.clone(), &mut rng));
        let won = results.iter().filter(|&&is_won| is_won).count();
        (results.len() == TRIES).then_some(match won {
            0 => Grade::Hard,
            1..EASY_WINS => Grade::Medium,
            _ => Grade::Easy,
        })
    })
}

/// Makes any obvious move, clicks the stock when there is none, and gives up after an idle pass.
fn wins(mut table: Table, rng: &mut Rng) -> bool {
    let mut last_shift_in_pass = 0;
    while !table.is_won() && table.redeals() <= last_shift_in_pass + 1 {
        let step = rng.pick(&obvious_moves(&table)).copied().unwrap_or(Move::Draw);
        if step != Move::Draw {
            last_shift_in_pass = table.redeals();
        }
        if table.play(step).is_err() {
            break;
        }
    }
    table.is_won()
}

/// A card home, all the face-up cards of a pile onto another, or the waste's card onto a pile.
fn obvious_moves(table: &Table) -> Vec<Move> {
    let heads = table.piles().filter_map(|pile| table.stack(pile).face_up().first().copied());
    let covering = table.piles().filter_map(|pile| match table.stack(pile).face_up() {
        [_, .., top] => table.move_home(*top),
        _ => None,
    });
    let cards = heads.chain(table.stack(Place::Waste).top());
    cards.filter_map(|card| tactics::tap(table, card)).chain(covering).collect()
}

#[cfg(test)]
mod tests {
    use super::super::rules::RULES;
    use super::super::solver::is_quickly_winnable;
    use super::super::variants::DrawSize;
    use super::*;

    /// For each grade, how many winnable deals get it, and how many of those the player then wins
    /// in one more game, with other luck than it was graded by.
    fn survey(size: DrawSize, deals: u64) -> [(usize, usize); 3] {
        let mut counts = [(0, 0); 3];
        let tables = (1..=deals).map(|number| RULES.deal(number, size.variant()));
        for (table, seed) in tables.filter(is_quickly_winnable).zip(1..) {
            let grade = std::iter::repeat_with(grade(&table)).flatten().next().unwrap();
            counts[grade as usize].0 += 1;
            counts[grade as usize].1 += usize::from(wins(table, &mut Rng::new(seed)));
        }
        counts
    }

    #[test]
    fn easier_deals_are_won_more_often() {
        let counts = survey(DrawSize::One, 80);
        let [easy, medium, hard] = counts.map(|(deals, won)| 100 * won / deals);
        assert!(easy > 75 && easy > medium && medium > hard && hard < 15, "{counts:?}");
    }

    #[test]
    #[ignore = "prints the manual's figures"]
    fn grades_at_length() {
        for size in [DrawSize::One, DrawSize::Three] {
            println!("{size:?}, easy to hard, as deals and wins: {:?}", survey(size, 1000));
        }
    }
}
