//! What all three games say.

use super::rules::Crash;
use crate::kit::{Phrase, Screen};

crate::phrases! {
    /// The best score: at most 9 letters.
    RECORD = "Best";
    SPEED = "Speed";
    VICTORY = "You win!";
    PLAY = "Play";
    PLAY_AGAIN = "Play again";
    /// The button that opens the list of all other commands.
    MENU = "Menu";
    /// Four arrow keys on a touch screen.
    ARROW_PAD = "Arrow buttons";
    /// Shown when a new game takes the place of an unfinished one.
    KEPT = "The unfinished game is in My games";
    CANNOT_RESUME = "This game cannot be opened";
    BAD_LINK = "This link leads to no game";
    /// The table of best scores: at most 10 letters.
    SCORES = "Top ten";
    NO_SCORES = "Nobody has scored here yet.";
    /// On the game's tile in the launcher: the highest score.
    BEST_SCORE = "Best: {}";
    /// A heading in the help: how to steer.
    CONTROLS = "Controls";
}

/// What the snake has run into.
pub fn crash_name(crash: Crash) -> Phrase {
    match crash {
        Crash::Wall => Phrase::new("The wall!"),
        Crash::Obstacle => Phrase::new("An obstacle!"),
        Crash::Body => Phrase::new("Your own tail!"),
    }
}

pub fn how_to_steer(screen: Screen) -> Phrase {
    match screen {
        _ if screen.has_pad => Phrase::new("Steer with the D-pad or the stick"),
        _ if screen.is_touch => Phrase::new("Swipe anywhere to steer"),
        _ => Phrase::new("Steer with the arrows or WASD"),
    }
}

pub fn how_to_start(screen: Screen) -> Phrase {
    match screen {
        _ if screen.is_touch => Phrase::new("Swipe to start"),
        _ => Phrase::new("Press an arrow to start"),
    }
}

/// The lines of the help on steering and keys, as far as they apply to this screen.
pub fn controls_help(screen: Screen, more_keys: &[Phrase]) -> String {
    let mut lines = vec![how_to_steer(screen), Phrase::new("Two quick turns — a U-turn")];
    if screen.has_keyboard() {
        lines.push(Phrase::new("Space or P — pause"));
        lines.extend(screen.gets_all_keys.then_some(Phrase::new("Ctrl+N — new game")));
        lines.extend(more_keys);
    }
    lines.iter().map(|line| line.of(screen.lang)).collect::<Vec<_>>().join("\n")
}
