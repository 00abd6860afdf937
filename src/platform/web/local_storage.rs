//! Saves in the browser's localStorage.

use super::page::{self, Refusal};
use crate::kit::{Lang, Reason};
use crate::platform::storage::StorageBackend;

crate::phrases! {
    PLACE = "локальное хранилище этого сайта в браузере", "this site’s local storage in the browser";
    FULL = "в хранилище браузера нет места", "the browser’s storage is full";
    BLOCKED = "браузер запретил хранить данные", "the browser’s storage is blocked";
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

    fn place(&self, lang: Lang) -> String {
        PLACE.of(lang).to_owned()
    }
}
