//! The chart of the chance to win, move by move.

use super::super::guides::Pointing;
use super::{Cursor, text};
use crate::games::patience::hints::review::Blame;
use crate::kit::theme::{self, AMBER, CREAM, INK, LEAF, WHITE};
use crate::kit::{Canvas, Color, Pointer, Rect, RectExt, TextStyle, Vec2, vec2};

const BACKGROUND: Color = Color::from_hex(0x0F1E23);
const TITLE_HEIGHT: f32 = 22.0;
/// A tap this near to a setback's sign means that setback.
const REACH: f32 = 12.0;

/// The turn that a press on the chart asks for.
pub fn turn_at(chart: Rect, cursor: &Cursor, pointer: &Pointer) -> usize {
    let plot = plot(chart);
    let exact = (pointer.at.x - plot.x) / plot.w.max(1.0) * cursor.last_turn() as f32;
    let distance = |turn: usize| (point(plot, cursor, turn, 0.0).x - pointer.at.x).abs();
    let setbacks = cursor.report.setbacks.iter().map(|setback| setback.turn);
    let near = setbacks.filter(|&turn| !pointer.has_strayed && distance(turn) < REACH);
    near.min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(exact.round() as usize)
}

pub fn draw(canvas: &mut Canvas, chart: Rect, cursor: &Cursor) {
    let (lang, plot) = (canvas.lang(), plot(chart));
    canvas.rect(chart, 12.0, BACKGROUND);
    canvas.mark("chart", plot);
    canvas.drag_area(chart);
    canvas.described(
        chart,
        || text::chart_summary(cursor, lang),
        |canvas| {
            let mut title = Rect { y: chart.y + 2.0, h: TITLE_HEIGHT, ..chart.inset_by(10.0, 0.0) };
            let (value, style) =
                (text::chance(cursor, lang), TextStyle::sized(15.0).bold().right());
            canvas.text(&value, title.cut_right(style.width(&value) + 6.0), style);
            canvas.text(text::CHANCE.of(lang), title, TextStyle::CAPTION);
        },
    );
    draw_curve(canvas, plot, cursor);

    let chances = &cursor.report.chances;
    let chance_at = |turn: usize| chances.get(turn).copied().flatten();
    let foot = point(plot, cursor, cursor.turn, 0.0);
    canvas.line([vec2(foot.x, plot.y - 3.0), foot + Vec2::Y * 4.0], 2.0, CREAM);
    if let Some(chance) = chance_at(cursor.turn) {
        canvas.circle(point(plot, cursor, cursor.turn, chance), 5.5, CREAM);
    }
    for setback in &cursor.report.setbacks {
        let at = point(plot, cursor, setback.turn, chance_at(setback.turn).unwrap_or(0.0));
        let size = if setback.turn == cursor.turn { 19.0 } else { 15.0 };
        draw_sign(canvas, Rect::around(at, Vec2::splat(size)), setback.blame);
    }
    if !cursor.report.is_complete {
        let done = chances.iter().flatten().count() as f32 / (cursor.turns.len() + 2) as f32;
        let bar = Rect::new(plot.x, chart.bottom() - 4.0, (plot.w * done).max(6.0), 2.5);
        canvas.rect(bar, 1.2, AMBER);
        canvas.mark("review progress", bar);
    }
}

/// An exclamation mark for a mistake, and a die for bad luck.
pub fn draw_sign(canvas: &mut Canvas, rect: Rect, blame: Blame) {
    let (centre, unit) = (rect.center(), rect.w / 8.0);
    let radius = if blame == Blame::Mistake { rect.w / 2.0 } else { 2.0 * unit };
    canvas.rect(rect.inset(-1.5), radius + 1.5, BACKGROUND);
    canvas.rect(rect, radius, color(blame));
    if blame == Blame::Mistake {
        canvas.line([-2.1, 0.2].map(|y| centre + vec2(0.0, y * unit)), 1.2 * unit, WHITE);
        canvas.circle(centre + vec2(0.0, 2.1 * unit), 0.7 * unit, WHITE);
    } else {
        for along in [-1.9, 0.0, 1.9] {
            canvas.circle(centre + vec2(along, -along) * unit, 0.75 * unit, INK);
        }
    }
}

pub fn color(blame: Blame) -> Color {
    if blame == Blame::Mistake { Pointing::Mistake } else { Pointing::Unlucky }.color()
}

/// The line through the turns that are judged so far, the area under it, and each fall in its colour.
fn draw_curve(canvas: &mut Canvas, plot: Rect, cursor: &Cursor) {
    let chances = &cursor.report.chances;
    let judged = chances.iter().enumerate();
    let points: Vec<_> =
        judged.filter_map(|(turn, &chance)| Some(point(plot, cursor, turn, chance?))).collect();
    let (floor, fill) = (plot.bottom() + 1.0, theme::mix(BACKGROUND, LEAF, 0.3));
    for pair in points.windows(2) {
        // The strips overlap, or their smoothed edges would show as seams.
        let (left, right) = (pair[0] - Vec2::X * 0.5, pair[1] + Vec2::X * 0.5);
        canvas.polygon([left, right, right.with_y(floor), left.with_y(floor)], fill);
    }
    for level in [0.0, 0.5, 1.0] {
        let line = Rect { y: (plot.y + plot.h * level).round(), h: 1.0, ..plot };
        canvas.rect(line, 0.0, WHITE.with_alpha(0.1));
    }
    if points.len() > 1 {
        canvas.line(points, 2.2, theme::mix(LEAF, WHITE, 0.3));
    }
    for setback in cursor.report.setbacks.iter().filter(|setback| setback.fall.is_some()) {
        let end = |turn: usize| Some(point(plot, cursor, turn, chances[turn]?));
        let ends = end(setback.turn).zip(end(setback.turn + 1));
        if let Some((from, to)) = ends.filter(|(from, to)| to.y > from.y) {
            canvas.line([from, to], 3.2, color(setback.blame));
        }
    }
}

fn plot(mut chart: Rect) -> Rect {
    chart.cut_top(TITLE_HEIGHT + 3.0);
    chart.inset_by(14.0, (chart.h * 0.08).clamp(7.0, 12.0))
}

fn point(plot: Rect, cursor: &Cursor, turn: usize, chance: f32) -> Vec2 {
    let along = turn as f32 / cursor.last_turn().max(1) as f32;
    plot.point() + plot.size() * vec2(along, 1.0 - chance)
}
