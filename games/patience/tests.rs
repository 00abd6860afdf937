//! What holds for every patience.

use super::hints::{Verdict, progress};
use super::model::{
    History, Logged, Move, Piece, Place, Play, Rules, Stack, Table, Terms, Variant,
};
use super::saves::SavedGame;
use super::screen::PileSize;
use super::screen::cursor::Cursor;
use super::screen::layout::{Layout, Seating};
use super::search::trials::finish;
use super::{Patience, freecell, klondike, spider};
use crate::kit::{Deck, Direction, Lang, RectExt, Rng, Screen, from_json, vec2};
use nanoserde::SerJson;
use std::collections::{HashMap, HashSet};

/// Each game, and the longest pile that it can have.
static ALL: [(&Patience, PileSize); 3] = [
    (&klondike::PATIENCE, PileSize { face_down: 6, face_up: 13 }),
    (&freecell::PATIENCE, PileSize { face_down: 0, face_up: 19 }),
    (&spider::PATIENCE, PileSize { face_down: 5, face_up: 78 }),
];

/// Every combination of a game's choices.
fn variants(rules: &dyn Rules) -> Vec<Variant> {
    let mut variants = vec![Variant::default()];
    for (index, choice) in rules.choices().iter().enumerate() {
        let answers = 0..choice.answers.len();
        variants = answers
            .flat_map(|answer| variants.iter().map(move |it| it.with(index, answer)))
            .collect();
    }
    variants
}

/// A fresh deal of every variant of every game, with a generator to play it by.
fn deals() -> impl Iterator<Item = (Play, Rng)> {
    let all = ALL.into_iter().flat_map(|(&Patience { rules, .. }, _)| {
        variants(rules).into_iter().map(move |variant| (rules, variant))
    });
    all.zip(1..).map(|((rules, variant), number)| {
        (Play::new(rules, Terms { number, variant }), Rng::new(number))
    })
}

fn sorted_cards(table: &Table) -> Vec<Piece> {
    let mut cards = Vec::from_iter(table.stacks().iter().flat_map(Stack::cards).copied());
    cards.sort();
    cards
}

fn move_at_random(play: &mut Play, rng: &mut Rng) {
    if let Some(&step) = rng.pick(&play.table().legal_moves()) {
        let made = play.make(Logged { step, is_automatic: false });
        assert!(made.is_ok() || play.is_practice(), "{step:?} was listed as legal");
    }
}

#[test]
fn cards_are_conserved_and_an_illegal_move_changes_nothing() {
    for (mut play, mut rng) in deals() {
        let cards = sorted_cards(play.table());
        assert!(cards.windows(2).all(|pair| pair[0] != pair[1]) && cards.len().is_multiple_of(52));
        let places = Vec::from_iter(play.table().places().chain([Place::Pile(99), Place::Cell(4)]));
        for _ in 0..150 {
            move_at_random(&mut play, &mut rng);
            assert_eq!(sorted_cards(play.table()), cards);
            let step =
                Move::Shift { card: *rng.pick(&cards).unwrap(), to: *rng.pick(&places).unwrap() };
            let mut table = play.table().clone();
            let is_legal = table.play(step).is_ok();
            assert_eq!(is_legal, play.table().legal_moves().contains(&step), "{step:?}");
            assert_eq!(is_legal, table != *play.table(), "{step:?}");
        }
    }
}

#[test]
fn undoing_everything_gives_the_deal_and_redoing_gives_the_game() {
    for (mut play, mut rng) in deals() {
        let dealt = play.clone();
        (0..60).for_each(|_| move_at_random(&mut play, &mut rng));
        let played = play.clone();
        (0..60).for_each(|_| play.undo());
        assert_eq!((play.table(), play.score()), (dealt.table(), dealt.score()));
        (0..60).for_each(|_| play.redo());
        assert_eq!(play, played);
    }
}

