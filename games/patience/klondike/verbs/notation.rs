//! Deals and moves as text.

use super::super::deal::{Deal, Flaw};
use crate::games::patience::model::{Move, Place, Table};
use crate::kit::{Card, Lang};

crate::phrases! {
    NO_DEALS = "в файле нет раскладов: расклад — это строка из 52 карт",
        "the file has no deals: a deal is a line of 52 cards";
    AT_LINE = "строка {}: {}", "line {}: {}";
    NOT_A_CARD = "«{}» — не карта: нужны латинские A23456789TJQK, затем CDHS, например 7H",
        "“{}” is not a card: write one of A23456789TJQK, then one of CDHS, such as 7H";
    TWICE = "карта {} встречается дважды", "the card {} is there twice";
    MISSING = "карт {} из 52, нет карты {}", "only {} of 52 cards, {} is missing";
    AFTER_TAB = "{} (текст после табуляции пропускается)", "{} (text after a tab is skipped)";
}

/// How much of a wrong word an error repeats.
const QUOTED_LETTERS: usize = 20;

/// The deals of a file, one a line, or a message about the first line that is wrong.
pub fn read_deals(text: &str, lang: Lang) -> Result<Vec<Deal>, String> {
    let deals = text.lines().zip(1..).filter_map(|(line, number): (_, usize)| {
        let deal = read_line(line, lang).transpose()?;
        Some(deal.map_err(|cause| AT_LINE.fill(lang, &[&number, &cause])))
    });
    let deals = deals.collect::<Result<Vec<_>, _>>()?;
    if deals.is_empty() { Err(NO_DEALS.of(lang).to_owned()) } else { Ok(deals) }
}

fn read_line(line: &str, lang: Lang) -> Result<Option<Deal>, String> {
    let (deal, remark) = line.split_once('\t').unwrap_or((line, ""));
    // Spreadsheets add semicolons and quotes; joined files and web pages leave invisible marks.
    let is_gap = |letter: char| letter.is_whitespace() || ",;\"\u{FEFF}\u{200B}".contains(letter);
    let cards = deal
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(|word| read_card(word).ok_or_else(|| NOT_A_CARD.fill(lang, &[&quoted(word)])));
    let cards = cards.collect::<Result<Vec<_>, _>>()?;
    match Deal::of(&cards) {
        _ if cards.is_empty() => Ok(None),
        Ok(deal) => Ok(Some(deal)),
        Err(Flaw::Twice(card)) => Err(TWICE.fill(lang, &[&card])),
        Err(Flaw::Missing(card)) => {
            let cause = MISSING.fill(lang, &[&cards.len(), &card]);
            Err(if remark.is_empty() { cause } else { AFTER_TAB.fill(lang, &[&cause]) })
        }
    }
}

/// Reads `TH`, `th`, `10H` or `10♥`.
fn read_card(word: &str) -> Option<Card> {
    // A suit typed as an emoji is followed by a variation selector.
    let word = word.trim_end_matches(['\u{FE0E}', '\u{FE0F}']);
    let (ten, rest) = word.strip_prefix("10").map_or((None, word), |suit| (Some('T'), suit));
    let letters = ten.into_iter().chain(rest.chars()).map(|letter| match letter {
        '♣' | '♧' => 'C',
        '♦' | '♢' => 'D',
        '♥' | '♡' | '❤' => 'H',
        '♠' | '♤' => 'S',
        _ => letter.to_ascii_uppercase(),
    });
    Card::parse(&String::from_iter(letters))
}

/// The start of a word, with nothing that a terminal would obey.
fn quoted(word: &str) -> String {
    let start = word.chars().take(QUOTED_LETTERS).flat_map(char::escape_debug);
    start.chain(word.chars().nth(QUOTED_LETTERS).map(|_| '…')).collect()
}

/// Writes legal moves as `D` for a draw and `7D:67` for a card, its source and its target.
pub fn write_moves(mut table: Table, moves: &[Move]) -> String {
    let words = moves.iter().map(|&next| {
        let word = match next {
            Move::Draw => "D".to_owned(),
            Move::Shift { card, to } => {
                format!("{card}:{}{}", letter(table.locate(card).0), letter(to))
            }
        };
        table.play(next).expect("the moves are legal");
        word
    });
    Vec::from_iter(words).join(" ")
}

fn letter(place: Place) -> char {
    match place {
        Place::Stock | Place::Waste => 'W',
        Place::Foundation(_) => 'F',
        Place::Cell(_) => 'C',
        Place::Pile(index) => char::from(b'1' + index),
    }
}
