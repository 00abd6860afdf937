//! What a piece will be worth on a maze, worked out from its walks on other mazes.
//!
//! A junction's count grows in jumps, each so many times the one before, until one jump takes the
//! bug through the maze beyond. So the gain is a sawtooth of that maze's log count. Where its teeth
//! lie depends on the junction's shape and on the first few trips beyond it, and on little else.

use super::partial::Partial;
use super::piece::Piece;
use std::sync::atomic::{AtomicU64, Ordering};

/// The table has two to this power entries, and a new one replaces whatever had its place.
const INDEX_BITS: u32 = 19;
/// How many of the first trips beyond a junction decide where its teeth lie.
const EARLY_TRIPS: usize = 5;
/// Below this log count the jumps are not yet regular.
const LEAST_LOG_COUNT: f32 = 5.0;
/// A junction with a shorter period does not multiply the count.
const LEAST_PERIOD: f32 = 0.2;
/// What is taken off a shape's highest peak, which other early trips may not reach.
const PEAK_DOUBT: f32 = 0.08;
/// What that peak loses with each walk that does not reach it, and with each that fails.
const PEAK_DECAY: f32 = 0.003;
const FAILURE_DECAY: f32 = 0.03;
/// What is added to a forecast, so that a maze at the very edge of a tooth gets its walk.
const MARGIN: f32 = 0.01;

/// The newest cells of a partial maze, back to a plain corridor. Their junctions act as one.
#[derive(Clone, Copy)]
pub struct Head {
    /// Hashes of the cells, and of the early trips into the maze beyond them.
    shape: u64,
    trips: u64,
    /// The log count of the maze beyond them.
    pub beyond: f32,
}

impl Head {
    /// The head of a maze that was not made from pieces. `shape` tells it from others.
    pub fn unknown(shape: u64) -> Self {
        Self { shape, trips: 0, beyond: 0.0 }
    }

    /// The head of a walked maze, once `piece` is joined to it.
    pub fn after(parent: &Partial, piece: Piece) -> Self {
        let base = if piece.branches_at_root() {
            parent.head
        } else {
            let early = parent.recordings[0].trips.iter().take(EARLY_TRIPS);
            let trips = early.map(|trip| trip.junction).fold(1, mix);
            Self { shape: 1, trips, beyond: parent.log_count }
        };
        let ends = u16::from_le_bytes([piece.tip, piece.entry]);
        let words = [piece.cells as u64, (piece.cells >> 64) as u64, ends.into()];
        Self { shape: words.into_iter().fold(base.shape, mix), ..base }
    }

    /// The keys of its shape with these early trips, and with any.
    fn keys(self) -> Option<[u64; 2]> {
        (self.beyond >= LEAST_LOG_COUNT).then(|| [mix(self.shape, self.trips), self.shape])
    }
}

/// The [`Partial::value`] that a head gives, by the log count beyond it. The default gives none.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sawtooth {
    /// A log count at which a tooth begins, and the value from there to the next tooth.
    pub edge: f32,
    pub value: f32,
    /// The logarithm of how many times longer each jump is than the one before.
    pub period: f32,
}

impl Sawtooth {
    fn multiplies(self) -> bool {
        self.period >= LEAST_PERIOD
    }

    fn value_at(self, log_count: f32) -> f32 {
        if !self.multiplies() {
            return 0.0;
        }
        self.value + ((log_count - self.edge) / self.period).floor() * self.period
    }

    /// The highest gain.
    fn peak(self) -> f32 {
        self.value - self.edge
    }
}

/// The sawtooths of the heads that have been walked. All builders use it at once.
pub struct Forecasts {
    /// In each, 16 bits of its key, and a sawtooth's three numbers in [`Forecasts::PARTS`] of one.
    entries: Vec<AtomicU64>,
}

impl Default for Forecasts {
    fn default() -> Self {
        Self { entries: (0..1 << INDEX_BITS).map(|_| AtomicU64::new(0)).collect() }
    }
}

impl Forecasts {
    const PARTS: [f32; 3] = [1024.0, 1024.0, 16384.0];