#[test]
fn a_save_loads_to_the_same_history() {
    for (play, mut rng) in deals() {
        let (rules, variant) = (play.table().rules(), play.terms().variant);
        let mut history = History::new(play);
        for _ in 0..4 {
            for _ in 0..30 {
                match rng.below(20) {
                    0 => history.begin(Play::new(rules, Terms { number: rng.next_u64(), variant })),
                    1 => history.current.restart(),
                    2..5 => history.undo(),
                    5 => history.redo(),
                    luck => {
                        let step = rng.pick(&history.current.table().legal_moves()).copied();
                        let entry =
                            Logged { step: step.unwrap_or(Move::Draw), is_automatic: luck == 6 };
                        _ = history.make(entry);
                    }
                }
            }
            let saved: SavedGame =
                from_json(&SavedGame::of(&history, false).serialize_json()).unwrap();
            assert_eq!(saved.restore(rules).as_ref(), Some(&history));
        }
    }
}

#[test]
fn a_variant_reads_back_from_its_text() {
    for (&Patience { rules, .. }, _) in ALL {
        for variant in variants(rules) {
            assert_eq!(
                Variant::parse(&variant.text(rules.choices()), rules.choices()),
                Some(variant)
            );
        }
        assert_eq!(Variant::parse("draw2", rules.choices()), None);
    }
}

#[test]
fn a_solvers_win_replays() {
    for (patience, _) in ALL {
        let variant = Variant::usual(patience.rules.choices());
        for number in 1..=3 {
            let table = patience.rules.deal(number, variant);
            let slices = std::iter::repeat_with(patience.strategy.solve(&table, 64 << 20));
            let Some(Verdict::Winnable(moves)) = slices.take(100_000).flatten().next() else {
                panic!("deal {number} is not won");
            };
            assert!(table.after(&moves).is_won());
        }
    }
}

/// A deal's cards with a five, a nine or a king on every pile and in every cell, so that none fits
/// anywhere.
fn without_moves(deal: &Table) -> Table {
    let mut cards = sorted_cards(deal);
    cards.sort_by_key(|piece| [5, 9, 13].contains(&piece.rank()));
    let places = Vec::from_iter(deal.piles().chain(deal.cells()));
    let (below, tops) = cards.split_at(cards.len() - places.len());
    let mut below = below.chunks(below.len().div_ceil(deal.piles().count()));
    let stacks = places.into_iter().zip(tops).map(|(place, &top)| {
        let cards = [below.next().unwrap_or_default(), &[top]].concat();
        (place, Stack::new(cards, 0))
    });
    Table::new(deal.rules(), deal.variant(), stacks)
}

#[test]
fn a_position_with_no_move_is_a_dead_end_and_one_that_can_be_won_is_not() {
    let is_dead_end =
        |patience: &Patience, table: &Table| finish(patience.strategy.is_dead_end(table));
    for (patience, _) in ALL {
        let variant = Variant::usual(patience.rules.choices());
        let deal = patience.rules.deal(3, variant);
        assert!(!is_dead_end(patience, &deal));
        // Klondike's search needs piles that play can reach, and has a test of its own.
        assert!(patience.rules.places().has_waste || is_dead_end(patience, &without_moves(&deal)));
    }
}

#[test]
fn a_position_with_too_many_ways_to_try_is_not_called_a_dead_end() {
    // By this measure no move makes progress, so only the count of positions can end the search.
    let is_dead_end = |table: &Table| finish(progress::is_dead_end(table, |_| 0));
    let deal = freecell::PATIENCE.rules.deal(3, Variant::default());
    assert!(!is_dead_end(&deal) && is_dead_end(&without_moves(&deal)));
}

