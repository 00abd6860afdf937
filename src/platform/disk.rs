//! Saves as files in a folder.

use super::files;
use super::storage::{Lock, StorageBackend};
use crate::kit::{Lang, Reason};
use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Read};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// More than any save holds; what is cut off here reads as damaged.
const MAX_BYTES: u64 = 256 << 20;
/// A process that holds the lock for longer than this is stopped, or is not one of ours.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
const LOCK_POLL: Duration = Duration::from_millis(2);

/// The data directory. It is made when the first save is written.
pub struct Folder {
    path: PathBuf,
    /// Whether the last wait for the lock was in vain. The next save then does not wait.
    is_lock_stuck: AtomicBool,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self { path, is_lock_stuck: AtomicBool::new(false) }
    }

    fn wait_for_lock(&self, file: File) -> Lock {
        let started = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Lock::Held { _file: file },
                // Some file systems have no locks, and saving without one beats not saving.
                Err(TryLockError::Error(_)) => return Lock::Needless,
                Err(TryLockError::WouldBlock) => {}
            }
            if self.is_lock_stuck.load(Ordering::Relaxed) || started.elapsed() > LOCK_PATIENCE {
                return Lock::Stuck;
            }
            std::thread::sleep(LOCK_POLL);
        }
    }
}

impl StorageBackend for Folder {
    fn get(&self, name: &str) -> Result<Option<Vec<u8>>, Reason> {
        let path = self.path.join(name);
        let read = || {
            let mut bytes = Vec::new();
            // A folder or a pipe in a save's place reads as empty, and so as damaged.
            if fs::metadata(&path)?.is_file() {
                File::open(&path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
            }
            Ok(bytes)
        };
        match files::retry_while_locked(read) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if is_missing(&error) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    fn put(&self, name: &str, bytes: Option<&[u8]>) -> Result<(), Reason> {
        let path = self.path.join(name);
        let Some(bytes) = bytes else {
            if path.try_exists()? {
                files::retry_while_locked(|| fs::remove_file(&path))?;
                files::sync_folder_of(&path);
            }
            return Ok(());
        };
        Ok(files::replace(&path, bytes)?)
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Reason> {
        Ok(files::rename(&self.path.join(name), &self.path.join(new_name))?)
    }

    fn names(&self) -> Result<Vec<String>, Reason> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if is_missing(&error) => return Ok(Vec::new()),
            entries => entries?,
        };
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn lock(&self) -> Result<Lock, Reason> {
        fs::create_dir_all(&self.path)?;
        let mut options = File::options();
        let opened = options.create(true).truncate(false).write(true).open(self.path.join(".lock"));
        // If the folder cannot be written to at all, the save itself will say so.
        let lock = opened.map_or(Lock::Needless, |file| self.wait_for_lock(file));
        self.is_lock_stuck.store(matches!(lock, Lock::Stuck), Ordering::Relaxed);
        Ok(lock)
    }

    fn place(&self, _lang: Lang) -> String {
        std::path::absolute(&self.path).as_ref().unwrap_or(&self.path).display().to_string()
    }
}

fn is_missing(error: &std::io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Journal;
    use crate::kit::journal::Now;
    use crate::platform::storage::{News, Storage};
    use std::path::Path;
    use std::sync::Arc;

    fn open(path: &Path) -> Storage {
        Storage::background(Arc::new(Folder::new(path.to_owned())), || {})
    }

    fn next_news(storage: &Storage) -> News {
        let started = Instant::now();
        loop {
            if let Some(news) = storage.take_news().pop() {
                return news;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "there is no news");
            std::thread::sleep(LOCK_POLL);
        }
    }

    #[test]
    fn two_copies_that_count_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new");
        let copies = [open(&path), open(&path)];
        let journals = [1, 2].map(|seed| Journal::new(Default::default(), Now::default(), seed));
        for _ in 0..100 {
            for (copy, journal) in copies.iter().zip(&journals) {
                journal.begin();
                journal.record(|attempt| attempt.state = "a move ".repeat(40));
                copy.add("game", journal.take_changes());
                std::thread::yield_now();
            }
        }
        drop(copies);
        assert_eq!(open(&path).read_journal("game").records.versions().count(), 200);
    }

    #[test]
    fn a_save_is_settled_only_once_it_is_on_the_disk() {
        let folder = tempfile::tempdir().unwrap();
        let storage = open(folder.path());
        let is_settled = storage.is_settled();
        let write_while_locked = |_: crate::platform::storage::Items| {
            storage.write("game", Some(vec![1]));
            assert!(!is_settled());
            Ok(())
        };
        storage.exclusively(write_while_locked).unwrap();
        while !is_settled() {
            std::thread::yield_now();
        }
        assert_eq!(fs::read(folder.path().join("game")).unwrap(), [1]);
    }

    #[test]
    fn a_lock_that_is_never_let_go_is_reported_and_stops_neither_saving_nor_closing() {
        let folder = tempfile::tempdir().unwrap();
        let _held = Folder::new(folder.path().to_owned()).lock().unwrap();
        let storage = open(folder.path());
        storage.write("game", Some(vec![1]));
        assert_eq!(next_news(&storage), News::StuckLock);
        storage.write("game", Some(vec![2]));
        drop(storage);
        assert_eq!(fs::read(folder.path().join("game")).unwrap(), [2]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2, "the save and the lock");
    }

    #[test]
    fn a_save_that_failed_is_tried_again_by_itself_and_on_closing() {
        let folder = tempfile::tempdir().unwrap();
        let storage = open(folder.path());
        let fail_once = |name: &str| {
            let obstacle = folder.path().join(name);
            fs::create_dir(&obstacle).unwrap();
            storage.write(name, Some(vec![1]));
            assert!(matches!(next_news(&storage), News::CannotSave(_)));
            fs::remove_dir(&obstacle).unwrap();
            obstacle
        };
        let first = fail_once("first");
        assert_eq!(next_news(&storage), News::SavingAgain);
        assert_eq!(fs::read(first).unwrap(), [1]);
        let second = fail_once("second");
        drop(storage);
        assert_eq!(fs::read(second).unwrap(), [1]);
    }

    #[test]
    fn a_folder_that_cannot_be_made_is_reported_and_saves_last_the_run() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let storage = Storage::immediate(Arc::new(Folder::new(file.path().join("inside"))));
        assert_eq!(storage.read("game"), Ok(None));
        storage.write("game", Some(vec![1]));
        assert!(matches!(next_news(&storage), News::CannotSave(_)));
        assert_eq!(storage.read("game"), Ok(Some(vec![1])));
    }

    #[cfg(unix)]
    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_a_missing_one() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("game", folder.path().join("game")).unwrap();
        assert!(open(folder.path()).read("game").is_err());
    }
}
