//! A sheet's pixels as the GPU takes them: premultiplied by alpha, and in ever smaller copies.

use crate::kit::atlas::{Pixels, Sheet};

/// A sheet at each of its sizes, from the largest down.
pub struct Mipmaps {
    pub levels: Vec<Pixels>,
    /// Whether the sheet's full size is left out.
    pub is_halved: bool,
}

impl Mipmaps {
    /// An atlas that cannot be decoded draws nothing.
    pub fn of(sheet: &Sheet, may_halve: bool) -> Self {
        let of_colors = |&Pixels { width, height, ref rgba }: &Pixels, may_halve| {
            Self::from_grid(width, height, rgba.as_chunks().0, Wide::premultiplied, may_halve)
        };
        match sheet {
            Sheet::Loaded(pixels) => of_colors(pixels, false),
            Sheet::Embedded(atlas) => Self::from_palette_png(atlas.png(), may_halve)
                .or_else(|| Some(of_colors(&Pixels::decode(atlas.png())?, may_halve)))
                .unwrap_or_else(|| Self::from_grid(1, 1, &[Wide(0)], |clear| clear, false)),
        }
    }

    /// The quick way, which our own atlases take: they are never spelt out in full colour first.
    fn from_palette_png(png: &[u8], may_halve: bool) -> Option<Self> {
        let mut reader = png::Decoder::new(png).read_info().ok()?;
        let info = reader.info();
        let has_byte_indices =
            (info.color_type, info.bit_depth) == (png::ColorType::Indexed, png::BitDepth::Eight);
        if !has_byte_indices || info.width.max(info.height) > Pixels::MAX_SIDE {
            return None;
        }
        let (width, height) = (info.width as u16, info.height as u16);
        let (colors, alphas) = (info.palette.as_deref()?.as_chunks().0, info.trns.as_deref());
        let palette: [Wide; 256] = std::array::from_fn(|index| {
            let [red, green, blue] = colors.get(index).copied().unwrap_or_default();
            let alpha = alphas.and_then(|alphas| alphas.get(index)).copied().unwrap_or(u8::MAX);
            Wide::premultiplied([red, green, blue, alpha])
        });
        let mut indices = vec![0; reader.output_buffer_size()];
        reader.next_frame(&mut indices).ok()?;
        let color = |index: u8| palette[usize::from(index)];
        Some(Self::from_grid(width, height, &indices, color, may_halve))
    }

    fn from_grid<T: Copy>(
        width: u16,
        height: u16,
        cells: &[T],
        color: impl Fn(T) -> Wide,
        may_halve: bool,
    ) -> Self {
        // WebGL 1 allows mipmaps only if the sides are powers of two.
        let has_mipmaps = width.is_power_of_two() && height.is_power_of_two();
        let is_halved = may_halve && has_mipmaps && width.min(height) > 1;
        let largest = if is_halved {
            halved(width, height, cells, color)
        } else {
            let mut rgba = vec![[0; 4]; cells.len()];
            for (pixel, &cell) in rgba.iter_mut().zip(cells) {
                *pixel = color(cell).narrow();
            }
            Pixels { width, height, rgba: rgba.into_flattened() }
        };
        let smaller = |Pixels { width, height, rgba }: &Pixels| {
            (has_mipmaps && rgba.len() > 4)
                .then(|| halved(*width, *height, rgba.as_chunks().0, Wide::new))
        };
        Self { levels: std::iter::successors(Some(largest), smaller).collect(), is_halved }
    }
}

/// Each square of four cells averaged into one pixel. A side that is one cell long stays so.
fn halved<T: Copy>(width: u16, height: u16, cells: &[T], color: impl Fn(T) -> Wide) -> Pixels {
    let row = usize::from(width);
    let (width, height) = (width.div_ceil(2), height.div_ceil(2));
    let mut pixels = Vec::with_capacity(usize::from(width) * usize::from(height));
    for rows in cells.chunks(2 * row) {
        let (upper, lower) = (&rows[..row], &rows[rows.len() - row..]);
        if let (&[upper], &[lower]) = (upper, lower) {
            pixels.push(Wide::mean([color(upper), color(lower), color(upper), color(lower)]));
        }
        for (&[a, b], &[c, d]) in upper.as_chunks().0.iter().zip(lower.as_chunks().0) {
            pixels.push(Wide::mean([color(a), color(b), color(c), color(d)]));
        }
    }
    Pixels { width, height, rgba: pixels.into_flattened() }
}

/// A colour with sixteen bits for each part, so that one addition sums all four parts.
#[derive(Clone, Copy)]
struct Wide(u64);

impl Wide {
    /// A one in each part.
    const ONES: u64 = 0x0001_0001_0001_0001;
    const LOW_BYTES: u64 = 0xFF * Self::ONES;

    fn new(color: [u8; 4]) -> Self {
        let packed = u64::from(u32::from_le_bytes(color));
        Self((packed | packed << 24) & Self::LOW_BYTES)
    }

    fn premultiplied([red, green, blue, alpha]: [u8; 4]) -> Self {
        let faded = |part: u8| (u16::from(part) * u16::from(alpha) / 255) as u8;
        Self::new([faded(red), faded(green), faded(blue), alpha])
    }

    #[inline]
    fn mean([a, b, c, d]: [Self; 4]) -> [u8; 4] {
        Self((a.0 + b.0 + c.0 + d.0 + 2 * Self::ONES) >> 2 & Self::LOW_BYTES).narrow()
    }

    fn narrow(self) -> [u8; 4] {
        ((self.0 | self.0 >> 24) as u32).to_le_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::ui::UI;
    use std::sync::Arc;

    fn levels_of(width: u16, height: u16, colors: &[[u8; 4]]) -> Vec<Vec<u8>> {
        let sheet = Sheet::Loaded(Arc::new(Pixels { width, height, rgba: colors.concat() }));
        Mipmaps::of(&sheet, false).levels.into_iter().map(|level| level.rgba).collect()
    }

    #[test]
    fn halving_averages_squares_and_goes_on_past_a_side_of_one() {
        let color = |red: u8| [red, 255 - red, 7, 255];
        let colors = [0, 4, 100, 100, 8, 12, 200, 200].map(color);
        let wide = [colors.concat(), [6, 150].map(color).concat(), color(78).to_vec()];
        assert_eq!(levels_of(4, 2, &colors), wide);
        assert_eq!(levels_of(1, 8, &colors)[1], [2, 100, 10, 200].map(color).concat());
    }

    #[test]
    fn colours_are_premultiplied_and_odd_sizes_have_no_mipmaps() {
        let levels = levels_of(3, 1, &[[255, 100, 0, 51], [9, 9, 9, 0], [1, 2, 3, 255]]);
        assert_eq!(levels, [[51, 20, 0, 51, 0, 0, 0, 0, 1, 2, 3, 255]]);
    }

    #[test]
    fn the_way_through_the_palette_gives_the_same_pixels() {
        let Pixels { width, height, rgba } = Pixels::decode(UI.png()).unwrap();
        let expected = levels_of(width, height, rgba.as_chunks().0);
        for is_halved in [false, true] {
            let quick = Mipmaps::from_palette_png(UI.png(), is_halved).unwrap();
            let levels: Vec<_> = quick.levels.into_iter().map(|level| level.rgba).collect();
            assert!(quick.is_halved == is_halved && levels == expected[usize::from(is_halved)..]);
        }
    }
}
