//! The menus and the buttons of the top bar.

use super::action::Action;
use super::layout::Layout;
use crate::games::snake::levels::play::Play;
use crate::games::snake::levels::rules::Stage;
use crate::games::snake::levels::strings::{ABOUT_MENU, GAME_MENU, START_NEW_GAME, VERSION_ITEM};
use crate::games::snake::screen::Command;
use crate::games::snake::strings::PLAY;
use crate::kit::ui::{Control, Icon, Menu};
use crate::kit::{Lang, words};

/// The titles of the menu bar, and what each offers.
pub fn menus(lang: Lang) -> [Menu<Action>; 3] {
    [
        Menu::new(GAME_MENU.of(lang))
            .item(START_NEW_GAME.of(lang), "Ctrl+N", Action::Common(Command::NewGame))
            .item(words::EXIT.of(lang), "Ctrl+X", Action::Exit),
        Menu::command(words::SETTINGS.of(lang), Action::OpenSettings),
        Menu::new(ABOUT_MENU.of(lang))
            .item(words::HELP.of(lang), "F1", Action::Common(Command::Help))
            .item(VERSION_ITEM.of(lang), "", Action::OpenVersion),
    ]
}

/// The buttons beside the menus.
pub fn buttons(layout: &Layout, play: &Play, lang: Lang) -> Vec<Control<Action>> {
    let button = |rect, icon, label: &str, command| {
        Control::icon_button(rect, icon, label, Action::Common(command)).quiet()
    };
    let (icon, label) =
        if play.pace().is_paused() { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
    vec![
        button(layout.home, Icon::Home, words::ALL_GAMES.of(lang), Command::Leave),
        button(layout.pause, icon, label.of(lang), Command::Proceed)
            .enabled(play.campaign().stage() == Stage::Playing)
            .repeatable(),
        button(
            layout.program_menu,
            Icon::Globe,
            words::PROGRAM_MENU.of(lang),
            Command::ProgramMenu,
        ),
    ]
}
