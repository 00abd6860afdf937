//! The table's dialogs.

use super::action::{Action, DialogKind};
use super::art;
use super::strings::*;
use super::toolbar::Tool;
use crate::games::patience::Patience;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::model::Play;
use crate::games::patience::saves::{CLOTH_COUNT, Options, Profile, Tally};
use crate::kit::ui::{Control, Dialog, Icon};
use crate::kit::{
    Canvas, Deck, Phrase, Rect, RectExt, Screen, TextStyle, clock_text, theme, words,
};
use std::time::Duration;

/// The less common commands, each with its longer name for the menu.
pub fn extras(play: &Play) -> [(Tool, Phrase); 6] {
    let can_be_helped = play.can_be_helped();
    let number = DialogKind::Number { typed: String::new(), is_refused: false };
    [
        (
            Tool::new(Icon::Eye, SHOW_ME, Action::Ask(HelpRequest::ShowMe)).enabled(can_be_helped),
            SHOW_ME_LONG,
        ),
        (
            Tool::new(Icon::Rewind, RESCUE, Action::Ask(HelpRequest::Rescue))
                .enabled(can_be_helped),
            RESCUE_LONG,
        ),
        (Tool::new(Icon::Restart, RESTART, Action::Restart).enabled(play.made() > 0), RESTART_LONG),
        (Tool::new(Icon::Hash, BY_NUMBER, Action::Open(number)), BY_NUMBER_LONG),
        (Tool::new(Icon::Calendar, DAILY, Action::DailyDeal), DAILY),
        (Tool::new(Icon::Stats, STATISTICS, Action::Open(DialogKind::Statistics)), STATISTICS),
    ]
}

pub fn build(
    kind: &DialogKind,
    patience: &Patience,
    play: &Play,
    profile: &Profile,
    screen: Screen,
) -> Dialog<Action> {
    let lang = screen.lang;
    let titled = |title: Phrase| Dialog::new(screen, title.of(lang), Action::CloseDialog);
    match kind {
        DialogKind::Menu => menu(play, screen),
        DialogKind::Options => options(titled(words::SETTINGS), profile.options, play, screen),
        DialogKind::Statistics => statistics(titled(STATISTICS), profile, screen),
        DialogKind::Help => {
            let dialog =
                Dialog::with_width(screen, 600.0, words::HELP.of(lang), Action::CloseDialog);
            let sections = patience.help.iter().copied();
            sections
                .chain([(SOLVER, SOLVER_TEXT), (KEYS, KEYS_TEXT)])
                .fold(dialog, |dialog, (name, text)| {
                    dialog.heading(name.of(lang)).text(text.of(lang))
                })
                .primary(words::DONE.of(lang), Action::CloseDialog)
        }
        DialogKind::Number { typed, is_refused } => {
            let note = match is_refused {
                true => (NOT_A_NUMBER.of(lang).to_owned(), theme::AMBER),
                false => (ABOUT_NUMBERS.fill(lang, &[&play.terms().number]), theme::MIST),
            };
            titled(BY_NUMBER_LONG)
                .field(DEAL_NUMBER.of(lang), typed, Action::TypeNumber)
                .styled_text(note.0, TextStyle::CAPTION.color(note.1))
                .button(words::CANCEL.of(lang), Action::CloseDialog)
                .primary(PLAY.of(lang), Action::PlayNumber)
        }
    }
}

fn menu(play: &Play, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let dialog =
        Dialog::new(screen, DEAL_LABEL.fill(lang, &[&play.terms().number]), Action::CloseDialog);
    let usable = extras(play).into_iter().filter(|(tool, _)| tool.is_enabled);
    usable
        .fold(dialog, |dialog, (tool, label)| dialog.item(tool.icon, label.of(lang), tool.action))
        .item(Icon::Settings, words::SETTINGS.of(lang), Action::Open(DialogKind::Options))
        .item(Icon::Help, words::HELP.of(lang), Action::Open(DialogKind::Help))
        .item(Icon::Exit, words::EXIT.of(lang), Action::Exit)
}

