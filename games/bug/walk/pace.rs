//! When to watch for loops. Watching halves the speed of single steps, and short walks have few
//! loops worth a leap, so it goes on only while the leaps pay for it.

/// The steps of a walk's first stretch without watching. Each later one is longer.
const FIRST_HURRY: u64 = 200;
/// How many times longer a stretch without watching is than the credit that follows it.
const HURRY_PER_CREDIT: u64 = 3;
/// The credit that finds all common loops. Beyond it, credit grows so many times more slowly than
/// the steps without watching, which still finds the longest loops in the end.
const AMPLE_CREDIT: u64 = 200;
const SLOW_GROWTH: u64 = 150;

/// The account of what watching has cost and saved, in single steps.
pub struct Pace {
    /// The steps that are yet to be taken without watching.
    hurry: u64,
    /// What watching may still cost.
    credit: u64,
    /// All the steps that were to be taken without watching so far.
    hurried: u64,
}

impl Pace {
    pub fn new() -> Self {
        Self { hurry: 0, credit: 0, hurried: 0 }
    }

    /// How many steps to take without watching before the next look.
    pub fn hurry(&mut self) -> u64 {
        if self.credit == 0 {
            self.hurry = FIRST_HURRY + self.hurried / 4;
            self.hurried += self.hurry;
            let ample = AMPLE_CREDIT + self.hurried / SLOW_GROWTH;
            self.credit = ample.min(self.hurry / HURRY_PER_CREDIT);
        }
        self.hurry
    }

    /// What watching may still cost.
    pub fn credit(&self) -> u64 {
        self.credit
    }

    pub fn note_hurried(&mut self, steps: usize) {
        self.hurry -= steps as u64;
    }

    /// Notes what a watch cost, and how many steps its leaps saved.
    pub fn note_watched(&mut self, cost: usize, saved: u64) {
        self.credit = self.credit.saturating_add(saved).saturating_sub(2 * cost as u64);
    }
}
