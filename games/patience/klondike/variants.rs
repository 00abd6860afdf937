//! The ways in which Klondike's rules can vary.

use super::strings::*;
use crate::games::patience::model::{Answer, Choice, Variant};

/// The indexes of the choices.
const DRAW_SIZE: usize = 0;
const SCORING: usize = 1;
const STAGE: usize = 2;

pub const CHOICES: &[Choice] = &[
    Choice {
        name: DRAW,
        answers: &[
            Answer { word: "draw1", label: DRAW_ONE, title: None },
            Answer { word: "draw3", label: DRAW_THREE, title: Some(DRAW_THREE_TITLE) },
        ],
        default: 0,
    },
    Choice {
        name: SCORING_NAME,
        answers: &[
            Answer { word: "unscored", label: NO_SCORE, title: None },
            Answer { word: "standard", label: STANDARD, title: None },
            Answer { word: "vegas", label: VEGAS, title: Some(VEGAS) },
        ],
        default: 0,
    },
    Choice {
        name: STAGE_NAME,
        answers: &[
            Answer { word: "stage1", label: STOCK_ONLY, title: Some(STAGE_ONE) },
            Answer { word: "stage2", label: DEALT, title: Some(STAGE_TWO) },
            Answer { word: "stage3", label: WHOLE, title: None },
        ],
        default: Stage::Whole as usize,
    },
];

/// How many cards a click on the stock turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawSize {
    One = 1,
    Three = 3,
}

impl DrawSize {
    pub fn of(variant: Variant) -> Self {
        [Self::One, Self::Three][variant.answer(DRAW_SIZE)]
    }

    pub fn turning(cards: u8) -> Option<Self> {
        [Self::One, Self::Three].into_iter().find(|&size| size as u8 == cards)
    }

    /// The whole game with this draw size and no score.
    pub fn variant(self) -> Variant {
        Variant::usual(CHOICES).with(DRAW_SIZE, usize::from(self == Self::Three))
    }
}

/// How the score is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scoring {
    Off,
    Standard,
    Vegas,
}

impl Scoring {
    pub fn of(variant: Variant) -> Self {
        [Self::Off, Self::Standard, Self::Vegas][variant.answer(SCORING)]
    }
}

/// How much of the game is switched on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// All the cards are in the stock, and only the stock works.
    StockOnly,
    /// The cards are dealt, but only the stock works.
    Dealt,
    Whole,
}

impl Stage {
    pub fn of(variant: Variant) -> Self {
        [Self::StockOnly, Self::Dealt, Self::Whole][variant.answer(STAGE)]
    }

    pub fn applied_to(self, variant: Variant) -> Variant {
        variant.with(STAGE, self as usize)
    }
}