fn options(
    mut dialog: Dialog<Action>,
    now: Options,
    play: &Play,
    screen: Screen,
) -> Dialog<Action> {
    let lang = screen.lang;
    let draws = [(DRAW_ONE, 1), (DRAW_THREE, 3)];
    dialog = dialog.choice(
        DRAW.of(lang),
        draws.map(|(name, draw)| {
            (name.of(lang), draw == now.draw, Action::Choose(Options { draw, ..now }))
        }),
    );
    if now.draw != [1, 3][play.terms().variant.answer(0)] {
        dialog =
            dialog.styled_text(FROM_NEXT_GAME.of(lang), TextStyle::CAPTION.color(theme::AMBER));
    }
    let switches = [
        (INDICATOR, now.indicator, Options { indicator: !now.indicator, ..now }),
        (TAP_TO_MOVE, now.tap_to_move, Options { tap_to_move: !now.tap_to_move, ..now }),
        (KEYBOARD, now.keyboard, Options { keyboard: !now.keyboard, ..now }),
        (LEFT_HANDED, now.left_handed, Options { left_handed: !now.left_handed, ..now }),
        (FOUR_COLOURS, now.four_colours, Options { four_colours: !now.four_colours, ..now }),
    ];
    for (name, is_on, flipped) in switches {
        dialog = dialog.toggle(name.of(lang), is_on, Action::Choose(flipped));
    }
    let stages = [STOCK_ONLY, DEALT, WHOLE].into_iter().zip(1..);
    dialog
        .caption(LOOKS.of(lang))
        .row(76.0, |rect| looks(rect.inset_by(-4.0, 3.0), now, screen))
        .choice(
            STAGE.of(lang),
            stages.map(|(name, stage)| {
                (name.of(lang), stage == now.stage, Action::Choose(Options { stage, ..now }))
            }),
        )
        .primary(words::DONE.of(lang), Action::CloseDialog)
}

/// A picture of each card back and each table.
fn looks(row: Rect, now: Options, screen: Screen) -> Vec<Control<Action>> {
    let cells = row.columns(usize::from(Deck::BACKS + CLOTH_COUNT), 0.0);
    let mut cells = cells
        .into_iter()
        .map(|cell| cell.inset_by((cell.w - 50.0).max(0.0) / 2.0, 0.0).fit(Deck::SHAPE));
    let mut controls = Vec::new();
    for (back, cell) in (0..Deck::BACKS).zip(&mut cells) {
        let draw = move |canvas: &mut Canvas, rect: Rect| {
            Deck::new(back, false).draw_back(canvas, rect.inset(2.0))
        };
        let control = Control::picture(
            cell,
            BACK.fill(screen.lang, &[&(back + 1)]),
            Action::Choose(Options { back, ..now }),
            draw,
        );
        controls.push(control.selected(back == now.back));
    }
    for (table, cell) in (0..CLOTH_COUNT).zip(cells) {
        let draw =
            move |canvas: &mut Canvas, rect: Rect| art::draw_sample(canvas, table, rect.inset(2.0));
        let control = Control::picture(
            cell,
            TABLE.fill(screen.lang, &[&(table + 1)]),
            Action::Choose(Options { table, ..now }),
            draw,
        );
        controls.push(control.selected(table == now.table));
    }
    controls
}

fn statistics(dialog: Dialog<Action>, profile: &Profile, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let cells = |tally: Tally| {
        let share = (100 * u64::from(tally.won)).checked_div(tally.played.into());
        [
            Some(tally.played.to_string()),
            Some(share.map_or("0".to_owned(), |share| format!("{} · {share}%", tally.won))),
            Some(tally.won_with_help.to_string()),
            Some(tally.streak.to_string()),
            Some(tally.best_streak.to_string()),
            tally.best_seconds.map(|seconds| clock_text(Duration::from_secs(seconds.into()))),
            tally.fewest_moves.map(|moves| moves.to_string()),
        ]
        .map(|cell| cell.unwrap_or("—".to_owned()))
    };
    let names = [PLAYED, WON, WON_WITH_HELP, STREAK, BEST_STREAK, BEST_TIME, FEWEST_MOVES];
    let rows =
        names.into_iter().zip(cells(profile.draw_one).into_iter().zip(cells(profile.draw_three)));
    let dialog =
        dialog.figures(DRAW.of(lang), [DRAW_ONE, DRAW_THREE].map(|name| name.of(lang).to_owned()));
    rows.fold(dialog, |dialog, (name, (one, three))| dialog.figures(name.of(lang), [one, three]))
        .primary(words::DONE.of(lang), Action::CloseDialog)
}
