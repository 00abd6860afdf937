//! A dialog's rows for the settings that all games share.

use super::dialog::segments;
use super::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::context::SettingChange;
use crate::kit::screen::ProgramSettings;
use crate::kit::{Phrase, RectExt, TextStyle, theme, words};

crate::phrases! {
    /// A switch for fewer animations.
    REDUCED_MOTION = "Reduced motion";
    FULL_SCREEN = "Full screen";
    RESIZABLE = "Resizable window";
    WINDOW_SCALE = "Window scale";
    /// It enlarges the whole interface.
    TEXT_SIZE = "Text size";
    /// A heading: all that the player has saved.
    PROGRESS = "Progress";
    SAVE_PROGRESS = "Save my progress to a file";
    LOAD_PROGRESS = "Load progress";
    MAY_ERASE = "The browser has not agreed to keep your progress for good, and may erase it. Save it to a file now and then.";
}

const WINDOW_SCALES: [u16; 4] = [100, 125, 150, 200];
/// A phone has room for only a little more than 100%.
const TEXT_SIZES: [u16; 4] = [100, 110, 120, 150];

impl<A: Clone + 'static> Dialog<A> {
    /// Adds the settings that all games share, as far as they work on this system: sound, motion,
    /// the screen, the language and the progress file. The rows act by themselves.
    pub fn program_settings(mut self) -> Self {
        let (screen, lang) = (self.screen, self.screen.lang);
        let settings = screen.program;
        let (is_muted, is_calm) = (settings.is_muted, screen.reduced_motion);
        self = self
            .setting_toggle(words::SOUND, !is_muted, SettingChange::Muted(!is_muted))
            .setting_toggle(REDUCED_MOTION, is_calm, SettingChange::ReducedMotion(!is_calm));
        if let Some(is_on) = settings.is_full_screen {
            self = self.setting_toggle(FULL_SCREEN, is_on, SettingChange::ToggleFullScreen);
        }
        if let Some(is_on) = settings.is_resizable {
            self = self.setting_toggle(RESIZABLE, is_on, SettingChange::Resizable(!is_on));
        }
        self = self.scale_rows(settings);
        if settings.languages.has_choice() {
            self = self.caption(words::LANGUAGE.of(lang)).language_rows();
        }
        self = self
            .caption(PROGRESS.of(lang))
            .setting_item(Icon::Save, SAVE_PROGRESS, SettingChange::SaveProgress)
            .setting_item(Icon::Folder, LOAD_PROGRESS, SettingChange::LoadProgress);
        if settings.may_erase_saves {
            self = self.styled_text(MAY_ERASE.of(lang), TextStyle::CAPTION.color(theme::AMBER));
        }
        self
    }

    /// Adds a button for each language, which names itself.
    pub(crate) fn language_rows(mut self) -> Self {
        let (current, idle) = (self.screen.lang, self.close.clone());
        let languages: Vec<_> = self.screen.program.languages.all().collect();
        for row in languages.chunks(3) {
            self = self.row(TOUCH_SIZE, |rect| {
                let cells = rect.columns(languages.len().min(3), 6.0).into_iter().zip(row);
                let buttons = cells.map(|(cell, &lang)| {
                    Control::button(cell, lang.name(), idle.clone())
                        .selected(lang == current)
                        .changes(SettingChange::Language(lang))
                });
                buttons.collect()
            });
        }
        self
    }

    fn scale_rows(self, settings: ProgramSettings) -> Self {
        let (name, scales) = match settings.has_fixed_window {
            true => (WINDOW_SCALE, WINDOW_SCALES),
            false => (TEXT_SIZE, TEXT_SIZES),
        };
        let fits = |&percent: &u16| percent <= settings.largest_percent.max(100);
        // A window may be moved to a larger monitor, so its other scales stay in sight.
        let is_shown = |percent: &u16| settings.has_fixed_window || fits(percent);
        let scales: Vec<u16> = scales.into_iter().filter(is_shown).collect();
        if scales.len() < 2 {
            return self;
        }
        // A scale that was chosen on a larger screen shows as the largest that fits on this one.
        let current =
            scales.iter().rfind(|&percent| *percent <= settings.scale_percent && fits(percent));
        let buttons = scales.iter().map(|percent| {
            Control::button(Default::default(), format!("{percent}%"), self.close.clone())
                .selected(Some(percent) == current)
                .enabled(fits(percent))
                .changes(SettingChange::Scale(*percent))
        });
        let (buttons, name) = (buttons.collect(), name.of(self.screen.lang));
        self.caption(name).row(TOUCH_SIZE, |rect| segments(rect, buttons))
    }

    fn setting_toggle(self, label: Phrase, is_on: bool, change: SettingChange) -> Self {
        let (label, idle) = (label.of(self.screen.lang), self.close.clone());
        self.toggle(label, is_on, idle).last_changes(change)
    }

    fn setting_item(self, icon: Icon, label: Phrase, change: SettingChange) -> Self {
        let (label, idle) = (label.of(self.screen.lang), self.close.clone());
        self.item(icon, label, idle).last_changes(change)
    }

    fn last_changes(mut self, change: SettingChange) -> Self {
        let last = self.body.pop().map(|control| control.changes(change));
        self.body.extend(last);
        self
    }
}
