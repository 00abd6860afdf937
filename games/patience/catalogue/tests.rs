//! The rules that only the catalogue's games have, and the help that follows from them.

use super::*;
use crate::games::patience::hints::{Strategy, tactics};
use crate::games::patience::model::Place::{Cell, Foundation, Pile, Reserve, Stock, Waste};
use crate::games::patience::model::{
    Illegal, Logged, Move, Piece, Place, Play, Rules, Table, Variant,
};
use crate::games::patience::search::trials::finish;
use crate::games::patience::solver::General;
use std::collections::HashSet;

fn sketch(rules: &Rules, stacks: &[(Place, &str)]) -> Table {
    Table::sketch(rules, Variant::default(), stacks)
}

fn shift(name: &str, to: Place) -> Move {
    Move::Shift { card: Piece::parse(name).unwrap(), to }
}

fn shown(table: &Table, place: Place) -> String {
    format!("{:?}", table.stack(place).face_up())
}

/// The score after each move.
fn scores(table: Table, moves: &[Move]) -> Vec<i32> {
    let mut play = Play::given(table);
    let score_after = |&step| {
        play.make(Logged { step, is_automatic: false }).unwrap();
        play.score().unwrap()
    };
    moves.iter().map(score_after).collect()
}

#[test]
fn pyramid_pairs_free_cards_and_scores_them() {
    let pyramid =
        [(Pile(0), "6S"), (Pile(1), "KH"), (Pile(2), "7D"), (Waste, "4C"), (Stock, "7C|9H 6H")];
    let table = sketch(&pyramid::RULES, &pyramid);
    assert_eq!(table.check(shift("7D", Pile(0))), Err(Illegal::DoesNotFit));
    assert_eq!(table.check(shift("6S", Pile(2))), Err(Illegal::OutOfReach));
    assert_eq!(table.check(shift("7D", Waste)), Err(Illegal::DoesNotFit));
    let moves =
        [shift("7D", Stock), shift("9H", Waste), shift("KH", Foundation(0)), shift("7C", Pile(0))];
    // Five rows are clear from the start, and the win leaves two passes unused.
    assert_eq!(scores(table, &moves), [135, 145, 175, 410]);
}

#[test]
fn pyramids_stock_is_gone_through_three_times() {
    let table = pyramid::RULES.deal(1, Variant::default());
    assert_eq!(table.after(&[Move::Draw; 3 * 24 + 2]).check(Move::Draw), Err(Illegal::NoPassLeft));
}

#[test]
fn tripeaks_turns_uncovered_cards_and_pays_more_for_each_card_of_a_run() {
    let peaks = [(Pile(0), "9C|"), (Pile(3), "KS"), (Pile(4), "AH"), (Pile(5), "QD")];
    let table = sketch(
        &tripeaks::RULES,
        &[&peaks[..], &[(Foundation(0), "2C"), (Stock, "5D 8S|")]].concat(),
    );
    let run = ["AH", "KS", "QD"].map(|name| shift(name, Foundation(0)));
    let turned = [1, 2].map(|made| shown(&table.clone().after(&run[..made]), Pile(0)));
    assert_eq!(turned, ["[]", "[9C]"]);
    let moves = [&run[..], &[Move::Draw, shift("9C", Foundation(0))]].concat();
    assert_eq!(scores(table, &moves), [10, 30, 60, 60, 60 + 10 + 50 + 20]);
}

#[test]
fn in_golf_king_and_ace_are_not_neighbours_and_nothing_goes_on_a_pile() {
    let table = sketch(&golf::RULES, &[(Pile(0), "AS"), (Pile(1), "QH"), (Foundation(0), "KC")]);
    assert_eq!(table.legal_moves(), [shift("QH", Foundation(0))]);
}

