//! The saves of the settings and of every game: opening, repairing and keeping them.

mod notice;
mod owner;
mod repair;
mod session;
mod snapshot;

pub use notice::{Notice, OtherGame, news_text};
pub use owner::{Owner, Reader};
pub use session::Session;
pub use snapshot::Snapshot;

use super::progress_file;
use super::settings::Settings;
use crate::kit::{Reason, document};
use crate::platform::Storage;
use crate::registry::{Entry, Item, Opened};
use repair::Repair;
use std::any::Any;
use std::collections::BTreeMap;

/// The storage, and what goes with it for as long as the program runs.
pub struct Saves {
    pub storage: Storage,
    /// What each game, by its id, keeps only until the program is closed.
    memories: BTreeMap<&'static str, Box<dyn Any>>,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
}

impl Saves {
    pub fn new(storage: Storage) -> Self {
        Self { storage, memories: BTreeMap::new(), notices: Vec::new() }
    }

    /// Whether a game has a stored game in progress that is not finished.
    pub fn can_continue(&self, entry: &Entry) -> bool {
        let stored = self.storage.read(&Item::PROGRESS.name(entry));
        stored.is_ok_and(|game| game.is_some_and(|game| !document::is_finished(&game)))
    }

    /// Reads the settings, after any repairs that they need.
    pub fn open_settings(&mut self) -> Settings {
        let stored = self.open(Owner::Settings, &mut |read| Owner::Settings.inspect(read).opened);
        let bytes = stored.get(Settings::FILE, &self.storage);
        bytes.and_then(|bytes| owner::read_settings(&bytes).ok()).unwrap_or_default()
    }

    /// The settings as another copy may have left them, if they can be used as they are.
    pub fn stored_settings(&self) -> Option<Settings> {
        owner::read_settings(&self.storage.read(Settings::FILE).ok()??).ok()
    }

    /// Stores a change of the settings.
    pub fn change_settings(&self, before: &Settings, after: &Settings) {
        let [before, after] = [before, after].map(|it| document::encode(it).into_bytes());
        self.storage.amend(Settings::FILE, Some(before), after, document::merge::<Settings>);
    }

    /// Makes another game the one in progress, and keeps the present one beside it.
    pub fn switch_to(&self, other: &OtherGame) -> Result<Option<String>, Reason> {
        let mut kept_as = None;
        self.storage.exclusively(|items| {
            if let Some(present) = items.get(&other.name)?.filter(|game| *game != other.game) {
                kept_as = items.keep_other_game(&other.name, &present)?;
            }
            items.put(&other.name, Some(&other.game))?;
            other.kept_as.as_ref().map_or(Ok(()), |copy| items.put(copy, None))
        })?;
        Ok(kept_as)
    }

    /// Has `start` read an owner's saves, and repairs them. If that changes any, `start` is called
    /// again. Returns what it read last.
    pub fn open(&mut self, owner: Owner, start: &mut dyn FnMut(Reader) -> Vec<Opened>) -> Snapshot {
        let storage = &self.storage;
        let mut reads = BTreeMap::new();
        let opened = start(&mut |name| {
            reads.entry(name.to_owned()).or_insert_with(|| storage.read(name)).clone().ok()?
        });
        let mut repair = Repair { owner, storage, notices: &mut self.notices };
        let mut snapshot = Snapshot::default();
        let mut must_restart = false;
        for save in &opened {
            let read = reads.remove(&save.name).unwrap_or(Ok(None));
            let content = repair.run(save, read.clone());
            if content.is_none() && read.is_ok() {
                progress_file::forget_shares(save, storage);
            }
            let used = read.clone().ok().flatten().filter(|_| save.damage.is_none());
            must_restart |= content != used;
            snapshot.insert(&save.name, read.ok(), content);
        }
        if must_restart {
            start(&mut |name| snapshot.get(name, storage));
        }
        snapshot
    }
}
