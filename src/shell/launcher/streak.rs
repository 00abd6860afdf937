//! The button that opens the calendar: the streak, and as much as fits of the week and the month.

use super::{Action, DialogKind};
use crate::kit::ui::{Control, Icon, UI};
use crate::kit::{Canvas, Date, Days, Lang, Rect, RectExt, TextStyle, Vec2, theme, words};

crate::phrases! {
    CALENDAR = "Calendar";
}

const ICON: f32 = 22.0;
const DIGIT: f32 = 11.0;
/// The least width of the seven days, and the width of the month's count.
const WEEK: f32 = 7.0 * 24.0;
const MONTH: f32 = 72.0;

/// How the player stands on one day.
#[derive(Clone)]
pub struct Streak {
    pub length: usize,
    today: Date,
    /// The last seven days, each with whether it is solved.
    week: Vec<(Date, bool)>,
    /// The solved days of this month, and all its days.
    month: (usize, usize),
}

impl Streak {
    pub fn new(solved: &Days, today: Date) -> Self {
        // After a journey to the west, tomorrow may be solved already.
        let ends = [Some(today), today.plus_days(1)].into_iter().flatten();
        let (week, month) = ((-6..=0).filter_map(|it| today.plus_days(it)), today.days_of_month());
        Self {
            length: ends.map(|end| solved.streak(end)).max().unwrap_or(0),
            today,
            week: week.map(|day| (day, solved.contains(day))).collect(),
            month: (month.clone().filter(|&day| solved.contains(day)).count(), month.count()),
        }
    }

    /// The width of a button with the week, or with the count alone.
    pub fn width(&self, has_week: bool) -> f32 {
        24.0 + 2.0 * ICON + self.count_width() + if has_week { WEEK } else { -4.0 }
    }

    pub(super) fn button(&self, rect: Rect, lang: Lang) -> Control<Action> {
        let streak = self.clone();
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            canvas.unspoken(|canvas| streak.draw(canvas, rect));
            canvas.mark(format_args!("streak {}", streak.length), rect);
        };
        let open = Action::Open(DialogKind::Calendar(self.today));
        Control::picture(rect, CALENDAR.of(lang), open, draw)
            .spoken_note(words::days_in_a_row(self.length, lang))
    }

    fn count_width(&self) -> f32 {
        6.0 + DIGIT * self.length.to_string().len() as f32
    }

    /// The flame is lit once today is solved.
    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let pill = rect.inset_by(2.0, 4.0);
        canvas.rect(pill, pill.h / 2.0, theme::WHITE.with_alpha(0.08));
        let mut area = pill.inset_by(8.0, 5.0);
        let is_lit = self.week.contains(&(self.today, true));
        draw_prize(canvas, "flame", area.cut_left(ICON), is_lit);
        let color = if is_lit { theme::AMBER } else { theme::CREAM };
        let style = TextStyle::sized(17.0).bold().centred().color(color);
        canvas.text(&self.length.to_string(), area.cut_left(self.count_width()), style);
        let calendar = area.cut_right(ICON).inset(1.0).fit(Vec2::ONE);
        canvas.tinted(Icon::Calendar.sprite(), calendar, theme::MIST);
        if area.w >= WEEK + MONTH {
            let ((solved, all), mut place) = (self.month, area.cut_right(MONTH));
            place.cut_left(6.0);
            draw_prize(canvas, "cup", place.cut_left(ICON), solved > 0);
            canvas.text(&format!("{solved}/{all}"), place, TextStyle::sized(13.0).bold().centred());
        }
        if area.w >= WEEK {
            let places = area.inset_by(2.0, 0.0).columns(self.week.len(), 2.0);
            for (place, &(day, is_solved)) in places.into_iter().zip(&self.week) {
                self.draw_day(canvas, place.fit(Vec2::ONE), day, is_solved);
            }
        }
    }

    fn draw_day(&self, canvas: &mut Canvas, disc: Rect, day: Date, is_solved: bool) {
        let (fill, ink) =
            if is_solved { (theme::AMBER, theme::INK) } else { (theme::INK, theme::MIST) };
        canvas.circle(disc.center(), disc.w / 2.0, fill);
        if day == self.today {
            canvas.outline(disc.inset(-0.5), disc.w / 2.0 + 0.5, 1.5, theme::CREAM);
        }
        let style = TextStyle::sized(10.0).bold().centred().color(ink);
        canvas.text(day.weekday_text(canvas.lang()), disc, style);
    }
}

/// Draws the flame or the cup, which is faint until something is won.
pub fn draw_prize(canvas: &mut Canvas, sprite: &str, place: Rect, is_won: bool) {
    let tint = if is_won { theme::WHITE } else { theme::WHITE.with_alpha(0.6) };
    canvas.tinted(UI.sprite(sprite), place.fit(Vec2::ONE), tint);
}
