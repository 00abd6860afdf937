//! The dialogs of free play. To add one, name it in [`DialogKind`] and describe it here.

use super::action::{Action, Change, DialogKind, Export};
use super::layout::{GAP, Section};
use super::messages::{origin_icon, origin_name};
use super::workbench::PanelState;
use super::{panel, tools};
use crate::games::bug::model::{Rule, Size};
use crate::games::bug::screen::{Destination, help, toolbar};
use crate::games::bug::session::{Edit, Goal, Record, Sandbox, WALL_COLORS};
use crate::games::bug::strings;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Phrase, Rect, RectExt, Screen, TextStyle, theme, words};

/// How far a line of a list reaches into a dialog's margins.
const ITEM_OVERHANG: f32 = 8.0;

/// Describes a dialog.
pub fn describe(kind: &DialogKind, state: &PanelState) -> Dialog<Action> {
    let (sandbox, screen) = (state.sandbox, state.screen);
    match kind {
        DialogKind::Help => help::free_play(sandbox.rule(), screen, Action::Close),
        DialogKind::Settings => settings(state),
        DialogKind::Records => records(sandbox, screen),
        DialogKind::Color => titled(screen, strings::WALL_COLOR)
            .color_picker(sandbox.preferences.wall_color, &WALL_COLORS, Action::SetColor)
            .primary(words::DONE.of(screen.lang), Action::Close),
        DialogKind::LoadLine { text, error } => load_line(text, error.as_deref(), screen),
        DialogKind::Name(name) => ask_for_name(name, sandbox, screen),
        DialogKind::Export => export(screen),
        DialogKind::Improve => improve(sandbox, screen),
        DialogKind::ContestRule => contest_rule(screen),
    }
}

fn titled(screen: Screen, title: Phrase) -> Dialog<Action> {
    Dialog::new(screen, title.of(screen.lang), Action::Close)
}

/// What the contest needs, then whatever has no room on this screen, then the rest.
fn settings(state: &PanelState) -> Dialog<Action> {
    let (sandbox, lang) = (state.sandbox, state.screen.lang);
    let edit = |edit| Action::Change(Change::Edit(edit));
    let rule = |rule| {
        (strings::rule_name(rule).of(lang), rule == sandbox.rule(), edit(Edit::SetRule(rule)))
    };
    let mut dialog =
        titled(state.screen, words::SETTINGS).primary(words::DONE.of(lang), Action::CloseSettings);
    if !sandbox.is_locked() {
        dialog = dialog
            .item(Icon::Flag, strings::CONTEST.of(lang), edit(Edit::Contest))
            .choice(strings::RULE.of(lang), Rule::ALL.map(rule));
    }
    for section in [Section::Size, Section::Saving, Section::Color] {
        let is_hidden = section == Section::Color && sandbox.is_searching();
        if state.layout.place_of(section).is_none() && !is_hidden {
            dialog = dialog.row(section.height() + GAP, |mut rect| {
                panel::section(state, section, rect.cut_bottom(section.height()))
            });
        }
        if let Some(error) = state.size_form.error.as_ref().filter(|_| section == Section::Size) {
            dialog = dialog.styled_text(error, error_style());
        }
    }
    let (_, spare_tools) = toolbar::split(tools::all(state), state.layout.toolbar, lang);
    for tool in spare_tools {
        let item = |rect: Rect| vec![tool.item(rect.inset_by(-ITEM_OVERHANG, -GAP / 2.0), lang)];
        dialog = dialog.row(TOUCH_SIZE - GAP, item);
    }
    let is_previewed = sandbox.preferences.preview;
    dialog
        .item(
            Icon::Pencil,
            strings::KEEP_AS.of(lang),
            Action::Open(DialogKind::Name(String::new())),
        )
        .item(Icon::Folder, words::MY_GAMES.of(lang), Action::Go(Destination::MyGames))
        .toggle(strings::PREVIEW.of(lang), is_previewed, Action::SetPreview(!is_previewed))
        .program_settings()
}

fn error_style() -> TextStyle {
    TextStyle::sized(14.0).color(theme::mix(theme::CORAL, theme::WHITE, 0.45))
}

/// A maze that is given no name is kept under its size.
fn ask_for_name(typed: &str, sandbox: &Sandbox, screen: Screen) -> Dialog<Action> {
    let name =
        if typed.trim().is_empty() { sandbox.size().to_string() } else { typed.trim().to_owned() };
    titled(screen, strings::KEEP_AS)
        .field(strings::MAZE_NAME.of(screen.lang), typed, Action::Type)
        .primary(strings::KEEP.of(screen.lang), Action::KeepAs(name))
}

