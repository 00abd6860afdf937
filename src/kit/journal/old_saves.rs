//! Turning the saves of releases 1.0 and 1.1, which had no journal, into records.

use super::attempt::{Attempt, AttemptKey, Counts, Outcome, RANDOM_BITS};
use super::figures::{Balance, DeviceBalance};
use super::options::{changes, fields_of};
use super::records::{Records, Value};
use super::writer::FIRST_STAMP;
use super::{BALANCES, CURRENT, FINISHED_STATE, NO_ATTEMPT, OLD, OPTIONS};
use crate::kit::{Document, document, from_json, stable_hash};
use nanoserde::DeJson;
use std::collections::{BTreeMap, BTreeSet};

/// Ends a game in progress that was over or not begun.
const FINISHED: &[u8] = b"\"nothing_to_continue\":true}";
/// The rank of an old value, below that of any change since.
const OLD_RANK: i64 = 1;

/// Release 1.1's note of which device had added what to a profile.
#[derive(DeJson)]
struct OldShares {
    device: String,
    shares: Vec<OldShare>,
}

/// One device's part of a profile. Its serial rose with each change.
#[derive(DeJson)]
struct OldShare {
    device: String,
    serial: u32,
    profile: String,
}

/// One game's saves from before the journal, and the records that are being made of them.
///
/// The same files must always give the same records. Then a copied folder or an old progress file
/// adds nothing twice.
pub struct OldSaves<'a> {
    id: &'a str,
    family: &'a str,
    files: &'a BTreeMap<String, Vec<u8>>,
    pub(crate) records: Records,
    pub(crate) family_records: Records,
    /// The files that could not be used, and whether each had a sound backup.
    pub(crate) damaged: BTreeSet<(String, bool)>,
    added: u64,
}

impl<'a> OldSaves<'a> {
    pub(crate) fn new(id: &'a str, family: &'a str, files: &'a BTreeMap<String, Vec<u8>>) -> Self {
        let (records, family_records, damaged) = Default::default();
        Self { id, family, files, records, family_records, damaged, added: 0 }
    }

    /// The document `ID.NAME.json`, such as `profile`, or its last good copy.
    pub fn document<D: Document>(&mut self, name: &str) -> Option<D> {
        self.read(format!("{}.{name}.json", self.id))
    }

    /// The profile that the game's family shared.
    pub fn family_document<D: Document>(&mut self) -> Option<D> {
        self.read(format!("{}.family.json", self.family))
    }

    /// The games in progress: each that had given way to another, and last the one on the table.
    /// One for which `restore` gives `None` is reported as damaged.
    pub fn games<D: Document, T>(&mut self, mut restore: impl FnMut(D) -> Option<T>) -> Vec<T> {
        let mut games = Vec::new();
        for (name, bytes) in self.game_files() {
            match document::decode(bytes).ok().and_then(&mut restore) {
                Some(game) => games.push(game),
                None => _ = self.damaged.insert((name.clone(), false)),
            }
        }
        games
    }

    /// Adds an attempt, as played after those that were added before. Two with the same `identity`
    /// are versions of one. The last unfinished one is put on the table.
    pub fn add(&mut self, identity: &str, fill: impl FnOnce(&mut Attempt)) -> AttemptKey {
        self.added += 1;
        let id = hash(identity) % (FIRST_STAMP << RANDOM_BITS);
        let mut attempt = Attempt { id, updated: self.added, ..Attempt::default() };
        fill(&mut attempt);
        let sitting = hash(&format!("{} {}", attempt.state, attempt.log)) as u32 | 1;
        attempt.sittings = vec![(sitting, 1)];
        attempt.trim();
        if attempt.outcome == Outcome::Unfinished {
            self.replace(CURRENT, attempt.key().text());
        }
        let key = attempt.key();
        self.records.add(attempt);
        key
    }

    /// Leaves no unfinished attempt on the table.
    pub fn clear_table(&mut self) {
        self.replace(CURRENT, NO_ATTEMPT.to_owned());
    }

