//! The plot of a search's progress.

use crate::games::bug::session::Improvement;
use crate::games::bug::strings;
use crate::kit::{Canvas, Rect, RectExt, TextStyle, Vec2, clock_text, theme, vec2};

/// A chart below this height does without margins.
const LOW: f32 = 80.0;

/// Draws the best score against time. The scale is logarithmic, as scores multiply.
pub fn draw(canvas: &mut Canvas, rect: Rect, search: &Improvement) {
    let lang = canvas.lang();
    canvas.rect(rect, 11.0, theme::BLACK.with_alpha(0.28));
    let is_low = rect.h < LOW;
    let mut plot = rect.inset_by(12.0, if is_low { 4.0 } else { 8.0 });
    let mut heading = plot.cut_top(26.0);
    plot.cut_top(if is_low { 0.0 } else { 6.0 });
    canvas.text(&clock_text(search.elapsed()), heading.cut_right(56.0), TextStyle::CAPTION.right());
    let found = strings::FOUND.of(lang);
    canvas.text(found, heading.cut_left(TextStyle::CAPTION.width(found) + 8.0), TextStyle::CAPTION);
    let score = if search.score() == 0 { "…".to_owned() } else { lang.number(search.score()) };
    canvas.text(&score, heading, TextStyle::TITLE.color(theme::AMBER));
    for share in [0.0, 0.5, 1.0] {
        let rule = Rect { y: (plot.y + plot.h * share).round(), h: 1.0, ..plot };
        canvas.rect(rule, 0.0, theme::WHITE.with_alpha(0.08));
    }

    let height = |score: u64| (score as f32 / search.first_score().max(1) as f32).ln();
    let extent = vec2(search.elapsed().as_secs_f32().max(5.0), height(search.score()).max(0.7));
    let point = |seconds: f32, score: u64| {
        let share = vec2(seconds, height(score).max(0.0)) / extent;
        vec2(plot.x + plot.w * share.x, plot.bottom() - plot.h * share.y)
    };
    let mut line = vec![point(0.0, search.first_score().max(1))];
    for &(time, score) in
        search.history().iter().chain([&(search.elapsed(), search.score().max(1))])
    {
        let (last, next) = (line[line.len() - 1], point(time.as_secs_f32(), score));
        if next.distance(last) >= 2.0 {
            line.push(next);
        }
    }
    for pair in line.windows(2) {
        let floor = |point: Vec2| vec2(point.x, plot.bottom());
        canvas.polygon(
            [pair[0], pair[1], floor(pair[1]), floor(pair[0])],
            theme::AMBER.with_alpha(0.16),
        );
    }
    canvas.circle(line[line.len() - 1], 3.5, theme::AMBER);
    canvas.line(line, 2.0, theme::AMBER);
    canvas.mark("chart", plot);
}
