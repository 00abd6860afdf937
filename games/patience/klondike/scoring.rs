//! Standard and Vegas scores.

use super::variants::DrawSize;
use crate::games::patience::model::{Move, Place, Scoring, Table};
use crate::kit::Phrase;

const CARD_HOME: i32 = 10;
const WASTE_TO_PILE: i32 = 5;
const CARD_TURNED: i32 = 5;
const CARD_BACK: i32 = -15;
const PASS_IN_DRAW_ONE: i32 = -100;
const PASS_IN_DRAW_THREE: i32 = -20;
const FREE_PASSES_IN_DRAW_THREE: u32 = 3;

const VEGAS_STAKE: i32 = -52;
const VEGAS_CARD: i32 = 5;

pub const STANDARD: Scoring = Scoring {
    opening: 0,
    after_move,
    is_money: false,
    help: Phrase::new(
        "A card home earns 10, one from the waste to a pile 5, and turning a card 5. A card taken back costs 15. Another pass through the stock costs 100, or in draw three 20 from the fourth pass on.",
    ),
};

pub const VEGAS: Scoring = Scoring {
    opening: VEGAS_STAKE,
    after_move: |_, _, _, table| VEGAS_STAKE + VEGAS_CARD * table.cards_home() as i32,
    is_money: true,
    help: Phrase::new("A deal costs 52, and each card home pays 5."),
};

fn after_move(score: i32, before: &Table, step: Move, after: &Table) -> i32 {
    let turned = (before.hidden_cards() - after.hidden_cards()) as i32;
    let points = match step {
        Move::Draw if after.redeals() > before.redeals() => cost_of_pass(after),
        Move::Draw => 0,
        Move::Shift { card, to } => points_for_shift(before.locate(card).0, to),
    };
    (score + points + CARD_TURNED * turned).max(0)
}

fn points_for_shift(from: Place, to: Place) -> i32 {
    match (from, to) {
        (Place::Foundation(_), Place::Foundation(_)) => 0,
        (Place::Foundation(_), _) => CARD_BACK,
        (_, Place::Foundation(_)) => CARD_HOME,
        (Place::Waste, _) => WASTE_TO_PILE,
        _ => 0,
    }
}

/// What the pass through the stock that has just begun costs.
fn cost_of_pass(table: &Table) -> i32 {
    let pass = table.redeals() + 1;
    match DrawSize::of(table.variant()) {
        DrawSize::One => PASS_IN_DRAW_ONE,
        DrawSize::Three if pass > FREE_PASSES_IN_DRAW_THREE => PASS_IN_DRAW_THREE,
        DrawSize::Three => 0,
    }
}

#[cfg(test)]
mod tests {
    use super::super::rules::RULES;
    use super::super::variants::CHOICES;
    use super::*;
    use crate::games::patience::model::{DealId, Illegal, Logged, Piece, Play, Variant};

    /// Deal 3 shows 6H AH AS 2S 4D 5S 8H, and its stock begins 7H AC KC.
    fn deal_three(variant: &str) -> Play {
        let variant = Variant::parse(variant, CHOICES).unwrap();
        Play::new(&RULES, DealId { number: 3, variant })
    }

    fn score_after(play: &mut Play, moves: &[Move]) -> i32 {
        for &step in moves {
            play.make(Logged { step, is_automatic: false }).unwrap();
        }
        play.score().unwrap()
    }

    fn shift(name: &str, to: Place) -> Move {
        Move::Shift { card: Piece::parse(name).unwrap(), to }
    }

    #[test]
    fn a_worked_standard_score() {
        let mut play = deal_three("standard");
        let worked = [
            // Home, and a card turns.
            (vec![shift("AH", Place::Foundation(0))], 15),
            (vec![shift("AH", Place::Foundation(1))], 15),
            // From pile to pile, and a card turns.
            (vec![shift("4D", Place::Pile(5))], 20),
            // Home from the waste.
            (vec![Move::Draw, Move::Draw, shift("AC", Place::Foundation(0))], 30),
            (vec![shift("AH", Place::Pile(3))], 15),
            // A run moves, and a card turns.
            (vec![shift("5S", Place::Pile(0))], 20),
            (vec![Move::Draw; 22], 20),
            // A pass costs 100, but the score stops at zero.
            (vec![Move::Draw], 0),
        ];
        for (moves, score) in worked {
            assert_eq!(score_after(&mut play, &moves), score, "{moves:?}");
        }
        play.undo();
        assert_eq!(play.score(), Some(20));
    }

    #[test]
    fn a_card_from_the_waste_to_a_pile_scores_five_and_a_pass_costs_a_hundred() {
        let variant = deal_three("standard").deal_id().variant;
        let table = Table::sketch(&RULES, variant, &[(Place::Waste, "2C KD")]);
        for (step, score) in [(shift("KD", Place::Pile(0)), 205), (Move::Draw, 100)] {
            assert_eq!(after_move(200, &table, step, &table.clone().after(&[step])), score);
        }
    }

    #[test]
    fn in_draw_three_each_pass_after_the_third_costs_twenty() {
        let mut play = deal_three("draw3-standard");
        let home = [("AH", 0), ("AS", 1), ("2S", 1)];
        assert_eq!(
            score_after(&mut play, &home.map(|(name, n)| shift(name, Place::Foundation(n)))),
            45
        );
        assert_eq!([0; 5].map(|_| score_after(&mut play, &[Move::Draw; 9])), [45, 45, 25, 5, 0]);
    }

    #[test]
    fn a_worked_vegas_score_and_its_passes() {
        for (variant, clicks) in [("draw1-vegas", 24), ("draw3-vegas", 3 * 8 + 2)] {
            let mut play = deal_three(variant);
            assert_eq!(play.score(), Some(-52));
            let aces = [shift("AH", Place::Foundation(0)), shift("AS", Place::Foundation(1))];
            assert_eq!(score_after(&mut play, &aces), -42);
            assert_eq!(score_after(&mut play, &[shift("AH", Place::Pile(3))]), -47);
            assert_eq!(score_after(&mut play, &vec![Move::Draw; clicks]), -47);
            assert_eq!(play.table().check(Move::Draw), Err(Illegal::NoPassLeft));
        }
    }
}
