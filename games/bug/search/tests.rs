//! The search, with its work counted rather than timed.

use super::super::format;
use super::super::maze::Size;
use super::super::samples::{plain_score, random_maze};
use super::annealer::Design;
use super::*;

fn search(maze: Maze, rule: Rule, seed: u64, slices: usize, goal: u64) -> Search {
    let leader = Search::improve(maze, rule, |_| true).unwrap();
    let mut search = leader.worker(seed);
    for _ in (0..slices).take_while(|_| leader.score() < goal) {
        search.advance(TURN);
    }
    leader
}

#[test]
fn it_finds_the_best_known_five_by_five() {
    for seed in 1..=3 {
        let leader = search(Maze::empty(Size::new(5, 5).unwrap()), Rule::Buglab, seed, 1000, 42);
        assert_eq!(plain_score(&leader.best().maze, Rule::Buglab), 42);
    }
}

#[test]
fn its_scores_are_true_and_never_below_the_start() {
    let mut rng = Rng::new(1);
    for seed in 0..30 {
        let (maze, rule) = (random_maze(30, &mut rng), Rule::ALL[seed as usize % 2]);
        let leader = search(maze.clone(), rule, seed, 10, u64::MAX);
        let best = leader.best();
        assert_eq!(leader.first_score(), plain_score(&maze, rule));
        assert_eq!((best.maze.size(), best.score), (maze.size(), plain_score(&best.maze, rule)));
        assert!(best.score >= leader.first_score());
    }
}

#[test]
fn a_long_maze_is_kept_until_something_beats_it() {
    let maze = format::read(include_str!("../../../tests/fixtures/bug/billions.txt")).unwrap();
    assert_eq!(
        search(maze.clone(), Rule::Clockwise, 1, 50, u64::MAX).best(),
        Found { maze, score: 0 }
    );
}

#[test]
fn the_same_seed_finds_the_same_maze() {
    let found =
        |seed| search(Maze::empty(Size::DEFAULT), Rule::Clockwise, seed, 20, u64::MAX).best();
    assert_eq!(found(1), found(1));
    assert_ne!(found(1), found(2));
}

#[test]
fn a_comb_fits_any_field_that_admits_one() {
    let mut rng = Rng::new(1);
    let sides = [2, 4, 5, 13, 14, 17, 19, 29, 50, 100];
    let sizes =
        sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height).unwrap()));
    let combs = Vec::from_iter(sizes.filter_map(|size| Comb::toothless(size, &mut rng)?.toothed()));
    assert!(combs.len() > 30);
    for mut comb in combs {
        assert!(comb.maze().is_passable());
        let size = comb.maze().size();
        (0..200).for_each(|_| comb.vary(size.apple(), &mut rng));
        assert_eq!(comb.maze().size(), size);
    }
}

#[test]
fn combs_pass_a_million_on_the_contest_field() {
    let mut rng = Rng::new(2);
    let mut passes = || {
        let comb = Comb::toothless(Size::new(29, 19).unwrap(), &mut rng).unwrap();
        let mut trap = Annealer::new(comb, Rule::Buglab, Heat::Warm);
        trap.advance(10_000_000, &mut rng);
        let comb = trap.best_design().toothed().unwrap();
        let mut teeth = Annealer::new(comb, Rule::Buglab, Heat::Hot);
        (0..250).any(|_| {
            teeth.advance(TURN, &mut rng);
            teeth.best().score >= 1_000_000
        })
    };
    assert!((0..12).any(|_| passes()));
}
