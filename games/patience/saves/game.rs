//! Games as they are stored: deal numbers and logs. Loading replays them, so no save can cheat.

use super::version_1;
use crate::games::patience::model::{
    History, Logged, Marks, Move, Piece, Place, Play, Rules, Terms, Variant,
};
use crate::kit::{Date, Document};
use nanoserde::{DeJson, SerJson};
use std::fmt::Write;
use std::time::Duration;

/// How a log names the places of each kind, in order.
const FOUNDATIONS: &str = "abcdefgh";
const PILES: &str = "1234567890";
const CELLS: &str = "wxyz";
/// Follows a move that was made automatically.
const AUTOMATIC: char = '*';

/// A [`History`] as it is stored.
#[derive(DeJson, SerJson)]
pub struct SavedGame {
    pub(super) current: SavedPlay,
    pub(super) earlier: Vec<SavedPlay>,
    pub(super) later: Vec<SavedPlay>,
    #[nserde(default)]
    pub(super) paused: bool,
    /// Whether it was read from a release that had no kept games.
    #[nserde(skip)]
    pub(super) is_migrated: bool,
}

impl Document for SavedGame {
    const VERSION: u32 = 2;

    fn migrate(version: u32, json: &str) -> Option<Self> {
        (version == 1).then(|| version_1::read_game(json))?
    }
}

impl SavedGame {
    pub fn of(history: &History, paused: bool) -> Self {
        let all = |plays: &[Play]| plays.iter().map(SavedPlay::of).collect();
        Self {
            current: SavedPlay::of(&history.current),
            earlier: all(&history.earlier),
            later: all(&history.later),
            paused,
            is_migrated: false,
        }
    }

    /// `None` if any move is illegal.
    pub fn restore(&self, rules: &dyn Rules) -> Option<History> {
        let all =
            |plays: &[SavedPlay]| plays.iter().map(|it| it.restore(rules)).collect::<Option<_>>();
        Some(History {
            current: self.current.restore(rules)?,
            earlier: all(&self.earlier)?,
            later: all(&self.later)?,
        })
    }
}

/// A [`Play`] as it is stored.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct SavedPlay {
    pub deal: u64,
    pub variant: String,
    /// Such as `D 7D>6 AS>a*`.
    pub moves: String,
    pub made: u32,
    pub milliseconds: u64,
    pub played: bool,
    pub won: bool,
    pub helped: bool,
    pub day: Option<String>,
    pub restarted_from: Option<u32>,
    pub abandoned: Option<String>,
    pub banked: Option<i32>,
    pub attempt: Option<u32>,
}

impl SavedPlay {
    pub fn of(play: &Play) -> Self {
        let marks = play.marks;
        let choices = play.table().rules().choices();
        let mut moves = String::new();
        for &entry in play.log() {
            write_move(entry, &mut moves);
        }
        moves.pop();
        Self {
            deal: play.terms().number,
            variant: play.terms().variant.text(choices),
            moves,
            made: play.made() as u32,
            milliseconds: play.time.as_millis() as u64,
            played: marks.is_played,
            won: marks.is_won,
            helped: marks.is_helped,
            day: marks.day.map(|day| day.to_string()),
            restarted_from: play.restarted_from().map(|made| made as u32),
            abandoned: marks.abandoned.map(|variant| variant.text(choices)),
            banked: Some(marks.banked).filter(|&banked| banked != 0),
            attempt: Some(marks.attempt).filter(|&attempt| attempt != 0),
        }
    }

    /// Whether both are the same attempt, however far each has come.
    pub fn is_same(&self, other: &Self) -> bool {
        (self.deal, &self.variant, self.attempt) == (other.deal, &other.variant, other.attempt)
    }

    /// How many moves its log has, made or undone.
    pub fn length(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    pub fn restore(&self, rules: &dyn Rules) -> Option<Play> {
        let variant = |text: &str| Variant::parse(text, rules.choices());
        let mut play =
            Play::new(rules, Terms { number: self.deal, variant: variant(&self.variant)? });
        for word in self.moves.split_whitespace() {
            play.make(read_move(word)?).ok()?;
        }
        let made = self.restarted_from.unwrap_or(self.made) as usize;
        if made != play.made() {
            play.seek(made);
        }
        if self.restarted_from.is_some() {
            play.restart();
        }
        play.time = Duration::from_millis(self.milliseconds);
        play.marks = Marks {
            is_played: self.played,
            is_won: self.won,
            is_helped: self.helped,
            day: self.day.as_deref().and_then(Date::parse),
            abandoned: self.abandoned.as_deref().and_then(variant),
            banked: self.banked.unwrap_or(0),
            attempt: self.attempt.unwrap_or(0),
        };
        (play.made() == self.made as usize).then_some(play)
    }
}

fn write_move(entry: Logged, log: &mut String) {
    if let Move::Shift { card, to } = entry.step {
        let (names, index) = match to {
            Place::Foundation(index) => (FOUNDATIONS, index),
            Place::Pile(index) => (PILES, index),
            Place::Cell(index) => (CELLS, index),
            Place::Stock | Place::Waste => unreachable!("no card is moved there"),
        };
        // Writing to a string cannot fail.
        _ = write!(log, "{card}>{}", char::from(names.as_bytes()[usize::from(index)]));
    } else {
        log.push('D');
    }
    log.extend(entry.is_automatic.then_some(AUTOMATIC));
    log.push(' ');
}

fn read_move(word: &str) -> Option<Logged> {
    let is_automatic = word.ends_with(AUTOMATIC);
    let word = word.strip_suffix(AUTOMATIC).unwrap_or(word);
    if word == "D" {
        return Some(Logged { step: Move::Draw, is_automatic });
    }
    let (card, target) = word.split_once('>').filter(|(_, target)| target.len() == 1)?;
    let index_in = |names: &str| names.find(target).map(|index| index as u8);
    let to = (index_in(FOUNDATIONS).map(Place::Foundation))
        .or(index_in(PILES).map(Place::Pile))
        .or(index_in(CELLS).map(Place::Cell))?;
    Some(Logged { step: Move::Shift { card: Piece::parse(card)?, to }, is_automatic })
}
