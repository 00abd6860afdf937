//! What both games play on: a field with a snake, food and obstacles.

use super::body::Snake;
use super::grid::{Cell, CellSet, Field};
use crate::kit::{Direction, Rng};

/// What the snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Wall,
    Obstacle,
    Body,
}

/// What came of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Ate,
    /// The snake has not moved.
    Crashed(Crash),
}

/// A field on which the snake, the food and the obstacles never share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    field: Field,
    snake: Snake,
    obstacles: Vec<Cell>,
    /// `None` only when no cell is free.
    food: Option<Cell>,
    /// The seed of the next random choice. Unlike a generator, it can be saved.
    seed: u64,
}

impl Board {
    pub fn new(field: Field, snake: Snake, seed: u64) -> Self {
        let mut board = Self { field, snake, obstacles: Vec::new(), food: None, seed };
        board.place_food();
        board
    }

    /// A board in the middle of a game, unless something is off the field or shares a cell.
    pub fn restore(
        field: Field,
        snake: Snake,
        obstacles: Vec<Cell>,
        food: Cell,
        seed: u64,
    ) -> Option<Self> {
        let mut taken = CellSet::new(field);
        let mut cells = snake.cells().chain(obstacles.iter().copied()).chain([food]);
        let apart = cells.all(|cell| taken.insert(cell));
        drop(cells);
        apart.then_some(Self { field, snake, obstacles, food: Some(food), seed })
    }

    pub fn field(&self) -> Field {
        self.field
    }

    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    pub fn obstacles(&self) -> &[Cell] {
        &self.obstacles
    }

    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A generator for one random choice.
    pub fn rng(&mut self) -> Rng {
        let mut rng = Rng::new(self.seed);
        self.seed = rng.next_u64();
        rng
    }

    /// Passes the player's wish on to the snake: see [`Snake::turn`] and [`Snake::aim`].
    pub fn steer(&mut self, to: Direction, moving: bool) {
        if moving { self.snake.turn(to) } else { self.snake.aim(to) }
    }

    pub fn step(&mut self) -> Step {
        let Some(cell) = self.field.next(self.snake.head(), self.snake.next_heading()) else {
            return Step::Crashed(Crash::Wall);
        };
        if self.obstacles.contains(&cell) {
            return Step::Crashed(Crash::Obstacle);
        }
        if self.snake.blocks(cell) {
            return Step::Crashed(Crash::Body);
        }
        let eats = self.food == Some(cell);
        self.snake.advance(cell, eats);
        if !eats {
            return Step::Moved;
        }
        self.place_food();
        Step::Ate
    }

    /// Swaps in a snake that lies clear of the obstacles. Food under it moves away.
    pub fn replace_snake(&mut self, snake: Snake) {
        self.snake = snake;
        self.uncover_food();
    }

    /// Swaps in obstacles that lie clear of the snake. Food under them moves away.
    pub fn replace_obstacles(&mut self, obstacles: Vec<Cell>) {
        self.obstacles = obstacles;
        self.uncover_food();
    }

    fn taken(&self) -> CellSet {
        let mut taken = CellSet::new(self.field);
        for cell in self.snake.cells().chain(self.obstacles.iter().copied()) {
            taken.insert(cell);
        }
        taken
    }

    fn uncover_food(&mut self) {
        if self.food.is_none_or(|food| self.taken().contains(food)) {
            self.place_food();
        }
    }

    /// Picks from a list of the free cells: trying random cells would never end on a full board.
    fn place_food(&mut self) {
        let free = self.taken().others();
        self.food = self.rng().pick(&free).copied();
    }
}

#[cfg(test)]
mod tests {
    use super::super::grid::Edge;
    use super::*;
    use crate::kit::Direction::*;

    const FIELD: Field = Field { width: 8, height: 6, edge: Edge::Wrap };

    /// A snake heading right from (5, 3), with the food out of its way.
    fn board(edge: Edge, length: usize, shown: usize) -> Board {
        let field = Field { edge, ..FIELD };
        let snake = Snake::straight(field, Cell::new(5, 3), Right, length, shown);
        Board::restore(field, snake, Vec::new(), Cell::new(0, 0), 1).unwrap()
    }

