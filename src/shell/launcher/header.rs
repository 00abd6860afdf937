//! The top of the launcher: the program's icon and name, and the buttons for its settings.

use super::{Action, DialogKind};
use crate::kit::context::SettingChange;
use crate::kit::ui::{Control, Icon, UI};
use crate::kit::{Canvas, Phrase, Rect, RectExt, Screen, Sprite, TextStyle, theme, words};
use crate::shell::Program;
use crate::shell::request::Request;

crate::phrases! {
    /// For a screen reader: said of the sound, as is the next.
    ON = "On";
    OFF = "Off";
}

/// What the launcher shows of the program.
pub struct Brand {
    logo: Sprite,
    name: Phrase,
    blurb: Option<Phrase>,
}

impl Brand {
    pub fn of(program: &Program) -> Self {
        let logo = program.logo.clone().unwrap_or_else(|| UI.sprite("logo"));
        Self { logo, name: program.name, blurb: program.blurb }
    }

    pub fn draw(&self, canvas: &mut Canvas, mut rect: Rect) {
        let (lang, title) = (canvas.lang(), TextStyle::sized(29.0).bold());
        canvas.sprite(self.logo.clone(), rect.cut_left(rect.h).inset(2.0));
        rect.cut_left(rect.h * 0.2);
        let name = self.name.of(lang);
        if canvas.screen().is_small() {
            return canvas.text(name, rect, TextStyle::TITLE);
        }
        let Some(blurb) = self.blurb else { return canvas.text(name, rect, title) };
        canvas.text(
            blurb.of(lang),
            rect.cut_bottom(24.0),
            TextStyle::sized(14.0).color(theme::MIST),
        );
        canvas.text(name, rect, title);
    }
}

/// The buttons for the language, the sound and the other settings.
pub fn buttons(rect: Rect, screen: Screen) -> impl Iterator<Item = Control<Action>> {
    let (places, lang, is_muted) = (rect.columns(3, 0.0), screen.lang, screen.program.is_muted);
    let button = |index: usize, icon, label: Phrase, action| {
        Control::icon_button(places[index], icon, label.of(lang), action).quiet().id(index)
    };
    let (speaker, state) = if is_muted { (Icon::Mute, OFF) } else { (Icon::Sound, ON) };
    let toggle_sound = Action::Ask(Request::Change(SettingChange::Muted(!is_muted)));
    let globe = button(0, Icon::Globe, words::LANGUAGE, Action::Open(DialogKind::Languages));
    screen.program.languages.has_choice().then_some(globe).into_iter().chain([
        button(1, speaker, words::SOUND, toggle_sound).spoken_note(state.of(lang)),
        button(2, Icon::Settings, words::SETTINGS, Action::Ask(Request::OpenMenu)),
    ])
}

#[cfg(test)]
mod tests {
    use crate::registry::Registry;
    use crate::testing::Setup;

    #[test]
    fn a_screen_reader_is_told_whether_the_sound_is_on() {
        let mut player = Setup::new(Registry::default()).launcher();
        for state in ["On", "Off", "On"] {
            let outline = player.outline();
            let button = outline.nodes().iter().find(|node| node.name == "Sound");
            assert_eq!(button.unwrap().note, state);
            player.activate("button Sound");
        }
    }
}
