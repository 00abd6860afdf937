//! What a piece will be worth on a maze, worked out from its walks on other mazes.
//!
//! A junction's count grows in jumps, each so many times the one before, until one jump takes the
//! bug through the maze beyond. So the gain is a sawtooth of that maze's log count. Where its teeth
//! lie depends on the junction's shape and on the first few trips beyond it, and on little else.

use super::partial::{Outcome, Partial};
use super::piece::Piece;
use crate::games::bug::search::cells::Cells;
use crate::games::bug::search::recording::Trip;
use crate::games::bug::walk::Slot;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The table has about one entry for so much of a pass's effort, and two to a power in this range.
/// A new entry replaces whatever had its place.
const ENTRY_EFFORT: f64 = 4000.0;
const INDEX_BITS: (u32, u32) = (12, 22);
/// How many of the first trips beyond a junction decide where its teeth lie.
const EARLY_TRIPS: usize = 5;
/// Below this log count the jumps are not yet regular, so a walk tells of its own count only.
const LEAST_LOG_COUNT: f32 = 5.0;
/// A junction with a shorter period does not multiply the count.
const LEAST_PERIOD: f32 = 0.2;
/// By how much a log count may miss a tooth, as both are rounded.
const ROUNDING: f32 = 0.003;
/// The most trust that a sawtooth gets, one for each walk that bears it out, and what it loses by
/// one that does not. About one walk in twenty depends on more than the head.
const MOST_TRUST: usize = 8;
const TRUST_LOSS: usize = 3;
/// What is taken off a shape's highest peak, which other early trips may not reach.
const PEAK_DOUBT: f32 = 0.06;
/// What that peak loses with each walk that does not reach it, and with each that fails.
const PEAK_DECAY: f32 = 0.003;
const FAILURE_DECAY: f32 = 0.03;

/// The newest cells of a partial maze, back to a plain corridor. Their junctions act as one.
#[derive(Clone, Copy)]
pub struct Head {
    /// A hash of the cells.
    shape: u64,
    /// The tip, the early trips and the log count of the maze beyond them.
    pub root: Slot,
    trips: u32,
    beyond: f32,
}

impl Head {
    /// The head of a maze that was not made from pieces.
    pub fn unknown(open: &Cells) -> Self {
        Self { shape: open.fingerprint(), root: Slot::START, trips: 0, beyond: 0.0 }
    }

    /// The head of a maze, once `piece` is joined to it.
    pub fn after(parent: &Partial, piece: Piece) -> Self {
        let base = if piece.branches_at_root() {
            parent.head
        } else {
            let Outcome { log_count, trips, .. } = parent.outcome;
            Self { shape: 1, root: parent.tip, trips, beyond: log_count }
        };
        let ends = u16::from_le_bytes([piece.tip, piece.entry]);
        let words = [piece.cells as u64, (piece.cells >> 64) as u64, ends.into()];
        Self { shape: words.into_iter().fold(base.shape, mix), ..base }
    }

    fn is_low(self) -> bool {
        self.beyond < LEAST_LOG_COUNT
    }

    /// The key of its shape with these early trips. The shape alone is the key for any.
    fn key(self) -> u64 {
        let count = if self.is_low() { self.beyond.exp().round() as u64 } else { 0 };
        mix(self.shape, count << 32 | u64::from(self.trips))
    }
}

/// The outcome that a head gives, by the log count beyond it. The default is that of a failure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sawtooth {
    /// A log count at which a tooth begins, and the outcome from there to the next tooth.
    edge: f32,
    pub outcome: Outcome,
    /// The logarithm of how many times longer each jump is than the one before.
    period: f32,
    /// It is 0 as long as only an estimate has shown it.
    trust: usize,
}

impl Sawtooth {
    /// What a walk has shown. The maze beyond the head had the count `reach` when the bug last came
    /// back, so any higher count would have given the same.
    pub fn new(head: Head, trips: &[Trip], reach: u64, penalty: f32, is_estimate: bool) -> Self {
        let log = |count: u64| (count.max(1) as f32).ln();
        let early = trips.iter().take(EARLY_TRIPS).map(|trip| trip.junction).fold(1, mix);
        let log_count = log(trips.last().map_or(0, |trip| trip.junction));
        let outcome = Outcome { log_count, penalty, trips: (early >> 32) as u32 };
        let jump = |from: Trip, to: Trip| log(to.junction - from.junction);
        let (period, edge) = match *trips {
            _ if head.is_low() => (1.0, head.beyond - 0.5),
            [.., one, two, three] => (jump(two, three) - jump(one, two), log(reach)),
            _ => (0.0, head.beyond),
        };
        // The walked maze must lie on the tooth, clear of the next one.
        let edge = edge.max(head.beyond - 0.98 * period).min(head.beyond).max(0.0);
        Self { edge, outcome, period, trust: usize::from(!is_estimate) }
    }

