//! The buttons around the field.

use super::action::Action;
use super::layout::Layout;
use crate::games::snake::classic::play::Play;
use crate::games::snake::classic::rules::{Mode, Setup, Speed};
use crate::games::snake::classic::strings::{MODES, NEXT_SPEED, SCORES, speed_name};
use crate::games::snake::screen::Command;
use crate::games::snake::strings::{PLAY, SPEED};
use crate::kit::ui::{Control, Icon};
use crate::kit::{Lang, Phrase, RectExt, TextStyle, theme, words};

/// Every button that the layout has room for. `chosen` is the setup of the next game.
pub fn buttons(layout: &Layout, play: &Play, chosen: Setup, lang: Lang) -> Vec<Control<Action>> {
    let tool = |rect, icon, label: Phrase, action| {
        Control::button(rect, label.of(lang), action).quiet().icon_above(icon)
    };
    let main = |rect, icon, label: Phrase, action| match layout.speeds {
        Some(_) => Control::button(rect, label.of(lang), action).icon(icon),
        None => tool(rect, icon, label, action),
    };
    let corner = |rect, icon, label: Phrase, command| {
        Control::icon_button(rect, icon, label.of(lang), Action::Common(command)).quiet()
    };
    let (pause_icon, pause) =
        if play.pace().is_paused() { (Icon::Play, PLAY) } else { (Icon::Pause, words::PAUSE) };
    let mut controls = vec![
        main(layout.new_game, Icon::Restart, words::NEW_GAME, Action::AskForNewGame),
        main(layout.pause, pause_icon, pause, Action::Common(Command::Proceed))
            .enabled(play.round().ending().is_none())
            .repeatable(),
        main(layout.exit, Icon::Exit, words::EXIT, Action::Exit),
    ];
    if let Some(mut rect) = layout.speeds {
        let caption = TextStyle::CAPTION.centred().color(theme::CREAM);
        let is_in_force = chosen.speed() == play.round().setup().speed();
        let name = if is_in_force { SPEED } else { NEXT_SPEED };
        controls.push(Control::label(rect.cut_top(24.0), name.of(lang), caption));
        controls.extend(rect.rows(3, 5.0).into_iter().zip(Speed::ALL).map(|(rect, speed)| {
            Control::button(rect, speed_name(speed).of(lang), Action::SetSpeed(speed))
                .selected(speed == chosen.speed())
                .enabled(!matches!(chosen.mode(), Mode::Daily(_)))
        }));
    }
    controls.push(tool(layout.modes, Icon::Settings, MODES, Action::OpenModes));
    controls.extend(layout.scores.map(|rect| tool(rect, Icon::Trophy, SCORES, Action::OpenScores)));
    controls.push(corner(layout.home, Icon::Home, words::ALL_GAMES, Command::Leave));
    controls.extend(layout.help.map(|rect| corner(rect, Icon::Help, words::HELP, Command::Help)));
    controls.push(corner(
        layout.program_menu,
        Icon::Globe,
        words::PROGRAM_MENU,
        Command::ProgramMenu,
    ));
    controls
}
