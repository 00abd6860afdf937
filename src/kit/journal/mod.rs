//! The journal: all that a player has done in one game, in a form that merges by itself.

mod attempt;
mod days;
mod figures;
mod format;
mod old_saves;
mod options;
mod records;
mod writer;

pub use attempt::{Attempt, AttemptKey, Counts, Difficulty, Help, Outcome};
pub use days::Days;
pub use figures::{Balance, Figures};
pub(crate) use format::{pack, unpack};
pub use old_saves::OldSaves;
pub(crate) use options::{Fields, fields_of};
pub(crate) use records::Records;
pub(crate) use writer::Now;

use crate::kit::{Date, Document, document};
use attempt::Stamp;
use figures::DeviceBalance;
use records::Value;
use std::cell::{Cell, RefCell};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;
use writer::Writer;

/// The key of the attempt that is on the table, or [`NO_ATTEMPT`].
const CURRENT: &str = "here/current";
const NO_ATTEMPT: &str = "none";
/// The state of a game that `Saved::finished` has marked, which is no attempt.
pub(crate) const FINISHED_STATE: &str = "here/finished";
/// Begins the key of a field of the options.
const OPTIONS: &str = "profile/";
/// The stamps of the resets that have not been taken back.
const RESETS: &str = "journal/resets";
/// Begins the key of a [`DeviceBalance`].
const BALANCES: &str = "journal/share/";
/// Begins the key of a whole document that an earlier release stored.
const OLD: &str = "journal/old/";

/// A game's attempts, and its other values. Clones are the same journal.
///
/// Whatever is changed by the end of a frame with [`Context::save`](crate::kit::Context::save) is
/// stored in one write. Journals of other windows and devices are merged into it by the shell,
/// which then starts the game again.
#[derive(Clone)]
pub struct Journal {
    writer: Rc<RefCell<Writer>>,
    current: Rc<Cell<Option<AttemptKey>>>,
}

/// A journal's attempts as they were at one moment.
pub struct Attempts(Rc<Records>);

impl Attempts {
    /// One entry for each attempt, in the order of their beginning.
    pub fn iter(&self) -> impl Iterator<Item = &Attempt> {
        let mut versions = self.0.versions().peekable();
        std::iter::from_fn(move || {
            let mut latest = versions.next()?;
            // A version that is over comes first. Only one that has outlived it stands in its place.
            let has_ended = latest.is_over();
            while let Some(other) = versions.next_if(|other| other.id == latest.id) {
                latest = std::cmp::max_by_key(latest, other, |it| {
                    let has_outlived = has_ended && it.outcome == Outcome::Unfinished;
                    (has_outlived, it.is_over(), it.given_up, it.updated)
                });
            }
            Some(latest)
        })
    }
}

impl Default for Journal {
    /// An empty journal that is stored nowhere, for a game's unit tests.
    fn default() -> Self {
        Self::new(Records::default(), Now::default(), 0)
    }
}

// Attempts.
impl Journal {
    /// The game on the table, if it is unfinished.
    pub fn current(&self) -> Option<Attempt> {
        self.find(self.current.get()?).filter(|attempt| !attempt.is_over())
    }

    /// The key of the attempt that [`Journal::record`] changes, once there is one.
    pub fn current_key(&self) -> Option<AttemptKey> {
        self.current.get()
    }

    /// Leaves the game on the table, which stays among the [unfinished](Journal::unfinished) ones
    /// if it is one. The next [`Journal::record`] begins a new attempt.
    pub fn begin(&self) {
        if self.current.get().is_some() {
            self.set_current(None);
        }
    }

    /// Changes the attempt on the table, or begins one. Call it once the game has got anywhere.
    pub fn record(&self, change: impl FnOnce(&mut Attempt)) {
        let known = self.current.get().and_then(|key| self.find(key));
        let old = known.clone().unwrap_or_else(|| self.writer.borrow_mut().new_attempt());
        let mut new = old.clone();
        change(&mut new);
        if Some(&new) != known.as_ref() {
            let key = self.writer.borrow_mut().replace(&old, new, true);
            self.set_current(self.find(key).as_ref().map(Attempt::key));
        }
    }

    /// Adds an attempt, and leaves the one on the table there.
    pub fn record_aside(&self, fill: impl FnOnce(&mut Attempt)) {
        let on_table = self.current_key();
        self.begin();
        self.record(fill);
        if on_table.and_then(|key| self.resume(key)).is_none() {
            self.begin();
        }
    }

