//! How well text stands out from what is drawn behind it, worked out from the display list.

use crate::kit::atlas::{Pixels, Sheet};
use crate::kit::canvas::{Pen, Shape};
use crate::kit::{Canvas, Color, Rect, RectExt, Sprite, TextStyle, Vec2, theme, vec2};
use std::collections::BTreeMap;

/// Where a line of text is looked behind, as shares of its width.
const SAMPLES: [f32; 3] = [0.15, 0.5, 0.85];

/// Finds the colour at a point of a frame. It keeps the atlases that it has decoded.
#[derive(Default)]
pub struct Colors {
    atlases: BTreeMap<usize, Option<Pixels>>,
}

impl Colors {
    /// Each line of text that has less contrast than WCAG asks, with the contrast that it has.
    ///
    /// As in WCAG, what is disabled, fading or under a dialog does not count, nor does a watermark:
    /// one translucent sign, like the ace on an empty foundation.
    pub fn faint_texts(&mut self, canvas: &Canvas) -> Vec<String> {
        let shapes = &canvas.shapes;
        let is_dialog =
            |shape: &Shape| matches!(shape, Shape::Mark { name, .. } if name == "dialog");
        let first = shapes.iter().rposition(|(shape, _)| is_dialog(shape)).unwrap_or(0);
        let mut faint = Vec::new();
        for (index, (shape, pen)) in shapes.iter().enumerate().skip(first) {
            let Shape::Text { text, rect, style } = shape else { continue };
            let is_watermark = style.color.a < 1.0 && text.chars().count() == 1;
            if pen.opacity < 1.0
                || is_watermark
                || text.trim().is_empty()
                || is_shadow(text, &shapes[index + 1..])
            {
                continue;
            }
            let points = SAMPLES.map(|share| rect.point() + rect.size() * vec2(share, 0.5));
            let points = points.map(|point| pen.transform.transform_point2(point));
            let shown = points.into_iter().filter(|&at| pen.clip.is_none_or(|it| it.contains(at)));
            let each = shown.map(|at| {
                let behind = self.color_at(at, &shapes[..index]);
                contrast(over(style.color, behind), behind)
            });
            let needed = least_contrast(style, pen);
            let least = each.min_by(f32::total_cmp).filter(|&least| least < needed);
            faint.extend(least.map(|least| format!("{text} ({least:.2}:1)")));
        }
        faint
    }

    fn color_at(&mut self, at: Vec2, shapes: &[(Shape, Pen)]) -> Color {
        let unclipped = shapes.iter().filter(|(_, pen)| pen.clip.is_none_or(|it| it.contains(at)));
        unclipped.fold(theme::BLACK, |behind, (shape, pen)| {
            match self.paint(shape, pen.transform.inverse().transform_point2(at)) {
                Some(paint) => over(paint.with_alpha(paint.a * pen.opacity), behind),
                None => behind,
            }
        })
    }

    /// What a shape paints at a point. Lines are too thin to be a background.
    fn paint(&mut self, shape: &Shape, at: Vec2) -> Option<Color> {
        let share = |rect: &Rect| rect.contains(at).then(|| (at - rect.point()) / rect.size());
        match shape {
            Shape::Box { rect, radius, top, bottom, .. } => {
                let radius = radius.min(rect.size().min_element() / 2.0);
                let core = rect.inset(radius);
                let nearest = at.clamp(core.point(), core.point() + core.size());
                let height = share(rect).filter(|_| nearest.distance(at) <= radius)?.y;
                Some(theme::mix(*top, *bottom, height))
            }
            Shape::Polygon { points, color } => is_inside(at, points).then_some(*color),
            Shape::Sprite { sprite, rect, tint } => self.texel(sprite, share(rect)?, *tint),
            Shape::Backdrop { tile, side, rect, centre, edge } => {
                let reach = (share(rect)? - 0.5).length_squared() * 2.0;
                let tint = theme::mix(*centre, *edge, reach.min(1.0).powf(0.8));
                self.texel(tile, ((at - rect.point()) / *side).fract(), tint)
            }
            Shape::Mosaic { rect, columns, cells, palette } => {
                let counts = vec2(*columns as f32, cells.len().div_ceil(*columns) as f32);
                let place = share(rect)? * counts;
                let cell = cells.get(place.y as usize * columns + place.x as usize)?;
                palette.get(usize::from(*cell)).copied()
            }
            _ => None,
        }
    }

    /// The tinted pixel that lies at these shares of a sprite's width and height.
    fn texel(&mut self, sprite: &Sprite, share: Vec2, tint: Color) -> Option<Color> {
        let pixels = match &sprite.sheet {
            Sheet::Loaded(pixels) => pixels.as_ref(),
            Sheet::Embedded(atlas) => {
                let decoded = self.atlases.entry(sprite.sheet.address());
                decoded.or_insert_with(|| Pixels::decode(atlas.png())).as_ref()?
            }
        };
        let at = sprite.region.point() + sprite.region.size() * share;
        let index = at.y as usize * usize::from(pixels.width) + at.x as usize;
        let rgba: [u8; 4] = *pixels.rgba.get(4 * index..)?.first_chunk()?;
        Some(Color::from_vec(Color::from(rgba).to_vec() * tint.to_vec()))
    }
}

/// WCAG asks less of large text: 18 points, or 14 in bold.
fn least_contrast(style: &TextStyle, pen: &Pen) -> f32 {
    let points = style.size * pen.transform.y_axis.length() * 0.75;
    if points >= if style.is_bold { 14.0 } else { 18.0 } { 3.0 } else { 4.5 }
}

/// Whether the same text is written again at once, over this.
fn is_shadow(text: &str, later: &[(Shape, Pen)]) -> bool {
    matches!(later.first(), Some((Shape::Text { text: next, .. }, _)) if next == text)
}

/// Whether a point lies in a convex polygon.
fn is_inside(at: Vec2, corners: &[Vec2]) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let sides: Vec<f32> = edges.map(|(&from, &to)| (to - from).perp_dot(at - from)).collect();
    sides.iter().all(|&side| side > 0.0) || sides.iter().all(|&side| side < 0.0)
}

fn over(paint: Color, behind: Color) -> Color {
    theme::mix(behind, paint.with_alpha(1.0), paint.a)
}

/// WCAG's ratio of two colours' brightness.
fn contrast(one: Color, other: Color) -> f32 {
    let linear =
        |part: f32| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    let brightness =
        |Color { r, g, b, .. }| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    let ratio = brightness(one) / brightness(other);
    ratio.max(1.0 / ratio)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::canvas::Detail;
    use crate::kit::{Lang, Screen};

    #[test]
    fn grey_on_white_is_judged_as_wcag_judges_it() {
        let screen = Screen::new(vec2(100.0, 100.0), Lang::ENGLISH);
        let mut canvas = Canvas::new(screen, Detail::Marks);
        canvas.rect(screen.bounds, 0.0, theme::WHITE);
        for (text, size, rgb) in [
            ("a", 15.0, 0x767676),
            ("b", 15.0, 0x777777),
            ("c", 24.0, 0x949494),
            ("d", 24.0, 0x969696),
        ] {
            canvas.text(text, screen.bounds, TextStyle::sized(size).color(Color::from_hex(rgb)));
        }
        assert_eq!(Colors::default().faint_texts(&canvas), ["b (4.48:1)", "d (2.96:1)"]);
    }
}
