//! Shapes as triangles. Edges are smoothed by a rim, one pixel wide, that fades to nothing.

use super::batch::{Batch, PLAIN, Paint};
use crate::kit::{Color, Rect, RectExt, Vec2, theme, vec2};
use macroquad::math::Affine2;
use std::f32::consts::FRAC_PI_2;

/// The most corners that a polygon is drawn with, and the most ribs of a stroke in one piece.
const MOST_POINTS: usize = 128;

/// A rectangle that is no thicker than this is a line.
const LINE: f32 = 1.0;

/// The physical pixels from which a corner is drawn round.
const LEAST_RADIUS: f32 = 2.0;

/// A ribbon of fewer physical pixels across looks as smooth with half its ribs, if it has so many.
const NARROW: f32 = 20.0;
const MANY_RIBS: usize = 9;

const NO_TEXTURE: Rect = Rect::new(PLAIN.x, PLAIN.y, 0.0, 0.0);

/// A cut across a stroke: the point on each side, and the way outward there.
type Rib = [(Vec2, Vec2); 2];

/// Adds shapes to a batch under one transform.
pub struct Painter<'a> {
    pub batch: &'a mut Batch,
    transform: Affine2,
    opacity: f32,
    /// The length of a physical pixel in the shape's own units.
    pixel: f32,
    /// The least and the greatest coordinates, in those units, that a box may reach.
    crop: [Vec2; 2],
}

impl<'a> Painter<'a> {
    pub fn new(batch: &'a mut Batch, transform: Affine2, opacity: f32) -> Self {
        let pixel = 1.0 / transform.x_axis.length().max(transform.y_axis.length()).max(1e-3);
        let crop = batch.crop.map_or([Vec2::MIN, Vec2::MAX], |crop| {
            let [a, b] = [crop.point(), crop.point() + crop.size()]
                .map(|at| transform.inverse().transform_point2(at));
            [a.min(b), a.max(b)]
        });
        Self { batch, transform, opacity, pixel, crop }
    }

    /// The nearest point within the crop. Cropping a box's corners so crops the box.
    #[inline]
    fn cropped(&self, at: Vec2) -> Vec2 {
        at.max(self.crop[0]).min(self.crop[1])
    }

    fn cropped_rect(&self, rect: Rect) -> Rect {
        let [from, to] = [rect.point(), rect.point() + rect.size()].map(|at| self.cropped(at));
        Rect::new(from.x, from.y, to.x - from.x, to.y - from.y)
    }

    /// Draws a textured rectangle.
    pub fn picture(&mut self, rect: Rect, uv: Rect, tint: Color) {
        self.quad(rect, uv, [self.paint(tint, 1.0); 4]);
    }

    /// Draws a rectangle with a paint for each corner, clockwise from the top left.
    fn quad(&mut self, mut rect: Rect, mut uv: Rect, paints: [Paint; 4]) {
        if self.batch.crop.is_some() {
            let (shown, texels) = (self.cropped_rect(rect), uv.size() / rect.size());
            if shown.w * shown.h == 0.0 {
                return;
            }
            let from = uv.point() + (shown.point() - rect.point()) * texels;
            (rect, uv) = (shown, Rect::new(from.x, from.y, shown.w * texels.x, shown.h * texels.y));
        }
        let corner = self.transform.transform_point2(rect.point());
        let right = self.transform.x_axis * rect.w;
        let down = self.transform.y_axis * rect.h;
        let first = self.batch.reserve(4);
        self.batch.vertex(corner, uv.point(), paints[0]);
        self.batch.vertex(corner + right, vec2(uv.right(), uv.y), paints[1]);
        self.batch.vertex(corner + right + down, vec2(uv.right(), uv.bottom()), paints[2]);
        self.batch.vertex(corner + down, vec2(uv.x, uv.bottom()), paints[3]);
        self.batch.quad([first, first + 1, first + 2, first + 3]);
    }