    /// Changes any attempt, and leaves the time when it was played as it is.
    pub fn amend(&self, key: AttemptKey, change: impl FnOnce(&mut Attempt)) {
        let Some(old) = self.find(key) else { return };
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            let key = self.writer.borrow_mut().replace(&old, new, false);
            if self.current.get() == Some(old.key()) {
                self.set_current(self.find(key).as_ref().map(Attempt::key));
            }
        }
    }

    /// Puts an unfinished attempt on the table.
    pub fn resume(&self, key: AttemptKey) -> Option<Attempt> {
        let attempt = self.find(key).filter(|attempt| !attempt.is_over())?;
        self.set_current(Some(attempt.key()));
        Some(attempt)
    }

    /// Deletes an unfinished attempt's moves, here and wherever the journal is merged.
    pub fn delete(&self, key: AttemptKey) {
        self.amend(key, |attempt| attempt.outcome = attempt.outcome.max(Outcome::Deleted));
    }

    /// Ends the streak, since an unfinished attempt was left for a new one. It can still be resumed.
    pub fn give_up(&self, key: AttemptKey) {
        if self.find(key).is_some_and(|attempt| !attempt.is_over()) {
            let now = self.writer.borrow_mut().next_stamp();
            self.amend(key, |attempt| attempt.given_up = Some(now));
        }
    }

    /// What an attempt has become, unless it is deleted.
    pub fn find(&self, key: AttemptKey) -> Option<Attempt> {
        self.writer.borrow().find(key)
    }

    /// Every attempt. A lifetime has tens of thousands, so do not go through them in each frame.
    pub fn attempts(&self) -> Attempts {
        Attempts(self.records())
    }

    /// The games that can be resumed, latest first. One that two devices have played differently
    /// is there twice.
    pub fn unfinished(&self) -> Vec<Attempt> {
        let keys = self.unfinished_keys().into_iter();
        keys.filter_map(|key| self.find(key)).collect()
    }

    /// The keys of [`Journal::unfinished`].
    pub fn unfinished_keys(&self) -> Vec<AttemptKey> {
        let records = self.records();
        let mut all: Vec<_> = records.versions().filter(|it| records.is_resumable(it)).collect();
        all.sort_by_key(|attempt| Reverse(attempt.order()));
        all.into_iter().map(Attempt::key).collect()
    }

    fn set_current(&self, key: Option<AttemptKey>) {
        self.current.set(key);
        self.set(CURRENT, key.map_or(NO_ATTEMPT.to_owned(), AttemptKey::text));
    }
}

// Figures.
impl Journal {
    /// The statistics of the variants that are wanted, since the last reset.
    pub fn figures(&self, is_wanted: impl Fn(&str) -> bool) -> Figures {
        let (attempts, since) = (self.attempts(), self.resets().pop());
        let balances = if since.is_none() { self.balances() } else { Vec::new() };
        let wanted = attempts.iter().filter(|attempt| is_wanted(&attempt.variant));
        DeviceBalance::sum(balances, &is_wanted).continued(wanted, since)
    }

    /// The days whose challenge is won. A reset leaves them.
    pub fn solved_days(&self) -> Days {
        self.records().versions().filter(|it| it.is_win()).filter_map(|it| it.day).collect()
    }

    /// The date where the player is, for a game that needs it before its first frame.
    pub fn today(&self) -> Date {
        self.writer.borrow().now.today.unwrap_or_else(|| Date::at(0.0))
    }

    /// Starts the figures afresh. Nothing is erased.
    pub fn reset(&self) {
        let now = self.writer.borrow_mut().next_stamp();
        self.set_resets(self.resets().into_iter().chain([now]));
    }

    /// Takes back the last reset.
    pub fn undo_reset(&self) {
        self.set_resets(self.resets().into_iter().rev().skip(1).rev());
    }

    /// Whether there is a reset to take back.
    pub fn is_reset(&self) -> bool {
        !self.resets().is_empty()
    }

    /// Whether an attempt has been played since the last reset.
    pub fn is_since_reset(&self, attempt: &Attempt) -> bool {
        Some(attempt.updated) > self.resets().pop()
    }

    /// Every variant that has an attempt or figures.
    pub(crate) fn variants(&self) -> BTreeSet<String> {
        let old = self.balances().into_iter().flat_map(|balance| balance.all.variants);
        let mut variants: BTreeSet<_> = old.map(|(variant, _)| variant).collect();
        variants.extend(self.records().versions().map(|attempt| attempt.variant.clone()));
        variants
    }

    fn balances(&self) -> Vec<DeviceBalance> {
        let texts = self.values(BALANCES).into_iter();
        texts.filter_map(|(_, text)| document::decode(text.as_bytes()).ok()).collect()
    }

