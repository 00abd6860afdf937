//! A file of deals as lines of cards.
//!
//! Text that could be part of a deal is read or refused, never passed over. So a comment or a
//! remark is skipped only if it is prose: if it names no more than a few cards.

use super::mistake::{Flaw, Mistake};
use crate::kit::{Card, Suit};

/// Prose names fewer cards than this. Some short words, such as "as", are cards too.
const MANY_CARDS: usize = 7;

/// What a line of a board says that it holds, as the tools of Freecell Solver and PySolFC write it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Stock,
    Foundations,
    Cells,
    Pile,
}

const LABELS: [(&str, Label); 6] = [
    ("talon", Label::Stock),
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
    /// For the foundations, every card that is home, suit by suit from the ace up.
    pub cards: Vec<Card>,
    /// Where in `cards` those are that were marked as face down, like `<7H>`.
    pub face_down: Vec<usize>,
}

impl Line {
    /// Refuses the marks that only a board has.
    pub fn expect_open(&self) -> Result<(), Mistake> {
        if self.label.is_some() {
            Err(Flaw::Misplaced.at(self.number))
        } else {
            self.expect_face_up()
        }
    }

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
        match self.label {
            Some(Label::Foundations) => {
                let cards = read_foundation(word).ok_or_else(|| Flaw::NotAFoundation(word.into()));
                self.cards.extend(cards?);
            }
            Some(Label::Cells) if word == "-" => {}
            _ => {
                if word.starts_with('<') {
                    self.face_down.push(self.cards.len());
                }
                self.cards.push(read_card(word).ok_or_else(|| Flaw::NotACard(word.into()))?);
            }
        }
        Ok(())
    }
}

/// The lines of a text that are not blank, a comment or a remark.
pub struct Lines<'a> {
    lines: std::iter::Enumerate<std::str::Lines<'a>>,
    cards_in_deal: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, cards_in_deal: usize) -> Self {
        Self { lines: text.lines().enumerate(), cards_in_deal }
    }

    /// The next line of the board that began at line `start`, and has `found` of its piles so far.
    pub fn next_pile(
        &mut self,
        start: usize,
        found: usize,
        wanted: usize,
    ) -> Result<Line, Mistake> {
        self.next().unwrap_or_else(|| Err(Flaw::FewPiles { found, wanted }.at(start)))
    }

    fn read(&self, text: &str, number: usize) -> Result<Line, Flaw> {
        let (text, comment) = text.split_once('#').unwrap_or((text, ""));
        if !is_prose(comment) {
            return Err(Flaw::CardsInComment);
        }
        let (label, text) = split_label(text);
        let cards = Vec::with_capacity(self.cards_in_deal);
        let mut line = Line { number, label, cards, face_down: Vec::new() };
        let text = if label.is_some() { text } else { self.without_remark(text) };
        // No deal has twice its cards, so the rest of an endless line could add nothing.
        words(text).take(2 * self.cards_in_deal).try_for_each(|word| line.add(word))?;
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
        loop {
            let (index, text) = self.lines.next()?;
            match self.read(text, index + 1) {
                Ok(line) if line.label.is_none() && line.cards.is_empty() => {}
                line => return Some(line.map_err(|flaw| flaw.at(index + 1))),
            }
        }
    }
}

fn is_prose(text: &str) -> bool {
    words(text).filter_map(read_card).nth(MANY_CARDS - 1).is_none()
}

fn split_label(text: &str) -> (Option<Label>, &str) {
    let labelled = text.split_once(':').and_then(|(name, rest)| {
        let name = name.trim_matches(is_gap);
        let &(_, label) = LABELS.iter().find(|(known, _)| name.eq_ignore_ascii_case(known))?;
        Some((Some(label), rest))
    });
    labelled.unwrap_or((None, text))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Spreadsheets add semicolons and quotes; joined files and web pages leave invisible marks.
fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, ',' | ';' | '"' | '\u{FEFF}' | '\u{200B}')
}

/// Reads `TH`, `th`, `10H`, `10♥` or `<TH>`.
fn read_card(word: &str) -> Option<Card> {
    let word = word.strip_prefix('<').and_then(|word| word.strip_suffix('>')).unwrap_or(word);
    // A suit typed as an emoji is followed by a variation selector.
    let mut letters = word.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).chars();
    let suit = read_suit(letters.next_back()?)?;
    Some(Card::new(read_rank(letters.as_str())?, suit))
}

/// Reads `H-7` as the hearts up to the seven, and `H-0` as none.
fn read_foundation(word: &str) -> Option<impl Iterator<Item = Card>> {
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

fn read_suit(letter: char) -> Option<Suit> {
    match letter.to_ascii_uppercase() {
        'C' | '♣' | '♧' => Some(Suit::Clubs),
        'D' | '♦' | '♢' => Some(Suit::Diamonds),
        'H' | '♥' | '♡' | '❤' => Some(Suit::Hearts),
        'S' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}
