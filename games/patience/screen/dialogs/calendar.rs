//! The calendar of daily deals.

use super::super::action::{Action, DialogKind};
use super::super::messages;
use super::super::strings::*;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Date, Lang, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2};

/// A month spans up to this many weeks. All get room for as many, so that the arrows stay put.
const WEEKS: i32 = 6;

/// How a day stands.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DayState {
    Open,
    Begun,
    Solved,
}

pub fn build(shown: Date, today: Date, session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (year, month, _) = shown.year_month_day();
    let first = Date::new(year, month, 1).unwrap_or(shown);
    let streak = STREAK_OF_DAYS.fill(lang, &[&session.profile.streak_of_days(today)]);
    let mut dialog = Dialog::with_width(screen, 400.0, DAILY.of(lang), Action::CloseDialog)
        .row(TOUCH_SIZE, |row| month_row(row, first, today, streak, lang))
        .picture(14.0, move |canvas, row| {
            canvas.unspoken(|canvas| {
                for (index, cell) in week_cells(row).enumerate() {
                    canvas.text(word(WEEKDAYS, index, lang), cell, TextStyle::CAPTION.centred());
                }
            });
        });
    dialog = dialog.row(WEEKS as f32 * TOUCH_SIZE, |rect| {
        let cells = rect.rows(WEEKS as usize, 0.0).into_iter().flat_map(week_cells);
        let days = (-(first.days_from_monday() as i32)..).map(|offset| first.plus_days(offset));
        let days = cells.zip(days).filter_map(|(cell, day)| Some((cell, day?)));
        let in_month = days.filter(|(_, day)| day.year_month_day().1 == month);
        in_month.map(|(cell, day)| day_control(cell, day, today, session, lang)).collect()
    });
    dialog.primary(PLAY_TODAY.of(lang), Action::PlayDay(today))
}

/// Seven cells, which on the narrowest phone reach into the dialog's margins.
fn week_cells(row: Rect) -> impl Iterator<Item = Rect> {
    let row = Rect::around(row.center(), vec2(row.w.max(7.0 * 42.0), row.h));
    row.columns(7, 0.0).into_iter()
}

/// The month's name and the streak, between two arrows.
fn month_row(
    mut row: Rect,
    first: Date,
    today: Date,
    streak: String,
    lang: Lang,
) -> Vec<Control<Action>> {
    let (year, month, _) = first.year_month_day();
    let next = Date::new(year + month / 12, month % 12 + 1, 1).filter(|&next| next <= today);
    let arrow = |rect, icon, name: &str, shown: Option<Date>| {
        let action = Action::Show(DialogKind::Calendar { shown: shown.unwrap_or(first), today });
        Control::icon_button(rect, icon, name, action).enabled(shown.is_some())
    };
    let name = format!("{} {year}", word(MONTHS, month as usize - 1, lang));
    vec![
        arrow(row.cut_left(TOUCH_SIZE), Icon::Left, EARLIER_MONTH.of(lang), first.plus_days(-1)),
        arrow(row.cut_right(TOUCH_SIZE), Icon::Right, LATER_MONTH.of(lang), next),
        Control::label(row.cut_top(24.0), name, TextStyle::sized(17.0).bold().centred()),
        Control::label(row, streak, TextStyle::CAPTION.color(theme::AMBER).centred()),
    ]
}

fn day_control(
    cell: Rect,
    day: Date,
    today: Date,
    session: &Session,
    lang: Lang,
) -> Control<Action> {
    let (state, note) = if session.profile.is_solved(day) {
        (DayState::Solved, DAY_SOLVED.of(lang))
    } else if session.is_day_begun(day) {
        (DayState::Begun, DAY_BEGUN.of(lang))
    } else {
        (DayState::Open, "")
    };
    let draw =
        move |canvas: &mut Canvas, rect: Rect| draw_day(canvas, rect, day, state, day == today);
    let rect = Rect::around(cell.center(), Vec2::splat(TOUCH_SIZE));
    Control::picture(rect, messages::date(day, lang), Action::PlayDay(day), draw)
        .spoken_note(note)
        .enabled(day <= today)
}

fn draw_day(canvas: &mut Canvas, rect: Rect, day: Date, state: DayState, is_today: bool) {
    let disc = rect.inset(4.0);
    let mut ink = theme::CREAM;
    match state {
        DayState::Solved => {
            canvas.mark("solved", rect);
            canvas.gradient(
                disc,
                disc.w / 2.0,
                theme::mix(theme::AMBER, theme::WHITE, 0.25),
                theme::AMBER,
            );
            ink = theme::INK;
        }
        DayState::Begun => {
            canvas.mark("begun", rect);
            canvas.circle(disc.center(), disc.w / 2.0, theme::SLATE);
            canvas.circle(disc.center() + vec2(0.0, 12.0), 2.2, theme::AMBER);
        }
        DayState::Open => {}
    }
    if is_today {
        canvas.outline(disc.inset(-2.0), disc.w / 2.0 + 2.0, 2.0, theme::CREAM);
    }
    let number = day.year_month_day().2.to_string();
    canvas.text(&number, disc, TextStyle::sized(15.0).bold().centred().color(ink));
}
