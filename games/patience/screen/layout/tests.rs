//! Every patience's layout on screens of every shape.

use super::super::cursor::Cursor;
use super::*;
use crate::games::patience::model::{Goal, Stack, Variant};
use crate::games::patience::tests::all;
use crate::games::patience::{freecell, klondike};
use crate::kit::{Direction, Lang, Rng};
use std::collections::{HashMap, HashSet};

/// Screens of every shape, each with every way of sitting at it.
fn screens() -> impl Iterator<Item = (Screen, LayoutOptions)> {
    let phones = [(320, 568), (568, 320), (390, 844), (640, 360)];
    let others = [(1000, 700), (1000, 560), (1700, 700), (1000, 1780)];
    phones.into_iter().chain(others).flat_map(|(width, height)| {
        let screen = Screen::new(vec2(width as f32, height as f32), Lang::ENGLISH);
        [(false, false), (true, false), (true, true)].map(|(is_left_handed, has_stock_below)| {
            (screen, LayoutOptions { is_left_handed, has_stock_below, deck: Deck::default() })
        })
    })
}

fn first_deal(rules: &Rules) -> Table {
    rules.deal(1, Variant::usual(rules.choices()))
}

/// Whether the arrows lead from one uncovered place to every other, and back.
fn arrows_reach_all(table: &Table, layout: &Layout) -> bool {
    let neighbours = |place| {
        Direction::ALL.map(|way| {
            let mut cursor = Cursor::on(place);
            cursor.step(way, false, table, layout);
            cursor.place
        })
    };
    let places: Vec<_> = layout.places(table).filter(|&it| !table.is_covered(it)).collect();
    let map: HashMap<_, _> = places.iter().map(|&at| (at, neighbours(at))).collect();
    let leads = |from, to| map[&from].contains(&to);
    [false, true].into_iter().all(|is_back| {
        let (mut reached, mut open) = (HashSet::from([places[0]]), vec![places[0]]);
        while let Some(place) = open.pop() {
            let is_next = |&it: &Place| if is_back { leads(it, place) } else { leads(place, it) };
            open.extend(places.iter().copied().filter(is_next).filter(|&it| reached.insert(it)));
        }
        reached.len() == places.len()
    })
}

#[test]
fn the_arrows_lead_to_every_uncovered_place_and_back() {
    let mut rng = Rng::new(1);
    for patience in all() {
        let is_heap = !patience.rules.covers.is_empty();
        let games = if is_heap { 20 } else { 1 };
        for (screen, options) in (0..games).flat_map(|_| screens().step_by(5)) {
            let mut table = first_deal(patience.rules);
            let layout = Layout::new(screen, &table, options);
            // In a heap, any of the free cards may go next.
            loop {
                assert!(arrows_reach_all(&table, &layout), "{}: {table:?}", patience.id);
                let is_free = |&it: &Place| !table.is_covered(it) && !table.stack(it).is_empty();
                let free: Vec<_> = table.piles().filter(is_free).collect();
                let Some(&gone) = rng.pick(&free).filter(|_| is_heap) else { break };
                let left = table.places().filter(|&it| it != gone);
                table = table.with_stacks(left.map(|it| (it, table.stack(it).clone())));
            }
        }
    }
}

#[test]
fn the_arrows_reach_every_face_up_card_of_a_pile() {
    let table = first_deal(freecell::PATIENCE.rules);
    let (screen, options) = screens().next().unwrap();
    let layout = Layout::new(screen, &table, options);
    let mut cursor = Cursor::on(Place::Pile(0));
    for &card in table.stack(Place::Pile(0)).cards().iter().rev() {
        assert_eq!(cursor.card(&table), Some(card));
        cursor.step(Direction::Up, true, &table, &layout);
    }
    assert_eq!(cursor.place, Place::Cell(0));
}

#[test]
fn places_keep_apart_and_on_the_cloth_even_if_a_pile_has_the_whole_pack() {
    for patience in all() {
        let (rules, deal) = (patience.rules, first_deal(patience.rules));
        let pack: Vec<_> = deal.stacks().iter().flat_map(Stack::cards).copied().collect();
        let stacks = deal.places().map(|place| match place {
            Place::Pile(3) if rules.build != Build::Never => (place, Stack::new(pack.clone(), 3)),
            _ => (place, deal.stack(place).clone()),
        });
        let table = Table::new(rules, deal.variant(), stacks);
        for (screen, options) in screens() {
            let layout = Layout::new(screen, &table, options);
            let case = format!("{} at {}, {options:?}", patience.id, screen.bounds.size());
            let extents: Vec<_> =
                table.places().map(|at| (at, layout.extent(&table, at))).collect();
            for (index, &(place, extent)) in extents.iter().enumerate() {
                let room = layout.cloth.inset(-4.0);
                assert_eq!(room.combine_with(extent), room, "{place:?} of {case}");
                for &(other, rect) in &extents[..index] {
                    let may_overlap = table.is_covered(other) && place.is_pile()
                        || other.is_foundation()
                            && place.is_foundation()
                            && rules.goal == Goal::WholeSuits;
                    assert!(
                        may_overlap || !rect.overlaps(&extent.inset(1.0)),
                        "{other:?} and {place:?} of {case}"
                    );
                }
            }
            assert!(layout.card.x >= 24.0, "{case}");
        }
    }
}

#[test]
fn klondikes_longest_pile_is_never_squeezed() {
    let deal = first_deal(klondike::PATIENCE.rules);
    let pile = Stack::new(deal.stack(Place::Stock).cards()[..19].to_vec(), 6);
    let table = Table::new(deal.rules(), deal.variant(), [(Place::Pile(6), pile)]);
    for (screen, options) in screens() {
        assert!(!Layout::new(screen, &table, options).is_squeezed(&table, Place::Pile(6)));
    }
}
