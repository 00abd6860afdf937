//! The computer's snake. It sees the board as a player does: not the turns that the other snake
//! has queued, and not where the next apple will fall. It counts in whole numbers and never looks
//! at a clock, so the same seed gives the same game everywhere.

use super::board::Board;
use super::grid::{Edge, Field};
use crate::kit::{Direction, Rng};

/// Stands for a wall or an obstacle among a cell's neighbours.
const BLOCKED: u16 = u16::MAX;
/// The easy rival turns too late once in so many times; less often for a wall, which stands still.
const EASY_LAPSE: usize = 3;
const EASY_LAPSE_AT_WALL: usize = 9;
/// The medium rival forgets to check for room once in so many steps.
const MEDIUM_LAPSE: usize = 3;
/// The hard rival looks two steps ahead when the heads are this near, and otherwise one.
const CLOSE: u16 = 6;
/// Two steps ahead it shares out only so many cells, to stay within a frame on the largest field.
const CLOSE_CELLS: usize = 300;
/// The hard rival stops eating at this length. A longer body would trap it more than the other.
const LONG_ENOUGH: usize = 22;
/// What the hard rival makes of a position, in cells of room.
const WIN: i32 = 100_000;
const DRAW: i32 = -500;
const MEAL: i32 = 24;
const NEAR_APPLE: i32 = 150;
const STEP_FROM_APPLE: i32 = 5;
/// The price of each cell that a snake lacks to lay out its whole body.
const SQUEEZE: i32 = 50;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// Heads straight for the apple, walks into traps, and sometimes turns too late.
    Easy,
    /// Finds the way to the apple, and usually checks that there is room beyond.
    Medium,
    /// Takes the ground that the other snake needs.
    Hard,
}

impl Rival {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Names it in saves and maps, so it never changes.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rival| rival.id() == id)
    }

    /// The way that it would send a player's snake on the next step.
    pub fn choose(self, board: &Board, player: usize, seed: u64) -> Direction {
        let (mut rng, heading) = (Rng::new(seed), board.snakes()[player].heading());
        let mut forecast = Forecast::new(board, player);
        let mut ways = Direction::ALL;
        rng.shuffle(&mut ways);
        // Of equally good ways the last is taken. Going straight on looks more purposeful.
        ways.sort_by_key(|&way| way == heading);
        let head = forecast.own.head;
        let is_open = |way: &Direction| forecast.step(head, *way, 1).is_some();
        let ways: Vec<_> = ways.into_iter().filter(is_open).collect();
        let careful = |looks_ahead| {
            ways.iter().copied().max_by_key(|&way| forecast.rate_carefully(way, looks_ahead))
        };
        let best = match (self, forecast.other) {
            (Self::Easy, _) => {
                let faces_wall = forecast.step(head, heading, u16::MAX - 1).is_none();
                let lapse = if faces_wall { EASY_LAPSE_AT_WALL } else { EASY_LAPSE };
                let best =
                    ways.iter().copied().max_by_key(|&way| forecast.rate_hastily(board, way));
                best.filter(|_| rng.below(lapse) > 0)
            }
            (Self::Medium, _) => careful(rng.below(MEDIUM_LAPSE) > 0),
            (Self::Hard, None) => circuit(board).filter(|way| ways.contains(way)).or(careful(true)),
            (Self::Hard, Some(other)) => {
                if usize::from(forecast.own.length) >= LONG_ENOUGH {
                    forecast.food.clear();
                }
                let gap = board.snakes()[0].head().steps_to(board.snakes()[1].head());
                let depth = if gap <= CLOSE { 2 } else { 1 };
                Some(forecast.best_way([forecast.own, other], &ways, 1, depth).0)
            }
        };
        best.unwrap_or(heading)
    }
}

/// A snake as the forecast moves it.
#[derive(Clone, Copy)]
struct Runner {
    head: u16,
    length: u16,
}

/// The board over the next steps. Cells are numbered in reading order.
struct Forecast {
    /// Where each way leads from each cell.
    neighbours: Vec<[u16; 4]>,
    /// The first step from now on which each cell can be entered.
    free_at: Vec<u16>,
    food: Vec<u16>,
    heading: Direction,
    own: Runner,
    other: Option<Runner>,
}

/// The cells that a snake reaches before any other.
#[derive(Clone, Copy, Default)]
struct Territory {
    cells: i32,
    /// The steps to the nearest apple among them.
    to_food: Option<i32>,
}

impl Forecast {
    fn new(board: &Board, player: usize) -> Self {
        let field = board.field();
        let number = |cell| field.index(cell) as u16;
        let around = |cell| Direction::ALL.map(|way| field.next(cell, way).map_or(BLOCKED, number));
        let neighbours: Vec<_> = field.cells().map(around).collect();
        let mut free_at = vec![0; neighbours.len()];
        board.obstacles().iter().for_each(|&cell| free_at[field.index(cell)] = u16::MAX);
        for snake in board.snakes() {
            // A meal holds the tail back by a step.
            let may_eat = board.food().iter().any(|food| food.steps_to(snake.head()) <= 2);
            for (behind, cell) in snake.cells().enumerate() {
                free_at[field.index(cell)] = (snake.len() - behind) as u16 + u16::from(may_eat);
            }
        }
        let runner = |player: usize| {
            let snake = board.snakes().get(player)?;
            Some(Runner { head: number(snake.head()), length: snake.len() as u16 })
        };
        let food = board.food().iter().copied().map(number).collect();
        let own = runner(player).expect("the player has a snake");
        let heading = board.snakes()[player].heading();
        Self { neighbours, free_at, food, heading, own, other: runner(1 - player) }
    }

