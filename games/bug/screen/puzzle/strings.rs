//! What the puzzles' screens say.

use crate::games::bug::puzzles::{CHAPTERS, Flaw, PuzzleId};
use crate::games::bug::screen::notice::{Notice, Tone};
use crate::games::bug::session::ProofState;
use crate::games::bug::strings::CUT_OFF;
use crate::kit::ui::Medal;
use crate::kit::{Lang, Phrase, Plural, Screen};

pub const TO_BRONZE: Plural = Plural::new("Bronze is {} step away.", "Bronze is {} steps away.");
pub const TO_SILVER: Plural =
    Plural::new("Bronze! Silver is {} step away.", "Bronze! Silver is {} steps away.");
pub const TO_GOLD: Plural =
    Plural::new("Silver! Gold is {} step away.", "Silver! Gold is {} steps away.");
const PROVED: Plural = Plural::new(
    "Proved: the best score is {} step. Plant stumps to change it.",
    "Proved: the best score is {} steps. Plant stumps to change it.",
);
pub const INVITATION: Plural = Plural::new(
    "I made a puzzle. Can you keep the bug walking for {} step?",
    "I made a puzzle. Can you keep the bug walking for {} steps?",
);
/// The second blank is a puzzle's title.
pub const RESULT: Plural = Plural::new(
    "I kept the bug walking for {} step in “{}”.",
    "I kept the bug walking for {} steps in “{}”.",
);
pub const RESULT_WITH_HINTS: Plural = Plural::new(
    "With hints, I kept the bug walking for {} step in “{}”.",
    "With hints, I kept the bug walking for {} steps in “{}”.",
);

/// Such as `Dead ends 2`.
pub fn title(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Book { chapter, index } => {
            format!("{} {}", CHAPTERS[chapter].name.of(lang), index + 1)
        }
        PuzzleId::Daily(_) => DAILY.of(lang).to_owned(),
        PuzzleId::Made(_) => MADE.of(lang).to_owned(),
    }
}

/// The title where there is no room for a subtitle. A day's puzzle stays open after its day, so
/// it is named by its date.
pub fn lone_title(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Daily(date) => DATED.fill(lang, &[&date.text(lang)]),
        _ => title(id, lang),
    }
}

/// Such as `Chapter 2 · puzzle 3 of 6`.
pub fn subtitle(id: PuzzleId, lang: Lang) -> String {
    match id {
        PuzzleId::Book { chapter, index } => PLACE
            .fill(lang, &[&(chapter + 1), &(index + 1), &PuzzleId::in_chapter(chapter).count()]),
        PuzzleId::Daily(date) => date.text(lang),
        PuzzleId::Made(design) => design.stumps().size().to_string(),
    }
}

pub fn lesson(id: PuzzleId) -> Phrase {
    match id {
        PuzzleId::Book { chapter, .. } => CHAPTERS[chapter].lesson,
        PuzzleId::Daily(_) => DAILY_LESSON,
        PuzzleId::Made(_) => MADE_LESSON,
    }
}

/// What a proof has shown so far.
pub fn proof(state: &ProofState, lang: Lang) -> Notice {
    let flaw = match state {
        ProofState::Working(percent) => {
            return Notice::new(Tone::Plain, PROVING.fill(lang, &[percent]));
        }
        ProofState::Done(Ok(puzzle)) => {
            return Notice::new(Tone::Success, PROVED.count(lang, puzzle.goal(Medal::Gold)));
        }
        ProofState::Done(Err(Flaw::CutOff)) => CUT_OFF,
        ProofState::Done(Err(Flaw::TooLarge)) => TOO_LARGE,
        ProofState::Done(Err(Flaw::NothingToGain)) => NOTHING_TO_GAIN,
    };
    Notice::new(Tone::Error, flaw.of(lang))
}

