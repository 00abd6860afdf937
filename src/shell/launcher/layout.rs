//! Where the launcher's parts go: tiles in rows, and in pages when there are many.

use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, Vec2, vec2};
use std::ops::Range;

const WIDEST: f32 = 1200.0;
const TALLEST_TILE: f32 = 340.0;
/// A tile's best width, for a height of one.
const TILE_SHAPE: f32 = 1.15;
const BUTTON_GAP: f32 = 6.0;
const PAGER_WIDTH: f32 = 150.0;

/// The sizes that differ between a phone and a larger screen.
struct Spacing {
    margin: f32,
    gap: f32,
    header: f32,
    smallest_tile: Vec2,
}

const TIGHT: Spacing =
    Spacing { margin: 10.0, gap: 10.0, header: 44.0, smallest_tile: vec2(125.0, 96.0) };
const ROOMY: Spacing =
    Spacing { margin: 36.0, gap: 20.0, header: 72.0, smallest_tile: vec2(160.0, 116.0) };

/// The launcher on one screen.
pub struct Layout {
    pub brand: Rect,
    pub buttons: Vec<Rect>,
    /// The strip that turns pages, if there are several.
    pub pager: Option<Rect>,
    pub page: usize,
    pub pages: usize,
    /// The games on this page, by their index, with their tiles.
    pub tiles: Vec<(usize, Rect)>,
}

impl Layout {
    /// `families` has a name for each game, the same for neighbours that belong together.
    pub fn new(screen: Screen, families: &[&str], page: usize) -> Self {
        let spacing = if screen.is_small() { TIGHT } else { ROOMY };
        let mut area = screen.safe.inset(spacing.margin);
        area = area.inset_by(((area.w - WIDEST) / 2.0).max(0.0), 0.0);
        let mut brand = area.cut_top(spacing.header);
        area.cut_top(spacing.gap);
        let buttons = strip(brand.cut_right(3.0 * TOUCH_SIZE + 2.0 * BUTTON_GAP));

        let mut pager = None;
        if families.len() > Grid::filling(area, &spacing).capacity() {
            pager = Some(if screen.is_portrait() {
                let row = area.cut_bottom(TOUCH_SIZE);
                area.cut_bottom(spacing.gap);
                Rect::around(row.center(), vec2(PAGER_WIDTH, TOUCH_SIZE))
            } else {
                brand.cut_right(2.0 * spacing.gap);
                strip(brand.cut_right(PAGER_WIDTH))
            });
        }
        let grid = Grid::filling(area, &spacing);
        let pages = split(families, grid.capacity());
        let page = page.min(pages.len().saturating_sub(1));
        let games = pages.get(page).cloned().unwrap_or_default();
        let tiles = games.clone().zip(grid.tiles(&families[games])).collect();
        let buttons = buttons.columns(3, BUTTON_GAP);
        Self { brand, buttons, pager, page, pages: pages.len(), tiles }
    }
}

/// The middle of a rectangle, as tall as a button.
fn strip(rect: Rect) -> Rect {
    Rect::around(rect.center(), vec2(rect.w, TOUCH_SIZE))
}

/// The room for tiles, and how many fit in it each way.
struct Grid {
    area: Rect,
    gap: f32,
    columns: usize,
    rows: usize,
}

impl Grid {
    fn filling(area: Rect, spacing: &Spacing) -> Self {
        let counts = ((area.size() + spacing.gap) / (spacing.smallest_tile + spacing.gap)).floor();
        let counts = counts.max(Vec2::ONE);
        Self { area, gap: spacing.gap, columns: counts.x as usize, rows: counts.y as usize }
    }

    fn capacity(&self) -> usize {
        self.columns * self.rows
    }

    /// A tile for each game, in the number of columns that makes them largest.
    fn tiles(&self, families: &[&str]) -> Vec<Rect> {
        let tile_size = |columns: usize| {
            let rows = families.len().div_ceil(columns).max(1);
            let width = self.area.w / columns as f32 - self.gap;
            let height = self.area.h / rows as f32 - self.gap;
            height.min(width / TILE_SHAPE)
        };
        let fewest = families.len().div_ceil(self.rows).max(1);
        let best = (fewest..=self.columns).max_by(|&a, &b| tile_size(a).total_cmp(&tile_size(b)));
        let rows = split(families, best.unwrap_or(self.columns));

        let spare_height = self.area.h - TALLEST_TILE * rows.len() as f32;
        let strips =
            self.area.inset_by(0.0, spare_height.max(0.0) / 2.0).rows(rows.len(), self.gap);
        let rows = strips.into_iter().zip(rows);
        rows.flat_map(|(strip, games)| strip.columns(games.len(), self.gap)).collect()
    }
}

/// Cuts a list into the fewest parts of at most `longest`, as equal as whole families allow.
/// Earlier parts take fewer, so the first games get the largest tiles.
fn split(families: &[&str], longest: usize) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for parts_left in (1..=families.len().div_ceil(longest)).rev() {
        let left = families.len() - start;
        let even = left / parts_left;
        let shortest = left.saturating_sub((parts_left - 1) * longest).max(1);
        let ends_a_family =
            |&length: &usize| families.get(start + length) != families.get(start + length - 1);
        let lengths = (shortest..=longest.min(left)).filter(ends_a_family);
        let length = lengths.min_by_key(|length| length.abs_diff(even)).unwrap_or(even);
        parts.push(start..start + length);
        start += length;
    }
    parts
}
