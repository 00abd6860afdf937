//! What holds for every patience.

use super::hints::{Verdict, progress};
use super::model::{
    DealId, History, Logged, Move, Piece, Place, Play, Rules, Stack, Table, Variant,
};
use super::saves;
use super::search::trials::finish;
use super::{Patience, catalogue, freecell, klondike, spider};
use crate::kit::{Attempt, Rng};

/// The games that have solvers of their own.
static TUNED: [&Patience; 3] = [&klondike::PATIENCE, &freecell::PATIENCE, &spider::PATIENCE];

pub fn all() -> impl Iterator<Item = &'static Patience> {
    TUNED.into_iter().chain(catalogue::ALL.iter().copied())
}

/// Every combination of a game's choices.
fn variants(rules: &Rules) -> Vec<Variant> {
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
    let all = all().flat_map(|&Patience { rules, .. }| {
        variants(rules).into_iter().map(move |variant| (rules, variant))
    });
    all.zip(1..).map(|((rules, variant), number)| {
        (Play::new(rules, DealId { number, variant }), Rng::new(number))
    })
}

fn sorted_cards(table: &Table) -> Vec<Piece> {
    let mut cards: Vec<_> = table.stacks().iter().flat_map(Stack::cards).copied().collect();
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
        let places: Vec<_> =
            play.table().places().chain([Place::Pile(99), Place::Cell(4)]).collect();
        for _ in 0..60 {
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
fn a_save_loads_to_the_same_game() {
    for (play, mut rng) in deals() {
        let (rules, variant) = (&play.table().rules().clone(), play.deal_id().variant);
        let mut history = History::new(play);
        for _ in 0..4 {
            for _ in 0..30 {
                match rng.below(20) {
                    0 => {
                        history.begin(Play::new(rules, DealId { number: rng.next_u64(), variant }))
                    }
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
            let mut attempt = Attempt::default();
            saves::fill(&mut attempt, &history.current);
            let mut restored = saves::restore(&attempt, rules).unwrap();
            restored.flags = history.current.flags;
            assert_eq!(restored, history.current);
        }
    }
}

#[test]
fn a_variant_reads_back_from_its_text() {
    for &Patience { rules, .. } in all() {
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
    for patience in TUNED {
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
    let places: Vec<_> = deal.piles().chain(deal.cells()).collect();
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
    for patience in TUNED {
        let variant = Variant::usual(patience.rules.choices());
        let deal = patience.rules.deal(3, variant);
        assert!(!is_dead_end(patience, &deal));
        // Klondike's search needs piles that play can reach, and has a test of its own.
        assert!(patience.rules.has_waste() || is_dead_end(patience, &without_moves(&deal)));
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
        let stacks: Vec<_> = (0..).map(Place::Pile).zip(piles.split('|')).collect();
        let table = Table::sketch(patience.rules, Variant::default(), &stacks);
        let card = table.stack(Place::Pile(0)).top().unwrap();
        assert_eq!(
            patience.strategy.double_click(&table, card),
            Some(Move::Shift { card, to }),
            "{piles}"
        );
    }
}
