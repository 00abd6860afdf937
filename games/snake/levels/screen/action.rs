//! What the player can ask for.

use crate::games::snake::levels::rules::Setting;
use crate::games::snake::screen::{Command, Part};

/// A page of the settings.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tab {
    Rules,
    Ground,
    Pictures,
}

/// What a menu, a control, a key or a swipe asks for.
#[derive(Clone, Copy)]
pub enum Action {
    /// Something that both Snakes have.
    Common(Command),
    Exit,
    OpenSettings,
    OpenVersion,
    Close,
    Show(Tab),
    Set(Setting, u32),
    /// Gives the field the colour `0xRRGGBB`, or with `None` each level's own.
    Paint(Option<u32>),
    /// Picks the picture that a dropped file replaces.
    Select(Part),
    /// Asks for a picture file.
    Choose(Part),
    /// Goes back to the built-in picture.
    Reset(Part),
}
