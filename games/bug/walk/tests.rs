//! The walk against the rules taken one step at a time.

use super::super::format;
use super::super::samples::{plain_score, plain_walk, random_maze};
use super::*;
use crate::kit::Rng;

const MILLIONS: &str = include_str!("../../../tests/fixtures/bug/millions.txt");
const BILLIONS: &str = include_str!("../../../tests/fixtures/bug/billions.txt");

fn state(walk: &Walk) -> (Vec<u64>, Cell) {
    (walk.size().cells().map(|cell| walk.visits(cell)).collect(), walk.position())
}

/// The walk at its end, and the effort that took.
fn finished(maze: &Maze, rule: Rule) -> (Walk, usize) {
    let mut walk = Walk::new(maze, rule).unwrap();
    let effort = usize::MAX - walk.advance(u64::MAX, usize::MAX);
    (walk, effort)
}

#[test]
fn each_rule_has_its_own_first_step_and_ties() {
    let path = |rule| {
        let mut walk = Walk::new(&format::read("3x3").unwrap(), rule).unwrap();
        (1..=4)
            .map(|step| {
                walk.advance(step, SLICE);
                walk.heading()
            })
            .collect::<Vec<_>>()
    };
    use Heading::{Down, Right};
    assert_eq!(path(Rule::Clockwise), [Right, Right, Down, Down]);
    assert_eq!(path(Rule::Buglab), [Down, Down, Right, Right]);
}

#[test]
fn a_cut_off_apple_has_no_walk() {
    assert!(Walk::new(&format::read("3x3|2x1|1x2").unwrap(), Rule::Clockwise).is_none());
}

#[test]
fn random_mazes_end_with_the_counts_of_single_steps() {
    let mut rng = Rng::new(1);
    for _ in 0..150 {
        let maze = random_maze(24, &mut rng);
        for rule in Rule::ALL {
            let (walk, _) = finished(&maze, rule);
            assert_eq!(state(&walk), plain_walk(&maze, rule, u64::MAX), "{rule:?} {maze:?}");
            assert_eq!(walk.steps(), plain_score(&maze, rule));
        }
    }
}

#[test]
fn leaps_land_where_single_steps_do_however_the_walk_is_sliced() {
    let mut rng = Rng::new(2);
    for (text, rule) in [(MILLIONS, Rule::Buglab), (BILLIONS, Rule::Clockwise)] {
        let maze = format::read(text).unwrap();
        let mut walk = Walk::new(&maze, rule).unwrap();
        for until in [1, 777, 50_001, 333_333, 700_000] {
            while walk.steps() < until {
                walk.advance(until, 1 + rng.below(3000));
            }
            assert_eq!((walk.steps(), state(&walk)), (until, plain_walk(&maze, rule, until)));
        }
    }
}

#[test]
fn a_walk_of_millions_takes_a_fraction_of_the_effort() {
    let (walk, effort) = finished(&format::read(MILLIONS).unwrap(), Rule::Buglab);
    assert_eq!(walk.steps(), 2_345_834);
    assert!(effort < 2_345_834 / 4, "{effort}");
}

#[test]
fn scores_pass_32_bits() {
    let (walk, _) = finished(&format::read(BILLIONS).unwrap(), Rule::Clockwise);
    assert_eq!(walk.steps(), 20_727_458_467);
    assert_eq!(state(&walk).0.iter().sum::<u64>(), walk.steps());
}

#[test]
fn counts_pass_32_bits_and_the_walk_ends_at_its_limit() {
    let maze = format::read(MILLIONS).unwrap();
    let mut walk = Walk::new(&maze, Rule::Buglab).unwrap();
    // Only differences matter, so a head start for every cell changes no step.
    let head_start = MAX_STEPS / 2 - 50_000;
    for cell in maze.size().cells().filter(|&cell| !maze.is_wall(cell)) {
        walk.walker.set_count(Slot::of(cell), head_start);
    }
    walk.walker.add_steps(MAX_STEPS - 100_000);
    walk.advance(u64::MAX, usize::MAX);
    let (visits, position) = state(&walk);
    let visits = visits.iter().map(|count| count.saturating_sub(head_start)).collect();
    assert_eq!((visits, position), plain_walk(&maze, Rule::Buglab, 100_000));
    assert!(walk.is_over());
}

