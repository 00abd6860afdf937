//! The leap over loops of loops, also those whose laps lengthen.
//!
//! Often the bug goes round the same few loops, and each time runs one more lap of each: in a
//! corridor of four cells it bounces in one half, then in the other, a little longer every time.
//! Call one such circuit a round. If the laps of each loop change by a fixed number from round to
//! round, the counts are quadratic in the number of rounds, and so is every rival's lead.

use super::counts::{Counts, VISIT};
use super::slot::Pose;
use super::trail::Trail;

/// The most rounds of one leap. It keeps the number of their pairs within 64 bits.
const MOST_ROUNDS: i64 = 1 << 31;

/// A leap over laps that was made.
#[derive(Clone, Copy)]
pub struct Leap {
    /// The indices in the trail at which the lap that was walked begins and ends.
    pub start: usize,
    pub end: usize,
    /// How many more laps were leapt over: one at least.
    pub laps: i64,
    /// A hash of the loop and of the way to it from the leap before.
    pub signature: u64,
}

/// How a number grows: after `n` rounds by `first` times `n`, and `change` times `n(n-1)/2`.
#[derive(Clone, Copy, Default)]
struct Growth {
    first: i64,
    change: i64,
}

impl Growth {
    fn after(self, rounds: i64) -> i128 {
        let pairs = rounds * (rounds - 1) / 2;
        i128::from(self.first) * i128::from(rounds) + i128::from(self.change) * i128::from(pairs)
    }

    /// Up to `most`, for how many rounds a number that begins as `margin` surely stays at 0 or above.
    #[inline(always)]
    fn rounds_within(self, margin: u64, most: i64) -> i64 {
        // With no upward bend, the margin cannot fail in one round and hold in a later one.
        let growth = Self { change: self.change.min(0), ..self };
        let holds = |rounds| i128::from(margin) + growth.after(rounds) >= 0;
        if holds(most) {
            return most;
        }
        let bend = -growth.change as f64 / 2.0;
        let fall = -growth.first as f64 - bend;
        let root = (fall * fall + 4.0 * bend * margin as f64).sqrt();
        // The root of the quadratic, in whichever form loses no digits.
        let zero = if fall > 0.0 {
            2.0 * margin as f64 / (root + fall)
        } else {
            (root - fall) / (2.0 * bend)
        };
        (0..=most.min(zero as i64)).rev().find(|&rounds| holds(rounds)).unwrap_or(0)
    }
}

/// One loop of a round.
struct Part<'a> {
    /// The poses from the end of the loop before to the end of this one's first lap.
    approach: &'a [Pose],
    lap: &'a [Pose],
    /// How many more laps there were in the latest round, and how many more than in the one before.
    laps: Growth,
}

/// Notices rounds among the leaps over laps, and leaps over them.
pub struct Rounds {
    leaps: Vec<Leap>,
    /// By a part of its signature, the index of the latest leap. Like a trail's, only a hint.
    latest: [u16; 256],
    /// How each slot's count grows; all zero between leaps.
    growths: Vec<Growth>,
}

impl Rounds {
    pub fn new(slots: usize) -> Self {
        Self { leaps: Vec::new(), latest: [0; 256], growths: vec![Growth::default(); slots] }
    }

    pub fn forget(&mut self) {
        self.leaps.clear();
    }

    /// Notes a leap. If it ends the third of three like rounds, returns how many leaps each has.
    pub fn note(&mut self, leap: Leap) -> Option<usize> {
        let last = self.leaps.len();
        self.leaps.push(leap);
        let latest = &mut self.latest[(leap.signature >> 56) as usize];
        let period = last.checked_sub(std::mem::replace(latest, last as u16).into())?;
        let is_steady = |back: usize| {
            let [new, middle, old] =
                [0, 1, 2].map(|round| &self.leaps[last - back - round * period]);
            // The way into the very first loop is no part of a round.
            let was_alike = middle.signature == old.signature || back + 1 == period;
            new.laps - middle.laps == middle.laps - old.laps
                && new.signature == middle.signature
                && was_alike
        };
        (period > 0 && 3 * period <= self.leaps.len() && (0..period).all(is_steady))
            .then_some(period)
    }

    /// How many poses of the trail the latest round of `period` leaps takes.
    pub fn length(&self, period: usize) -> usize {
        let last = self.leaps.len() - 1;
        self.leaps[last].end - self.leaps[last - period].end
    }

    /// Repeats the latest round of `period` leaps for as long as the rule agrees, but for `most`
    /// steps at most. Returns the steps that this makes.
    pub fn leap(&mut self, counts: &mut Counts, trail: &Trail, period: usize, most: u64) -> u64 {
        let (leaps, growths) = (&self.leaps, &mut self.growths);
        let first = leaps.len() - period;
        let round = trail.poses(leaps[first - 1].end, trail.now());
        if round.first() != round.last() {
            return 0;
        }
        let parts = (first..leaps.len()).map(|index| {
            let Leap { start, end, laps, .. } = leaps[index];
            Part {
                approach: trail.poses(leaps[index - 1].end, end),
                lap: trail.poses(start, end),
                laps: Growth { first: laps, change: laps - leaps[index - period].laps },
            }
        });

        // Take the round back, and add up what it gave each cell.
        let (mut rounds, mut steps) = (MOST_ROUNDS, Growth::default());
        for Part { approach, lap, laps } in parts.clone() {
            for (poses, times) in [(approach, Growth { first: 1, change: 0 }), (lap, laps)] {
                for &pose in &poses[..poses.len() - 1] {
                    counts.add(pose, -times.first);
                    for sum in [&mut growths[pose.at()], &mut steps] {
                        sum.first += times.first;
                        sum.change += times.change;
                    }
                }
            }
            rounds = Growth { first: laps.change, change: 0 }
                .rounds_within(laps.first as u64 - 1, rounds);
        }
        steps.first += steps.change;
        rounds = Growth { first: -steps.first, change: -steps.change }.rounds_within(most, rounds);

        // Go through it again. Within a loop the leads change evenly, so if the first lap and
        // the last hold, all do. At the end, each growth is that of the next round.
        for Part { approach, lap, laps } in parts {
            rounds = retrace(counts, growths, approach, rounds);
            for &pose in &lap[1..] {
                counts.add(pose, laps.first - 1);
                growths[pose.at()].first += laps.change;
            }
            rounds = retrace(counts, growths, lap, rounds);
        }
        for &pose in round {
            counts.add(pose, std::mem::take(&mut growths[pose.at()]).after(rounds) as i64);
        }
        steps.after(rounds) as u64
    }
}

/// Takes the steps along `poses` again. Returns for how many of `rounds` they will go alike.
fn retrace(counts: &mut Counts, growths: &[Growth], poses: &[Pose], mut rounds: i64) -> i64 {
    for step in poses.windows(2) {
        counts.add(step[0], 1);
        let chosen = growths[step[1].at()];
        for (rival, lead) in counts.leads(step[0], step[1]) {
            let Growth { first, change } = growths[rival];
            let growth = Growth { first: first - chosen.first, change: change - chosen.change };
            rounds = growth.rounds_within(lead / VISIT, rounds);
        }
    }
    rounds
}
