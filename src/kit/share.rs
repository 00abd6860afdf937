//! A result to send to a friend.

use crate::kit::{Date, Lang, clock_text};
use std::time::Duration;

crate::phrases! {
    /// What the friend who sent a link says that they achieved.
    FRIENDS_TIME = "Friend’s time: {}";
    FRIENDS_MOVES = "Friend’s moves: {}";
    FRIENDS_SCORE = "Friend’s score: {}";
}

/// A hundred hours. A longer time in a link is not believed.
const MOST_SECONDS: u32 = 360_000;
const MOST_MOVES: u32 = 100_000;
const MOST_POINTS: u64 = 1_000_000_000_000;

/// The one number that a friend is to beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// A time in whole seconds.
    Seconds(u32),
    /// A time in milliseconds, which is shown in hundredths.
    Millis(u32),
    /// A number of moves.
    Moves(u32),
    /// A score.
    Score(i64),
}

impl Figure {
    /// The number alone: "3:05".
    pub fn text(self, lang: Lang) -> String {
        let clock = |seconds: u32| clock_text(Duration::from_secs(seconds.into()));
        match self {
            Self::Seconds(seconds) => clock(seconds),
            Self::Millis(millis) => {
                format!("{}{}{:02}", clock(millis / 1000), lang.decimal_sign(), millis % 1000 / 10)
            }
            Self::Moves(moves) => lang.number(moves.into()),
            Self::Score(score @ 0..) => lang.number(score.unsigned_abs()),
            Self::Score(score) => format!("-{}", lang.number(score.unsigned_abs())),
        }
    }

    /// The number as a friend's claim: "Friend’s time: 3:05".
    pub fn claim(self, lang: Lang) -> String {
        let phrase = match self {
            Self::Seconds(_) | Self::Millis(_) => FRIENDS_TIME,
            Self::Moves(_) => FRIENDS_MOVES,
            Self::Score(_) => FRIENDS_SCORE,
        };
        phrase.fill(lang, &[&self.text(lang)])
    }

    /// Its form in a link. The unit comes last, so a link that is cut short has no figure.
    pub(crate) fn code(self) -> String {
        match self {
            Self::Seconds(seconds) => format!("{seconds}s"),
            Self::Millis(millis) => format!("{millis}t"),
            Self::Moves(moves) => format!("{moves}m"),
            Self::Score(score) => format!("{score}p"),
        }
    }

    /// Reads a [`Figure::code`], unless it is damaged or absurd.
    pub(crate) fn parse(code: &str) -> Option<Self> {
        let (number, unit) = code.split_at_checked(code.len().checked_sub(1)?)?;
        let up_to = |most: u32| number.parse().ok().filter(|count| (1..=most).contains(count));
        match unit {
            "s" => up_to(MOST_SECONDS).map(Self::Seconds),
            "t" => up_to(MOST_SECONDS * 1000).map(Self::Millis),
            "m" => up_to(MOST_MOVES).map(Self::Moves),
            "p" => {
                let score: i64 = number.parse().ok()?;
                (score.unsigned_abs() <= MOST_POINTS).then_some(Self::Score(score))
            }
            _ => None,
        }
    }
}

/// A line about a result, with a link to the same game. See [`Context::share`](crate::kit::Context::share).
#[derive(Clone, Debug)]
pub struct Share {
    pub(crate) line: String,
    pub(crate) rest: String,
    pub(crate) figure: Option<Figure>,
}

impl Share {
    /// A whole sentence that spoils nothing. Its link only opens the game.
    pub fn new(line: impl Into<String>) -> Self {
        Self { line: line.into(), rest: String::new(), figure: None }
    }

    /// Links to one deal, board or puzzle, as [`Context::copy_link`](crate::kit::Context::copy_link) does.
    pub fn link(self, rest: impl Into<String>) -> Self {
        Self { rest: rest.into(), ..self }
    }

    /// Links to a day's challenge, which arrives as [`Event::Daily`](crate::kit::Event::Daily).
    pub fn day(self, day: Date) -> Self {
        self.link(format!("day={day}"))
    }

    /// Adds the figure to beat, which arrives as [`Event::ToBeat`](crate::kit::Event::ToBeat).
    pub fn to_beat(self, figure: Figure) -> Self {
        Self { figure: Some(figure), ..self }
    }
}
