//! What both games play on: a field with snakes, food and obstacles.

use super::body::{Snake, Turn};
use super::grid::{Cell, CellSet, Field};
use crate::kit::Rng;

/// What the snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Wall,
    Obstacle,
    /// Itself, or another snake.
    Body,
}

/// What came of one step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Ate,
    /// The snake has not moved.
    Crashed(Crash),
    /// The snake has not moved, because another has crashed.
    Stood,
}

/// A field on which snakes, food, obstacles and portals never share a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    field: Field,
    /// One, or two in a game for two.
    snakes: Vec<Snake>,
    obstacles: Vec<Cell>,
    /// Oldest first.
    food: Vec<Cell>,
    /// The seed of the next random choice. Unlike a generator, it can be saved.
    seed: u64,
}

impl Board {
    /// A board with so many apples on random free cells.
    pub fn new(
        field: Field,
        snakes: Vec<Snake>,
        obstacles: Vec<Cell>,
        apples: usize,
        seed: u64,
    ) -> Self {
        let mut board = Self { field, snakes, obstacles, food: Vec::new(), seed };
        (0..apples).for_each(|_| board.add_food());
        board
    }

    /// A board in the middle of a game, unless something is off the field or shares a cell.
    pub fn restore(
        field: Field,
        snakes: Vec<Snake>,
        obstacles: Vec<Cell>,
        food: Vec<Cell>,
        seed: u64,
    ) -> Option<Self> {
        let board = Self { field, snakes, obstacles, food, seed };
        let mut taken = CellSet::new(field);
        let are_apart = board.taken_cells().all(|cell| taken.insert(cell));
        are_apart.then_some(board)
    }

    pub fn field(&self) -> Field {
        self.field
    }

    /// The first player's snake.
    pub fn snake(&self) -> &Snake {
        &self.snakes[0]
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    pub fn obstacles(&self) -> &[Cell] {
        &self.obstacles
    }

    /// The apples, oldest first.
    pub fn food(&self) -> &[Cell] {
        &self.food
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The cells with nothing on them, in reading order.
    pub fn free_cells(&self) -> Vec<Cell> {
        let mut taken = CellSet::new(self.field);
        for cell in self.taken_cells() {
            taken.insert(cell);
        }
        taken.others()
    }

    /// A generator for one random choice.
    pub fn rng(&mut self) -> Rng {
        let mut rng = Rng::new(self.seed);
        self.seed = rng.next_u64();
        rng
    }

    /// Passes a turn on to a player's snake: see [`Snake::turn`] and [`Snake::aim`].
    pub fn steer(&mut self, player: usize, turn: Turn, is_moving: bool) {
        let snake = &mut self.snakes[player];
        if let Some(slip) = turn.in_place_of {
            snake.take_back(slip);
        }
        if is_moving { snake.turn(turn.way) } else { snake.aim(turn.way) }
    }

    /// Moves the snakes, and replaces each meal with an apple on a random free cell.
    pub fn step(&mut self) -> Vec<Step> {
        let apples = self.food.len();
        let steps = self.move_snakes();
        (self.food.len()..apples).for_each(|_| self.add_food());
        steps
    }

    /// Moves all snakes at once, and says what came of it for each. If one crashes, none moves.
    pub fn move_snakes(&mut self) -> Vec<Step> {
        let targets: Vec<_> = (0..self.snakes.len()).map(|player| self.target(player)).collect();
        if targets.iter().any(Result::is_err) {
            let outcome =
                |target: &Result<Cell, Crash>| target.err().map_or(Step::Stood, Step::Crashed);
            return targets.iter().map(outcome).collect();
        }
        let mut steps = Vec::new();
        for (snake, cell) in self.snakes.iter_mut().zip(targets.into_iter().flatten()) {
            let eats = self.food.contains(&cell);
            self.food.retain(|&food| food != cell);
            snake.advance(cell, eats);
            steps.push(if eats { Step::Ate } else { Step::Moved });
        }
        steps
    }

    /// Whether nothing stands or lies on a cell.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.taken_cells().all(|taken| taken != cell)
    }

    /// Whether a snake, an obstacle or a portal is on a cell.
    pub fn is_solid(&self, cell: Cell) -> bool {
        self.solid_cells().any(|solid| solid == cell)
    }

    /// Puts an apple on a cell if it is free, and says whether it was.
    pub fn place_food(&mut self, cell: Cell) -> bool {
        let is_free = self.is_free(cell);
        self.food.extend(is_free.then_some(cell));
        is_free
    }

    pub fn remove_obstacle(&mut self, cell: Cell) {
        self.obstacles.retain(|&obstacle| obstacle != cell);
    }

    /// Takes the second snake off the field.
    pub fn remove_rival(&mut self) {
        self.snakes.truncate(1);
    }

    /// Swaps in a first snake that lies clear of the obstacles. Food under it moves away.
    pub fn replace_snake(&mut self, snake: Snake) {
        self.snakes[0] = snake;
        self.uncover_food();
    }

    /// Swaps in obstacles that lie clear of the snake. Food under them moves away.
    pub fn replace_obstacles(&mut self, obstacles: Vec<Cell>) {
        self.obstacles = obstacles;
        self.uncover_food();
    }

    /// The cell that a player's snake is about to enter, or what stops it.
    fn target(&self, player: usize) -> Result<Cell, Crash> {
        let ahead = |snake: &Snake| self.field.next(snake.head(), snake.next_heading());
        let cell = ahead(&self.snakes[player]).ok_or(Crash::Wall)?;
        if self.obstacles.contains(&cell) {
            return Err(Crash::Obstacle);
        }
        for (other, snake) in self.snakes.iter().enumerate() {
            let meets_head_on = other != player && ahead(snake) == Some(cell);
            // A snake that is about to eat leaves its tail where it is.
            let eats = ahead(snake).is_some_and(|cell| self.food.contains(&cell));
            if meets_head_on || snake.blocks(cell) || (eats && snake.tail() == cell) {
                return Err(Crash::Body);
            }
        }
        Ok(cell)
    }

    /// The cells that food may not lie on.
    fn solid_cells(&self) -> impl Iterator<Item = Cell> {
        let snakes = self.snakes.iter().flat_map(Snake::cells);
        snakes.chain(self.obstacles.iter().copied()).chain(self.field.portal_cells())
    }

    fn taken_cells(&self) -> impl Iterator<Item = Cell> {
        self.solid_cells().chain(self.food.iter().copied())
    }

    fn uncover_food(&mut self) {
        let (apples, solid) = (self.food.len(), self.solid_cells().collect::<Vec<_>>());
        self.food.retain(|food| !solid.contains(food));
        (self.food.len()..apples).for_each(|_| self.add_food());
    }

    /// Picks from a list of the free cells: trying random cells would never end on a full board.
    fn add_food(&mut self) {
        let free = self.free_cells();
        let cell = self.rng().pick(&free).copied();
        self.food.extend(cell);
    }
}

#[cfg(test)]
mod tests;
