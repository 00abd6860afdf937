//! The saved form of an unfinished game.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use crate::games::snake::classic::rules::{Mode, Options, Round, Setup, Speed};
use crate::games::snake::save::StoredBoard;
use crate::kit::{Date, Document, from_json};

/// An unfinished game. The score follows from the snake's length.
#[derive(DeJson, SerJson)]
pub struct Progress {
    speed: String,
    options: Option<String>,
    /// Only on a daily board.
    day: Option<String>,
    /// Only in a game for two.
    wins: Option<[u8; 2]>,
    /// Names the game among the best scores.
    game: Option<String>,
    board: StoredBoard,
}

impl Document for Progress {
    const VERSION: u32 = 2;

    /// Version 1 lacks only the optional fields.
    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| version == 1)
    }
}

impl Progress {
    /// `None` once the game is over. Between two rounds, the next one is saved.
    pub fn of(round: &Round, game: u64) -> Option<Self> {
        let next = round.next();
        let round = next.as_ref().unwrap_or(round);
        let setup = round.setup();
        Some(Self {
            speed: setup.speed().id().into(),
            options: Some(setup.options().id()),
            day: if let Mode::Daily(day) = setup.mode() { Some(day.to_string()) } else { None },
            wins: (setup.mode() == Mode::Duel).then(|| round.wins()),
            game: Some(format!("{game:x}")),
            board: StoredBoard::of(round.board()).filter(|_| !round.is_over())?,
        })
    }

    /// The round, and the number of its game.
    pub fn restore(self) -> Option<(Round, u64)> {
        let mode = match (&self.day, self.wins) {
            (Some(day), _) => Mode::Daily(Date::parse(day)?),
            (None, Some(_)) => Mode::Duel,
            (None, None) => Mode::Solo,
        };
        let options = self.options.map_or(Some(Options::default()), |id| Options::from_id(&id))?;
        let setup = Setup::new(mode, options, Speed::from_id(&self.speed)?);
        let board = self.board.restore(setup.options().field())?;
        let game = match self.game {
            Some(game) => u64::from_str_radix(&game, 16).ok()?,
            None => board.seed(),
        };
        Some((Round::restore(setup, board, self.wins.unwrap_or_default())?, game))
    }
}
