//! The rules of Klondike.

use super::scoring;
use super::variants::{CHOICES, DrawSize, Scoring, Stage};
use crate::games::patience::model::{Build, Lift, Rules, Space, Stock, Variant, Variants};

const PILES: &[u8] = &[1, 2, 3, 4, 5, 6, 7];

pub const RULES: Rules = Rules {
    piles: PILES,
    face_down: &[0, 1, 2, 3, 4, 5, 6],
    build: Build::AlternateColours,
    lift: Lift::Run,
    space: Space::King,
    stock: Stock::Waste { draw: 1, passes: None, is_open: false },
    takes_back: true,
    variants: Variants {
        choices: CHOICES,
        apply: vary,
        whole_game: |variant| Stage::Whole.applied_to(variant),
    },
    ..Rules::USUAL
};

/// Klondike's strategy.
pub struct Klondike;

fn vary(rules: Rules, variant: Variant) -> Rules {
    let (stage, draw) = (Stage::of(variant), DrawSize::of(variant) as u8);
    let scoring = if stage == Stage::Whole { Scoring::of(variant) } else { Scoring::Off };
    // Vegas allows as many passes as a click turns cards.
    let passes = (scoring == Scoring::Vegas).then_some(draw);
    Rules {
        piles: if stage == Stage::StockOnly { &[0; 7] } else { PILES },
        stock: Stock::Waste { draw, passes, is_open: false },
        scoring: match scoring {
            Scoring::Off => None,
            Scoring::Standard => Some(scoring::STANDARD),
            Scoring::Vegas => Some(scoring::VEGAS),
        },
        ..rules
    }
}

#[cfg(test)]
mod tests;
