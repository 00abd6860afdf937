//! The proof that each gold is the best score, and what else makes a puzzle fair.

use super::*;
use crate::games::bug::walk::{SLICE, Walk};
use std::collections::{BTreeMap, BTreeSet};

/// The stride of a field here. A puzzle is narrower, so a wall parts each row from the next.
const STRIDE: usize = 8;

/// Tries every set of walls within a puzzle's budget, with a walk of its own that is quick
/// without optimisation. A field is a set of bits, one for each open cell.
struct Prover {
    apple: usize,
    /// The cells that can take a wall.
    free: Vec<usize>,
    /// How many sets of walls give each score.
    scores: BTreeMap<u64, usize>,
}

impl Prover {
    fn scores(puzzle: &Puzzle) -> BTreeMap<u64, usize> {
        let (stumps, size) = (puzzle.stumps(), puzzle.stumps().size());
        assert!(size.width() < STRIDE && size.height() <= 64 / STRIDE);
        let bit = |cell: Cell| cell.row * STRIDE + cell.column;
        let open = Vec::from_iter(size.cells().filter(|&cell| !stumps.is_wall(cell)).map(bit));
        let free = open[1..open.len() - 1].to_vec();
        let mut prover = Self { apple: bit(size.apple()), free, scores: BTreeMap::new() };
        prover.try_all(open.iter().map(|bit| 1 << bit).sum(), 0, puzzle.budget());
        prover.scores
    }

    fn try_all(&mut self, open: u64, first_free: usize, budget: usize) {
        // More walls cannot open a way that is shut.
        if !self.is_passable(open) {
            return;
        }
        *self.scores.entry(self.walk(open)).or_default() += 1;
        if budget > 0 {
            for index in first_free..self.free.len() {
                self.try_all(open & !(1 << self.free[index]), index + 1, budget - 1);
            }
        }
    }

    fn is_passable(&self, open: u64) -> bool {
        let (mut reached, mut before) = (1_u64, 0);
        while reached != before {
            before = reached;
            reached |= (before << 1 | before >> 1 | before << STRIDE | before >> STRIDE) & open;
        }
        reached >> self.apple & 1 == 1
    }

    fn walk(&self, open: u64) -> u64 {
        // Right, down, left and up, modulo 64. Going off the top leads to the last row of bits,
        // which is closed.
        const WAYS: [usize; 4] = [1, STRIDE, 63, 64 - STRIDE];
        let (mut visits, mut at, mut heading, mut steps) = ([0; 64], 0, 0, 0);
        while at != self.apple {
            visits[at] += 1;
            let (mut lowest, mut way, end) = (u32::MAX, heading, heading + 4);
            while way < end {
                let next = (at + WAYS[way % 4]) % 64;
                if open >> next & 1 == 1 && visits[next] < lowest {
                    lowest = visits[next];
                    heading = way % 4;
                }
                way += 1;
            }
            at = (at + WAYS[heading]) % 64;
            steps += 1;
        }
        steps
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
    assert!(puzzle.stumps().size().height() < 64 / STRIDE, "{id} is too high for the prover");
    let (scores, gold) = (Prover::scores(&puzzle), puzzle.goal(Medal::Gold));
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
        let cells = Vec::from_iter(puzzle.stumps().size().cells());
        let pairs = cells.iter().flat_map(|&one| cells.iter().map(move |&other| [one, other]));
        let mazes = pairs.map(|walls| puzzle.maze_with(&walls)).filter(Maze::is_passable);
        let scores = BTreeSet::from_iter(mazes.map(|maze| walked(&maze).steps()));
        assert!(Prover::scores(&puzzle).keys().eq(&scores), "{id}");
    }
}

#[test]
fn no_day_repeats_another() {
    let fields = days().map(|id| format!("{:?} {}", id.puzzle().stumps(), id.puzzle().budget()));
    assert_eq!(BTreeSet::from_iter(fields).len(), 366);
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
