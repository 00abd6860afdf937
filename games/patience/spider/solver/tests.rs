use super::*;
use crate::games::patience::hints::{Strategy, Verdict};
use crate::games::patience::model::Stack;
use crate::games::patience::search::SMALLEST_MEMORY;
use crate::games::patience::search::trials::{Tally, can_be_won, finish, follow_hints, played};
use crate::games::patience::spider::rules::{RULES, Spider, with_suits};
use crate::kit::Rng;

/// The first three searches, which is what a debug build has time for.
const BRIEF: Effort = Effort { finding: FINDING.split_at(3).0, shortening: &[] };

fn deal(number: u64, suits: usize) -> Table {
    RULES.deal(number, with_suits(suits).unwrap())
}

fn solve(table: &Table, effort: Effort) -> Verdict {
    finish(solver(table, effort, SMALLEST_MEMORY).into_work())
}

fn length(verdict: Verdict) -> usize {
    let Verdict::Winnable(moves) = verdict else { panic!("{verdict:?}") };
    moves.len()
}

fn mid_game(seed: u64, suits: usize) -> Table {
    let mut rng = Rng::new(seed);
    played(deal(seed, suits), rng.below(120), &Spider, &mut rng)
}

/// Follows the hints from mid-game positions. Returns the verdicts, and how many of the losses a
/// search of every legal move confirmed within `most` positions.
fn check_mid_games(
    count: u64,
    suits: usize,
    effort: fn(&Table) -> Effort,
    most: usize,
) -> (Tally, usize) {
    let mut all = Tally::default();
    let mut confirmed = 0;
    for table in (1..=count).map(|seed| mid_game(seed, suits)) {
        let verdict = solve(&table, effort(&table));
        follow_hints(&table, &verdict, &Spider);
        all.add(&verdict);
        if verdict == Verdict::Unwinnable
            && let Some(is_won) = can_be_won(&table, most, |table| table.stacks().to_vec())
        {
            assert!(!is_won, "{table:?}");
            confirmed += 1;
        }
    }
    (all, confirmed)
}

#[test]
fn hints_win_or_say_that_they_cannot_and_never_go_in_circles() {
    let (one, _) = check_mid_games(10, 1, |_| BRIEF, 200);
    let (four, confirmed) = check_mid_games(20, 4, |_| BRIEF, 200);
    assert!(one.won >= 8 && four.won >= 2 && confirmed >= 2, "{one:?}, {four:?}, {confirmed}");
}

#[test]
#[ignore = "the long run, which prints the manual's counts"]
fn spider_hints_hold_at_length() {
    for suits in [1, 2, 4] {
        let (all, confirmed) = check_mid_games(700, suits, Effort::for_hint, 5000);
        println!("{suits} suits: {all:?}; {confirmed} losses confirmed");
    }
}

#[test]
fn shortening_gives_a_shorter_win() {
    let table = deal(1, 1);
    let short = length(solve(&table, Effort::for_hint(&table)));
    assert!(short <= 105 && short < length(solve(&table, Effort::FIRST_WIN)), "{short}");
}

/// A game of one suit with these piles and this stock. The other cards are home.
fn ending(piles: &[&str], stock: &str) -> Table {
    let mut stacks: Vec<_> = (0..).map(Place::Pile).zip(piles.iter().copied()).collect();
    stacks.push((Place::Stock, stock));
    let left = stacks.iter().map(|(_, cards)| cards.matches('S').count()).sum::<usize>() / 13;
    let suit = "AS7 2S7 3S7 4S7 5S7 6S7 7S7 8S7 9S7 TS7 JS7 QS7 KS7";
    stacks.extend((left as u8..8).map(|n| (Place::Foundation(n), suit)));
    Table::sketch(&RULES, with_suits(1).unwrap(), &stacks)
}

#[test]
fn a_run_is_split_to_fill_the_piles_for_the_last_row() {
    let piles = ["KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "KS1 QS1 JS1 TS1"];
    let table = ending(&piles, "AS AS1 2S1 3S1 4S1 5S1 6S1 7S1 8S1 9S1|");
    let verdict = solve(&table, BRIEF);
    follow_hints(&table, &verdict, &Spider);
    assert!(length(verdict) > 8);
}

#[test]
fn a_row_is_dealt_onto_empty_piles_when_too_few_cards_are_left() {
    let table = ending(&["KS QS JS"], "AS 2S 3S 4S 5S 6S 7S 8S 9S TS|");
    assert_eq!(length(solve(&table, BRIEF)), 10);
    let every_move = Effort { finding: &[Attempt::Exhaustive(100)], shortening: &[] };
    assert_ne!(solve(&table, every_move), Verdict::Unwinnable);
}

#[test]
fn beams_that_find_nothing_prove_nothing() {
    let piles = [
        "KS 2S", "KS1 2S1", "KS2 2S2", "KS3 2S3", "KS4 2S4", "QS 9S", "QS1 9S1", "QS2 9S2",
        "QS3 9S3", "QS4 9S4",
    ];
    let table = ending(&piles, "|");
    let beams = Effort { finding: &FINDING[..2], shortening: &[] };
    assert_eq!(solve(&table, beams), Verdict::Unknown);
    assert_eq!(solve(&table, BRIEF), Verdict::Unwinnable);
}

#[test]
fn the_search_of_every_move_offers_exactly_the_legal_shifts() {
    for table in (1..=60).map(|seed| mid_game(seed, 1 << (seed % 3))) {
        let (tree, first) = tree::Tree::new(&start_of(&table));
        let mut offered = Vec::new();
        tree.for_each_shift(&first, &tree.piles(&first), tree::Shifts::All, |shift, _| {
            offered.extend(Searches::to_move(Step::Shift(shift), &table));
        });
        // With no row to come, the first empty pile stands for all, and a whole pile stays.
        let first_empty = table.piles().find(|&pile| table.stack(pile).is_empty());
        let is_needed = |step: &Move| match *step {
            Move::Draw => false,
            Move::Shift { card, to } => {
                let is_useless = Some(to) != first_empty || table.locate(card).1 == 0;
                let places = [to, Place::Stock].map(|place| table.stack(place));
                !(places.into_iter().all(Stack::is_empty) && is_useless)
            }
        };
        let legal: Vec<_> = table.legal_moves().into_iter().filter(is_needed).collect();
        assert_eq!(offered.len(), legal.len(), "{table:?}");
        assert!(legal.iter().all(|step| offered.contains(step)), "{table:?}");
    }
}

#[test]
fn the_searches_that_choose_daily_deals_never_change() {
    // Any change to their costs or their order would change some of these lengths.
    let lengths =
        [1, 2, 4].map(|suits| length(solve(&deal(2_026_122_500, suits), Effort::FIRST_WIN)));
    assert_eq!(lengths, [127, 153, 193]);
    assert!(!finish(Spider.prove_winnable(&deal(82, 4))));
}

#[test]
fn deals_of_every_grade_are_common() {
    for suits in [1, 2, 4] {
        let mut counts = [0; 3];
        for number in 1..=15 {
            counts[finish(Spider.grade(&deal(number, suits))) as usize] += 1;
        }
        assert!(counts.iter().all(|&count| count >= 2), "{suits} suits: {counts:?}");
    }
}
