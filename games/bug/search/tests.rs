//! The search, with its work counted rather than timed.

use super::cells::Field;
use super::trial::Tools;
use super::*;
use crate::games::bug::format;
use crate::games::bug::samples::{plain_score, random_maze};

const BILLIONS: &str = include_str!("../../../tests/fixtures/bug/billions.txt");

fn size(height: usize, width: usize) -> Size {
    Size::new(width, height).unwrap()
}

/// Lets `workers` take so many turns in all, or fewer if they reach `goal`.
fn run(search: &Search, workers: u64, seed: u64, turns: usize, goal: u64) -> Found {
    let mut workers: Vec<_> =
        (0..workers).map(|number| search.worker(seed + 100 * number)).collect();
    for turn in (0..turns).take_while(|_| search.score() < goal) {
        let count = workers.len();
        workers[turn % count].advance(TURN);
    }
    search.best()
}

#[test]
fn it_finds_the_best_known_five_by_five() {
    for seed in 1..=3 {
        let best = run(&Search::new_maze(size(5, 5), Rule::Buglab), 1, seed, 1000, 42);
        assert_eq!(plain_score(&best.maze, Rule::Buglab), 42);
    }
}

#[test]
fn a_new_maze_is_at_hand_at_once_and_soon_a_long_one() {
    for (field, rule, workers, goal) in [
        (size(20, 20), Rule::Clockwise, 8, 2000),
        (size(100, 100), Rule::Buglab, 2, 2000),
        (size(100, 5), Rule::Clockwise, 1, 2000),
        (size(3, 60), Rule::Buglab, 1, 500),
    ] {
        let search = Search::new_maze(field, rule);
        assert_eq!(search.score(), plain_score(&Maze::empty(field), rule));
        let best = run(&search, workers, 1, 1300, goal);
        assert!(best.score >= goal, "{field}: {}", best.score);
        assert_eq!((best.maze.size(), best.score), (field, plain_score(&best.maze, rule)));
    }
}

#[test]
fn a_field_of_any_shape_gets_true_scores() {
    let sides = [2, 3, 9, 10, 100];
    for (index, (height, width)) in sides.iter().flat_map(|&a| sides.map(|b| (a, b))).enumerate() {
        let (field, rule) = (size(height, width), Rule::ALL[index % 2]);
        let best = run(&Search::new_maze(field, rule), 1, index as u64, 14, u64::MAX);
        assert_eq!((best.maze.size(), best.score), (field, plain_score(&best.maze, rule)));
    }
}

#[test]
fn a_search_that_knows_its_end_finishes_a_pass_by_then() {
    const TURNS: u64 = 900;
    let search = Search::new_maze(size(19, 29), Rule::Buglab);
    let mut worker = search.worker(1);
    for turn in 1..=TURNS {
        worker.advance(TURN);
        search.plan(Duration::from_millis(turn), Duration::from_millis(TURNS - turn));
    }
    let best = search.best();
    assert!(best.score > 30_000, "{}", best.score);
    assert_eq!(best.score, plain_score(&best.maze, Rule::Buglab));
}

#[test]
fn an_improved_maze_has_its_true_score_and_never_a_lower_one() {
    let mut rng = Rng::new(1);
    for seed in 0..16 {
        let (maze, rule) = (random_maze(30, &mut rng), Rule::ALL[seed as usize % 2]);
        let search = Search::improve(maze.clone(), rule, |_| true).unwrap();
        let best = run(&search, 2, seed, 10, u64::MAX);
        assert_eq!(search.first_score(), plain_score(&maze, rule));
        assert_eq!((best.maze.size(), best.score), (maze.size(), plain_score(&best.maze, rule)));
        assert!(best.score >= search.first_score());
    }
}

#[test]
fn only_the_cells_that_may_change_do() {
    let maze = format::read("9x9|2x2|3x3|8x8|5x4|1x9|9x1").unwrap();
    let in_block = |cell: Cell| (2..7).contains(&cell.column) && cell.row < 6;
    for is_inside in [true, false] {
        let may_change = |cell| in_block(cell) == is_inside;
        let search = Search::improve(maze.clone(), Rule::Clockwise, may_change).unwrap();
        let best = run(&search, 2, 1, 20, u64::MAX);
        assert!(best.score > search.first_score());
        let mut changed =
            maze.size().cells().filter(|&it| maze.is_wall(it) != best.maze.is_wall(it));
        assert!(changed.all(may_change));
    }
}

#[test]
fn with_no_cell_to_change_the_maze_stays() {
    let maze = format::read("4x4|2x2").unwrap();
    let search = Search::improve(maze.clone(), Rule::Buglab, |cell| cell == Cell::START).unwrap();
    assert_eq!(run(&search, 1, 1, 5, u64::MAX), Found { maze, score: 6 });
}

#[test]
fn a_maze_with_the_apple_cut_off_is_not_improved() {
    let maze = format::read("3x3|2x1|1x2").unwrap();
    assert!(Search::improve(maze, Rule::Clockwise, |_| true).is_none());
}

#[test]
fn a_long_maze_is_kept_until_something_beats_it() {
    let maze = format::read(BILLIONS).unwrap();
    let search = Search::improve(maze.clone(), Rule::Clockwise, |_| true).unwrap();
    assert_eq!(run(&search, 1, 1, 3, u64::MAX), Found { maze, score: 0 });
}

