//! The buttons and the words around a review's chart and table.

use super::super::action::{Action, ReviewAction};
use super::frame::Frame;
use super::text::{self, *};
use super::{Cursor, chart};
use crate::games::patience::hints::review::{Blame, Setback};
use crate::kit::ui::{Control, Icon};
use crate::kit::{Canvas, Lang, Phrase, Rect, RectExt, TextStyle, Vec2, theme, words};

/// How many setbacks get a button.
const MOST_LISTED: usize = 3;
/// The room that a button's sign takes.
const SIGN: f32 = 26.0;

pub fn controls(
    cursor: &Cursor,
    frame: &Frame,
    is_running: bool,
    lang: Lang,
) -> Vec<Control<Action>> {
    let close =
        Control::icon_button(frame.close, Icon::Close, words::CLOSE.of(lang), Action::CloseReview);
    let mut controls = vec![close.quiet()];

    let mut listed = cursor.report.worst();
    listed.truncate(MOST_LISTED);
    listed.sort_by_key(|setback| setback.turn);
    let area = frame.setbacks;
    let cells = if area.h > area.w / 2.0 {
        area.rows(MOST_LISTED, 6.0)
    } else {
        area.columns(listed.len().max(1), 6.0)
    };
    for (setback, cell) in listed.into_iter().zip(cells) {
        controls.push(setback_button(setback, cell, lang).selected(setback.turn == cursor.turn));
    }

    let cells = frame.steps.columns(3, 4.0);
    let step = |index: usize, icon, label: Phrase, action| {
        Control::icon_button(cells[index], icon, label.of(lang), Action::Review(action))
            .repeatable()
    };
    let (icon, label) = if is_running { (Icon::Pause, words::PAUSE) } else { (Icon::Play, REPLAY) };
    controls.extend([
        step(0, Icon::Left, STEP_BACK, ReviewAction::Back).enabled(cursor.turn > 0).id("back"),
        step(1, icon, label, ReviewAction::ToggleReplay).id("replay"),
        step(2, Icon::Right, STEP_FORWARD, ReviewAction::Forward)
            .enabled(cursor.played().is_some())
            .id("forward"),
        Control::button(frame.play_on, PLAY_ON.of(lang), Action::PlayOn)
            .primary()
            .enabled(!cursor.play.table().is_won()),
    ]);
    controls
}

/// The conclusion, and what there is to say of the move that is shown.
pub fn draw_texts(canvas: &mut Canvas, cursor: &Cursor, frame: &Frame) {
    let lang = canvas.lang();
    if let Some(title) = frame.title {
        canvas.text(REVIEW.of(lang), title, TextStyle::TITLE);
    }
    let (headline, bold) = (text::headline(cursor, lang), TextStyle::sized(17.0).bold());
    let color = if cursor.report.conclusion.is_some() { theme::CREAM } else { theme::MIST };
    draw_fitted(canvas, frame.headline, &[(&headline, bold.color(color))]);
    if cursor.report.is_complete && cursor.report.setbacks.is_empty() {
        let style = TextStyle::BODY.color(theme::MIST).centred();
        draw_fitted(canvas, frame.setbacks, &[(NO_SETBACK.of(lang), style)]);
    }

    let blame = cursor.setback().map(|setback| setback.blame);
    let color = blame.map_or(theme::CREAM, |it| theme::mix(chart::color(it), theme::WHITE, 0.4));
    let (title, detail) = (text::title(cursor, lang), text::detail(cursor, lang));
    let mut lines = vec![(&*title, bold.color(color).centred())];
    lines.extend(detail.as_deref().map(|detail| (detail, TextStyle::BODY.centred())));
    draw_fitted(canvas, frame.caption, &lines);
}

fn setback_button(setback: &Setback, cell: Rect, lang: Lang) -> Control<Action> {
    let Setback { turn, blame, .. } = *setback;
    let name = if blame == Blame::Mistake { MISTAKE } else { BAD_LUCK }.of(lang);
    let number = MOVE_NUMBER.fill(lang, &[&(turn + 1)]);
    let fall = text::fall(setback, lang);
    let draw = move |canvas: &mut Canvas, mut rect: Rect| {
        let color = chart::color(blame);
        canvas.rect(rect, 12.0, theme::mix(theme::INK, color, 0.3));
        let (mut bold, mut plain) = (TextStyle::sized(14.0).bold(), TextStyle::sized(12.5));
        let width = bold.width(&number).max(plain.width(name)) + 1.0;
        rect = rect.inset(3.0);
        let fall = fall.as_deref().unwrap_or_default();
        let is_wide = rect.w >= width + SIGN + bold.width("100% → 100%") + 24.0;
        if is_wide {
            rect = rect.inset_by(10.0, 0.0);
            canvas.text(fall, rect, bold.right());
        } else if rect.w >= width + SIGN {
            rect = rect.inset_by((rect.w - width - SIGN) / 2.0, 0.0);
        }
        if rect.w + 0.5 >= width + SIGN {
            let sign = rect.cut_left(SIGN).center() - Vec2::X * 3.0;
            chart::draw_sign(canvas, Rect::around(sign, Vec2::splat(18.0)), blame);
        } else {
            (bold, plain) = (bold.centred(), plain.centred());
        }
        let mut lines = Rect::around(rect.center(), rect.size().with_y(34.0));
        canvas.text(&number, lines.cut_top(18.0), bold);
        canvas.text(name, lines, plain);
    };
    let action = Action::Review(ReviewAction::GoTo(turn));
    Control::picture(cell, text::setback_title(setback, lang), action, draw).id(("setback", turn))
}

/// Paragraphs in the middle of an area, in letters as much smaller as lets them all fit.
fn draw_fitted(canvas: &mut Canvas, area: Rect, paragraphs: &[(&str, TextStyle)]) {
    let shrunk = |by: u8| {
        paragraphs.iter().map(move |&(text, mut style)| {
            style.size -= f32::from(by);
            (text, style)
        })
    };
    let height = |by| shrunk(by).map(|(text, style)| style.height(text, area.w)).sum::<f32>();
    let by = (0..6).find(|&by| height(by) <= area.h).unwrap_or(6);
    let mut rest = Rect::around(area.center(), area.size().with_y(height(by)));
    for (text, style) in shrunk(by) {
        canvas.paragraph(text, rest.cut_top(style.height(text, area.w)), style);
    }
}
