//! A board and a route as they are saved.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::rules::{Board, Cell, Field, Snake};
use crate::kit::Direction;

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A letter for each way.
pub fn letters(ways: impl Iterator<Item = Direction>) -> String {
    ways.map(|way| LETTERS[way as usize]).collect()
}

/// Reads what [`letters`] writes.
pub fn ways(letters: &str) -> Option<Vec<Direction>> {
    let way = |letter| Some(Direction::ALL[LETTERS.iter().position(|&it| it == letter)?]);
    letters.chars().map(way).collect()
}

/// A seed or a game's number from its hexadecimal, since many JSON tools round large numbers.
pub fn number(hex: &str) -> Option<u64> {
    u64::from_str_radix(hex, 16).ok()
}

/// A snake: its head's cell, and the way from each of its cells to the next, down to the tail.
#[derive(DeJson, SerJson)]
struct StoredSnake {
    head: [i16; 2],
    body: String,
}

impl StoredSnake {
    fn of(snake: &Snake) -> Self {
        let steps = snake.steps().take(snake.cells().len() - 1);
        Self { head: pair(snake.head()), body: letters(steps.map(Direction::opposite)) }
    }

    fn restore(self, field: Field, coiled: usize) -> Option<Snake> {
        let steps: Vec<_> = ways(&self.body)?.into_iter().map(Direction::opposite).collect();
        Snake::along(field, cell(self.head), &steps, coiled)
    }
}

/// A board in the middle of a game. Cells are `[column, row]`.
#[derive(DeJson, SerJson)]
pub struct StoredBoard {
    /// The first snake, as in a [`StoredSnake`].
    head: [i16; 2],
    body: String,
    coiled: u16,
    rival: Option<StoredSnake>,
    /// None while the daily apple waits for its cell.
    food: Option<[i16; 2]>,
    more_food: Option<Vec<[i16; 2]>>,
    obstacles: Vec<[i16; 2]>,
    seed: String,
}

impl StoredBoard {
    pub fn of(board: &Board) -> Self {
        let StoredSnake { head, body } = StoredSnake::of(board.snake());
        let pairs = |cells: &[Cell]| cells.iter().copied().map(pair).collect::<Vec<_>>();
        Self {
            head,
            body,
            coiled: board.snake().coiled() as u16,
            rival: board.snakes().get(1).map(StoredSnake::of),
            food: board.food().first().copied().map(pair),
            more_food: board.food().get(1..).filter(|more| !more.is_empty()).map(pairs),
            obstacles: pairs(board.obstacles()),
            seed: format!("{:016x}", board.seed()),
        }
    }

    /// The board, if it is a possible one on `field`.
    pub fn restore(self, field: Field) -> Option<Board> {
        let first = StoredSnake { head: self.head, body: self.body };
        let mut snakes = vec![first.restore(field, self.coiled.into())?];
        if let Some(rival) = self.rival {
            snakes.push(rival.restore(field, 0)?);
        }
        let food = self.food.into_iter().chain(self.more_food.unwrap_or_default()).map(cell);
        let obstacles = self.obstacles.into_iter().map(cell).collect();
        let seed = number(&self.seed)?;
        Board::restore(field, snakes, obstacles, food.collect(), seed)
    }
}

fn pair(cell: Cell) -> [i16; 2] {
    [cell.x, cell.y]
}

fn cell([x, y]: [i16; 2]) -> Cell {
    Cell::new(x, y)
}
