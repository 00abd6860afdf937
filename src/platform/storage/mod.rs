//! Saves on their way to wherever the system keeps them.
//!
//! [`Storage`] takes changes and never makes the caller wait. The `backlog` holds each until it is
//! written, `items` knows how to write one without losing another copy's, and a `backend` is the
//! system's own place for them.

mod backend;
mod backlog;
mod items;

pub use backend::{Lock, StorageBackend};
pub use items::{Items, Reading, SetAside, journal_name, summary_name};

use crate::kit::journal::Records;
use crate::kit::{Lang, Reason};
use backlog::Backlog;
use std::collections::BTreeSet;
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
    SetAside(SetAside),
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
        let unwritten = self.backlog.state().items.get(name).cloned();
        unwritten.map_or_else(|| self.items().get(name), Ok)
    }

    /// The names of the items, and of those that are waiting to be written.
    pub fn names(&self) -> Result<BTreeSet<String>, Reason> {
        let unwritten: Vec<_> = self.backlog.state().items.keys().cloned().collect();
        Ok(self.items().names()?.into_iter().chain(unwritten).collect())
    }

    /// Replaces or removes an item.
    pub fn write(&self, name: &str, bytes: Option<Vec<u8>>) {
        self.backlog.state().items.insert(name.to_owned(), bytes);
        self.flush();
    }

    /// An owner's journal as it will be once our changes are written.
    pub fn read_journal(&self, owner: &str) -> Reading {
        let unwritten = self.backlog.state().records.get(owner).cloned();
        let mut reading = self.items().read_journal(owner, true);
        reading.records.add_all(unwritten.unwrap_or_default());
        reading
    }

    /// The records that were written last to an owner's journal, by any copy of the program.
    pub fn latest_records(&self, owner: &str) -> Records {
        self.items().read_journal(owner, false).records
    }

    /// Adds records to an owner's journal.
    pub fn add(&self, owner: &str, records: Records) {
        if !records.is_empty() {
            self.backlog.state().add(owner, records);
            self.flush();
        }
    }

    /// Whether records are waiting to be added to an owner's journal.
    pub fn is_adding_to(&self, owner: &str) -> bool {
        self.backlog.state().records.contains_key(owner)
    }

    /// Removes items to make room, even while changes cannot be written.
    pub fn make_room(&self, names: &[String]) {
        // If this fails too, the failure to save has already been told.
        names.iter().for_each(|name| drop(self.items().put(name, None)));
    }

    /// Whether any change is waiting to be written.
    pub fn has_unwritten(&self) -> bool {
        !self.backlog.state().is_empty()
    }

    /// Why saving fails, for as long as it does.
    pub fn failure(&self) -> Option<Reason> {
        self.backlog.state().failure.clone()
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
        std::mem::take(&mut self.backlog.state().news)
    }

    /// Where a player would look for the saves.
    pub fn place(&self, lang: Lang) -> String {
        self.backlog.backend.place(lang)
    }

    /// A test, for any thread, of whether all that can be written has been.
    #[cfg(any(target_os = "android", test))]
    pub fn is_settled(&self) -> impl Fn() -> bool + Send + Sync + use<> {
        let backlog = self.backlog.clone();
        move || {
            let state = backlog.state();
            state.is_empty() || state.failure.is_some()
        }
    }

    fn items(&self) -> Items<'_> {
        Items(&*self.backlog.backend)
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
        let is_failing = backlog.state().failure.is_some();
        request = if is_failing {
            requests.recv_timeout(RETRY_EVERY)
        } else {
            requests.recv().map_err(Into::into)
        };
        // One pass answers all the requests that have gathered.
        requests.try_iter().count();
        backlog.write_all();
        let has_news = !backlog.state().news.is_empty();
        if has_news && request != Err(RecvTimeoutError::Disconnected) {
            wake_up();
        }
    }
}
