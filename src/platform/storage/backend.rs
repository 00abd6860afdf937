//! What a system must offer for saves to be kept on it.

use crate::kit::{Lang, Reason};

/// Named bytes that outlive the program: a folder, or the browser's storage.
pub trait StorageBackend: Send + Sync {
    fn get(&self, name: &str) -> Result<Option<Vec<u8>>, Reason>;

    /// Replaces or removes an item. After an error the item is as it was.
    fn put(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), Reason>;

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Reason>;

    /// The names of all items, in any order.
    fn names(&self) -> Result<Vec<String>, Reason>;

    /// Whether there is room to keep second copies of items.
    fn has_room_for_copies(&self) -> bool {
        true
    }

    /// Keeps other copies of the program from writing.
    fn lock(&self) -> Result<Lock, Reason> {
        Ok(Lock::Needless)
    }

    /// Where a player would look for the items.
    fn place(&self, lang: Lang) -> String;
}

/// The outcome of [`StorageBackend::lock`]. Writing goes ahead with any of them.
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no locks"))]
pub enum Lock {
    /// Held until it is dropped.
    Held { _file: std::fs::File },
    /// The system has no locks, or needs none.
    Needless,
    /// Another process has held it for far longer than a save takes.
    Stuck,
}
