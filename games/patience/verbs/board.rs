//! A deal given place by place, and whether a game can begin from it.

use super::mistake::Flaw;
use crate::games::patience::model::{HeadStart, Piece, Place, Rules, Stack, Table, Variant};
use crate::kit::{Card, Suit};

/// The cards at each place, bottom first, as some text has them.
#[derive(Default)]
pub struct Board {
    pub piles: Vec<Vec<Card>>,
    pub cells: Vec<Card>,
    pub reserve: Vec<Card>,
    pub home: Vec<Card>,
    /// In drawing order.
    pub stock: Vec<Card>,
}

/// A deal that has been checked.
pub enum Deal {
    /// A new one, as its line of cards.
    New(Vec<Card>, Variant),
    UnderWay(Board, Variant),
}

/// The piles of a new deal that have a card in each row on the screen, from the top.
pub fn rows(rules: &Rules) -> Vec<Vec<usize>> {
    let mut first_row = vec![0; rules.piles.len()];
    for (pile, covers) in rules.covers.iter().enumerate() {
        for &cover in covers {
            first_row[usize::from(cover)] = first_row[pile] + usize::from(rules.piles[pile]);
        }
    }
    let mut rows = Vec::new();
    for (pile, (&first, &size)) in first_row.iter().zip(rules.piles).enumerate() {
        rows.resize(rows.len().max(first + usize::from(size)), Vec::new());
        rows[first..][..size.into()].iter_mut().for_each(|row| row.push(pile));
    }
    rows
}

/// The piles that these cards make when they are dealt row by row.
pub fn piles_from_rows(rules: &Rules, cards: impl Iterator<Item = Card>) -> Vec<Vec<Card>> {
    let mut piles = vec![Vec::new(); rules.piles.len()];
    for (pile, card) in rows(rules).into_iter().flatten().zip(cards) {
        piles[pile].push(card);
    }
    piles
}

impl Board {
    /// Adds the cards at home that go without saying: those that always start there, and those under
    /// a foundation that was given by its top card.
    pub fn complete_home(&mut self, rules: &Rules) {
        if let (HeadStart::Cards(cards), []) = (rules.head_start, &self.home[..]) {
            self.home = cards.to_vec();
        }
        for suit in Suit::ALL.into_iter().filter(|_| rules.is_open()) {
            let of_suit: Vec<_> = self.home.iter().filter(|card| card.suit() == suit).collect();
            if let [&top] = of_suit[..] {
                self.home.extend((Card::ACE..top.rank()).map(|rank| Card::new(rank, suit)));
            }
        }
    }

    /// All the cards. For a new deal, this is its line.
    pub fn cards(&self, rules: &Rules) -> Vec<Card> {
        let mut cards = Vec::new();
        if rules.is_dealt_in_rows {
            for row in 0..self.piles.iter().map(Vec::len).max().unwrap_or(0) {
                cards.extend(self.piles.iter().filter_map(|pile| pile.get(row)));
            }
        } else {
            cards = self.piles.concat();
        }
        [&cards[..], &self.cells, &self.reserve, &self.home, &self.stock].concat()
    }

    /// Checks the places of a board whose cards are a whole pack of a variant.
    pub fn into_deal(self, rules: &Rules, variant: Variant) -> Result<Deal, Flaw> {
        let (found, wanted) = (self.piles.len(), rules.piles.len());
        if found != wanted {
            return Err(if found < wanted {
                Flaw::FewPiles { found, wanted }
            } else {
                Flaw::ManyPiles
            });
        }
        if self.cells.len() > rules.cells.into() {
            return Err(Flaw::TooManyCells);
        }
        if self.is_new(rules) {
            return Ok(Deal::New(self.cards(rules), variant));
        }
        if !rules.is_open() || !self.stock.is_empty() || !self.reserve.is_empty() {
            return Err(Flaw::UnderWay);
        }
        let mut below = self.home.iter().filter(|card| card.rank() > Card::ACE);
        let missing = below.find_map(|card| {
            Some(Card::new(card.rank() - 1, card.suit())).filter(|it| !self.home.contains(it))
        });
        missing.map_or(Ok(Deal::UnderWay(self, variant)), |card| Err(Flaw::NotHome(card)))
    }

    fn is_new(&self, rules: &Rules) -> bool {
        let is_home_new = match rules.head_start {
            HeadStart::None => self.home.is_empty(),
            HeadStart::AnyCard => self.home.len() == 1,
            HeadStart::Cards(cards) => is_same_set(&self.home, cards),
        };
        is_home_new
            && self.piles.iter().map(Vec::len).eq(rules.piles.iter().map(|&size| usize::from(size)))
            && (self.cells.len(), self.reserve.len())
                == (rules.filled_cells.into(), rules.reserve.into())
    }
}

pub fn is_same_set(cards: &[Card], others: &[Card]) -> bool {
    cards.len() == others.len() && others.iter().all(|card| cards.contains(card))
}

impl Deal {
    pub fn into_table(self, rules: &Rules) -> Table {
        let (board, variant) = match self {
            Self::New(cards, variant) => return rules.lay_out(&cards, variant),
            Self::UnderWay(board, variant) => (board, variant),
        };
        let stack =
            |cards: &[Card]| Stack::new(cards.iter().copied().map(Piece::from).collect(), 0);
        // The foundations stay in the order in which they were written.
        let mut home = board.home.clone();
        home.sort_by_key(|card| (board.home.iter().position(|it| it.suit() == card.suit()), *card));
        let suits = home.chunk_by(|card, next| card.suit() == next.suit());
        let stacks = (0..rules.foundations()).map(Place::Foundation).zip(suits.map(stack));
        let stacks =
            stacks.chain((0..rules.cells).map(Place::Cell).zip(board.cells.chunks(1).map(stack)));
        let piles = board.piles.iter().zip(0..).map(|(cards, at)| (Place::Pile(at), stack(cards)));
        Table::new(rules, variant, stacks.chain(piles))
    }
}
