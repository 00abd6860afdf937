//! A file of deals as lines of cards.
//!
//! Text that could be part of a deal is read or refused, never passed over. So a comment or a
//! remark is skipped only if it is prose: if it names no more than a few cards.

use super::mistake::{Flaw, Mistake};
use crate::kit::{Card, Suit};

/// Prose names fewer cards than this. Some short words, such as "as", are cards too.
const MANY_CARDS: usize = 7;
/// No deal has this many cards, so the rest of an endless line could add nothing.
const MOST_CARDS: usize = 5 * 52;

/// What a line of a board says that it holds, as the tools of Freecell Solver and PySolFC write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Stock,
    Waste,
    Reserve,
    Foundations,
    Cells,
    Pile,
}

const LABELS: [(&str, Label); 13] = [
    ("talon", Label::Stock),
    ("stock", Label::Stock),
    ("waste", Label::Waste),
    ("reserve", Label::Reserve),
    ("foundation", Label::Foundations),
    ("home", Label::Foundations),
    ("free cells", Label::Cells),
    ("cells", Label::Cells),
    ("foundations", Label::Foundations),
    ("founds", Label::Foundations),
    ("freecells", Label::Cells),
    ("fc", Label::Cells),
    ("", Label::Pile),
];

/// A line that has cards or a label.
pub struct Line {
    /// Counts from 1.
    pub number: usize,
    pub label: Option<Label>,
    /// How many blank lines are just above it.
    pub blanks_above: usize,
    pub cards: Vec<Card>,
    /// Where in `cards` those are that were marked as face down, like `<7H>`.
    pub face_down: Vec<usize>,
    /// Whether the cards were written as Klondike-Solver's digits.
    pub is_numeric: bool,
}

impl Line {
    pub fn expect_face_up(&self) -> Result<(), Mistake> {
        if self.face_down.is_empty() { Ok(()) } else { Err(Flaw::FaceDown.at(self.number)) }
    }

    pub fn expect_cards(&self, wanted: usize) -> Result<(), Mistake> {
        let found = self.cards.len();
        if found == wanted {
            Ok(())
        } else {
            Err(Flaw::WrongLength { found, wanted }.at(self.number))
        }
    }

    fn add(&mut self, word: &str) -> Result<(), Flaw> {
        let not_a_card = || Flaw::NotACard(word.into());
        let is_numeric = word.len() >= 3 && word.bytes().all(|byte| byte.is_ascii_digit());
        if self.cards.is_empty() {
            self.is_numeric = is_numeric && self.label.is_none();
        }
        match self.label {
            _ if is_numeric != self.is_numeric => return Err(not_a_card()),
            None if is_numeric => {
                for digits in word.as_bytes().chunks(3).take(MOST_CARDS) {
                    let wrong = || Flaw::NotDigits(String::from_utf8_lossy(digits).into());
                    self.cards.push(read_digits(digits).ok_or_else(wrong)?);
                }
            }
            Some(Label::Foundations | Label::Cells) if word.chars().all(|it| it == '-') => {}
            Some(Label::Foundations) if read_card(word).is_none() => {
                let cards = read_foundation(word).ok_or_else(|| Flaw::NotAFoundation(word.into()));
                self.cards.extend(cards?);
            }
            _ => {
                if word.starts_with('<') {
                    self.face_down.push(self.cards.len());
                }
                self.cards.push(read_card(word).ok_or_else(not_a_card)?);
            }
        }
        Ok(())
    }
}

