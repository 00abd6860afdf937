//! What classic Snake keeps in the journal, and how the saves from before it are taken in.
#![expect(clippy::question_mark, reason = "nanoserde derives such code for an optional field")]

use nanoserde::{DeJson, SerJson};

use super::rules::{DAILY_GOAL, Ending, Mode, Options, Round, Setup, Size, Speed};
use crate::games::snake::play::add_old_game;
use crate::games::snake::rules::Rival;
use crate::games::snake::save::{StoredBoard, number};
use crate::games::snake::scores::Scores;
use crate::kit::{Attempt, Counts, Date, Days, Document, OldSaves, Outcome, Screen, from_json};

/// A game, with the seed that it began from.
pub struct Match {
    pub round: Round,
    /// A game from before the journal has its number among the best scores here instead.
    pub seed: u64,
    is_old: bool,
}

impl Match {
    pub fn new(setup: Setup, seed: u64) -> Self {
        Self { round: Round::new(setup, seed), seed, is_old: false }
    }

    /// Fills in all of an attempt but its state.
    pub fn describe(&self, attempt: &mut Attempt) {
        let (round, setup) = (&self.round, self.round.setup());
        attempt.variant = variant_of(setup);
        attempt.day = setup.day();
        attempt.score = if setup.is_duel() { 0 } else { round.score().into() };
        attempt.extra = if self.is_old { self.seed as i64 } else { 0 };
        attempt.counts = if setup.mode == Mode::Duel(None) { Counts::No } else { Counts::Fully };
        attempt.outcome = match round.ending() {
            _ if !round.is_over() => Outcome::Unfinished,
            Some(Ending::FieldFilled | Ending::WonBy(0)) => Outcome::Won,
            _ if setup.day().is_some() && round.score() >= DAILY_GOAL => Outcome::Won,
            _ => Outcome::Lost,
        };
    }
}

/// The name of a setup's table, such as `normal open`. Each day has its own table of `daily`.
pub fn variant_of(setup: Setup) -> String {
    match setup.mode {
        Mode::Solo => format!("{} {}", setup.speed.id(), setup.options.id()),
        mode => mode_id(mode).into(),
    }
}

/// The speed and the board that a solo game's variant names.
pub fn setup_of(variant: &str) -> Option<Setup> {
    let (speed, options) = variant.split_once(' ')?;
    Some(Setup::new(Mode::Solo, Options::from_id(options)?, Speed::from_id(speed)?))
}

fn mode_id(mode: Mode) -> &'static str {
    match mode {
        Mode::Solo => "solo",
        Mode::Daily(_) => "daily",
        Mode::Duel(rival) => rival.map_or("duel", Rival::id),
    }
}

/// An unfinished game. The score follows from the snake's length.
#[derive(DeJson, SerJson)]
pub struct Progress {
    speed: String,
    options: Option<String>,
    /// Only on a daily board.
    day: Option<String>,
    /// Only in a game for two.
    wins: Option<[u8; 2]>,
    rival: Option<String>,
    /// The seed that the game began from, or before version 3 its number among the best scores.
    seed: Option<String>,
    game: Option<String>,
    board: StoredBoard,
}

impl Document for Progress {
    const VERSION: u32 = 3;

    /// Earlier versions lack only optional fields.
    fn migrate(version: u32, json: &str) -> Option<Self> {
        from_json(json).ok().filter(|_| matches!(version, 1 | 2))
    }
}

impl Progress {
    /// `None` once the game is over. Between two rounds, the next one is saved.
    pub fn of(game: &Match) -> Option<Self> {
        let next = game.round.next();
        let round = next.as_ref().unwrap_or(&game.round);
        let (setup, seed) = (round.setup(), format!("{:x}", game.seed));
        (!round.is_over()).then(|| Self {
            speed: setup.speed.id().into(),
            options: Some(setup.options.id()),
            day: setup.day().map(|day| day.to_string()),
            wins: setup.is_duel().then(|| round.wins()),
            rival: matches!(setup.mode, Mode::Duel(Some(_))).then(|| mode_id(setup.mode).into()),
            seed: (!game.is_old).then(|| seed.clone()),
            game: game.is_old.then_some(seed),
            board: StoredBoard::of(round.board()),
        })
    }

