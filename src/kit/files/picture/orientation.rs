//! The turn that a camera notes in a picture instead of making it.

use super::SIDE;

/// How a camera was held, as the numbers 1 to 8 of Exif.
#[derive(Clone, Copy)]
pub struct Orientation(u16);

impl Orientation {
    pub const UPRIGHT: Self = Self(1);

    /// Finds the orientation tag in the first directory of Exif data, which JPEG begins with its name.
    pub fn from_exif(exif: &[u8]) -> Option<Self> {
        const TAG: u16 = 0x0112;
        let tiff = exif.strip_prefix(b"Exif\0\0").unwrap_or(exif);
        let big_endian = tiff.starts_with(b"MM");
        let word = |at: usize| {
            let bytes = *tiff.get(at..)?.first_chunk()?;
            Some(if big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
        };
        // The data is under 64 KB, so the low half of this 32-bit offset is all of it.
        let directory = usize::from(word(if big_endian { 6 } else { 4 })?);
        let mut entries = (0..usize::from(word(directory)?)).map(|n| directory + 2 + 12 * n);
        word(entries.find(|&at| word(at) == Some(TAG))? + 8).map(Self)
    }

    /// Where a pixel of the upright square lies in the square as it was stored.
    pub fn source(self, x: usize, y: usize) -> (usize, usize) {
        let mirror = |n| usize::from(SIDE) - 1 - n;
        match self.0 {
            2 => (mirror(x), y),
            3 => (mirror(x), mirror(y)),
            4 => (x, mirror(y)),
            5 => (y, x),
            6 => (y, mirror(x)),
            7 => (mirror(y), mirror(x)),
            8 => (mirror(y), x),
            _ => (x, y),
        }
    }
}
