//! How fast the bug runs.

use crate::games::bug::strings;
use crate::kit::Lang;

/// The notches of the speed control, in steps a second. The last means "at once".
const NOTCHES: [u32; 14] =
    [2, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 10_000, 100_000, 1_000_000, u32::MAX];

/// One notch of the speed control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed(usize);

impl Speed {
    /// One step in 0.1 s.
    pub const DEFAULT: Self = Self(2);
    /// How many moves take the control from one end to the other.
    pub const INTERVALS: u16 = NOTCHES.len() as u16 - 1;

    /// The slowest notch that makes at least so many steps a second.
    pub fn at_least(per_second: u32) -> Self {
        Self(NOTCHES.partition_point(|&notch| notch < per_second))
    }

    /// The notch at a slider's position, from 0 to 1.
    pub fn at_share(share: f32) -> Self {
        Self((share.clamp(0.0, 1.0) * f32::from(Self::INTERVALS)).round() as usize)
    }

    pub fn share(self) -> f32 {
        self.0 as f32 / f32::from(Self::INTERVALS)
    }

    pub fn per_second(self) -> u32 {
        NOTCHES[self.0]
    }

    /// Whether an eye, and so the camera, can keep up with the bug.
    pub fn can_be_followed(self) -> bool {
        self.per_second() <= 100
    }

    pub fn is_instant(self) -> bool {
        self.per_second() == u32::MAX
    }

    /// The speed in steps per 0.1 s.
    pub fn label(self, lang: Lang) -> String {
        let steps = match self.per_second() {
            u32::MAX => return strings::AT_ONCE.of(lang).to_owned(),
            tenths @ ..10 => format!("0{}{tenths}", strings::POINT.of(lang)),
            tenths => lang.number(u64::from(tenths / 10)),
        };
        strings::PER_TICK.fill(lang, &[&steps])
    }
}
