//! The numbers that a player chooses before a game.

use std::ops::RangeInclusive;

/// One of the numbers of a [`Setup`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Level,
    /// Segments between the head and the tail.
    Length,
    /// Per cent of 30 cells a second, on the first level.
    Speed,
    Lives,
    /// Obstacles on the first level.
    Obstacles,
}

impl Setting {
    pub const ALL: [Self; 5] =
        [Self::Level, Self::Length, Self::Speed, Self::Lives, Self::Obstacles];

    pub fn range(self) -> RangeInclusive<u32> {
        match self {
            Self::Level | Self::Obstacles => 1..=5,
            Self::Length => 0..=10,
            Self::Speed => 10..=50,
            Self::Lives => 0..=5,
        }
    }
}

/// A value within its range for every [`Setting`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup([u32; 5]);

impl Default for Setup {
    fn default() -> Self {
        Self([1, 1, 20, 3, 3])
    }
}

impl Setup {
    /// The setup with `values` in the order of [`Setting::ALL`], if all are within range.
    pub fn new(values: [u32; 5]) -> Option<Self> {
        let valid = |setting: &Setting| setting.range().contains(&values[*setting as usize]);
        Setting::ALL.iter().all(valid).then_some(Self(values))
    }

    /// The values in the order of [`Setting::ALL`].
    pub fn values(self) -> [u32; 5] {
        self.0
    }

    pub fn get(self, setting: Setting) -> u32 {
        self.0[setting as usize]
    }

    /// Sets the allowed value that is nearest to `value`.
    pub fn set(&mut self, setting: Setting, value: u32) {
        let (least, most) = setting.range().into_inner();
        self.0[setting as usize] = value.clamp(least, most);
    }
}
