//! The numbers in the cells.

use super::heat::{Shade, short_count};
use crate::kit::{Canvas, Lang, Rect, TextStyle};

/// Counts are written in these few sizes only, because each size fills the glyph cache anew.
const TEXT_SIZES: [f32; 8] = [24.0, 18.0, 14.0, 12.0, 10.0, 9.0, 8.0, SMALLEST];
const SMALLEST: f32 = 7.0;
/// The most that the text's size may be of a cell's side.
const HEIGHT_SHARE: f32 = 0.44;
/// The least space between the counts of two neighbours, in pixels and as a share of the side.
const LEAST_GAP: f32 = 3.0;
const GAP_SHARE: f32 = 0.2;
/// The widest count of each length.
const WIDEST: [u64; 8] = [8, 88, 888, 8_800, 888_000, 8_800_000, 88_000_000, 888_000_000];

/// How all counts of one field are written: in one size, with space between neighbours.
#[derive(Clone, Copy)]
pub struct CountStyle {
    text: TextStyle,
    peak: u64,
}

impl CountStyle {
    /// The largest style in which every count up to `peak` fits a cell of this side.
    pub fn new(side: f32, peak: u64, lang: Lang) -> Self {
        let occurs = |count: &u64| count.ilog10() <= peak.max(1).ilog10();
        let samples: Vec<_> =
            WIDEST.into_iter().filter(occurs).map(|n| short_count(n, lang)).collect();
        let room = side - (side * GAP_SHARE).max(LEAST_GAP);
        let style = |size: f32| TextStyle::sized(size).bold().centred();
        let fits = |&size: &f32| {
            size <= (side * HEIGHT_SHARE).max(8.0)
                && samples.iter().all(|sample| style(size).width(sample) <= room)
        };
        Self { text: style(TEXT_SIZES.into_iter().find(fits).unwrap_or(SMALLEST)), peak }
    }

    /// Writes a count, unless even the smallest size would run into the next cell's.
    pub fn draw(self, canvas: &mut Canvas, square: Rect, visits: u64) {
        let text = short_count(visits, canvas.lang());
        if self.text.width(&text) <= square.w - LEAST_GAP {
            canvas.text(&text, square, self.text.color(Shade::of(visits, self.peak).ink()));
        }
    }
}

/// A lone cell with a count, as the help shows it.
pub fn draw_sample(canvas: &mut Canvas, square: Rect, visits: u64) {
    canvas.rect(square, 6.0, Shade::of(visits, visits).color());
    CountStyle::new(square.w, visits, canvas.lang()).draw(canvas, square, visits);
}
