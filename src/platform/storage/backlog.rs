//! Changes that wait to be written, and the writing of them.

use super::items::{Items, Moved, backup_name};
use super::{Lock, News, StorageBackend};
use crate::kit::Reason;
use crate::kit::document::Merge;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The newest content of an item, not yet written.
#[derive(Clone)]
pub struct Change {
    pub bytes: Option<Vec<u8>>,
    /// What this copy of the program believed the item to be.
    pub before: Option<Vec<u8>>,
    pub rule: Rule,
}

/// What a change does if another copy has changed the item too.
#[derive(Clone)]
pub enum Rule {
    Overwrite,
    /// The player made it, so it wins, and the other game is kept beside it.
    Played,
    /// Only a clock made it, so it is dropped.
    Idle,
    Merge(Merge),
    /// It is the backup of the item with this name, and is dropped if that has moved on.
    Mirror(String),
}

impl Change {
    /// The change that makes `bytes` the last good copy of `name`, and the name that it is for.
    pub fn backup(name: &str, bytes: Vec<u8>) -> (String, Self) {
        let rule = Rule::Mirror(name.to_owned());
        (backup_name(name), Self { bytes: Some(bytes), before: None, rule })
    }

    /// Writes the change. Returns what the item's last good copy should now be.
    fn write(
        &self,
        name: &str,
        items: Items,
        moved: &mut Vec<Moved>,
    ) -> Result<Option<Vec<u8>>, Reason> {
        let bytes = self.bytes.as_deref();
        match &self.rule {
            Rule::Merge(merge) => {
                let change = (self.before.as_deref(), bytes.unwrap_or_default());
                return items.amend(name, change, *merge, moved);
            }
            Rule::Idle if items.get(name)? != self.before => return Ok(None),
            Rule::Mirror(original) if items.get(original)? != self.bytes => return Ok(None),
            Rule::Played => {
                let stored = items.get(name)?;
                if let Some(other) = &stored
                    && ![&self.before, &self.bytes].contains(&&stored)
                    && let Some(kept_as) = items.keep_other_game(name, other)?
                {
                    moved.push(Moved::OtherGame { kept_as });
                }
            }
            Rule::Overwrite | Rule::Idle | Rule::Mirror(_) => {}
        }
        items.put(name, bytes).map(|()| None)
    }
}

/// What the writing thread and the main one share.
#[derive(Default)]
struct State {
    /// A change stays here until it is written, so that with no storage it still lasts the run.
    changes: BTreeMap<String, Change>,
    news: Vec<News>,
    is_failing: bool,
    has_met_stuck_lock: bool,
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

    /// Adds a change. One that is already waiting for the same item becomes part of it.
    pub fn push(&self, name: &str, mut change: Change) {
        let mut state = self.state();
        if let Some(earlier) = state.changes.remove(name) {
            change.before = earlier.before;
            if matches!((&earlier.rule, &change.rule), (Rule::Played, Rule::Idle)) {
                change.rule = Rule::Played;
            }
        }
        state.changes.insert(name.to_owned(), change);
    }

    /// The content that an item is waiting to be given.
    pub fn unwritten(&self, name: &str) -> Option<Option<Vec<u8>>> {
        self.state().changes.get(name).map(|change| change.bytes.clone())
    }

    pub fn is_empty(&self) -> bool {
        self.state().changes.is_empty()
    }

    /// Whether the last attempt to write left something unwritten.
    pub fn is_failing(&self) -> bool {
        self.state().is_failing
    }

    pub fn has_news(&self) -> bool {
        !self.state().news.is_empty()
    }

    pub fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut self.state().news)
    }

    /// Tries to write every change.
    pub fn write_all(&self) {
        if !self.is_empty() {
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
        let names: Vec<String> = self.state().changes.keys().cloned().collect();
        let mut outcome = Ok(());
        for name in names {
            outcome = outcome.and(self.write(&name));
        }
        self.report(outcome.as_ref().err());
        outcome.and_then(|()| work(Items(&*self.backend)))
    }

    /// Writes one item's change, and then its backup.
    fn write(&self, name: &str) -> Result<(), Reason> {
        let Some(change) = self.state().changes.get(name).cloned() else { return Ok(()) };
        let mut moved = Vec::new();
        let written = change.write(name, Items(&*self.backend), &mut moved);
        let mut state = self.state();
        state.news.extend(moved.into_iter().map(News::Moved));
        let good_copy = written?;
        // The main thread may have changed the item again meanwhile.
        match state.changes.get_mut(name) {
            Some(newer) if newer.bytes != change.bytes => newer.before = change.bytes,
            _ => drop(state.changes.remove(name)),
        }
        drop(state);
        let Some(good_copy) = good_copy else { return Ok(()) };
        let (name, backup) = Change::backup(name, good_copy);
        self.push(&name, backup);
        self.write(&name)
    }

    /// Makes news of the first failure in a row, and of the first success after it.
    fn report(&self, failure: Option<&Reason>) {
        let mut state = self.state();
        if state.is_failing != failure.is_some() {
            state.is_failing = failure.is_some();
            state.news.push(failure.cloned().map_or(News::SavingAgain, News::CannotSave));
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
