//! The dialogs: help, settings, records, the wall colour and a line to load.

use super::action::{Action, Change, DialogKind};
use super::layout::{Layout, Section};
use super::panel::Panel;
use crate::games::bug::model::Rule;
use crate::games::bug::screen::pictures;
use crate::games::bug::session::{Record, Sandbox, WALL_COLORS};
use crate::games::bug::strings;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Canvas, Rect, RectExt, Screen, TextStyle, theme, words};

/// Describes a dialog.
pub fn describe(kind: &DialogKind, panel: &Panel) -> Dialog<Action> {
    let (sandbox, screen, lang) = (panel.sandbox, panel.screen, panel.screen.lang);
    match kind {
        DialogKind::Help => help(sandbox.preferences().rule(), screen),
        DialogKind::Settings => settings(panel),
        DialogKind::Records => records(sandbox, screen),
        DialogKind::Color => Dialog::new(screen, strings::WALL_COLOR.of(lang), Action::Close)
            .color_picker(sandbox.preferences().wall_color, &WALL_COLORS, Action::SetColor)
            .primary(words::DONE.of(lang), Action::Close),
        DialogKind::LoadLine { text, error } => line(text, error.as_deref(), screen),
    }
}

/// The rule and the preview, and whatever has no room on this screen.
fn settings(panel: &Panel) -> Dialog<Action> {
    let (sandbox, screen) = (panel.sandbox, panel.screen);
    let (lang, layout, chosen) = (screen.lang, Layout::new(screen), sandbox.preferences().rule());
    let with_section = |dialog: Dialog<Action>, section: Section| {
        let is_needed =
            !layout.shows(section) && (section != Section::Color || !sandbox.is_searching());
        if is_needed {
            dialog.row(section.height() + 4.0, |mut rect| {
                panel.section(section, rect.cut_top(section.height()))
            })
        } else {
            dialog
        }
    };
    let item = |icon, label: &'static str, action, is_enabled| {
        move |rect: Rect| {
            vec![
                Control::item(rect.inset_by(-8.0, 0.0), label, "", action)
                    .icon(icon)
                    .enabled(is_enabled),
            ]
        }
    };
    let rule_buttons = |rect: Rect| {
        let button = |(rect, rule)| {
            let button = Control::button(
                rect,
                strings::rule_name(rule).of(lang),
                Action::Change(Change::SetRule(rule)),
            );
            button.selected(rule == chosen).enabled(!sandbox.is_locked())
        };
        rect.columns(Rule::ALL.len(), 6.0).into_iter().zip(Rule::ALL).map(button).collect()
    };
    let is_previewed = sandbox.preferences().preview;
    let mut dialog = Dialog::new(screen, words::SETTINGS.of(lang), Action::Close)
        .primary(words::DONE.of(lang), Action::Close);
    dialog =
        [Section::Size, Section::Color, Section::Saving].into_iter().fold(dialog, with_section);
    dialog = dialog
        .caption(strings::RULE.of(lang))
        .row(TOUCH_SIZE, rule_buttons)
        .styled_text(strings::rule_ties(chosen).of(lang), TextStyle::CAPTION)
        .toggle(strings::PREVIEW.of(lang), is_previewed, Action::SetPreview(!is_previewed))
        .row(
            TOUCH_SIZE,
            item(
                Icon::Flag,
                strings::CONTEST.of(lang),
                Action::Change(Change::Contest),
                !sandbox.is_locked(),
            ),
        );
    if layout.has_wide_toolbar() {
        return dialog;
    }
    dialog
        .row(
            TOUCH_SIZE,
            item(
                Icon::Trash,
                strings::CLEAR.of(lang),
                Action::Change(Change::Clear),
                sandbox.can_clear(),
            ),
        )
        .item(Icon::Trophy, strings::RECORDS.of(lang), Action::Open(DialogKind::Records))
}

fn records(sandbox: &Sandbox, screen: Screen) -> Dialog<Action> {
    let (lang, records) = (screen.lang, sandbox.preferences().records());
    let hint = if records.is_empty() { strings::NO_RECORDS } else { strings::RECORDS_HINT };
    let dialog = Dialog::new(screen, strings::RECORDS.of(lang), Action::Close)
        .styled_text(hint.of(lang), TextStyle::CAPTION);
    let add = |dialog: Dialog<Action>, (index, record): (usize, &Record)| {
        let label = format!("{} · {}", record.size(), strings::rule_name(record.rule()).of(lang));
        let icon = if record.is_assisted() { Icon::Sparkles } else { Icon::Trophy };
        dialog.row(TOUCH_SIZE, |rect| {
            let (score, recall) =
                (lang.number(record.score()), Action::Change(Change::Recall(index)));
            vec![
                Control::item(rect.inset_by(-8.0, 0.0), label, score, recall)
                    .icon(icon)
                    .enabled(!sandbox.is_locked()),
            ]
        })
    };
    records.iter().enumerate().fold(dialog, add)
}

fn line(text: &str, error: Option<&str>, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (note, style) = match error {
        Some(error) => {
            (error, TextStyle::sized(14.0).color(theme::mix(theme::CORAL, theme::WHITE, 0.45)))
        }
        None => (strings::LINE_HINT.of(lang), TextStyle::CAPTION),
    };
    Dialog::with_width(screen, 520.0, strings::LOAD_LINE.of(lang), Action::Close)
        .field(strings::LINE_EXAMPLE.of(lang), text, Action::TypeLine)
        .styled_text(note, style)
        .button(strings::PASTE.of(lang), Action::Paste)
        .primary(strings::LOAD.of(lang), Action::Change(Change::Load(text.to_owned())))
}

fn help(rule: Rule, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let draw_examples = move |canvas: &mut Canvas, rect: Rect| {
        let examples = [(strings::HELP_LOWEST, [3, 1, 4, 2]), (strings::HELP_TIE, [1, 1, 4, 1])];
        for (mut half, (caption, counts)) in rect.columns(2, 8.0).into_iter().zip(examples) {
            canvas.text(caption.of(lang), half.cut_bottom(24.0), TextStyle::CAPTION.centred());
            pictures::draw_choice(canvas, half.inset(3.0), counts, rule);
        }
    };
    let building = if screen.is_touch { strings::HELP_TOUCH } else { strings::HELP_MOUSE };
    let mut dialog = Dialog::with_width(screen, 620.0, words::HELP.of(lang), Action::Close)
        .text(strings::HELP_GOAL.of(lang))
        .picture(140.0, draw_examples)
        .text(format!("{} {}", strings::HELP_RULE.of(lang), strings::rule_ties(rule).of(lang)))
        .heading(strings::HELP_BUILDING.of(lang))
        .text(building.of(lang))
        .text(strings::HELP_SEARCH.of(lang));
    if !screen.is_touch {
        dialog = dialog.heading(strings::HELP_KEYS.of(lang)).text(strings::HELP_SHORTCUTS.of(lang));
    }
    dialog.primary(words::DONE.of(lang), Action::Close)
}
