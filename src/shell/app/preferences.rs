//! The settings in force: the stored ones, less what the command line overrules.

use crate::kit::{Lang, Phrase, Screen, Vec2, vec2};
use crate::platform::{Host, Page};
use crate::registry::Entry;
use crate::shell::saves::Saves;
use crate::shell::settings::Settings;
use crate::shell::{Launch, launcher};

/// The settings, kept in step with their file.
pub struct Preferences {
    settings: Settings,
    /// The language of this run, until the player chooses another.
    lang: Option<Lang>,
    /// The window's size in this run.
    size: Option<Vec2>,
}

impl Preferences {
    pub fn open(saves: &mut Saves, launch: &Launch) -> Self {
        Self { settings: saves.open_settings(), lang: launch.lang, size: launch.size }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn lang(&self, host: &impl Host) -> Lang {
        self.lang.or(Lang::from_code(&self.settings.lang)).unwrap_or_else(|| host.lang())
    }

    /// Sets whether motion is reduced. The system's side of that can change at any time.
    pub fn apply_motion(&self, screen: &mut Screen, host: &impl Host) {
        screen.reduced_motion = self.settings.reduces_motion(host.prefers_reduced_motion());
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
        }
    }

    /// Stores new settings, with the size that the player has dragged the window to.
    pub fn change(&mut self, mut settings: Settings, host: &impl Host, saves: &Saves) {
        if let Some(size) = host.free_size().filter(|_| self.size.is_none()) {
            settings = settings.with_window_size(size);
        }
        if settings != self.settings {
            saves.change_settings(&self.settings, &settings);
            self.settings = settings;
        }
    }

    /// Stores a language, and forgets the command line's.
    pub fn choose_lang(&mut self, lang: Lang, host: &impl Host, saves: &Saves) {
        self.lang = None;
        self.change(self.settings.with_lang(lang), host, saves);
    }

    pub fn remember_window_size(&mut self, host: &impl Host, saves: &Saves) {
        self.change(self.settings.clone(), host, saves);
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
    use crate::kit::Lang;
    use crate::registry::Registry;
    use crate::testing::Setup;

    #[test]
    fn the_language_of_the_command_line_holds_until_any_is_chosen() {
        let setup = Setup::new(Registry::default());
        setup.clone().lang(Lang::Ru).launcher().click_on("English");
        for path in [&["English"][..], &["Настройки", "English"]] {
            let mut player = setup.clone().lang_option(Lang::Ru).launcher();
            player.click_on("Звук");
            assert_eq!(player.title(), "Игротека");
            path.iter().for_each(|name| player.click_on(name));
            assert_eq!(player.title(), "Igroteka");
        }
    }
}
