//! Moving the saves of releases 1.0 and 1.1 into journals.

use super::{Notice, family_owner};
use crate::kit::OldSaves;
use crate::kit::journal::Records;
use crate::platform::Storage;
use crate::platform::storage::SetAside;
use crate::registry::Registry;
use crate::shell::settings::Settings;
use std::collections::{BTreeMap, BTreeSet};

const SETTINGS: &str = "settings.json";
const BACKUP: &str = ".backup";

/// Whether this is the name of an earlier release's save of the settings or of one of these games.
pub fn is_old_save(name: &str, registry: &Registry) -> bool {
    let Some((stem, suffix)) = name.split_once(".json") else { return false };
    let is_other_game = suffix.strip_prefix(".other-").is_some_and(|it| it.parse::<u32>().is_ok());
    let is_known = match stem.split_once('.') {
        Some((family, "family")) => registry.entries().iter().any(|entry| entry.family == family),
        Some((id, _)) => registry.find(id).is_some(),
        None => name.starts_with(SETTINGS),
    };
    is_known && (is_other_game || ["", BACKUP, ".shares"].contains(&suffix))
}

/// What some old saves become.
#[derive(Default)]
pub struct Upgrade {
    /// The records for each owner's journal.
    pub journals: BTreeMap<String, Records>,
    /// The files that could not be used, and whether each had a sound backup.
    pub damaged: BTreeSet<(String, bool)>,
}

impl Upgrade {
    /// Has each game read its own among these files, by their names.
    pub fn of(files: &BTreeMap<String, Vec<u8>>, registry: &Registry) -> Self {
        let mut upgrade = Self::default();
        let mut old = OldSaves::new("", "", files);
        if let Some(settings) = old.read::<Settings>(SETTINGS.to_owned()) {
            old.keep_profile(&settings);
        }
        upgrade.add(Settings::OWNER.to_owned(), old.records);
        upgrade.damaged = old.damaged;
        for entry in registry.entries() {
            let mut old = OldSaves::new(entry.id, entry.family, files);
            (entry.upgrade)(&mut old);
            upgrade.add(entry.id.to_owned(), old.records);
            upgrade.add(family_owner(entry), old.family_records);
            upgrade.damaged.extend(old.damaged);
        }
        upgrade
    }

    fn add(&mut self, owner: String, records: Records) {
        self.journals.entry(owner).or_default().add_all(records);
    }
}

/// Adds any old saves to the journals, and then takes them out of use. If that is cut short, the
/// next start does it again, which adds nothing twice.
pub(super) fn upgrade_storage(storage: &Storage, registry: &Registry) -> Vec<Notice> {
    let (mut files, mut notices) = (BTreeMap::new(), Vec::new());
    let mut unreadable = Vec::new();
    let owner_of = |name: &str| name.split('.').next().map(str::to_owned);
    for name in storage.names().unwrap_or_default() {
        match is_old_save(&name, registry).then(|| storage.read(&name)) {
            Some(Ok(Some(bytes))) => drop(files.insert(name, bytes)),
            Some(Err(reason)) => {
                unreadable.push(owner_of(&name));
                notices.push(Notice::Unreadable { name, reason });
            }
            _ => {}
        }
    }
    // A part of a game's saves could be misread, so they wait until all can be read.
    files.retain(|name, _| !unreadable.contains(&owner_of(name)));
    if files.is_empty() {
        return notices;
    }
    let Upgrade { journals, damaged } = Upgrade::of(&files, registry);
    journals.into_iter().for_each(|(owner, records)| storage.add(&owner, records));
    let is_damaged = |name: &str| damaged.iter().find(|it| it.0 == name).map(|it| it.1);
    if storage.exclusively(|_| Ok(())).is_err() {
        // A browser's storage may be full of old saves. A backup of a sound one is not needed.
        let is_sound = |name: &str| files.contains_key(name) && is_damaged(name).is_none();
        let spare = files.keys().filter(|name| name.strip_suffix(BACKUP).is_some_and(is_sound));
        storage.make_room(&spare.cloned().collect::<Vec<_>>());
    }
    // A backup must not outlast its profile, nor a profile its shares.
    let mut names: Vec<_> = files.keys().collect();
    names.sort_by_key(|name| (!name.ends_with(BACKUP), !name.ends_with(".profile.json")));
    let _ = storage.exclusively(|items| {
        for name in &names {
            match is_damaged(name) {
                _ if items.get(name)?.is_none() => {}
                Some(has_backup) => {
                    let kept_as = items.set_aside(name)?;
                    notices.push(Notice::SetAside(SetAside { kept_as, has_backup }));
                }
                None => items.retire(name)?,
            }
        }
        Ok(())
    });
    notices
}