#[test]
fn the_same_seed_finds_the_same_maze() {
    let found = |seed| run(&Search::new_maze(Size::DEFAULT, Rule::Clockwise), 1, seed, 1300, 100);
    assert_eq!(found(1), found(1));
    assert_ne!(found(1), found(2));
}

#[test]
fn a_replay_of_the_recorded_maze_gives_the_same_count_with_less_effort() {
    // The comb is cut off two cells before one of its crossroads.
    let (maze, tip) = (format::read(BILLIONS).unwrap(), Slot::new(9, 15));
    let field = Field::new(maze.size(), Rule::Clockwise);
    let open = Cells::open_in(&maze).without(Slot::new(8, 15)).joined_to(tip);
    let trial = &mut Tools::new(field, 1).trial;

    trial.start(&open, tip, None);
    trial.record(&open, tip, tip);
    let effort = trial.advance(usize::MAX);
    let (recording, count) = (Arc::new(trial.take_recording(&open).unwrap()), trial.count(tip));
    assert!(count > 10_000 && recording.trips.len() > 5);
    assert!(recording.fits(&open));
    assert!(!recording.fits(&open.clone().without(Slot::new(20, 15))));

    trial.start(&open, tip, Some(&recording));
    trial.record(&open, tip, tip);
    while !trial.is_over() {
        trial.advance(usize::MAX);
    }
    assert!(trial.effort() < effort / 4);
    assert_eq!(trial.count(tip), count);

    // From a longer corridor the bug comes to the recorded part with other counts.
    let farther = [Slot::new(8, 15), Slot::new(7, 15)];
    trial.start(&open.with(farther), farther[1], Some(&recording));
    assert!(!trial.has_strayed());
    trial.advance(usize::MAX);
    assert!(trial.has_strayed() && !trial.is_over());
}

#[test]
fn joined_cells_are_those_that_a_plain_search_reaches() {
    let mut rng = Rng::new(1);
    for _ in 0..40 {
        let field = size(2 + rng.below(30), 2 + rng.below(99));
        let density = 55 + rng.below(45);
        let slots = field.cells().filter(|_| rng.below(100) < density).map(Slot::of);
        let from = Slot::of(field.apple());
        let open = Cells::none(field).with(slots).with([from]);
        let (mut reached, mut waiting) = (Cells::none(field), vec![from]);
        while let Some(slot) = waiting.pop() {
            if !reached.contains(slot) {
                reached.insert(slot);
                waiting.extend(
                    field.neighbours(slot.cell()).map(Slot::of).filter(|&it| open.contains(it)),
                );
            }
        }
        assert_eq!(open.joined_to(from), reached);
        assert_eq!(open.stretches().map(|(_, length)| length).sum::<usize>(), open.len());
    }
}

#[test]
fn a_search_goes_on_from_its_state_with_all_that_it_had() {
    let new = || Search::new_maze(size(11, 14), Rule::Buglab);
    let (first, second) = (new(), new());
    let best = run(&first, 1, 1, 250, u64::MAX);
    let state = first.state(2);
    second.resume(&state.replace('\n', "\r\n")).unwrap();
    assert_eq!((second.best(), second.first_score()), (best.clone(), first.first_score()));
    let pieces = |state: &str| state[state.find("pieces").unwrap()..].to_owned();
    assert!(pieces(&state).len() > 1000 && pieces(&state) == pieces(&second.state(2)));
    let better = run(&second, 2, 2, 1000, best.score + 1);
    assert!(better.score > best.score);
    assert_eq!(better.score, plain_score(&better.maze, Rule::Buglab));
}

#[test]
fn a_state_that_is_changed_or_of_another_search_is_refused() {
    let search = Search::new_maze(size(5, 5), Rule::Buglab);
    let state = search.state(1);
    for at in 0..state.len() - 1 {
        let changed = format!("{}~{}", &state[..at], &state[at + 1..]);
        assert_eq!(search.resume(&changed), Err(StateError::Damaged));
        assert_eq!(search.resume(&state[..at]), Err(StateError::Damaged));
    }
    assert_eq!(search.resume(&state.replacen(" 1 ", " 2 ", 1)), Err(StateError::FromNewerRelease));
    let other_field = Err(StateError::OtherField(size(5, 5), Rule::Buglab));
    assert_eq!(Search::new_maze(size(5, 6), Rule::Buglab).resume(&state), other_field);
    assert_eq!(Search::new_maze(size(5, 5), Rule::Clockwise).resume(&state), other_field);
    let improving = Search::improve(Maze::empty(size(5, 5)), Rule::Buglab, |_| true).unwrap();
    assert_eq!(improving.resume(&state), Err(StateError::OtherMaze));
}

#[test]
fn a_state_of_version_1_opens() {
    let search = Search::new_maze(size(11, 14), Rule::Buglab);
    search.resume(include_str!("../../../tests/fixtures/bug/search-v1.txt")).unwrap();
    assert!(search.score() > 400);
    assert_eq!(search.score(), plain_score(&search.best().maze, Rule::Buglab));
}