    /// The cell that a way leads to, if it can be entered on the step with this number.
    fn step(&self, from: u16, way: Direction, time: u16) -> Option<u16> {
        let cell = self.neighbours[usize::from(from)][way as usize];
        (cell != BLOCKED && self.free_at[usize::from(cell)] <= time).then_some(cell)
    }

    /// Whether the other snake could enter this cell on the next step too.
    fn is_contested(&self, cell: u16) -> bool {
        self.other.is_some_and(|other| self.neighbours[usize::from(other.head)].contains(&cell))
    }

    fn first_cell(&self, way: Direction) -> u16 {
        self.neighbours[usize::from(self.own.head)][way as usize]
    }

    /// Rates a way by how near it leads to an apple as the crow flies.
    fn rate_hastily(&self, board: &Board, way: Direction) -> (bool, i32) {
        let number = self.first_cell(way);
        let cell = board.field().cells().nth(number.into()).expect("the way is open");
        let distance = board.food().iter().map(|&food| cell.steps_to(food)).min();
        (!self.is_contested(number), -i32::from(distance.unwrap_or(0)))
    }

    /// Rates a way by the room beyond it, and then by the path to an apple.
    fn rate_carefully(&self, way: Direction, looks_ahead: bool) -> (i32, bool, i32) {
        let cell = self.first_cell(way);
        let [land, _] = self.share(&[cell], 1);
        let room = if looks_ahead { land.cells.min(self.own.length.into()) } else { 0 };
        (room, !self.is_contested(cell), -land.to_food.unwrap_or(WIN))
    }

    /// Shares the field out among heads that stand on these cells after step `time`.
    fn share(&self, heads: &[u16], mut time: u16) -> [Territory; 2] {
        const NOBODY: u8 = 2;
        const BOTH: u8 = 3;
        let mut lands = [Territory::default(); 2];
        let mut owners = vec![(NOBODY, 0); self.free_at.len()];
        let mut queue = Vec::with_capacity(owners.len());
        for (&head, owner) in heads.iter().zip(0..) {
            owners[usize::from(head)] = (owner, time);
            queue.push(head);
        }
        let (start, mut done) = (time, 0);
        let most = if time > 1 { CLOSE_CELLS } else { usize::MAX };
        while let Some(&from) = queue.get(done).filter(|_| done < most) {
            done += 1;
            let owner;
            (owner, time) = owners[usize::from(from)];
            let Some(land) = lands.get_mut(usize::from(owner)) else { continue };
            land.cells += 1;
            if land.to_food.is_none() && self.food.contains(&from) {
                land.to_food = Some((time - start).into());
            }
            for cell in Direction::ALL.into_iter().filter_map(|way| self.step(from, way, time + 1))
            {
                let claim = &mut owners[usize::from(cell)];
                if claim.0 == NOBODY {
                    *claim = (owner, time + 1);
                    queue.push(cell);
                } else if *claim == (1 - owner, time + 1) {
                    claim.0 = BOTH;
                }
            }
        }
        lands
    }

    /// The way on step `time` that turns out best by step `last`, however the other snake answers.
    fn best_way(
        &mut self,
        both: [Runner; 2],
        ways: &[Direction],
        time: u16,
        last: u16,
    ) -> (Direction, i32) {
        let [own, other] = both;
        let mut best = (self.heading, -WIN + i32::from(time));
        for &way in ways.iter().rev() {
            let Some(cell) = self.step(own.head, way, time) else { continue };
            let mut worst = WIN;
            for answer in Direction::ALL {
                // Once an answer makes this way worse than another, the rest do not matter.
                if let Some(head) = self.step(other.head, answer, time).filter(|_| worst > best.1) {
                    let moved = [Runner { head: cell, ..own }, Runner { head, ..other }];
                    worst = worst.min(self.rate_step(moved, time, last));
                }
            }
            if worst > best.1 {
                best = (way, worst);
            }
        }
        best
    }

    /// Rates the position in which both heads have just moved, on step `time`.
    fn rate_step(&mut self, both: [Runner; 2], time: u16, last: u16) -> i32 {
        let cells = both.map(|runner| usize::from(runner.head));
        if cells[0] == cells[1] {
            return DRAW;
        }
        let before = cells.map(|cell| self.free_at[cell]);
        [self.free_at[cells[0]], self.free_at[cells[1]]] = both.map(|it| time + it.length);
        let value = if time < last {
            let meal = if self.food.contains(&both[0].head) { NEAR_APPLE + MEAL } else { 0 };
            meal + self.best_way(both, &Direction::ALL, time + 1, last).1
        } else {
            self.rate_position(both[0], both[1], time)
        };
        [self.free_at[cells[0]], self.free_at[cells[1]]] = before;
        value
    }

    /// More room than the other snake is good, and so is an apple nearby: a long body cuts off more.
    fn rate_position(&self, own: Runner, other: Runner, time: u16) -> i32 {
        let [ours, theirs] = self.share(&[own.head, other.head], time);
        let squeeze =
            |land: Territory, runner: Runner| (i32::from(runner.length) - land.cells).max(0);
        let appetite =
            ours.to_food.map_or(0, |steps| (NEAR_APPLE - STEP_FROM_APPLE * steps).max(0));
        ours.cells - theirs.cells
            + appetite
            + SQUEEZE * (squeeze(theirs, other) - squeeze(ours, own))
    }
}

/// The next step of a circuit through every cell of a square field with open edges: along a row,
/// and down at the diagonal. A snake that keeps to it can never meet its own body.
fn circuit(board: &Board) -> Option<Direction> {
    let (field, head) = (board.field(), board.snake().head());
    let is_open = field == Field::new(field.width, field.width, Edge::Wrap);
    let way = if head.x == head.y { Direction::Down } else { Direction::Left };
    (is_open && board.obstacles().is_empty()).then_some(way)
}
