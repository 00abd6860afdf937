//! A gamepad's buttons, and the key that each stands for.

use crate::kit::{Direction, Key, KeyPress};

/// A button of a gamepad, named as on an Xbox pad. A game gets it as a key, and so needs no code
/// for gamepads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The lower face button: Space.
    A,
    /// The right face button: Escape.
    B,
    /// The left face button: Enter.
    X,
    /// The upper face button: H, for a hint.
    Y,
    /// Shift+Tab.
    LeftBumper,
    /// Tab.
    RightBumper,
    /// Ctrl+Z.
    LeftTrigger,
    /// Ctrl+Y.
    RightTrigger,
    /// F1, for help.
    Select,
    /// P, to pause.
    Start,
    /// The D-pad or the left stick: an arrow.
    Arrow(Direction),
}

impl PadButton {
    /// The key press that a game gets.
    pub fn key_press(self) -> KeyPress {
        let key = match self {
            Self::A => Key::Space,
            Self::B => Key::Escape,
            Self::X => Key::Enter,
            Self::Y => Key::Char('h'),
            Self::LeftBumper | Self::RightBumper => Key::Tab,
            Self::LeftTrigger => Key::Char('z'),
            Self::RightTrigger => Key::Char('y'),
            Self::Select => Key::F(1),
            Self::Start => Key::Char('p'),
            Self::Arrow(way) => Key::Arrow(way),
        };
        let ctrl = matches!(self, Self::LeftTrigger | Self::RightTrigger);
        KeyPress { key, ctrl, shift: self == Self::LeftBumper, is_repeat: false }
    }
}
