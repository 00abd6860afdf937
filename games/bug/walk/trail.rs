//! The bug's latest steps, in which loops are noticed.

use super::slot::{Bug, Pose};

/// How many poses a trail holds. No loop longer than about a third of this is noticed.
const LENGTH: usize = 1 << 15;
/// How many entries the table of earlier passings has.
const TABLE: usize = 1 << 13;

/// The poses that the bug has had. Laps that were leapt over are not among them.
pub struct Trail {
    poses: Box<[Pose; LENGTH]>,
    /// The index of the present pose.
    now: usize,
    /// The index of the pose after the latest leap or jump. No loop may begin before it.
    floor: usize,
    /// The latest four headings, two bits each.
    moves: u8,
    /// By a hash of a slot and the four moves that led there, the index at which that last
    /// happened. An entry may be stale or another slot's, so it is only a hint.
    passings: Box<[u16; TABLE]>,
}

impl Trail {
    pub fn new() -> Self {
        let (poses, passings) = (Box::new([Pose::default(); LENGTH]), Box::new([0; TABLE]));
        Self { poses, now: 0, floor: 0, moves: 0, passings }
    }

    /// Forgets all steps, and goes on from `pose`.
    pub fn begin(&mut self, pose: Pose) {
        // Going on past the old poses keeps their stale hints below the floor.
        self.now = if self.now < LENGTH / 8 { self.now + 1 } else { 0 };
        self.floor = self.now;
        self.poses[self.now] = pose;
    }

    #[inline(always)]
    pub fn now(&self) -> usize {
        self.now
    }

    #[inline(always)]
    pub fn pose(&self, index: usize) -> Pose {
        self.poses[index % LENGTH]
    }

    /// The poses from one index to another, both included.
    pub fn poses(&self, from: usize, to: usize) -> &[Pose] {
        &self.poses[from..=to]
    }

    /// How many more poses fit.
    pub fn space(&self) -> usize {
        LENGTH - 1 - self.now
    }

    /// Notes that laps were left out here, and returns the steps since that last happened.
    pub fn mark_leap(&mut self) -> usize {
        self.now - std::mem::replace(&mut self.floor, self.now)
    }

    /// Adds a pose. If the bug seems to be in a loop, returns the length of its lap, unless that
    /// is `ignored`, or 2 or less.
    #[inline(always)]
    pub fn push(&mut self, bug: Bug, ignored: usize) -> Option<usize> {
        self.now += 1;
        self.poses[self.now % LENGTH] = bug.packed();
        self.moves = self.moves << 2 | bug.way as u8;
        let passing = &mut self.passings[(self.moves as usize * 613 + bug.at) % TABLE];
        let before = *passing as usize;
        *passing = self.now as u16;
        let length = self.now.wrapping_sub(before);
        let is_in_reach =
            before.wrapping_sub(self.floor) < (self.now - self.floor).saturating_sub(2);
        if is_in_reach && length != ignored && self.repeats(length) { Some(length) } else { None }
    }

    /// Whether most of the last `length` poses are the same as the poses before them.
    #[inline(always)]
    fn repeats(&self, length: usize) -> bool {
        // The oldest come first: in a loop that has only just begun, they are the ones to differ.
        let mut back = length * 3 / 4;
        while back > 0 {
            back -= 1;
            let index = self.now - back;
            if self.pose(index) != self.pose(index.wrapping_sub(length)) {
                return false;
            }
        }
        true
    }
}
