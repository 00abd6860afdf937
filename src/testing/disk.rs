//! A disk that exists only in memory, and fails on request.

use crate::kit::journal::Now;
use crate::kit::{Journal, Lang, Reason};
use crate::platform::storage::{Storage, StorageBackend};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Saves in memory, under names like `klondike.journal`. Clones are the same disk.
#[derive(Clone, Default)]
pub struct Disk(Arc<Mutex<Contents>>);

/// A disk's files, and how it is to fail.
#[derive(Default)]
struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    is_full: bool,
    quota: Option<usize>,
    bytes_written: usize,
    calls: usize,
    failing_calls: Range<usize>,
}

impl Contents {
    fn size(&self) -> usize {
        self.files.iter().map(|(name, bytes)| name.len() + bytes.len()).sum()
    }

    fn has_room(&self, name: &str, bytes: &[u8]) -> bool {
        let freed = self.files.get(name).map_or(0, |old| name.len() + old.len());
        let fits = |quota| self.size() - freed + name.len() + bytes.len() <= quota;
        !self.is_full && self.quota.is_none_or(fits)
    }
}

impl Disk {
    /// Like a browser's storage, which holds this many bytes and keeps no second copies.
    pub fn with_quota(bytes: usize) -> Self {
        Self(Arc::new(Mutex::new(Contents { quota: Some(bytes), ..Contents::default() })))
    }

    /// A copy of the files of a real folder, to look at what a program has saved there.
    pub fn of_folder(folder: &std::path::Path) -> Self {
        let disk = Self::default();
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            if let Ok(bytes) = std::fs::read(entry.path()) {
                disk.write(&entry.file_name().to_string_lossy(), bytes);
            }
        }
        disk
    }

    /// Another disk with the same files, as a copied folder or a backup is.
    pub fn copy(&self) -> Self {
        let files = self.contents().files.clone();
        Self(Arc::new(Mutex::new(Contents { files, ..Contents::default() })))
    }

    /// What a game's journal holds. Changes to it are not stored.
    pub fn journal(&self, id: &str) -> Journal {
        let records = Storage::immediate(Arc::new(self.copy())).read_journal(id).records;
        Journal::new(records, Now::default(), 0)
    }

    /// The bytes of all names and files.
    pub fn size(&self) -> usize {
        self.contents().size()
    }

    /// How many bytes the program has written so far.
    pub fn bytes_written(&self) -> usize {
        self.contents().bytes_written
    }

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
            Some(bytes) if !contents.has_room(name, bytes) => {
                return Err(io::Error::from(ErrorKind::StorageFull).into());
            }
            Some(bytes) => {
                contents.bytes_written += bytes.len();
                contents.files.insert(name.to_owned(), bytes.to_vec())
            }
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

    fn names(&self) -> Result<Vec<String>, Reason> {
        Ok(self.call()?.files.keys().cloned().collect())
    }

    fn has_room_for_copies(&self) -> bool {
        self.contents().quota.is_none()
    }

    fn place(&self, _lang: Lang) -> String {
        "/saves".to_owned()
    }
}
