//! What happens to a game: input, and answers to what it asked for.

use crate::kit::{Date, Figure, File, FileError, Rect, Vec2};

/// One thing that happened. Events arrive in order, in logical pixels.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// The mouse with its left button, or the first finger.
    Pointer(Pointer),
    /// [`Context::fingers`](crate::kit::Context::fingers) has changed.
    Fingers,
    /// The right mouse button went down while nothing else was pressed.
    SecondaryClick {
        /// Where the mouse is.
        at: Vec2,
    },
    /// A screen reader went to a control or a [`Spot`](crate::kit::Spot): move the focus or the
    /// cursor there.
    FocusOn {
        /// Where on the screen it was drawn.
        area: Rect,
    },
    /// The mouse wheel turned.
    Wheel {
        /// Where the mouse is.
        at: Vec2,
        /// Notches; up and away from the player is positive.
        steps: f32,
    },
    /// A key went down, or is repeating.
    Key(KeyPress),
    /// A key came up. Losing focus releases them all.
    KeyUp(Key),
    /// A character was typed.
    Text(char),
    /// Text was pasted.
    Paste(String),
    /// The clipboard has taken the text of [`Context::copy`](crate::kit::Context::copy). If it
    /// refuses, the player is shown the text instead.
    Copied,
    /// The game was opened by a link that holds more than a seed. This is the part after `#ID/`,
    /// in lower case. A game that cannot read it should say so.
    Link(String),
    /// The player has chosen this day's challenge, in the launcher or by a link: open it, or go on
    /// with it. Only a game with [`Entry::daily`](crate::registry::Entry::daily) gets this.
    Daily(Date),
    /// The link that has just opened the game carries a friend's result. It is only their claim, so
    /// show it beside that deal and record it nowhere.
    ToBeat(Figure),
    /// The [`Screen`](crate::kit::Screen) has changed its size.
    Resized,
    /// The player has gone elsewhere: pause. The game is saved after this.
    FocusLost,
    /// The player is back.
    FocusGained,
    /// A file was chosen, or dropped on the window. Cancelling a choice sends nothing.
    FileOpened(Result<File, FileError>),
    /// A file was written under this name.
    FileSaved(Result<String, FileError>),
    /// The answer to [`Context::read_program_file`](crate::kit::Context::read_program_file).
    ProgramFile {
        /// The name that was asked for.
        name: &'static str,
        /// `None` if there is no such file.
        file: Option<Result<File, FileError>>,
    },
}

impl Event {
    /// Whether it is the player's doing, and so meant for whatever is on top.
    pub(crate) fn is_input(&self) -> bool {
        use Event::*;
        let is_pointing =
            matches!(self, Pointer(_) | Fingers | SecondaryClick { .. } | Wheel { .. });
        is_pointing || matches!(self, FocusOn { .. } | Key(_) | Text(_) | Paste(_))
    }
}

/// What the pointer did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The mouse moved with its button up.
    Hover,
    /// A press began.
    Down,
    /// It moved while pressed.
    Drag,
    /// The press ended.
    Up,
    /// The press was interrupted, and must have no effect.
    Cancel,
}

/// The pointer at one moment. Each `Down` is followed by one `Up` or one `Cancel`.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Pointer {
    /// What it did.
    pub phase: Phase,
    /// Where it is.
    pub at: Vec2,
    /// Where this press began.
    pub origin: Vec2,
    /// 1 for a lone press, 2 for the second of a quick series in one spot, and so on.
    pub clicks: u32,
    /// Whether this press has moved further than a shaky hand would.
    pub has_strayed: bool,
}

impl Pointer {
    /// Whether this ends a press that stayed in place.
    pub fn is_tap(&self) -> bool {
        self.phase == Phase::Up && !self.has_strayed
    }

    /// Whether this press is the second of a pair.
    pub fn is_double(&self) -> bool {
        self.clicks > 0 && self.clicks.is_multiple_of(2)
    }
}

/// A key of the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// An arrow.
    Arrow(Direction),
    /// A lower-case Latin letter, a digit, `+` or `-`. A layout of another alphabet gives the
    /// letter that a US keyboard has there, and so do the four WASD keys of any layout.
    Char(char),
    /// F1 to F12.
    F(u8),
    /// The space bar.
    Space,
    /// Either Enter key.
    Enter,
    /// Escape, or Android's Back: closes what is open, or else leaves the game.
    Escape,
    /// Tab.
    Tab,
    /// Backspace.
    Backspace,
    /// Delete.
    Delete,
    /// Home.
    Home,
    /// End.
    End,
    /// Page Up.
    PageUp,
    /// Page Down.
    PageDown,
}

/// A key with the modifiers that were held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// Ctrl, or Command on a Mac.
    pub ctrl: bool,
    /// Shift.
    pub shift: bool,
    /// Whether the key was already down.
    pub is_repeat: bool,
}

/// One of four ways on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the top.
    Up,
    /// Toward the right.
    Right,
    /// Toward the bottom.
    Down,
    /// Toward the left.
    Left,
}

impl Direction {
    /// All four, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way back.
    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A step of length one.
    pub fn vector(self) -> Vec2 {
        match self {
            Self::Up => Vec2::NEG_Y,
            Self::Right => Vec2::X,
            Self::Down => Vec2::Y,
            Self::Left => Vec2::NEG_X,
        }
    }

    /// The way that a movement mostly goes.
    pub fn of(movement: Vec2) -> Self {
        match (movement.x.abs() > movement.y.abs(), movement.x > 0.0, movement.y > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }
}

impl Key {
    /// The way that an arrow or one of WASD steers.
    pub fn steering(self) -> Option<Direction> {
        match self {
            Self::Arrow(direction) => Some(direction),
            Self::Char('w') => Some(Direction::Up),
            Self::Char('a') => Some(Direction::Left),
            Self::Char('s') => Some(Direction::Down),
            Self::Char('d') => Some(Direction::Right),
            _ => None,
        }
    }
}
