//! What classic Snake says.

use super::rules::{Maze, Mode, Options, Setup, Size, Speed, Switch};
use crate::games::snake::rules::Rival;
use crate::kit::{Lang, Phrase, Plural, Screen};

crate::phrases! {
    /// A game's name.
    NAME = "Snake";
    TITLE = "Snake" in "window title";
    BLURB = "Classic, mazes, a rival";
    SCORE = "Score";
    /// The snake's speed, as are the next two: at most 9 letters each.
    SLOW = "Slow";
    NORMAL = "Normal";
    FAST = "Fast";
    /// Over a speed that applies from the next game.
    NEXT_SPEED = "Next game" in "setting";
    SPEED_LATER = "The speed will change with the next game";
    GAME_OVER = "Game Over";
    RESULT = "Score: {}. Best: {}";
    NEW_RECORD = "A new best: {}!";
    HELP_RULES = "Steer the snake to the apples: each is worth 10 points and makes it one cell longer. \
         Past an edge it comes back on the other side. The game ends when it bites itself.";
    HELP_MODES = "You can add walls, a maze, portals and apples, or change the field. Each board at each \
         speed has its own ten best scores. The daily board is the same for everyone. Against a \
         friend or the computer, play to three wins; head to head is a draw.";

    /// A button that opens the choice of game. The next three are its tabs: at most 10 letters
    /// each.
    MODES = "Modes";
    SOLO = "Solo";
    DAILY = "Daily";
    DUEL = "For two";
    CHANGES_LATER = "The mode will change with the next game";
    DAILY_NOTE = "Everyone has this board and these apples. Points to win: {}.";
    /// The date follows. A board is a field with its walls, portals and apples.
    DAILY_NAME = "Daily board: {}";
    /// Under the daily board's name. It takes a number of points. Keep it short.
    DAILY_TASK = "Score {} to win the day";
    DAILY_WON = "The daily board is won!";
    /// The score that wins the daily board.
    GOAL = "Goal" in "snake";
    DAY_BEFORE = "The day before";
    DAY_AFTER = "The day after";
    /// The size of the board.
    FIELD = "Field" in "snake";
    /// Who steers the second snake.
    OPPONENT = "Blue snake";
    /// A match that ends at three wins.
    DUEL_NAME = "First to three";
    /// The board with no options.
    CLASSIC_NAME = "Classic";
    /// A maze's name, such as "Corners".
    MAZE_CAPTION = "Maze: {}";

    /// The snakes of a game for two.
    BLUE = "Blue" in "snake";
    YELLOW = "Yellow" in "snake";
    DUEL_BY_KEYS = "Blue has WASD, yellow the arrows";
    DUEL_BY_TOUCH = "Blue swipes on the left, yellow on the right";
    DUEL_BY_TOUCH_UPRIGHT = "Blue swipes at the top, yellow at the bottom";
    DUEL_BY_PADS = "Yellow has the first gamepad, blue the second";
    /// Neither snake has won.
    DRAW = "A draw";
    /// The wins of the two snakes.
    WINS = "Blue {} : {} Yellow";
    NEXT_ROUND = "Next round";
    /// A line to share: the board's name, and the wins of the two snakes.
    SHARED_DUEL = "Snake, {}. Blue {} : {} Yellow";
}

pub const POINTS: Plural = Plural::new("{} point", "{} points");
/// A line to share. The board's name comes last.
pub const SHARED_SCORE: Plural =
    Plural::new("I scored {} point in Snake ({})", "I scored {} points in Snake ({})");

/// Who steers the second snake: at most 9 letters.
pub fn opponent_name(rival: Option<Rival>) -> Phrase {
    match rival {
        None => Phrase::new("A friend"),
        Some(Rival::Easy) => Phrase::new("Easy").context("computer rival"),
        Some(Rival::Medium) => Phrase::new("Medium").context("computer rival"),
        Some(Rival::Hard) => Phrase::new("Hard").context("computer rival"),
    }
}

/// The name of a game against the computer.
fn duel_name(rival: Option<Rival>) -> Phrase {
    match rival {
        None => DUEL_NAME,
        Some(Rival::Easy) => Phrase::new("Easy rival"),
        Some(Rival::Medium) => Phrase::new("Medium rival"),
        Some(Rival::Hard) => Phrase::new("Hard rival"),
    }
}

pub fn size_name(size: Size) -> &'static str {
    ["30×30", "15×15", "23×13"][size as usize]
}

pub fn speed_name(speed: Speed) -> Phrase {
    [SLOW, NORMAL, FAST][speed as usize]
}

/// Says who steers with what in a game for two.
pub fn duel_controls(screen: Screen) -> Phrase {
    match screen {
        _ if screen.has_pad => DUEL_BY_PADS,
        _ if !screen.is_touch => DUEL_BY_KEYS,
        _ if screen.is_portrait() => DUEL_BY_TOUCH_UPRIGHT,
        _ => DUEL_BY_TOUCH,
    }
}

/// The yellow snake, or the blue one, has won a round.
pub const ROUND_WON_BY: [Phrase; 2] = [Phrase::new("Yellow scores"), Phrase::new("Blue scores")];
pub const GAME_WON_BY: [Phrase; 2] = [Phrase::new("Yellow wins!"), Phrase::new("Blue wins!")];

/// The name of a pattern of walls: at most 10 letters. "Beds" are flower beds.
pub fn maze_name(maze: Maze) -> Phrase {
    match maze {
        Maze::Open => Phrase::new("None").context("maze"),
        Maze::Corners => Phrase::new("Corners"),
        Maze::Lanes => Phrase::new("Lanes"),
        Maze::Beds => Phrase::new("Beds"),
        Maze::Comb => Phrase::new("Comb"),
        Maze::Diamond => Phrase::new("Diamond"),
    }
}

/// What stands beside an option's switch.
pub fn switch_label(switch: Switch) -> Phrase {
    match switch {
        Switch::Walls => Phrase::new("Walls at the edge"),
        Switch::Portals => Phrase::new("Two portals"),
        Switch::ThreeApples => Phrase::new("Three apples at once"),
    }
}

/// An option, as a part of a board's name.
fn switch_name(switch: Switch) -> Phrase {
    match switch {
        Switch::Walls => Phrase::new("Walls"),
        Switch::Portals => Phrase::new("Portals"),
        Switch::ThreeApples => Phrase::new("3 apples"),
    }
}

/// The short name of each option that differs from the classic board.
pub fn option_names(options: Options, lang: Lang) -> Vec<&'static str> {
    let maze = (options.maze != Maze::Open).then(|| maze_name(options.maze).of(lang));
    let size = (options.size != Size::Large).then(|| size_name(options.size));
    let switches = Switch::ALL.into_iter().filter(|&switch| options.has(switch));
    maze.into_iter().chain(size).chain(switches.map(|it| switch_name(it).of(lang))).collect()
}

/// Says how a setup differs from the classic one, such as `Lanes · Walls · Fast`.
pub fn setup_name(setup: Setup, lang: Lang) -> String {
    let mut names = option_names(setup.options, lang);
    match setup.mode {
        Mode::Daily(day) => return DAILY_NAME.fill(lang, &[&day.short_text(lang)]),
        Mode::Duel(rival) => names.insert(0, duel_name(rival).of(lang)),
        Mode::Solo if setup.options.with_size(Size::Large) == Options::default() => {
            names.insert(0, CLASSIC_NAME.of(lang));
        }
        Mode::Solo => {}
    }
    if setup.speed != Speed::Normal {
        names.push(speed_name(setup.speed).of(lang));
    }
    names.join(" · ")
}
