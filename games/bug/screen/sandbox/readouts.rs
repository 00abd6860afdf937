//! What the panel shows besides its controls: the scores, the red panel and the status.

use super::chart;
use super::layout::{GAP, Layout, Section};
use super::messages::{origin_icon, origin_name};
use crate::games::bug::model::{Cell, Rule};
use crate::games::bug::screen::field::{Viewport, effects, short_count, speech};
use crate::games::bug::screen::notice::Notice;
use crate::games::bug::session::{Activity, Forecast, Origin, Sandbox};
use crate::games::bug::strings;
use crate::kit::{Canvas, Color, Lang, Rect, RectExt, TextStyle, Vec2, theme, vec2};

const NOTE: TextStyle = TextStyle::sized(11.5).color(theme::MIST);
/// The room that the sign of a maze's origin takes after a number.
const SIGN: f32 = 18.0;

pub fn draw(canvas: &mut Canvas, layout: &Layout, sandbox: &Sandbox, notice: &Notice) {
    for &(section, rect) in &layout.sections {
        match (section, sandbox.activity()) {
            (Section::Scores, Activity::Improving(search)) => {
                // In the panel, the chart also takes the place of the controls below the scores.
                let speed = layout.place_of(Section::Speed).filter(|_| !layout.is_folded());
                let area = speed.map_or(rect, |speed| rect.combine_with(speed).inset_by(0.0, 2.0));
                chart::draw(canvas, area, search);
            }
            (Section::Scores, _) => draw_scores(canvas, rect, sandbox, layout.has_status()),
            (Section::Notice, _) => notice.draw(canvas, rect),
            _ => {}
        }
    }
}

/// A number with its name, and perhaps a note under it.
struct Tile {
    name: &'static str,
    score: u64,
    color: Color,
    origin: Option<Origin>,
    note: Option<(String, Option<Origin>)>,
}

fn draw_scores(canvas: &mut Canvas, rect: Rect, sandbox: &Sandbox, has_status: bool) {
    let (lang, places) = (canvas.lang(), rect.inset_by(0.0, 1.0).columns(2, GAP));
    let is_outdated = sandbox.is_score_outdated();
    let outdated = is_outdated.then(|| strings::BEFORE_EDIT.of(lang).to_owned());
    let forecast = sandbox.forecast().map(|forecast| forecast_text(forecast, lang));
    // With no status line, nothing else would say that the bug follows another rule.
    let rule = (!has_status && sandbox.rule() != Rule::default())
        .then(|| strings::RULE_NOTE.fill(lang, &[&strings::rule_name(sandbox.rule()).of(lang)]));
    let latest = Tile {
        name: strings::SCORE.of(lang),
        score: sandbox.score(),
        color: if is_outdated { theme::MIST } else { theme::CREAM },
        origin: None,
        note: forecast.or(outdated).or(rule).map(|note| (note, None)),
    };
    let kept = sandbox.records.best_for(sandbox.editor().draft()).map(|record| {
        let note = |score: String| strings::KEPT_RECORD.fill(lang, &[&sandbox.size(), &score]);
        let short = short_count(record.score, lang);
        let bare = format!("{}: {short}", sandbox.size());
        let fits = |note: &String| NOTE.width(note) * 0.8 <= places[1].w - 16.0 - SIGN;
        let notes = [note(lang.number(record.score)), note(short)];
        (notes.into_iter().find(fits).unwrap_or(bare), Some(record.draft.origin))
    });
    let record = Tile {
        name: strings::RECORD.of(lang),
        score: sandbox.records.session().map_or(0, |record| record.0.score),
        color: theme::AMBER,
        origin: sandbox.records.session().map(|record| record.0.draft.origin),
        note: kept,
    };
    let has_notes = latest.note.is_some() || record.note.is_some();
    for (tile, rect) in [latest, record].iter().zip(places) {
        canvas.described(rect, || tile.spoken(lang), |canvas| tile.draw(canvas, rect, has_notes));
    }
}

fn forecast_text(forecast: Forecast, lang: Lang) -> String {
    let score = match forecast {
        Forecast::CutOff => strings::NO_WAY.of(lang).to_owned(),
        Forecast::Above(steps) => format!("> {}", lang.number(steps)),
        Forecast::Exactly(steps) => lang.number(steps),
    };
    strings::FORECAST.fill(lang, &[&score])
}

