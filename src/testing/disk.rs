//! A disk that exists only in memory, and fails on request.

use crate::kit::{Lang, Reason};
use crate::platform::storage::StorageBackend;
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Saves in memory, under names like `klondike.game.json`. Clones are the same disk.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

/// A disk's files, and how it is to fail.
#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
    calls: usize,
    failing_calls: Range<usize>,
}

impl Disk {
    /// A file's content.
    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        self.contents().files.get(name).cloned()
    }

    /// Makes or replaces a file.
    pub fn write(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.contents().files.insert(name.to_owned(), bytes.into());
    }

    /// Removes a file, and returns its content.
    pub fn remove(&self, name: &str) -> Option<Vec<u8>> {
        self.contents().files.remove(name)
    }

    /// The names of all files, in order.
    pub fn names(&self) -> Vec<String> {
        self.contents().files.keys().cloned().collect()
    }

    /// Makes the program's writes fail, or work again.
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    /// How many times the program has read, written or renamed a file.
    pub fn calls(&self) -> usize {
        self.contents().calls
    }

    /// Makes those of the program's [`Disk::calls`] fail whose numbers, from 0, are in this range.
    pub fn fail_calls(&self, numbers: Range<usize>) {
        self.contents().failing_calls = numbers;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a call by the program, and gives it the contents unless it is to fail.
    fn call(&self) -> io::Result<MutexGuard<'_, Contents>> {
        let mut contents = self.contents();
        let has_failed = contents.failing_calls.contains(&contents.calls);
        contents.calls += 1;
        if has_failed { Err(ErrorKind::PermissionDenied.into()) } else { Ok(contents) }
    }
}

impl StorageBackend for Disk {
    fn get(&self, name: &str) -> Result<Option<Vec<u8>>, Reason> {
        Ok(self.call()?.files.get(name).cloned())
    }

    fn put(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), Reason> {
        let mut contents = self.call()?;
        match bytes {
            Some(_) if contents.is_full => {
                return Err(io::Error::from(ErrorKind::StorageFull).into());
            }
            Some(bytes) => contents.files.insert(name.to_owned(), bytes.to_vec()),
            None => contents.files.remove(name),
        };
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Reason> {
        let files = &mut self.call()?.files;
        let bytes = files.remove(name).ok_or(io::Error::from(ErrorKind::NotFound))?;
        files.insert(new_name.to_owned(), bytes);
        Ok(())
    }

    fn place(&self, _lang: Lang) -> String {
        "/saves".to_owned()
    }
}
