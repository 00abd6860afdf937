//! The stored items, and how a journal is laid out among them.
//!
//! | Name | Content |
//! | --- | --- |
//! | `OWNER.journal` | The latest records. A move rewrites only this |
//! | `OWNER.archive-PAGE` | Older records |
//! | `OWNER.summary` | What the launcher shows. Any change to the journal removes it |
//! | `NAME.backup` | The last good copy of a journal's file |
//! | `NAME.kept-N` | A damaged item |
//!
//! A journal is the union of its files, so a record may be in two of them, and no change needs
//! to be made to two at once.

use super::StorageBackend;
use crate::kit::document::Damage;
use crate::kit::journal::Records;
use crate::kit::{Attempt, Reason};

const BACKUP: &str = ".backup";
/// How many items can be set aside under one name.
const MAX_NUMBER: usize = 1000;
/// The length of the latest records' text at which they go to the archive: between two games, and
/// even during one.
const ARCHIVE_AT: usize = 2500;
const ARCHIVE_IN_PLAY_AT: usize = 16_000;

crate::phrases! {
    TOO_MANY = "too many saves are set aside";
    NEWER = "the save comes from a newer version";
}

/// The name of an owner's latest records.
pub fn journal_name(owner: &str) -> String {
    format!("{owner}.journal")
}

/// The name of an owner's summary.
pub fn summary_name(owner: &str) -> String {
    format!("{owner}.summary")
}

/// A damaged item that has been moved out of the way.
#[derive(Clone, Debug, PartialEq)]
pub struct SetAside {
    pub kept_as: String,
    /// Whether its last good copy has taken its place.
    pub has_backup: bool,
}

/// What could be read of a journal.
#[derive(Default)]
pub struct Reading {
    pub records: Records,
    /// The names of damaged files. Their last good copies have been read instead.
    pub damaged: Vec<String>,
    pub unreadable: Vec<(String, Reason)>,
}

/// The items of a backend. Changing them needs its lock.
#[derive(Clone, Copy)]
pub struct Items<'a>(pub(super) &'a dyn StorageBackend);

impl Items<'_> {
    /// Reads an item, with a second try after an error.
    pub fn get(self, name: &str) -> Result<Option<Vec<u8>>, Reason> {
        self.0.get(name).or_else(|_| self.0.get(name))
    }

    /// Replaces or removes an item, with a second try after an error.
    pub fn put(self, name: &str, bytes: Option<&[u8]>) -> Result<(), Reason> {
        self.0.put(name, bytes).or_else(|_| self.0.put(name, bytes))
    }

    /// The names of all items, with a second try after an error.
    pub fn names(self) -> Result<Vec<String>, Reason> {
        self.0.names().or_else(|_| self.0.names())
    }

    /// Takes an earlier release's item out of use, once a journal has its content.
    pub fn retire(self, name: &str) -> Result<(), Reason> {
        match self.0.has_room_for_copies() {
            true => self.0.rename(name, &format!("{name}.old")),
            false => self.put(name, None),
        }
    }

    /// Moves a damaged item out of the way, and returns its new name.
    pub fn set_aside(self, name: &str) -> Result<String, Reason> {
        for number in 1..=MAX_NUMBER {
            let kept_as = format!("{name}.kept-{number}");
            if self.get(&kept_as)?.is_none() {
                return self.0.rename(name, &kept_as).map(|()| kept_as);
            }
        }
        Err(Reason::Known(TOO_MANY))
    }

    /// Reads the latest records of a journal, and its archive too if `is_whole`.
    pub(super) fn read_journal(self, owner: &str, is_whole: bool) -> Reading {
        // Records leave the first file only once they are in the archive, so this order misses none.
        let mut reading = Reading::default();
        self.read_into(&journal_name(owner), &mut reading);
        if !is_whole {
            return reading;
        }
        let prefix = format!("{owner}.archive-");
        let names = self.names().unwrap_or_else(|reason| {
            reading.unreadable.push((format!("{prefix}*"), reason));
            Vec::new()
        });
        let pages = names.iter().map(|name| name.strip_suffix(BACKUP).unwrap_or(name));
        let is_page = |name: &&str| name.strip_prefix(&prefix).is_some_and(|it| !it.contains('.'));
        for page in pages.filter(is_page).collect::<std::collections::BTreeSet<_>>() {
            self.read_into(page, &mut reading);
        }
        reading
    }

    /// Adds records to a journal, beside whatever another copy of the program has put there.
    pub(super) fn add_to_journal(
        self,
        owner: &str,
        new: Records,
        set_aside: &mut Vec<SetAside>,
    ) -> Result<(), Reason> {
        let name = journal_name(owner);
        let is_in_play = new.versions().next().is_some();
        let is_move = is_in_play && !new.versions().any(Attempt::is_over);
        let mut latest = self.read_to_change(&name, set_aside)?;
        let is_archive_due = new.outgrows_archive(&latest);
        latest.add_all(new);
        self.put(&summary_name(owner), None)?;
        let longest = if is_in_play { ARCHIVE_IN_PLAY_AT } else { ARCHIVE_AT };
        if is_archive_due || latest.plain_text().len() > longest {
            for (page, records) in latest.take_pages() {
                let name = format!("{owner}.archive-{page}");
                let archived = self.read_to_change(&name, set_aside).and_then(|mut page| {
                    if page.add_all(records.clone()) {
                        self.write(&name, &page, true)
                    } else {
                        Ok(())
                    }
                });
                if archived.is_err() {
                    latest.add_all(records);
                }
            }
        }
        self.write(&name, &latest, !is_move)
    }

    /// Sets a journal's file aside if it is damaged. Its last good copy is read from then on.
    pub fn read_to_change(
        self,
        name: &str,
        set_aside: &mut Vec<SetAside>,
    ) -> Result<Records, Reason> {
        let mut reading = Reading::default();
        self.read_into(name, &mut reading);
        if let Some((_, reason)) = reading.unreadable.pop() {
            return Err(reason);
        }
        if !reading.damaged.is_empty() {
            let has_backup = !reading.records.is_empty();
            set_aside.push(SetAside { kept_as: self.set_aside(name)?, has_backup });
        }
        Ok(reading.records)
    }

    fn read_into(self, name: &str, reading: &mut Reading) {
        let mut read = |name: &str| {
            let decoded = self.get(name).map(|bytes| bytes.map(|bytes| Records::decode(&bytes)));
            let reason = match decoded {
                Ok(Some(Err(Damage::FromNewerRelease))) => Reason::Known(NEWER),
                Ok(decoded) => return decoded,
                Err(reason) => reason,
            };
            reading.unreadable.push((name.to_owned(), reason));
            None
        };
        let records = match read(name) {
            Some(Ok(records)) => records,
            other => {
                reading.damaged.extend(other.map(|_| name.to_owned()));
                read(&format!("{name}{BACKUP}")).and_then(Result::ok).unwrap_or_default()
            }
        };
        reading.records.add_all(records);
    }

    fn write(self, name: &str, records: &Records, backs_up: bool) -> Result<(), Reason> {
        let text = records.encode();
        self.put(name, Some(text.as_bytes()))?;
        if backs_up && self.0.has_room_for_copies() {
            // The records are safe, and an older copy is a good one too.
            let _ = self.put(&format!("{name}{BACKUP}"), Some(text.as_bytes()));
        }
        Ok(())
    }
}
