//! What a game is shown on.

use crate::kit::{Lang, Rect, Vec2};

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
    /// Whether to leave out movement that is only decoration.
    pub reduced_motion: bool,
    /// Whether all shortcuts reach the game. A browser keeps Ctrl+N, Ctrl+R, Ctrl+T, Ctrl+W and
    /// Ctrl+L, so help and menus must not offer them there.
    pub gets_all_keys: bool,
    /// Whether the player can put files beside the program, which only a desktop allows.
    pub has_program_folder: bool,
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
            reduced_motion: false,
            gets_all_keys: true,
            has_program_folder: true,
        }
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