crate::phrases! {
    /// For a screen reader: a medal's name, and the score that wins it.
    GOAL = "{}: {}" in "medal";
    /// For a screen reader: a medal's name, and the score that has won it.
    GOAL_WON = "{}: {}, won";
    CHAPTER = "Chapter {}";
    EARLIER_CHAPTERS = "Earlier chapters";
    LATER_CHAPTERS = "Later chapters";
    /// Opens a calendar of the daily puzzles.
    EARLIER_DAYS = "Past days";
    /// A puzzle that some player has made.
    MADE = "A player’s puzzle";
    MADE_LESSON = "A player made this one. Its gold is proved to be the best score there is.";
    MAKE = "Make a puzzle";
    MAKER_HELP = "Plant stumps on the field, and choose its size and how many walls may be built. The best score is proved by trying every set of walls. Then share a link to your puzzle.";
    /// How many walls may be built in a puzzle.
    BUDGET = "Walls" in "puzzle";
    /// A button that plays the puzzle being made.
    TRY = "Try it";
    NO_STUMPS = "Remove all stumps";
    PROVING = "Proving the best score: {}%";
    TOO_LARGE = "Too large to prove. It needs fewer walls, more stumps or a smaller field.";
    NOTHING_TO_GAIN = "No walls make this walk longer. It needs fewer stumps.";
    GOLD = "Gold!";
    GOLD_WITH_HINTS = "Gold, with hints";
    STAR_WON = "Solved without hints. The star is yours!";
    STAR_TO_WIN = "Solve it without hints on another day to win the star.";
    BEST_WITH_HINTS = "Gold, with hints. No walls could keep the bug longer.";
    DAILY = "Puzzle of the day";
    /// The blank is a date.
    DATED = "Puzzle of {}";
    DAILY_LESSON = "A new one each day, and the same for everyone. Any medal solves the day.";
    PLACE = "Chapter {} · puzzle {} of {}";
    /// Puzzles with a gold medal, of all puzzles.
    TALLY = "Gold: {} of {}";
    ALL_PUZZLES = "All puzzles";

    /// How many steps the bug takes: at most 10 letters.
    STEPS = "Steps";
    /// How many more may be built: at most 15 letters.
    WALLS_LEFT = "Walls left";
    /// A button that lets the bug walk: at most 8 letters, as are the next four.
    WATCH = "Watch";
    HINT = "Hint" in "puzzle";
    /// A button that clears the statistics, or a puzzle's walls.
    /// Removes the walls that the player has built.
    CLEAR = "Reset" in "puzzle";
    /// A button that brings back the player's best walls.
    MY_BEST = "My best";
    /// A button to the next puzzle or level.
    NEXT = "Next";

    /// The first thing that a new player reads.
    FIRST_STEP_MOUSE = "Click a cell to build a wall. Make the bug’s way to the apple as long as you can.";
    FIRST_STEP_TOUCH = "Tap a cell to build a wall. Make the bug’s way to the apple as long as you can.";
    /// A is a gamepad's button.
    HOW_PAD = "Choose a cell, and press A to build a wall or take it back.";
    HOW_MOUSE = "Click a cell to build a wall or take it back. You can also drag a wall.";
    HOW_TOUCH = "Tap a cell to build a wall or take it back. You can also drag a wall.";
    BEST_POSSIBLE = "Gold! No walls could keep the bug longer.";
    /// The wall that was built last has moved to the new place.
    MOVED = "No walls were left, so the newest moved.";
    STUMP = "A stump cannot be moved.";
    /// The blank is such as "Column 2, row 1".
    HINTED = "The best solution has a wall here. {}.";
    HELP = "Stumps stay where they are, and you have few walls. The score and the bug's way show at once. Gold is the highest score there can be. Win it without hints for a star.";
    HELP_KEYS = "The arrows move the cursor, Space builds, Enter shows the walk and Ctrl+Z undoes. Tab leads to the buttons.";
}

/// How to build a wall with the device that is in use.
pub fn how_to_build(screen: Screen) -> Phrase {
    match screen {
        _ if screen.has_pad => HOW_PAD,
        _ if screen.is_touch => HOW_TOUCH,
        _ => HOW_MOUSE,
    }
}
