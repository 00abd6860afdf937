//! A walk through a maze under test, which may replay one part of it and record another.

use super::cells::{Cells, Field};
use super::recording::{DeadEnd, Recording, Trip};
use crate::games::bug::model::Heading;
use crate::games::bug::walk::{MAX_STEPS, Pose, Slot, Walker};
use crate::kit::Rng;
use std::sync::Arc;

/// The effort of passing a junction.
const JUNCTION_EFFORT: usize = 10;
/// A recording may have so many trips, and so many more for each doubling of the junction's count.
/// A junction that needs more does not multiply the count, and is slow to replay.
const FIRST_TRIPS: usize = 15;
const TRIPS_PER_DOUBLING: usize = 2;
/// A replay holds while the middle cell's count is within one part in so many of the recorded one.
const TOLERANCE: u64 = 100;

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
    has_strayed: bool,
}

/// A recording being made.
struct Recorder {
    end: DeadEnd,
    trips: Vec<Trip>,
    /// The middle cell's count and the steps when the bug came to the junction, while it is on a trip.
    departure: Option<(u64, u64)>,
    /// A cell, and its count when the bug was last back at the tip.
    watched: Slot,
    reach: u64,
}

impl Recorder {
    /// The cell at which there will next be something to note.
    fn awaited(&self) -> Slot {
        if self.departure.is_some() { self.end.tip } else { self.end.junction }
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
            walked = walked
                .outside(&recording.open)
                .with([recording.end.junction, recording.end.middle]);
        }
        for slot in walked.slots() {
            self.walker.set_count(slot, 0);
            self.slots.push(slot);
        }
        self.walker.start(Pose::new(from, self.first_heading));
        self.replay =
            recording.map(|it| Replay { recording: it.clone(), next: 0, has_strayed: false });
        self.recorder = None;
        self.effort = self.slots.len();
        self.is_over = false;
    }

    /// Records the trips from the dead end at `tip`, where the walk starts, if there is one.
    /// The [reach](Trial::reach) is that of the `watched` cell.
    pub fn record(&mut self, open: &Cells, tip: Slot, watched: Slot) {
        let end =
            DeadEnd::at(open, tip).filter(|it| ![it.junction, it.middle].contains(&self.apple));
        self.recorder =
            end.map(|end| Recorder { end, trips: Vec::new(), departure: None, watched, reach: 0 });
    }

    /// Whether a recording was begun, and has not had too many trips.
    pub fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    /// Whether the bug has come to the replayed part otherwise than when that was recorded, so
    /// that a walk with no replay may well end differently.
    pub fn has_strayed(&self) -> bool {
        self.replay.as_ref().is_some_and(|replay| replay.has_strayed)
    }

    pub fn is_replaying(&self) -> bool {
        self.replay.is_some()
    }

    /// The highest count that the maze beyond the watched cell could have had, and still have let
    /// the bug through on its last trip but one.
    pub fn reach(&self) -> u64 {
        self.recorder.as_ref().map_or(0, |recorder| recorder.reach)
    }

    /// Walks for `effort` at most, or until a recording fails or a replay strays, and returns the
    /// effort spent.
    pub fn advance(&mut self, effort: usize) -> usize {
        let goal = self.replay.as_ref().map_or(self.apple, |replay| replay.recording.end.junction);
        let (mut left, had_strayed) = (effort, self.has_strayed());
        while left > 0 && !self.is_over && self.has_strayed() == had_strayed {
            let awaited = self.recorder.as_ref().map_or(goal, Recorder::awaited);
            left =
                self.walker.run([goal, awaited], MAX_STEPS, left).saturating_sub(JUNCTION_EFFORT);
            let at = self.walker.pose().slot();
            if self.walker.steps() == MAX_STEPS {
                self.is_over = true;
            } else if at == goal {
                self.is_over = !self.replay_trip();
            } else if at == awaited && !self.record_passing() {
                self.recorder = None;
                break;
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

    pub fn log_count(&self, slot: Slot) -> f32 {
        (self.count(slot).max(1) as f32).ln()
    }

    /// The cells that the bug has left at least once, with their counts.
    pub fn visited(&self) -> impl Iterator<Item = (Slot, u64)> {
        self.slots.iter().map(|&slot| (slot, self.count(slot))).filter(|&(_, count)| count > 0)
    }

    /// The recording of a walk through the `open` cells, if it is complete.
    pub fn take_recording(&mut self, open: &Cells) -> Option<Recording> {
        let recorder = self.recorder.take().filter(|_| self.is_over)?;
        Some(Recording::new(open, recorder.end, recorder.trips))
    }

    /// Sends the bug back from the junction, unless it is due to go on to the apple.
    fn replay_trip(&mut self) -> bool {
        let Some(replay) = &mut self.replay else { return false };
        let Recording { end, trips, .. } = &*replay.recording;
        let Some(trip) = trips.get(replay.next) else { return false };
        replay.next += 1;
        let middle = self.walker.count(end.middle);
        replay.has_strayed |= middle.abs_diff(trip.before) > trip.before / TOLERANCE;
        self.walker.set_count(end.junction, trip.junction);
        self.walker.set_count(end.middle, middle + trip.middle);
        self.walker.add_steps(trip.steps.min(MAX_STEPS - self.walker.steps()));
        self.walker.place(end.pose_on_return());
        true
    }

    /// Notes that the bug has come to the junction, or back to the tip. Says whether the recording
    /// is still short enough.
    fn record_passing(&mut self) -> bool {
        let Some(Recorder { end, trips, departure, watched, reach }) = &mut self.recorder else {
            return false;
        };
        let [junction, middle, tip] =
            [end.junction, end.middle, end.tip].map(|it| self.walker.count(it));
        let steps = self.walker.steps();
        match departure.take() {
            None => *departure = Some((middle, steps)),
            Some((before, first_step)) => {
                trips.push(Trip {
                    before,
                    junction,
                    middle: middle - before,
                    steps: steps - first_step,
                });
                *reach = self.walker.count(*watched);
                // In a whole maze the bug goes out the other way too, about once for each trip,
                // and the tip gains a visit. Without it, ties at the junction would fall otherwise.
                self.walker.set_count(end.tip, tip + 1);
            }
        }
        // A leap over the steps so far could pass the cell that is awaited next.
        self.walker.place(self.walker.pose());
        trips.len() <= FIRST_TRIPS + TRIPS_PER_DOUBLING * junction.max(1).ilog2() as usize
    }
}
