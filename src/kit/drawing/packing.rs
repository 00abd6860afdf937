//! Decoding pictures, and packing separate ones into one sheet, for [`atlas!`](crate::atlas).

use crate::kit::Rect;
use image::ImageDecoder;
use image::codecs::png::PngDecoder;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// This much room round a sprite, on this grid, keeps its neighbours out of its mipmaps.
const GAP: usize = 4;
const GRID: usize = 8;

/// A decoded image: rows of red, green, blue and alpha.
pub(crate) struct Pixels {
    pub width: u16,
    pub height: u16,
    pub rgba: Vec<u8>,
}

impl Pixels {
    /// The largest texture that every device takes.
    pub const MAX_SIDE: u32 = 2048;

    pub fn decode(png: &[u8]) -> Option<Self> {
        let decoder = PngDecoder::new(png).ok()?;
        let (width, height) = decoder.dimensions();
        let format = decoder.color_type();
        let channels = format.channel_count();
        if width.max(height) > Self::MAX_SIDE {
            return None;
        }
        let mut bytes = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut bytes).ok()?;
        if format.bytes_per_pixel() > channels {
            let high_byte = |&pair| (u16::from_ne_bytes(pair) >> 8) as u8;
            bytes = bytes.as_chunks().0.iter().map(high_byte).collect();
        }
        let widen = |pixel: &[u8]| match *pixel {
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            _ => [pixel[0], pixel[0], pixel[0], 255],
        };
        if channels < 4 {
            bytes = bytes.chunks_exact(channels.into()).flat_map(widen).collect();
        }
        Some(Self { width: width as u16, height: height as u16, rgba: bytes })
    }
}

/// Named PNG files.
pub type Pictures = &'static [(&'static str, &'static [u8])];

/// The smallest square sheet that holds all the pictures, and where each is. An error says why
/// there is none.
pub fn pack(pictures: Pictures) -> Result<(Pixels, BTreeMap<&'static str, Rect>), String> {
    let mut sprites = Vec::new();
    for &(name, png) in pictures {
        let pixels = Pixels::decode(png);
        sprites
            .push((name, pixels.ok_or(format!("{name}.png is not a PNG of up to 2048 pixels"))?));
    }
    sprites.sort_by_key(|(_, pixels)| Reverse(pixels.height));
    // WebGL 1 makes mipmaps only for sides that are powers of two.
    let mut sides = (6..=Pixels::MAX_SIDE.ilog2()).map(|power| 1 << power);
    let (side, corners) = sides
        .find_map(|side| Some((side, place_in_rows(&sprites, side)?)))
        .ok_or("the pictures of an atlas do not fit in 2048x2048 pixels")?;
    let mut sheet =
        Pixels { width: side as u16, height: side as u16, rgba: vec![0; 4 * side * side] };
    let mut regions = BTreeMap::new();
    for ((name, sprite), (x, y)) in sprites.iter().zip(corners) {
        paste(sprite, name, (x, y), &mut sheet);
        regions.insert(
            *name,
            Rect::new(x as f32, y as f32, sprite.width.into(), sprite.height.into()),
        );
    }
    Ok((sheet, regions))
}

/// The top left corner of each sprite, in rows from the top, if they all fit.
fn place_in_rows(sprites: &[(&str, Pixels)], side: usize) -> Option<Vec<(usize, usize)>> {
    let room_for = |length: u16| (usize::from(length) + 2 * GAP).next_multiple_of(GRID);
    let (mut x, mut y, mut bottom) = (0, 0, 0);
    let mut corners = Vec::new();
    for (_, sprite) in sprites {
        if x + room_for(sprite.width) > side {
            x = 0;
            y = bottom;
        }
        corners.push((x + GAP, y + GAP));
        x += room_for(sprite.width);
        bottom = bottom.max(y + room_for(sprite.height));
        if x.max(bottom) > side {
            return None;
        }
    }
    Some(corners)
}

/// Copies a sprite. One named `-tile` repeats into its gap, so that its copies join with no seam.
fn paste(sprite: &Pixels, name: &str, (left, top): (usize, usize), sheet: &mut Pixels) {
    let (width, height) = (usize::from(sprite.width), usize::from(sprite.height));
    let rim = if name.ends_with("-tile") { GAP } else { 0 };
    let (from, to) = (sprite.rgba.as_chunks::<4>().0, sheet.rgba.as_chunks_mut().0);
    for y in top - rim..top + height + rim {
        for x in left - rim..left + width + rim {
            let column = (x + GAP * width - left) % width;
            let row = (y + GAP * height - top) % height;
            to[y * usize::from(sheet.width) + x] = from[row * width + column];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::RectExt;

    const SMALL: &[u8] = include_bytes!("../../../assets/icon/icon-16.png");
    const LARGE: &[u8] = include_bytes!("../../../assets/icon/icon-512.png");
    const DEEP: &[u8] = include_bytes!("../../../tests/fixtures/pictures/deep-interlaced.png");

    #[test]
    fn each_picture_is_copied_whole_and_apart_from_the_others() {
        const PICTURES: Pictures =
            &[("small", SMALL), ("large", LARGE), ("a-tile", SMALL), ("deep", DEEP)];
        let (sheet, regions) = pack(PICTURES).unwrap();
        assert_eq!((sheet.width, sheet.height), (1024, 1024));
        let pixel = |x: f32, y: f32| sheet.rgba.as_chunks::<4>().0[y as usize * 1024 + x as usize];
        for (name, png) in PICTURES {
            let Rect { x, y, w, h } = regions[name];
            let at =
                |index: u32| pixel(x + (index % w as u32) as f32, y + (index / w as u32) as f32);
            let copy: Vec<u8> = (0..(w * h) as u32).flat_map(at).collect();
            assert!(copy == Pixels::decode(png).unwrap().rgba, "{name}");
            let near = regions.values().filter(|other| other.overlaps(&regions[name].inset(-7.0)));
            assert_eq!(near.count(), 1, "{name}");
        }
        let tile = regions["a-tile"];
        assert_eq!(pixel(tile.x - 3.0, tile.y + 8.0), pixel(tile.right() - 3.0, tile.y + 8.0));
        assert_ne!(pixel(tile.x - 3.0, tile.y + 8.0), [0; 4]);
    }

    #[test]
    fn a_wrong_file_and_too_many_pixels_are_named() {
        assert!(pack(&[("hero", b"GIF89a")]).err().unwrap().contains("hero.png"));
        assert!(pack(&[("large", LARGE); 10]).err().unwrap().contains("do not fit"));
    }
}
