//! Phrases that every game needs, so that all say them alike.

use crate::kit::{Lang, Plural};

crate::phrases! {
    /// A button, often under an icon: at most 12 letters.
    NEW_GAME = "New game";
    /// A button that closes the program: at most 10 letters.
    EXIT = "Exit";
    /// A button that goes back to the list of games: at most 14 letters.
    ALL_GAMES = "All games";
    /// The list of unfinished games.
    MY_GAMES = "My games";
    /// The instructions, as a button and a title: at most 10 letters.
    HELP = "Help";
    /// At most 13 letters.
    SETTINGS = "Settings";
    /// A menu item that opens those settings.
    PROGRAM_MENU = "Language, sound, screen";
    /// A button, and the title of a paused game.
    PAUSE = "Pause";
    /// A button that goes on with a game: at most 11 letters.
    CONTINUE = "Continue";
    CLOSE = "Close";
    CANCEL = "Cancel";
    /// A button that closes a dialog.
    DONE = "Done";
    /// A button that takes back a move: at most 10 letters. If possible, not the word for "Cancel".
    UNDO = "Undo";
    /// A button that makes an undone move again: at most 10 letters.
    REDO = "Redo";
    /// A heading in the help.
    GAMEPAD = "Gamepad";
    /// A button that sends a link or a result: at most 11 letters.
    SHARE = "Share";
    SOUND = "Sound";
    LANGUAGE = "Language";
    /// For a screen reader: the minus button of a setting.
    LESS = "Less";
    /// For a screen reader: the plus button of a setting.
    MORE = "More";
    /// A slider of the colour picker, as are the next two.
    HUE = "Hue";
    SATURATION = "Saturation";
    LIGHTNESS = "Lightness";
}

/// A streak of daily challenges: "3 days in a row".
pub fn days_in_a_row(days: usize, lang: Lang) -> String {
    Plural::new("{} day in a row", "{} days in a row").count(lang, days as u64)
}