    pub fn ribbon(&mut self, ribs: &[(f32, [Vec2; 2])], uv: Rect, tint: Color) {
        let paint = self.paint(tint, 1.0);
        let is_narrow =
            ribs.iter().all(|(_, [top, bottom])| top.distance(*bottom) < NARROW * self.pixel);
        let is_thinned = is_narrow && ribs.len() >= MANY_RIBS;
        let is_needed =
            |index: &usize| !is_thinned || index.is_multiple_of(2) || index + 1 == ribs.len();
        let ribs: Vec<_> = (0..ribs.len()).filter(is_needed).map(|index| ribs[index]).collect();
        // Across a bend, a single pair of triangles would draw the picture in zigzags.
        let lanes = if is_straight(&ribs) { 1 } else { 4 >> u8::from(is_narrow) };
        for piece in pieces(&ribs) {
            let first = self.batch.reserve((lanes + 1) * piece.len());
            for &(column, [top, bottom]) in piece {
                let top = self.transform.transform_point2(top);
                let bottom = self.transform.transform_point2(bottom);
                for lane in 0..lanes + 1 {
                    let row = lane as f32 / lanes as f32;
                    let texel = uv.point() + uv.size() * vec2(column, row);
                    self.batch.vertex(top.lerp(bottom, row), texel, paint);
                }
            }
            self.join_ribs(first, piece.len(), lanes);
        }
    }

    /// Fills the lanes between ribs whose vertices begin at `first`.
    fn join_ribs(&mut self, first: usize, ribs: usize, lanes: usize) {
        for rib in 0..ribs - 1 {
            let start = first + rib * (lanes + 1);
            for at in start..start + lanes {
                self.batch.quad([at, at + 1, at + lanes + 2, at + lanes + 1]);
            }
        }
    }

    pub fn backdrop(&mut self, rect: Rect, uv: Rect, side: f32, centre: Color, edge: Color) {
        // Quarters of a tile make the gradient smooth enough.
        let half = side.max(16.0) / 2.0;
        let counts = (rect.size() / half).ceil().as_uvec2();
        let corner = |column: u32, row: u32| {
            rect.point() + (vec2(column as f32, row as f32) * half).min(rect.size())
        };
        let opacity = self.opacity;
        let paint_at = |point: Vec2| {
            let reach = ((point - rect.center()) / rect.size()).length_squared() * 2.0;
            Paint::new(theme::mix(centre, edge, reach.min(1.0).powf(0.8)), opacity)
        };
        let paint_row =
            |row| (0..=counts.x).map(|column| paint_at(corner(column, row))).collect::<Vec<_>>();
        let mut above = paint_row(0);
        for row in 0..counts.y {
            let below = paint_row(row + 1);
            for column in 0..counts.x {
                let from = corner(column, row);
                let size = corner(column + 1, row + 1) - from;
                let quarter = vec2((column % 2) as f32, (row % 2) as f32);
                let texel = uv.point() + uv.size() * quarter / 2.0;
                let span = uv.size() * size / half / 2.0;
                let left = column as usize;
                self.quad(
                    Rect::new(from.x, from.y, size.x, size.y),
                    Rect::new(texel.x, texel.y, span.x, span.y),
                    [above[left], above[left + 1], below[left + 1], below[left]],
                );
            }
            above = below;
        }
    }

