//! What one copy of the program believes its saves to be.

use crate::platform::Storage;
use std::collections::BTreeMap;

/// An owner's saves, as it last read or wrote them.
#[derive(Default)]
pub struct Snapshot {
    contents: BTreeMap<String, Option<Vec<u8>>>,
    /// What is stored instead, where a repair could not be written.
    unrepaired: BTreeMap<String, Option<Vec<u8>>>,
}

impl Snapshot {
    /// Adds a save that was `read` as one thing, and is used as `content`.
    pub fn insert(&mut self, name: &str, read: Option<Option<Vec<u8>>>, content: Option<Vec<u8>>) {
        if let Some(read) = read.filter(|read| *read != content) {
            self.unrepaired.insert(name.to_owned(), read);
        }
        self.contents.insert(name.to_owned(), content);
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.contents.keys().map(String::as_str)
    }

    /// A save's content. One that the owner did not ask for at its start is read now.
    pub fn get(&self, name: &str, storage: &Storage) -> Option<Vec<u8>> {
        self.contents.get(name).cloned().unwrap_or_else(|| storage.read(name).ok()?)
    }

    /// Notes a save's new content, and returns the old.
    pub fn replace(
        &mut self,
        name: &str,
        content: Option<Vec<u8>>,
        storage: &Storage,
    ) -> Option<Vec<u8>> {
        let known = self.contents.insert(name.to_owned(), content);
        known.unwrap_or_else(|| storage.read(name).ok()?)
    }

    /// Whether a save can be read, and is not what it was.
    pub fn has_changed(&self, name: &str, storage: &Storage) -> bool {
        let Some(known) = self.contents.get(name) else { return false };
        storage.read(name).is_ok_and(|now| now != *known && self.unrepaired.get(name) != Some(&now))
    }
}
