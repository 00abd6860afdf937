//! Changes that wait to be written, and the writing of them.

use super::items::{Items, summary_name};
use super::{Lock, News, StorageBackend};
use crate::kit::Reason;
use crate::kit::journal::Records;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What the writing thread and the main one share. A change stays here until it is written, so
/// that with no storage it still lasts the run.
#[derive(Default)]
pub struct State {
    /// The records to add to each owner's journal.
    pub records: BTreeMap<String, Records>,
    /// The new content of other items, or `None` to remove one.
    pub items: BTreeMap<String, Option<Vec<u8>>>,
    pub news: Vec<News>,
    /// Why the last attempt to write left something unwritten.
    pub failure: Option<Reason>,
    has_met_stuck_lock: bool,
}

impl State {
    pub fn is_empty(&self) -> bool {
        self.records.is_empty() && self.items.is_empty()
    }

    pub fn add(&mut self, owner: &str, records: Records) {
        self.items.remove(&summary_name(owner));
        self.records.entry(owner.to_owned()).or_default().add_all(records);
    }
}

/// A backend and what is yet to be written to it.
pub struct Backlog {
    pub backend: Arc<dyn StorageBackend>,
    state: Mutex<State>,
    /// Held by whichever of our threads is writing.
    turn: Mutex<()>,
}

impl Backlog {
    pub fn new(backend: Arc<dyn StorageBackend>) -> Self {
        Self { backend, state: Mutex::default(), turn: Mutex::default() }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tries to write every change.
    pub fn write_all(&self) {
        if !self.state().is_empty() {
            // A failure has become news, and its change waits for the next try.
            let _ = self.write_all_then(&mut |_| Ok(()));
        }
    }

    /// Takes the lock, writes every change and, if all went well, does `work`.
    pub fn write_all_then(
        &self,
        work: &mut dyn FnMut(Items) -> Result<(), Reason>,
    ) -> Result<(), Reason> {
        let _turn = self.turn.lock().unwrap_or_else(PoisonError::into_inner);
        let lock = self.backend.lock().inspect_err(|reason| self.report(Some(reason)))?;
        if matches!(lock, Lock::Stuck) && !self.state().has_met_stuck_lock {
            let mut state = self.state();
            state.has_met_stuck_lock = true;
            state.news.push(News::StuckLock);
        }
        let items = Items(&*self.backend);
        let outcome = self.write_records(items).and(self.write_items(items));
        self.report(outcome.as_ref().err());
        outcome.and_then(|()| work(items))
    }

    fn write_records(&self, items: Items) -> Result<(), Reason> {
        let (waiting, mut outcome) = (self.state().records.clone(), Ok(()));
        for (owner, records) in waiting {
            let mut set_aside = Vec::new();
            let written = items.add_to_journal(&owner, records.clone(), &mut set_aside);
            let mut state = self.state();
            state.news.extend(set_aside.into_iter().map(News::SetAside));
            if written.is_ok() {
                // The main thread may have added more meanwhile.
                let left = state.records.remove(&owner).map(|all| all.new_to(&records));
                state.records.extend(left.filter(|it| !it.is_empty()).map(|left| (owner, left)));
            }
            outcome = outcome.and(written);
        }
        outcome
    }

    fn write_items(&self, items: Items) -> Result<(), Reason> {
        let (waiting, mut outcome) = (self.state().items.clone(), Ok(()));
        for (name, bytes) in waiting {
            let written = items.put(&name, bytes.as_deref());
            let mut state = self.state();
            if written.is_ok() && state.items.get(&name) == Some(&bytes) {
                state.items.remove(&name);
            }
            outcome = outcome.and(written);
        }
        outcome
    }

    /// Makes news of the first failure in a row, and of the first success after it.
    fn report(&self, failure: Option<&Reason>) {
        let mut state = self.state();
        if state.failure.is_some() != failure.is_some() {
            state.news.push(failure.cloned().map_or(News::SavingAgain, News::CannotSave));
        }
        state.failure = failure.cloned();
    }
}
