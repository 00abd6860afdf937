//! What the panel shows besides its controls: the scores, the red panel and the status line.

use super::chart;
use super::layout::{GAP, Layout, Section};
use crate::games::bug::model::Cell;
use crate::games::bug::screen::notice::Notice;
use crate::games::bug::session::{Activity, Sandbox};
use crate::games::bug::strings;
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Color, Rect, RectExt, TextStyle, Vec2, theme, vec2};

const NOTE: TextStyle = TextStyle::sized(11.5).color(theme::MIST);

pub fn draw(canvas: &mut Canvas, layout: &Layout, sandbox: &Sandbox, notice: &Notice) {
    for &(section, rect) in &layout.sections {
        match (section, sandbox.activity()) {
            (Section::Scores, Activity::Improving(search)) => {
                let speed = layout.sections.iter().find(|(section, _)| *section == Section::Speed);
                let area = speed.map_or(rect, |&(_, speed)| rect.combine_with(speed));
                chart::draw(canvas, area.inset_by(0.0, 2.0), search);
            }
            (Section::Scores, _) => draw_scores(canvas, rect, sandbox),
            (Section::Notice, _) => notice.draw(canvas, rect),
            _ => {}
        }
    }
}

fn draw_scores(canvas: &mut Canvas, rect: Rect, sandbox: &Sandbox) {
    let (lang, tiles) = (canvas.lang(), rect.inset_by(0.0, 1.0).columns(2, GAP));
    let (record, kept) = (sandbox.record(), sandbox.preferences().best(sandbox.size()));
    let has_notes = sandbox.preview().is_some() || kept.is_some();
    let lines = |tile: Rect| {
        let least = if has_notes { 53.0 } else { 40.0 };
        let size = vec2(tile.w - 16.0, (tile.h - 22.0).clamp(least, least + 8.0));
        let mut area = Rect::around(tile.center(), size);
        let (name, note) = (area.cut_top(15.0), area.cut_bottom(least - 40.0));
        [name, area, note]
    };
    tiles.iter().for_each(|&tile| canvas.rect(tile, 11.0, theme::BLACK.with_alpha(0.22)));
    let (left, right) = (lines(tiles[0]), lines(tiles[1]));
    draw_score(canvas, left, strings::SCORE.of(lang), sandbox.score(), theme::CREAM, false);
    let (score, is_assisted) = record.map_or((0, false), |best| (best.score, best.is_assisted));
    draw_score(canvas, right, strings::RECORD.of(lang), score, theme::AMBER, is_assisted);
    if let Some(preview) = sandbox.preview() {
        canvas.text(&preview.label(lang), left[2], NOTE);
    }
    if let Some(kept) = kept {
        let text = strings::KEPT_RECORD.fill(lang, &[&lang.number(kept.score())]);
        draw_marked(canvas, &text, right[2], NOTE, kept.is_assisted());
    }
}

/// Writes the line under the field, which tells of one cell too.
pub fn draw_status(canvas: &mut Canvas, mut line: Rect, sandbox: &Sandbox, cell: Cell) {
    let (lang, style) = (canvas.lang(), TextStyle::sized(13.0));
    let mut place = strings::CELL.fill(lang, &[&(cell.column + 1), &(cell.row + 1)]);
    if let Some(run) = sandbox.run().filter(|_| !sandbox.maze().is_wall(cell)) {
        place = format!("{place} · {}", strings::VISITS.count(lang, run.trace().visits(cell)));
    }
    let rule = strings::rule_name(sandbox.preferences().rule()).of(lang);
    let walls = strings::WALLS.count(lang, sandbox.maze().walls().count() as u64);
    canvas.text(&place, line.cut_right(style.width(&place) + 8.0), style.right());
    canvas.text(&format!("{} · {rule} · {walls}", sandbox.size()), line, style);
}

/// Writes a name and, under it, a number as large as it fits.
fn draw_score(
    canvas: &mut Canvas,
    [top, area, _]: [Rect; 3],
    name: &str,
    score: u64,
    color: Color,
    is_assisted: bool,
) {
    canvas.text(name, top, TextStyle::CAPTION);
    let number = canvas.lang().number(score);
    canvas.mark(format_args!("{name}: {score}"), area);
    let room = area.w - if is_assisted { 18.0 } else { 0.0 };
    let fits = |style: &TextStyle| style.width(&number) <= room;
    let style = [22.0, 17.0].map(|size| TextStyle::sized(size).bold()).into_iter().find(fits);
    draw_marked(
        canvas,
        &number,
        area,
        style.unwrap_or(TextStyle::sized(13.0).bold()).color(color),
        is_assisted,
    );
}

/// Writes a line, with sparkles after it if the search helped.
fn draw_marked(
    canvas: &mut Canvas,
    text: &str,
    mut rect: Rect,
    style: TextStyle,
    is_assisted: bool,
) {
    if is_assisted {
        rect.w = rect.w.min(style.width(text) + 19.0);
        canvas.tinted(Icon::Sparkles.sprite(), rect.cut_right(15.0).fit(Vec2::ONE), theme::SKY);
        rect.cut_right(3.0);
    }
    canvas.text(text, rect, style);
}
