//! Everything that is chosen before a game: the board, the speed and who plays.

use std::time::Duration;

use super::maze::{Maze, Size};
use crate::games::snake::rules::{Cell, Edge, Field, Rival};
use crate::kit::{Date, Rng};

/// An option that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Walls,
    Portals,
    ThreeApples,
}

impl Switch {
    pub const ALL: [Self; 3] = [Self::Walls, Self::Portals, Self::ThreeApples];

    /// Names it in saves, so it never changes.
    fn id(self) -> &'static str {
        ["walls", "portals", "apples"][self as usize]
    }
}

/// What names each [`Size`] in saves.
const SIZE_IDS: [&str; 3] = ["", "small", "wide"];

/// A maze, a size and a set of switches. By default it is the classic board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub maze: Maze,
    pub size: Size,
    switches: [bool; 3],
}

impl Options {
    /// Reads what [`Self::id`] writes.
    pub fn from_id(id: &str) -> Option<Self> {
        let has = |word| id.split(' ').any(|it| it == word);
        let options = Self {
            maze: Maze::ALL.into_iter().find(|maze| has(maze.id()))?,
            size: Size::ALL
                .into_iter()
                .find(|&size| has(SIZE_IDS[size as usize]))
                .unwrap_or_default(),
            switches: Switch::ALL.map(|switch| has(switch.id())),
        };
        (options.id() == id).then_some(options)
    }

    /// Names it in saves, such as `open small walls`.
    pub fn id(self) -> String {
        let switches = Switch::ALL.into_iter().filter(|&switch| self.has(switch)).map(Switch::id);
        let words = [self.maze.id(), SIZE_IDS[self.size as usize]].into_iter().chain(switches);
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
    }

    pub fn with_size(self, size: Size) -> Self {
        Self { size, ..self }
    }

    pub fn with_maze(self, maze: Maze) -> Self {
        Self { maze, ..self }
    }

    pub fn has(self, switch: Switch) -> bool {
        self.switches[switch as usize]
    }

    pub fn toggled(mut self, switch: Switch) -> Self {
        self.switches[switch as usize] = !self.has(switch);
        self
    }

    pub fn field(self) -> Field {
        let (width, height) = self.size.cells();
        let edge = if self.has(Switch::Walls) { Edge::Wall } else { Edge::Wrap };
        let portals = self.has(Switch::Portals).then(|| self.maze.portals(self.size));
        Field { portals: [portals, None], ..Field::new(width, height, edge) }
    }

    pub fn hedges(self) -> Vec<Cell> {
        self.maze.hedges(self.size)
    }

    /// How many apples lie on the field at once.
    pub fn apples(self) -> usize {
        if self.has(Switch::ThreeApples) { 3 } else { 1 }
    }
}

/// How fast the snake goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Normal, Self::Fast];

    /// Names it in saves, so it never changes.
    pub fn id(self) -> &'static str {
        ["slow", "normal", "fast"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|speed| speed.id() == id)
    }

    /// The time from one cell to the next.
    pub fn step(self) -> Duration {
        let cells_a_second = match self {
            Self::Slow => 6,
            Self::Normal => 10,
            Self::Fast => 15,
        };
        Duration::from_secs(1) / cells_a_second
    }
}

/// Who plays, and who chooses the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo,
    /// One player, on the board that everyone gets on this day.
    Daily(Date),
    /// Two snakes. The second is a friend's, or the computer's.
    Duel(Option<Rival>),
}

/// The mode, the board and the speed of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub options: Options,
    pub speed: Speed,
}

impl Setup {
    /// The player's choice. A daily board has its own options and speed, which suit a phone.
    pub fn new(mode: Mode, options: Options, speed: Speed) -> Self {
        let Mode::Daily(day) = mode else { return Self { mode, options, speed } };
        let mut rng = Rng::new(seed_of(day));
        let maze = Maze::ALL[1 + rng.below(Maze::ALL.len() - 1)];
        // Skipping the first toss gives each day the switches that it has in every release.
        let [_, switches @ ..] = [(); 4].map(|()| rng.below(2) == 1);
        Self { mode, options: Options { maze, size: Size::Wide, switches }, speed: Speed::Slow }
    }

    pub fn day(self) -> Option<Date> {
        if let Mode::Daily(day) = self.mode { Some(day) } else { None }
    }

    pub fn is_duel(self) -> bool {
        matches!(self.mode, Mode::Duel(_))
    }

    /// The seed of the apples, if it is the same for everyone.
    pub fn fixed_seed(self) -> Option<u64> {
        self.day().map(|day| !seed_of(day))
    }
}

/// The date as one number, such as 20261225.
fn seed_of(day: Date) -> u64 {
    let (year, month, day) = day.year_month_day();
    (year * 10_000 + month * 100 + day).into()
}
