//! The ways to change a stored item without losing what was there.
//!
//! Beside an item `NAME` there may be:
//!
//! | Name | Content |
//! | --- | --- |
//! | `NAME.backup` | The last good copy of a profile |
//! | `NAME.kept-N` | What some release could not use. One that can takes it back |
//! | `NAME.other-N` | A game in progress that gave way to another |
//! | `NAME.pending` | The second half of a change to two items |

use super::StorageBackend;
use crate::kit::Reason;
use crate::kit::document::{self, Damage, Merge};

/// How many items can be set aside under one name.
const MAX_NUMBER: usize = 1000;
/// Taking an item back leaves a gap in the numbers. A search for more ends at a gap this long.
const LONGEST_GAP: usize = 4;

crate::phrases! {
    TOO_MANY = "слишком много отложенных сохранений", "too many saves are set aside";
}

/// The name of a profile's last good copy.
pub fn backup_name(name: &str) -> String {
    format!("{name}.backup")
}

/// A save that the player should know has moved.
#[derive(Clone, Debug, PartialEq)]
pub enum Moved {
    /// It could not be used.
    Unusable { kept_as: String, damage: Damage, has_backup: bool },
    /// Another copy's game in progress gave way to ours.
    OtherGame { kept_as: String },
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

    /// Moves an unusable item out of the way, and returns its new name.
    pub fn set_aside(self, name: &str, damage: Damage) -> Result<String, Reason> {
        if damage == Damage::FromNewerRelease {
            // That release will add this item to what it finds, so no copy of it may come back.
            self.put(&backup_name(name), None)?;
        }
        let kept_as = self.free_name(name, "kept", None)?;
        self.0.rename(name, &kept_as)?;
        Ok(kept_as)
    }

    /// The names and contents of the items that were set aside from `name`, oldest first.
    pub fn kept(self, name: &str) -> Result<Vec<(String, Vec<u8>)>, Reason> {
        let mut kept = Vec::new();
        let mut last_found = 0;
        for number in 1..=MAX_NUMBER {
            let kept_as = format!("{name}.kept-{number}");
            if let Some(bytes) = self.get(&kept_as)? {
                kept.push((kept_as, bytes));
                last_found = number;
            } else if number - last_found >= LONGEST_GAP {
                break;
            }
        }
        Ok(kept)
    }

    /// Keeps a copy of a game in progress that is about to be replaced, unless it is finished.
    /// Returns the copy's name.
    pub fn keep_other_game(self, name: &str, game: &[u8]) -> Result<Option<String>, Reason> {
        if document::is_finished(game) {
            return Ok(None);
        }
        let kept_as = self.free_name(name, "other", Some(game))?;
        self.put(&kept_as, Some(game))?;
        Ok(Some(kept_as))
    }

    /// Replaces the item `name`, and replaces or removes `other`: both or neither.
    ///
    /// The second change is noted first, with a checksum of the first. If it is cut short,
    /// [`Items::finish_pending`] finds the note.
    pub fn put_both(
        self,
        (name, bytes): (&str, &[u8]),
        (other, other_bytes): (&str, Option<&[u8]>),
    ) -> Result<(), Reason> {
        let header = format!("{}\n{other}\n", crc32fast::hash(bytes));
        let note = [header.as_bytes(), other_bytes.unwrap_or_default()].concat();
        self.put(&format!("{name}.pending"), Some(&note))?;
        let first = self.put(name, Some(bytes));
        first.and(self.finish_pending(name))
    }

    /// Completes or forgets a [`Items::put_both`] that was cut short. It must come before any
    /// other change to `name`.
    pub fn finish_pending(self, name: &str) -> Result<(), Reason> {
        let note_name = format!("{name}.pending");
        let Some(note) = self.get(&note_name)? else { return Ok(()) };
        let checksum = self.get(name)?.map(|bytes| crc32fast::hash(&bytes).to_string());
        let parts: Vec<&[u8]> = note.splitn(3, |&byte| byte == b'\n').collect();
        if let [expected, other, content] = parts[..]
            && checksum.is_some_and(|checksum| checksum.as_bytes() == expected)
            && let Some(other) = str::from_utf8(other).ok().filter(|it| is_beside(it, name))
        {
            self.put(other, Some(content).filter(|content| !content.is_empty()))?;
        }
        self.put(&note_name, None)
    }

    /// Changes a profile from `before` to `ours`, keeping what another copy has changed in it.
    /// Returns what was written, if it is fit to be the last good copy.
    pub(super) fn amend(
        self,
        name: &str,
        (before, ours): (Option<&[u8]>, &[u8]),
        merge: Merge,
        moved: &mut Vec<Moved>,
    ) -> Result<Option<Vec<u8>>, Reason> {
        self.finish_pending(name)?;
        let stored = self.get(name)?;
        if stored.is_some() && stored.as_deref() == before {
            return self.put(name, Some(ours)).map(|()| Some(ours.to_vec()));
        }
        let backup = self.get(&backup_name(name))?;
        let with = |theirs: Option<&[u8]>| merge(ours, before, theirs);
        let from_backup = backup.as_deref().and_then(|backup| with(Some(backup)).ok());
        // Only a game can tell whether a profile is possible, and it has seen neither of these.
        let mut is_vouched_for = true;
        let result = match stored.as_deref().map(|theirs| with(Some(theirs))) {
            Some(Ok(merged)) => {
                is_vouched_for = stored == backup || backup.is_none();
                Some(merged)
            }
            Some(Err(damage)) => {
                let kept_as = self.set_aside(name, damage)?;
                let has_backup = damage == Damage::Broken;
                moved.push(Moved::Unusable { kept_as, damage, has_backup });
                if has_backup { from_backup } else { with(None).ok() }
            }
            // What another release has set aside will be taken back, so only the change is new.
            None if self.was_set_aside(name, [before, backup.as_deref()], merge)? => {
                with(None).ok()
            }
            None => from_backup,
        };
        let result = result.unwrap_or_else(|| ours.to_vec());
        self.put(name, Some(&result))?;
        Ok(is_vouched_for.then_some(result))
    }

    /// Whether one of these versions of a profile, or a newer release's, has been set aside.
    fn was_set_aside(
        self,
        name: &str,
        versions: [Option<&[u8]>; 2],
        merge: Merge,
    ) -> Result<bool, Reason> {
        let is_newer = |bytes: &[u8]| merge(bytes, None, None) == Err(Damage::FromNewerRelease);
        let kept = self.kept(name)?;
        Ok(kept.iter().any(|(_, bytes)| versions.contains(&Some(bytes)) || is_newer(bytes)))
    }

    /// The first name `NAME.SUFFIX-N` that is free, or that already holds `content`.
    fn free_name(self, name: &str, suffix: &str, content: Option<&[u8]>) -> Result<String, Reason> {
        for number in 1..=MAX_NUMBER {
            let numbered = format!("{name}.{suffix}-{number}");
            if self.get(&numbered)?.is_none_or(|taken| Some(&taken[..]) == content) {
                return Ok(numbered);
            }
        }
        Err(Reason::Known(TOO_MANY))
    }
}

/// Whether `other` is a name such as `NAME.kept-1`, and so no path.
fn is_beside(other: &str, name: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    let suffix = other.strip_prefix(name).and_then(|rest| rest.strip_prefix('.'));
    suffix.is_some_and(|suffix| suffix.bytes().all(is_plain))
}
