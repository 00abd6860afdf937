//! Our own decoders, for the systems that have none to lend.
//!
//! Each is called by name: `DynamicImage` would link a converter for every pixel type.

use super::raster::Raster;
use super::{PictureError, SIDE, SizeLimit};
use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder, png::PngDecoder};
use image::{ColorType, ImageDecoder, ImageFormat, io::Limits};
use image_webp::WebPDecoder;
use std::io::Cursor;

/// Every scan of a JPEG passes over the whole picture, and real files have about ten.
const MAX_JPEG_SCANS: usize = 64;
/// The most that a decoder may take for itself: four bytes for each pixel that is allowed.
const MAX_MEMORY: u64 = 4 * SizeLimit::USUAL.pixels;

pub fn decode(file: &[u8]) -> Result<Raster, PictureError> {
    let limit = SizeLimit::of(file)?;
    let mut memory = Limits::default();
    memory.max_alloc = Some(MAX_MEMORY);
    match image::guess_format(file) {
        Ok(ImageFormat::Png) => {
            // The decoder sizes its row buffers as it opens, so look at the header first.
            let side = |at: usize| file.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
            limit.check(side(16).zip(side(20)).ok_or(PictureError::Damaged)?)?;
            Raster::read(PngDecoder::with_limits(file, memory)?)
        }
        Ok(ImageFormat::Jpeg) => {
            inspect_jpeg(file)?;
            let mut decoder = JpegDecoder::new(file)?;
            limit.check(decoder.dimensions())?;
            // Decoding at up to an eighth of the size is faster and needs far less memory.
            decoder.scale(2 * SIDE, 2 * SIDE)?;
            Raster::read(decoder)
        }
        Ok(ImageFormat::WebP) => decode_webp(file, limit),
        Ok(ImageFormat::Gif) => {
            let mut decoder = GifDecoder::new(file)?;
            // A frame may claim to be larger than the picture that holds it.
            decoder.set_limits(memory)?;
            Raster::read(decoder)
        }
        Ok(ImageFormat::Bmp) => Raster::read(BmpDecoder::new(Cursor::new(file))?),
        _ => Err(PictureError::OtherFormat),
    }
}

/// Of an animation, this reads the first frame.
fn decode_webp(file: &[u8], limit: SizeLimit) -> Result<Raster, PictureError> {
    let mut decoder = WebPDecoder::new(Cursor::new(file)).map_err(|_| PictureError::Damaged)?;
    decoder.set_memory_limit(MAX_MEMORY as usize);
    let (width, height) = decoder.dimensions();
    limit.check((width, height))?;
    if decoder.is_animated() && first_frame_fits(file) != Some(true) {
        return Err(PictureError::Damaged);
    }
    let (width, height) = (width as usize, height as usize);
    let color = if decoder.has_alpha() { ColorType::Rgba8 } else { ColorType::Rgb8 };
    let mut bytes = vec![0; width * height * usize::from(color.bytes_per_pixel())];
    decoder.read_image(&mut bytes).map_err(|_| PictureError::Damaged)?;
    Ok(Raster { width, height, color, bytes })
}

/// Whether an animation's first picture has the size that its frame states. The decoder checks
/// that itself, except where transparency comes in a chunk of its own, and then it panics.
fn first_frame_fits(file: &[u8]) -> Option<bool> {
    let (_, frame) = riff_chunks(file.get(12..)?).find(|(name, _)| name == b"ANMF")?;
    let (header, content) = frame.split_first_chunk::<16>()?;
    let mut chunks = riff_chunks(content);
    if chunks.next()?.0 != *b"ALPH" {
        return Some(true);
    }
    let picture = chunks.next()?.1.first_chunk::<10>()?;
    let stated =
        [6, 9].map(|at| u32::from_le_bytes([header[at], header[at + 1], header[at + 2], 0]) + 1);
    let actual = [6, 8].map(|at| u32::from_le_bytes([picture[at], picture[at + 1] & 0x3F, 0, 0]));
    Some(stated == actual)
}

/// The name and content of each of WebP's chunks in a row of them, up to any that is cut short.
fn riff_chunks(mut rest: &[u8]) -> impl Iterator<Item = ([u8; 4], &[u8])> {
    std::iter::from_fn(move || {
        let (name, after_name) = rest.split_first_chunk()?;
        let (length, after_length) = after_name.split_first_chunk()?;
        let (content, after) =
            after_length.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        rest = after.get(content.len() % 2..).unwrap_or_default();
        Some((*name, content))
    })
}

/// Walks a JPEG's segments, and refuses what would stall or panic the decoder.
fn inspect_jpeg(file: &[u8]) -> Result<(), PictureError> {
    const LOSSLESS_FRAME: u8 = 0xC3;
    const END: u8 = 0xD9;
    const SCAN: u8 = 0xDA;
    let (mut rest, mut scans) = (file, 0);
    while let Some(at) = rest.iter().position(|&byte| byte == 0xFF) {
        rest = &rest[at + 1..];
        match *rest {
            [END, ..] => break,
            [LOSSLESS_FRAME, ..] => return Err(PictureError::RareVariety),
            // Stuffing, padding and the markers that have no segment after them.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => {}
            [marker, high, low, ..] => {
                let end = 1 + usize::from(u16::from_be_bytes([high, low]));
                scans += usize::from(marker == SCAN);
                rest = rest.get(end.max(3)..).ok_or(PictureError::Damaged)?;
            }
            _ => break,
        }
    }
    if scans > MAX_JPEG_SCANS {
        return Err(PictureError::RareVariety);
    }
    Ok(())
}
