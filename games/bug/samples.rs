//! Mazes and a plain walk for the tests to compare with.

use super::model::{Cell, Heading, Maze, Rule, Size};
use crate::kit::Rng;

/// A passable maze with sides of up to `longest` cells.
pub fn random_maze(longest: usize, rng: &mut Rng) -> Maze {
    loop {
        let size = Size::new(2 + rng.below(longest - 1), 2 + rng.below(longest - 1)).unwrap();
        let mut maze = Maze::empty(size);
        size.cells().for_each(|cell| _ = maze.set(cell, rng.below(100) < 28));
        if maze.is_passable() {
            return maze;
        }
    }
}

/// The rules word for word, for at most `until` steps: the counts row by row, and the last cell.
pub fn plain_walk(maze: &Maze, rule: Rule, until: u64) -> (Vec<u64>, Cell) {
    use Heading::{Down, Left, Right, Up};
    let size = maze.size();
    let index = |cell: Cell| cell.row * size.width() + cell.column;
    let (mut visits, mut at) = (vec![0; size.area()], Cell::START);
    let mut heading = if rule == Rule::Buglab { Down } else { Right };
    for _ in 0..until {
        if at == size.apple() {
            break;
        }
        visits[index(at)] += 1;
        let order = match rule {
            Rule::Buglab => [heading, Down, Right, Up, Left],
            Rule::Clockwise => {
                [0, 1, 2, 3, 4].map(|turns| [Right, Down, Left, Up][(heading as usize + turns) % 4])
            }
        };
        let exits =
            order.into_iter().filter_map(|way| Some((way, size.shifted(at, way.offset())?)));
        let open = exits.filter(|&(_, cell)| !maze.is_wall(cell));
        (heading, at) = open.min_by_key(|&(_, cell)| visits[index(cell)]).unwrap();
    }
    (visits, at)
}

pub fn plain_score(maze: &Maze, rule: Rule) -> u64 {
    plain_walk(maze, rule, u64::MAX).0.iter().sum()
}
