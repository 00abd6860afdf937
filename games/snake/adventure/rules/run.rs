//! One try at a level. Nothing in it is left to chance, so the same turns give the same run.

use std::rc::Rc;

use super::map::{Lock, Map};
use crate::games::snake::rules::{Board, Cell, Crash, Step, Turn};
use crate::kit::Direction;

/// A hedgehog walks on one step of so many, and a mouse rests on one of so many.
pub const HEDGEHOG_STEPS: u32 = 2;
const MOUSE_STEPS: u32 = 3;
/// A mouse runs from a head that is this near.
const MOUSE_SIGHT: u16 = 3;

/// Bounds a save's size and the time to replay it. It is ten times what any level needs.
const MOST_STEPS: u32 = 2000;

/// A hedgehog or a mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Animal {
    pub cell: Cell,
    pub heading: Direction,
    /// Whether it moved the last time that it could have.
    pub has_moved: bool,
}

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Home,
    Crashed(Crash),
    Pricked,
    /// The rival has reached the goal first.
    Outeaten,
    /// [`MOST_STEPS`] are taken.
    Tired,
}

/// A level being played.
#[derive(Clone)]
pub struct Run {
    map: Rc<Map>,
    board: Board,
    /// The way of every step so far.
    route: Vec<Direction>,
    /// How many crops have ripened.
    crops: usize,
    /// Ripe apples that wait for a snake to leave their cells.
    waiting: Vec<Cell>,
    /// The player's and the rival's.
    meals: [u32; 2],
    has_star: bool,
    /// Which of the map's locks are open.
    is_open: [bool; 3],
    hedgehogs: Vec<Animal>,
    mice: Vec<Animal>,
    ending: Option<Ending>,
}

impl Run {
    pub fn new(map: Rc<Map>) -> Self {
        let gates = map.locks.iter().flat_map(|lock| &lock.gates);
        let obstacles = map.walls.iter().chain(gates).copied().collect();
        let animal = |(cell, heading)| Animal { cell, heading, has_moved: false };
        let mut run = Self {
            board: Board::new(map.field, map.snakes.clone(), obstacles, 0, 0),
            route: Vec::new(),
            crops: 0,
            waiting: Vec::new(),
            meals: [0; 2],
            has_star: false,
            is_open: [false; 3],
            hedgehogs: map.hedgehogs.iter().copied().map(animal).collect(),
            mice: map.mice.iter().map(|&cell| animal((cell, Direction::Left))).collect(),
            ending: None,
            map,
        };
        run.ripen();
        run
    }

    /// The run that took these steps, if the rules allow them all.
    pub fn replay(map: Rc<Map>, route: &[Direction]) -> Option<Self> {
        let mut run = Self::new(map);
        for &way in route.iter().take(MOST_STEPS as usize) {
            run.steer(Turn::to(way), true);
            run.step();
        }
        (run.route == route).then_some(run)
    }