/// The kept records: those of the field on the screen first, then by size.
fn records(sandbox: &Sandbox, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let mut records: Vec<&Record> = sandbox.records.kept().iter().collect();
    records.sort_by_key(|record| {
        let (size, rule) = record.field();
        let is_elsewhere = (size, rule) != (sandbox.size(), sandbox.rule());
        (is_elsewhere, size.area(), size.height(), rule.name(), record.draft.origin)
    });
    let hint = if records.is_empty() { strings::NO_RECORDS } else { strings::RECORDS_HINT };
    let mut dialog =
        titled(screen, strings::RECORDS).styled_text(hint.of(lang), TextStyle::CAPTION);
    for same_field in records.chunk_by(|a, b| a.field() == b.field()) {
        let (size, rule) = same_field[0].field();
        let heading = format!("{size} · {}", strings::rule_name(rule).of(lang));
        dialog = dialog.heading(&heading);
        for record in same_field {
            let (whose, score) =
                (origin_name(record.draft.origin).of(lang), lang.number(record.score));
            dialog = dialog.row(TOUCH_SIZE - GAP, |rect| {
                let rect = rect.inset_by(-ITEM_OVERHANG, -GAP / 2.0);
                let item = Control::item(
                    rect,
                    whose,
                    score,
                    Action::Change(Change::Edit(Edit::Replace(record.draft.clone()))),
                );
                let item =
                    item.icon(origin_icon(record.draft.origin)).enabled(!sandbox.is_locked());
                vec![item.spoken_as(format!("{heading}: {whose}"))]
            });
        }
    }
    dialog
}

fn load_line(text: &str, error: Option<&str>, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (note, style) = match error {
        Some(error) => (error, error_style()),
        None => (strings::LINE_HINT.of(lang), TextStyle::CAPTION),
    };
    Dialog::with_width(screen, 520.0, strings::LOAD_LINE.of(lang), Action::Close)
        .field(strings::LINE_EXAMPLE.of(lang), text, Action::Type)
        .styled_text(note, style)
        .button(strings::PASTE.of(lang), Action::Paste)
        .primary(strings::LOAD.of(lang), Action::Change(Change::Load(text.to_owned())))
}

fn export(screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let ways = [
        (Icon::Link, strings::COPY_LINK, Export::CopyLink),
        (Icon::Copy, strings::COPY_GRID, Export::CopyGrid),
        (Icon::Copy, strings::COPY_LINE, Export::CopyLine),
        (Icon::Save, strings::SAVE_GRID, Export::SaveGrid),
        (Icon::Save, strings::SAVE_JSON, Export::SaveJson),
    ];
    let mut dialog = titled(screen, words::SHARE);
    for (icon, label, export) in ways {
        dialog = dialog.item(icon, label.of(lang), Action::Export(export));
    }
    let keep = Action::Open(DialogKind::Name(String::new()));
    dialog
        .item(Icon::Pencil, strings::KEEP_AS.of(lang), keep)
        .styled_text(strings::EXPORT_HINT.of(lang), TextStyle::CAPTION)
}

/// The choice of what the search is to make.
fn improve(sandbox: &Sandbox, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let own = (Icon::Pencil, strings::IMPROVE_OWN, strings::IMPROVE_OWN_HINT, Goal::Anywhere);
    let new = (Icon::Sparkles, strings::BUILD_NEW, strings::BUILD_NEW_HINT, Goal::NewMaze);
    let choices = match sandbox.block() {
        Some(block) => vec![
            (Icon::Select, strings::INSIDE, strings::INSIDE_HINT, Goal::Inside(block)),
            (Icon::Select, strings::OUTSIDE, strings::OUTSIDE_HINT, Goal::Outside(block)),
            own,
            new,
        ],
        None if sandbox.can_clear() => vec![own, new],
        None => vec![new, own],
    };
    let mut dialog = titled(screen, strings::SEARCH_TITLE);
    for (icon, label, hint, goal) in choices {
        let button = |rect| Control::button(rect, label.of(lang), Action::Improve(goal)).icon(icon);
        dialog = dialog
            .row(TOUCH_SIZE, |rect| vec![button(rect)])
            .styled_text(hint.of(lang), TextStyle::CAPTION.centred());
    }
    dialog
}

/// The offer after a maze of the contest's size was loaded under the other rule.
fn contest_rule(screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    titled(screen, strings::CONTEST_TITLE)
        .text(strings::CONTEST_OFFER.fill(lang, &[&Size::CONTEST]))
        .button(strings::KEEP_RULE.of(lang), Action::Close)
        .primary(
            strings::SWITCH_RULE.of(lang),
            Action::Change(Change::Edit(Edit::SetRule(Rule::Buglab))),
        )
}