    fn resets(&self) -> Vec<Stamp> {
        let text = self.get(RESETS).unwrap_or_default();
        text.split_whitespace().filter_map(|stamp| stamp.parse().ok()).collect()
    }

    fn set_resets(&self, stamps: impl Iterator<Item = Stamp>) {
        self.set(RESETS, stamps.map(|stamp| format!("{stamp} ")).collect::<String>());
    }
}

// Values.
impl Journal {
    /// Keeps a text under a key. Of two devices' changes the later stays. A key that begins with
    /// `here/` stays on this device. `journal/` and `profile/` are taken.
    pub fn set(&self, key: &str, text: impl Into<String>) {
        self.writer.borrow_mut().set(key, text.into());
    }

    /// Takes away what was [set](Journal::set), as setting an empty text does.
    pub fn remove(&self, key: &str) {
        self.set(key, "");
    }

    /// Keeps a text, such as a record's moves, if its rank is higher than any before under this
    /// key, and says whether it is. Do not [set](Journal::set) the same key.
    pub fn keep_best(&self, key: &str, rank: i64, text: impl Into<String>) -> bool {
        self.best(key).is_none_or(|(best, _)| rank > best)
            && self.writer.borrow_mut().add_value(key, Value { rank, text: text.into() })
    }

    /// The text under a key, unless it is empty.
    pub fn get(&self, key: &str) -> Option<String> {
        self.best(key).map(|(_, text)| text).filter(|text| !text.is_empty())
    }

    /// The rank and the text under a key.
    pub fn best(&self, key: &str) -> Option<(i64, String)> {
        self.records().values.get(key).map(|value| (value.rank, value.text.clone()))
    }

    /// The texts whose keys begin with `prefix`, each after the rest of its key, in order of key.
    pub fn values(&self, prefix: &str) -> Vec<(String, String)> {
        let records = self.records();
        let found = records.values.range(prefix.to_owned()..).map_while(|(key, value)| {
            Some((key.strip_prefix(prefix)?.to_owned(), value.text.clone()))
        });
        found.filter(|(_, text)| !text.is_empty()).collect()
    }
}

// The shell's side.
impl Journal {
    /// A journal of stored records. `seed` must differ from every other window's and device's.
    pub(crate) fn new(records: Records, now: Now, seed: u64) -> Self {
        let writer = Rc::new(RefCell::new(Writer::new(records, now, seed)));
        let journal = Self { writer, current: Rc::default() };
        let last_reset = journal.resets().into_iter().max().unwrap_or(0);
        let mut writer = journal.writer.borrow_mut();
        writer.latest = writer.latest.max(last_reset);
        drop(writer);
        // A device that has had no game on its table takes the latest that a progress file brought.
        let current = match journal.get(CURRENT) {
            Some(text) => AttemptKey::parse(&text).and_then(|key| journal.find(key)),
            None => journal.unfinished_keys().first().and_then(|&key| journal.find(key)),
        };
        journal.current.set(current.filter(|it| !it.is_over()).as_ref().map(Attempt::key));
        journal
    }

    pub(crate) fn records(&self) -> Rc<Records> {
        Rc::clone(&self.writer.borrow().records)
    }

    pub(crate) fn set_now(&self, now: Now) {
        self.writer.borrow_mut().now = now;
    }

    /// The records that have changed since the last call.
    pub(crate) fn take_changes(&self) -> Records {
        let mut writer = self.writer.borrow_mut();
        if writer.unsaved.versions().any(Attempt::is_over) {
            writer.forget_old_moves();
        }
        std::mem::take(&mut writer.unsaved)
    }

    /// The options as they are stored.
    pub(crate) fn options<P: Document + Default>(&self, is_possible: impl Fn(&P) -> bool) -> P {
        let old = self.get(&format!("{OLD}profile"));
        let options = options::read(old, self.values(OPTIONS), is_possible);
        self.assume_options(fields_of(&options));
        options
    }

    /// Says what the options were before the next [`Journal::set_options`].
    pub(crate) fn assume_options(&self, fields: Fields) {
        self.writer.borrow_mut().options = fields;
    }

    /// Stores those fields of the options that have changed since they were read.
    pub(crate) fn set_options(&self, fields: Fields) {
        let mut writer = self.writer.borrow_mut();
        let before = std::mem::take(&mut writer.options);
        for (field, json) in options::changes(&before, &fields) {
            writer.set(&format!("{OPTIONS}{field}"), json);
        }
        writer.options = fields;
    }
}
