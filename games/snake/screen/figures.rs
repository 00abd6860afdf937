//! Numbers and gauges, as the panels of both games show them.

use std::f32::consts::TAU;

use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, theme, vec2};

/// Draws a ring inside a square, lit clockwise from the top for `share` of the way round.
pub(super) fn draw_ring(canvas: &mut Canvas, rect: Rect, width: f32, share: f32) {
    let arc = |share: f32| {
        let way = move |n: u8| Vec2::from_angle(TAU * (f32::from(n) / 48.0 * share - 0.25));
        (0..=48).map(move |n| rect.center() + way(n) * (rect.w - width) / 2.0)
    };
    canvas.line(arc(1.0), width, theme::mix(theme::SLATE, theme::MIST, 0.25));
    if share > 0.0 {
        canvas.line(arc(share), width, theme::AMBER);
    }
}

/// Draws a caption over a value in `style`. Tests find it as `CAPTION: VALUE`.
pub fn draw_figure(canvas: &mut Canvas, rect: Rect, caption: &str, value: &str, style: TextStyle) {
    let mut lines = Rect::around(rect.center(), vec2(rect.w, 19.0 + style.size));
    let mut caption_style = TextStyle::CAPTION.color(theme::CREAM);
    caption_style.align = style.align;
    canvas.described(
        rect,
        || format!("{caption}: {value}"),
        |canvas| {
            canvas.text(caption, lines.cut_top(18.0), caption_style);
            canvas.text(value, lines, style);
        },
    );
    canvas.mark(format_args!("{caption}: {value}"), rect);
}