    pub fn restore(self) -> Option<Match> {
        let mode = match (&self.day, self.wins, &self.rival) {
            (Some(day), ..) => Mode::Daily(Date::parse(day)?),
            (None, Some(_), Some(rival)) => Mode::Duel(Some(Rival::from_id(rival)?)),
            (None, Some(_), None) => Mode::Duel(None),
            (None, None, _) => Mode::Solo,
        };
        let options = self.options.map_or(Some(Options::default()), |id| Options::from_id(&id))?;
        let setup = Setup { mode, options, speed: Speed::from_id(&self.speed)? };
        let board = self.board.restore(options.field())?;
        let is_old = self.seed.is_none();
        let seed = self.seed.or(self.game).map_or(Some(board.seed()), |hex| number(&hex))?;
        Some(Match {
            round: Round::restore(setup, board, self.wins.unwrap_or_default())?,
            seed,
            is_old,
        })
    }
}

/// What the player has chosen for the next game. What they have not chosen suits the screen.
#[derive(Default, DeJson, SerJson)]
pub struct Choices {
    speed: Option<String>,
    options: Option<String>,
    mode: Option<String>,
    /// An earlier day's board, and the day on which it was chosen and for which that holds.
    day: Option<[String; 2]>,
}

impl Document for Choices {
    const VERSION: u32 = 3;
}

impl Choices {
    pub fn mode(&self, today: Date) -> Mode {
        let days = self.day.as_ref().map(|days| days.each_ref().map(|day| Date::parse(day)));
        match (self.mode.as_deref().unwrap_or_default(), days) {
            ("daily", Some([Some(day), chosen_on])) if chosen_on == Some(today) => Mode::Daily(day),
            ("daily", _) => Mode::Daily(today),
            ("duel", _) => Mode::Duel(None),
            (id, _) => Rival::from_id(id).map_or(Mode::Solo, |rival| Mode::Duel(Some(rival))),
        }
    }

    /// The setup of the next game.
    pub fn setup(&self, screen: Screen, today: Date) -> Setup {
        let (size, speed) =
            if screen.is_small() { (Size::Wide, Speed::Slow) } else { Default::default() };
        let options = self.options.as_deref().and_then(Options::from_id);
        let speed = self.speed.as_deref().and_then(Speed::from_id).unwrap_or(speed);
        Setup::new(self.mode(today), options.unwrap_or(Options::default().with_size(size)), speed)
    }

    pub fn set_mode(&mut self, mode: Mode, today: Date) {
        self.mode = Some(mode_id(mode).into());
        self.day = match mode {
            Mode::Daily(day) if day != today => Some([day, today].map(|day| day.to_string())),
            _ => None,
        };
    }

    pub fn set_speed(&mut self, speed: Speed) {
        self.speed = Some(speed.id().into());
    }

    pub fn set_options(&mut self, options: Options) {
        self.options = Some(options.id());
    }
}

/// The profile of version 2: the choices, and every table's ten best scores.
#[derive(DeJson, SerJson)]
struct OldProfile {
    speed: String,
    options: String,
    best: Vec<OldScore>,
}

/// One of those scores. `game` is the game's number, and `day` is empty if it came from version 1.
#[derive(DeJson, SerJson)]
struct OldScore {
    table: String,
    game: String,
    points: u32,
    day: String,
}

/// Version 1: the best score of the classic board at each speed, from the slowest up.
#[derive(DeJson)]
struct FirstProfile {
    speed: String,
    best: [u32; 3],
}

impl Document for OldProfile {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        let first: FirstProfile = from_json(json).ok().filter(|_| version == 1)?;
        let score = |(speed, points): (Speed, u32)| OldScore {
            table: format!("{} open", speed.id()),
            game: format!("old-{points}"),
            points,
            day: String::new(),
        };
        let best = Speed::ALL.into_iter().zip(first.best).map(score).collect();
        Some(Self { speed: first.speed, options: Options::default().id(), best })
    }
}

/// Takes in the saves of releases 1.0 and 1.1.
pub fn upgrade(old: &mut OldSaves) {
    if let Some(OldProfile { speed, options, best }) = old.document("profile") {
        for score in &best {
            Scores::add_old(old, &score.table, &score.game, score.points, &score.day);
        }
        let enough = best.iter().filter(|score| score.points >= DAILY_GOAL);
        let days = enough.filter_map(|score| Date::parse(score.table.strip_prefix("daily ")?));
        for day in days.collect::<Days>().iter() {
            old.add(&format!("day {day}"), |attempt| attempt.solve_day(day));
        }
        old.keep_profile(&Choices {
            speed: Some(speed),
            options: Some(options),
            ..Choices::default()
        });
    }
    for game in old.games(Progress::restore) {
        let fill = |attempt: &mut Attempt| {
            game.describe(attempt);
            Progress::of(&game).inspect(|progress| attempt.set_state(progress));
        };
        add_old_game(old, fill, game.round.has_scored());
    }
}
