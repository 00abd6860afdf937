//! The statistics, with a chart of recent games.

use super::super::action::{Action, DialogKind};
use super::super::messages;
use super::super::strings::*;
use crate::games::patience::model::Variant;
use crate::games::patience::saves::{Outcome, RECENT_GAMES, Session, Tally};
use crate::kit::ui::{Control, Dialog};
use crate::kit::{
    Canvas, Color, Lang, Phrase, Rect, RectExt, Screen, TextStyle, clock_text, theme, vec2, words,
};
use std::time::Duration;

const CHART_HEIGHT: f32 = 92.0;
const LINE_HEIGHT: f32 = 19.0;
const NOTHING: &str = "—";
const OUTCOMES: [(Outcome, Phrase, Color); 3] = [
    (Outcome::Won, WON_LEGEND, theme::AMBER),
    (Outcome::WonWithHelp, HELPED_LEGEND, theme::SKY),
    (Outcome::Unwon, UNWON_LEGEND, Color::from_hex(0x6B8A92)),
];

/// Writes one figure of a tally, if it has it.
type Cell = fn(&Tally) -> Option<String>;

const LINES: [(Phrase, Cell); 10] = [
    (PLAYED, |it| Some(it.played.to_string())),
    (WON, |it| Some(it.all_wins().to_string())),
    (WON_WITH_HELP, |it| Some(it.won_with_help.to_string())),
    (WIN_RATE, |it| {
        Some(format!("{}%", (100 * u64::from(it.all_wins())).checked_div(it.played.into())?))
    }),
    (STREAK, |it| Some(it.streak.to_string())),
    (BEST_STREAK, |it| Some(it.best_streak.to_string())),
    (BEST_TIME, |it| it.best_seconds.map(time)),
    (AVERAGE_TIME, |it| it.total_seconds.checked_div(it.totalled).map(time)),
    (FEWEST_MOVES, |it| Some(it.fewest_moves?.to_string())),
    (AVERAGE_MOVES, |it| Some(it.total_moves.checked_div(it.totalled)?.to_string())),
];

pub fn build(session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (statistics, rules) = (&session.profile.statistics, session.patience.rules);
    let choices = rules.choices();
    let usual = Variant::usual(choices);
    let figure = TextStyle::sized(15.0).bold().right();
    let groups = 0..choices.first().map_or(1, |choice| choice.answers.len());

    let games = Vec::from_iter(statistics.recent().iter().map(|game| (game.outcome, game.seconds)));
    let mut dialog = super::titled(STATISTICS, screen)
        .picture(CHART_HEIGHT, move |canvas, rect| draw_chart(canvas, rect, &games));
    if let Some(choice) = choices.first() {
        let heads = choice.answers.iter().map(|answer| answer.label.of(lang).to_owned());
        dialog = line(
            dialog,
            choice.name.of(lang),
            heads.collect(),
            TextStyle::sized(12.0).bold().right().color(theme::AMBER),
        );
    }
    let tallies =
        Vec::from_iter(groups.clone().map(|it| statistics.tally(usual.with(0, it), choices)));
    for (name, cell) in LINES {
        let cells = tallies.iter().map(|tally| cell(tally).unwrap_or(NOTHING.to_owned()));
        dialog = line(dialog, name.of(lang), cells.collect(), figure);
    }
    for (name, variant) in scored_variants(session, lang) {
        let best = |group| statistics.best_score(variant.with(0, group), choices);
        let write = |score| messages::score(score, rules.is_for_money(variant));
        let cells = groups.clone().map(|group| best(group).map_or(NOTHING.to_owned(), write));
        dialog = line(dialog, &name, cells.collect(), figure);
    }
    if statistics.bank() != 0 {
        dialog =
            line(dialog, BANK.of(lang), vec![messages::score(statistics.bank(), true)], figure);
    }
    dialog
        .button(RESET.of(lang), Action::Open(DialogKind::ConfirmReset))
        .primary(words::DONE.of(lang), Action::CloseDialog)
}

