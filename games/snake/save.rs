//! A board as both games save it.

use nanoserde::{DeJson, SerJson};

use super::rules::{Board, Cell, Field, Snake};
use crate::kit::Direction;

/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

/// A board in the middle of a game. Cells are `[column, row]`.
#[derive(DeJson, SerJson)]
pub struct StoredBoard {
    head: [i16; 2],
    /// The way from each cell of the snake to the next, from the head to the tail.
    body: String,
    coiled: u16,
    food: [i16; 2],
    obstacles: Vec<[i16; 2]>,
    /// In hexadecimal, since many JSON tools round large numbers.
    seed: String,
}

impl StoredBoard {
    /// `None` for a full board, on which the game is over.
    pub fn of(board: &Board) -> Option<Self> {
        let (snake, pair) = (board.snake(), |cell: Cell| [cell.x, cell.y]);
        let steps = snake.steps().take(snake.cells().len() - 1);
        Some(Self {
            head: pair(snake.head()),
            body: steps.map(|step| LETTERS[step.opposite() as usize]).collect(),
            coiled: snake.coiled() as u16,
            food: pair(board.food()?),
            obstacles: board.obstacles().iter().copied().map(pair).collect(),
            seed: format!("{:016x}", board.seed()),
        })
    }

    /// The board, if it is a possible one on `field`.
    pub fn restore(self, field: Field) -> Option<Board> {
        let cell = |[x, y]: [i16; 2]| Cell::new(x, y);
        let step =
            |letter| Some(Direction::ALL[LETTERS.iter().position(|&it| it == letter)?].opposite());
        let steps: Vec<_> = self.body.chars().map(step).collect::<Option<_>>()?;
        let snake = Snake::along(field, cell(self.head), &steps, self.coiled.into())?;
        let obstacles = self.obstacles.into_iter().map(cell).collect();
        let seed = u64::from_str_radix(&self.seed, 16).ok()?;
        Board::restore(field, snake, obstacles, cell(self.food), seed)
    }
}
