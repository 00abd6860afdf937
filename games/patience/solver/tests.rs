//! The solver against a search with no shortcuts, under rules that are put together at random.

use super::*;
use crate::games::patience::model::{Build, Lift, Rules, Space, Stack, Stock, Variant};
use crate::games::patience::search::trials::{Tally, can_be_won, finish};
use crate::games::patience::{Patience, catalogue, hints::daily_deal};
use crate::kit::{Card, Date, Rng, Suit};

const PILES: [u8; 6] = [0; 6];
const SMALL_PYRAMID: &[[u8; 2]] = &[[1, 2], [3, 4], [4, 5]];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}

fn building_rules(rng: &mut Rng) -> Rules {
    let waste = |draw, passes| Stock::Waste { draw, passes, is_open: false };
    let rows = |needs_full_piles| Stock::Rows { needs_full_piles };
    let stocks = [
        waste(1, Some(1)),
        waste(2, Some(2)),
        waste(1, None),
        waste(3, None),
        rows(true),
        rows(false),
    ];
    let stock = pick(rng, &stocks);
    let goal = pick(rng, &[Goal::Suits, Goal::Suits, Goal::Suits, Goal::WholeSuits]);
    Rules {
        packs: pick(rng, &[1, 1, 1, 2]),
        piles: &PILES[..2 + rng.below(3)],
        build: match goal {
            Goal::Suits => pick(rng, &[Build::SameSuit, Build::AlternateColours, Build::AnySuit]),
            _ => pick(rng, &[Build::SameSuit, Build::AnySuit]),
        },
        lift: pick(rng, &[Lift::One, Lift::One, Lift::Run, Lift::SuitRun, Lift::Any]),
        space: pick(rng, &[Space::Any, Space::King]),
        cells: pick(rng, &[0, 0, 0, 1, 2]),
        reserve: pick(rng, &[0, 0, 0, 0, 2]),
        stock: pick(rng, &[Stock::None, stock]),
        takes_back: goal == Goal::Suits && rng.below(6) == 0,
        goal,
        ..Rules::USUAL
    }
}

fn clearing_rules(rng: &mut Rng) -> Rules {
    let goal = pick(
        rng,
        &[Goal::Pairs, Goal::Pairs, Goal::Chain { wraps: true }, Goal::Chain { wraps: false }],
    );
    let (passes, is_open) = (pick(rng, &[Some(1), Some(2), None]), rng.below(3) > 0);
    let stock = if goal == Goal::Pairs {
        Stock::Waste { draw: 1, passes, is_open }
    } else {
        Stock::Foundation
    };
    let (piles, covers) = pick(rng, &[(&PILES[..], SMALL_PYRAMID), (&PILES[..3], &[])]);
    Rules { piles, covers, goal, stock: pick(rng, &[Stock::None, stock, stock]), ..Rules::USUAL }
}

/// The cards that are still in play, and the foundations with the rest.
fn small_pack(rules: &Rules, rng: &mut Rng) -> (Vec<Card>, Vec<Vec<Card>>) {
    let ranks = |suit, ranks: std::ops::Range<u8>| ranks.map(move |rank| Card::new(rank, suit));
    let suits = Suit::ALL.into_iter().cycle().take(4 * usize::from(rules.packs));
    if rules.clears_piles() {
        let ranks = match rules.goal {
            Goal::Pairs => [5, 6, 7, 8, 13],
            _ => [1, 2, 3, 12, 13],
        };
        let mut cards: Vec<_> =
            suits.flat_map(|suit| ranks.map(|rank| Card::new(rank, suit))).collect();
        rng.shuffle(&mut cards);
        cards.truncate(12 + rng.below(8));
        return (cards, Vec::new());
    }
    let (mut cards, mut home) = (Vec::new(), Vec::new());
    for (index, suit) in suits.enumerate() {
        let left = match rules.goal {
            Goal::WholeSuits => 13 * usize::from(index == 0),
            _ if rules.packs == 2 => rng.below(4),
            _ => 1 + rng.below(5),
        };
        home.push(ranks(suit, 1..14 - left as u8).collect());
        cards.extend(ranks(suit, 14 - left as u8..14));
    }
    rng.shuffle(&mut cards);
    (cards, home)
}

