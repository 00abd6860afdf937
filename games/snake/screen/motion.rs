//! What moves on the screen between and after the steps. It follows the rules and never leads.

use std::time::Duration;

use super::pace::Pace;
use crate::games::snake::rules::{Board, Cell, Step};

/// Seconds after which everything that a step set off has come to rest.
const SETTLED: f32 = 3.0;
/// Seconds in which a snake that is stopped between two cells slides into the next.
const COASTING: f32 = 0.1;
/// Cells behind the head at which a swallowed meal no longer shows.
pub(super) const DIGESTED: f32 = 14.0;

/// The state of the animations. Ages are in seconds.
pub struct Motion {
    /// How far the snake has come into its cells, from 0 to 1.
    pub(super) glide: f32,
    /// Whether the tail stayed in place on the last step.
    pub(super) is_stretching: bool,
    /// How many steps ago each recent meal was.
    pub(super) lumps: Vec<u8>,
    pub(super) meal: Option<Cell>,
    pub(super) meal_age: f32,
    pub(super) burrow: Option<Cell>,
    /// Since the tail left the burrow.
    pub(super) burrow_age: f32,
    pub(super) obstacle_age: f32,
    pub(super) has_crashed: bool,
    /// Since the snake crashed or won.
    pub(super) stop_age: f32,
    /// Drives the tongue, the blinking and the sway of the food.
    pub(super) clock: f32,
    /// How many cells the snake had on the field after its last step.
    cells: usize,
}

impl Motion {
    /// For a snake at rest on `board`.
    pub fn new(board: &Board) -> Self {
        let snake = board.snake();
        Self {
            glide: 1.0,
            is_stretching: false,
            lumps: Vec::new(),
            meal: None,
            meal_age: SETTLED,
            burrow: (snake.coiled() > 0).then(|| snake.tail()),
            burrow_age: 0.0,
            obstacle_age: SETTLED,
            has_crashed: false,
            stop_age: 0.0,
            clock: 0.0,
            cells: snake.cells().len(),
        }
    }

    /// Takes note of a step that has just been made on `board`.
    pub fn follow(&mut self, step: Step, board: &Board) {
        if let Step::Crashed(_) = step {
            self.has_crashed = true;
            self.glide = 1.0;
            return;
        }
        let snake = board.snake();
        self.is_stretching = self.cells < snake.cells().len();
        self.cells = snake.cells().len();
        self.glide = 0.0;
        self.lumps.iter_mut().for_each(|steps| *steps += 1);
        self.lumps.retain(|&steps| f32::from(steps) <= DIGESTED);
        if step == Step::Ate {
            self.lumps.push(0);
            self.meal = Some(snake.head());
            self.meal_age = 0.0;
        }
    }

    /// Has the obstacles grow out of the ground.
    pub fn raise_obstacles(&mut self) {
        self.obstacle_age = 0.0;
    }

    /// Lets time pass, and says whether anything is still moving by itself.
    pub fn advance(&mut self, dt: Duration, pace: &Pace, board: &Board) -> bool {
        let dt = dt.as_secs_f32().min(0.25);
        self.glide = pace.progress().unwrap_or((self.glide + dt / COASTING).min(1.0));
        let is_stopped = matches!(pace, Pace::Stopped);
        let ages = [
            (&mut self.meal_age, true),
            (&mut self.obstacle_age, true),
            (&mut self.burrow_age, board.snake().coiled() == 0),
            (&mut self.stop_age, is_stopped),
        ];
        for (age, _) in ages.into_iter().filter(|(_, runs)| *runs) {
            *age = (*age + dt).min(SETTLED);
        }
        if pace.is_live() {
            // Every rhythm that the clock drives divides a minute.
            self.clock = (self.clock + dt) % 60.0;
        }
        self.glide < 1.0
            || self.meal_age.min(self.obstacle_age) < 1.0
            || (is_stopped && self.stop_age < SETTLED)
    }

    /// Where the food is that the head is still closing on.
    pub(super) fn swallowing(&self) -> Option<Cell> {
        self.meal.filter(|_| self.lumps.contains(&0) && self.glide < 1.0)
    }

    /// Whether the player has had a moment to see how the game ended.
    pub fn has_lingered(&self) -> bool {
        self.stop_age > 0.9
    }
}