    fn multiplies(self) -> bool {
        self.period >= LEAST_PERIOD
    }

    /// The outcome of a head with this sawtooth.
    fn at(self, head: Head) -> Outcome {
        if !self.multiplies() {
            return Outcome::default();
        }
        let teeth = ((head.beyond + ROUNDING - self.edge) / self.period).floor();
        Outcome { log_count: self.outcome.log_count + teeth * self.period, ..self.outcome }
    }

    /// The highest gain.
    fn peak(self) -> f32 {
        self.outcome.value() - self.edge
    }
}

/// The sawtooths of the heads that have been walked. All builders use it at once. Two that write
/// the same entry may garble it, which costs no more than a wrong forecast.
pub struct Forecasts {
    /// In each, a part of its key and a sawtooth's numbers, in fields of 16 bits.
    entries: Vec<[AtomicU64; 2]>,
}

impl Default for Forecasts {
    fn default() -> Self {
        Self { entries: (0..1 << INDEX_BITS.0).map(|_| Default::default()).collect() }
    }
}

impl Forecasts {
    /// The parts of one in which a log count and a period are stored.
    const COUNT_PARTS: f32 = 1024.0;
    const PERIOD_PARTS: f32 = 16384.0;

    /// A copy with room for a pass of so much effort, unless this has the room.
    pub fn enlarged(&self, effort: f64) -> Option<Self> {
        let bits = ((effort / ENTRY_EFFORT).log2() as u32).min(INDEX_BITS.1);
        let more = bits.checked_sub(self.entries.len().ilog2()).filter(|&more| more > 0)?;
        // An entry's key is not known, so it goes to every place that the key may now have.
        let copy =
            |index: usize| self.entries[index >> more].each_ref().map(|it| it.load(Relaxed).into());
        Some(Self { entries: (0..1 << bits).map(copy).collect() })
    }

    /// The forecast for a head that has been walked with these early trips.
    pub fn of(&self, head: Head) -> Option<Outcome> {
        Some(self.get(head.key())?.at(head))
    }

    /// The value to hope for from a head whose shape has been walked with other early trips.
    pub fn hope(&self, head: Head) -> Option<f32> {
        let sawtooth = self.get(head.shape).filter(|_| !head.is_low())?;
        Some(sawtooth.at(head).value() - PEAK_DOUBT)
    }

    /// Notes what a walk has shown.
    pub fn note(&self, head: Head, new: Sawtooth) {
        let old = self.get(head.key());
        let sawtooth = match old {
            Some(old) if old.at(head).is_like(new.outcome) => {
                Sawtooth { trust: (old.trust + new.trust).min(MOST_TRUST), ..new }
            }
            Some(old) if old.trust > TRUST_LOSS => {
                Sawtooth { trust: old.trust - TRUST_LOSS, ..old }
            }
            _ => new,
        };
        self.set(head.key(), sawtooth);
        if old.is_none_or(|old| old.trust == 0) && !head.is_low() {
            self.note_peak(head.shape, new);
        }
    }

    /// Keeps a shape's highest peak, since only lucky walks matter.
    fn note_peak(&self, shape: u64, new: Sawtooth) {
        let highest = match self.get(shape).filter(|old| old.multiplies()) {
            Some(old) if new.multiplies() => {
                let more = (old.peak() - new.peak() - PEAK_DECAY).clamp(0.0, new.period);
                Sawtooth { edge: new.edge - more, ..new }
            }
            Some(old) => Sawtooth { edge: old.edge + FAILURE_DECAY, ..old },
            None => new,
        };
        self.set(shape, highest);
    }

    /// A key's entry, and the bits that tell it from other keys there and from an empty entry.
    fn entry(&self, key: u64) -> (&[AtomicU64; 2], u16) {
        (
            &self.entries[(key >> (u64::BITS - self.entries.len().ilog2())) as usize],
            (key >> 20) as u16 | 1,
        )
    }

