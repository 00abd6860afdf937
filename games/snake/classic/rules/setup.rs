//! Everything that is chosen before a game.

use std::time::Duration;

use super::options::Options;
use crate::kit::{Date, Rng};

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
    Duel,
}

/// The mode, the board and the speed of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    mode: Mode,
    options: Options,
    speed: Speed,
}

impl Setup {
    /// The player's choice. A daily board has options of its own, and the usual speed.
    pub fn new(mode: Mode, options: Options, speed: Speed) -> Self {
        let Mode::Daily(day) = mode else { return Self { mode, options, speed } };
        Self { mode, options: Options::random(&mut Rng::new(seed_of(day))), speed: Speed::Normal }
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    pub fn options(self) -> Options {
        self.options
    }

    pub fn speed(self) -> Speed {
        self.speed
    }

    /// The seed of the apples, if it is the same for everyone.
    pub fn fixed_seed(self) -> Option<u64> {
        if let Mode::Daily(day) = self.mode { Some(!seed_of(day)) } else { None }
    }
}

/// The date as one number, such as 20261225.
fn seed_of(day: Date) -> u64 {
    let (year, month, day) = day.year_month_day();
    (year * 10_000 + month * 100 + day).into()
}
