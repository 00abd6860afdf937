//! What Snake with levels says.

use super::rules::Setting;
use crate::games::snake::screen::Part;
use crate::games::snake::strings::SPEED;
use crate::kit::{Phrase, Plural};

crate::phrases! {
    NAME = "Snake: Levels";
    BLURB = "Ten levels of obstacles";

    GAME_MENU = "Game";
    START_NEW_GAME = "Start a new game";
    /// A menu about the program.
    ABOUT_MENU = "About";
    VERSION_ITEM = "Game version";
    VERSION = "Game version 1.0";

    MEALS = "Eaten";
    /// Apples eaten on this level: at most 12 letters.
    LEVEL_MEALS = "This level";
    LIVES = "Lives";
    /// The best score since the program was opened: at most 14 letters.
    RECORD_OF_RUN = "Best this run";
    LEVEL = "Level";

    LEVEL_TITLE = "Level {}";
    /// The level's name comes first.
    GOAL = "{}. Eat 20 apples";
    /// The level's name comes first.
    FASTER = "{}. Speed +10%, obstacles +1";
    GAME_OVER = "Game over, your score = {}";
    GAME_WON = "You win! Your score = {}";
    ALL_TIME_RECORD = "All-time best: {}";

    /// A tab of the settings, as are the next two: at most 10 letters each.
    RULES_TAB = "Rules";
    /// Of the background.
    GROUND_TAB = "Colour";
    /// A kind of file, and a tab of the settings.
    PICTURES_TAB = "Pictures";
    START_LEVEL = "Starting level";
    START_LENGTH = "Starting length";
    LIVES_PER_LEVEL = "Lives per level";
    OBSTACLES = "Obstacles";
    RULES_NOTE = "The rules apply from the next game.";
    PICTURES_NOTE = "PNG, JPEG, WebP, BMP or GIF. In the pictures the snake goes right.";
    DROP_NOTE = "A dropped file replaces the framed picture.";
    DROP_AGAIN = "Pick what to replace, then drop the file again";
    OWN_COLOURS = "Each level has its own colour";
    HEAD = "Head";
    BODY = "Body";
    TAIL = "Tail";
    OBSTACLE = "Obstacle";
    FOOD = "Food";
    /// For a screen reader, as is the next. The blank is such as "Head".
    CHOOSE_FILE = "{}: choose a file";
    RESET = "{}: reset";
    LOADING = "Loading…";

    /// A kind of file.
    SOUND_FILES = "Sounds";
    /// A kind of file.
    TEXT_FILES = "Text";
    REFUSED = "File not accepted";
    /// A file's name, and a reason.
    BAD_FILE = "Cannot open “{}”: {}";
    /// The cause comes first.
    OLD_PICTURE_STAYS = "{}. The picture is unchanged.";
    /// The cause comes first.
    BUILT_IN_SOUND = "{}. The built-in sound will play.";

    HELP_RULES = "Steer the snake to the apples. Every 20 apples a new level begins: the snake gets 10% \
         faster, one more obstacle appears and your lives are refilled. Finish the tenth level to win.";
    HELP_LIVES = "Hitting the wall, an obstacle or your own body costs a life. The snake then comes out \
         of its burrow with its length and its apples kept. When no lives are left, the game is over.";
    HELP_EXIT_KEY = "Ctrl+X — exit";
    HELP_HELP_KEY = "F1 — help";
    HELP_MENU_KEY = "F10 — menu";
    HELP_SETTINGS = "Level, length, speed, lives and obstacles apply from the next game; the background \
         colour and the pictures apply at once. A picture may be a PNG, WebP, BMP or GIF of up to 20 MB \
         and 25 megapixels, or a JPEG of up to 40 MB and 65 megapixels.";
    HELP_FILES = "Beside the program you can put your own level-up sound (level_up.wav) and your own \
         help (Help.txt).";
}

pub const LIVES_LEFT: Plural = Plural::new("{} life left", "{} lives left");
pub const APPLES: Plural = Plural::new("{} apple", "{} apples");
/// A line to share. The second number is the level.
pub const SHARED_SCORE: Plural = Plural::new(
    "I ate {} apple in Snake: Levels and reached level {}",
    "I ate {} apples in Snake: Levels and reached level {}",
);

/// The name of a level, counted from 1.
pub fn level_name(level: u32) -> Phrase {
    /// The name of a level: a landscape.
    const NAMES: [Phrase; 10] = [
        Phrase::new("Meadow"),
        Phrase::new("Forest"),
        Phrase::new("Lagoon"),
        Phrase::new("Canyon"),
        Phrase::new("Pond"),
        Phrase::new("Autumn"),
        Phrase::new("Ice"),
        Phrase::new("Cave"),
        Phrase::new("Volcano"),
        Phrase::new("Space"),
    ];
    NAMES[level as usize - 1]
}

pub fn setting_name(setting: Setting) -> Phrase {
    [START_LEVEL, START_LENGTH, SPEED, LIVES_PER_LEVEL, OBSTACLES][setting as usize]
}

pub fn part_name(part: Part) -> Phrase {
    [HEAD, BODY, TAIL, OBSTACLE, FOOD][part as usize]
}
