//! The settings that all games share.

use crate::kit::{Document, Vec2};
use nanoserde::{DeJson, SerJson};

/// What the player chose in the shell's menu.
#[derive(Clone, Debug, PartialEq, DeJson, SerJson)]
pub struct Settings {
    /// A language's code, or empty to follow the system.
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
    #[nserde(default)]
    pub full_screen: bool,
}

impl Settings {
    /// Whose journal they are in. No game's id has a dot.
    pub const OWNER: &str = "settings.shared";
    /// The fields that suit only one screen, and so stay out of a progress file.
    pub const LOCAL: [&str; 2] = ["profile/window", "profile/full_screen"];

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
            full_screen: false,
        }
    }
}

impl Document for Settings {
    const VERSION: u32 = 1;
}
