//! The settings that all games share.

use crate::kit::{Document, Lang, Profile, Vec2, merge_setting};
use nanoserde::{DeJson, SerJson};

/// What the player chose in the shell's menu.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct Settings {
    /// `ru`, `en`, or empty to follow the system.
    pub lang: String,
    pub muted: bool,
    pub reduced_motion: bool,
    /// Whether the player turned reduced motion off. With neither chosen, the system decides.
    #[nserde(default)]
    pub full_motion: bool,
    pub scale_percent: u16,
    #[nserde(default)]
    pub resizable: bool,
    /// The logical size that a resizable window was left at, or zeros.
    #[nserde(default)]
    pub window: [u16; 2],
}

impl Settings {
    pub const FILE: &str = "settings.json";
    pub const SCALES: [u16; 4] = [100, 125, 150, 200];

    pub fn is_possible(&self) -> bool {
        (100..=400).contains(&self.scale_percent)
    }

    /// Whether to reduce motion, given the system's setting.
    pub fn reduces_motion(&self, system_does: bool) -> bool {
        self.reduced_motion || system_does && !self.full_motion
    }

    /// The size for the window, if the player decides it.
    pub fn window_size(&self) -> Option<Vec2> {
        let size = Vec2::from(self.window.map(f32::from));
        (self.resizable && size.min_element() > 0.0).then_some(size)
    }

    pub fn with_lang(&self, lang: Lang) -> Self {
        Self { lang: lang.code().to_owned(), ..self.clone() }
    }

    pub fn with_sound_toggled(&self) -> Self {
        Self { muted: !self.muted, ..self.clone() }
    }

    pub fn with_reduced_motion(&self, is_reduced: bool) -> Self {
        Self { reduced_motion: is_reduced, full_motion: !is_reduced, ..self.clone() }
    }

    pub fn with_window_size(&self, size: Vec2) -> Self {
        Self { window: size.round().to_array().map(|side| side as u16), ..self.clone() }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            lang: String::new(),
            muted: false,
            reduced_motion: false,
            full_motion: false,
            scale_percent: 100,
            resizable: false,
            window: [0, 0],
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}

impl Profile for Settings {
    fn merge(&self, before: &Self, theirs: Self) -> Self {
        let motion = |settings: &Self| (settings.reduced_motion, settings.full_motion);
        let (reduced_motion, full_motion) =
            merge_setting(&motion(self), &motion(before), motion(&theirs));
        Self {
            lang: merge_setting(&self.lang, &before.lang, theirs.lang),
            muted: merge_setting(&self.muted, &before.muted, theirs.muted),
            reduced_motion,
            full_motion,
            scale_percent: merge_setting(
                &self.scale_percent,
                &before.scale_percent,
                theirs.scale_percent,
            ),
            resizable: merge_setting(&self.resizable, &before.resizable, theirs.resizable),
            window: merge_setting(&self.window, &before.window, theirs.window),
        }
    }
}
