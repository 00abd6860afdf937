//! One attempt at a game, and how two versions of it compare.

use crate::kit::{Date, Document, document};
use std::cmp::Reverse;

/// An attempt's id is the [`Stamp`] of its beginning, followed by this many random bits.
pub(super) const RANDOM_BITS: u32 = 20;
/// A version remembers this many sittings. An older ancestor is taken for another game, and kept.
const MOST_SITTINGS: usize = 40;

/// Seconds since 1970, raised where needed to follow all that the journal already holds.
/// So a wrong clock cannot put an event before one that led to it.
pub(crate) type Stamp = u64;

/// How an attempt stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// It can be resumed.
    #[default]
    Unfinished,
    /// The player deleted it unfinished. It still counts as played.
    Deleted,
    /// It is over, and not won.
    Lost,
    /// It is won.
    Won,
}

/// What help an attempt had.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    /// The player did it all.
    #[default]
    None,
    /// A win counts, but sets no record and leaves the streak as it is.
    Hints,
    /// The program played it, so it is no win and solves no day.
    Shown,
}

/// What an attempt adds to the [`Figures`](super::Figures).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Counts {
    /// It was played, and may be won.
    #[default]
    Fully,
    /// An earlier release has already counted it as played.
    OnlyIfWon,
    /// It is practice, or an earlier release has counted all of it.
    No,
}

/// How hard an attempt's deal or board is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Difficulty {
    #[default]
    Unknown,
    Easy,
    Medium,
    Hard,
    /// It is proved unwinnable, and so is no loss.
    Impossible,
}

/// Names an attempt. If two devices have played it differently, it names one of the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttemptKey {
    pub(super) id: u64,
    /// The sitting that wrote this version, or 0 once the attempt is over.
    pub(super) sitting: u32,
}

impl AttemptKey {
    /// The key as a word, to store.
    pub fn text(self) -> String {
        format!("{:x}-{:x}", self.id, self.sitting)
    }

    /// Reads what [`AttemptKey::text`] wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let (id, sitting) = text.split_once('-')?;
        let id = u64::from_str_radix(id, 16).ok()?;
        Some(Self { id, sitting: u32::from_str_radix(sitting, 16).ok()? })
    }

    /// Whether both name versions of one attempt.
    pub fn is_same_attempt(self, other: Self) -> bool {
        self.id == other.id
    }
}

/// One game that the player began: what it was, how it stands, and how to go on with it.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Attempt {
    /// The table that it competes in, such as `draw3-vegas` or a level's name.
    pub variant: String,
    /// The day whose challenge this is. A win solves that day.
    pub day: Option<Date>,
    /// How it stands. `Lost` and `Won` are final: only a better result replaces them.
    pub outcome: Outcome,
    /// What help it had.
    pub help: Help,
    /// What it adds to the figures.
    pub counts: Counts,
    /// How hard it is.
    pub difficulty: Difficulty,
    /// The score, where more is better.
    pub score: i64,
    /// How many moves the player made.
    pub moves: u32,
    /// How long it has taken.
    pub seconds: u32,
    /// A further figure of the game's own, such as stars or money.
    pub extra: i64,
    /// All that is needed to resume or replay it. An old finished attempt loses it, and its log.
    pub state: String,
    /// The moves, if the game has them as text. A version whose log continues another's is the
    /// same game gone further.
    pub log: String,
    pub(super) id: u64,
    pub(super) updated: Stamp,
    pub(super) date: Option<Date>,
    pub(super) given_up: Option<Stamp>,
    /// The sittings that led to this version, its own last, each with its count of changes.
    /// A sitting is one stretch of play in one window, and has a random number.
    pub(super) sittings: Vec<(u32, u32)>,
}

impl Attempt {
    /// What names it to the [`Journal`](super::Journal).
    pub fn key(&self) -> AttemptKey {
        let last = self.sittings.last().filter(|_| !self.is_over());
        AttemptKey { id: self.id, sitting: last.map_or(0, |last| last.0) }
    }

    /// The day on which it was last played, unless that was in a release that kept no dates.
    pub fn played_on(&self) -> Option<Date> {
        self.date
    }

    /// Orders attempts by when they were last played.
    pub fn order(&self) -> impl Ord + use<> {
        (self.updated, self.id)
    }

    /// Whether the player won it, with hints or without.
    pub fn is_win(&self) -> bool {
        self.outcome == Outcome::Won && self.help != Help::Shown
    }

