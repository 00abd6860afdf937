//! What the adventure says.

use crate::games::snake::screen::Colouring;
use crate::kit::{Phrase, Plural};

crate::phrases! {
    NAME = "Snake: Adventure";
    BLURB = "Keys, portals, mice and a rival";
    /// Stars earned, of all that there are. "Stars: {} of {}" suits a language with several
    /// plurals.
    STAR_COUNT = "{} of {} stars";
    /// The screen where a level is chosen.
    MAP = "Map" in "snake";
    /// A chapter's name and a level's number, such as "Cave 2-3".
    LEVEL_NAME = "{} {}" in "chapter and level";
    /// For a screen reader: a level's name, and its stars.
    LEVEL_STARS = "{}: {} of 3 stars";
    /// The snake's colours and patterns, which stars earn.
    SKINS = "Skins";
    /// For a screen reader: a skin's name, and the stars that earn it.
    SKIN_PRICE = "{}. Stars needed: {}";
    NEW_SKIN = "A new skin is waiting on the map";
    RESTART = "Restart";
    NEXT = "Next";
    /// How many apples are eaten: at most 10 letters.
    MEALS = "Eaten";
    /// The computer's snake: at most 10 letters.
    RIVAL = "Rival";
    STEPS = "Steps left for a star";

    HOME = "Home!" in "the snake has reached its burrow";
    ALL_HOME = "The adventure is complete!";
    /// The steps taken, and the most that earn a star.
    STEPS_TAKEN = "Steps: {}. For a star: {} or fewer";
    STAR_MISSED = "The star is still on the field";
    /// What the snake has run into, as is the next.
    PRICKED = "A hedgehog!";
    HIT_SNAKE = "A snake!";
    OUTEATEN = "The rival was faster";
    TIRED = "The snake is tired";
    /// Meals so far, and those that open the burrow.
    MEALS_OF = "Eaten: {} of {}";

    TIP_APPLES = "Eat every apple, and the burrow opens. Faint apples show where the next ones will grow.";
    TIP_STARS = "One star is for getting home, one lies on the field, and one is for finishing before the step counter runs out.";
    TIP_KEY = "A key opens the gates of its colour.";
    TIP_PORTAL = "Go into a portal, and come out of its twin going the same way.";
    TIP_OPEN_EDGE = "Here the edges are open: go out on one side, and come in on the other.";
    TIP_HEDGEHOG = "Keep your head away from hedgehogs. They turn round at anything, your side too.";
    TIP_MOUSE = "Mice count as apples, but they run. They tire in a chase, and a corner stops them.";
    TIP_RIVAL = "Eat your share before the blue snake does. If it crashes, the field is yours.";
}

/// A line to share. The level's name and its stars follow.
pub const SHARED_LEVEL: Plural = Plural::new(
    "{} step through {} in Snake: Adventure. Stars: {} of 3",
    "{} steps through {} in Snake: Adventure. Stars: {} of 3",
);

/// The name of a chapter of the adventure.
pub const CHAPTERS: [Phrase; 5] = [
    Phrase::new("Garden"),
    Phrase::new("Cave"),
    Phrase::new("Forest"),
    Phrase::new("Canyon"),
    Phrase::new("Volcano"),
];

pub fn skin_name(colouring: Colouring) -> Phrase {
    match colouring {
        Colouring::Amber | Colouring::Blue => Phrase::new("Diamonds").context("snake's skin"),
        Colouring::Grass => Phrase::new("Zigzag").context("snake's skin"),
        Colouring::Coral => Phrase::new("Rings").context("snake's skin"),
        Colouring::Orchid => Phrase::new("Spots").context("snake's skin"),
        Colouring::Rainbow => Phrase::new("Rainbow").context("snake's skin"),
    }
}
