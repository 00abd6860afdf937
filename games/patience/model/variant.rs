//! The choices that change a game's rules, such as Klondike's draw size or Spider's suits.

use crate::kit::Phrase;

/// A question about the rules. It is a row of the settings.
#[derive(Debug)]
pub struct Choice {
    pub name: Phrase,
    pub answers: &'static [Answer],
    /// The index of the answer that a new player gets.
    pub default: usize,
}

/// One answer to a [`Choice`].
#[derive(Debug)]
pub struct Answer {
    /// Stands for it in links and saves, so it never changes.
    pub word: &'static str,
    /// Its button in the settings.
    pub label: Phrase,
    /// Names it on the table, unless it goes without saying.
    pub title: Option<Phrase>,
}

/// An answer to each of a game's choices, by their indexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variant([u8; 3]);

impl Variant {
    /// What a new player gets.
    pub fn usual(choices: &[Choice]) -> Self {
        let defaults = choices.iter().map(|choice| choice.default).enumerate();
        defaults.fold(Self::default(), |variant, (choice, answer)| variant.with(choice, answer))
    }

    /// Reads what [`Variant::text`] writes. A choice that is not mentioned gets its default.
    pub fn parse(text: &str, choices: &[Choice]) -> Option<Self> {
        let mut variant = Self::usual(choices);
        for word in text.split('-').filter(|word| !word.is_empty()) {
            let (choice, answer) = choices.iter().enumerate().find_map(|(index, choice)| {
                Some((index, choice.answers.iter().position(|answer| answer.word == word)?))
            })?;
            variant = variant.with(choice, answer);
        }
        Some(variant)
    }

    /// Such as `draw3-vegas`: the first choice, and any other that is not at its default.
    pub fn text(self, choices: &[Choice]) -> String {
        let mut words = Vec::new();
        for (index, choice) in choices.iter().enumerate() {
            if index == 0 || self.answer(index) != choice.default {
                words.push(choice.answers[self.answer(index)].word);
            }
        }
        words.join("-")
    }

    pub fn answer(self, choice: usize) -> usize {
        self.0[choice].into()
    }

    pub fn with(mut self, choice: usize, answer: usize) -> Self {
        self.0[choice] = answer as u8;
        self
    }
}
