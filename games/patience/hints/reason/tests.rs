//! Every reason is true of the table, in every patience.

use super::Reason::{self, *};
use crate::games::patience::adviser::Sight;
use crate::games::patience::hints::Verdict;
use crate::games::patience::model::{Known, Move, Piece, Place, Table, Variant};
use crate::games::patience::search::trials::finish;
use crate::games::patience::tests::all;
use crate::kit::{Lang, Rng};
use std::collections::HashSet;

fn count(table: &Table, is_counted: impl Fn(Place) -> bool) -> usize {
    table.places().filter(|&place| is_counted(place)).count()
}

fn spaces(table: &Table) -> usize {
    count(table, |place| place.is_pile() && table.stack(place).is_empty())
}

/// How many face-up cards lie on the next higher rank, and on a card that suits them.
fn in_order(table: &Table, suits: impl Fn(Piece, Piece) -> bool) -> usize {
    let pairs = table.piles().flat_map(|pile| table.stack(pile).face_up().windows(2));
    pairs.filter(|it| table.height(it[0]) == table.height(it[1]) + 1 && suits(it[0], it[1])).count()
}

fn has_more_order(after: &Table, before: &Table) -> bool {
    let tests: [fn(Piece, Piece) -> bool; 3] =
        [|_, _| true, |a, b| a.suit() == b.suit(), |a, b| a.suit().is_red() != b.suit().is_red()];
    tests.into_iter().any(|suits| in_order(after, suits) > in_order(before, suits))
}

/// Whether the words of a reason hold for the first of these moves.
fn is_true(reason: Reason, before: &Table, moves: &[Move]) -> bool {
    let after = &before.clone().after(&moves[..1]);
    let size = |table: &Table, place| table.stack(place).cards().len();
    let face_down = |table: &Table, place| table.stack(place).face_down().len();
    let Move::Shift { card, to } = moves[0] else {
        let draws = moves.iter().take_while(|&&step| step == Move::Draw).count();
        return match (reason, moves.get(draws)) {
            (OnlyMove, _) => before.legal_moves().len() == 1,
            (DealsRow, _) => size(after, Place::Pile(0)) != size(before, Place::Pile(0)),
            (NewPass, _) => after.redeals() > before.redeals(),
            (ShowsStock, _) => size(after, Place::Stock) < size(before, Place::Stock),
            (TowardsStockCard, Some(&Move::Shift { card, .. })) => {
                matches!(before.locate(card).0, Place::Stock | Place::Waste)
            }
            _ => false,
        };
    };
    let (from, depth) = before.locate(card);
    // Whether the moves come to something, and could not have been made without the first.
    let prepares = |has_come: &dyn Fn(&Table) -> bool| {
        let (mut with, mut without, mut is_needed) = (after.clone(), before.clone(), false);
        moves[1..].iter().take(8).any(|&step| {
            is_needed |= without.play(step).is_err();
            with.play(step).is_ok() && is_needed && has_come(&with)
        })
    };
    let out_of_play = |it: &Table| {
        [Place::Stock, Place::Waste, Place::Reserve]
            .map(|place| size(it, place))
            .iter()
            .sum::<usize>()
    };
    let free_cells = |it: &Table| it.cells().filter(|&cell| it.stack(cell).is_empty()).count();
    let is_in_suit = |a: Piece, b: Piece| a.suit() == b.suit();
    match reason {
        Wins => after.is_won(),
        CompletesSuit => after.cards_home() >= before.cards_home() + 13,
        TurnsCard => after.hidden_cards() < before.hidden_cards(),
        TurnsInDeepest => {
            let is_as_deep =
                |it: Place| it.is_pile() && face_down(before, it) >= face_down(before, from);
            face_down(after, from) < face_down(before, from) && count(before, is_as_deep) == 1
        }
        SpaceForKing => {
            let is_king = |step: &Move| matches!(*step, Move::Shift { card, to } if to == from && card.rank() == 13);
            after.stack(from).is_empty() && moves.iter().any(is_king)
        }
        EmptiesPile => spaces(after) > spaces(before),
        SafelyHome => {
            // An ace needs no card to lie on, since it can go home.
            let needs = |step: &Move| matches!(*step, Move::Shift { card, to } if to == from && before.height(card) > 0);
            to.is_foundation() && !(from.is_pile() && before.legal_moves().iter().any(|it| needs(it) && !matches!(*it, Move::Shift { card, .. } if before.locate(card).0.is_foundation())))
        }
        SendsHome | ClearsCard => after.cards_home() == before.cards_home() + 1,
        ClearsPair => card.rank() + before.stack(to).top().unwrap().rank() == 13,
        FromReserve => size(after, Place::Reserve) < size(before, Place::Reserve),
        FreesCell => free_cells(after) > free_cells(before),
        FromWaste => from == Place::Waste && to.is_pile(),
        JoinsSuit => in_order(after, is_in_suit) > in_order(before, is_in_suit),
        AddsOrder => has_more_order(after, before),
        TowardsSuit => prepares(&|it| it.cards_home() >= before.cards_home() + 13),
        TowardsTurn => prepares(&|it| it.hidden_cards() < before.hidden_cards()),
        TowardsSpace => prepares(&|it| spaces(it) > spaces(before)),
        TowardsHome => prepares(&|it| it.cards_home() > before.cards_home()),
        TowardsNewCard => prepares(&|it| out_of_play(it) < out_of_play(after)),
        TowardsOrder => prepares(&|it| has_more_order(it, before)),
        MoreFollow(more) => {
            before.clone().after(&moves[..=more]).cards_home() == after.cards_home() + more
                && !moves[..=more].contains(&Move::Draw)
        }
        Uncovers if before.rules().covers.is_empty() => depth > 0 && size(after, from) == depth,
        Uncovers => count(before, |it| before.is_covered(it) && !after.is_covered(it)) > 0,
        TakesBack => after.cards_home() < before.cards_home(),
        Rearranges => after.locate(card).0 != from,
        OnlyMove | DealsRow | TowardsStockCard | NewPass | ShowsStock => false,
    }
}

