//! A program's icon, in the sizes that windows, sites and phones want.

use super::Program;
use crate::kit::atlas::Pixels;
use crate::platform;
use image::RgbaImage;
use image::imageops::{self, FilterType};
use macroquad::miniquad::conf::Icon;

/// The icon of the program's window, or what is wrong with it.
pub fn for_window(program: &Program) -> Result<Option<Icon>, String> {
    let [small, medium, big] = match program.icon {
        // A site and an app have theirs as files.
        _ if !platform::HAS_COMMAND_LINE => return Ok(None),
        Some(png) => {
            let picture = decode(png)?;
            [16, 32, 64].map(|side| resized(&picture, side))
        }
        None => [
            decode(include_bytes!("../../assets/icon/icon-16.png"))?,
            decode(include_bytes!("../../assets/icon/icon-32.png"))?,
            decode(include_bytes!("../../assets/icon/icon-64.png"))?,
        ],
    };
    fn bytes<const COUNT: usize>(picture: RgbaImage) -> [u8; COUNT] {
        picture.into_raw().try_into().unwrap_or([0; COUNT])
    }
    Ok(Some(Icon { small: bytes(small), medium: bytes(medium), big: bytes(big) }))
}

pub fn decode(png: &[u8]) -> Result<RgbaImage, String> {
    let square = Pixels::decode(png).filter(|pixels| pixels.width == pixels.height);
    let picture =
        square.and_then(|it| RgbaImage::from_raw(it.width.into(), it.height.into(), it.rgba));
    picture.ok_or_else(|| "the icon is not a square PNG of up to 2048 pixels a side".to_owned())
}

pub fn resized(picture: &RgbaImage, side: u32) -> RgbaImage {
    // Averaging blocks is quick and sound for a large step down, and coarse for any other.
    if picture.width() >= 4 * side {
        imageops::thumbnail(picture, side, side)
    } else {
        imageops::resize(picture, side, side, FilterType::CatmullRom)
    }
}
