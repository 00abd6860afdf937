//! The pictures in the statistics: wins by difficulty, and recent games.

use super::super::{art, rating};
use super::strings::*;
use crate::games::patience::hints::Grade;
use crate::kit::{
    Attempt, Canvas, Color, Difficulty, Help, Outcome, Phrase, Rect, RectExt, TextStyle, Vec2,
    clock_text, theme, vec2,
};
use std::f32::consts::{FRAC_PI_2, TAU};
use std::time::Duration;

/// How many games the bars and a trend cover, and how many each point of a trend does.
const RECENT_GAMES: usize = 30;
const TREND_WINDOW: usize = 10;

/// How a game stands in the statistics.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Won,
    WonWithHelp,
    Unwon,
    Unwinnable,
}

impl Standing {
    const ALL: [Self; 4] = [Self::Won, Self::WonWithHelp, Self::Unwon, Self::Unwinnable];

    pub fn of(game: &Attempt) -> Self {
        match game.is_win() {
            true if game.help == Help::None => Self::Won,
            true => Self::WonWithHelp,
            false if game.difficulty == Difficulty::Impossible => Self::Unwinnable,
            false => Self::Unwon,
        }
    }

    pub fn look(self) -> (Phrase, Color) {
        match self {
            Self::Won => (WON_LEGEND, theme::AMBER),
            Self::WonWithHelp => (HELPED_LEGEND, theme::SKY),
            Self::Unwon => (UNWON_LEGEND, Color::from_hex(0x6B8A92)),
            Self::Unwinnable => (UNWINNABLE_LEGEND, Color::from_hex(0x9B86C9)),
        }
    }
}

/// The games of one grade that are over or were given up.
pub struct GradeRecord {
    grade: Grade,
    wins: usize,
    games: usize,
    /// The share of unaided wins among the last few games, after each recent game.
    trend: Vec<f32>,
}

impl GradeRecord {
    pub fn new(grade: Grade, games: &[Attempt]) -> Self {
        let is_decided =
            |game: &&Attempt| game.outcome != Outcome::Unfinished || game.is_given_up();
        let graded = games.iter().filter(|game| game.difficulty == rating::difficulty_of(grade));
        let won: Vec<_> =
            graded.filter(is_decided).map(|game| Standing::of(game) == Standing::Won).collect();
        let wins = |games: &[bool]| games.iter().filter(|&&is_won| is_won).count();
        let share = |last: usize| {
            let window = &won[(last + 1).saturating_sub(TREND_WINDOW)..=last];
            wins(window) as f32 / window.len() as f32
        };
        let trend = (won.len().saturating_sub(RECENT_GAMES)..won.len()).map(share).collect();
        Self { grade, wins: wins(&won), games: won.len(), trend }
    }

    /// A ring that is as full as the share of wins, over the count and the trend's line.
    pub fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (lang, (name, color)) = (canvas.lang(), art::grade_look(self.grade));
        let (name, count) = (name.of(lang), WINS_OF.fill(lang, &[&self.wins, &self.games]));
        let light = theme::mix(color, theme::WHITE, 0.25);
        canvas.mark(format_args!("{name} {count}"), rect);
        canvas.described(
            rect,
            || format!("{name}: {count}"),
            |canvas| {
                canvas.rect(rect, 12.0, theme::mix(theme::INK, color, 0.16));
                let mut area = rect.inset(5.0);
                canvas.text(name, area.cut_top(20.0), TextStyle::sized(14.0).bold().centred());
                let plot = area.cut_bottom(22.0).inset_by(6.0, 3.0);
                canvas.text(&count, area.cut_bottom(18.0), TextStyle::CAPTION.centred());

                let ring = area.fit(Vec2::ONE).inset(3.0);
                let share = self.wins as f32 / self.games.max(1) as f32;
                canvas.outline(ring, ring.w / 2.0, 6.0, theme::WHITE.with_alpha(0.12));
                if self.wins > 0 {
                    let turn = |step: u8| {
                        Vec2::from_angle(f32::from(step) / 40.0 * share * TAU - FRAC_PI_2)
                    };
                    canvas.line(
                        (0..=40).map(|step| ring.center() + turn(step) * (ring.w / 2.0 - 3.0)),
                        6.0,
                        light,
                    );
                }
                let percent = if self.games == 0 {
                    "—".to_owned()
                } else {
                    format!("{:.0}%", share * 100.0)
                };
                canvas.text(&percent, ring, TextStyle::sized(14.0).bold().centred());

                canvas.rect(
                    Rect { y: plot.bottom(), h: 1.0, ..plot },
                    0.0,
                    theme::WHITE.with_alpha(0.14),
                );
                if self.trend.len() > 1 {
                    let step = plot.w / (self.trend.len() - 1) as f32;
                    let point = |(index, share): (usize, &f32)| {
                        plot.point() + vec2(index as f32 * step, plot.h * (1.0 - share))
                    };
                    canvas.line(self.trend.iter().enumerate().map(point), 2.0, light);
                    canvas.mark("trend", plot);
                }
            },
        );
    }
}

/// The latest games, each with its standing and its seconds.
pub fn recent(games: &[Attempt]) -> Vec<(Standing, u32)> {
    let latest = &games[games.len().saturating_sub(RECENT_GAMES)..];
    latest.iter().map(|game| (Standing::of(game), game.seconds)).collect()
}

/// A bar for each recent game, as high as it was long and coloured by its standing.
pub fn draw_bars(canvas: &mut Canvas, mut rect: Rect, games: &[(Standing, u32)]) {
    let lang = canvas.lang();
    let wins =
        games.iter().filter(|game| matches!(game.0, Standing::Won | Standing::WonWithHelp)).count();
    canvas.described(
        rect,
        || CHART_SUMMARY.fill(lang, &[&games.len(), &wins]),
        |canvas| {
            let mut legend = rect.cut_bottom(22.0);
            canvas.rect(rect, 12.0, theme::BLACK.with_alpha(0.22));
            let mut plot = rect.inset_by(8.0, 5.0);
            let (mut heading, style) =
                (plot.cut_top(16.0), TextStyle::sized(12.0).color(theme::MIST));
            let longest = games.iter().map(|&(_, seconds)| seconds).max();
            if let Some(text) = longest.map(|longest| UP_TO.fill(lang, &[&time(longest)])) {
                canvas.text(&text, heading.cut_right(style.width(&text) + 6.0), style.right());
            }
            canvas.text(RECENT.of(lang), heading, style);
            for (mut cell, &(standing, seconds)) in
                plot.columns(RECENT_GAMES, 2.0).into_iter().zip(games)
            {
                let bar = cell.cut_bottom(
                    (cell.h * seconds as f32 / longest.unwrap_or(1).max(1) as f32).max(4.0),
                );
                canvas.rect(bar, 2.0, standing.look().1);
                canvas.mark("bar", bar);
            }
            let shown =
                Standing::ALL.into_iter().filter(|&it| games.iter().any(|game| game.0 == it));
            let keys: Vec<_> = shown.map(Standing::look).collect();
            let width = |name: Phrase| style.width(name.of(lang)) + 20.0;
            let squeeze = (legend.w / keys.iter().map(|key| width(key.0)).sum::<f32>()).min(1.0);
            for (name, color) in keys {
                let mut cell = legend.cut_left(width(name) * squeeze);
                canvas.circle(cell.cut_left(12.0).center() - vec2(2.0, 0.0), 4.0, color);
                canvas.text(name.of(lang), cell, style);
            }
        },
    );
}

pub fn time(seconds: u32) -> String {
    clock_text(Duration::from_secs(seconds.into()))
}
