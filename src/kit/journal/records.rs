//! The content of a journal, or any part of it. Two of them are merged by their union.

use super::attempt::{Attempt, AttemptKey, Outcome};
use std::collections::BTreeMap;

/// Begins the key of a value that stays on this device.
pub(super) const LOCAL: &str = "here/";

/// A text under a key. Of two, the one of higher rank stays.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value {
    pub rank: i64,
    pub text: String,
}

/// Attempts and values. Adding the same ones in any order, any number of times, gives the same.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    /// Every version that no other replaces.
    pub(super) attempts: BTreeMap<AttemptKey, Attempt>,
    pub(super) values: BTreeMap<String, Value>,
}

impl Records {
    pub fn is_empty(&self) -> bool {
        self.attempts.is_empty() && self.values.is_empty()
    }

    /// Adds all of `other`, and says whether any of it was new.
    pub fn add_all(&mut self, other: Self) -> bool {
        let mut is_new = false;
        for attempt in other.attempts.into_values() {
            is_new |= self.add(attempt);
        }
        for (key, value) in other.values {
            is_new |= self.add_value(key, value);
        }
        is_new
    }

    /// Those of these records that would be new to `other`.
    pub fn new_to(mut self, other: &Self) -> Self {
        self.attempts.retain(|_, attempt| !other.has(attempt));
        self.values.retain(|key, value| other.values.get(key) < Some(value));
        self
    }

    /// Every version of every attempt.
    pub fn versions(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts.values()
    }

    /// Drops the values whose keys are `unwanted`, and those that stay on this device.
    pub fn for_another_device(mut self, unwanted: impl Fn(&str) -> bool) -> Self {
        self.values.retain(|key, _| !key.starts_with(LOCAL) && !unwanted(key));
        self
    }

    /// Drops the unfinished attempts, and what says which game is on the table.
    pub fn drop_unfinished_and_local(&mut self) {
        self.attempts.retain(|_, attempt| attempt.is_over());
        self.values.retain(|key, _| !key.starts_with(LOCAL));
    }

    /// Whether these records begin a new sitting of a long-played attempt. Its version in the archive
    /// must then be renewed, or in time it would no longer be known for an ancestor.
    pub fn outgrows_archive(&self, latest: &Self) -> bool {
        self.versions().any(|it| it.is_long_played() && !latest.attempts.contains_key(&it.key()))
    }

    /// Takes out the records that belong in the archive, by the name of their page. What stays on
    /// this device and the latest attempt are left, though a long-played one is copied.
    pub fn take_pages(&mut self) -> BTreeMap<String, Self> {
        /// A page of attempts covers 2^24 seconds, or half a year.
        const PERIOD_BITS: u32 = 24;
        const PAGES_OF_VALUES: u32 = 32;
        let latest = self.versions().max_by_key(|attempt| attempt.order()).map(Attempt::key);
        let mut pages: BTreeMap<String, Self> = BTreeMap::new();
        let taken = self.attempts.extract_if(.., |key, _| Some(*key) != latest);
        let mut archived: Vec<_> = taken.map(|(_, attempt)| attempt).collect();
        archived.extend(self.versions().filter(|it| it.is_long_played()).cloned());
        for attempt in archived {
            let page = (attempt.begun() >> PERIOD_BITS).to_string();
            pages.entry(page).or_default().attempts.insert(attempt.key(), attempt);
        }
        for (key, value) in self.values.extract_if(.., |key, _| !key.starts_with(LOCAL)) {
            // Keys that end alike are about one thing, so their texts pack well together.
            let end = key.rsplit('/').next().unwrap_or_default();
            let page = format!("values-{}", crc32fast::hash(end.as_bytes()) % PAGES_OF_VALUES);
            pages.entry(page).or_default().values.insert(key, value);
        }
        pages
    }

    pub(super) fn add(&mut self, new: Attempt) -> bool {
        let mut replaced = Vec::new();
        for old in self.versions_of(new.id) {
            if old.replaces(&new) {
                return false;
            }
            replaced.extend(new.replaces(old).then(|| old.key()));
        }
        replaced.iter().for_each(|key| drop(self.attempts.remove(key)));
        self.attempts.insert(new.key(), new);
        true
    }

    pub(super) fn add_value(&mut self, key: String, new: Value) -> bool {
        let is_new = self.values.get(&key) < Some(&new);
        if is_new {
            self.values.insert(key, new);
        }
        is_new
    }

    pub(super) fn versions_of(&self, id: u64) -> impl Iterator<Item = &Attempt> {
        let [first, last] = [0, u32::MAX].map(|sitting| AttemptKey { id, sitting });
        self.attempts.range(first..=last).map(|(_, attempt)| attempt)
    }

    /// What has become of the version that `key` named.
    pub(super) fn find(&self, key: AttemptKey) -> Option<&Attempt> {
        let found = self.versions_of(key.id).max_by_key(|version| {
            let descends = version.sittings.iter().any(|known| known.0 == key.sitting);
            (version.key() == key, descends, version.updated)
        })?;
        let further = self.versions_of(key.id).filter(|other| other.continues(found));
        Some(further.max_by_key(|other| (other.log.len(), other.updated)).unwrap_or(found))
    }

    /// Whether a version can be resumed, and no other has all its moves.
    pub(super) fn is_resumable(&self, version: &Attempt) -> bool {
        version.outcome == Outcome::Unfinished
            && !self.versions_of(version.id).any(|other| other.continues(version))
    }

    fn has(&self, attempt: &Attempt) -> bool {
        self.versions_of(attempt.id).any(|known| known.replaces(attempt))
    }
}
