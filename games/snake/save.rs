//! A board as both games save it.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::rules::{Board, Cell, Field, Snake};
use crate::kit::Direction;

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A snake: its head's cell, and the way from each of its cells to the next, down to the tail.
#[derive(DeJson, SerJson)]
struct StoredSnake {
    head: [i16; 2],
    body: String,
}

impl StoredSnake {
    fn of(snake: &Snake) -> Self {
        let steps = snake.steps().take(snake.cells().len() - 1);
        let body = steps.map(|step| LETTERS[step.opposite() as usize]).collect();
        Self { head: pair(snake.head()), body }
    }

    fn restore(self, field: Field, coiled: usize) -> Option<Snake> {
        let step =
            |letter| Some(Direction::ALL[LETTERS.iter().position(|&it| it == letter)?].opposite());
        let steps: Vec<_> = self.body.chars().map(step).collect::<Option<_>>()?;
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
    food: [i16; 2],
    more_food: Option<Vec<[i16; 2]>>,
    obstacles: Vec<[i16; 2]>,
    /// In hexadecimal, since many JSON tools round large numbers.
    seed: String,
}

impl StoredBoard {
    /// `None` for a full board, on which the game is over.
    pub fn of(board: &Board) -> Option<Self> {
        let StoredSnake { head, body } = StoredSnake::of(board.snake());
        let (&food, more_food) = board.food().split_first()?;
        let pairs = |cells: &[Cell]| Vec::from_iter(cells.iter().copied().map(pair));
        Some(Self {
            head,
            body,
            coiled: board.snake().coiled() as u16,
            rival: board.snakes().get(1).map(StoredSnake::of),
            food: pair(food),
            more_food: (!more_food.is_empty()).then(|| pairs(more_food)),
            obstacles: pairs(board.obstacles()),
            seed: format!("{:016x}", board.seed()),
        })
    }

    /// The board, if it is a possible one on `field`.
    pub fn restore(self, field: Field) -> Option<Board> {
        let first = StoredSnake { head: self.head, body: self.body };
        let mut snakes = vec![first.restore(field, self.coiled.into())?];
        if let Some(rival) = self.rival {
            snakes.push(rival.restore(field, 0)?);
        }
        let food = [self.food].into_iter().chain(self.more_food.unwrap_or_default()).map(cell);
        let obstacles = self.obstacles.into_iter().map(cell).collect();
        let seed = u64::from_str_radix(&self.seed, 16).ok()?;
        Board::restore(field, snakes, obstacles, food.collect(), seed)
    }
}

fn pair(cell: Cell) -> [i16; 2] {
    [cell.x, cell.y]
}

fn cell([x, y]: [i16; 2]) -> Cell {
    Cell::new(x, y)
}
