//! What can be wrong with a file of deals.

use crate::kit::{Card, Lang};

crate::phrases! {
    NO_DEALS = "в файле нет раскладов: расклад — это строка из {} карт",
        "the file has no deals: a deal is a line of {} cards";
    AT_LINE = "строка {}: {}", "line {}: {}";
    NOT_A_CARD = "«{}» — не карта: нужны латинские A23456789TJQK, затем CDHS, например 7H",
        "“{}” is not a card: write one of A23456789TJQK, then one of CDHS, such as 7H";
    NOT_A_FOUNDATION = "«{}» — не дом: нужны масть и достоинство, например H-7 или S-0",
        "“{}” is not a foundation: write its suit and its rank, such as H-7 or S-0";
    NOT_IN_PACK = "карты {} нет в колоде: одна масть — это S, две — S и H",
        "the card {} is not in the pack: one suit is S, and two are S and H";
    TWICE = "карта {} встречается дважды", "the card {} is there twice";
    TOO_OFTEN = "карт {} больше, чем в колоде, где их {}",
        "the card {} is there more than {} times";
    MISSING = "карт {} из {}, нет карты {}", "only {} of {} cards, {} is missing";
    CARDS_IN_COMMENT = "после # стоят карты: уберите # или сами карты",
        "there are cards after the #: remove either it or them";
    WRONG_LENGTH = "карт в строке: {}, а в этой строке расклада по стопкам их должно быть {}",
        "the line has {} cards, where this line of a board has {}";
    FEW_PILES = "в раскладе, который здесь начинается, стопок {} из {}",
        "the board that begins here has only {} of {} piles";
    TOO_MANY_CELLS = "в ячейках больше четырех карт", "the cells hold more than four cards";
    FACE_DOWN = "в новом раскладе этой игры закрыты другие карты",
        "these are not the cards that a new deal of this game has face down";
    MISPLACED = "такой строки в этом месте расклада не бывает",
        "a deal of this game has no such line here";
}

/// How much of a wrong word a message repeats.
const QUOTED_LETTERS: usize = 20;

/// Why some text is not a deal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Flaw {
    NotACard(String),
    NotAFoundation(String),
    /// The pack has only so many copies of this card.
    Surplus {
        card: Card,
        copies: i32,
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
    TooManyCells,
    FaceDown,
    /// The line's label does not belong here.
    Misplaced,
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
            Flaw::WrongLength { found, wanted } => WRONG_LENGTH.fill(lang, &[found, wanted]),
            Flaw::FewPiles { found, wanted } => FEW_PILES.fill(lang, &[found, wanted]),
            Flaw::TooManyCells => TOO_MANY_CELLS.fill(lang, &[]),
            Flaw::FaceDown => FACE_DOWN.fill(lang, &[]),
            Flaw::Misplaced => MISPLACED.fill(lang, &[]),
        };
        AT_LINE.fill(lang, &[&self.line, &cause])
    }
}

/// The start of a word, with nothing that a terminal would obey.
fn quoted(word: &str) -> String {
    let start = word.chars().take(QUOTED_LETTERS).flat_map(char::escape_debug);
    start.chain(word.chars().nth(QUOTED_LETTERS).map(|_| '…')).collect()
}
