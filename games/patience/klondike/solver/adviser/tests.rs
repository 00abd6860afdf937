//! The stored networks' play.

use super::super::super::rules::RULES;
use super::lookahead::chance_when_open;
use super::*;
use crate::games::patience::hints::finish;
use crate::games::patience::model::Place;

/// Plays a deal whose stock is known by the network alone, and gives the last table.
fn played(number: u64, size: DrawSize) -> Table {
    finish(in_slices(async move {
        let (mut table, mut known) = (RULES.deal(number, size.variant()), Known::default());
        known.extend(table.stack(Place::Stock).cards().iter().copied());
        loop {
            let sight = Sight::new(&table, &known);
            let Some(mut adviser) = Adviser::new(&sight, Care::Quick) else { return table };
            match adviser.best_line(&sight.guess(), 0).await {
                Some((moves, ..)) if !moves.is_empty() => table = table.after(&moves),
                _ => return table,
            }
        }
    }))
}

fn is_won_in_the_end(table: &Table) -> bool {
    let order = Order::of(table);
    chance_when_open(Position::of(table, &order), &order) == 1.0
}

#[test]
fn the_stored_networks_play_well_and_give_up_only_lost_games() {
    for (size, least) in [(DrawSize::Three, 15), (DrawSize::One, 26)] {
        let ends = (1..=40).map(|number| played(number, size));
        let (open, given_up): (Vec<_>, Vec<_>) = ends.partition(|end| end.hidden_cards() <= 1);
        assert!(open.iter().filter(|end| is_won_in_the_end(end)).count() >= least, "{size:?}");
        assert!(!given_up.iter().any(is_won_in_the_end), "{size:?}");
    }
}
