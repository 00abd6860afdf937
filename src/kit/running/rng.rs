//! Seeded random numbers that agree on every platform.

use quad_rand::RandGenerator;

/// A random generator owned by one game. The same seed always gives the same numbers.
pub struct Rng(RandGenerator);

impl Rng {
    /// Starts the sequence that belongs to `seed`.
    pub fn new(seed: u64) -> Self {
        let generator = RandGenerator::new();
        generator.srand(scatter(seed));
        Self(generator)
    }

    /// Any 64-bit number, such as a seed for another generator.
    pub fn next_u64(&mut self) -> u64 {
        (u64::from(self.0.rand()) << 32) | u64::from(self.0.rand())
    }

    /// A number in `0..bound`, each equally likely.
    ///
    /// # Panics
    /// If `bound` is zero or needs more than 32 bits.
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = u32::try_from(bound).expect("the bound fits 32 bits");
        // Numbers past the last whole multiple of the bound would favour small results.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let number = self.0.rand();
            if number < fair {
                return (number % bound) as usize;
            }
        }
    }

    /// A number from 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f32 {
        (self.0.rand() >> 8) as f32 / (1 << 24) as f32
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        (!items.is_empty()).then(|| &items[self.below(items.len())])
    }

    /// Puts `items` in any order, each order equally likely.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        // Fisher-Yates by hand: quad-rand's own shuffle never leaves an item in place.
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// SplitMix64's mixing step, so that neighbouring seeds start unrelated sequences.
fn scatter(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashMap;

    #[test]
    fn three_items_come_in_all_six_orders_equally_often() {
        let mut seen = HashMap::new();
        for seed in 0..6000 {
            let mut items = [1, 2, 3];
            Rng::new(seed).shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|n| (880..1120).contains(n)), "{seen:?}");
    }

    #[test]
    fn numbers_keep_to_their_ranges() {
        let mut rng = Rng::new(1);
        for bound in 1..500 {
            assert!(rng.below(bound) < bound);
            assert!((0.0..1.0).contains(&rng.unit()));
        }
        assert_eq!(rng.pick::<u8>(&[]), None);
    }
}