    /// Presses all of `turns` within one step, then takes `steps` steps.
    fn play(board: &mut Board, turns: &[Direction], steps: usize) -> (Step, Cell) {
        turns.iter().for_each(|&turn| board.steer(turn, true));
        ((0..steps).fold(Step::Moved, |_, _| board.step()), board.snake.head())
    }

    #[test]
    fn the_opposite_direction_is_ignored() {
        assert_eq!(play(&mut board(Edge::Wrap, 2, 2), &[Left], 1), (Step::Moved, Cell::new(6, 3)));
    }

    #[test]
    fn two_quick_turns_make_a_u_turn_beside_the_body() {
        let mut board = board(Edge::Wrap, 5, 5);
        assert_eq!(play(&mut board, &[Up, Left], 1), (Step::Moved, Cell::new(5, 2)));
        assert_eq!(play(&mut board, &[], 2), (Step::Moved, Cell::new(3, 2)));
    }

    #[test]
    fn repeated_presses_do_not_fill_the_queue() {
        let turns = [Right, Right, Up, Up, Up, Up, Down, Left];
        assert_eq!(play(&mut board(Edge::Wrap, 5, 5), &turns, 2).1, Cell::new(4, 2));
    }

    #[test]
    fn a_standing_snake_takes_the_latest_choice() {
        let mut board = board(Edge::Wrap, 3, 3);
        [Up, Down, Left].into_iter().for_each(|to| board.steer(to, false));
        assert_eq!(play(&mut board, &[], 2).1, Cell::new(5, 5));
    }

    #[test]
    fn the_head_may_enter_the_cell_that_the_tail_is_leaving() {
        let circle = [Up, Left, Down];
        assert_eq!(play(&mut board(Edge::Wall, 4, 4), &circle, 3), (Step::Moved, Cell::new(4, 3)));
        let bitten = (Step::Crashed(Crash::Body), Cell::new(4, 2));
        assert_eq!(play(&mut board(Edge::Wall, 5, 5), &circle, 3), bitten);
        assert_eq!(play(&mut board(Edge::Wall, 9, 2), &circle, 3), bitten, "a coiled tail stays");
    }

    #[test]
    fn an_edge_leads_exactly_opposite_or_is_a_wall() {
        let exits = [
            (vec![], 3, Cell::new(0, 3)),
            (vec![Up], 4, Cell::new(5, 5)),
            (vec![Down], 3, Cell::new(5, 0)),
            (vec![Up, Left], 7, Cell::new(7, 2)),
        ];
        for (turns, steps, entry) in exits {
            assert_eq!(play(&mut board(Edge::Wrap, 3, 3), &turns, steps), (Step::Moved, entry));
            let (step, _) = play(&mut board(Edge::Wall, 3, 3), &turns, steps);
            assert_eq!(step, Step::Crashed(Crash::Wall));
        }
    }

    #[test]
    fn food_falls_evenly_on_the_free_cells_only() {
        let mut board = board(Edge::Wrap, 5, 5);
        board.replace_obstacles(vec![Cell::new(1, 1)]);
        let mut hits = [[0; 8]; 6];
        for _ in 0..42 * 200 {
            board.place_food();
            let food = board.food.unwrap();
            hits[food.y as usize][food.x as usize] += 1;
        }
        for cell in FIELD.cells() {
            let expected = if board.taken().contains(cell) { 0..1 } else { 150..250 };
            assert!(expected.contains(&hits[cell.y as usize][cell.x as usize]), "{hits:?}");
        }
    }

    #[test]
    fn under_any_steering_the_body_is_the_path_of_the_head() {
        for seed in 0..200 {
            let mut rng = Rng::new(seed);
            let mut board = Board::new(FIELD, board(Edge::Wrap, 6, 3).snake, seed);
            let mut path: Vec<Cell> = board.snake.cells().collect();
            let mut length = 6;
            loop {
                for _ in 0..rng.below(4) {
                    board.steer(Direction::ALL[rng.below(4)], true);
                }
                let target = FIELD.next(path[0], board.snake.next_heading()).unwrap();
                assert_ne!(target, path[1], "turned into its neck");
                match board.step() {
                    Step::Crashed(_) => break,
                    step => length += usize::from(step == Step::Ate),
                }
                path.insert(0, target);
                path.truncate(length);
                assert_eq!(board.snake.len(), length);
                assert_eq!(board.snake.cells().collect::<Vec<_>>(), path);
                assert!(!path.contains(&board.food.unwrap()));
            }
        }
    }
}
