//! The changing of a journal: new stamps, ids and versions, and what has yet to be stored.

use super::attempt::{Attempt, AttemptKey, Outcome, RANDOM_BITS, Stamp};
use super::format::LAST_STAMP;
use super::options::Fields;
use super::records::{Records, Value};
use crate::kit::{Date, Rng};
use std::rc::Rc;

/// How many finished attempts keep their moves.
const MOST_REPLAYS: usize = 30;
/// The stamps before this one are for the attempts of releases that kept no times.
pub(super) const FIRST_STAMP: Stamp = 1 << 24;

/// What the system's clock shows.
#[derive(Clone, Copy, Default)]
pub struct Now {
    /// Seconds since 1970 began in Greenwich.
    pub seconds: u64,
    /// The date where the player is.
    pub today: Option<Date>,
}

/// A journal's records, and what is needed to add to them.
pub(super) struct Writer {
    pub records: Rc<Records>,
    pub unsaved: Records,
    pub now: Now,
    pub latest: Stamp,
    /// The options as the game last had them.
    pub options: Fields,
    /// The version that was written last. Further changes to it belong to the same sitting.
    last_written: Option<AttemptKey>,
    rng: Rng,
}

impl Writer {
    pub fn new(records: Records, now: Now, seed: u64) -> Self {
        let stamps = records.versions().flat_map(|it| it.given_up.into_iter().chain([it.updated]));
        Self {
            latest: stamps.fold(FIRST_STAMP, Stamp::max),
            records: Rc::new(records),
            unsaved: Records::default(),
            now,
            options: Fields::new(),
            last_written: None,
            rng: Rng::new(seed),
        }
    }

    /// A stamp that is later than every other.
    pub fn next_stamp(&mut self) -> Stamp {
        self.latest = self.latest.saturating_add(1).max(self.now.seconds).min(LAST_STAMP);
        self.latest
    }

    /// An attempt with a new id, which is not yet in the records.
    pub fn new_attempt(&mut self) -> Attempt {
        let id = self.next_stamp() << RANDOM_BITS | self.rng.next_u64() >> (64 - RANDOM_BITS);
        Attempt { id, ..Attempt::default() }
    }

    /// Stores `new` as the next version of `old`, and returns its key. A version that the player
    /// has `played` takes the present time.
    pub fn replace(&mut self, old: &Attempt, mut new: Attempt, is_played: bool) -> AttemptKey {
        if is_played && !old.is_over() && self.records.versions_of(old.id).any(Attempt::is_over) {
            // It has outlived a loss on another device, and goes on as a game of its own.
            self.replace(old, Attempt { outcome: Outcome::Deleted, ..old.clone() }, false);
            let fresh = self.new_attempt();
            return self.replace(
                &fresh,
                Attempt { id: fresh.id, sittings: Vec::new(), ..new },
                true,
            );
        }
        let is_same_sitting = self.last_written == Some(old.key());
        if is_played {
            // Quick moves must not run the stamps ahead of the clock.
            let is_next_move = is_same_sitting && old.updated == self.latest && !new.is_over();
            let is_same_second = is_next_move && self.now.seconds <= self.latest;
            new.updated = if is_same_second { self.latest } else { self.next_stamp() };
            new.date = self.now.today;
        }
        let sitting =
            if is_same_sitting { old.key().sitting } else { self.rng.next_u64() as u32 | 1 };
        let records = Rc::clone(&self.records);
        new.descend(sitting, records.versions_of(old.id).filter(|other| old.continues(other)));
        new.trim();
        let is_rival = |other: &&Attempt| other.key() != old.key() && records.is_resumable(other);
        let rivals = records.versions_of(old.id).filter(|_| new.is_over()).filter(is_rival);
        let rivals: Vec<_> = rivals.map(Attempt::detached).collect();
        drop(records);
        // The end of an attempt ends all its versions, so those with other moves get ids of their own.
        rivals.into_iter().for_each(|rival| self.add(rival));
        let key = new.key();
        self.last_written = Some(key);
        self.add(new);
        key
    }

    /// Has old finished attempts lose their moves. They wait until there are several, so that few
    /// pages of the archive are written again.
    pub fn forget_old_moves(&mut self) {
        let has_moves = |it: &&Attempt| it.is_over() && !(it.state.is_empty() && it.log.is_empty());
        let mut replays: Vec<_> = self.records.versions().filter(has_moves).cloned().collect();
        if replays.len() > MOST_REPLAYS + MOST_REPLAYS / 3 {
            replays.sort_by_key(Attempt::order);
            replays.truncate(replays.len() - MOST_REPLAYS);
            for mut attempt in replays {
                attempt.forget_moves();
                self.add(attempt);
            }
        }
    }

    pub fn add(&mut self, attempt: Attempt) {
        if Rc::make_mut(&mut self.records).add(attempt.clone()) {
            self.unsaved.add(attempt);
        }
    }

    pub fn add_value(&mut self, key: &str, value: Value) -> bool {
        let is_new = self.records.values.get(key) < Some(&value);
        if is_new {
            Rc::make_mut(&mut self.records).add_value(key.to_owned(), value.clone());
            self.unsaved.add_value(key.to_owned(), value);
        }
        is_new
    }

    /// Gives a value a new text, with a rank that is the time, or else just above the old one's.
    pub fn set(&mut self, key: &str, text: String) {
        let old = self.records.values.get(key);
        if old.map_or("", |old| &old.text) != text {
            let now = self.now.seconds.clamp(FIRST_STAMP, LAST_STAMP) as i64;
            let rank = old.map_or(now, |old| old.rank.saturating_add(1).max(now));
            self.add_value(key, Value { rank, text });
        }
    }

    /// The version that `key` has become, unless it is deleted.
    pub fn find(&self, key: AttemptKey) -> Option<Attempt> {
        self.records.find(key).filter(|found| found.outcome != Outcome::Deleted).cloned()
    }
}