/// A walker among the open cells of `rows`, at the `B`. The cell marked `F` is returned as well.
/// It has the count `barrier`, so the bug must fill the others up to that before it gets there.
fn pen(rows: &[&str], barrier: u64, rule: Rule) -> (Walker, Slot) {
    let mut walker = Walker::new(Size::new(rows[0].len(), rows.len()).unwrap(), rule);
    let (mut start, mut exit) = (Slot::START, Slot::START);
    for (row, cells) in rows.iter().enumerate() {
        for (column, cell) in cells.chars().enumerate().filter(|&(_, cell)| cell != '#') {
            let slot = Slot::of(Cell::new(column, row));
            walker.set_count(slot, if cell == 'F' { barrier } else { 0 });
            match cell {
                'B' => start = slot,
                'F' => exit = slot,
                _ => {}
            }
        }
    }
    walker.start(Pose::new(start, rule.first_heading()));
    (walker, exit)
}

#[test]
fn laps_that_lengthen_are_leapt_over() {
    for rule in Rule::ALL {
        // Each half of this corridor is bounced in a million times, a little longer each time.
        let (mut walker, exit) = pen(&["B...F", "#####"], 1_000_000_000_000, rule);
        assert!(walker.run([exit; 2], MAX_STEPS, 3000) > 0, "{rule:?}");
        assert!(walker.steps().abs_diff(4_000_000_000_000) < 10_000_000);
    }
}

#[test]
fn leaps_of_every_kind_end_with_the_counts_of_single_steps() {
    let mut rng = Rng::new(3);
    let mut leapt = 0;
    for round in 0..150 {
        let mut cells = [['#'; 6]; 4];
        let (mut column, mut row) = (0, 0);
        for _ in 0..4 + rng.below(25) {
            cells[row][column] = '.';
            let (across, down) = Heading::ALL[rng.below(4)].offset();
            column = column.saturating_add_signed(across).min(4);
            row = row.saturating_add_signed(down).min(3);
        }
        cells[0][0] = 'B';
        cells[0][1] = '.';
        cells[0][5] = 'F';
        let rows = cells.map(String::from_iter);
        let start = || pen(&rows.each_ref().map(String::as_str), 3000, Rule::ALL[round % 2]);
        let ((mut leaping, exit), (mut stepping, _)) = (start(), start());
        let until = 5000 + rng.below(15_000) as u64;
        let effort = 100_000 - leaping.run([exit; 2], until, 100_000);
        leapt += usize::from(effort < until as usize / 5);
        while stepping.steps() < until && stepping.pose().slot() != exit {
            // A walk begins with more single steps than these, and this one always begins anew.
            stepping.run([exit; 2], until.min(stepping.steps() + 100), SLICE);
            let steps = stepping.steps();
            stepping.start(stepping.pose());
            stepping.add_steps(steps);
        }
        let state = |walker: &Walker| {
            let cells = Size::new(6, 4).unwrap().cells();
            let counts: Vec<_> = cells.map(|cell| walker.count(Slot::of(cell))).collect();
            (walker.steps(), walker.pose(), counts)
        };
        assert_eq!(state(&leaping), state(&stepping), "{rows:?}");
    }
    assert!(leapt > 75, "{leapt}");
}

#[test]
fn a_walk_restarts_in_a_field_of_any_size() {
    let mut rng = Rng::new(4);
    let mut walk = Walk::unhindered(Size::new(100, 100).unwrap(), Rule::Buglab);
    walk.advance(u64::MAX, SLICE);
    assert_eq!(walk.steps(), 198);
    for _ in 0..20 {
        let maze = random_maze(8, &mut rng);
        assert!(walk.restart(&maze));
        walk.advance(u64::MAX, SLICE);
        assert_eq!(state(&walk), plain_walk(&maze, Rule::Buglab, u64::MAX));
    }
}
