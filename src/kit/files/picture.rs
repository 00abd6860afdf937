//! Turns a picture file that a player chose into a small square PNG.

mod decoding;
mod orientation;
mod raster;

use image::codecs::png;
use image::{ColorType, ImageEncoder, ImageError, ImageFormat};

use crate::kit::job::{Job, Reporter};
use crate::kit::{FileKind, Lang, Slice, Task};

crate::phrases! {
    PICTURES = "Pictures";
    EMPTY = "the file is empty";
    FILE_TOO_LARGE = "the file is larger than 20 MB (40 for a JPEG)";
    /// A picture's width and height.
    TOO_MANY_PIXELS = "{}×{} is more than 25 megapixels (65 for a JPEG)";
    OTHER_FORMAT = "it is not a PNG, JPEG, WebP, BMP or GIF";
    RARE_VARIETY = "it is a rare variety of its format; save it as an ordinary PNG";
    DAMAGED = "the file is damaged or cut short";
    INVISIBLE = "the picture is wholly transparent";
}

/// How large a file and its picture may be.
#[derive(Clone, Copy)]
pub(crate) struct SizeLimit {
    megabytes: usize,
    pub pixels: u64,
}

impl SizeLimit {
    const USUAL: Self = Self { megabytes: 20, pixels: 25_000_000 };
    /// Room for a phone's photo at its full 50 or 64 megapixels. It is decoded at an eighth of that size.
    const JPEG: Self = Self { megabytes: 40, pixels: 65_000_000 };

    /// The limit for a file's format, unless the file is empty or already past it.
    pub fn of(file: &[u8]) -> Result<Self, PictureError> {
        let is_jpeg = matches!(image::guess_format(file), Ok(ImageFormat::Jpeg));
        let limit = if is_jpeg { Self::JPEG } else { Self::USUAL };
        match file.len() {
            0 => Err(PictureError::Empty),
            bytes if bytes > limit.megabytes << 20 => Err(PictureError::FileTooLarge),
            _ => Ok(limit),
        }
    }

    fn check(self, (width, height): (u32, u32)) -> Result<(), PictureError> {
        match u64::from(width) * u64::from(height) {
            0 => Err(PictureError::Damaged),
            pixels if pixels > self.pixels => Err(PictureError::TooManyPixels { width, height }),
            _ => Ok(()),
        }
    }
}

/// A power of two, which WebGL 1 needs for mipmaps.
const SIDE: u16 = 128;

/// The files that [`Context::shrink_picture`](crate::kit::Context::shrink_picture) reads.
pub const PICTURE_FILES: FileKind = FileKind::new(
    PICTURES,
    &["png", "jpg", "jpeg", "webp", "bmp", "gif"],
    SizeLimit::JPEG.megabytes,
);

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
        Job::reporting_to(self.reporter, move || Slice::Done(thumbnail(&self.file)))
    }
}

/// Why a file cannot be used as a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureError {
    /// The file has no bytes.
    Empty,
    /// The file is larger than 20 MB, or 40 MB for a JPEG.
    FileTooLarge,
    /// The picture has, or claims to have, more than 25 megapixels, or 65 for a JPEG.
    TooManyPixels {
        /// The width that the file states.
        width: u32,
        /// The height that the file states.
        height: u32,
    },
    /// The file is not a PNG, JPEG, WebP, BMP or GIF.
    OtherFormat,
    /// The file is a rare variety of its format, such as a lossless JPEG.
    RareVariety,
    /// The file is cut short or broken.
    Damaged,
    /// Every pixel is transparent, so nothing would be seen.
    Invisible,
}

impl PictureError {
    /// Why a decoder that gives no reasons, such as a browser's, will have refused a file.
    #[allow(dead_code, reason = "only the web has one")]
    pub(crate) fn of_undecodable(file: &[u8]) -> Self {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        match image::guess_format(file) {
            Ok(Png | Jpeg | WebP | Bmp | Gif) => Self::Damaged,
            _ => Self::OtherFormat,
        }
    }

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

/// Reads a PNG, JPEG, WebP, BMP or GIF, told apart by content, and returns it upright and stretched
/// to 128x128 pixels as a PNG.
pub fn thumbnail(file: &[u8]) -> Result<Vec<u8>, PictureError> {
    let (raster, orientation) = (decoding::decode(file)?, orientation::Orientation::of(file));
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

#[cfg(test)]
mod tests;
