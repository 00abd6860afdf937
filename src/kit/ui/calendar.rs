//! A dialog's rows for a month of daily challenges.

use super::{Control, Dialog, Icon, TOUCH_SIZE, UI};
use crate::kit::{Canvas, Date, Lang, Rect, RectExt, TextStyle, Vec2, theme, vec2};

crate::phrases! {
    EARLIER_MONTH = "Previous month";
    LATER_MONTH = "Next month";
    DAY_SOLVED = "solved";
    /// For a screen reader: said of a day whose challenge was begun but not solved.
    DAY_BEGUN = "begun";
}

/// A month spans up to this many weeks. All get room for as many, so that the arrows stay put.
const WEEKS: usize = 6;

/// How a day's challenge stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    /// Not played.
    Open,
    /// Played, but not solved.
    Begun,
    /// Solved.
    Solved,
}

impl<A: Clone + 'static> Dialog<A> {
    /// Adds the month that `shown` lies in. `show` is the action that goes to the month of another
    /// date, and `choose` that of a day, up to today. Tests find the days as `solved` and `begun`.
    pub fn calendar(
        self,
        shown: Date,
        today: Date,
        state: impl Fn(Date) -> DayState,
        show: impl Fn(Date) -> A,
        choose: impl Fn(Date) -> A,
    ) -> Self {
        let (lang, days) = (self.screen.lang, shown.days_of_month());
        let first = days.clone().next().unwrap_or(shown);
        let is_complete = days.clone().all(|day| state(day) == DayState::Solved);
        let week: Vec<Date> = days.clone().take(7).collect();
        self.row(TOUCH_SIZE, |row| month_row(row, first, today, is_complete, show, lang))
            .picture(14.0, move |canvas, row| {
                let cells: Vec<Rect> = week_cells(row).collect();
                canvas.unspoken(|canvas| {
                    for day in &week {
                        let cell = cells[day.column(lang)];
                        canvas.text(day.weekday_text(lang), cell, TextStyle::CAPTION.centred());
                    }
                });
            })
            .row(WEEKS as f32 * TOUCH_SIZE, |rect| {
                let cells = rect.rows(WEEKS, 0.0).into_iter().flat_map(week_cells);
                let cells = cells.skip(first.column(lang)).zip(days);
                let control =
                    |(cell, day)| day_control(cell, day, state(day), today, choose(day), lang);
                cells.map(control).collect()
            })
    }
}

/// Seven cells, which on the narrowest phone reach into the dialog's margins.
fn week_cells(row: Rect) -> impl Iterator<Item = Rect> {
    let row = Rect::around(row.center(), vec2(row.w.max(7.0 * 42.0), row.h));
    row.columns(7, 0.0).into_iter()
}

/// The month's name between two arrows, with a trophy if every day is solved.
fn month_row<A>(
    mut row: Rect,
    first: Date,
    today: Date,
    is_complete: bool,
    show: impl Fn(Date) -> A,
    lang: Lang,
) -> Vec<Control<A>> {
    let next = first.days_of_month().last().and_then(|last| last.plus_days(1));
    let arrow = |rect, icon, name: &str, shown: Option<Date>| {
        let action = show(shown.unwrap_or(first));
        Control::icon_button(rect, icon, name, action).quiet().enabled(shown.is_some())
    };
    let draw_name = move |canvas: &mut Canvas, rect: Rect| {
        let (name, style) = (first.month_text(lang), TextStyle::sized(17.0).bold().centred());
        let trophy = if is_complete { 34.0 } else { 0.0 };
        let width = (style.width(&name) + trophy + 1.0).min(rect.w);
        let mut rect = Rect::around(rect.center(), vec2(width, rect.h));
        if is_complete {
            canvas.sprite(UI.sprite("cup"), rect.cut_left(trophy).fit(Vec2::ONE).inset(3.0));
        }
        canvas.text(&name, rect, style);
    };
    vec![
        arrow(row.cut_left(TOUCH_SIZE), Icon::Left, EARLIER_MONTH.of(lang), first.plus_days(-1)),
        arrow(
            row.cut_right(TOUCH_SIZE),
            Icon::Right,
            LATER_MONTH.of(lang),
            next.filter(|&it| it <= today),
        ),
        Control::decoration(row, draw_name),
    ]
}

fn day_control<A>(
    cell: Rect,
    day: Date,
    state: DayState,
    today: Date,
    action: A,
    lang: Lang,
) -> Control<A> {
    let note = match state {
        DayState::Solved => DAY_SOLVED.of(lang),
        DayState::Begun => DAY_BEGUN.of(lang),
        DayState::Open => "",
    };
    let draw = move |canvas: &mut Canvas, rect: Rect| draw_day(canvas, rect, day, state, today);
    let rect = Rect::around(cell.center(), Vec2::splat(TOUCH_SIZE));
    Control::picture(rect, day.text(lang), action, draw)
        .id(day)
        .spoken_note(note)
        .enabled(day <= today)
}

fn draw_day(canvas: &mut Canvas, rect: Rect, day: Date, state: DayState, today: Date) {
    let (disc, mut ink) = (rect.inset(4.0), theme::CREAM);
    let radius = disc.w / 2.0;
    match state {
        DayState::Solved => {
            canvas.mark("solved", rect);
            canvas.gradient(
                disc,
                radius,
                theme::mix(theme::AMBER, theme::WHITE, 0.3),
                theme::AMBER,
            );
            canvas.outline(disc.inset(2.5), radius, 1.0, theme::INK.with_alpha(0.18));
            ink = theme::INK;
        }
        DayState::Begun => {
            canvas.mark("begun", rect);
            canvas.circle(disc.center(), radius, theme::SLATE);
            canvas.circle(disc.center() + vec2(0.0, 12.0), 2.2, theme::AMBER);
        }
        DayState::Open if day <= today => {
            canvas.circle(disc.center(), radius, theme::BLACK.with_alpha(0.18));
        }
        DayState::Open => {}
    }
    if day == today {
        canvas.outline(disc.inset(-2.0), radius + 2.0, 2.0, theme::CREAM);
    }
    let number = day.year_month_day().2.to_string();
    canvas.text(&number, disc, TextStyle::sized(15.0).bold().centred().color(ink));
}