    pub fn map(&self) -> &Rc<Map> {
        &self.map
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn route(&self) -> &[Direction] {
        &self.route
    }

    pub fn steps(&self) -> u32 {
        self.route.len() as u32
    }

    /// The player's meals and the rival's.
    pub fn meals(&self) -> [u32; 2] {
        self.meals
    }

    pub fn has_star(&self) -> bool {
        self.has_star
    }

    pub fn is_burrow_open(&self) -> bool {
        self.meals[0] >= self.map.goal
    }

    /// The locks whose keys still lie on the field.
    pub fn closed_locks(&self) -> impl Iterator<Item = &Lock> {
        self.map.locks.iter().filter(|lock| !self.is_open[lock.colour])
    }

    pub fn hedgehogs(&self) -> &[Animal] {
        &self.hedgehogs
    }

    pub fn mice(&self) -> &[Animal] {
        &self.mice
    }

    /// Where the next apples will be, so that a route can be planned.
    pub fn unripe_apples(&self) -> impl Iterator<Item = Cell> {
        self.waiting.iter().chain(self.next_crop().into_iter().flatten()).copied()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The stars of a finished level: for getting home, for the star, and for few steps.
    pub fn stars(&self) -> [bool; 3] {
        let is_home = self.ending == Some(Ending::Home);
        [true, self.has_star, self.steps() <= self.map.par].map(|star| star && is_home)
    }

    pub fn steer(&mut self, turn: Turn, is_moving: bool) {
        self.board.steer(0, turn, is_moving);
    }

    /// Moves the snakes and then the animals, unless the run has ended.
    pub fn step(&mut self) -> Vec<Step> {
        if self.ending.is_some() {
            return Vec::new();
        }
        let snake = self.board.snake();
        let ahead = self.map.field.next(snake.head(), snake.next_heading());
        if self.hedgehogs.iter().any(|hedgehog| Some(hedgehog.cell) == ahead) {
            self.ending = Some(Ending::Pricked);
            return vec![Step::Crashed(Crash::Obstacle)];
        }
        if let Some(caught) = self.mice.iter().position(|mouse| Some(mouse.cell) == ahead) {
            // The board knows one kind of food.
            self.board.place_food(self.mice.remove(caught).cell);
        }
        let steps = self.move_snakes();
        if let Step::Crashed(crash) = steps[0] {
            self.ending = Some(Ending::Crashed(crash));
            return steps;
        }
        self.route.push(self.board.snake().heading());
        for (meals, &step) in self.meals.iter_mut().zip(&steps) {
            *meals += u32::from(step == Step::Ate);
        }
        self.pick_up();
        self.ripen();
        self.move_animals();
        if self.is_burrow_open() && self.board.snake().head() == self.map.burrow {
            self.ending = Some(Ending::Home);
        } else if !self.is_burrow_open() && self.meals[1] >= self.map.goal {
            self.ending = Some(Ending::Outeaten);
        } else if self.steps() >= MOST_STEPS {
            self.ending = Some(Ending::Tired);
        }
        steps
    }

    /// A rival that crashes leaves the field, and the player goes on.
    fn move_snakes(&mut self) -> Vec<Step> {
        if let Some(rival) = self.map.rival.filter(|_| self.board.snakes().len() > 1) {
            let way = rival.choose(&self.board, 1, self.steps().into());
            self.board.steer(1, Turn::to(way), true);
        }
        let steps = self.board.move_snakes();
        if steps[0] != Step::Stood {
            return steps;
        }
        self.board.remove_rival();
        self.board.move_snakes()
    }

    fn pick_up(&mut self) {
        let head = self.board.snake().head();
        self.has_star |= head == self.map.star;
        for lock in self.map.locks.iter().filter(|lock| lock.key == head) {
            self.is_open[lock.colour] = true;
            lock.gates.iter().for_each(|&gate| self.board.remove_obstacle(gate));
        }
    }

    /// In a race with a rival the crops come round again until the goal is reached.
    fn next_crop(&self) -> Option<&Vec<Cell>> {
        let crops = &self.map.crops;
        let index = if self.map.rival.is_some() { self.crops % crops.len() } else { self.crops };
        crops.get(index).filter(|_| !self.is_burrow_open())
    }

    fn ripen(&mut self) {
        let is_bare = self.board.food().is_empty() && self.waiting.is_empty();
        if let Some(crop) = self.next_crop().filter(|_| is_bare) {
            self.waiting = crop.clone();
            self.crops += 1;
        }
        let mice = &self.mice;
        let is_under_mouse = |cell| mice.iter().any(|mouse| mouse.cell == cell);
        self.waiting.retain(|&cell| is_under_mouse(cell) || !self.board.place_food(cell));
    }

    /// The cell that an animal can reach by going this way.
    fn open_cell(&self, animal: Animal, way: Direction) -> Option<Cell> {
        let cell = self.map.field.next(animal.cell, way)?;
        let is_taken = self.hedgehogs.iter().chain(&self.mice).any(|other| other.cell == cell);
        (!is_taken && !self.board.is_solid(cell)).then_some(cell)
    }

    fn move_animals(&mut self) {
        if self.steps().is_multiple_of(HEDGEHOG_STEPS) {
            for index in 0..self.hedgehogs.len() {
                self.hedgehogs[index] = self.walked(self.hedgehogs[index]);
            }
        }
        for index in 0..self.mice.len() {
            self.mice[index] = self.fled(self.mice[index]);
        }
    }

    /// A hedgehog walks straight on, and turns round at anything in its way, a snake included.
    fn walked(&self, hedgehog: Animal) -> Animal {
        match self.open_cell(hedgehog, hedgehog.heading) {
            Some(cell) => Animal { cell, has_moved: true, ..hedgehog },
            None => Animal { heading: hedgehog.heading.opposite(), has_moved: false, ..hedgehog },
        }
    }

    /// A mouse takes the step that leads furthest from the head, straight ahead of it if it can.
    fn fled(&self, mouse: Animal) -> Animal {
        let snake = self.board.snake();
        let distance = |cell: Cell| cell.steps_to(snake.head());
        let is_running =
            distance(mouse.cell) <= MOUSE_SIGHT && !self.steps().is_multiple_of(MOUSE_STEPS);
        let escape = |heading| {
            let cell = self.open_cell(mouse, heading)?;
            let is_better = distance(cell) > distance(mouse.cell) && self.board.is_free(cell);
            is_better.then_some(Animal { cell, heading, has_moved: true })
        };
        let escapes = Direction::ALL.into_iter().filter(|_| is_running).filter_map(escape);
        let best = escapes.max_by_key(|it| (distance(it.cell), it.heading == snake.heading()));
        best.unwrap_or(Animal { has_moved: false, ..mouse })
    }
}
