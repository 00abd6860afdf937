//! What can be wrong with a file of deals.

use crate::kit::{Card, JsonError, Lang, Plural};

crate::phrases! {
    NO_DEALS = "the file has no deals: a deal is a line of {} cards";
    /// A line's number in a file, and what is wrong with it.
    AT_LINE = "line {}: {}";
    NOT_A_CARD = "“{}” is not a card: write one of A23456789TJQK, then one of CDHS, such as 7H";
    NOT_A_FOUNDATION = "“{}” is not a foundation: write its suit and its rank, such as H-7 or S-0";
    /// A card is written as in a file, such as 7H. Leave these letters as they are.
    NOT_IN_PACK = "the card {} is not in the pack: one suit is S, and two are S and H";
    TWICE = "the card {} is there twice";
    TOO_OFTEN = "the card {} is there more than {} times";
    /// Two counts, and a card such as 7H.
    MISSING = "only {} of {} cards, {} is missing";
    CARDS_IN_COMMENT = "there are cards after the #: remove either it or them";
    NOT_DIGITS = "“{}” is not a card: write its rank from 01 to 13, then its suit from 1 to 4";
    SEVERAL_DEALS = "there is more than one deal here";
    MANY_PILES = "the board that begins here has more piles than the game";
    /// A board is a deal typed as text. Its lines may be the piles, or the rows of cards as they look.
    PILES_OR_ROWS = "these lines could be piles or rows: write a pile on each line, and begin it with a colon";
    WHICH_ARE_EMPTY = "it is not clear which piles are empty: write a colon alone for each";
    UNDER_WAY = "only a new deal of this game can be read, and these cards do not lie as in one";
    /// A card, such as 7H.
    BAD_FOUNDATION = "the foundations lack {}";
    FEW_PILES = "the board that begins here has only {} of {} piles";
    TOO_MANY_CELLS = "there are more cards in the cells than there are cells";
    FACE_DOWN = "these are not the cards that a new deal of this game has face down";
    MISPLACED = "a deal of this game has no such line here";
    NO_POSITIONS = "the file has no positions: a position is its Talon, Waste and Foundations, and a line for each pile";
    NO_BLANK_LINE = "the position already has this line or all its piles: end each position with a blank line";
    /// ?? stands for a card that has not been seen. Both {} are numbers.
    MANY_UNSEEN = "too many unseen cards: the position that begins here has {} ??, and room for {}";
    /// ?? stands for a card that has not been seen. Both {} are numbers.
    FEW_UNSEEN = "cards are missing: the position that begins here has {} ??, and needs {}";
    FACE_DOWN_ON_TOP = "a face-down card lies on top: write the bottom card first, and the face-up ones last";
    /// Both {} are cards, such as 7H.
    NOT_BUILT = "{} cannot lie face up on {}";
    MORE_THAN_DEALT = "the position that begins here has more cards face down, or in the stock and the waste, than a deal";
}

const WRONG_LENGTH: Plural = Plural::new(
    "the line has {} card, where this line of a board has {}",
    "the line has {} cards, where this line of a board has {}",
);

/// How much of a wrong word a message repeats.
const QUOTED_LETTERS: usize = 20;

/// Why some text is not a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotACard(String),
    NotAFoundation(String),
    NotDigits(String),
    Json(JsonError),
    /// The pack has only so many copies of this card.
    Surplus {
        card: Card,
        copies: usize,
    },
    Missing {
        card: Card,
        found: usize,
        wanted: usize,
    },
    CardsInComment,
    WrongLength {
        found: usize,
        wanted: usize,
    },
    FewPiles {
        found: usize,
        wanted: usize,
    },
    ManyPiles,
    PilesOrRows,
    WhichAreEmpty,
    /// It is a position from the middle of a game that can only be read as it is dealt.
    UnderWay,
    /// A higher card of its suit is home, and this one is not.
    NotHome(Card),
    TooManyCells,
    FaceDown,
    /// The line's label does not belong here.
    Misplaced,
    NoBlankLine,
    /// The marks for unseen cards are not as many as the cards that are not named.
    UnseenCount {
        found: usize,
        wanted: usize,
    },
    FaceDownOnTop,
    NotBuilt {
        card: Card,
        under: Card,
    },
    MoreThanDealt,
}

/// A flaw, and the number of its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    line: usize,
    flaw: Flaw,
}

impl Flaw {
    pub fn at(self, line: usize) -> Mistake {
        Mistake { line, flaw: self }
    }
}

impl Mistake {
    pub fn message(&self, lang: Lang) -> String {
        let cause = match &self.flaw {
            Flaw::NotACard(word) => NOT_A_CARD.fill(lang, &[&quoted(word)]),
            Flaw::NotAFoundation(word) => NOT_A_FOUNDATION.fill(lang, &[&quoted(word)]),
            Flaw::Surplus { card, copies: 0 } => NOT_IN_PACK.fill(lang, &[card]),
            Flaw::Surplus { card, copies: 1 } => TWICE.fill(lang, &[card]),
            Flaw::Surplus { card, copies } => TOO_OFTEN.fill(lang, &[card, copies]),
            Flaw::Missing { card, found, wanted } => MISSING.fill(lang, &[found, wanted, card]),
            Flaw::CardsInComment => CARDS_IN_COMMENT.fill(lang, &[]),
            Flaw::WrongLength { found, wanted } => {
                WRONG_LENGTH.fill(lang, *found as u64, &[wanted])
            }
            Flaw::FewPiles { found, wanted } => FEW_PILES.fill(lang, &[found, wanted]),
            Flaw::NotDigits(word) => NOT_DIGITS.fill(lang, &[word]),
            Flaw::Json(error) => error.message(lang),
            Flaw::ManyPiles => MANY_PILES.fill(lang, &[]),
            Flaw::PilesOrRows => PILES_OR_ROWS.fill(lang, &[]),
            Flaw::WhichAreEmpty => WHICH_ARE_EMPTY.fill(lang, &[]),
            Flaw::UnderWay => UNDER_WAY.fill(lang, &[]),
            Flaw::NotHome(card) => BAD_FOUNDATION.fill(lang, &[card]),
            Flaw::TooManyCells => TOO_MANY_CELLS.fill(lang, &[]),
            Flaw::FaceDown => FACE_DOWN.fill(lang, &[]),
            Flaw::Misplaced => MISPLACED.fill(lang, &[]),
            Flaw::NoBlankLine => NO_BLANK_LINE.fill(lang, &[]),
            Flaw::UnseenCount { found, wanted } if found > wanted => {
                MANY_UNSEEN.fill(lang, &[found, wanted])
            }
            Flaw::UnseenCount { found, wanted } => FEW_UNSEEN.fill(lang, &[found, wanted]),
            Flaw::FaceDownOnTop => FACE_DOWN_ON_TOP.fill(lang, &[]),
            Flaw::NotBuilt { card, under } => NOT_BUILT.fill(lang, &[card, under]),
            Flaw::MoreThanDealt => MORE_THAN_DEALT.fill(lang, &[]),
        };
        AT_LINE.fill(lang, &[&self.line, &cause])
    }
}

/// The start of a word, with nothing that a terminal would obey.
fn quoted(word: &str) -> String {
    let start = word.chars().take(QUOTED_LETTERS).flat_map(char::escape_debug);
    start.chain(word.chars().nth(QUOTED_LETTERS).map(|_| '…')).collect()
}
