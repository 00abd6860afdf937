//! Reads a game of Klondike under way, in which `??` stands for each card that has not been seen.

use super::lines::{self, Label};
use super::mistake::{Flaw, Mistake};
use crate::games::patience::adviser::Sight;
use crate::games::patience::model::{Known, Piece, Place, Rules, Stack, Table, Variant, builds_on};
use crate::kit::{Card, Suit};

const PACK: usize = 52;

/// A card as it was written.
#[derive(Clone, Copy)]
struct Written {
    card: Option<Card>,
    /// Whether it is unseen, or marked like `<7H>`.
    is_face_down: bool,
}

/// One line of a position.
struct Row {
    line: usize,
    label: Label,
    cards: Vec<Written>,
}

/// Gathers positions line by line, so that each can be answered before the next is written.
pub struct Sightings {
    rules: Rules,
    variant: Variant,
    lines_read: usize,
    rows: Vec<Row>,
}

impl Sightings {
    pub fn new(rules: &Rules, variant: Variant) -> Self {
        Self { rules: rules.varied(variant), variant, lines_read: 0, rows: Vec::new() }
    }

    /// Takes a line, and gives the position that it ends. A blank line above the piles ends none.
    pub fn read(&mut self, text: &str) -> Result<Option<Sight>, Mistake> {
        self.lines_read += 1;
        if lines::words(text).next().is_none() && self.piles().next().is_some() {
            return self.finish();
        }
        self.add(text).map(|()| None).map_err(|flaw| flaw.at(self.lines_read))
    }

    /// The position whose lines have been read, if there are any.
    pub fn finish(&mut self) -> Result<Option<Sight>, Mistake> {
        let sight = self.rows.first().map(|first| self.sight(first.line)).transpose();
        self.rows.clear();
        sight
    }

