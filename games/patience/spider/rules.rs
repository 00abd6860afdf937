//! The rules of Spider, and its numbered deals.

use crate::games::patience::model::{
    Answer, Choice, Illegal, Move, Piece, Place, Places, Rules, Stack, Table, Variant,
};
use crate::kit::{Card, Phrase, Rng, Suit};

const PILES: u8 = 10;
/// How many cards are dealt at the start. The rest are the stock's five rows.
const DEALT: usize = 54;
const SUIT_LENGTH: usize = 13;
const SUIT_ORDER: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Diamonds, Suit::Clubs];
/// How many suits each answer of the only choice stands for.
const SUIT_COUNTS: [usize; 3] = [1, 2, 4];

const OPENING_SCORE: i32 = 500;
const SUIT_SCORE: i32 = 100;

const CHOICES: &[Choice] = &[Choice {
    name: Phrase::new("Масти", "Suits"),
    answers: &[
        Answer {
            word: "suits1",
            label: Phrase::new("Одна", "One"),
            title: Some(Phrase::new("Одна масть", "One suit")),
        },
        Answer {
            word: "suits2",
            label: Phrase::new("Две", "Two"),
            title: Some(Phrase::new("Две масти", "Two suits")),
        },
        Answer {
            word: "suits4",
            label: Phrase::new("Четыре", "Four"),
            title: Some(Phrase::new("Четыре масти", "Four suits")),
        },
    ],
    default: 0,
}];

/// Two packs on ten piles, where a suit from king to ace leaves by itself.
pub struct Spider;

/// The variant with one, two or four suits.
pub fn with_suits(suits: usize) -> Option<Variant> {
    Some(Variant::default().with(0, SUIT_COUNTS.iter().position(|&count| count == suits)?))
}

pub fn suits(variant: Variant) -> usize {
    SUIT_COUNTS[variant.answer(0)]
}

/// The 104 cards, unshuffled.
pub fn pack(variant: Variant) -> Vec<Card> {
    let suits = SUIT_ORDER[..suits(variant)].iter().cycle().take(8);
    suits
        .flat_map(|&suit| (Card::ACE..=Card::KING).map(move |rank| Card::new(rank, suit)))
        .collect()
}

/// The cards of a deal: 54 dealt row by row, then the stock's rows in order.
pub fn numbered(number: u64, variant: Variant) -> Vec<Card> {
    let mut cards = pack(variant);
    Rng::new(number).shuffle(&mut cards);
    cards
}

/// The opening position of 104 cards in dealing order.
pub fn dealt(cards: &[Card], variant: Variant) -> Table {
    let mut pieces = Piece::all_of(cards);
    let stock = Stack::stock(pieces.split_off(DEALT));
    let piles = (0..PILES).map(|pile| {
        let column = Vec::from_iter(pieces.iter().copied().skip(pile.into()).step_by(PILES.into()));
        let face_down = column.len() - 1;
        (Place::Pile(pile), Stack::new(column, face_down))
    });
    Table::new(&Spider, variant, piles.chain([(Place::Stock, stock)]))
}

/// Whether a card moves together with the one that it lies on.
pub fn follows_suit(card: Piece, under: Piece) -> bool {
    card.suit() == under.suit() && card.rank() + 1 == under.rank()
}

impl Rules for Spider {
    fn places(&self) -> Places {
        Places { has_stock: true, has_waste: false, foundations: 8, piles: PILES, cells: 0 }
    }

    fn choices(&self) -> &'static [Choice] {
        CHOICES
    }

    fn deal(&self, number: u64, variant: Variant) -> Table {
        dealt(&numbered(number, variant), variant)
    }

    fn can_lift(&self, from: Place, run: &[Piece]) -> bool {
        from.is_pile() && run.windows(2).all(|pair| follows_suit(pair[1], pair[0]))
    }

    fn check_drop(&self, table: &Table, run: &[Piece], to: Place) -> Result<(), Illegal> {
        let under = table.stack(to).top();
        let fits = to.is_pile() && under.is_none_or(|under| under.rank() == run[0].rank() + 1);
        if fits { Ok(()) } else { Err(Illegal::DoesNotFit) }
    }

    fn check_draw(&self, table: &Table) -> Result<(), Illegal> {
        if table.stack(Place::Stock).is_empty() {
            Err(Illegal::NothingToDraw)
        } else if table.piles().any(|pile| table.stack(pile).is_empty()) {
            Err(Illegal::EmptyPile)
        } else {
            Ok(())
        }
    }

    fn draw(&self, table: &mut Table) {
        for pile in table.piles() {
            table.turn_from_stock(pile);
        }
    }

    fn forced(&self, table: &Table) -> Option<(Piece, Place)> {
        let king = table.piles().find_map(|pile| {
            let cards = table.stack(pile).face_up();
            let suit = &cards[cards.len().checked_sub(SUIT_LENGTH)?..];
            self.can_lift(pile, suit).then_some(suit[0])
        })?;
        Some((king, table.foundations().find(|&place| table.stack(place).is_empty())?))
    }

    fn opening_score(&self, _: Variant) -> Option<i32> {
        Some(OPENING_SCORE)
    }

    fn rescore(&self, score: i32, before: &Table, _: Move, after: &Table) -> i32 {
        let suits_cleared = (after.cards_home() - before.cards_home()) / SUIT_LENGTH;
        score - 1 + SUIT_SCORE * suits_cleared as i32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shift(name: &str, pile: u8) -> Move {
        Move::Shift { card: Piece::parse(name).unwrap(), to: Place::Pile(pile) }
    }

    #[test]
    fn any_suit_takes_a_card_but_only_one_suit_moves_as_a_run() {
        let piles = [(Place::Pile(0), "8S 7H 6H"), (Place::Pile(1), "9S"), (Place::Pile(2), "8C")];
        let table = Table::sketch(&Spider, with_suits(4).unwrap(), &piles);
        assert_eq!(table.check(shift("7H", 2)), Ok(()));
        assert_eq!(table.check(shift("8S", 1)), Err(Illegal::OutOfReach));
        assert_eq!(table.check(shift("6H", 2)), Err(Illegal::DoesNotFit));
    }

    #[test]
    fn a_whole_suit_leaves_by_itself_and_scores_a_hundred() {
        let piles = [
            (Place::Pile(0), "5S1|KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"),
            (Place::Pile(1), "2S AS"),
            (Place::Stock, "AS1|"),
        ];
        let before = Table::sketch(&Spider, with_suits(1).unwrap(), &piles);
        let after = before.clone().after(&[shift("2S", 0)]);
        assert_eq!(format!("{:?}", after.stack(Place::Pile(0)).face_up()), "[5S1]");
        assert_eq!(after.stack(Place::Foundation(0)).top(), Piece::parse("KS"));
        assert_eq!(Spider.rescore(OPENING_SCORE, &before, shift("2S", 0), &after), 599);
        assert_eq!(after.check(Move::Draw), Err(Illegal::EmptyPile));
    }
}
