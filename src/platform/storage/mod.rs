//! Saves on their way to wherever the system keeps them.
//!
//! [`Storage`] takes changes and never makes the caller wait. The `backlog` holds each until it is
//! written, `items` knows how to write one without losing another copy's, and a `backend` is the
//! system's own place for them.

mod backend;
mod backlog;
mod items;

pub use backend::{Lock, StorageBackend};
pub use items::{Items, Moved, backup_name};

use crate::kit::document::Merge;
use crate::kit::{Lang, Reason};
use backlog::{Backlog, Change, Rule};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

/// How often the writing thread tries again by itself while saving fails.
const RETRY_EVERY: Duration = Duration::from_secs(2);

/// Something about saving that the player should hear of.
#[derive(Debug, PartialEq)]
pub enum News {
    CannotSave(Reason),
    SavingAgain,
    StuckLock,
    Moved(Moved),
}

/// Reads and writes saves. Dropping it waits until all that can be written has been.
pub struct Storage {
    backlog: Arc<Backlog>,
    writer: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Storage {
    /// Writes at once.
    pub fn immediate(backend: Arc<dyn StorageBackend>) -> Self {
        Self { backlog: Arc::new(Backlog::new(backend)), writer: None }
    }

    /// Writes on a thread, so that a slow disk delays no frame. News calls `wake_up`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a page has no threads"))]
    pub fn background(backend: Arc<dyn StorageBackend>, wake_up: fn()) -> Self {
        let backlog = Arc::new(Backlog::new(backend));
        let (sender, requests) = mpsc::channel();
        let shared = backlog.clone();
        let thread = std::thread::spawn(move || keep_writing(&shared, &requests, wake_up));
        Self { backlog, writer: Some((sender, thread)) }
    }

    /// An item as it will be once our changes are written.
    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, Reason> {
        self.backlog.unwritten(name).map_or_else(|| self.written().get(name), Ok)
    }

    /// The items as they are now, for reading.
    pub fn written(&self) -> Items<'_> {
        Items(&*self.backlog.backend)
    }

    /// Replaces or removes an item.
    pub fn write(&self, name: &str, bytes: Option<Vec<u8>>) {
        self.queue(name, Change { bytes, before: None, rule: Rule::Overwrite });
    }

    /// Changes a game in progress from `before` to `bytes`. If another copy has changed it too,
    /// ours wins only if it `is_played`, and the other is then kept beside it.
    pub fn write_game(
        &self,
        name: &str,
        before: Option<Vec<u8>>,
        bytes: Option<Vec<u8>>,
        is_played: bool,
    ) {
        let rule = if is_played { Rule::Played } else { Rule::Idle };
        self.queue(name, Change { bytes, before, rule });
    }

    /// Changes a profile from `before` to `bytes`, keeping what another copy has changed in it.
    pub fn amend(&self, name: &str, before: Option<Vec<u8>>, bytes: Vec<u8>, merge: Merge) {
        self.queue(name, Change { bytes: Some(bytes), before, rule: Rule::Merge(merge) });
    }

    /// Makes a profile's present content, which its game has accepted, its last good copy.
    pub fn back_up(&self, name: &str, bytes: Vec<u8>) {
        let (name, change) = Change::backup(name, bytes);
        self.queue(&name, change);
    }

    /// Writes all changes, and then does `work` while no other copy writes. The caller waits.
    pub fn exclusively(
        &self,
        mut work: impl FnMut(Items) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        self.backlog.write_all_then(&mut work)
    }

    /// Starts to write whatever is waiting.
    pub fn flush(&self) {
        if self.writer.as_ref().is_none_or(|(sender, _)| sender.send(()).is_err()) {
            self.backlog.write_all();
        }
    }

    /// What has happened since the last call.
    pub fn take_news(&self) -> Vec<News> {
        self.backlog.take_news()
    }

    /// Where a player would look for the saves.
    pub fn place(&self, lang: Lang) -> String {
        self.backlog.backend.place(lang)
    }

    /// A test, for any thread, of whether all that can be written has been.
    #[cfg(any(target_os = "android", test))]
    pub fn is_settled(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let backlog = self.backlog.clone();
        move || backlog.is_empty() || backlog.is_failing()
    }

    fn queue(&self, name: &str, change: Change) {
        self.backlog.push(name, change);
        self.flush();
    }
}

impl Drop for Storage {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

/// The writing thread. Once the sender is gone it has one last try, and ends.
fn keep_writing(backlog: &Backlog, requests: &Receiver<()>, wake_up: fn()) {
    let mut request = Ok(());
    while request != Err(RecvTimeoutError::Disconnected) {
        request = if backlog.is_failing() {
            requests.recv_timeout(RETRY_EVERY)
        } else {
            requests.recv().map_err(Into::into)
        };
        // One pass answers all the requests that have gathered.
        requests.try_iter().count();
        backlog.write_all();
        if backlog.has_news() && request != Err(RecvTimeoutError::Disconnected) {
            wake_up();
        }
    }
}