    fn piles(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.label == Label::Pile)
    }

    fn add(&mut self, text: &str) -> Result<(), Flaw> {
        let piles = self.piles().count();
        let text = lines::without_comment(text)?.trim_start();
        let numbered = text.strip_prefix(&(piles + 1).to_string()).filter(|it| it.starts_with(':'));
        let (label, text) = lines::split_label(numbered.unwrap_or(text));
        let words = lines::words(text).take(PACK + 1);
        let cards = match label {
            Some(Label::Foundations) => read_home(words)?,
            _ => words.map(read_word).collect::<Result<_, _>>()?,
        };
        let label = match label {
            None if cards.is_empty() => return Ok(()),
            None | Some(Label::Pile) if piles == self.rules.piles.len() => {
                return Err(Flaw::NoBlankLine);
            }
            None | Some(Label::Pile) => Label::Pile,
            Some(Label::Cells | Label::Reserve) => return Err(Flaw::Misplaced),
            Some(label) if self.rows.iter().any(|row| row.label == label) => {
                return Err(if piles > 0 { Flaw::NoBlankLine } else { Flaw::Misplaced });
            }
            Some(label) => label,
        };
        self.rows.push(Row { line: self.lines_read, label, cards });
        Ok(())
    }

    fn sight(&self, start: usize) -> Result<Sight, Mistake> {
        let (found, wanted) = (self.piles().count(), self.rules.piles.len());
        if found < wanted {
            return Err(Flaw::FewPiles { found, wanted }.at(start));
        }
        let known = self.known()?;
        let unseen: Vec<_> =
            Card::deck().into_iter().filter(|&it| !known.contains(it.into())).collect();
        let marks =
            self.rows.iter().flat_map(|row| &row.cards).filter(|it| it.card.is_none()).count();
        if marks != unseen.len() {
            return Err(Flaw::UnseenCount { found: marks, wanted: unseen.len() }.at(start));
        }
        let table = self.table(unseen);
        self.check(&table, start)?;
        Ok(Sight::new(&table, &known))
    }

    fn known(&self) -> Result<Known, Mistake> {
        let mut known = Known::default();
        for row in &self.rows {
            for card in row.cards.iter().filter_map(|written| written.card) {
                if known.contains(card.into()) {
                    return Err(Flaw::Surplus { card, copies: 1 }.at(row.line));
                }
                known.extend([card.into()]);
            }
        }
        Ok(known)
    }

    /// The table, with the unseen cards in any order.
    fn table(&self, mut unseen: Vec<Card>) -> Table {
        let (mut stacks, mut piles) = (Vec::new(), (0..).map(Place::Pile));
        for row in &self.rows {
            let cards =
                row.cards.iter().filter_map(|written| written.card.or_else(|| unseen.pop()));
            let mut cards: Vec<_> = cards.map(Piece::from).collect();
            let face_down = row.cards.iter().rposition(|it| it.is_face_down).map_or(0, |at| at + 1);
            match row.label {
                Label::Stock => {
                    cards.reverse();
                    stacks.push((Place::Stock, Stack::new(cards, row.cards.len())));
                }
                Label::Waste => stacks.push((Place::Waste, Stack::new(cards, face_down))),
                Label::Foundations => {
                    let suits = cards.chunk_by(|card, next| card.suit() == next.suit());
                    let suits = suits.map(|suit| Stack::new(suit.to_vec(), 0));
                    stacks.extend((0..4).map(Place::Foundation).zip(suits));
                }
                _ => stacks.extend(piles.next().zip(Some(Stack::new(cards, face_down)))),
            }
        }
        Table::new(&self.rules, self.variant, stacks)
    }

    /// Refuses what no moves could have led to.
    fn check(&self, table: &Table, start: usize) -> Result<(), Mistake> {
        for row in self.rows.iter().filter(|row| matches!(row.label, Label::Pile | Label::Waste)) {
            if row.cards.last().is_some_and(|top| top.is_face_down) {
                return Err(Flaw::FaceDownOnTop.at(row.line));
            }
        }
        for (row, pile) in self.piles().zip(table.piles().map(|pile| table.stack(pile))) {
            if !row.cards.is_sorted_by_key(|written| !written.is_face_down) {
                return Err(Flaw::FaceDownOnTop.at(row.line));
            }
            let is_built = |pair: &&[Piece]| builds_on(table, pair[1], pair[0], self.rules.build);
            if let Some(&[under, card]) = pile.face_up().windows(2).find(|pair| !is_built(pair)) {
                return Err(Flaw::NotBuilt { card: card.face(), under: under.face() }.at(row.line));
            }
        }
        // Another program may show its piles in another order.
        let mut hidden: Vec<_> =
            table.piles().map(|it| table.stack(it).face_down().len()).collect();
        hidden.sort_unstable();
        let dealt = usize::from(self.rules.piles.iter().sum::<u8>());
        let talon =
            table.stack(Place::Stock).cards().len() + table.stack(Place::Waste).cards().len();
        let is_deeper =
            hidden.iter().zip(self.rules.face_down).any(|(&now, &was)| now > was.into());
        if is_deeper || talon > PACK - dealt { Err(Flaw::MoreThanDealt.at(start)) } else { Ok(()) }
    }
}

fn read_word(word: &str) -> Result<Written, Flaw> {
    let bare = word.trim_start_matches('<').trim_end_matches('>');
    if ["??", "?", "xx"].iter().any(|mark| bare.eq_ignore_ascii_case(mark)) {
        return Ok(Written { card: None, is_face_down: true });
    }
    let card = lines::read_card(word).ok_or_else(|| Flaw::NotACard(word.into()))?;
    Ok(Written { card: Some(card), is_face_down: word.starts_with('<') })
}

/// All the cards at home, suit by suit. A suit is given as `H-3`, as `3H` or as `AH 2H 3H`.
fn read_home<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Written>, Flaw> {
    let mut given = Vec::new();
    for word in words.filter(|word| !word.chars().all(|letter| letter == '-')) {
        match (lines::read_card(word), lines::read_foundation(word)) {
            (Some(card), _) => given.push(card),
            (_, Some(cards)) => given.extend(cards),
            _ => return Err(Flaw::NotAFoundation(word.into())),
        }
    }
    let mut home = Vec::new();
    for suit in Suit::ALL {
        let mut cards: Vec<_> = given.iter().copied().filter(|card| card.suit() == suit).collect();
        cards.sort();
        let highest = cards.last().map_or(0, |card| card.rank());
        let whole: Vec<_> = (Card::ACE..=highest).map(|rank| Card::new(rank, suit)).collect();
        match whole.iter().find(|card| !cards.contains(card)) {
            Some(&missing) if cards.len() > 1 => return Err(Flaw::NotHome(missing)),
            Some(_) => home.extend(whole),
            None => home.extend(cards),
        }
    }
    Ok(home.into_iter().map(|card| Written { card: Some(card), is_face_down: false }).collect())
}

#[cfg(test)]
mod tests;