    fn get(&self, key: u64) -> Option<Sawtooth> {
        let ([first, second], wanted) = self.entry(key);
        let [tag, edge, log_count, period] = unpack(first.load(Relaxed));
        (tag == wanted).then(|| {
            let second = second.load(Relaxed);
            let [penalty, trust, ..] = unpack(second);
            let [edge, log_count, penalty] =
                [edge, log_count, penalty].map(|it| f32::from(it) / Self::COUNT_PARTS);
            let outcome = Outcome { log_count, penalty, trips: (second >> 32) as u32 };
            let period = f32::from(period) / Self::PERIOD_PARTS;
            Sawtooth { edge, outcome, period, trust: trust.into() }
        })
    }

    fn set(&self, key: u64, Sawtooth { edge, outcome, period, trust }: Sawtooth) {
        let ([first, second], tag) = self.entry(key);
        let [edge, log_count, penalty] = [edge, outcome.log_count, outcome.penalty]
            .map(|it| (it * Self::COUNT_PARTS).round() as u16);
        first.store(pack([tag, edge, log_count, (period * Self::PERIOD_PARTS) as u16]), Relaxed);
        second.store(pack([penalty, trust as u16, 0, 0]) | u64::from(outcome.trips) << 32, Relaxed);
    }
}

fn pack(fields: [u16; 4]) -> u64 {
    fields.into_iter().rev().fold(0, |bits, field| bits << 16 | u64::from(field))
}

fn unpack(bits: u64) -> [u16; 4] {
    std::array::from_fn(|index| (bits >> (16 * index)) as u16)
}

/// A hash with one more word in it.
pub fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn head(trips: u32, beyond: f32) -> Head {
        Head { shape: mix(1, 7), root: Slot::START, trips, beyond }
    }

    /// What an exact walk shows of a junction that doubles.
    fn walked(edge: f32, log_count: f32) -> Sawtooth {
        let outcome = Outcome { log_count, penalty: 0.0, trips: 1 };
        Sawtooth { edge, outcome, period: 0.7, trust: 1 }
    }

    fn is_near(value: Option<f32>, expected: f32) -> bool {
        value.is_some_and(|value| (value - expected).abs() < 0.005)
    }

    fn foretells(forecasts: &Forecasts, head: Head, expected: f32) -> bool {
        is_near(forecasts.of(head).map(Outcome::value), expected)
    }

    #[test]
    fn one_walk_foretells_the_value_at_any_other_count_also_in_a_larger_table() {
        let small = Forecasts::default();
        assert!(small.of(head(1, 8.2)).is_none());
        small.note(head(1, 8.2), walked(8.0, 8.5));
        let large = small.enlarged(1e8).unwrap();
        for (beyond, value) in [(8.2, 8.5), (8.69, 8.5), (8.71, 9.2), (7.9, 7.8), (15.1, 15.5)] {
            assert!([&small, &large].iter().all(|it| foretells(it, head(1, beyond), value)));
        }
        assert!(large.of(head(1, 3.0)).is_none() && large.enlarged(1e8).is_none());
    }

    #[test]
    fn an_exact_walk_corrects_an_estimate_but_not_many_exact_walks() {
        let (forecasts, head) = (Forecasts::default(), head(1, 8.2));
        forecasts.note(head, Sawtooth { trust: 0, ..walked(8.0, 9.2) });
        forecasts.note(head, walked(8.0, 8.5));
        assert!(foretells(&forecasts, head, 8.5));
        (0..4).for_each(|_| forecasts.note(head, walked(8.0, 8.5)));
        forecasts.note(head, walked(8.0, 7.8));
        assert!(foretells(&forecasts, head, 8.5));
        forecasts.note(head, walked(8.0, 7.8));
        assert!(foretells(&forecasts, head, 7.8));
    }

    #[test]
    fn other_early_trips_may_hope_for_the_highest_peak_even_after_a_failure() {
        let forecasts = Forecasts::default();
        forecasts.note(head(1, 8.0), walked(7.9, 8.5));
        forecasts.note(head(2, 8.3), walked(8.2, 8.5));
        forecasts.note(head(3, 8.3), Sawtooth::default());
        assert!(
            foretells(&forecasts, head(2, 8.0), 7.8) && foretells(&forecasts, head(3, 8.0), 0.0)
        );
        assert!(is_near(forecasts.hope(head(4, 8.0)), 8.5 - PEAK_DOUBT));
    }
}