fn random_moves(mut table: Table, rng: &mut Rng) -> Vec<Move> {
    let next = |_| {
        let step = *rng.pick(&table.legal_moves())?;
        table.play(step).ok().map(|()| step)
    };
    (0..80).map_while(next).collect()
}

/// For every patience: some deals, each with moves at random, and with a win if one is quickly found.
fn games() -> Vec<(Table, Vec<Move>)> {
    let (mut games, mut rng) = (Vec::new(), Rng::new(1));
    for patience in all() {
        for number in 1..=3 {
            let deal = patience.rules.deal(number, Variant::usual(patience.rules.choices()));
            games.push((deal.clone(), random_moves(deal.clone(), &mut rng)));
            if let Verdict::Winnable(win) = finish(patience.strategy.solve_quickly(&deal)) {
                games.push((deal, win));
            }
        }
    }
    games
}

#[test]
fn every_reason_is_true_and_tells_of_no_hidden_card() {
    let mut texts = HashSet::new();
    for (mut table, moves) in games() {
        let mut known = Known::default();
        for line in (0..moves.len()).map(|made| &moves[made..]) {
            let reason = Reason::of(&table, line);
            assert!(is_true(reason, &table, line), "{reason:?} of {line:?} on {table:?}");
            known.look_at(&table);
            let sight = Sight::new(&table, &known);
            let (guess, seen) = (sight.guess(), sight.until_news(&table, line));
            assert_eq!(Reason::of(&guess, seen), reason, "{line:?} on {table:?}");
            let reason = if let MoreFollow(_) = reason { MoreFollow(2) } else { reason };
            texts.insert(reason.text(Lang::ENGLISH));
            table = table.after(&line[..1]);
        }
    }
    assert_eq!(texts.len(), 30, "some reason was never given: {texts:?}");
}
