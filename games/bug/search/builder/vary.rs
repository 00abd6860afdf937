//! The job of making new drafts from one, each with a rough strength.

use super::draft::{self, Certainty, Draft};
use super::room::Room;
use super::{Find, Job, dig};
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::recording::{self, Tail};
use crate::games::bug::search::trial::Tools;
use crate::games::bug::walk::Slot;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

/// How many changes one job tries.
const ATTEMPTS: usize = 8;
/// The most room that one change may take.
const MOST_ROOM: usize = 28;
/// How many of its parent's recordings a change may spoil. Deeper changes hardly ever gain.
const MOST_SPOILT: usize = 4;
/// The effort of a rough walk for each unit of strength. Slower drafts are dropped: they are no
/// stronger than the quick ones, and would slow every walk of their descendants.
const EFFORT_RATE: f32 = 900.0;

/// The changes that were tried lately, by any worker. New ones push out old ones.
pub struct Tried(Vec<AtomicU32>);

impl Tried {
    pub fn new() -> Self {
        Self((0..1 << 17).map(|_| AtomicU32::new(0)).collect())
    }

    /// Notes a draft's cells and head, and says whether they are new.
    fn insert(&self, open: &Cells, head: Slot) -> bool {
        let hash = open.fingerprint() ^ head.index() as u64;
        let mark = (hash >> 32) as u32;
        self.0[hash as usize % self.0.len()].swap(mark, Ordering::Relaxed) != mark
    }
}

/// Tries a few changes to a draft.
pub struct VaryJob {
    parent: Arc<Draft>,
    tried: Arc<Tried>,
    attempts: usize,
}

impl VaryJob {
    pub fn new(parent: Arc<Draft>, tried: Arc<Tried>) -> Self {
        Self { parent, tried, attempts: 0 }
    }

    /// A changed draft that is new, leaves a way to the start and is quickly walked.
    fn attempt(&self, tools: &mut Tools, effort: &mut usize) -> Option<Draft> {
        let (Tools { field, trial, rng }, parent) = (tools, &*self.parent);
        *effort = effort.saturating_sub(6 * field.set_effort());
        let (open, head) = dig::vary(parent, field, rng)?;
        Tail::at(&open, head)?;
        if open == parent.open || !self.tried.insert(&open, head) {
            return None;
        }
        let mut recordings = recording::chain(parent.recording.as_ref());
        let recording = recordings.by_ref().take(MOST_SPOILT + 1).find(|it| it.fits(&open));
        if recording.is_none() && recordings.next().is_some() {
            return None;
        }

        *effort = effort.saturating_sub(16 * field.set_effort());
        let room = Room::measure(field, &open, head)?;
        if room.size + MOST_ROOM < parent.room.size {
            return None;
        }
        trial.start(&open, head, recording);
        trial.abridge();
        while !trial.is_over() {
            let earned = draft::earned_effort(trial, head, EFFORT_RATE);
            if trial.advance(earned.saturating_sub(trial.effort())) == 0 {
                break;
            }
        }
        *effort = effort.saturating_sub(trial.effort());
        trial.is_over().then(|| Draft {
            open,
            head,
            room,
            strength: draft::strength(trial, head),
            outlook: draft::outlook(room, trial.effort()),
            certainty: if recording.is_some() { Certainty::Rough } else { Certainty::Close },
            recording: recording.cloned(),
            effort: parent.effort,
        })
    }
}

impl Job for VaryJob {
    fn advance(&mut self, tools: &mut Tools, effort: &mut usize, finds: &mut Vec<Find>) -> bool {
        while *effort > 0 && self.attempts < ATTEMPTS {
            self.attempts += 1;
            finds.extend(self.attempt(tools, effort).map(Find::Draft));
        }
        self.attempts == ATTEMPTS
    }
}
