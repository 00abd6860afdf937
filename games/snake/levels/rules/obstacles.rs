//! Where obstacles may stand.
//!
//! An obstacle touches neither the wall nor another obstacle, not even by a corner. A ring of
//! open cells then surrounds each one, so the field has no pocket and no dead end, and food may
//! fall on any free cell.

use crate::games::snake::rules::{Cell, CellSet, Field, Snake};
use crate::kit::Rng;

/// Cells kept open straight ahead of a snake.
const RUNWAY: usize = 8;
/// Cells kept open on every side of its head.
const ELBOW_ROOM: i16 = 3;

/// Picks `count` cells that are neither on any of `snakes` nor in their faces.
pub fn scatter(field: Field, count: usize, snakes: [&Snake; 2], rng: &mut Rng) -> Vec<Cell> {
    let (mut barred, mut beside_body) = (CellSet::new(field), CellSet::new(field));
    for snake in snakes {
        barred.insert_around(snake.head(), ELBOW_ROOM);
        let ahead =
            std::iter::successors(Some(snake.head()), |&cell| field.next(cell, snake.heading()));
        for cell in ahead.take(1 + RUNWAY).chain(snake.cells()) {
            barred.insert(cell);
            beside_body.insert_around(cell, 1);
        }
    }
    let mut candidates = barred.others();
    rng.shuffle(&mut candidates);
    // Beside the body an obstacle could plug the snake's only way out, so those cells come last.
    let (last, first): (Vec<_>, Vec<_>) =
        candidates.into_iter().partition(|&cell| beside_body.contains(cell));
    let mut obstacles = Vec::with_capacity(count);
    for cell in first.into_iter().chain(last) {
        if obstacles.len() == count {
            break;
        }
        if stands_apart(field, cell, &obstacles) {
            obstacles.push(cell);
        }
    }
    obstacles
}

/// Whether `cell` touches neither the wall nor any of `others`.
pub fn stands_apart(field: Field, cell: Cell, others: &[Cell]) -> bool {
    (1..field.width - 1).contains(&cell.x)
        && (1..field.height - 1).contains(&cell.y)
        && others.iter().all(|&other| cell.distance(other) > 1)
}
