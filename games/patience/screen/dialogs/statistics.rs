//! The statistics: wins by difficulty, recent games and a table of figures.

use super::super::action::{Action, DialogKind, StatisticsTab};
use super::super::messages;
use super::super::strings::BANK;
use super::charts::{self, GradeRecord, time};
use super::finished;
use super::strings::*;
use crate::games::patience::hints::Grade;
use crate::games::patience::model::Variant;
use crate::games::patience::saves::Session;
use crate::kit::ui::{Control, Dialog, Icon};
use crate::kit::{Canvas, Figures, Lang, Phrase, Rect, RectExt, Screen, TextStyle, theme, words};

const GRADES_HEIGHT: f32 = 132.0;
const CHART_HEIGHT: f32 = 92.0;
const LINE_HEIGHT: f32 = 19.0;
const NOTHING: &str = "—";

/// Writes one figure of a tally, if it has it.
type Cell = fn(&Figures) -> Option<String>;

const LINES: [(Phrase, Cell); 10] = [
    (PLAYED, |it| Some(it.played.to_string())),
    (WON, |it| Some(it.all_wins().to_string())),
    (WON_WITH_HELP, |it| Some(it.won_with_help.to_string())),
    (WIN_RATE, |it| Some(format!("{}%", it.win_rate()?))),
    (STREAK, |it| Some(it.streak.to_string())),
    (BEST_STREAK, |it| Some(it.best_streak.to_string())),
    (BEST_TIME, |it| it.best_seconds.map(time)),
    (AVERAGE_TIME, |it| it.total_seconds.checked_div(it.totalled).map(time)),
    (FEWEST_MOVES, |it| Some(it.fewest_moves?.to_string())),
    (AVERAGE_MOVES, |it| Some(it.total_moves.checked_div(it.totalled)?.to_string())),
];

pub fn build(tab: StatisticsTab, session: &Session, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let tabs = [(FIGURES_TAB, StatisticsTab::Figures), (FINISHED_TAB, StatisticsTab::Finished)];
    let tabs = tabs.map(|(name, page)| {
        (name.of(lang), page == tab, Action::Show(DialogKind::Statistics(page)))
    });
    let dialog = super::titled(STATISTICS, screen).tabs(tabs);
    let dialog = match tab {
        StatisticsTab::Figures => add_figures(dialog, session, lang),
        StatisticsTab::Finished => finished::add_rows(dialog, session, lang),
    };
    dialog.primary(words::DONE.of(lang), Action::CloseDialog)
}

fn add_figures(dialog: Dialog<Action>, session: &Session, lang: Lang) -> Dialog<Action> {
    let (statistics, rules) = (session.results(), session.patience.rules);
    let choices = rules.choices();
    let usual = Variant::usual(choices);
    let figure = TextStyle::sized(15.0).bold().right();
    let groups = 0..choices.first().map_or(1, |choice| choice.answers.len());

    let games = session.results().games();
    let (records, recent) =
        (Grade::ALL.map(|it| GradeRecord::new(it, games)), charts::recent(games));
    let mut dialog = dialog
        .caption(UNAIDED_WINS.of(lang))
        .picture(GRADES_HEIGHT, move |canvas, row| {
            row.columns(3, 6.0)
                .into_iter()
                .zip(&records)
                .for_each(|(cell, it)| it.draw(canvas, cell));
        })
        .picture(CHART_HEIGHT, move |canvas, rect| charts::draw_bars(canvas, rect, &recent));
    if let Some(choice) = choices.first() {
        let heads = choice.answers.iter().map(|answer| answer.label.of(lang).to_owned());
        dialog = line(
            dialog,
            choice.name.of(lang),
            heads.collect(),
            TextStyle::sized(12.0).bold().right().color(theme::AMBER),
        );
    }
    let tallies: Vec<_> = groups.clone().map(|it| statistics.tally(usual.with(0, it))).collect();
    for (name, cell) in LINES {
        let cells = tallies.iter().map(|tally| cell(tally).unwrap_or(NOTHING.to_owned()));
        dialog = line(dialog, name.of(lang), cells.collect(), figure);
    }
    for (name, variant) in scored_variants(session, lang) {
        let best = |group| statistics.best_score(variant.with(0, group));
        let write = |score| messages::score(score, rules.is_for_money(variant));
        let cells = groups.clone().map(|group| best(group).map_or(NOTHING.to_owned(), write));
        dialog = line(dialog, &name, cells.collect(), figure);
    }
    if let Some(bank) = statistics.total().extra.try_into().ok().filter(|&bank| bank != 0) {
        dialog = line(dialog, BANK.of(lang), vec![messages::score(bank, true)], figure);
    }
    if session.journal().is_reset() {
        dialog = dialog.item(Icon::Undo, UNDO_RESET.of(lang), Action::UndoReset);
    }
    dialog.button(RESET.of(lang), Action::Push(DialogKind::ConfirmReset))
}

pub fn confirm_reset(screen: Screen) -> Dialog<Action> {
    let (lang, back) = (screen.lang, Action::CloseDialog);
    Dialog::new(screen, RESET_QUESTION.of(lang), back.clone())
        .text(RESET_TEXT.of(lang))
        .button(RESET_NOW.of(lang), Action::ResetStatistics)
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
