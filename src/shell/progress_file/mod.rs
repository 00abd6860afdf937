//! The progress file: all games, settings and pictures, to keep or to take to another device.

mod command;
mod format;
mod text;

pub use command::{HELP, run_command};
pub use format::{KIND, Refusal};
pub use text::{report_loading, report_saving};

use super::Program;
use super::saves::{Saves, Upgrade, family_owner, is_old_save};
use super::settings::Settings;
use crate::kit::document::Damage;
use crate::kit::journal::Records;
use crate::kit::{File, Journal};
use crate::platform::storage::journal_name;
use crate::registry::{Registry, stored_name};
use format::Files;
use std::collections::BTreeSet;

/// What loading a file did.
pub struct Loaded {
    pub has_added: bool,
    /// Whether the file has saves of games that this program lacks.
    pub has_skipped: bool,
}

/// A file with all that is stored, and all that is waiting to be: it also serves on a full disk.
pub fn save(program: &Program, saves: &Saves) -> Result<File, Refusal> {
    let mut files = Files::new();
    for owner in owners(&program.registry) {
        let records = for_another_device(&owner, read_whole(&owner, saves)?);
        if !records.is_empty() {
            files.insert(journal_name(&owner), records.plain_text().into_bytes());
        }
    }
    for name in saves.storage.names()? {
        if is_game_item(&name, &program.registry) {
            files.extend(saves.storage.read(&name)?.map(|bytes| (name, bytes)));
        }
    }
    let date = saves.now.today.map(|today| format!("-{today}")).unwrap_or_default();
    let name = format!("{}-progress{date}.txt", program.id);
    KIND.admit(File { name, bytes: format::write(program.id, files).into() }).map_err(Refusal::File)
}

/// Checks the whole file, and then adds it to what is here. A file that is refused changes
/// nothing. After a failure to write, loading it again adds the rest.
pub fn load(program: &Program, saves: &Saves, file: &File) -> Result<Loaded, Refusal> {
    let (registry, storage) = (&program.registry, &saves.storage);
    let mut files = format::read(&file.bytes, program.id)?;
    let old: Files = files.extract_if(.., |name, _| is_old_save(name, registry)).collect();
    let Upgrade { mut journals, mut damaged } = Upgrade::of(&old, registry);
    if let Some((name, _)) = damaged.pop_first() {
        return Err(Refusal::BrokenSave(name));
    }
    for owner in owners(registry) {
        let Some((name, bytes)) = files.remove_entry(&journal_name(&owner)) else { continue };
        let records = Records::decode(&bytes).map_err(|damage| match damage {
            Damage::Broken => Refusal::BrokenSave(name),
            Damage::FromNewerRelease => Refusal::FromNewerRelease,
        })?;
        journals.insert(owner, records);
    }

    let mut loaded = Loaded { has_added: false, has_skipped: false };
    for (owner, records) in journals.into_iter().filter(|(_, records)| !records.is_empty()) {
        let mut here = read_whole(&owner, saves)?;
        let mut new = for_another_device(&owner, records).new_to(&here);
        loaded.has_added |= here.add_all(new.clone());
        // The table keeps its game. If it has none, it takes the latest that is new.
        let journal = Journal::new(here, saves.now, 0);
        let is_new = |key: &_| new.versions().any(|attempt| attempt.key() == *key);
        if journal.current().is_none()
            && let Some(key) = journal.unfinished_keys().into_iter().find(is_new)
        {
            journal.resume(key);
            new.add_all(journal.take_changes());
        }
        storage.add(&owner, new);
    }
    for (name, bytes) in files {
        if !is_game_item(&name, registry) {
            loaded.has_skipped = true;
        } else if storage.read(&name)?.is_none() {
            storage.write(&name, Some(bytes));
            loaded.has_added = true;
        }
    }
    storage.exclusively(|_| Ok(()))?;
    Ok(loaded)
}

fn read_whole(owner: &str, saves: &Saves) -> Result<Records, Refusal> {
    let mut reading = saves.storage.read_journal(owner);
    reading.unreadable.pop().map_or(Ok(reading.records), |(_, reason)| Err(reason.into()))
}

/// Whose journals there may be.
fn owners(registry: &Registry) -> BTreeSet<String> {
    let games = registry.entries().iter().flat_map(|it| [it.id.to_owned(), family_owner(it)]);
    games.chain([Settings::OWNER.to_owned()]).collect()
}

fn for_another_device(owner: &str, records: Records) -> Records {
    records.for_another_device(|key| owner == Settings::OWNER && Settings::LOCAL.contains(&key))
}

/// Whether this names what a game has stored itself, such as a picture.
fn is_game_item(name: &str, registry: &Registry) -> bool {
    let Some((id, item)) = name.split_once('.') else { return false };
    let is_the_shells = |part: &str| {
        ["journal", "summary", "json", "backup"].contains(&part)
            || ["archive-", "kept-"].iter().any(|start| part.starts_with(start))
    };
    registry.find(id).is_some_and(|entry| stored_name(&entry, item) == name)
        && item.len() <= 100
        && !item.split('.').any(is_the_shells)
}
