//! Turns a picture file that a player chose into a small square PNG.

use std::io::Cursor;

use image::codecs::{bmp::BmpDecoder, gif::GifDecoder, jpeg::JpegDecoder, png};
use image::{ColorType, ImageDecoder, ImageEncoder, ImageError, ImageFormat, io::Limits};

use crate::kit::job::{Job, Reporter};
use crate::kit::{FileKind, Lang, Slice, Task};

crate::phrases! {
    PICTURES = "Картинки", "Pictures";
    EMPTY = "файл пуст", "the file is empty";
    FILE_TOO_LARGE = "файл больше 20 МБ", "the file is larger than 20 MB";
    TOO_MANY_PIXELS = "{}×{} — это больше 25 мегапикселей", "{}×{} is more than 25 megapixels";
    OTHER_FORMAT = "это не PNG, JPEG, BMP или GIF", "it is not a PNG, JPEG, BMP or GIF";
    RARE_VARIETY = "это редкая разновидность формата, сохраните картинку как обычный PNG", "it is a rare variety of its format; save it as an ordinary PNG";
    DAMAGED = "файл поврежден или обрезан", "the file is damaged or cut short";
    INVISIBLE = "картинка полностью прозрачна", "the picture is wholly transparent";
}

const MAX_PICTURE_BYTES: usize = 20 << 20;
const MAX_PIXELS: u64 = 25_000_000;
/// Every scan of a JPEG passes over the whole picture, and real files have about ten.
const MAX_JPEG_SCANS: usize = 64;
/// A power of two, which WebGL 1 needs for mipmaps.
const SIDE: u16 = 128;

/// The files that [`Context::shrink_picture`](crate::kit::Context::shrink_picture) reads.
pub const PICTURE_FILES: FileKind =
    FileKind::new(PICTURES, &["png", "jpg", "jpeg", "webp", "bmp", "gif"], MAX_PICTURE_BYTES >> 20);

/// A picture that a game is waiting for.
pub(crate) struct PictureRequest {
    pub file: Vec<u8>,
    pub reporter: Reporter<Result<Vec<u8>, PictureError>>,
}

impl PictureRequest {
    pub fn new(file: Vec<u8>) -> (Self, Task<Result<Vec<u8>, PictureError>>) {
        let (reporter, task) = Reporter::new();
        (Self { file, reporter }, task)
    }

    /// The job that answers with our own decoders.
    pub fn into_job(self) -> Job {
        Job::reporting_to(self.reporter, move || Slice::Done(shrink_picture(&self.file)))
    }
}

/// Why a file cannot be used as a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The file has no bytes.
    Empty,
    /// The file is larger than 20 MB.
    FileTooLarge,
    /// The picture has, or claims to have, more than 25 megapixels.
    TooManyPixels {
        /// The width that the file states.
        width: u32,
        /// The height that the file states.
        height: u32,
    },
    /// The file is not a PNG, JPEG, BMP or GIF.
    OtherFormat,
    /// The file is a rare variety of its format, such as a lossless JPEG.
    RareVariety,
    /// The file is cut short or broken.
    Damaged,
    /// Every pixel is transparent, so nothing would be seen.
    Invisible,
}

impl PictureError {
    /// The cause in words, to follow a colon.
    pub fn cause(self, lang: Lang) -> String {
        let phrase = match self {
            Self::TooManyPixels { width, height } => {
                return TOO_MANY_PIXELS.fill(lang, &[&width, &height]);
            }
            Self::Empty => EMPTY,
            Self::FileTooLarge => FILE_TOO_LARGE,
            Self::OtherFormat => OTHER_FORMAT,
            Self::RareVariety => RARE_VARIETY,
            Self::Damaged => DAMAGED,
            Self::Invisible => INVISIBLE,
        };
        phrase.of(lang).to_owned()
    }
}

impl From<ImageError> for PictureError {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) => Self::RareVariety,
            _ => Self::Damaged,
        }
    }
}

/// Reads a PNG, JPEG, BMP or GIF, told apart by content, and returns it upright and stretched
/// to 128x128 pixels as a PNG. A large photo takes a while, so run this as a background job.
pub fn shrink_picture(file: &[u8]) -> Result<Vec<u8>, PictureError> {
    let (raster, orientation) = decode(file)?;
    let side = usize::from(SIDE);
    let mut pixels = Vec::with_capacity(side * side * 4);
    for y in 0..side {
        for x in 0..side {
            pixels.extend(raster.average(orientation.source(x, y)));
        }
    }
    if pixels.chunks_exact(4).all(|pixel| pixel[3] == 0) {
        return Err(PictureError::Invisible);
    }
    let (mut small, side) = (Vec::new(), u32::from(SIDE));
    png::PngEncoder::new(&mut small).write_image(&pixels, side, side, ColorType::Rgba8)?;
    Ok(small)
}

