//! The cells' counts, and the choice that the bug makes from them.

use super::slot::{Bug, Pose, STRIDE, Slot};
use crate::games::bug::model::{Heading, Rule, Size};
use std::hint::{black_box, select_unpredictable};

/// A cell's level is its count times this, which leaves room to add a tie-breaking rank.
pub const VISIT: u64 = 4;
/// The level of a wall: above every count, whatever rank is added.
const WALL: u64 = u64::MAX - (VISIT - 1);

/// A power of two above every slot's index.
const SLOTS: usize = STRIDE * STRIDE;
/// The levels of all slots, with a spare row before and after.
const LEVELS: usize = SLOTS + 2 * STRIDE;

/// The count of every slot of a field.
pub struct Counts {
    levels: Box<[u64; LEVELS]>,
    /// For each heading, the rank of each way: 0 wins a tie.
    ranks: [[u64; 4]; 4],
}

impl Counts {
    /// A field of nothing but walls.
    pub fn new(size: Size, rule: Rule) -> Self {
        let mut ranks = [[0; 4]; 4];
        for heading in Heading::ALL {
            for (way, rank) in rule.preference(heading).into_iter().zip(0..) {
                ranks[heading as usize][way as usize] = rank;
            }
        }
        // Zeroed memory costs nothing until it is touched, and a small field touches little.
        let mut levels: Box<[u64; LEVELS]> = vec![0; LEVELS].try_into().expect("the same length");
        levels[STRIDE..][..Slot::count(size)].fill(WALL);
        Self { levels, ranks }
    }

    /// The count of a cell, or 0 for a wall.
    pub fn get(&self, slot: Slot) -> u64 {
        match self.levels[index(slot.index())] {
            WALL => 0,
            level => level / VISIT,
        }
    }

    /// Opens a cell and gives it a count.
    #[inline(always)]
    pub fn set(&mut self, slot: Slot, count: u64) {
        self.levels[index(slot.index())] = count * VISIT;
    }

    /// Builds a wall.
    #[inline(always)]
    pub fn close(&mut self, slot: Slot) {
        self.levels[index(slot.index())] = WALL;
    }

    /// Adds `visits`, which may be negative, to the count of the bug's cell.
    #[inline(always)]
    pub fn add(&mut self, pose: Pose, visits: i64) {
        let level = &mut self.levels[index(pose.at())];
        *level = level.wrapping_add((visits as u64).wrapping_mul(VISIT));
    }

    /// Takes one step.
    #[inline(always)]
    pub fn step(&mut self, bug: Bug) -> Bug {
        self.levels[index(bug.at)] += VISIT;
        let [right, down, left, up] = self.options(bug);
        // `black_box` keeps the branches: the processor guesses them well, and then runs ahead
        // of the loads that a conditional move would wait for.
        if lower(right, left) < lower(down, up) {
            if right < left {
                black_box(());
                return Bug { at: bug.at + 1, way: Heading::Right as usize };
            }
            Bug { at: bug.at - 1, way: Heading::Left as usize }
        } else {
            if down < up {
                black_box(());
                return Bug { at: bug.at + STRIDE, way: Heading::Down as usize };
            }
            Bug { at: bug.at - STRIDE, way: Heading::Up as usize }
        }
    }

    /// For the step that was taken `from` one pose `to` the next, the index of each neighbour and
    /// how far it was from being chosen instead, in levels.
    #[inline(always)]
    pub fn leads(&self, from: Pose, to: Pose) -> [(usize, u64); 4] {
        let (at, options) = (from.at(), self.options(from.unpacked()));
        let lead = |way: usize| options[way] - options[to.way()];
        [(at + 1, lead(0)), (at + STRIDE, lead(1)), (at - 1, lead(2)), (at - STRIDE, lead(3))]
    }

    /// How many more times a bug that has just gone from `here` to `there` and back will do so.
    #[inline(always)]
    pub fn bounces_left(&self, here: Pose, there: Pose) -> u64 {
        let lead = |from: Pose, to: Pose| {
            let (options, way) = (self.options(from.unpacked()), to.way());
            let rival = lower(options[way ^ 1], lower(options[way ^ 2], options[way ^ 3]));
            rival.saturating_sub(options[way])
        };
        // The count here will be one higher by the time that it is next compared.
        lower(lead(here, there).div_ceil(VISIT), lead(there, here) / VISIT)
    }

    /// The level and rank of each neighbour, in the order of [`Heading::ALL`]. The lowest wins.
    #[inline(always)]
    fn options(&self, bug: Bug) -> [u64; 4] {
        let (at, ranks) = (index(bug.at), &self.ranks[bug.way % 4]);
        [
            self.levels[at + 1] + ranks[0],
            self.levels[at + STRIDE] + ranks[1],
            self.levels[at - 1] + ranks[2],
            self.levels[at - STRIDE] + ranks[3],
        ]
    }
}

/// Where a slot's level is. The remainder changes nothing, but spares all bounds checks.
#[inline(always)]
fn index(slot: usize) -> usize {
    STRIDE + slot % SLOTS
}

/// The lower of two numbers, found without a branch.
#[inline(always)]
fn lower(a: u64, b: u64) -> u64 {
    select_unpredictable(a < b, a, b)
}