fn small_game(rules: &Rules, rng: &mut Rng) -> Table {
    let (cards, home) = small_pack(rules, rng);
    let mut pieces = Piece::all_of(&[home.concat(), cards].concat()).into_iter();
    let mut take = |count: usize| pieces.by_ref().take(count).collect::<Vec<_>>();
    let mut stacks = Vec::new();
    for (cards, at) in home.iter().zip(0..) {
        stacks.push((Place::Foundation(at), Stack::new(take(cards.len()), 0)));
    }
    let mut piles: Vec<_> = rules.piles.iter().map(|_| take(1)).collect();
    let reserve = take(rules.reserve.into());
    let stock = take(if rules.has_stock() { 2 + rng.below(7) } else { 0 });
    for card in take(104) {
        let uncovered = &mut piles[rules.covers.len()..];
        uncovered[rng.below(uncovered.len())].push(card);
    }
    for (cards, at) in piles.into_iter().zip(0..) {
        let face_down = rng.below(2) * rng.below(cards.len().max(1));
        stacks.push((Place::Pile(at), Stack::new(cards, face_down)));
    }
    let squared = |cards: Vec<Piece>, shown: bool| {
        let face_down = cards.len().saturating_sub(shown.into());
        Stack::new(cards, face_down)
    };
    stacks.push((Place::Reserve, squared(reserve, true)));
    stacks.push((Place::Stock, squared(stock, rules.has_open_stock())));
    let mut table = Table::new(rules, Variant::default(), stacks);
    for _ in 0..rng.below(4) {
        table = match rng.pick(&table.legal_moves()) {
            Some(&step) => table.after(&[step]),
            None => table,
        };
    }
    table
}

/// The stacks, and one more for each time that the waste may still go back.
fn stacks_and_passes(table: &Table) -> Vec<Stack> {
    let passes = (0..table.redeals_left().unwrap_or(0)).map(|_| Stack::default());
    table.stacks().iter().cloned().chain(passes).collect()
}

/// Returns the verdicts that the plain search could confirm. A win is replayed by the solver itself.
fn compare(seeds: u64, most: usize, rules: fn(&mut Rng) -> Rules) -> Tally {
    let mut tally = Tally::default();
    for seed in 0..seeds {
        let mut rng = Rng::new(seed);
        let table = small_game(&rules(&mut rng), &mut rng);
        let attempt = pick(&mut rng, &[Attempt::Usual(100_000), Attempt::Deep(100_000)]);
        let verdict = finish(trying(&table, attempt));
        if verdict == Verdict::Unwinnable {
            let Some(is_won) = can_be_won(&table, most, stacks_and_passes) else { continue };
            assert!(!is_won, "seed {seed} is called lost: {table:?}");
        }
        tally.add(&verdict);
    }
    tally
}

#[test]
fn no_shortcut_loses_a_win_where_cards_are_built() {
    let tally = compare(400, 100, building_rules);
    assert!(tally.won > 80 && tally.lost > 80 && tally.unknown < 4, "{tally:?}");
}

#[test]
fn no_shortcut_loses_a_win_where_cards_only_leave() {
    let tally = compare(300, 300, clearing_rules);
    assert!(tally.won > 50 && tally.lost > 50 && tally.unknown == 0, "{tally:?}");
}

#[test]
#[ignore = "slow"]
fn slow_no_shortcut_loses_a_win() {
    for (seeds, rules) in
        [(60_000, building_rules as fn(&mut Rng) -> Rules), (10_000, clearing_rules)]
    {
        let tally = compare(seeds, 3000, rules);
        assert!(tally.lost as u64 > seeds / 5, "{tally:?}");
    }
}

/// Each line has a game, and for three days its daily deal and the length of the win that proved
/// it. Almost any change to the search would change some of the lengths.
#[test]
#[ignore = "slow"]
fn slow_the_search_that_chooses_daily_deals_never_changes() {
    let pinned = include_str!("../../../tests/fixtures/catalogue-daily.tsv");
    let line = |old: &str| {
        let id = old.split('\t').next().unwrap();
        let Patience { rules, strategy, .. } =
            catalogue::ALL.iter().find(|it| it.id == id).unwrap();
        let days = (1..=3).map(|day| {
            let day = Date::new(2027, 1, day).unwrap();
            let deal = finish(daily_deal(rules, *strategy, Variant::default(), day));
            let verdict = finish(trying(&rules.deal(deal.number, deal.variant), PROOF));
            let Verdict::Winnable(win) = verdict else { panic!("{id} on {day:?}") };
            format!("\t{}\t{}", deal.number, win.len())
        });
        format!("{id}{}", days.collect::<String>())
    };
    for old in pinned.lines() {
        let new = line(old);
        assert!(new == old, "the line is now\n{new}");
    }
}
