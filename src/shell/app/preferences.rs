//! The settings in force: the stored ones, less what the command line overrules.

use crate::kit::context::SettingChange;
use crate::kit::screen::ProgramSettings;
use crate::kit::{Lang, Languages, Phrase, Screen, Vec2, vec2};
use crate::platform::{Host, Page};
use crate::registry::Entry;
use crate::shell::saves::Saves;
use crate::shell::settings::Settings;
use crate::shell::{Launch, launcher};

/// The settings, kept in step with their file.
pub struct Preferences {
    settings: Settings,
    languages: Languages,
    /// The language of this run, until the player chooses another.
    lang: Option<Lang>,
    /// The language on the screen.
    shown: Lang,
    /// The window's size in this run.
    size: Option<Vec2>,
}

impl Preferences {
    pub fn open(saves: &mut Saves, launch: &Launch, languages: Languages) -> Self {
        let (settings, shown) = (saves.open_settings(), Lang::ENGLISH);
        Self { settings, languages, lang: launch.lang, shown, size: launch.size }
    }

    /// The language to show. While a web page is fetching the wanted one, the last one stays.
    pub fn lang(&mut self, host: &impl Host) -> Lang {
        let chosen = self.lang.or(self.languages.find(&self.settings.lang));
        let wanted = chosen.or_else(|| self.languages.find(&host.locale())).unwrap_or_default();
        if wanted.load(|code| host.translation(code)) {
            self.shown = wanted;
        }
        self.shown
    }

    /// Puts the settings where games and dialogs see them. The system's side can change at any time.
    pub fn apply(&self, screen: &mut Screen, host: &impl Host) {
        let (is_full_screen, has_fixed_window) = (host.is_full_screen(), host.has_fixed_window());
        screen.reduced_motion = self.settings.reduces_motion(host.prefers_reduced_motion());
        screen.program = ProgramSettings {
            languages: self.languages,
            is_muted: self.settings.muted,
            is_full_screen,
            // A system that lets us fill the screen also lets us free the window's size.
            is_resizable: is_full_screen
                .filter(|_| has_fixed_window)
                .map(|_| self.settings.resizable),
            has_fixed_window,
            scale_percent: self.settings.scale_percent,
            largest_percent: (host.largest_zoom() * 100.0) as u16,
            may_erase_saves: host.may_erase_saves(),
        };
    }

    /// The window for a game, or for the launcher.
    pub fn page(&self, program: Phrase, game: Option<Entry>, lang: Lang) -> Page {
        let own_size =
            game.map_or(launcher::WINDOW, |game| vec2(game.window.0.into(), game.window.1.into()));
        Page {
            title: game.map_or(program, |game| game.title).of(lang).to_owned(),
            link: game.map_or("", |game| game.id),
            size: self.size.or(self.settings.window_size()).unwrap_or(own_size),
            zoom: f32::from(self.settings.scale_percent) / 100.0,
            is_size_exact: self.size.is_some(),
            is_resizable: self.settings.resizable,
            starts_full_screen: self.settings.full_screen && self.size.is_none(),
        }
    }

    /// Stores new settings, with the size that the player has dragged the window to.
    fn store(&mut self, mut settings: Settings, host: &impl Host, saves: &Saves) {
        if let Some(size) = host.free_size().filter(|_| self.size.is_none()) {
            settings = settings.with_window_size(size);
        }
        if settings != self.settings {
            saves.change_settings(&self.settings, &settings);
            self.settings = settings;
        }
    }

    /// Carries out a change to a setting or to the window.
    pub fn change(&mut self, change: SettingChange, host: &mut impl Host, saves: &Saves) {
        let mut settings = self.settings.clone();
        match change {
            SettingChange::Language(lang) => {
                (settings.lang, self.lang) = (lang.code().into(), None)
            }
            SettingChange::Muted(is_muted) => settings.muted = is_muted,
            SettingChange::ReducedMotion(is_on) => settings = settings.with_reduced_motion(is_on),
            SettingChange::Resizable(is_on) => settings.resizable = is_on,
            SettingChange::Scale(percent) => settings.scale_percent = percent,
            SettingChange::ToggleFullScreen => {
                settings.full_screen = host.is_full_screen() == Some(false)
            }
            _ => {}
        }
        self.store(settings, host, saves);
        if let (SettingChange::ToggleFullScreen, Some(is_on)) = (change, host.is_full_screen()) {
            host.set_full_screen(!is_on);
        }
    }

    pub fn remember_window_size(&mut self, host: &impl Host, saves: &Saves) {
        self.store(self.settings.clone(), host, saves);
    }

    /// Takes what another copy of the program has stored, and says whether anything changed.
    pub fn catch_up(&mut self, saves: &Saves) -> bool {
        let Some(stored) = saves.stored_settings() else { return false };
        // Each window keeps its own size.
        let stored = Settings { window: self.settings.window, ..stored };
        let has_changed = stored != self.settings;
        self.settings = stored;
        has_changed
    }
}

#[cfg(test)]
mod tests {
    use crate::registry::Registry;
    use crate::testing::Setup;

    #[test]
    fn the_language_of_the_command_line_holds_until_any_is_chosen() {
        let setup = Setup::new(Registry::default());
        let mut earlier = setup.clone().locale("ru").launcher();
        ["Язык", "English"].into_iter().for_each(|name| earlier.click_on(name));
        for path in [["Язык", "English"], ["Настройки", "English"]] {
            let mut player = setup.clone().lang_option("ru").launcher();
            player.click_on("Звук");
            assert_eq!(player.title(), "Игротека");
            path.iter().for_each(|name| player.click_on(name));
            assert_eq!(player.title(), "Igroteka");
        }
    }
}
