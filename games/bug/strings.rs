//! Everything that the game says, apart from the help, the puzzles and what is wrong with a text.

use super::model::Rule;
use crate::kit::{Phrase, Plural};

pub const STEPS: Plural = Plural::new("{} step", "{} steps");
pub const WALLS: Plural = Plural::new("{} wall", "{} walls");
pub const VISITS: Plural = Plural::new("{} visit", "{} visits");
pub const ARRIVED: Plural =
    Plural::new("The bug reached the apple in {} step.", "The bug reached the apple in {} steps.");
pub const TOO_LONG: Plural = Plural::new(
    "The bug has not arrived in {} step, where counting ends.",
    "The bug has not arrived in {} steps, where counting ends.",
);
pub const BUILT: Plural = Plural::new(
    "The search built a maze of {} step. Undo brings yours back.",
    "The search built a maze of {} steps. Undo brings yours back.",
);
/// The further blanks are a width and a height.
pub const LOADED: Plural = Plural::new(
    "Loaded {} wall on a field {} wide and {} high.",
    "Loaded {} walls on a field {} wide and {} high.",
);
pub const DROPPED: Plural = Plural::new(
    "{} wall did not fit. Undo brings it back.",
    "{} walls did not fit. Undo brings them back.",
);

pub fn rule_name(rule: Rule) -> Phrase {
    match rule {
        Rule::Clockwise => CLOCKWISE,
        Rule::Buglab => BUGLAB,
    }
}

pub fn rule_ties(rule: Rule) -> Phrase {
    match rule {
        Rule::Clockwise => CLOCKWISE_TIES,
        Rule::Buglab => BUGLAB_TIES,
    }
}