    /// Draws one rectangle for each run of a colour in a row.
    pub fn mosaic(&mut self, rect: Rect, columns: usize, cells: &[u8], palette: &[Color]) {
        let rows = cells.len().div_ceil(columns);
        let side = rect.size() / vec2(columns as f32, rows as f32);
        // Cells meet on whole pixels, so that nothing shows between them.
        let corner = |index: usize| {
            let at = rect.point() + side * index as f32;
            self.snapped(Rect::new(at.x, at.y, side.x, side.y), 0.0).point()
        };
        let corners: Vec<_> = (0..=columns.max(rows)).map(corner).collect();
        let paints: Vec<_> = palette.iter().map(|&color| self.paint(color, 1.0)).collect();
        self.expect_plain(rect);
        for (row, cells) in cells.chunks(columns).enumerate() {
            let (top, bottom) = (corners[row].y, corners[row + 1].y);
            let mut column = 0;
            for run in cells.chunk_by(u8::eq) {
                let (left, right) = (corners[column].x, corners[column + run.len()].x);
                column += run.len();
                if let Some(&paint) = paints.get(usize::from(run[0])) {
                    let area = Rect::new(left, top, right - left, bottom - top);
                    self.quad(area, NO_TEXTURE, [paint; 4]);
                }
            }
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, blur: f32, top: Color, bottom: Color) {
        if rect.w <= 0.0 || rect.h <= 0.0 {
            return;
        }
        self.expect_plain(rect);
        if blur > self.pixel {
            let rings = [(0.5, 1.0), (0.2, 0.8), (-0.2, 0.2), (-0.5, 0.0)];
            return self.rings(
                rect,
                radius,
                &rings.map(|(inset, alpha)| (inset * blur, alpha)),
                true,
                [top, bottom],
            );
        }
        let (rect, rim) = (self.snapped(rect, radius), self.pixel / 2.0);
        if self.looks_square(rect, radius) {
            let shown = self.cropped_rect(rect);
            let [top, bottom] = [shown.y, shown.bottom()]
                .map(|y| self.paint(theme::mix(top, bottom, (y - rect.y) / rect.h), 1.0));
            return self.quad(rect, NO_TEXTURE, [top, top, bottom, bottom]);
        }
        self.rings(rect, radius, &[(rim, 1.0), (-rim, 0.0)], true, [top, bottom]);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        let (width, rim) = ((width / self.pixel).round().max(1.0) * self.pixel, self.pixel / 2.0);
        let wide = [(width + rim, 0.0), (width - rim, 1.0), (rim, 1.0), (-rim, 0.0)];
        let thin = [wide[0], wide[2], wide[3]];
        let rings: &[_] = if width > 1.5 * self.pixel { &wide } else { &thin };
        let rect = self.snapped(rect, radius);
        if !self.looks_square(rect, radius) {
            return self.rings(rect, radius, rings, false, [color; 2]);
        }
        let (mut rest, paint) = (rect, self.paint(color, 1.0));
        let (top, bottom) = (rest.cut_top(width), rest.cut_bottom(width));
        for side in [top, bottom, rest.cut_left(width), rest.cut_right(width)] {
            self.quad(side, NO_TEXTURE, [paint; 4]);
        }
    }

    pub fn polygon(&mut self, points: &[Vec2], color: Color) {
        let points = &points[..points.len().min(MOST_POINTS)];
        let count = points.len();
        if count < 3 {
            return;
        }
        let edge = |index: usize| points[(index + 1) % count] - points[index % count];
        let winding =
            (0..count).map(|index| points[index].perp_dot(edge(index))).sum::<f32>().signum();
        let first = self.batch.reserve(2 * count);
        for (side, paint) in [(0.5, self.paint(color, 1.0)), (-0.5, Paint::CLEAR)] {
            for (index, &point) in points.iter().enumerate() {
                let inward = mitre(edge(index + count - 1), edge(index)) * winding;
                self.vertex(point + inward * side * self.pixel, paint);
            }
        }
        self.fill_convex(count, |n| first + n);
        self.join_rings(first, count, 2);
    }

    pub fn stroke(&mut self, points: &[(Vec2, f32)], color: Color) {
        let mut points = points.to_vec();
        points.dedup_by(|a, b| a.0.distance_squared(b.0) < 1e-6);
        if let [(centre, width)] = points[..] {
            return self.fill(Rect::around(centre, Vec2::splat(width)), width, 0.0, color, color);
        }
        // A sharp corner ends one piece and begins the next, so that their round ends make the joint.
        let is_sharp = |index: usize| {
            let [before, at, after] = [index - 1, index, index + 1].map(|index| points[index].0);
            (at - before).normalize().dot((after - at).normalize()) < 0.6
        };
        let mut start = 0;
        for end in 1..points.len() {
            if end + 1 == points.len() || is_sharp(end) {
                self.smooth_stroke(&points[start..=end], color);
                start = end;
            }
        }
    }

    fn smooth_stroke(&mut self, points: &[(Vec2, f32)], color: Color) {
        let last = points.len() - 1;
        let leg = |index: usize| points[index.min(last - 1) + 1].0 - points[index.min(last - 1)].0;
        let cap = |(centre, width): (Vec2, f32), ahead: Vec2, outward: f32| {
            let (across, along) = (ahead.normalize().perp(), ahead.normalize() * outward);
            let turns = quarter_turn(width / 2.0 / self.pixel).into_iter().skip(1);
            turns.map(move |turn| {
                [1.0, -1.0]
                    .map(|side| across * side * turn.x + along * turn.y)
                    .map(|way| (centre + way * width / 2.0, way))
            })
        };
        let body = points.iter().enumerate().map(|(index, &(centre, width))| {
            let across = mitre(leg(index.saturating_sub(1)), leg(index));
            [across, -across].map(|way| (centre + way * width / 2.0, way))
        });
        let ribs: Vec<Rib> = cap(points[0], leg(0), -1.0)
            .rev()
            .chain(body)
            .chain(cap(points[last], leg(last), 1.0))
            .collect();
        for piece in pieces(&ribs) {
            self.strip(piece, self.paint(color, 1.0));
        }
    }

    fn strip(&mut self, ribs: &[Rib], paint: Paint) {
        let (first, rim) = (self.batch.reserve(5 * ribs.len()), self.pixel / 2.0);
        for &[(left, out_left), (right, out_right)] in ribs {
            self.vertex(left + out_left * rim, Paint::CLEAR);
            self.vertex(left - out_left * rim, paint);
            self.vertex(right - out_right * rim, paint);
            self.vertex(right + out_right * rim, Paint::CLEAR);
        }
        self.join_ribs(first, ribs.len(), 3);
    }

    /// Draws nested rounded rectangles from the inside out, each given by its inset and alpha.
    fn rings(
        &mut self,
        rect: Rect,
        radius: f32,
        rings: &[(f32, f32)],
        is_filled: bool,
        [top, bottom]: [Color; 2],
    ) {
        let radius = radius.min(rect.size().min_element() / 2.0);
        let outermost = rings[rings.len() - 1].0;
        // A soft edge hides its corners, so it needs fewer.
        let detail = self.pixel.max(-outermost / 2.0);
        let turns = quarter_turn((radius - outermost) / detail);
        let first = self.batch.reserve(4 * turns.len() * rings.len());
        let is_even = top == bottom;
        for &(inset, alpha) in rings {
            let even_paint = self.paint(top, alpha);
            let radius = (radius - inset).max(0.0);
            let core = (rect.size() / 2.0 - Vec2::splat(inset + radius)).max(Vec2::ZERO);
            for (corner, start) in [
                (vec2(1.0, 1.0), Vec2::X),
                (vec2(-1.0, 1.0), Vec2::Y),
                (vec2(-1.0, -1.0), Vec2::NEG_X),
                (vec2(1.0, -1.0), Vec2::NEG_Y),
            ] {
                for &turn in &turns {
                    let at =
                        self.cropped(rect.center() + core * corner + start.rotate(turn) * radius);
                    let paint = if is_even {
                        even_paint
                    } else {
                        let depth = ((at.y - rect.y) / rect.h).clamp(0.0, 1.0);
                        self.paint(theme::mix(top, bottom, depth), alpha)
                    };
                    self.vertex(at, paint);
                }
            }
        }
        if is_filled {
            // Each corner is filled apart, since slivers across the whole box are slow to rasterise.
            let count = turns.len();
            (0..4).for_each(|corner| self.fill_convex(count, |n| first + corner * count + n));
            self.fill_convex(8, |n| first + n / 2 * count + n % 2 * (count - 1));
        }
        self.join_rings(first, 4 * turns.len(), rings.len());
    }

    /// Fills a ring of `points` vertices in a zigzag from both ends, which has fewer slivers than a fan.
    fn fill_convex(&mut self, points: usize, vertex: impl Fn(usize) -> usize) {
        let nth = |n: usize| vertex(if n.is_multiple_of(2) { n / 2 } else { points - 1 - n / 2 });
        (2..points).for_each(|n| self.batch.triangle([nth(n - 2), nth(n - 1), nth(n)]));
    }

    fn join_rings(&mut self, first: usize, points: usize, rings: usize) {
        for inner in (0..rings - 1).map(|ring| first + ring * points) {
            let mut this = inner + points - 1;
            for next in inner..inner + points {
                self.batch.quad([this, next, next + points, this + points]);
                this = next;
            }
        }
    }

    fn expect_plain(&mut self, rect: Rect) {
        let rect = self.cropped_rect(rect);
        self.batch.expect_plain(rect.w * rect.h / (self.pixel * self.pixel));
    }

    /// Whether a box is upright and its corners too small to see, which saves most of its triangles.
    fn looks_square(&self, rect: Rect, radius: f32) -> bool {
        radius < LEAST_RADIUS * self.pixel && self.has_upright_sides(rect, radius)
    }

    /// Whether a box is neither turned nor a circle.
    fn has_upright_sides(&self, rect: Rect, radius: f32) -> bool {
        is_upright(&self.transform) && 2.0 * radius < rect.size().max_element()
    }

    /// With its straight sides on pixel edges, so that they are crisp. Circles glide freely.
    fn snapped(&self, rect: Rect, radius: f32) -> Rect {
        if !self.has_upright_sides(rect, radius) {
            return rect;
        }
        let Affine2 { matrix2, translation } = self.transform;
        let (x, w) = snap(rect.x, rect.w, matrix2.x_axis.x, translation.x);
        let (y, h) = snap(rect.y, rect.h, matrix2.y_axis.y, translation.y);
        Rect::new(x, y, w, h)
    }

    fn paint(&self, color: Color, alpha: f32) -> Paint {
        Paint::new(color, alpha * self.opacity)
    }

    #[inline]
    fn vertex(&mut self, at: Vec2, paint: Paint) {
        self.batch.vertex(self.transform.transform_point2(at), PLAIN, paint);
    }
}

pub fn is_upright(transform: &Affine2) -> bool {
    transform.x_axis.y == 0.0 && transform.x_axis.x * transform.y_axis.y != 0.0
}

/// Directions from the x axis to the y axis, enough of them for a corner of this radius in pixels.
fn quarter_turn(radius: f32) -> Vec<Vec2> {
    let segments = (radius.max(0.0).sqrt() * 1.3).round().clamp(1.0, 24.0);
    let step = Vec2::from_angle(FRAC_PI_2 / segments);
    std::iter::successors(Some(Vec2::X), |way| Some(step.rotate(*way)))
        .take(segments as usize + 1)
        .collect()
}

/// Ribs in pieces that fit a draw call. Each piece begins with the last rib of the one before.
fn pieces<T>(ribs: &[T]) -> impl Iterator<Item = &[T]> {
    let starts = (0..ribs.len().saturating_sub(1)).step_by(MOST_POINTS - 1);
    starts.map(|start| &ribs[start..ribs.len().min(start + MOST_POINTS)])
}

/// Whether all of a ribbon's ribs are parallel and equally long.
fn is_straight(ribs: &[(f32, [Vec2; 2])]) -> bool {
    ribs.windows(2).all(|pair| {
        let across = pair[0].1[1] - pair[0].1[0];
        let next = pair[1].1[1] - pair[1].1[0];
        across.distance_squared(next) < 1e-4 * across.length_squared()
    })
}

/// A start and a length along one axis, moved to whole pixels.
///
/// Rounding both ends lets neighbours meet with no seam, but would make the lines of a grid
/// differ in thickness at a scale such as 125%.
fn snap(start: f32, length: f32, scale: f32, shift: f32) -> (f32, f32) {
    let nearest = |place: f32| ((place * scale + shift).round() - shift) / scale;
    let pixel = scale.abs().recip();
    let length = if length <= LINE {
        (length / pixel).round() * pixel
    } else {
        nearest(start + length) - nearest(start)
    };
    (nearest(start), length.max(pixel))
}

/// The sideways step at a corner that keeps one unit away from both of its edges.
fn mitre(before: Vec2, after: Vec2) -> Vec2 {
    let middle = (before.normalize_or_zero() + after.normalize_or_zero()).perp() / 2.0;
    middle / middle.length_squared().max(0.25)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_any_scale_lines_are_equally_thick_and_cells_meet() {
        for scale in [0.8, 1.0, 1.16, 1.25, 1.5, 2.625] {
            let snapped = |index: u8, length| snap(f32::from(index) * 28.5, length, scale, 0.3);
            for index in 0..40 {
                assert!((snapped(index, 1.0).1 * scale - scale.round()).abs() < 0.01, "{scale}");
                let (start, length) = snapped(index, 28.5);
                assert!((start + length - snapped(index + 1, 28.5).0).abs() < 0.01, "{scale}");
            }
        }
    }
}
