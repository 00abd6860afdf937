//! What moves on the screen between and after the steps. It follows the rules and never leads.

use std::time::Duration;

use super::pace::Pace;
use crate::games::snake::rules::{Board, Cell, Snake, Step};

/// Seconds after which everything that a step set off has come to rest.
const SETTLED: f32 = 3.0;
/// Seconds in which a snake that is stopped between two cells slides into the next.
const COASTING: f32 = 0.1;
/// Cells behind the head at which a swallowed meal no longer shows.
pub(super) const DIGESTED: f32 = 14.0;
/// Seconds for which the end of a game, or of a life, is left in view before a card comes.
const LINGERING: f32 = 1.2;

/// The animations of one snake.
pub(super) struct SnakeMotion {
    /// Whether the tail stayed in place on the last step.
    pub is_stretching: bool,
    /// How many steps ago each recent meal was.
    pub lumps: Vec<u8>,
    pub has_crashed: bool,
    /// How many cells it had on the field after its last step.
    cells: usize,
}

impl SnakeMotion {
    fn new(snake: &Snake) -> Self {
        Self {
            is_stretching: false,
            lumps: Vec::new(),
            has_crashed: false,
            cells: snake.cells().len(),
        }
    }

    fn follow(&mut self, step: Step, snake: &Snake) {
        match step {
            Step::Crashed(_) => self.has_crashed = true,
            Step::Stood => {}
            Step::Moved | Step::Ate => {
                self.is_stretching = self.cells < snake.cells().len();
                self.cells = snake.cells().len();
                self.lumps.iter_mut().for_each(|steps| *steps += 1);
                self.lumps.retain(|&steps| f32::from(steps) <= DIGESTED);
                if step == Step::Ate {
                    self.lumps.push(0);
                }
            }
        }
    }

    /// Whether its last step was a meal.
    pub fn has_just_eaten(&self) -> bool {
        self.lumps.contains(&0)
    }
}

/// The state of the animations. Ages are in seconds.
pub struct Motion {
    /// In the order of the board's snakes.
    pub(super) snakes: Vec<SnakeMotion>,
    /// How far the snakes have come into their cells, from 0 to 1.
    pub(super) glide: f32,
    pub(super) meal: Option<Cell>,
    pub(super) meal_age: f32,
    /// An apple shrinks as it is swallowed. Anything else is gone at once.
    pub is_meal_an_apple: bool,
    pub(super) burrow: Option<Cell>,
    /// Since the tail left the burrow.
    pub(super) burrow_age: f32,
    pub(super) obstacle_age: f32,
    /// Since a crash or a win.
    pub(super) stop_age: f32,
    /// Drives the tongue, the blinking and the sway of the food.
    pub(super) clock: f32,
}

impl Motion {
    /// For snakes at rest on `board`.
    pub fn new(board: &Board) -> Self {
        let snake = board.snake();
        Self {
            snakes: board.snakes().iter().map(SnakeMotion::new).collect(),
            glide: 1.0,
            meal: None,
            meal_age: SETTLED,
            is_meal_an_apple: true,
            burrow: (snake.coiled() > 0).then(|| snake.tail()),
            burrow_age: 0.0,
            obstacle_age: SETTLED,
            stop_age: 0.0,
            clock: 0.0,
        }
    }

    /// Takes note of the steps that the snakes have just made on `board`.
    pub fn follow(&mut self, steps: &[Step], board: &Board) {
        for ((motion, &step), snake) in self.snakes.iter_mut().zip(steps).zip(board.snakes()) {
            motion.follow(step, snake);
            self.glide = if matches!(step, Step::Moved | Step::Ate) { 0.0 } else { 1.0 };
            if step == Step::Ate {
                (self.meal, self.meal_age) = (Some(snake.head()), 0.0);
            }
        }
    }

    /// Sets off the sparks of a meal.
    pub fn sparkle(&mut self, cell: Cell) {
        (self.meal, self.meal_age) = (Some(cell), 0.0);
    }

    /// How far the snakes have come into their cells, from 0 to 1.
    pub fn glide(&self) -> f32 {
        self.glide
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

    /// Whether the player has had a moment to see the crash or the win.
    pub fn has_lingered(&self) -> bool {
        self.stop_age > LINGERING
    }
}
