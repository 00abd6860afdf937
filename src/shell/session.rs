//! A running game together with its saves.

use crate::kit::Screen;
use crate::kit::document::Damage;
use crate::platform::Storage;
use crate::registry::{Entry, Game, Item, Opened, Role, Start, is_finished};
use std::any::Any;
use std::collections::BTreeMap;

pub fn has_progress(entry: &Entry, storage: &Storage) -> bool {
    storage.read(&Item::PROGRESS.name(entry)).is_some_and(|progress| !is_finished(&progress))
}

/// What each game, by its id, keeps only until the program is closed.
pub type Memories = BTreeMap<&'static str, Box<dyn Any>>;

/// A game, and what it last had stored.
pub struct Session {
    pub entry: Entry,
    pub game: Box<dyn Game>,
    stored: BTreeMap<String, Vec<u8>>,
}

impl Session {
    /// Starts a game. Saves that it cannot use are set aside, and returned under their new names.
    pub fn start(
        entry: Entry,
        screen: Screen,
        chosen_seed: Option<u64>,
        fresh_seed: u64,
        storage: &Storage,
        memories: &mut Memories,
    ) -> (Self, Vec<(String, Damage)>) {
        let mut stored = BTreeMap::new();
        let mut start = Start {
            entry,
            screen,
            seed: chosen_seed.unwrap_or(fresh_seed),
            is_seed_chosen: chosen_seed.is_some(),
            read: &mut |name| {
                let bytes = storage.read(name)?;
                stored.insert(name.to_owned(), bytes.clone());
                Some(bytes)
            },
            opened: Vec::new(),
            memory: memories.remove(entry.id),
        };
        let game = (entry.start)(&mut start);
        let mut damaged = Vec::new();
        for Opened { name, role, damage } in start.opened {
            if damage.is_some() || matches!(role, Role::Bytes) {
                stored.remove(&name);
            }
            damaged.extend(damage.map(|damage| (storage.set_aside(&name), damage)));
        }
        (Self { entry, game, stored }, damaged)
    }

    /// Writes the parts of the game's save that have changed.
    pub fn save(&mut self, storage: &Storage, memories: &mut Memories) {
        let mut saved = self.game.save();
        let (name, progress) = (Item::PROGRESS.name(&self.entry), saved.take_progress());
        if progress != self.stored.remove(&name) {
            storage.write(&name, progress.clone());
        }
        self.stored.extend(progress.map(|progress| (name, progress)));
        memories.extend(saved.memory.map(|memory| (self.entry.id, memory)));
        for (item, profile, merge) in saved.profiles {
            let (name, profile) = (item.name(&self.entry), profile.into_bytes());
            let before = self.stored.insert(name.clone(), profile.clone());
            if before.as_ref() != Some(&profile) {
                storage.amend(&name, before, profile, merge);
            }
        }
    }

    pub fn store(&self, item: &str, bytes: Option<Vec<u8>>, storage: &Storage) {
        storage.write(&Item::Bytes(item).name(&self.entry), bytes);
    }
}
