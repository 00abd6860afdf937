//! The proof that each gold is the best score, and what else makes a puzzle fair.

use super::*;
use crate::games::bug::walk::{SLICE, Walk};
use std::collections::{BTreeMap, BTreeSet};

/// A prover that has tried all of a design's sets of walls.
fn proved(design: Design) -> Prover {
    let mut prover = Prover::new(design).unwrap();
    assert!(prover.advance(usize::MAX) && prover.percent() == 100);
    prover
}

fn scores(puzzle: &Puzzle) -> BTreeMap<u64, usize> {
    proved(Design::new(puzzle.stumps(), puzzle.budget()).unwrap()).scores().clone()
}

impl PuzzleId {
    fn puzzle(self) -> Puzzle {
        self.built_in().unwrap()
    }
}

impl Puzzle {
    /// The field with these walls among its stumps.
    pub fn maze_with(&self, walls: &[Cell]) -> Maze {
        let mut maze = self.stumps.clone();
        walls.iter().for_each(|&wall| _ = maze.set(wall, true));
        maze
    }
}

fn walked(maze: &Maze) -> Walk {
    let mut walk = Walk::new(maze, RULE).unwrap();
    walk.advance(u64::MAX, SLICE);
    walk
}

fn days() -> impl Iterator<Item = PuzzleId> {
    (0..366).map(|days| PuzzleId::Daily(Date::new(2028, 1, 1).unwrap().plus_days(days).unwrap()))
}

fn prove(id: PuzzleId) {
    let puzzle = id.puzzle();
    let (scores, gold) = (self::scores(&puzzle), puzzle.goal(Medal::Gold));
    assert_eq!(scores.last_key_value(), Some((&gold, &1)), "{id}: the best score, by one solution");
    assert_eq!(walked(&puzzle.maze_with(puzzle.solution())).steps(), gold, "{id}");

    let untouched = walked(puzzle.stumps()).steps();
    let ladder = [untouched, puzzle.goal(Medal::Bronze), puzzle.goal(Medal::Silver), gold];
    assert!(ladder.is_sorted_by(|lower, higher| lower < higher), "{id}: {ladder:?}");
    assert!(
        ladder.iter().all(|score| scores.contains_key(score)),
        "{id}: {ladder:?} of {scores:?}"
    );
    assert!(puzzle.stumps().walls().next().is_some(), "{id} has no stump");
}

#[test]
fn each_gold_in_the_book_is_the_best_score_and_has_one_solution() {
    assert!(PuzzleId::in_book().count() >= 30);
    PuzzleId::in_book().for_each(prove);
}

#[test]
fn each_gold_of_the_day_is_the_best_score_and_has_one_solution() {
    days().for_each(prove);
}

#[test]
fn the_prover_finds_the_scores_that_the_game_does() {
    for id in PuzzleId::in_book().filter(|id| id.puzzle().budget() == 2) {
        let puzzle = id.puzzle();
        let cells: Vec<_> = puzzle.stumps().size().cells().collect();
        let pairs = cells.iter().flat_map(|&one| cells.iter().map(move |&other| [one, other]));
        let mazes = pairs.map(|walls| puzzle.maze_with(&walls)).filter(Maze::is_passable);
        let scores: BTreeSet<_> = mazes.map(|maze| walked(&maze).steps()).collect();
        assert!(self::scores(&puzzle).keys().eq(&scores), "{id}");
    }
}

#[test]
fn no_day_repeats_another() {
    let fields = days().map(|id| format!("{:?} {}", id.puzzle().stumps(), id.puzzle().budget()));
    assert_eq!(fields.collect::<BTreeSet<_>>().len(), 366);
}

#[test]
fn each_solution_uses_the_trick_of_its_chapter() {
    for chapter in 0..CHAPTERS.len() {
        for id in PuzzleId::in_chapter(chapter) {
            let puzzle = id.puzzle();
            let (before, after) = (puzzle.stumps(), puzzle.maze_with(puzzle.solution()));
            let (size, walk) = (after.size(), walked(&after));
            let exits =
                |maze: &Maze, cell| size.neighbours(cell).filter(|&it| !maze.is_wall(it)).count();
            let walls_at_corners = |cell| {
                let corners = [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|by| size.shifted(cell, by));
                corners.into_iter().flatten().filter(|&corner| after.is_wall(corner)).count()
            };
            let is_only_way = |maze: &Maze, cell| {
                let mut shut = maze.clone();
                shut.set(cell, true).is_ok() && !shut.is_passable()
            };
            let shows_trick = |cell: Cell| match chapter {
                0 => walk.visits(cell) > 1,
                1 => walk.visits(cell) > 0 && exits(&after, cell) == 1 && exits(before, cell) > 1,
                2 => cell == Cell::START && walk.visits(cell) > walked(before).visits(cell),
                3 => {
                    puzzle.solution().contains(&cell)
                        && exits(&after, cell) == 4
                        && walls_at_corners(cell) == 0
                }
                4 => {
                    walk.visits(cell) >= 3
                        && is_only_way(&after, cell)
                        && !is_only_way(before, cell)
                }
                _ => {
                    walk.visits(cell) > 1 && exits(&after, cell) == 4 && walls_at_corners(cell) == 4
                }
            };
            assert!(size.cells().any(shows_trick), "{id}");
        }
    }
}

#[test]
fn an_id_is_read_as_it_is_written() {
    for id in PuzzleId::in_book().chain(days().take(40)) {
        assert_eq!(PuzzleId::parse(&id.to_string()), Some(id));
    }
    assert_eq!(["0-1", "1-7", "7-1", "2026-02-30", ""].map(PuzzleId::parse), [None; 5]);
}

#[test]
fn a_made_puzzle_has_a_true_solution_and_survives_its_id_and_its_line() {
    for text in ["3x3/00/1", "4x5/0480/2", "3x4/0g0/6"] {
        let design = Design::parse(text).unwrap();
        assert_eq!(PuzzleId::parse(&design.to_string()), Some(PuzzleId::Made(design)));
        let puzzle = proved(design).puzzle().unwrap();
        assert_eq!(walked(&puzzle.maze_with(puzzle.solution())).steps(), puzzle.goal(Medal::Gold));
        assert!(puzzle.goals.is_sorted() && puzzle.goals[0] > walked(puzzle.stumps()).steps());
        assert_eq!(Puzzle::parse(&puzzle.line()).unwrap().designed_as(design), Some(puzzle));
    }
}

#[test]
fn a_design_that_is_no_puzzle_says_why() {
    let design =
        |maze, budget| Design::new(&crate::games::bug::format::read(maze).unwrap(), budget);
    assert_eq!(Prover::new(design("7x7", 6).unwrap()).err(), Some(Flaw::TooLarge));
    assert_eq!(Prover::new(design("3x3|2x1|1x2", 1).unwrap()).err(), Some(Flaw::CutOff));
    assert_eq!(
        proved(design("3x3|1x2|2x2|1x3|2x3", 2).unwrap()).puzzle(),
        Err(Flaw::NothingToGain)
    );
    assert_eq!([design("8x3", 1), design("3x3", 0), design("3x3", 7)], [None; 3]);
}
