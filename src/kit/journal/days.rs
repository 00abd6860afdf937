//! A set of days, small enough to hold a lifetime for every game.

use crate::kit::Date;
use std::collections::BTreeMap;

/// A set of days, such as those whose challenge is solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Days(
    /// A bit for each day, in blocks of 64.
    BTreeMap<u32, u64>,
);

impl Days {
    /// Adds a day.
    pub fn insert(&mut self, day: Date) {
        *self.0.entry(day.number() / 64).or_default() |= 1 << (day.number() % 64);
    }

    /// Adds every day of `other`.
    pub fn add_all(&mut self, other: &Self) {
        other.0.iter().for_each(|(&block, bits)| *self.0.entry(block).or_default() |= bits);
    }

    /// Whether a day is among them.
    pub fn contains(&self, day: Date) -> bool {
        self.0.get(&(day.number() / 64)).is_some_and(|bits| bits >> (day.number() % 64) & 1 == 1)
    }

    /// The days, in order.
    pub fn iter(&self) -> impl Iterator<Item = Date> {
        self.0.iter().flat_map(|(&block, &bits)| {
            let set = (0..64).filter(move |bit| bits >> bit & 1 == 1);
            set.filter_map(move |bit| Date::numbered(block.checked_mul(64)? + bit))
        })
    }

    /// How many days in a row there are, up to today or, while today is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |day| day.plus_days(-1));
        days.skip(usize::from(!self.contains(today))).take_while(|&day| self.contains(day)).count()
    }

    pub(crate) fn text(&self) -> String {
        self.0.iter().map(|(block, bits)| format!("{block}:{bits:x} ")).collect()
    }

    pub(crate) fn parse(text: &str) -> Option<Self> {
        let read = |word: &str| {
            let (block, bits) = word.split_once(':')?;
            Some((block.parse().ok()?, u64::from_str_radix(bits, 16).ok()?))
        };
        text.split_whitespace().map(read).collect::<Option<_>>().map(Self)
    }
}

impl FromIterator<Date> for Days {
    fn from_iter<I: IntoIterator<Item = Date>>(days: I) -> Self {
        let mut all = Self::default();
        days.into_iter().for_each(|day| all.insert(day));
        all
    }
}
