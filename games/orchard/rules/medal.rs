//! The times to beat.

use super::STEPS_PER_SECOND;

/// A prize for a fast run, from the least to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Bronze, Self::Silver, Self::Gold];
}

/// The most seconds that earn each medal on a level, in the order of [`Medal::ALL`].
#[derive(Clone, Copy)]
pub struct MedalTimes(pub [u32; 3]);

impl MedalTimes {
    /// The most seconds that earn `medal`.
    pub fn seconds(self, medal: Medal) -> u32 {
        self.0[medal as usize]
    }

    /// The best medal that a run of so many steps earns.
    pub fn earned(self, steps: u32) -> Option<Medal> {
        Medal::ALL.into_iter().rfind(|&medal| steps <= self.seconds(medal) * STEPS_PER_SECOND)
    }
}
