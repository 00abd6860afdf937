use super::*;
use crate::games::patience::freecell::rules::{FreeCell, RULES};
use crate::games::patience::hints::{Grade, Strategy, Verdict};
use crate::games::patience::model::{Stack, Variant};
use crate::games::patience::search::SMALLEST_MEMORY;
use crate::games::patience::search::trials::{Tally, can_be_won, finish, follow_hints};
use crate::kit::Rng;

fn deal(number: u64) -> Table {
    RULES.deal(number, Variant::default())
}

fn solve(table: &Table, effort: Effort) -> Verdict {
    finish(solver(table, effort, SMALLEST_MEMORY).into_work())
}

fn win(table: &Table, effort: Effort) -> Vec<Move> {
    match solve(table, effort) {
        Verdict::Winnable(moves) => moves,
        other => panic!("{other:?} for {table:?}"),
    }
}

/// A deal after a part of its win, and then up to two dozen moves that were not thought about.
fn mid_game(seed: u64) -> Table {
    let mut rng = Rng::new(seed);
    let moves = win(&deal(seed), Effort::FIRST_WIN);
    let mut table = deal(seed).after(&moves[..rng.below(moves.len() * 2 / 3)]);
    for _ in 0..rng.below(25) {
        let step = rng.pick(&table.legal_moves()).copied();
        table = table.after(step.as_slice());
    }
    table
}

/// The piles and the cells, whichever is which.
fn arrange(table: &Table) -> Vec<Stack> {
    let sorted = |places: Vec<Place>| {
        let mut stacks: Vec<_> =
            places.into_iter().map(|place| table.stack(place).clone()).collect();
        stacks.sort_by_key(Stack::top);
        stacks
    };
    [sorted(table.piles().collect()), sorted(table.cells().collect())].concat()
}

/// Follows the hints from mid-game positions. Returns the verdicts, and those of them that a search
/// of every legal move confirmed within `most` positions.
fn check_mid_games(count: u64, effort: Effort, most: usize) -> (Tally, Tally) {
    let mut all = Tally::default();
    let mut confirmed = Tally::default();
    for table in (1..=count).map(mid_game) {
        let verdict = solve(&table, effort);
        follow_hints(&table, &verdict, &FreeCell);
        all.add(&verdict);
        // A win has proved itself by now.
        if verdict == Verdict::Unwinnable
            && let Some(is_won) = can_be_won(&table, most, arrange)
        {
            assert!(!is_won, "{table:?}");
            confirmed.add(&verdict);
        }
    }
    (all, confirmed)
}

#[test]
fn hints_win_or_the_game_is_lost_by_any_moves() {
    let (all, confirmed) = check_mid_games(200, Effort::FIRST_WIN, 200);
    assert!(all.won > 100 && all.unknown == 0 && confirmed.lost > 15, "{all:?}, {confirmed:?}");
}

#[test]
#[ignore = "the long run, which prints the manual's counts"]
fn freecell_hints_hold_at_length() {
    let (all, confirmed) = check_mid_games(5000, Effort::SHORT_WIN, 50_000);
    println!("{all:?}; {} losses confirmed", confirmed.lost);
    assert_eq!(all.unknown, 0);
}

#[test]
fn the_famous_lost_deal_is_proved_lost_and_never_offered() {
    assert!(!finish(FreeCell.prove_winnable(&deal(781_948))));
    assert_eq!(solve(&deal(781_948), Effort::SHORT_WIN), Verdict::Unwinnable);
    assert!(finish(FreeCell.prove_winnable(&deal(617))));
}

#[test]
fn a_dead_end_is_where_no_card_can_get_home() {
    let mut dead_ends = 0;
    for table in (1..=60).map(mid_game) {
        if finish(FreeCell.is_dead_end(&table)) {
            assert_eq!(solve(&table, Effort::FIRST_WIN), Verdict::Unwinnable);
            dead_ends += 1;
        } else {
            assert!(!table.legal_moves().is_empty(), "{table:?}");
        }
    }
    assert!(dead_ends > 0);
}

#[test]
fn a_search_that_outgrows_its_memory_proves_nothing() {
    let work = solver(&deal(11982), Effort::FIRST_WIN, 0).into_work();
    assert_eq!(finish(work), Verdict::Unknown);
}

#[test]
fn shortening_gives_shorter_wins() {
    let lengths = |effort| (1..=4).map(|n| win(&deal(n), effort).len()).sum::<usize>();
    let short = lengths(Effort::SHORT_WIN);
    assert!(short <= 4 * 85 && short < lengths(Effort::FIRST_WIN), "{short}");
}

#[test]
fn the_solver_sends_home_every_card_that_the_table_would() {
    // Otherwise a card that went home by itself could still be needed by the hints.
    for start in (1..=20).map(mid_game) {
        let Verdict::Winnable(moves) = solve(&start, Effort::FIRST_WIN) else { continue };
        let mut table = start;
        for step in moves {
            let goes_home = matches!(step, Move::Shift { to, .. } if to.is_foundation());
            assert!(goes_home || FreeCell.safe_move(&table).is_none(), "{table:?}");
            table = table.after(&[step]);
        }
    }
}

#[test]
fn a_grade_tells_how_many_cells_a_win_was_found_with() {
    let mut counts = [0; 3];
    for table in (1..=24).map(deal) {
        let grade = finish(FreeCell.grade(&table));
        counts[grade as usize] += 1;
        let cells = match grade {
            Grade::Easy => 1,
            Grade::Medium => 2,
            Grade::Hard => continue,
        };
        for step in win(&table, Effort::with_cells(cells)) {
            assert!(!matches!(step, Move::Shift { to: Place::Cell(n), .. } if n >= cells));
        }
    }
    assert!(counts.iter().all(|&count| count >= 2), "{counts:?}");
}