impl Tile {
    fn spoken(&self, lang: Lang) -> String {
        let whose = |origin: Option<Origin>| {
            origin.map(|origin| format!(", {}", origin_name(origin).of(lang))).unwrap_or_default()
        };
        let mut text = format!("{}: {}{}", self.name, lang.number(self.score), whose(self.origin));
        if let Some((note, origin)) = &self.note {
            text += &format!(". {note}{}", whose(*origin));
        }
        text
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, has_notes: bool) {
        canvas.rect(rect, 11.0, theme::BLACK.with_alpha(0.22));
        let note_height = if has_notes { 13.0 } else { 0.0 };
        let least = 39.0 + note_height;
        let size = vec2(rect.w - 16.0, (rect.h - 22.0).clamp(least, least + 8.0));
        let mut area = Rect::around(rect.center(), size);
        canvas.text(self.name, area.cut_top(15.0), TextStyle::CAPTION);
        let note_area = area.cut_bottom(note_height);
        if let Some((note, origin)) = &self.note {
            draw_signed(canvas, note, note_area, NOTE, *origin);
        }
        canvas.mark(format_args!("{}: {}", self.name, self.score), area);
        let number = canvas.lang().number(self.score);
        let room = area.w - if self.origin.is_some() { SIGN } else { 0.0 };
        let style = |size: f32| TextStyle::sized(size).bold().color(self.color);
        let size = [22.0, 17.0].into_iter().find(|&size| style(size).width(&number) <= room);
        draw_signed(canvas, &number, area, style(size.unwrap_or(13.0)), self.origin);
    }
}

/// Writes a line, with the sign of an origin after it.
fn draw_signed(
    canvas: &mut Canvas,
    text: &str,
    mut rect: Rect,
    style: TextStyle,
    origin: Option<Origin>,
) {
    if let Some(origin) = origin {
        rect.w = rect.w.min(style.width(text) + SIGN + 1.0);
        let sign = rect.cut_right(SIGN - 4.0).fit(Vec2::ONE);
        canvas.tinted(origin_icon(origin).sprite(), sign, theme::SKY);
        rect.cut_right(4.0);
    }
    canvas.text(text, rect, style);
}

/// Writes what the field is and what one cell holds: on one line, or on two if there is height.
pub fn draw_status(canvas: &mut Canvas, mut rect: Rect, sandbox: &Sandbox, cell: Cell) {
    let (lang, style) = (canvas.lang(), TextStyle::sized(13.0));
    // The lawn's light patches would leave too little contrast.
    canvas.rect(rect.inset_by(-4.0, 0.0), 6.0, theme::INK.with_alpha(0.25));
    let mut place = speech::place(cell, lang);
    if let Some(visits) = exact_count(sandbox, cell, lang) {
        place = format!("{place} · {visits}");
    }
    let rule = strings::rule_name(sandbox.rule()).of(lang);
    let walls = strings::WALLS.count(lang, sandbox.maze().walls().count() as u64);
    let has_two_lines = rect.h >= 2.0 * style.line_height();
    let place_area = if has_two_lines {
        rect.cut_bottom(rect.h / 2.0)
    } else {
        rect.cut_right(style.width(&place) + 8.0)
    };
    canvas.unspoken(|canvas| canvas.text(&place, place_area, style.right()));
    let summary = format!("{} · {rule} · {walls}", sandbox.size());
    canvas.text(&summary, rect, if has_two_lines { style.right() } else { style });
}

/// Writes a cell's exact count in a bubble beside it, for screens with no status.
pub fn draw_bubble(canvas: &mut Canvas, view: &Viewport, sandbox: &Sandbox, cell: Cell) {
    let square = view.square(cell);
    let Some(text) = exact_count(sandbox, cell, canvas.lang()) else { return };
    if !view.window.contains(square.center()) {
        return;
    }
    let (style, frame) = (TextStyle::sized(14.0).bold().centred(), view.frame());
    let mut bubble = Rect::around(square.center(), vec2(style.width(&text) + 20.0, 28.0));
    // Above the finger, unless that is off the field.
    let above = square.y - bubble.h - 14.0;
    bubble.y = if above >= frame.y { above } else { square.bottom() + 14.0 };
    bubble.x = bubble.x.min(frame.right() - bubble.w).max(frame.x);
    canvas.line([square.center(), vec2(square.center().x, bubble.center().y)], 2.0, theme::INK);
    canvas.rect(bubble, 9.0, theme::INK);
    canvas.outline(bubble, 9.0, 1.0, theme::WHITE.with_alpha(0.4));
    canvas.unspoken(|canvas| canvas.text(&text, bubble, style));
}

fn exact_count(sandbox: &Sandbox, cell: Cell, lang: Lang) -> Option<String> {
    let trace = sandbox.trace().filter(|_| !sandbox.maze().is_wall(cell));
    let visits = trace.map(|trace| strings::VISITS.count(lang, trace.visits(cell)));
    effects::describe(sandbox.effects(), cell, lang).or(visits)
}
