//! The leap over the laps of a loop.
//!
//! Every lap adds the same amounts to the counts. So for each choice in a lap, and each rival of
//! the chosen cell, a division tells after how many laps the rival would win.

use super::counts::{Counts, VISIT};
use super::slot::Pose;

/// The most laps of one leap. It keeps their sums over a whole trail within 64 bits.
pub const MOST_LAPS: u64 = 1 << 40;

/// Works out leaps over laps.
pub struct Laps {
    /// What one lap adds to each level; all zero between leaps.
    gains: Vec<u32>,
}

impl Laps {
    pub fn new(slots: usize) -> Self {
        Self { gains: vec![0; slots] }
    }

    /// Repeats the `lap` that the bug has just run, which ends in the pose that it begins with,
    /// for as long as the rule agrees but `most` times at most. Returns how many times that was.
    pub fn leap(&mut self, counts: &mut Counts, lap: &[Pose], most: u64) -> u64 {
        for &pose in &lap[1..] {
            counts.add(pose, -1);
            self.gains[pose.at()] += VISIT as u32;
        }
        let mut laps = most.min(MOST_LAPS);
        for step in lap.windows(2) {
            counts.add(step[0], 1);
            let gain = self.gains[step[1].at()];
            for (rival, lead) in counts.leads(step[0], step[1]) {
                // Each lap, the chosen cell catches up with this rival by so much.
                let closing = u64::from(gain.saturating_sub(self.gains[rival]));
                if laps * closing > lead {
                    laps = lead / closing;
                }
            }
        }
        for &pose in &lap[1..] {
            counts.add(pose, laps as i64);
            self.gains[pose.at()] = 0;
        }
        laps
    }
}
