//! What a game is shown on.

use crate::kit::{Lang, Languages, Rect, Vec2};

/// The screen and the player's preferences. A layout is a function of this.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Screen {
    /// Everything that is drawn on, in logical pixels from (0, 0).
    pub bounds: Rect,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// The language to speak.
    pub lang: Lang,
    /// Whether the player last used a finger rather than a mouse or a keyboard.
    pub is_touch: bool,
    /// Whether the player last used a gamepad. Prompts must then name its buttons, not keys.
    pub has_pad: bool,
    /// Whether to leave out movement that is only decoration.
    pub reduced_motion: bool,
    /// Whether all shortcuts reach the game. A browser keeps Ctrl+N, Ctrl+R, Ctrl+T, Ctrl+W and
    /// Ctrl+L, so help and menus must not offer them there.
    pub gets_all_keys: bool,
    /// Whether the player can put files beside the program, which only a desktop allows.
    pub has_program_folder: bool,
    pub(crate) program: ProgramSettings,
}

impl Screen {
    /// A desktop's screen: with no notches, and for a mouse.
    pub fn new(size: Vec2, lang: Lang) -> Self {
        let bounds = Rect::new(0.0, 0.0, size.x, size.y);
        Self {
            bounds,
            safe: bounds,
            lang,
            is_touch: false,
            has_pad: false,
            reduced_motion: false,
            gets_all_keys: true,
            has_program_folder: true,
            program: ProgramSettings::default(),
        }
    }

    /// Whether prompts and help should name keys and the mouse.
    pub fn has_keyboard(&self) -> bool {
        !self.is_touch && !self.has_pad
    }

    /// Whether the screen is taller than it is wide.
    pub fn is_portrait(&self) -> bool {
        self.safe.h > self.safe.w
    }

    /// Whether the screen is as small as a phone's, held either way.
    pub fn is_small(&self) -> bool {
        self.safe.size().min_element() < 560.0
    }
}

/// What the rows of the program's settings show.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ProgramSettings {
    pub languages: Languages,
    pub is_muted: bool,
    /// `None` where the program cannot choose.
    pub is_full_screen: Option<bool>,
    /// `None` where the player cannot choose.
    pub is_resizable: Option<bool>,
    /// Whether the scale changes the window's size too.
    pub has_fixed_window: bool,
    pub scale_percent: u16,
    /// The largest scale that the screen has room for.
    pub largest_percent: u16,
    pub may_erase_saves: bool,
}