#[test]
fn a_double_click_takes_the_best_place_that_there_is() {
    let (freecell, spider) = (&freecell::PATIENCE, &spider::PATIENCE);
    let cases = [
        (freecell, "KS AH|2S", Place::Foundation(0)),
        (freecell, "KS 6H|KH|7S", Place::Pile(2)),
        (freecell, "KS 6H|KH", Place::Pile(2)),
        (freecell, "KS 6H|KH|KD|KC|QS|QH|QD|QC", Place::Cell(0)),
        (spider, "KS 6H||7S|7H", Place::Pile(3)),
        (spider, "KS 6H||7S", Place::Pile(2)),
        (spider, "KS 6H|KH", Place::Pile(2)),
    ];
    for (patience, piles, to) in cases {
        let stacks = Vec::from_iter((0..).map(Place::Pile).zip(piles.split('|')));
        let table = Table::sketch(patience.rules, Variant::default(), &stacks);
        let card = table.stack(Place::Pile(0)).top().unwrap();
        assert_eq!(
            patience.strategy.double_click(&table, card),
            Some(Move::Shift { card, to }),
            "{piles}"
        );
    }
}

/// Screens of every shape, each with every way of sitting at it.
fn screens() -> impl Iterator<Item = (Screen, Seating)> {
    let phones = [(320, 568), (568, 320), (360, 640), (640, 360), (844, 390)];
    let others = [(1000, 700), (768, 1024), (1000, 560), (1244, 700), (1700, 700), (1000, 1780)];
    phones.into_iter().chain(others).flat_map(|(width, height)| {
        let screen = Screen::new(vec2(width as f32, height as f32), Lang::En);
        (0..4).map(move |seat| {
            let (is_left_handed, has_stock_below) = (seat % 2 == 1, seat > 1);
            (screen, Seating { is_left_handed, has_stock_below, deck: Deck::default() })
        })
    })
}

#[test]
fn the_arrows_lead_from_any_place_to_any_other_on_every_screen() {
    for (&Patience { rules, geometry, .. }, _) in ALL {
        let table = Table::new(rules, Variant::usual(rules.choices()), []);
        for (screen, seating) in screens() {
            let layout = Layout::new(screen, geometry, &table, seating);
            let neighbours = |place| {
                Direction::ALL.map(|way| {
                    let mut cursor = Cursor::on(place);
                    cursor.step(way, true, &table, &layout);
                    cursor.place
                })
            };
            let map: HashMap<_, _> = table.places().map(|at| (at, neighbours(at))).collect();
            for start in table.places() {
                let mut reached = HashSet::from([start]);
                let mut open = vec![start];
                while let Some(place) = open.pop() {
                    open.extend(map[&place].into_iter().filter(|&next| reached.insert(next)));
                }
                assert_eq!(reached.len(), map.len(), "from {start:?} in {layout:?}");
            }
        }
    }
}

#[test]
fn the_longest_pile_fits_every_screen() {
    for (&Patience { rules, geometry, .. }, PileSize { face_down, face_up }) in ALL {
        let variant = Variant::usual(rules.choices());
        let mut cards = sorted_cards(&rules.deal(1, variant));
        cards.truncate(face_down + face_up);
        let table = Table::new(rules, variant, [(Place::Pile(6), Stack::new(cards, face_down))]);
        for (screen, seating) in screens() {
            let size = screen.bounds.size();
            let layout = Layout::new(screen, geometry, &table, seating);
            let case = format!("{:?} at {size}, {seating:?}", rules.places());
            for extent in table.places().map(|place| layout.extent(&table, place)) {
                let room = layout.cloth.inset(-1.0);
                assert_eq!(room.combine_with(extent), room, "{case}");
            }
            for place in table.places().filter(|place| !place.is_pile()) {
                assert!(!layout.slot(place).overlaps(&layout.tableau), "{place:?} of {case}");
            }
            // Klondike's pile never needs its list, nor FreeCell's in its own window.
            let may_be_squeezed = face_up > 19 || (face_up > 13 && size != vec2(1000.0, 700.0));
            assert!(may_be_squeezed || !layout.is_squeezed(&table, Place::Pile(6)), "{case}");
            assert!(layout.card.x * table.piles().count() as f32 >= 230.0, "{case}");
        }
    }
}