    /// Adds the profile's counters as an opening balance. Those that other devices had added to
    /// it count once, however many of those devices' saves are merged later.
    pub fn add_balance<P: Document>(&mut self, balance_of: impl Fn(&P) -> Balance) {
        let Some(all) = self.document("profile").as_ref().map(&balance_of) else { return };
        let shares = self.files.get(&format!("{}.profile.json.shares", self.id));
        let shares = shares.and_then(|bytes| from_json(str::from_utf8(bytes).ok()?).ok());
        let OldShares { device, shares } = shares.unwrap_or_else(|| OldShares {
            device: format!("copy-{:x}", hash(&format!("{all:?}"))),
            shares: Vec::new(),
        });
        // A device's own account of a serial outranks another's, and then the one with more games.
        let mut add = |device: &str, serial: u32, is_own: bool, share: &DeviceBalance| {
            let serial = i64::from(serial.min(1 << 29)) * 2 + i64::from(is_own);
            let rank = serial << 32 | share.all.played().min(u32::MAX.into());
            let value = Value { rank, text: document::encode(share) };
            self.records.add_value(format!("{BALANCES}{device}"), value);
        };
        let (mut own, mut own_serial) = (DeviceBalance { all, from_others: Vec::new() }, 0);
        for share in shares {
            if share.device == device {
                own_serial = share.serial;
            } else if let Ok(profile) = document::decode(share.profile.as_bytes()) {
                let all = balance_of(&profile);
                own.from_others.push(all.clone());
                add(
                    &share.device,
                    share.serial,
                    false,
                    &DeviceBalance { all, from_others: Vec::new() },
                );
            }
        }
        add(&device, own_serial, true, &own);
    }

    /// Adds options. The fields that differ from the default ones count as chosen.
    pub fn keep_profile<P: Document + Default>(&mut self, profile: &P) {
        keep_options(&mut self.records, profile);
    }

    /// Like [`OldSaves::keep_profile`], for the family's options.
    pub fn keep_family_profile<P: Document + Default>(&mut self, profile: &P) {
        keep_options(&mut self.family_records, profile);
    }

    /// Like [`Journal::set`](super::Journal::set). Any change since outranks it.
    pub fn set(&mut self, key: &str, text: impl Into<String>) {
        self.replace(key, text.into());
    }

    /// Like [`Journal::keep_best`](super::Journal::keep_best).
    pub fn keep_best(&mut self, key: &str, rank: i64, text: impl Into<String>) {
        self.records.add_value(key.to_owned(), Value { rank, text: text.into() });
    }

    /// The upgrade of a game that declares none: its documents are kept as they are, for
    /// [`Start`](crate::registry::Start) to read.
    pub(crate) fn keep_as_they_are(&mut self) {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        for (_, bytes) in self.game_files() {
            if bytes.trim_ascii_end().ends_with(FINISHED) {
                self.set(FINISHED_STATE, text(bytes));
            } else {
                self.add(&text(bytes), |attempt| {
                    (attempt.state, attempt.counts) = (text(bytes), Counts::No);
                });
            }
        }
        for (name, bytes) in self.files {
            let value = Value { rank: OLD_RANK, text: text(bytes) };
            let own = name.strip_prefix(self.id).and_then(|rest| rest.strip_prefix('.'));
            if *name == format!("{}.family.json", self.family) {
                self.family_records.add_value(format!("{OLD}profile"), value);
            } else if let Some(name) = own.and_then(|rest| rest.strip_suffix(".json"))
                && name != "game"
            {
                self.records.add_value(format!("{OLD}{name}"), value);
            }
        }
    }

    /// A document by its whole name.
    pub(crate) fn read<D: Document>(&mut self, name: String) -> Option<D> {
        let decode = |name: &str| Some(document::decode(self.files.get(name)?).ok());
        let (stored, backup) = (decode(&name), || decode(&format!("{name}.backup")).flatten());
        let Some(None) = stored else { return stored.flatten().or_else(backup) };
        let backup = backup();
        self.damaged.insert((name, backup.is_some()));
        backup
    }

    fn game_files(&self) -> Vec<(&'a String, &'a [u8])> {
        let name = format!("{}.game.json", self.id);
        let others = self.files.iter().filter(|(it, _)| it.starts_with(&format!("{name}.other-")));
        let all = others.chain(self.files.get_key_value(&name));
        all.map(|(name, bytes)| (name, &bytes[..])).collect()
    }

    fn replace(&mut self, key: &str, text: String) {
        self.records.values.insert(key.to_owned(), Value { rank: OLD_RANK, text });
    }
}

fn keep_options<P: Document + Default>(records: &mut Records, options: &P) {
    for (field, text) in changes(&fields_of(&P::default()), &fields_of(options)) {
        records.add_value(format!("{OPTIONS}{field}"), Value { rank: OLD_RANK, text });
    }
}

/// 64 bits that are the same in every release, of which the low ones depend on the high ones too.
fn hash(text: &str) -> u64 {
    let fnv = stable_hash(&[text]);
    fnv ^ fnv >> 32
}
