//! What a game is started from.

use super::{Entry, stored_name};
use crate::kit::journal::FINISHED_STATE;
use crate::kit::{Document, Journal, Screen, document};
use std::any::Any;

/// What a game is started from.
pub struct Start<'a> {
    pub(crate) entry: Entry,
    pub(crate) screen: Screen,
    pub(crate) seed: u64,
    pub(crate) is_seed_chosen: bool,
    pub(crate) journal: Journal,
    pub(crate) family_journal: Journal,
    /// Gives stored bytes by their whole name.
    pub(crate) read: &'a mut dyn FnMut(&str) -> Option<Vec<u8>>,
    pub(crate) memory: Option<Box<dyn Any>>,
    /// Whether the game has asked for [`Start::progress`], and whether it could use that.
    pub(crate) has_restored: Option<bool>,
    /// The names of the stored bytes that the game could not use.
    pub(crate) damaged: Vec<String>,
}

impl Start<'_> {
    /// The screen at the start.
    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// The seed for all of the game's randomness.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whether the player chose the seed, and so wants a new game from it, not the saved one.
    pub fn is_seed_chosen(&self) -> bool {
        self.is_seed_chosen
    }

    /// The game's journal, to keep for as long as the game runs.
    pub fn journal(&self) -> Journal {
        self.journal.clone()
    }

    /// What was given to [`Saved::progress`](super::Saved::progress), if `restore` finds it
    /// possible. Otherwise the player is told, and it stays in the journal.
    pub fn progress<D: Document, T>(&mut self, restore: impl FnOnce(D) -> Option<T>) -> Option<T> {
        let current = self.journal.current().map(|attempt| attempt.state);
        let is_unfinished = current.is_some();
        let state = current.or_else(|| self.journal.get(FINISHED_STATE));
        let restored = state.and_then(|json| restore(document::decode(json.as_bytes()).ok()?));
        self.has_restored = Some(restored.is_some() || !is_unfinished);
        if restored.is_none() || self.is_seed_chosen {
            self.journal.begin();
        }
        restored
    }

    /// The options: the default ones, with each field that the player has changed. A field with
    /// which `is_possible` fails is passed over. A field keeps its name and its meaning for good.
    pub fn profile<P: Document + Default>(&mut self, is_possible: impl Fn(&P) -> bool) -> P {
        self.journal.options(is_possible)
    }

    /// The options that all games of this one's [family](Entry::family) share.
    pub fn family_profile<P: Document + Default>(&mut self, is_possible: impl Fn(&P) -> bool) -> P {
        self.family_journal.options(is_possible)
    }

    /// What the game last gave to [`Saved::memory`](super::Saved::memory) since the program was
    /// opened.
    pub fn memory<T: Any>(&mut self) -> Option<T> {
        self.memory.take()?.downcast().ok().map(|value| *value)
    }

    /// What [`Context::store`](crate::kit::Context::store) kept under this name, if `restore` can
    /// read it. Otherwise the shell sets it aside and tells the player.
    pub fn stored<T>(&mut self, name: &str, restore: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let name = stored_name(&self.entry, name);
        let restored = restore(&(self.read)(&name)?);
        self.damaged.extend(restored.is_none().then_some(name));
        restored
    }
}