#[test]
fn canfields_ranks_go_round_from_its_base_and_its_reserve_fills_a_space() {
    let piles = [(Pile(0), "KS"), (Pile(1), "AH"), (Pile(2), "7C"), (Pile(3), "8D")];
    let table = sketch(
        &canfield::RULES,
        &[&piles[..], &[(Foundation(0), "8S"), (Reserve, "3C|4D")]].concat(),
    );
    assert_eq!(table.check(shift("7C", Pile(3))), Err(Illegal::DoesNotFit));
    assert_eq!(table.check(shift("AH", Foundation(1))), Err(Illegal::DoesNotFit));
    assert_eq!(table.check(shift("8D", Foundation(1))), Ok(()));
    let table = table.after(&[shift("KS", Pile(1))]);
    assert_eq!([Pile(0), Reserve].map(|place| shown(&table, place)), ["[4D]", "[3C]"]);
}

#[test]
fn a_space_that_takes_only_kings_gives_no_room() {
    let cells = [(Cell(0), "2C"), (Cell(1), "2D"), (Cell(2), "2H")];
    let stacks = [&cells[..], &[(Pile(0), "8S 7S 6S"), (Pile(1), "9S")]].concat();
    let check = |rules| sketch(rules, &stacks).check(shift("8S", Pile(1)));
    assert_eq!(check(&bakers_game::RULES), Ok(()));
    assert_eq!(check(&seahaven::RULES), Err(Illegal::RunTooLong { most: 2 }));
}

#[test]
fn a_card_is_safe_only_if_nothing_could_need_it() {
    let is_safe = |rules, homes: &[&'static str], card| {
        let homes = (0..).map(Foundation).zip(homes.iter().copied());
        tactics::safe_move(&sketch(rules, &homes.chain([(Pile(0), card)]).collect::<Vec<_>>()))
            .is_some()
    };
    assert!(is_safe(&east_haven::RULES, &["AS"], "2S") && !is_safe(&yukon::RULES, &["AS"], "2S"));
    assert!(
        is_safe(&fan::RULES, &["AS 2S"], "3S")
            && !is_safe(&beleaguered_castle::RULES, &["AS 2S"], "3S")
    );
    assert!(
        is_safe(&forty_thieves::RULES, &["AS", "AS1"], "2S")
            && !is_safe(&forty_thieves::RULES, &["AS"], "2S")
    );
    assert!(!is_safe(&golf::RULES, &["AS"], "2S"));
}

#[test]
fn a_dead_end_is_judged_only_by_cards_that_have_been_seen() {
    let is_dead_end = |table: &Table| finish(General::USUAL.is_dead_end(table));
    let after_a_pass = |stock| {
        let table = sketch(&pyramid::RULES, &[(Pile(0), "6S"), (Stock, stock)]);
        assert!(!is_dead_end(&table), "{stock}");
        is_dead_end(&table.after(&[Move::Draw; 4]))
    };
    assert!(after_a_pass("2C 3C|4C") && !after_a_pass("7C 3C|4C"));
}

#[test]
fn sensible_moves_never_go_in_circles() {
    for patience in ALL {
        let mut table = patience.rules.deal(1, Variant::default());
        let mut met = HashSet::new();
        for _ in 0..25 {
            let Some(step) = patience.strategy.sensible(&table) else { break };
            assert!(met.insert((table.stacks().to_vec(), table.redeals())), "{}", patience.id);
            table = table.after(&[step]);
        }
    }
}

#[test]
fn a_deal_that_is_given_by_its_cards_reads_back_and_a_wrong_one_does_not() {
    for &&super::super::Patience { id, rules, .. } in ALL {
        let variant = Variant::default();
        let play = Play::given(rules.deal(1, variant));
        let board = play.board().unwrap();
        assert_eq!(Play::from_board(rules, variant, &board), Some(play), "{id}");
        for wrong in
            [board.replace("7H", "7S"), board.replace("7H", ""), board.replacen('/', " ", 1)]
        {
            assert_eq!(Play::from_board(rules, variant, &wrong), None, "{id}: {wrong}");
        }
    }
}