pub fn confirm_reset(screen: Screen) -> Dialog<Action> {
    let (lang, back) = (screen.lang, Action::Open(DialogKind::Statistics));
    Dialog::new(screen, RESET_QUESTION.of(lang), back.clone())
        .text(RESET_TEXT.of(lang))
        .button(ERASE.of(lang), Action::ResetStatistics)
        .primary(words::CANCEL.of(lang), back)
}

/// Each way of keeping a score that the game has, with the name of its line.
fn scored_variants(session: &Session, lang: Lang) -> Vec<(String, Variant)> {
    let rules = session.patience.rules;
    let usual = Variant::usual(rules.choices());
    let mut lines = vec![(BEST_SCORE.of(lang).to_owned(), usual)];
    for (index, choice) in rules.choices().iter().enumerate().skip(1) {
        for (number, answer) in choice.answers.iter().enumerate() {
            if number != choice.default {
                lines.push((
                    BEST_SCORE_IN.fill(lang, &[&answer.label.of(lang)]),
                    usual.with(index, number),
                ));
            }
        }
    }
    lines.retain(|&(_, variant)| rules.opening_score(variant).is_some());
    lines
}

/// Adds a line of the table, which a screen reader reads as one.
fn line(
    dialog: Dialog<Action>,
    name: &str,
    cells: Vec<String>,
    style: TextStyle,
) -> Dialog<Action> {
    let name = name.to_owned();
    let draw = move |canvas: &mut Canvas, mut row: Rect| {
        canvas.described(
            row,
            || format!("{name}: {}", cells.join(", ")),
            |canvas| {
                let values = row.cut_right(row.w * (0.21 * cells.len() as f32).clamp(0.42, 0.56));
                for (cell, text) in values.columns(cells.len(), 4.0).into_iter().zip(&cells) {
                    canvas.text(text, cell, style);
                }
                canvas.text(&name, row, TextStyle::sized(15.0).color(theme::MIST));
            },
        );
    };
    dialog.row(LINE_HEIGHT, |row| vec![Control::decoration(row, draw)])
}

fn time(seconds: u32) -> String {
    clock_text(Duration::from_secs(seconds.into()))
}

/// A bar for each recent game, as high as it was long and coloured by its outcome.
fn draw_chart(canvas: &mut Canvas, mut rect: Rect, games: &[(Outcome, u32)]) {
    let lang = canvas.lang();
    let wins = games.iter().filter(|game| game.0 != Outcome::Unwon).count();
    canvas.described(
        rect,
        || CHART_SUMMARY.fill(lang, &[&games.len(), &wins]),
        |canvas| {
            let mut legend = rect.cut_bottom(22.0);
            canvas.rect(rect, 8.0, theme::BLACK.with_alpha(0.22));
            let mut plot = rect.inset_by(8.0, 5.0);
            let (heading, style) = (plot.cut_top(16.0), TextStyle::sized(12.0).color(theme::MIST));
            let longest = games.iter().map(|&(_, seconds)| seconds).max();
            canvas.text(RECENT.of(lang), heading, style);
            if let Some(longest) = longest {
                canvas.text(&UP_TO.fill(lang, &[&time(longest)]), heading, style.right());
            }
            for (mut cell, &(outcome, seconds)) in
                plot.columns(RECENT_GAMES, 2.0).into_iter().zip(games)
            {
                let share = seconds as f32 / longest.unwrap_or(1).max(1) as f32;
                let bar = cell.cut_bottom((cell.h * share).max(4.0));
                let color =
                    OUTCOMES.iter().find(|it| it.0 == outcome).map_or(theme::MIST, |it| it.2);
                canvas.rect(bar, 2.0, color);
                canvas.mark("bar", bar);
            }
            for (_, name, color) in OUTCOMES {
                canvas.circle(legend.cut_left(12.0).center() - vec2(2.0, 0.0), 4.0, color);
                canvas.text(
                    name.of(lang),
                    legend.cut_left(style.width(name.of(lang)) + 10.0),
                    style,
                );
            }
        },
    );
}
