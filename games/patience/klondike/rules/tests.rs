use super::*;
use crate::games::patience::model::{Illegal, Move, Piece, Place, Table};

fn card(name: &str) -> Piece {
    Piece::parse(name).unwrap()
}

fn table(draw_size: DrawSize, stacks: &[(Place, &str)]) -> Table {
    Table::sketch(&RULES, draw_size.variant(), stacks)
}

fn shift(name: &str, to: Place) -> Move {
    Move::Shift { card: card(name), to }
}

#[test]
fn the_deal_fills_the_piles_in_order_and_leaves_24_in_the_stock() {
    let deal = RULES.shuffled(5, DrawSize::One.variant());
    let mut table = RULES.lay_out(&deal, DrawSize::One.variant());
    let piles: Vec<_> = table.piles().flat_map(|pile| table.stack(pile).cards().to_vec()).collect();
    assert_eq!(piles, Piece::all_of(&deal)[..28]);
    for (pile, hidden) in table.piles().zip(0..) {
        assert_eq!(
            (table.stack(pile).face_down().len(), table.stack(pile).face_up().len()),
            (hidden, 1)
        );
    }
    table = table.after(&[Move::Draw; 24]);
    assert_eq!(table.stack(Place::Waste).cards(), &Piece::all_of(&deal)[28..]);
}

#[test]
fn the_waste_returns_in_the_same_order_any_number_of_times() {
    for (draw_size, pass) in [(DrawSize::One, 25), (DrawSize::Three, 9)] {
        let opening = RULES.deal(1, draw_size.variant());
        assert_eq!(opening.clone().after(&vec![Move::Draw; pass * 5]).stacks(), opening.stacks());
        assert_ne!(opening.clone().after(&vec![Move::Draw; pass - 1]).stacks(), opening.stacks());
    }
}

#[test]
fn piles_build_down_in_alternating_colours_from_a_king() {
    let stacks = [
        (Place::Pile(0), "8S"),
        (Place::Pile(1), "7H 6C"),
        (Place::Pile(2), "7C"),
        (Place::Waste, "7D KD"),
    ];
    let table = table(DrawSize::One, &stacks);
    assert_eq!(table.check(shift("7H", Place::Pile(0))), Ok(()));
    assert_eq!(table.check(shift("KD", Place::Pile(6))), Ok(()));
    for wrong in [
        shift("7C", Place::Pile(0)),
        shift("8S", Place::Pile(6)),
        shift("KD", Place::Pile(0)),
        shift("7H", Place::Waste),
    ] {
        assert_eq!(table.check(wrong), Err(Illegal::DoesNotFit), "{wrong:?}");
    }
    assert_eq!(table.check(shift("7D", Place::Pile(0))), Err(Illegal::OutOfReach));
}

#[test]
fn foundations_build_up_by_suit_one_card_at_a_time_and_give_cards_back() {
    let stacks = [
        (Place::Foundation(2), "AH"),
        (Place::Pile(0), "2H AS"),
        (Place::Pile(1), "2D"),
        (Place::Pile(2), "3C"),
    ];
    let mut table = table(DrawSize::One, &stacks);
    for wrong in [
        shift("2H", Place::Foundation(2)),
        shift("2D", Place::Foundation(2)),
        shift("2D", Place::Foundation(0)),
    ] {
        assert_eq!(table.check(wrong), Err(Illegal::DoesNotFit), "{wrong:?}");
    }
    assert_eq!(table.play(shift("AS", Place::Foundation(3))), Ok(()));
    assert_eq!(table.move_home(card("2H")), Some(shift("2H", Place::Foundation(2))));
    assert_eq!(table.play(shift("2H", Place::Foundation(2))), Ok(()));
    assert_eq!(table.play(shift("2H", Place::Pile(2))), Ok(()));
}

#[test]
fn an_uncovered_card_turns_over_and_a_hidden_one_cannot_move() {
    let mut table = table(DrawSize::One, &[(Place::Pile(0), "KS AD|AH")]);
    assert_eq!(table.play(shift("KS", Place::Pile(1))), Err(Illegal::OutOfReach));
    table.play(shift("AH", Place::Foundation(0))).unwrap();
    assert_eq!(table.stack(Place::Pile(0)).face_up(), [card("AD")]);
    assert_eq!(table.stack(Place::Pile(0)).face_down(), [card("KS")]);
}

#[test]
fn every_card_is_equally_likely_in_every_place() {
    const EXPECTED: u32 = 400;
    let mut counts = [[0; 52]; 52];
    for deal in
        (0..52 * u64::from(EXPECTED)).map(|number| RULES.shuffled(number, DrawSize::One.variant()))
    {
        for (place, card) in deal.iter().enumerate() {
            counts[place][card.index()] += 1;
        }
    }
    let squares = counts.as_flattened().iter().map(|&count| EXPECTED.abs_diff(count).pow(2));
    // A fair shuffle gives a chi-squared of 52 * 51, give or take 75.
    let chi_squared = squares.sum::<u32>() / EXPECTED;
    assert!((2350..2950).contains(&chi_squared), "{chi_squared}");
}
