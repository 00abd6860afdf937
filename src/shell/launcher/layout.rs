//! Where the launcher's parts go. Tiles stand in rows, and in pages when there are many.

use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Rect, RectExt, Screen, Vec2, vec2};
use std::ops::Range;

const WIDEST: f32 = 1200.0;
const TALLEST_TILE: f32 = 300.0;
/// A tile's best width, for a height of one.
const TILE_SHAPE: f32 = 0.95;
const PAGER_WIDTH: f32 = 150.0;

/// The sizes that differ between a phone and a larger screen.
struct Spacing {
    margin: f32,
    gap: f32,
    header: f32,
    smallest_tile: Vec2,
}

const TIGHT: Spacing =
    Spacing { margin: 9.0, gap: 9.0, header: 44.0, smallest_tile: vec2(92.0, 72.0) };
const ROOMY: Spacing =
    Spacing { margin: 26.0, gap: 16.0, header: 60.0, smallest_tile: vec2(130.0, 110.0) };

/// The launcher on one screen.
pub struct Layout {
    pub brand: Rect,
    pub buttons: Rect,
    /// The game that is offered first.
    pub banner: Option<Rect>,
    pub today: Option<Rect>,
    /// The strip that turns pages, if there are several.
    pub pager: Option<Rect>,
    pub page: usize,
    pub pages: usize,
    /// The tiles on this page, each with its index.
    pub tiles: Vec<(usize, Rect)>,
}

impl Layout {
    /// `families` has a name for each tile, the same for neighbours that belong together.
    pub fn new(
        screen: Screen,
        families: &[&str],
        page: usize,
        has_banner: bool,
        has_today: bool,
    ) -> Self {
        let spacing = if screen.is_small() { TIGHT } else { ROOMY };
        let mut area = screen.safe.inset(spacing.margin);
        area = area.inset_by(((area.w - WIDEST) / 2.0).max(0.0), 0.0);
        let mut brand = area.cut_top(spacing.header);
        area.cut_top(spacing.gap);
        let buttons = strip(brand.cut_right(3.0 * TOUCH_SIZE));
        let (banner, today) = cut_offers(&mut area, screen, spacing.gap, has_banner, has_today);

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
        Self { brand, buttons, banner, today, pager, page, pages: pages.len(), tiles }
    }
}

/// Takes the banner and Today out of `area`: side by side on a wide screen, one under the other on
/// an upright one, and as a column at the left on a phone that lies sideways.
fn cut_offers(
    area: &mut Rect,
    screen: Screen,
    gap: f32,
    has_banner: bool,
    has_today: bool,
) -> (Option<Rect>, Option<Rect>) {
    let cut_top = |area: &mut Rect, height: f32| {
        let part = area.cut_top(height.round());
        area.cut_top(gap);
        part
    };
    let height = area.h;
    if has_banner && has_today && area.w >= 800.0 && !screen.is_small() {
        let mut row = cut_top(area, (height * 0.33).clamp(150.0, 230.0));
        let banner = row.cut_left((row.w * 0.4 - 0.6 * gap).round());
        row.cut_left(gap);
        return (Some(banner), Some(row));
    }
    if has_today && screen.is_small() && !screen.is_portrait() {
        let mut column = area.cut_left((area.w * 0.36).round());
        area.cut_left(gap);
        return (has_banner.then(|| cut_top(&mut column, (height * 0.22).max(56.0))), Some(column));
    }
    let banner = has_banner.then(|| cut_top(area, (height * 0.11).clamp(58.0, 110.0)));
    (banner, has_today.then(|| cut_top(area, (height * 0.26).clamp(122.0, 220.0))))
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
