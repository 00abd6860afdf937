//! The engine of every walk: single steps, and leaps where it notices a loop.

use super::counts::Counts;
use super::laps::{Laps, MOST_LAPS};
use super::pace::Pace;
use super::rounds::{Leap, Rounds};
use super::slot::{Pose, Slot};
use super::trail::Trail;
use crate::games::bug::model::{Rule, Size};

/// The fewest bounces between two cells that are leapt over. Fewer are left in the trail, where
/// they may be part of a longer loop.
const FEWEST_BOUNCES: u64 = 2;
/// The effort of a leap, for each step of its lap or its round.
const LAP_EFFORT: usize = 2;
const ROUND_EFFORT: usize = 6;

/// What ended a stretch of single steps.
enum Sighting {
    Nothing,
    /// The bug will bounce between its last two cells so many more times.
    Bounces(u64),
    /// The bug seems to be in a loop of this length.
    Loop(usize),
}

/// A bug among cells whose counts may be set at will. It must always have an open neighbour.
pub struct Walker {
    counts: Counts,
    trail: Trail,
    laps: Laps,
    rounds: Rounds,
    pace: Pace,
    /// The length of a loop that proved to have no lap left, and is ignored for one lap; or 0.
    spent_loop: usize,
    steps: u64,
}

impl Walker {
    /// A field of nothing but walls.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self {
            counts: Counts::new(size, rule),
            trail: Trail::new(),
            laps: Laps::new(Slot::count(size)),
            rounds: Rounds::new(Slot::count(size)),
            pace: Pace::new(),
            spent_loop: 0,
            steps: 0,
        }
    }

    /// The count of a cell, or 0 for a wall.
    pub fn count(&self, slot: Slot) -> u64 {
        self.counts.get(slot)
    }

    /// Opens a cell and gives it a count. [`Walker::place`] must follow.
    pub fn set_count(&mut self, slot: Slot, count: u64) {
        self.counts.set(slot, count);
    }

    /// Builds a wall. [`Walker::place`] must follow.
    pub fn close(&mut self, slot: Slot) {
        self.counts.close(slot);
    }

    pub fn pose(&self) -> Pose {
        self.trail.pose(self.trail.now())
    }

    /// Begins a new walk from `pose`, with the counts as they are.
    pub fn start(&mut self, pose: Pose) {
        self.place(pose);
        self.pace = Pace::new();
        self.spent_loop = 0;
        self.steps = 0;
    }

    /// Puts the bug somewhere, and forgets the steps that led to where it was.
    pub fn place(&mut self, pose: Pose) {
        self.trail.begin(pose);
        self.rounds.forget();
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// Counts steps that were taken elsewhere.
    pub fn add_steps(&mut self, steps: u64) {
        self.steps += steps;
    }

    /// Walks to one of `stops`, to step number `until` or to the end of `effort`, and returns the
    /// effort left. Before other stops are given, [`Walker::place`] must be called.
    pub fn run(&mut self, stops: [Slot; 2], until: u64, mut effort: usize) -> usize {
        let stops = stops.map(Slot::index);
        while effort > 0 && self.steps < until && !stops.contains(&self.pose().at()) {
            let most = (until - self.steps).min(effort as u64);
            let spent = match self.pace.hurry() {
                0 => self.watch_and_leap(stops, most.min(self.pace.credit()) as usize, until),
                hurry => self.hurry(stops, most.min(hurry) as usize).div_ceil(2),
            };
            effort = effort.saturating_sub(spent);
        }
        effort
    }

    /// Takes up to `most` single steps with no eye for loops, and returns how many it took.
    #[inline(never)]
    fn hurry(&mut self, stops: [usize; 2], most: usize) -> usize {
        let (mut bug, mut taken) = (self.pose().unpacked(), 0);
        while taken < most {
            bug = self.counts.step(bug);
            taken += 1;
            if bug.at == stops[0] || bug.at == stops[1] {
                break;
            }
        }
        self.steps += taken as u64;
        self.pace.note_hurried(taken);
        self.place(bug.packed());
        taken
    }

    /// Takes up to `most` single steps, then any leap that they suggest. Returns the effort.
    fn watch_and_leap(&mut self, stops: [usize; 2], most: usize, until: u64) -> usize {
        if self.trail.space() == 0 {
            self.place(self.pose());
        }
        let ignored = std::mem::take(&mut self.spent_loop);
        let most = if ignored > 0 { most.min(ignored) } else { most };
        let (mut effort, sighting) = self.watch(stops, most.min(self.trail.space()), ignored);
        let steps_before = self.steps;
        let (length, laps) = match sighting {
            Sighting::Nothing => (0, 0),
            Sighting::Bounces(laps) => (2, self.leap_bounces(laps, until)),
            Sighting::Loop(length) => (length, self.leap_laps(length, until)),
        };
        effort += LAP_EFFORT * length;
        if laps == 0 {
            self.spent_loop = length;
        } else if let Some(period) = self.note_leap(length, laps) {
            effort += ROUND_EFFORT * self.rounds.length(period);
            self.steps +=
                self.rounds.leap(&mut self.counts, &self.trail, period, until - self.steps);
            self.rounds.forget();
        }
        self.pace.note_watched(effort, self.steps - steps_before);
        effort
    }

    /// Takes up to `most` single steps, until a stop or a loop of another length than `ignored`.
    /// Returns how many it took, and what it saw.
    #[inline(always)]
    fn watch(&mut self, stops: [usize; 2], most: usize, ignored: usize) -> (usize, Sighting) {
        let (mut earlier, mut pose) = (Pose::default(), self.pose());
        let mut bug = pose.unpacked();
        let (mut taken, mut sighting) = (0, Sighting::Nothing);
        while taken < most {
            bug = self.counts.step(bug);
            let next = bug.packed();
            let lap = self.trail.push(bug, ignored);
            taken += 1;
            if bug.at == stops[0] || bug.at == stops[1] {
                break;
            }
            if next == earlier {
                let laps = self.counts.bounces_left(next, pose);
                if laps >= FEWEST_BOUNCES {
                    sighting = Sighting::Bounces(laps);
                    break;
                }
            }
            if let Some(length) = lap {
                sighting = Sighting::Loop(length);
                break;
            }
            earlier = pose;
            pose = next;
        }
        self.steps += taken as u64;
        (taken, sighting)
    }

    fn leap_bounces(&mut self, laps: u64, until: u64) -> u64 {
        let laps = laps.min(MOST_LAPS).min((until - self.steps) / 2);
        self.counts.add(self.pose(), laps as i64);
        self.counts.add(self.trail.pose(self.trail.now() - 1), laps as i64);
        self.steps += 2 * laps;
        laps
    }

    fn leap_laps(&mut self, length: usize, until: u64) -> u64 {
        let lap = self.trail.poses(self.trail.now() - length, self.trail.now());
        let laps = self.laps.leap(&mut self.counts, lap, (until - self.steps) / length as u64);
        self.steps += laps * length as u64;
        laps
    }

    /// Returns how many leaps make a round, if this one shows the bug to be going in rounds.
    fn note_leap(&mut self, length: usize, laps: u64) -> Option<usize> {
        let (end, approach) = (self.trail.now(), self.trail.mark_leap());
        let key = (self.pose().at() as u64) << 32 | (length as u64) << 16 | approach as u64;
        let signature = key.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.rounds.note(Leap { start: end - length, end, laps: laps as i64, signature })
    }
}
