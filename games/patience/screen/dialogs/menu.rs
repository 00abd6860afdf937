//! The one menu, with everything that is used once a game or less.

use super::super::action::{Action, DialogKind, SettingsTab};
use super::super::layout::Shape;
use super::super::strings::*;
use super::super::toolbar::Tool;
use crate::games::patience::hints::HelpRequest;
use crate::games::patience::saves::{Options, Session};
use crate::kit::ui::{Dialog, Icon};
use crate::kit::{RectExt, Screen, TextStyle, words};

const TILE_HEIGHT: f32 = 58.0;

pub fn build(session: &Session, shape: Shape, screen: Screen) -> Dialog<Action> {
    let lang = screen.lang;
    let (width, columns) = if shape == Shape::Low { (620.0, 5) } else { (440.0, 3) };
    let mut dialog = Dialog::with_width(screen, width, MENU.of(lang), Action::CloseDialog);
    let mut tools = tools(session, shape).into_iter();
    while tools.len() > 0 {
        dialog = dialog.row(TILE_HEIGHT, |row| {
            let cells = row.inset_by(-6.0, 0.0).columns(tools.len().min(columns), 6.0).into_iter();
            cells.zip(&mut tools).map(|(cell, tool)| tool.tile(cell, lang)).collect()
        });
    }

    let now = &session.profile.options;
    let flipped = Options { winnable_only: !now.winnable_only, ..now.clone() };
    dialog = dialog.toggle(WINNABLE_ONLY.of(lang), now.winnable_only, Action::SetOptions(flipped));
    let grades = [(ANY_GRADE, None), (EASY, Some(0)), (MEDIUM, Some(1)), (HARD, Some(2))];
    let grades = grades.map(|(name, grade)| {
        let chosen = Options { winnable_only: true, grade, ..now.clone() };
        (name.of(lang), chosen == *now, Action::SetOptions(chosen))
    });
    let note = if now.winnable_only { WINNABLE_FROM_NEXT } else { RANDOM_FROM_NEXT };
    super::settings::buttons(dialog, grades).styled_text(note.of(lang), TextStyle::CAPTION)
}

fn tools(session: &Session, shape: Shape) -> Vec<Tool> {
    let play = session.play();
    let help = |icon, label, request| {
        Tool::new(icon, label, Action::Ask(request)).enabled(play.can_be_helped())
    };
    let open = |icon, label, kind| Tool::new(icon, label, Action::Open(kind));
    let mut tools = vec![
        Tool::new(Icon::Plus, words::NEW_GAME, Action::NewGame),
        Tool::new(Icon::Restart, RESTART, Action::Restart).enabled(play.made() > 0),
        Tool::new(Icon::Folder, MY_GAMES, Action::OpenMyGames),
        Tool::new(Icon::Calendar, DAILY, Action::OpenCalendar),
        open(Icon::Hash, BY_NUMBER, DialogKind::Number { typed: String::new(), is_refused: false }),
        Tool::new(Icon::Copy, COPY_LINK, Action::CopyLink),
        help(Icon::Eye, SHOW_ME, HelpRequest::ShowMe),
        help(Icon::Rewind, RESCUE, HelpRequest::Rescue),
        open(Icon::Stats, STATISTICS, DialogKind::Statistics),
        open(Icon::Settings, words::SETTINGS, DialogKind::Settings(SettingsTab::Game)),
        open(Icon::Help, words::HELP, DialogKind::Help),
    ];
    // The rest are left out where the table has a button for them.
    if shape == Shape::Low {
        tools.extend([Tool::pause(session), Tool::all_games()]);
    }
    if shape != Shape::Wide {
        tools.push(Tool::new(Icon::Exit, words::EXIT, Action::Exit));
    }
    tools.push(Tool::program_menu());
    tools
}
