//! Klondike's own text.

crate::phrases! {
    /// The patience that Windows calls Solitaire.
    NAME = "Klondike";
    /// The window's title.
    TITLE = "Klondike Solitaire";
    SUMMARY = "Build down in alternating colours, with a stock";
    /// Its other names, which the search finds, parted by commas.
    OTHER_NAMES = "Classic Solitaire, Patience";
    BLURB = "Solitaire with hints that win";

    /// How many cards are turned from the stock at a time. The next two are the choices.
    DRAW = "Cards to draw";
    DRAW_ONE = "One";
    DRAW_THREE = "Three";
    /// The name of the game in which three cards are turned at a time.
    DRAW_THREE_TITLE = "Draw three";
    /// How points are counted. The next three are the choices: at most 9 letters each.
    SCORING_NAME = "Scoring";
    NO_SCORE = "None" in "scoring";
    STANDARD = "Standard";
    VEGAS = "Vegas";
    /// How much of the game works, for practice. The next three are the choices.
    STAGE_NAME = "Stage";
    STOCK_ONLY = "1: stock";
    /// The cards are laid out, but cannot be moved.
    DEALT = "2: deal";
    WHOLE = "3: game";
    STAGE_ONE = "Stage 1";
    STAGE_TWO = "Stage 2";
}
