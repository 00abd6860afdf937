//! Everything that Orchard says, apart from the levels' names and tips.

crate::phrases! {
    /// A game's name. A ladybird gathers apples.
    NAME = "Orchard";
    TITLE = "Orchard" in "window title";
    BLURB = "Run, jump and gather apples";
    /// Levels.
    FINISHED_COUNT = "{} of {} finished";
    /// A level's name, as in the next.
    PLAY_LEVEL = "Play: {}";
    CONTINUE_LEVEL = "Continue: {}";
    LEVELS = "Levels";
    /// A button: at most 11 letters.
    RESTART = "Restart";
    NEXT = "Next";
    /// A switch that shows the player's fastest attempt as a faint figure.
    GHOST = "Ghost of the best run";
    KEYS = "Arrows to run, Space to jump.";
    PAD_BUTTONS = "D-pad to run, A to jump.";
    MOVE_TO_GO_ON = "The clock waits until you move.";
    LEVEL_FINISHED = "Level finished!";
    NEW_RECORD = "A new record!";
    /// Every level is finished.
    ALL_FINISHED = "The harvest is in!";
    /// A medal's name, and the time that earns it.
    MEDAL_TIME = "{}: {}" in "medal and time";
    /// A medal's name, and the time that earns it.
    MEDAL_EARNED = "{}: {}, earned";
    /// For a screen reader: a level's name, its best time, and its medal if it has one.
    SPOKEN_BEST = "{}. Best time {}. {}";
    /// The sum of the best times.
    TOTAL_TIME = "All levels: {}";
    /// Apples picked of all, and the time so far.
    APPLES_AND_TIME = "Apples: {} of {}. Time: {}";
    /// A line to share: a level's name, the time, and the medal if there is one.
    SHARED_RUN = "Orchard, “{}” in {}. {}";
    BAD_LINK = "This link leads to no game";
    BEST = "Best time";
    /// The time that has just been beaten.
    FORMER_BEST = "Former best";
    /// Over the sum of the best times.
    TOTAL = "All levels";
    HELP_APPLES = "Pick every apple, and the gate opens.";
    HELP_JUMP = "Hold the jump longer to go higher. You can jump up through branches.";
    HELP_MUSHROOM = "Mushrooms bounce you high, and leaves ferry you.";
    HELP_DANGER = "Beware of thorns, water and ants. You can jump on an ant.";
    HELP_FLOWER = "A slip takes you back to the last sunflower. You keep your apples.";
    KEYBOARD = "Keys";
    /// What the next keys do, as are "Jump" and "Off a branch".
    RUN = "Run";
    /// Keys.
    RUN_KEYS = "Left, Right, A, D";
    JUMP = "Jump";
    JUMP_KEYS = "Space, Up, W";
    /// To drop down through a branch.
    DROP = "Off a branch";
    DROP_KEYS = "Down, S";
}
