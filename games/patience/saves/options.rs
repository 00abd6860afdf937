//! The options of each patience, and those that all share. `None` means never chosen.

use crate::games::patience::hints::{DealFilter, Grade};
use crate::games::patience::model::{Rules, Variant};
use crate::kit::{Deck, Document, Lang};
use nanoserde::{DeJson, SerJson};

/// Each kind of random deal, by the word that is stored for it.
const FILTERS: [(&str, DealFilter); 5] = [
    ("any", DealFilter::Any),
    ("winnable", DealFilter::Winnable),
    ("easy", DealFilter::Graded(Grade::Easy)),
    ("medium", DealFilter::Graded(Grade::Medium)),
    ("hard", DealFilter::Graded(Grade::Hard)),
];

/// The options that each patience has for itself.
#[derive(Clone, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct Options {
    /// The variant of the next game, as [`Variant::text`] writes it.
    pub variant: String,
    deals: Option<String>,
    pub keeps_bank: bool,
    pub plays_safe_cards: Option<bool>,
    pub uses_keyboard: Option<bool>,
    pub dims_cards: Option<bool>,
}

impl Options {
    pub fn is_possible(&self, rules: &Rules) -> bool {
        Variant::parse(&self.variant, rules.choices()).is_some()
    }

    /// Which random deals the player has asked for.
    /// The variant of the next game.
    pub fn variant(&self, rules: &Rules) -> Variant {
        Variant::parse(&self.variant, rules.choices()).unwrap_or(Variant::usual(rules.choices()))
    }

    pub fn filter(&self) -> Option<DealFilter> {
        FILTERS.iter().find(|it| Some(it.0) == self.deals.as_deref()).map(|it| it.1)
    }

    pub fn set_filter(&mut self, filter: DealFilter) {
        self.deals = FILTERS.iter().find(|it| it.1 == filter).map(|it| it.0.to_owned());
    }
}

impl Document for Options {
    const VERSION: u32 = 3;
}

/// What one click on a card does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, DeJson, SerJson)]
pub enum Tap {
    #[default]
    Nothing,
    /// It goes to the best place that takes it.
    Moves,
    /// It is picked up, and the next click says where it goes.
    Picks,
}

/// How the table looks and is handled, in every patience.
#[derive(Clone, Copy, Debug, Default, PartialEq, DeJson, SerJson)]
pub struct SharedOptions {
    pub back: u8,
    pub cloth: u8,
    pub four_colours: bool,
    pub large_print: bool,
    /// Which letters stand for the ace and the court cards.
    pub letters: Option<u8>,
    pub hides_clock: bool,
    pub counts_stock: bool,
    pub indicator: bool,
    /// Whether hints rest only on the cards that the player has seen.
    #[nserde(default)]
    pub fair_hints: bool,
    pub tap: Option<Tap>,
    pub right_click: bool,
    pub left_handed: bool,
    pub stock_below: bool,
}

impl SharedOptions {
    pub fn is_possible(&self) -> bool {
        self.back < Deck::BACKS
    }

    /// The letters that the player has chosen, or else those of the language.
    pub fn letters(&self, lang: Lang) -> u8 {
        self.letters.unwrap_or_else(|| Deck::usual_letters(lang))
    }

    pub fn deck(&self, lang: Lang) -> Deck {
        Deck::new(self.back, self.four_colours)
            .with_large_print(self.large_print)
            .with_letters(self.letters(lang))
    }
}

impl Document for SharedOptions {
    const VERSION: u32 = 2;
}
