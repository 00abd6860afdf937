//! The saves of the settings and of every game: opening and keeping them.

mod notice;
mod session;
mod summary;
mod upgrade;

pub use notice::{Notice, news_text};
pub use session::Session;
pub use summary::Summary;
pub use upgrade::{Upgrade, is_old_save};

use super::settings::Settings;
use crate::kit::Journal;
use crate::kit::journal::{Now, fields_of};
use crate::platform::Storage;
use crate::registry::{Entry, Registry};
use std::any::Any;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

/// Whose journal a family's options are in.
pub fn family_owner(entry: &Entry) -> String {
    format!("{}.family", entry.family)
}

/// The storage, and what goes with it for as long as the program runs.
pub struct Saves {
    pub storage: Storage,
    /// What the system's clock showed at the start of this frame.
    pub now: Now,
    /// What each game, by its id, keeps only until the program is closed.
    memories: BTreeMap<&'static str, Box<dyn Any>>,
    /// What the player has yet to be told.
    pub notices: Vec<Notice>,
}

impl Saves {
    /// Opens the saves, and moves any of an earlier release into journals.
    pub fn new(storage: Storage, registry: &Registry, now: Now) -> Self {
        let notices = upgrade::upgrade_storage(&storage, registry);
        Self { storage, now, memories: BTreeMap::new(), notices }
    }

    /// Reads an owner's journal, sets its damaged files aside, and notes what the player must know.
    /// `seed` must be random, if attempts are to be added.
    pub fn open_journal(&mut self, owner: &str, seed: u64) -> Journal {
        let reading = self.storage.read_journal(owner);
        let mut set_aside = Vec::new();
        for name in &reading.damaged {
            // If this fails, the next change to the journal does the same.
            let _ = self
                .storage
                .exclusively(|items| items.read_to_change(name, &mut set_aside).map(drop));
        }
        self.notices.extend(set_aside.into_iter().map(Notice::SetAside));
        let unreadable = reading.unreadable.into_iter().next();
        self.notices.extend(unreadable.map(|(name, reason)| Notice::Unreadable { name, reason }));
        // In a page only the seed is random, and in a test only the hasher.
        Journal::new(reading.records, self.now, RandomState::new().hash_one(seed))
    }

    /// What the launcher shows of a game.
    pub fn summary(&self, entry: &Entry) -> Summary {
        Summary::read(entry, &self.storage)
    }

    /// Reads the settings, after any repairs that they need.
    pub fn open_settings(&mut self) -> Settings {
        self.open_journal(Settings::OWNER, 0).options(Settings::is_possible)
    }

    /// The settings as another copy may have left them, if all of them can be read.
    pub fn stored_settings(&self) -> Option<Settings> {
        let reading = self.storage.read_journal(Settings::OWNER);
        let journal = Journal::new(reading.records, self.now, 0);
        reading.unreadable.is_empty().then(|| journal.options(Settings::is_possible))
    }

    /// Stores a change of the settings.
    pub fn change_settings(&self, before: &Settings, after: &Settings) {
        let journal = Journal::new(self.storage.read_journal(Settings::OWNER).records, self.now, 0);
        journal.assume_options(fields_of(before));
        journal.set_options(fields_of(after));
        self.storage.add(Settings::OWNER, journal.take_changes());
    }
}
