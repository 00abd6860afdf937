//! The turn that a camera notes in a picture instead of making it.

use super::SIDE;
use exif::{In, Reader, Tag};
use std::io::Cursor;

/// How a camera was held, as the numbers 1 to 8 of Exif.
#[derive(Clone, Copy)]
pub struct Orientation(u32);

impl Orientation {
    /// That of a JPEG, PNG or WebP file. Damage to other tags, which is common, does no harm.
    pub fn of(file: &[u8]) -> Self {
        let read =
            Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
        let exif = read.or_else(|error| error.distill_partial_result(drop)).ok();
        let number =
            exif.and_then(|exif| exif.get_field(Tag::Orientation, In::PRIMARY)?.value.get_uint(0));
        Self(number.unwrap_or(1))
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