// Each decoder is called by name: `DynamicImage` would link a converter for every pixel type.
fn decode(file: &[u8]) -> Result<(Raster, Orientation), PictureError> {
    if file.is_empty() {
        return Err(PictureError::Empty);
    }
    if file.len() > MAX_PICTURE_BYTES {
        return Err(PictureError::FileTooLarge);
    }
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * MAX_PIXELS);
    let mut orientation = Orientation::UPRIGHT;
    let raster = match image::guess_format(file) {
        Ok(ImageFormat::Png) => {
            // The decoder sizes its row buffers as it opens, so look at the header first.
            let side = |at: usize| file.get(at..)?.first_chunk().copied().map(u32::from_be_bytes);
            check_size(side(16).zip(side(20)).ok_or(PictureError::Damaged)?)?;
            Raster::read(png::PngDecoder::with_limits(file, limits)?)?
        }
        Ok(ImageFormat::Jpeg) => {
            orientation = inspect_jpeg(file)?;
            let mut decoder = JpegDecoder::new(file)?;
            check_size(decoder.dimensions())?;
            // Decoding at up to an eighth of the size is faster and needs far less memory.
            decoder.scale(2 * SIDE, 2 * SIDE)?;
            Raster::read(decoder)?
        }
        Ok(ImageFormat::Gif) => {
            let mut decoder = GifDecoder::new(file)?;
            // A frame may claim to be larger than the picture that holds it.
            decoder.set_limits(limits)?;
            Raster::read(decoder)?
        }
        Ok(ImageFormat::Bmp) => Raster::read(BmpDecoder::new(Cursor::new(file))?)?,
        _ => return Err(PictureError::OtherFormat),
    };
    Ok((raster, orientation))
}

fn check_size((width, height): (u32, u32)) -> Result<(), PictureError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::Damaged),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PictureError::TooManyPixels { width, height }),
    }
}

/// Decoded pixels, in whatever layout the file had.
struct Raster {
    width: usize,
    height: usize,
    color: ColorType,
    bytes: Vec<u8>,
}

impl Raster {
    fn read<'a>(decoder: impl ImageDecoder<'a>) -> Result<Self, PictureError> {
        let ((width, height), color) = (decoder.dimensions(), decoder.color_type());
        check_size((width, height))?;
        let mut bytes = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut bytes)?;
        Ok(Self { width: width as usize, height: height as usize, color, bytes })
    }

    fn rgba(&self, x: usize, y: usize) -> [u8; 4] {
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
    fn average(&self, (column, row): (usize, usize)) -> [u8; 4] {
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

/// How a camera was held, as the numbers 1 to 8 of Exif.
#[derive(Clone, Copy)]
struct Orientation(u16);

impl Orientation {
    const UPRIGHT: Self = Self(1);

    /// Finds the orientation tag in the first directory of an Exif segment.
    fn from_exif(segment: &[u8]) -> Option<Self> {
        const TAG: u16 = 0x0112;
        let tiff = segment.strip_prefix(b"Exif\0\0")?;
        let big_endian = tiff.starts_with(b"MM");
        let word = |at: usize| {
            let bytes = *tiff.get(at..)?.first_chunk()?;
            Some(if big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) })
        };
        // A segment is under 64 KB, so the low half of this 32-bit offset is all of it.
        let directory = usize::from(word(if big_endian { 6 } else { 4 })?);
        let mut entries = (0..usize::from(word(directory)?)).map(|n| directory + 2 + 12 * n);
        word(entries.find(|&at| word(at) == Some(TAG))? + 8).map(Self)
    }

    /// Where a pixel of the upright square lies in the square as it was stored.
    fn source(self, x: usize, y: usize) -> (usize, usize) {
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

/// Walks a JPEG's segments for its orientation, and refuses what would stall or panic the decoder.
fn inspect_jpeg(file: &[u8]) -> Result<Orientation, PictureError> {
    const LOSSLESS_FRAME: u8 = 0xC3;
    const END: u8 = 0xD9;
    const SCAN: u8 = 0xDA;
    const EXIF: u8 = 0xE1;
    let (mut rest, mut orientation, mut scans) = (file, None, 0);
    while let Some(at) = rest.iter().position(|&byte| byte == 0xFF) {
        rest = &rest[at + 1..];
        match *rest {
            [END, ..] => break,
            [LOSSLESS_FRAME, ..] => return Err(PictureError::RareVariety),
            // Stuffing, padding and the markers that have no segment after them.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => {}
            [marker, high, low, ..] => {
                let end = 1 + usize::from(u16::from_be_bytes([high, low]));
                let segment = rest.get(3..end).ok_or(PictureError::Damaged)?;
                if marker == EXIF {
                    orientation = orientation.or(Orientation::from_exif(segment));
                }
                scans += usize::from(marker == SCAN);
                rest = &rest[end..];
            }
            _ => break,
        }
    }
    if scans > MAX_JPEG_SCANS {
        return Err(PictureError::RareVariety);
    }
    Ok(orientation.unwrap_or(Orientation::UPRIGHT))
}

#[cfg(test)]
mod tests;
