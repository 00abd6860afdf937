//! A decoded picture, and the mean colours of its parts.

use super::{PictureError, SIDE, SizeLimit};
use image::{ColorType, ImageDecoder};

/// Decoded pixels, in whatever layout the file had.
pub struct Raster {
    pub width: usize,
    pub height: usize,
    pub color: ColorType,
    pub bytes: Vec<u8>,
}

impl Raster {
    pub fn read<'a>(decoder: impl ImageDecoder<'a>) -> Result<Self, PictureError> {
        let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
        SizeLimit::USUAL.check((width, height))?;
        let mut bytes = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut bytes)?;
        Ok(Self { width: width as usize, height: height as usize, color, bytes })
    }

    pub fn rgba(&self, x: usize, y: usize) -> [u8; 4] {
        let size = usize::from(self.color.bytes_per_pixel());
        let channels = usize::from(self.color.channel_count());
        let pixel = &self.bytes[(y * self.width + x) * size..][..size];
        let channel = |n: usize| {
            if size == channels {
                pixel[n]
            } else {
                (u16::from_ne_bytes([pixel[2 * n], pixel[2 * n + 1]]) >> 8) as u8
            }
        };
        let alpha = if self.color.has_alpha() { channel(channels - 1) } else { u8::MAX };
        let [red, green, blue] = if self.color.has_color() { [0, 1, 2] } else { [0; 3] };
        [channel(red), channel(green), channel(blue), alpha]
    }

    /// The mean colour of the area that becomes one pixel of the small copy.
    pub fn average(&self, (column, row): (usize, usize)) -> [u8; 4] {
        let span = |n: usize, length: usize| {
            let edge = |n: usize| (n as u64 * length as u64 / u64::from(SIDE)) as usize;
            edge(n)..edge(n + 1).max(edge(n) + 1)
        };
        let (mut sums, mut opacity, mut count) = ([0u64; 3], 0, 0);
        for y in span(row, self.height) {
            for x in span(column, self.width) {
                let [color @ .., alpha] = self.rgba(x, y).map(u64::from);
                // Weighing by opacity keeps the hidden colour of clear pixels out of the edges.
                for (sum, value) in sums.iter_mut().zip(color) {
                    *sum += value * alpha;
                }
                opacity += alpha;
                count += 1;
            }
        }
        let [red, green, blue] = sums.map(|sum| (sum / opacity.max(1)) as u8);
        [red, green, blue, (opacity / count) as u8]
    }
}
