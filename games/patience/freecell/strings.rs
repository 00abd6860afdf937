//! FreeCell's own text.

crate::phrases! {
    /// A patience's name.
    NAME = "FreeCell";
    SUMMARY = "Plan ahead with four free cells";
    /// Its other names, which the search finds, parted by commas.
    OTHER_NAMES = "Free Cell";
    /// On the game's tile, as is each game's one short line: at most 34 letters.
    BLURB = "All cards face up: pure skill";

    DEALS = "Deal numbers";
    DEALS_TEXT = "The numbers are those of the game in Windows. Nearly every deal can be won: of the first 32,000, only deal 11982 cannot.";
}
