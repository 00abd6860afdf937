//! A table of the ten best scores, worked out from the journal.

use std::cmp::Reverse;

use super::save::number;
use super::strings::{NO_SCORES, SCORES};
use crate::kit::ui::{Control, Dialog};
use crate::kit::{
    Attempt, Canvas, Date, Journal, OldSaves, Rect, RectExt, Screen, TextStyle, theme, words,
};

const TABLE_LENGTH: usize = 10;
/// Begins the key of a score from before the journal: `score/TABLE/GAME`.
const OLD_SCORES: &str = "score/";

/// One line of a table.
#[derive(Clone, Copy)]
struct Score {
    points: i64,
    /// The first release kept no days.
    day: Option<Date>,
    /// Whether it is of the game on the screen.
    is_current: bool,
}

/// The scores of one board, best first. Of two equal ones the earlier is the better.
pub struct Scores(Vec<Score>);

impl Scores {
    /// The table that an attempt competes in: that of its variant, and of its day if it has one.
    pub fn of(journal: &Journal, game: &Attempt) -> Self {
        let (attempts, current) = (journal.attempts(), journal.current_key());
        let is_rival = |it: &&Attempt| it.variant == game.variant && it.day == game.day;
        let mut rivals: Vec<_> = attempts.iter().filter(is_rival).collect();
        let table = game.day.map_or(game.variant.clone(), |day| format!("{} {day}", game.variant));
        let prefix = format!("{OLD_SCORES}{table}/");
        let mut old = Vec::new();
        for (name, text) in journal.values(&prefix) {
            let points = journal.best(&format!("{prefix}{name}")).map_or(0, |best| best.0);
            // A game that was unfinished then, or in an older progress file, is also an attempt,
            // with its number as `extra`. The higher of its scores stands.
            let is_that_game =
                |it: &Attempt| it.extra != 0 && number(&name) == Some(it.extra as u64);
            rivals.retain(|it| !is_that_game(it) || it.score >= points);
            if !rivals.iter().any(|it| is_that_game(it)) {
                old.push(Score { points, day: Date::parse(&text), is_current: false });
            }
        }
        let new = rivals.iter().map(|attempt| Score {
            points: attempt.score,
            day: attempt.played_on(),
            is_current: current.is_some_and(|key| key.is_same_attempt(attempt.key())),
        });
        let mut scores: Vec<_> =
            old.into_iter().chain(new).filter(|score| score.points > 0).collect();
        scores.sort_by_key(|score| (Reverse(score.points), score.day));
        scores.truncate(TABLE_LENGTH);
        Self(scores)
    }

    /// The highest score of any table.
    pub fn highest(journal: &Journal) -> u32 {
        let keys = journal.values(OLD_SCORES).into_iter();
        let old = keys.filter_map(|(key, _)| Some(journal.best(&format!("{OLD_SCORES}{key}"))?.0));
        let best = old.chain(journal.attempts().iter().map(|attempt| attempt.score)).max();
        best.and_then(|best| best.try_into().ok()).unwrap_or(0)
    }

    /// Takes in a score from before the journal.
    pub fn add_old(old: &mut OldSaves, table: &str, game: &str, points: u32, day: &str) {
        if points > 0 {
            let day = if day.is_empty() { "undated" } else { day };
            old.keep_best(&format!("{OLD_SCORES}{table}/{game}"), points.into(), day);
        }
    }

    /// The best score of all games but the one on the screen.
    pub fn best_of_others(&self) -> i64 {
        self.0.iter().find(|score| !score.is_current).map_or(0, |score| score.points)
    }

    /// The table under the name of its board. The game on the screen stands out.
    pub fn dialog<A: Clone + 'static>(&self, screen: Screen, name: String, close: A) -> Dialog<A> {
        let lang = screen.lang;
        let mut dialog = Dialog::with_width(screen, 380.0, SCORES.of(lang), close.clone())
            .styled_text(name, TextStyle::BODY.bold().color(theme::AMBER));
        if self.0.is_empty() {
            dialog = dialog.text(NO_SCORES.of(lang));
        }
        for (place, &score) in (1..).zip(&self.0) {
            let draw = move |canvas: &mut Canvas, rect| score.draw(canvas, rect, place);
            dialog = dialog.row(30.0, |rect| vec![Control::decoration(rect, draw)]);
        }
        dialog.primary(words::DONE.of(lang), close)
    }
}

impl Score {
    /// Tests find it as `PLACE. POINTS`, and that of the game on the screen as `this game`.
    fn draw(self, canvas: &mut Canvas, rect: Rect, place: usize) {
        let (fill, ink) = if self.is_current {
            canvas.mark("this game", rect);
            (theme::AMBER, theme::INK)
        } else {
            (theme::WHITE.with_alpha(0.06), theme::CREAM)
        };
        let points = self.points;
        let day = self.day.map(|day| day.text(canvas.lang())).unwrap_or_default();
        canvas.rect(rect, 9.0, fill);
        canvas.mark(format_args!("{place}. {points}"), rect);
        let mut line = rect.inset_by(12.0, 0.0);
        canvas.described(
            rect,
            || format!("{place}. {points} {day}"),
            |canvas| {
                canvas.text(&format!("{place}."), line.cut_left(34.0), TextStyle::BODY.color(ink));
                let style = TextStyle::sized(17.0).bold().color(ink);
                canvas.text(&points.to_string(), line.cut_left(56.0), style);
                canvas.text(&day, line, TextStyle::CAPTION.right().color(ink));
            },
        );
    }
}
