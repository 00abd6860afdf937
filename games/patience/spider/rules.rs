//! The rules of Spider, and its numbered deals.

use crate::games::patience::model::{
    Answer, Build, Choice, Goal, Lift, Piece, Rules, Scoring, Stock, Variant, Variants,
};
use crate::kit::{Card, Phrase};

pub const RULES: Rules = Rules {
    packs: 2,
    is_dealt_in_rows: true,
    piles: &[6, 6, 6, 6, 5, 5, 5, 5, 5, 5],
    face_down: &[5, 5, 5, 5, 4, 4, 4, 4, 4, 4],
    build: Build::AnySuit,
    lift: Lift::SuitRun,
    stock: Stock::Rows { needs_full_piles: true },
    goal: Goal::WholeSuits,
    scoring: Some(SCORING),
    variants: Variants {
        choices: CHOICES,
        apply: |rules, variant| Rules { suits: suits(variant) as u8, ..rules },
        ..Variants::NONE
    },
    ..Rules::USUAL
};

/// How many suits each answer of the only choice stands for.
const SUIT_COUNTS: [usize; 3] = [1, 2, 4];

/// The help on the score, in points.
const SCORING: Scoring = Scoring {
    opening: 500,
    after_move: |score, before, _, after| {
        let suits_cleared = (after.cards_home() - before.cards_home()) / usize::from(Card::KING);
        score - 1 + 100 * suits_cleared as i32
    },
    is_money: false,
    help: Phrase::new("You begin with 500. Each move costs 1, and each finished run earns 100."),
};

/// How many suits the cards have.
const CHOICES: &[Choice] = &[Choice {
    name: Phrase::new("Suits"),
    answers: &[
        Answer {
            word: "suits1",
            label: Phrase::new("One").context("suits"),
            title: Some(Phrase::new("One suit")),
        },
        Answer {
            word: "suits2",
            label: Phrase::new("Two").context("suits"),
            title: Some(Phrase::new("Two suits")),
        },
        Answer {
            word: "suits4",
            label: Phrase::new("Four").context("suits"),
            title: Some(Phrase::new("Four suits")),
        },
    ],
    default: 0,
}];

/// Spider's strategy.
pub struct Spider;

/// The variant with one, two or four suits.
pub fn with_suits(suits: usize) -> Option<Variant> {
    Some(Variant::default().with(0, SUIT_COUNTS.iter().position(|&count| count == suits)?))
}

pub fn suits(variant: Variant) -> usize {
    SUIT_COUNTS[variant.answer(0)]
}

/// Whether a card moves together with the one that it lies on.
pub fn follows_suit(card: Piece, under: Piece) -> bool {
    card.suit() == under.suit() && card.rank() + 1 == under.rank()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::model::{Illegal, Move, Place, Table};

    fn shift(name: &str, pile: u8) -> Move {
        Move::Shift { card: Piece::parse(name).unwrap(), to: Place::Pile(pile) }
    }

    #[test]
    fn any_suit_takes_a_card_but_only_one_suit_moves_as_a_run() {
        let piles = [(Place::Pile(0), "8S 7H 6H"), (Place::Pile(1), "9S"), (Place::Pile(2), "8C")];
        let table = Table::sketch(&RULES, with_suits(4).unwrap(), &piles);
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
        let before = Table::sketch(&RULES, with_suits(1).unwrap(), &piles);
        let after = before.clone().after(&[shift("2S", 0)]);
        assert_eq!(format!("{:?}", after.stack(Place::Pile(0)).face_up()), "[5S1]");
        assert_eq!(after.stack(Place::Foundation(0)).top(), Piece::parse("KS"));
        assert_eq!(RULES.rescore(500, &before, shift("2S", 0), &after), 599);
    }

    #[test]
    fn a_row_waits_for_every_pile_to_be_filled_unless_too_few_cards_are_left() {
        let draw = |pile| {
            let stacks = [(Place::Pile(0), pile), (Place::Stock, "AS1|")];
            Table::sketch(&RULES, with_suits(1).unwrap(), &stacks).check(Move::Draw)
        };
        assert_eq!(draw("KS|QS JS TS 9S 8S 7S 6S 5S 4S"), Err(Illegal::EmptyPile));
        assert_eq!(draw("KS|QS JS TS 9S 8S 7S 6S 5S"), Ok(()));
    }
}
