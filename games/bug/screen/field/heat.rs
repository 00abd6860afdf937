//! How a cell's count is shown: as a colour, and as a number short enough for the cell.

use crate::kit::{Color, Lang, theme};

/// From one visit to the most.
const RAMP: [u32; 6] = [0xFBEBB5, 0xF9D06A, 0xF4A247, 0xE0513F, 0xA82E45, 0x4F2A6B];
/// How many shades there are. Few, so that neighbours often match and are drawn as one.
const SHADES: u32 = 30;
/// With a lower peak the ramp is not used up, so that the first steps do not look hot.
const LOWEST_PEAK: u64 = 24;
/// On this luminance black and white have the same contrast, 4.58 to 1.
const EVEN_LUMINANCE: f32 = 0.179;

/// One shade of the heat map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shade(u32);

impl Shade {
    /// The shade of a visited cell. The scale is logarithmic, because one walk's counts can run
    /// from one to millions.
    pub fn of(visits: u64, peak: u64) -> Self {
        let share = (visits as f32).ln() / (peak.max(LOWEST_PEAK) as f32).ln();
        Self(((share * SHADES as f32) as u32).min(SHADES - 1))
    }

    /// The colours of all shades, from the palest.
    pub fn palette() -> Vec<Color> {
        (0..SHADES).map(|shade| Self(shade).color()).collect()
    }

    /// Where it is in the palette.
    pub fn place(self) -> u8 {
        self.0 as u8
    }

    pub fn color(self) -> Color {
        let place = (self.0 * (RAMP.len() as u32 - 1)) as f32 / (SHADES - 1) as f32;
        let low = (place as usize).min(RAMP.len() - 2);
        theme::mix(Color::from_hex(RAMP[low]), Color::from_hex(RAMP[low + 1]), place - low as f32)
    }

    /// The colour of a number on this shade: whichever of black and white stands out more.
    pub fn ink(self) -> Color {
        let is_light = luminance(self.color()) > EVEN_LUMINANCE;
        if is_light { theme::BLACK } else { theme::WHITE }
    }
}

/// How bright a colour looks, from 0 to 1, as WCAG measures it for all but the darkest.
fn luminance(color: Color) -> f32 {
    let linear = |channel: f32| ((channel + 0.055) / 1.055).powf(2.4);
    0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b)
}

/// A count in at most four characters: `999`, `1.2k`, `47k`, `3.5M`. It is never rounded up.
pub fn short_count(count: u64, lang: Lang) -> String {
    let thousands = count.max(1).ilog10() / 3;
    let Some(suffix) = thousands.checked_sub(1).map(|index| char::from(b"kMGTPE"[index as usize]))
    else {
        return count.to_string();
    };
    match count / (1000_u64.pow(thousands) / 10) {
        tenths @ ..100 => {
            format!("{}{}{}{suffix}", tenths / 10, lang.decimal_sign(), tenths % 10)
        }
        tenths => format!("{}{suffix}", tenths / 10),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_count_fits_four_characters() {
        let counts = [7, 999, 1000, 1299, 47_000, 999_999, 3_526_552, 92_000_000_000, u64::MAX];
        let shown = counts.map(|count| short_count(count, Lang::ENGLISH));
        assert_eq!(shown, ["7", "999", "1.0k", "1.2k", "47k", "999k", "3.5M", "92G", "18E"]);
    }

    #[test]
    fn a_count_has_enough_contrast_on_every_shade() {
        for shade in (0..SHADES).map(Shade) {
            let ratio = (luminance(shade.color()) + 0.05) / (luminance(shade.ink()) + 0.05);
            assert!(ratio.max(1.0 / ratio) >= 4.5, "{shade:?}: {ratio}");
        }
    }

    #[test]
    fn each_power_of_ten_has_its_own_shade_under_a_peak_of_billions() {
        let shades: Vec<_> =
            (0..=10).map(|power| Shade::of(10_u64.pow(power), 10_u64.pow(10))).collect();
        assert!(shades.is_sorted_by(|a, b| a < b), "{shades:?}");
    }
}
