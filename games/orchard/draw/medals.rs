//! Medals, and the times that earn them.

use std::time::Duration;

use super::brush::Brush;
use crate::games::orchard::levels::MedalTimes;
use crate::games::orchard::strings as s;
use crate::kit::ui::Medal;
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, clock_text, theme, vec2};

/// Draws a medal on its ribbon in a square. Tests find it as `Gold medal`, and so on.
pub fn draw_medal(canvas: &mut Canvas, rect: Rect, medal: Medal) {
    let (face, rim) = (medal.color(), theme::mix(medal.color(), theme::BLACK, 0.28));
    let point = |x: f32, y: f32| rect.center() + vec2(x, y) * rect.h;
    for (side, color) in [(-1.0, theme::SKY), (1.0, theme::CORAL)] {
        let corners = [(0.36, -0.5), (0.1, -0.5), (-0.13, -0.05), (0.13, -0.05)];
        canvas.polygon(corners.map(|(x, y)| point(side * x, y)), color);
    }
    let middle = point(0.0, 0.14);
    canvas.circle(middle, rect.h * 0.36, rim);
    canvas.circle(middle, rect.h * 0.28, face);
    Brush::PLAIN.tinted(rim).put(canvas, "sparkle", middle, rect.h * 0.42);
    canvas.mark(format_args!("{medal:?} medal"), rect);
}

/// Draws a level's three medals with their times in a row, and lights the `earned` one.
pub fn medal_times(canvas: &mut Canvas, rect: Rect, times: MedalTimes, earned: Option<Medal>) {
    let lang = canvas.lang();
    for (cell, medal) in rect.columns(3, 6.0).into_iter().zip(Medal::ALL) {
        let time = clock_text(Duration::from_secs(times.seconds(medal).into()));
        let is_earned = earned == Some(medal);
        canvas.rect(cell, 10.0, theme::WHITE.with_alpha(if is_earned { 0.16 } else { 0.06 }));
        if is_earned {
            canvas.outline(cell, 10.0, 2.0, theme::AMBER);
            canvas.mark(format_args!("{medal:?} earned"), cell);
        }
        let mut line = Rect::around(cell.center(), vec2(66.0, cell.h));
        draw_medal(canvas, line.cut_left(24.0).fit(Vec2::ONE), medal);
        canvas.described(
            cell,
            || {
                if is_earned { s::MEDAL_EARNED } else { s::MEDAL_TIME }
                    .fill(lang, &[&medal.name().of(lang), &time])
            },
            |canvas| {
                canvas.text(&time, line, TextStyle::BODY.bold().centred());
            },
        );
    }
}