    /// The value to expect of a maze with this head, if its shape has been walked.
    pub fn value(&self, head: Head) -> Option<f32> {
        let [exact, any] = head.keys()?;
        let value = |key| self.get(key).map(|sawtooth| sawtooth.value_at(head.beyond));
        value(exact).map(|it| it + MARGIN).or_else(|| Some(value(any)? - PEAK_DOUBT))
    }

    /// Notes what a walk has shown, and says whether it was the first with these early trips.
    pub fn note(&self, head: Head, sawtooth: Sawtooth) -> bool {
        let Some([exact, any]) = head.keys() else { return true };
        let is_first = self.get(exact).is_none();
        self.set(exact, sawtooth);
        // A shape keeps its highest peak, since only lucky walks matter.
        let highest = match self.get(any).filter(|old| old.multiplies()) {
            Some(old) if sawtooth.multiplies() => {
                let more = (old.peak() - sawtooth.peak() - PEAK_DECAY).clamp(0.0, sawtooth.period);
                Sawtooth { edge: sawtooth.edge - more, ..sawtooth }
            }
            Some(old) => Sawtooth { edge: old.edge + FAILURE_DECAY, ..old },
            None => sawtooth,
        };
        self.set(any, highest);
        is_first
    }

    /// A key's entry, and the bits that tell it from other keys there and from an empty entry.
    fn entry(&self, key: u64) -> (&AtomicU64, u16) {
        (&self.entries[(key >> (u64::BITS - INDEX_BITS)) as usize], (key >> 24) as u16 | 1)
    }

    fn get(&self, key: u64) -> Option<Sawtooth> {
        let (entry, tag) = self.entry(key);
        let bits = entry.load(Ordering::Relaxed);
        let [edge, value, period] = std::array::from_fn(|index| {
            f32::from((bits >> (16 * index)) as u16) / Self::PARTS[index]
        });
        ((bits >> 48) as u16 == tag).then_some(Sawtooth { edge, value, period })
    }

    fn set(&self, key: u64, Sawtooth { edge, value, period }: Sawtooth) {
        let (entry, tag) = self.entry(key);
        let numbers = [edge, value, period].into_iter().zip(Self::PARTS).rev();
        let add = |bits: u64, (number, parts): (f32, f32)| {
            bits << 16 | u64::from((number * parts) as u16)
        };
        entry.store(numbers.fold(tag.into(), add), Ordering::Relaxed);
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn head(trips: u64, beyond: f32) -> Head {
        Head { shape: mix(1, 7), trips, beyond }
    }

    fn is_near(value: Option<f32>, expected: f32) -> bool {
        value.is_some_and(|value| (value - expected).abs() < 0.005)
    }

    #[test]
    fn one_walk_foretells_the_value_at_any_other_count() {
        let forecasts = Forecasts::default();
        assert_eq!(forecasts.value(head(1, 8.2)), None);
        assert!(forecasts.note(head(1, 8.2), Sawtooth { edge: 8.0, value: 8.5, period: 0.7 }));
        for (beyond, value) in [(8.2, 8.5), (8.69, 8.5), (8.71, 9.2), (7.9, 7.8), (15.1, 15.5)] {
            assert!(is_near(forecasts.value(head(1, beyond)), value + MARGIN), "{beyond}");
        }
        assert_eq!(forecasts.value(head(1, 3.0)), None);
    }

    #[test]
    fn other_early_trips_are_granted_the_highest_peak_even_after_a_failure() {
        let forecasts = Forecasts::default();
        forecasts.note(head(1, 8.0), Sawtooth { edge: 7.9, value: 8.5, period: 0.7 });
        forecasts.note(head(2, 8.3), Sawtooth { edge: 8.2, value: 8.5, period: 0.7 });
        forecasts.note(head(3, 8.3), Sawtooth::default());
        assert!(is_near(forecasts.value(head(2, 8.0)), 7.8 + MARGIN));
        assert!(is_near(forecasts.value(head(3, 8.0)), MARGIN));
        assert!(is_near(forecasts.value(head(4, 8.0)), 8.5 - PEAK_DOUBT));
    }
}