/// The lines of a text that are not blank, a comment or a remark.
#[derive(Clone)]
pub struct Lines<'a> {
    rest: &'a str,
    /// How many lines of the text have been read.
    read: usize,
    cards_in_deal: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, cards_in_deal: usize) -> Self {
        Self { rest: text, read: 0, cards_in_deal }
    }

    /// Takes a JSON object if one comes next, with the number of its first line. A deal's object
    /// has no other inside it.
    pub fn next_object(&mut self) -> Option<(usize, &'a str)> {
        let mut ahead = self.clone();
        loop {
            let text = ahead.rest;
            let line = ahead.next_text()?.trim_start_matches(is_gap);
            if line.starts_with('{') {
                let start = text.find('{')?;
                let end = text[start..].find('}').map_or(text.len(), |brace| start + brace + 1);
                self.read = ahead.read - 1 + text[..end].matches('\n').count();
                self.rest = &text[end..];
                return Some((ahead.read, &text[start..end]));
            }
            if !line.is_empty() && !line.strip_prefix('#').is_some_and(is_prose) {
                return None;
            }
        }
    }

    /// How many blank lines come next.
    pub fn blanks_ahead(&self) -> usize {
        self.rest.lines().take_while(|text| words(text).next().is_none()).count()
    }

    fn next_text(&mut self) -> Option<&'a str> {
        let text = self.rest.split_inclusive('\n').next()?;
        self.rest = &self.rest[text.len()..];
        self.read += 1;
        Some(text.trim_end_matches(['\r', '\n']))
    }

    fn read(&self, text: &str, blanks_above: usize) -> Result<Line, Flaw> {
        let (label, text) = split_label(without_comment(text)?);
        let mut line = Line {
            number: self.read,
            label,
            blanks_above,
            cards: Vec::with_capacity(self.cards_in_deal),
            face_down: Vec::new(),
            is_numeric: false,
        };
        let text = if label.is_some() { text } else { self.without_remark(text) };
        words(text).take(MOST_CARDS).try_for_each(|word| line.add(word))?;
        Ok(line)
    }

    /// Cuts off prose that begins after a tab, where the cards stop or make a whole deal.
    fn without_remark<'t>(&self, text: &'t str) -> &'t str {
        let mut cards = 0;
        let mut field_start = 0;
        for (tab, _) in text.match_indices('\t') {
            cards += words(&text[field_start..tab]).count();
            field_start = tab;
            let field = text[tab + 1..].split('\t').next().unwrap_or_default();
            if cards >= self.cards_in_deal || words(field).any(|word| read_card(word).is_none()) {
                return if is_prose(&text[tab..]) { &text[..tab] } else { text };
            }
        }
        text
    }
}

impl Iterator for Lines<'_> {
    type Item = Result<Line, Mistake>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut blanks = 0;
        loop {
            let text = self.next_text()?;
            if words(text).next().is_none() {
                blanks += 1;
                continue;
            }
            match self.read(text, blanks) {
                Ok(line) if line.label.is_none() && line.cards.is_empty() => {}
                line => return Some(line.map_err(|flaw| flaw.at(self.read))),
            }
        }
    }
}

fn is_prose(text: &str) -> bool {
    words(text).filter_map(read_card).nth(MANY_CARDS - 1).is_none()
}

pub fn without_comment(text: &str) -> Result<&str, Flaw> {
    let (text, comment) = text.split_once('#').unwrap_or((text, ""));
    if is_prose(comment) { Ok(text) } else { Err(Flaw::CardsInComment) }
}

pub fn split_label(text: &str) -> (Option<Label>, &str) {
    let labelled = text.split_once(':').and_then(|(name, rest)| {
        let name = name.trim_matches(is_gap);
        let &(_, label) = LABELS.iter().find(|(known, _)| name.eq_ignore_ascii_case(known))?;
        Some((Some(label), rest))
    });
    labelled.unwrap_or((None, text))
}

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Spreadsheets add semicolons and quotes; joined files and web pages leave invisible marks.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\u{FEFF}' | '\u{200B}')
}

/// Reads `TH`, `th`, `10H`, `10♥` or `<TH>`.
pub fn read_card(word: &str) -> Option<Card> {
    let word = word.strip_prefix('<').and_then(|word| word.strip_suffix('>')).unwrap_or(word);
    // A suit typed as an emoji is followed by a variation selector.
    let mut letters = word.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).chars();
    let suit = read_suit(letters.next_back()?)?;
    Some(Card::new(read_rank(letters.as_str())?, suit))
}

/// Reads `124` as the queen of spades: two digits for the rank, and one for the suit.
fn read_digits(digits: &[u8]) -> Option<Card> {
    let &[tens, units, suit] = digits else { return None };
    let rank = (tens - b'0') * 10 + (units - b'0');
    let suit = *Suit::ALL.get(usize::from(suit.checked_sub(b'1')?))?;
    (Card::ACE..=Card::KING).contains(&rank).then(|| Card::new(rank, suit))
}

/// Reads `H-7` as the hearts up to the seven, and `H-0` as none.
pub fn read_foundation(word: &str) -> Option<impl Iterator<Item = Card>> {
    let mut letters = word.chars();
    let suit = read_suit(letters.next()?)?;
    let rank = letters.as_str().strip_prefix('-')?;
    let highest = if rank == "0" { 0 } else { read_rank(rank)? };
    Some((Card::ACE..=highest).map(move |rank| Card::new(rank, suit)))
}

fn read_rank(text: &str) -> Option<u8> {
    match text.as_bytes() {
        b"10" => Some(10),
        [letter] => {
            let index = b"A23456789TJQK".iter().position(|rank| rank.eq_ignore_ascii_case(letter));
            Some(index? as u8 + 1)
        }
        _ => None,
    }
}

pub fn read_suit(letter: char) -> Option<Suit> {
    match letter.to_ascii_uppercase() {
        'C' | '♣' | '♧' => Some(Suit::Clubs),
        'D' | '♦' | '♢' => Some(Suit::Diamonds),
        'H' | '♥' | '♡' | '❤' => Some(Suit::Hearts),
        'S' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}
