//! The daily challenges: today's panel, and the calendar with its trophies.

use super::library::{Game, Library};
use super::streak::{CALENDAR, Streak, draw_prize};
use super::tile::{draw_framed, draw_name, draw_shadow};
use super::{Action, DialogKind};
use crate::kit::ui::{Control, DayState, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{
    Canvas, Date, Days, Lang, Plural, Rect, RectExt, Screen, TextStyle, Vec2, theme, vec2, words,
};
use crate::registry::Entry;
use crate::shell::request::Request;
use std::cell::OnceCell;
use std::rc::Rc;

crate::phrases! {
    /// A heading over the day's challenges.
    TODAY = "Today";
    /// A challenge is one game's deal, board or puzzle of the day.
    TODAYS_CHALLENGES = "Today’s challenges";
    /// For a screen reader. It takes a game's name.
    CHALLENGE = "Challenge: {}";
    SOLVED = "solved";
    ABOUT_TROPHIES = "Solve any challenge on every day of a month to win its trophy. Missed days can be made up.";
}

const TROPHIES: Plural = Plural::new("{} trophy", "{} trophies");
/// The narrowest that a challenge's picture gets before they take another row.
const NARROWEST: f32 = 62.0;
/// A challenge that would be more than this many times as tall as wide takes another row too.
const TALLEST_SHAPE: f32 = 1.7;
/// A panel this wide has the week beside its heading. A narrower one has it in a row of its own, if
/// it is this tall.
const WIDE: f32 = 440.0;
const TALL: f32 = 185.0;

/// The challenges and the player's standing, on one date.
pub struct Today {
    pub date: Date,
    challenges: Vec<Rc<Game>>,
    solved: Days,
    streak: Streak,
    /// Counted only if the calendar is opened.
    trophies: OnceCell<usize>,
}

impl Today {
    pub fn new(library: &Library, date: Date) -> Self {
        let solved = library.solved_days();
        let (streak, challenges) = (Streak::new(&solved, date), library.challenges(date));
        Self { date, challenges, solved, streak, trophies: OnceCell::new() }
    }

    pub fn has_challenges(&self) -> bool {
        !self.challenges.is_empty()
    }

    /// The date, the streak's button and today's challenges.
    pub(super) fn panel(&self, rect: Rect, lang: Lang) -> Vec<Control<Action>> {
        let (date, is_wide) = (self.date, rect.w >= WIDE);
        let mut area = if is_wide { rect.inset_by(12.0, 6.0) } else { rect.inset_by(6.0, 3.0) };
        let (button, mut heading) = if !is_wide && rect.h >= TALL {
            (area.cut_bottom(TOUCH_SIZE), area.cut_top(34.0))
        } else {
            let mut top = area.cut_top(TOUCH_SIZE);
            (top.cut_right(self.streak.width(is_wide)), top)
        };
        heading.cut_left(6.0);
        let mut controls = vec![
            Control::decoration(rect, move |canvas, rect| draw_panel(canvas, rect, heading, date)),
            self.streak.button(button, lang),
        ];
        controls.extend(challenge_controls(area, &self.challenges, date, lang));
        controls
    }

    /// The streak, the trophies, and a month whose days lead to their challenges.
    pub(super) fn calendar(&self, shown: Date, screen: Screen) -> Dialog<Action> {
        let lang = screen.lang;
        let trophies = *self.trophies.get_or_init(|| complete_months(&self.solved));
        let prizes = [
            ("flame", self.streak.length, words::days_in_a_row(self.streak.length, lang)),
            ("cup", trophies, TROPHIES.count(lang, trophies as u64)),
        ];
        let state = |day| if self.solved.contains(day) { DayState::Solved } else { DayState::Open };
        let show = |month| Action::Show(DialogKind::Calendar(month));
        Dialog::with_width(screen, 400.0, CALENDAR.of(lang), Action::Close)
            .picture(50.0, move |canvas, row| {
                for (cell, (sprite, count, text)) in row.columns(2, 6.0).into_iter().zip(&prizes) {
                    canvas.rect(cell, 12.0, theme::BLACK.with_alpha(0.22));
                    let mut cell = cell.inset(7.0);
                    draw_prize(canvas, sprite, cell.cut_left(32.0), *count > 0);
                    draw_name(canvas, text, cell, TextStyle::BODY.bold().centred());
                }
            })
            .calendar(shown, self.date, state, show, |day| Action::Open(DialogKind::Day(day)))
            .styled_text(ABOUT_TROPHIES.of(lang), TextStyle::CAPTION.centred())
    }
}

/// How many months have every day among `days`.
fn complete_months(days: &Days) -> usize {
    let firsts = days.iter().filter(|day| day.year_month_day().2 == 1);
    firsts.filter(|first| first.days_of_month().all(|day| days.contains(day))).count()
}

/// The challenges of any day.
pub(super) fn day_dialog(day: Date, library: &Library, screen: Screen) -> Dialog<Action> {
    let (lang, challenges) = (screen.lang, library.challenges(day));
    let dialog = Dialog::with_width(screen, 400.0, day.text(lang), Action::Close);
    challenges.chunks(2).fold(dialog, |dialog, pair| {
        let height = if screen.safe.h < 400.0 { 104.0 } else { 140.0 };
        dialog.row(height, |row| challenge_controls(row, pair, day, lang))
    })
}

fn challenge_controls(
    area: Rect,
    games: &[Rc<Game>],
    day: Date,
    lang: Lang,
) -> Vec<Control<Action>> {
    let count = games.len();
    let is_cramped = area.h * count as f32 > area.w * TALLEST_SHAPE;
    let rows = count.div_ceil((area.w / NARROWEST).max(1.0) as usize);
    let rows = rows.max(if is_cramped { 2 } else { 1 });
    let gap = if area.w >= WIDE { 8.0 } else { 2.0 };
    let cells =
        area.rows(rows, 0.0).into_iter().flat_map(|row| row.columns(count.div_ceil(rows), gap));
    let control = |(cell, game): (Rect, &Rc<Game>)| {
        let (entry, is_solved) = (game.entry, game.summary.solved.contains(day));
        let draw =
            move |canvas: &mut Canvas, rect: Rect| draw_challenge(canvas, rect, &entry, is_solved);
        let label = CHALLENGE.fill(lang, &[&entry.name.of(lang)]);
        Control::picture(cell, label, Action::Ask(Request::Open(entry.id, Some(day))), draw)
            .id(("challenge", entry.id))
            .spoken_note(if is_solved { SOLVED.of(lang) } else { "" })
    };
    cells.zip(games).map(control).collect()
}

fn draw_challenge(canvas: &mut Canvas, rect: Rect, entry: &Entry, is_solved: bool) {
    canvas.mark(format_args!("challenge {}", entry.id), rect);
    // In a narrow cell a name may need two lines.
    let (name_height, size) = if rect.w >= 120.0 { (24.0, 14.0) } else { (30.0, 12.0) };
    let mut picture = rect;
    let name = picture.cut_bottom(name_height);
    let picture = picture.inset_by(5.0, 3.0);
    draw_framed(canvas, picture, if is_solved { theme::LEAF } else { theme::CREAM }, entry.cover);
    draw_name(canvas, entry.name.of(canvas.lang()), name, TextStyle::sized(size).bold().centred());
    if is_solved {
        canvas.rect(picture, 8.0, theme::INK.with_alpha(0.3));
        draw_tick(canvas, picture.fit(Vec2::ONE).inset(picture.size().min_element() * 0.2));
        canvas.mark(format_args!("solved {}", entry.id), rect);
    }
}

fn draw_tick(canvas: &mut Canvas, disc: Rect) {
    let radius = disc.w / 2.0;
    draw_shadow(canvas, disc.offset(vec2(0.0, -3.0)), radius);
    canvas.gradient(disc, radius, theme::LEAF, theme::mix(theme::LEAF, theme::INK, 0.3));
    canvas.outline(disc, radius, 2.0, theme::CREAM);
    canvas.tinted(Icon::Check.sprite(), disc.inset(disc.w * 0.2), theme::WHITE);
}

fn draw_panel(canvas: &mut Canvas, rect: Rect, mut heading: Rect, date: Date) {
    draw_shadow(canvas, rect, 16.0);
    canvas.gradient(rect, 16.0, theme::mix(theme::TEAL, theme::INK, 0.3), theme::INK);
    canvas.outline(rect, 16.0, 1.5, theme::AMBER.with_alpha(0.38));
    let (lang, style) = (canvas.lang(), TextStyle::sized(19.0).bold());
    let fits = style.width(TODAYS_CHALLENGES.of(lang)) <= heading.w;
    let today = if fits { TODAYS_CHALLENGES } else { TODAY }.of(lang);
    let date = date.short_text(lang);
    canvas.text(today, heading.cut_left(style.width(today) + 9.0), style);
    if TextStyle::CAPTION.width(&date) + 6.0 <= heading.w {
        canvas.text(&date, heading.offset(vec2(0.0, 2.0)), TextStyle::CAPTION);
    }
}
