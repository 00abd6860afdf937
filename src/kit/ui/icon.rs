//! The collection's icons.

use crate::kit::{Atlas, Sprite, embedded_atlas};

pub static UI: Atlas = embedded_atlas!("ui");

macro_rules! icons {
    ($($icon:ident = $name:literal,)*) => {
        /// A square white sign, to be tinted.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Icon {
            $(#[doc = concat!("The sprite `", $name, "`.")] $icon,)*
        }

        impl Icon {
            /// The icon's picture.
            pub fn sprite(self) -> Sprite {
                UI.sprite(match self { $(Self::$icon => $name,)* })
            }
        }
    };
}

icons! {
    Home = "home",
    Close = "close",
    Plus = "plus",
    Minus = "minus",
    Left = "left",
    Right = "right",
    Up = "up",
    Down = "down",
    More = "more",
    Settings = "settings",
    Help = "help",
    Undo = "undo",
    Redo = "redo",
    Restart = "restart",
    Play = "play",
    Pause = "pause",
    Stop = "stop",
    Finish = "finish",
    Hint = "hint",
    Stats = "stats",
    Calendar = "calendar",
    Hash = "hash",
    Trophy = "trophy",
    Clock = "clock",
    Sound = "sound",
    Mute = "mute",
    Globe = "globe",
    Exit = "exit",
    Save = "save",
    Folder = "folder",
    File = "file",
    Copy = "copy",
    Trash = "trash",
    Sparkles = "sparkles",
    Eye = "eye",
    Rewind = "rewind",
    Flag = "flag",
    ZoomIn = "zoom-in",
    ZoomOut = "zoom-out",
    Warning = "warning",
    Puzzle = "puzzle",
    Select = "select",
    MirrorAcross = "mirror-across",
    MirrorDown = "mirror-down",
    Share = "share",
    Pencil = "pencil",
    Panel = "panel",
    Check = "check",
    Link = "link",
}
