//! The shell's menu: what all games share. It opens over the launcher or any game.

use super::progress_file;
use super::request::Request;
use super::settings::Settings;
use super::strings::*;
use crate::kit::ui::{Control, Dialog, Icon, TOUCH_SIZE};
use crate::kit::{Lang, RectExt, Screen, words};
use crate::platform::Host;

/// What the menu was opened over.
#[derive(Clone, Copy, PartialEq)]
pub enum Menu {
    OverLauncher,
    OverGame,
}

impl Menu {
    /// The menu, with only what works on this host.
    pub fn dialog(self, screen: Screen, settings: &Settings, host: &impl Host) -> Dialog<Request> {
        let lang = screen.lang;
        let title = match self {
            Self::OverLauncher => words::SETTINGS,
            Self::OverGame => words::PROGRAM_MENU,
        };
        let languages = [("Русский", Lang::Ru), ("English", Lang::En)]
            .map(|(name, other)| (name, other == lang, Request::ChooseLang(other)));
        let sound = Request::Change(settings.with_sound_toggled());
        let motion = Request::Change(settings.with_reduced_motion(!screen.reduced_motion));
        let mut dialog = Dialog::new(screen, title.of(lang), Request::CloseMenu)
            .choice(LANGUAGE.of(lang), languages)
            .toggle(SOUND.of(lang), !settings.muted, sound)
            .toggle(REDUCED_MOTION.of(lang), screen.reduced_motion, motion);
        if let Some(is_on) = host.is_full_screen() {
            dialog = dialog.toggle(FULL_SCREEN.of(lang), is_on, Request::ToggleFullScreen);
        }
        if host.has_fixed_window() {
            dialog = add_window_rows(dialog, lang, settings, host);
        }
        // A browser has its address bar for this.
        if self == Self::OverLauncher && host.address().is_none() {
            dialog = dialog.item(Icon::Hash, OPEN_LINK.of(lang), Request::PasteLink);
        }
        progress_file::add_menu_rows(dialog, lang, host.may_erase_saves())
            .primary(words::DONE.of(lang), Request::CloseMenu)
    }
}

fn add_window_rows(
    mut dialog: Dialog<Request>,
    lang: Lang,
    settings: &Settings,
    host: &impl Host,
) -> Dialog<Request> {
    let resizable = Settings { resizable: !settings.resizable, ..settings.clone() };
    let fits = |percent: u16| percent == 100 || f32::from(percent) / 100.0 <= host.largest_zoom();
    // A scale that was chosen on a larger monitor shows as the largest that fits on this one.
    let mut scales = Settings::SCALES.into_iter();
    let current = scales.rfind(|&percent| percent <= settings.scale_percent && fits(percent));
    // A system that lets us fill the screen also lets us free the window's size.
    if host.is_full_screen().is_some() {
        dialog = dialog.toggle(RESIZABLE.of(lang), settings.resizable, Request::Change(resizable));
    }
    dialog.caption(SCALE.of(lang)).row(TOUCH_SIZE, |row| {
        let cells = row.columns(Settings::SCALES.len(), 6.0).into_iter().zip(Settings::SCALES);
        let buttons = cells.map(|(cell, percent)| {
            let scaled = Settings { scale_percent: percent, ..settings.clone() };
            Control::button(cell, format!("{percent}%"), Request::Change(scaled))
                .selected(Some(percent) == current)
                .enabled(fits(percent))
        });
        buttons.collect()
    })
}
