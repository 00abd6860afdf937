//! Text, from glyphs that are rasterised at the very size they have on the screen.
//!
//! macroquad's own glyph atlas never forgets, and spoils earlier text when it grows in mid-frame.
//! This one is filled before anything is drawn, and starts afresh when full.

use super::batch::Batch;
use super::shapes::Painter;
use crate::kit::font::{Face, is_blank, margin};
use crate::kit::{Rect, TextStyle, Vec2, vec2};
use macroquad::math::Affine2;
use macroquad::texture::{Image, Texture2D};
use std::collections::HashMap;

/// The texture starts small, and doubles when one frame's text does not fit.
const SIDES: std::ops::RangeInclusive<usize> = 512..=2048;
/// Larger text is drawn from glyphs of this size.
const LARGEST: f32 = 160.0;

/// A line of text, where it stands, and the way from there to physical pixels.
type Line<'a> = (&'a str, Rect, TextStyle, Affine2);

/// One rasterisation of a character.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    letter: char,
    is_bold: bool,
    half_pixels: u16,
    /// Glyphs start on thirds of a pixel, or small text would be unevenly spaced.
    thirds: u8,
}

/// A glyph's place in the texture, and its corner as seen from the pen.
#[derive(Clone, Copy)]
struct Glyph {
    area: Rect,
    offset: Vec2,
}

/// The glyph texture, filled in rows.
pub struct Glyphs {
    texture: Texture2D,
    side: usize,
    known: HashMap<Key, Glyph>,
    /// Where the next glyph goes, and the bottom of the tallest in its row.
    cursor: (usize, usize, usize),
    /// Whether it holds nothing from earlier frames.
    is_fresh: bool,
}

impl Glyphs {
    pub fn new() -> Self {
        Self::with_side(*SIDES.start())
    }

    fn with_side(side: usize) -> Self {
        let texture = Texture2D::from_rgba8(side as u16, side as u16, &vec![0; side * side * 4]);
        Self { texture, side, known: HashMap::new(), cursor: (0, 0, 0), is_fresh: true }
    }

    /// Makes sure that the glyphs of all these lines are in the texture.
    pub fn begin_frame<'a>(&mut self, lines: impl Iterator<Item = Line<'a>> + Clone) {
        let keys = lines.flat_map(|line| lay_out(line).1).map(|(key, _)| key);
        while keys.clone().try_for_each(|key| self.add(key)).is_none() {
            if !std::mem::replace(&mut self.is_fresh, true) {
                self.known.clear();
                self.cursor = (0, 0, 0);
            } else if self.side < *SIDES.end() {
                *self = Self::with_side(self.side * 2);
            } else {
                break;
            }
        }
        self.is_fresh = false;
    }

    pub fn draw(&self, batch: &mut Batch, line: Line, opacity: f32) {
        batch.bind(self.texture.raw_miniquad_id());
        let (transform, letters) = lay_out(line);
        let mut painter = Painter::new(batch, transform, opacity);
        for (Glyph { area, offset }, x) in
            letters.filter_map(|(key, x)| Some((*self.known.get(&key)?, x)))
        {
            let side = self.side as f32;
            let uv = Rect::new(area.x / side, area.y / side, area.w / side, area.h / side);
            let rect = Rect { x: x + offset.x, y: offset.y, ..area };
            painter.picture(rect, uv, line.2.color);
        }
    }

    /// Returns `None` if the texture is full.
    fn add(&mut self, key: Key) -> Option<()> {
        if self.known.contains_key(&key) {
            return Some(());
        }
        let (image, offset) = rasterise(key);
        let (width, height) = (image.width(), image.height());
        let (x, y, bottom) = self.cursor;
        let (x, y) = if x + width > self.side { (0, bottom) } else { (x, y) };
        (y + height <= self.side).then_some(())?;
        self.cursor = (x + width, y, bottom.max(y + height));
        self.texture.update_part(&image, x as i32, y as i32, width as i32, height as i32);
        self.known.insert(
            key,
            Glyph { area: Rect::new(x as f32, y as f32, width as f32, height as f32), offset },
        );
        Some(())
    }
}

/// A line's glyphs, each with its distance along the baseline, and the way from there to the screen.
fn lay_out(
    (text, rect, style, transform): Line,
) -> (Affine2, impl Iterator<Item = (Key, f32)> + Clone) {
    let scale = transform.y_axis.length().max(1e-3);
    let wanted = style.size * scale;
    let size = ((wanted.min(LARGEST) * 2.0).round() / 2.0).max(1.0);
    let stretch = (wanted / LARGEST).max(1.0);
    let matrix = transform.matrix2 * (stretch / scale);
    let origin = transform.transform_point2(vec2(rect.x, rect.bottom())).round();
    let face = Face::of(style.is_bold);
    let letters = text.chars().scan(0.0, move |pen: &mut f32, letter| {
        let thirds = ((*pen + margin(letter) * wanted / stretch) * 3.0).round() as u32;
        *pen += face.advance(letter) * wanted / stretch;
        // Large glyphs would fill the texture three times as fast for no visible gain.
        let part = if size < 32.0 { (thirds % 3) as u8 } else { 0 };
        Some((
            Key { letter, is_bold: style.is_bold, half_pixels: (size * 2.0) as u16, thirds: part },
            (thirds / 3) as f32,
        ))
    });
    (
        Affine2::from_mat2_translation(matrix, origin),
        letters.filter(|(key, _)| !is_blank(key.letter)),
    )
}

/// A white glyph with a clear border, and its corner as seen from the pen.
fn rasterise(key: Key) -> (Image, Vec2) {
    let font = &Face::of(key.is_bold).font;
    let (metrics, thirds) = font.rasterize_subpixel(key.letter, f32::from(key.half_pixels) / 2.0);
    let (width, height) = (metrics.width + 3, metrics.height + 2);
    let mut coverage = vec![0_u16; width * height];
    for (index, &third) in thirds.iter().enumerate() {
        let (row, column) = (index / (3 * metrics.width), index % (3 * metrics.width));
        coverage[(row + 1) * width + (column + usize::from(key.thirds)) / 3 + 1] +=
            u16::from(third);
    }
    let bytes = coverage.iter().flat_map(|&sum| [(sum / 3) as u8; 4]).collect();
    let offset =
        vec2(metrics.xmin as f32 - 1.0, -(metrics.ymin as f32 + metrics.height as f32) - 1.0);
    (Image { bytes, width: width as u16, height: height as u16 }, offset)
}