    /// Whether it was [given up](super::Journal::give_up). It may have been resumed since.
    pub fn is_given_up(&self) -> bool {
        self.given_up.is_some()
    }

    /// Makes it a mere note that a day's challenge is solved, which enters no figures.
    pub fn solve_day(&mut self, day: Date) {
        (self.day, self.outcome, self.counts) = (Some(day), Outcome::Won, Counts::No);
    }

    /// The state as a document, if it is one.
    pub fn state<D: Document>(&self) -> Option<D> {
        document::decode(self.state.as_bytes()).ok()
    }

    /// Makes a document the state.
    pub fn set_state(&mut self, state: &impl Document) {
        self.state = document::encode(state);
    }

    pub(crate) fn is_over(&self) -> bool {
        self.outcome >= Outcome::Lost
    }

    pub(crate) fn begun(&self) -> Stamp {
        self.id >> RANDOM_BITS
    }

    /// Whether it has had so many sittings that it may soon forget the first.
    pub(super) fn is_long_played(&self) -> bool {
        !self.is_over() && self.sittings.len() > MOST_SITTINGS / 2
    }

    /// Whether this version makes `other`, a version of the same attempt, needless: it descends
    /// from it, or is over with a result at least as good.
    pub(super) fn replaces(&self, other: &Self) -> bool {
        if self.outcome == Outcome::Lost && !other.is_over() && other.score > self.score {
            // A loss on one device must not end a game that has gone better on another.
            self.descends_from(other)
        } else if self.is_over() || other.is_over() {
            (self.merit(), self) >= (other.merit(), other)
        } else if self.sittings.last() == other.sittings.last() && !other.sittings.is_empty() {
            self >= other
        } else {
            self.descends_from(other)
        }
    }

    fn descends_from(&self, other: &Self) -> bool {
        let Some(&(sitting, changes)) = other.sittings.last() else { return true };
        let is_of_its_only_sitting = self.is_over() && self.sittings.is_empty();
        is_of_its_only_sitting && other.sittings.len() == 1
            || self.sittings.iter().any(|known| known.0 == sitting && known.1 >= changes)
    }

    /// This version as an attempt of its own.
    pub(super) fn detached(&self) -> Self {
        let id = self.id ^ (u64::from(self.key().sitting) % (1 << RANDOM_BITS));
        Self { id, given_up: None, ..self.clone() }
    }

    /// Whether this version has all the moves of `other`, though it does not descend from it.
    pub(super) fn continues(&self, other: &Self) -> bool {
        let has_its_moves = match &*other.log {
            "" => self.state == other.state,
            log => self.log.starts_with(log),
        };
        let reach = |it: &Self| (it.log.len(), it.updated, it.key());
        [self.outcome, other.outcome] == [Outcome::Unfinished; 2]
            && has_its_moves
            && reach(self) > reach(other)
    }

    /// Makes this version a descendant of itself as it was, and of `others`.
    pub(super) fn descend<'a>(&mut self, sitting: u32, others: impl Iterator<Item = &'a Self>) {
        let own = self.sittings.iter().find(|known| known.0 == sitting).map_or(0, |known| known.1);
        let inherited = others.flat_map(|other| other.sittings.iter().copied());
        for (sitting, changes) in inherited.chain([(sitting, own.saturating_add(1))]) {
            let known = self.sittings.iter().position(|known| known.0 == sitting);
            let most = known.map_or(0, |index| self.sittings.remove(index).1);
            self.sittings.push((sitting, changes.max(most)));
        }
        self.sittings.drain(..self.sittings.len().saturating_sub(MOST_SITTINGS));
    }

    /// Drops what a finished or deleted attempt has no more use for.
    pub(super) fn trim(&mut self) {
        match self.outcome {
            Outcome::Unfinished => {}
            Outcome::Deleted => self.forget_moves(),
            Outcome::Lost if self.sittings.len() > 1 => {}
            Outcome::Lost | Outcome::Won => self.sittings = Vec::new(),
        }
    }

    pub(super) fn forget_moves(&mut self) {
        (self.state, self.log) = Default::default();
    }

    /// Of two equal results the first stands, and one that has lost its moves does not regain them.
    fn merit(&self) -> impl Ord + use<> {
        let result = (self.outcome, Reverse(self.help), self.score, self.extra, self.difficulty);
        (result, Reverse(self.updated), self.state.is_empty() && self.log.is_empty())
    }
}
