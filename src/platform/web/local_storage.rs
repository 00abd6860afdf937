//! Saves in the browser's localStorage.

use super::page::{self, Refusal};
use crate::kit::{Lang, Reason};
use crate::platform::storage::StorageBackend;

crate::phrases! {
    PLACE = "this site’s local storage in the browser";
    FULL = "the browser’s storage is full";
    BLOCKED = "the browser’s storage is blocked";
}

/// The site's localStorage, which replaces an item wholly or not at all.
pub struct LocalStorage;

impl StorageBackend for LocalStorage {
    fn get(&self, name: &str) -> Result<Option<Vec<u8>>, Reason> {
        Ok(page::stored(name))
    }

    fn put(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), Reason> {
        page::store(name, bytes).map_err(|refusal| {
            Reason::Known(match refusal {
                Refusal::Full => FULL,
                Refusal::Blocked => BLOCKED,
            })
        })
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Reason> {
        self.put(new_name, self.get(name)?.as_deref())?;
        self.put(name, None)
    }

    fn names(&self) -> Result<Vec<String>, Reason> {
        Ok(page::stored_names())
    }

    fn has_room_for_copies(&self) -> bool {
        false
    }

    fn place(&self, lang: Lang) -> String {
        PLACE.of(lang).to_owned()
    }
}
