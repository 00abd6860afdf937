//! A walk through a maze under test, which may replay one part of it and record another.

use super::cells::Cells;
use super::field::Field;
use super::recording::{Recording, Tail, Trip};
use crate::games::bug::model::Heading;
use crate::games::bug::walk::{MAX_STEPS, Pose, Slot, Walker};
use crate::kit::Rng;
use std::sync::Arc;

/// The effort of passing a gate.
const GATE_EFFORT: usize = 10;
/// The gate's count after which an abridged replay goes straight to its last trip.
const EARLY_COUNT: u64 = 32;
/// A replay of more trips than this saves too little.
const MOST_TRIPS: usize = 400;

/// What a worker needs for any job on one field.
pub struct Tools {
    pub field: Field,
    pub trial: Trial,
    pub rng: Rng,
}

impl Tools {
    pub fn new(field: Field, seed: u64) -> Self {
        Self { trial: Trial::new(&field), field, rng: Rng::new(seed) }
    }
}

/// A recording being replayed.
struct Replay {
    recording: Arc<Recording>,
    /// The index of the next trip.
    next: usize,
    is_abridged: bool,
}

/// A recording being made.
struct Recorder {
    tail: Tail,
    trips: Vec<Trip>,
    /// The neck's count and the steps when the bug came to the gate, while it is on a trip.
    departure: Option<(u64, u64)>,
}

impl Recorder {
    /// The cell at which there will next be something to note.
    fn awaited(&self) -> Slot {
        if self.departure.is_some() { self.tail.head } else { self.tail.gate }
    }
}

/// One walk after another on the same field.
pub struct Trial {
    apple: Slot,
    first_heading: Heading,
    walker: Walker,
    /// The cells that the walker has open.
    slots: Vec<Slot>,
    replay: Option<Replay>,
    recorder: Option<Recorder>,
    effort: usize,
    is_over: bool,
}

impl Trial {
    fn new(field: &Field) -> Self {
        Self {
            apple: field.apple(),
            first_heading: field.rule.first_heading(),
            walker: Walker::new(field.size, field.rule),
            slots: Vec::new(),
            replay: None,
            recorder: None,
            effort: 0,
            is_over: true,
        }
    }

    /// Puts the bug on `from`, which the `open` cells must join to the apple. The part that
    /// `recording` covers will be replayed.
    pub fn start(&mut self, open: &Cells, from: Slot, recording: Option<&Arc<Recording>>) {
        for slot in self.slots.drain(..) {
            self.walker.close(slot);
        }
        let mut walked = open.clone();
        if let Some(recording) = recording {
            walked =
                walked.outside(&recording.open).with([recording.tail.gate, recording.tail.neck]);
        }
        for slot in walked.slots() {
            self.walker.set_count(slot, 0);
            self.slots.push(slot);
        }
        self.walker.start(Pose::new(from, self.first_heading));
        self.replay =
            recording.map(|it| Replay { recording: it.clone(), next: 0, is_abridged: false });
        self.recorder = None;
        self.effort = self.slots.len();
        self.is_over = false;
    }

    /// Makes the replay quicker and rougher: the early trips set the rhythm of the counts and
    /// the last sets their height, so those between are left out.
    pub fn abridge(&mut self) {
        if let Some(replay) = &mut self.replay {
            replay.is_abridged = true;
        }
    }

    /// Records the trips beyond the gate of `tail`.
    pub fn record(&mut self, tail: Tail) {
        self.recorder = Some(Recorder { tail, trips: Vec::new(), departure: None });
    }

    /// Walks for `effort` at most, and returns the effort spent.
    pub fn advance(&mut self, effort: usize) -> usize {
        let end = self.replay.as_ref().map_or(self.apple, |replay| replay.recording.tail.gate);
        let mut left = effort;
        while left > 0 && !self.is_over {
            let awaited = self.recorder.as_ref().map_or(end, Recorder::awaited);
            left = self.walker.run([end, awaited], MAX_STEPS, left).saturating_sub(GATE_EFFORT);
            let at = self.walker.pose().slot();
            if self.walker.steps() == MAX_STEPS {
                self.is_over = true;
            } else if at == end {
                self.is_over = !self.replay_trip();
            } else if at == awaited {
                self.record_passing();
            }
        }
        // Even with 32 bits, the effort never reaches the limit that stands for none.
        self.effort = self.effort.saturating_add(effort - left).min(usize::MAX / 2);
        effort - left
    }

    /// Whether the bug has reached the apple, or [`MAX_STEPS`].
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The effort spent on this walk.
    pub fn effort(&self) -> usize {
        self.effort
    }

    pub fn steps(&self) -> u64 {
        self.walker.steps()
    }

    pub fn count(&self, slot: Slot) -> u64 {
        self.walker.count(slot)
    }

    /// The cells that the bug has left at least once, with their counts.
    pub fn visited(&self) -> impl Iterator<Item = (Slot, u64)> {
        self.slots.iter().map(|&slot| (slot, self.count(slot))).filter(|&(_, count)| count > 0)
    }

    /// The recorded trips, unless there were too many.
    pub fn take_trips(&mut self) -> Option<(Tail, Vec<Trip>)> {
        self.recorder.take().map(|recorder| (recorder.tail, recorder.trips))
    }

    /// Sends the bug back from the gate, unless it is due to go on to the apple.
    fn replay_trip(&mut self) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        let Recording { tail, trips, .. } = &*replay.recording;
        if replay.next == trips.len() {
            return false;
        }
        if replay.is_abridged && self.walker.count(tail.gate) > EARLY_COUNT {
            replay.next = trips.len() - 1;
        }
        let trip = trips[replay.next];
        replay.next += 1;
        // Without the trips before it, a late one must not lift the neck above its neighbours.
        let neck_gain = if replay.is_abridged && trip.gate > EARLY_COUNT { 1 } else { trip.neck };
        self.walker.set_count(tail.gate, trip.gate);
        self.walker.set_count(tail.neck, self.walker.count(tail.neck) + neck_gain);
        self.walker.add_steps(trip.steps.min(MAX_STEPS - self.walker.steps()));
        self.walker.place(tail.pose_on_return());
        true
    }

    /// Notes that the bug has come to the gate, or back to the head.
    fn record_passing(&mut self) {
        let Some(recorder) = &mut self.recorder else { return };
        let (neck, steps) = (self.walker.count(recorder.tail.neck), self.walker.steps());
        match recorder.departure.take() {
            None => recorder.departure = Some((neck, steps)),
            Some((neck_before, steps_before)) => recorder.trips.push(Trip {
                gate: self.walker.count(recorder.tail.gate),
                neck: neck - neck_before,
                steps: steps - steps_before,
            }),
        }
        if recorder.trips.len() > MOST_TRIPS {
            self.recorder = None;
        }
        // A leap over the steps so far could pass the cell that is awaited next.
        self.walker.place(self.walker.pose());
    }
}