crate::phrases! {
    /// A game's name. The bug is a beetle.
    NAME = "Confuse the Bug";
    TITLE = "Confuse the Bug" in "window title";
    BLURB = "Build the longest maze";
    /// A kind of file.
    MAZES = "Mazes";

    WIDTH = "Width";
    HEIGHT = "Height";
    /// A button that gives the field the typed width and height: at most 15 letters.
    RESIZE = "Update field";
    /// A button that lets the bug go: at most 8 letters, as are the next two.
    START = "Start";
    STOP = "Stop";
    /// A button that skips to the end of the bug's walk.
    FINISH = "Finish" in "bug run";
    /// A button that has the computer search for a longer maze: at most 10 letters.
    IMPROVE = "Improve";
    STOP_SEARCH = "Stop the search";
    /// At most 16 letters, as is the next.
    SCORE = "Current score";
    RECORD = "Current record";
    /// A field's size, such as 20×20, and a score.
    KEPT_RECORD = "Best on {}: {}";
    /// Under a score that the field had before it was changed.
    BEFORE_EDIT = "before your edit";
    /// How a maze was made, as are the next two: by the player, by the search, or from a file.
    BY_HAND = "By hand";
    BY_SEARCH = "Improved";
    FROM_OUTSIDE = "Loaded";
    /// The score that the maze would get, or "no way".
    FORECAST = "Preview: {}";
    /// The bug cannot reach the apple.
    NO_WAY = "no way";
    WALL_COLOR = "Wall colour";
    OTHER_COLOR = "Another colour";
    SPEED = "Speed";
    /// The bug's speed: steps in a tenth of a second.
    PER_TICK = "{} per 0.1 s";
    /// The highest speed.
    AT_ONCE = "at once";
    SAVE_FILE = "Save to a file";
    OPEN_FILE = "Load from a file";
    /// A line is a maze written as one line of text.
    LOAD_LINE = "Load from a line";
    CURRENT_LINE = "The current field as text";
    /// The field that set the record.
    RECORD_LINE = "The record field as text";
    COPY_CURRENT = "Copy the current field";
    COPY_RECORD = "Copy the record field";
    /// A run is one walk of the bug.
    NO_RECORD = "No run since the game opened";
    /// The record's field is the current one.
    SAME_FIELD = "same field";
    CLEAR = "Remove all walls";
    ZOOM_IN = "Zoom in";
    ZOOM_OUT = "Zoom out";
    CELL = "Column {}, row {}";
    /// Over the best score that the search has found.
    FOUND = "Found";
    HIDE_PANEL = "Fold the panel";
    SHOW_PANEL = "Show the panel";
    PUZZLES = "Puzzles";
    /// The mode in which the player builds any maze: at most 14 letters.
    FREE_PLAY = "Free play";
    /// On the game's tile: how many puzzles have a gold medal, of how many.
    GOLDS = "{} of {} gold";
    BAD_PUZZLE_LINK = "The link to the puzzle is damaged.";
    /// A tool that writes in each cell how the score would change with or without a wall there.
    EFFECTS = "What each cell would do";
    EFFECTS_HINT = "Each number is what building or removing that wall would do to the score.";
    /// In a cell's description. The blank is a signed number, such as +12.
    EFFECT = "if toggled: {}";
    KEEP_AS = "Keep under a name";
    /// The name of a maze.
    MAZE_NAME = "Name" in "maze";
    /// A button that keeps a maze under the typed name.
    KEEP = "Keep" in "maze";
    KEPT = "The maze is kept in My games as “{}”.";

    GOAL = "Build walls so that the bug takes as long as possible to reach the apple";
    TRY_PUZZLES = "Try the puzzles";
    BUILD_FREELY = "Build freely";

    /// A block is a rectangle of cells.
    SELECT = "Select a block";
    STOP_SELECTING = "Stop selecting";
    DUPLICATE = "Duplicate the block";
    MIRROR_ACROSS = "Mirror left to right";
    MIRROR_DOWN = "Mirror top to bottom";
    CLEAR_BLOCK = "Clear the block";
    SELECT_HINT = "Drag across the field to select a block.";
    BLOCK_HINT = "A block {} wide and {} high. Drag it, or duplicate, mirror or improve it.";

    COPY_LINK = "Copy link" in "maze";
    COPY_GRID = "Copy as a grid";
    COPY_LINE = "Copy as a line";
    SAVE_GRID = "Save as a grid";
    SAVE_JSON = "Save as JSON";
    EXPORT_HINT = "A link carries the field and its rule. The contest takes a grid of # and dots.";

    SEARCH_TITLE = "What to search for?";
    IMPROVE_OWN = "Improve my maze";
    IMPROVE_OWN_HINT = "Changes a few cells at a time, never for the worse.";
    BUILD_NEW = "Build a new maze";
    BUILD_NEW_HINT = "From an empty field, and usually far longer. Undo brings yours back.";
    INSIDE = "Only inside the block";
    INSIDE_HINT = "The rest of the field stays as it is.";
    OUTSIDE = "Only outside the block";
    OUTSIDE_HINT = "The block stays as it is.";

    /// How the bug chooses among equal numbers.
    RULE = "Rule";
    /// The name of a rule: one of the next two.
    RULE_NOTE = "Rule: {}";
    CLOCKWISE = "Clockwise";
    /// The rule of the contest at buglab.ru.
    BUGLAB = "Buglab";
    CLOCKWISE_TIES = "Among equal numbers the bug goes straight, or else chooses clockwise: right, back, left.";
    BUGLAB_TIES = "The contest's rule: among equal numbers the bug goes straight, or else down, right, up, left.";
    CONTEST = "Contest field and rule, 19×29";
    CONTEST_TITLE = "The contest's rule?";
    /// The blank is 19×29.
    CONTEST_OFFER = "{} is the contest's size. There the bug breaks ties by another rule, and the same maze gets quite another score.";
    /// A button that keeps the player's rule. The next one changes it.
    KEEP_RULE = "Keep mine";
    SWITCH_RULE = "Switch";
    PREVIEW = "Preview the score while editing";
    /// The best scores.
    RECORDS = "Records";
    NO_RECORDS = "The best run for each size and rule will be kept here.";
    RECORDS_HINT = "A record never replaces one of another kind. Choose a record to open its field.";
    LINE_HINT = "A line like HxW|XxY|XxY: height and width, then each wall's column and row. You can also paste a link, JSON or a grid of # and dots.";
    /// An example of a line. Leave it as it is.
    LINE_EXAMPLE = "20x20|2x1|3x4";
    PASTE = "Paste";
    LOAD = "Load";

    WELCOME = "Double-click or drag to build walls, then press Start.";
    /// A and X are a gamepad's buttons.
    WELCOME_PAD = "A builds a wall, and X starts the bug.";
    WELCOME_TOUCH = "Draw walls with a finger or double-tap, then press Start.";
    RUNNING = "The bug is looking for the apple. The field is locked.";
    RUSHING = "The bug is rushing to the finish. You can stop a long run.";
    PAUSED = "Paused. To change the field, press Stop.";
    STOPPED = "The bug is back at the start.";
    NEW_RECORD = "A new record!";
    NEW_ASSISTED_RECORD = "A new record, with the search's help!";
    NEW_LOADED_RECORD = "A new record, by a loaded maze.";
    /// A field's size, such as 20×20, as in the next three.
    BEST_OF_SIZE = "That is the best on {}.";
    BEST_BY_HAND = "That is your best by hand on {}.";
    BEST_IMPROVED = "That is the best improved maze on {}.";
    BEST_LOADED = "That is the best loaded maze on {}.";
    /// The bug took the shortest way that there is.
    UNHINDERED = "No way is shorter: build walls in its path.";
    NOT_CONTEST_RULE = "The contest uses another rule: see Settings.";
    CUT_OFF = "Walls cut the apple off from the bug. Open at least one way through.";
    LOCKED = "The field is locked: stop the bug first.";
    LOCKED_BY_SEARCH = "The field is locked: stop the search first.";
    WALL_ON_BUG = "A wall cannot stand on the bug.";
    WALL_ON_APPLE = "A wall cannot stand on the apple.";
    BAD_WIDTH = "Width must be a number from {} to {}.";
    BAD_HEIGHT = "Height must be a number from {} to {}.";
    RESIZED = "The field is now {} wide and {} high.";
    CLEARED = "The walls are gone. You can undo this.";
    /// A reason, such as "the text is empty".
    NOT_LOADED = "The field was not loaded: {}.";
    SAVED = "The field is saved as “{}”.";
    COPIED = "The line is copied.";
    GRID_COPIED = "The grid is copied.";
    /// The name of a rule, such as "Clockwise".
    RULE_CHANGED = "The rule is {}.";
    SEARCHING = "Searching for a longer maze. The field shows the best so far.";
    /// Two numbers of steps. "Yours" is the player's maze.
    IMPROVED = "The search took the walk from {} to {}. Undo brings yours back.";
    SEARCH_RESUMED = "Your search goes on. To get your own maze back, stop it and undo.";
    NOT_IMPROVED = "The search found nothing better in that time.";

    /// A reason, such as "the text is empty".
    NOT_A_MAZE = "cannot read the maze: {}";
    NO_PATH = "walls cut the apple off from the bug";
}
