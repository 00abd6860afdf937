//! The settings.

use crate::games::bug::model::Rule;
use crate::games::bug::strings;
use crate::kit::{Document, Lang};
use nanoserde::{DeJson, SerJson};

/// Colours for walls, as `0xRRGGBB`. The first is the usual one: unlike green, it stands out
/// from the heat map for the colour-blind too.
pub const WALL_COLORS: [u32; 10] = [
    0x4F8394, 0x3C9460, 0x9A6A48, 0x4A90D9, 0x8560AB, 0x27406E, 0x1E3A42, 0xA82E35, 0xD9739F,
    0x8E979A,
];
/// The notches of the speed control, in steps a second. The last means "at once".
const NOTCHES: [u32; 14] =
    [2, 5, 10, 20, 30, 50, 100, 200, 500, 1000, 10_000, 100_000, 1_000_000, u32::MAX];

/// The settings.
#[derive(DeJson, SerJson)]
pub struct Preferences {
    pub wall_color: u32,
    pub preview: bool,
    /// Whether the picture of the goal has been put away.
    pub welcomed: bool,
    pub steps_per_second: u32,
    /// The rule of a field that has no save of its own.
    pub rule: String,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            wall_color: WALL_COLORS[0],
            preview: false,
            welcomed: false,
            steps_per_second: Speed::DEFAULT.per_second(),
            rule: Rule::default().name().to_owned(),
        }
    }
}

impl Document for Preferences {
    const VERSION: u32 = 1;
}

impl Preferences {
    pub fn is_possible(&self) -> bool {
        self.wall_color <= 0xFF_FFFF
    }

    pub fn speed(&self) -> Speed {
        Speed::at_least(self.steps_per_second)
    }

    pub fn rule(&self) -> Rule {
        Rule::from_name(&self.rule).unwrap_or_default()
    }
}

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
            tenths @ ..10 => format!("0{}{tenths}", lang.decimal_sign()),
            tenths => lang.number(u64::from(tenths / 10)),
        };
        strings::PER_TICK.fill(lang, &[&steps])
    }
}
