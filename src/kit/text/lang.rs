//! Text in Russian and English. A phrase cannot be made without both.

use std::fmt::Display;

/// A language of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// Russian.
    Ru,
    /// English.
    En,
}

impl Lang {
    /// Reads `ru` or `en`.
    pub(crate) fn from_code(code: &str) -> Option<Self> {
        [Self::Ru, Self::En].into_iter().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The language for a locale such as `ru_RU.UTF-8` or `en-GB`.
    pub(crate) fn of_locale(locale: &str) -> Self {
        locale.split(['_', '-', '.']).next().and_then(Self::from_code).unwrap_or(Self::En)
    }

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Ru => "ru",
            Self::En => "en",
        }
    }

    /// A whole number with its thousands set apart: `1,234,567` or `1 234 567`.
    pub fn number(self, number: u64) -> String {
        let digits = number.to_string();
        let mut text = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                text.push(if self == Self::Ru { '\u{A0}' } else { ',' });
            }
            text.push(digit);
        }
        text
    }
}

/// One piece of text in every language. [`phrases!`](crate::phrases) declares many at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    ru: &'static str,
    en: &'static str,
}

impl Phrase {
    /// A phrase from its Russian and its English text.
    pub const fn new(ru: &'static str, en: &'static str) -> Self {
        assert!(!ru.is_empty() && !en.is_empty(), "a translation is missing");
        Self { ru, en }
    }

    /// The text in one language.
    pub const fn of(self, lang: Lang) -> &'static str {
        match lang {
            Lang::Ru => self.ru,
            Lang::En => self.en,
        }
    }

    /// The text with each `{}` replaced by the next of `values`.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        let mut parts = self.of(lang).split("{}");
        let mut text = parts.next().unwrap_or_default().to_owned();
        debug_assert_eq!(parts.clone().count(), values.len(), "{self:?}");
        for (value, part) in values.iter().zip(parts) {
            text += &value.to_string();
            text += part;
        }
        text
    }
}

/// Declares [`Phrase`](crate::kit::Phrase) constants, Russian first.
///
/// ```
/// igroteka::phrases! {
///     SCORE = "Счет: {}", "Score: {}";
/// }
/// assert_eq!(SCORE.fill(igroteka::kit::Lang::En, &[&10]), "Score: 10");
/// ```
#[macro_export]
macro_rules! phrases {
    ($($name:ident = $ru:expr, $en:expr;)*) => {
        $(pub(crate) const $name: $crate::kit::Phrase = $crate::kit::Phrase::new($ru, $en);)*
    };
}

/// A noun in the forms that it takes after a number.
#[derive(Clone, Copy, Debug)]
pub struct Plural {
    ru: [&'static str; 3],
    en: [&'static str; 2],
}

impl Plural {
    /// The Russian forms after 1, 2 and 5, and the English ones after 1 and 2.
    pub const fn new(ru: [&'static str; 3], en: [&'static str; 2]) -> Self {
        Self { ru, en }
    }

    /// The number with its noun: `21 ход`, `21 moves`.
    pub fn count(self, lang: Lang, count: u64) -> String {
        let noun = match (lang, count % 10, count % 100) {
            (Lang::En, ..) => self.en[usize::from(count != 1)],
            (Lang::Ru, _, 11..=14) => self.ru[2],
            (Lang::Ru, 1, _) => self.ru[0],
            (Lang::Ru, 2..=4, _) => self.ru[1],
            (Lang::Ru, ..) => self.ru[2],
        };
        format!("{} {noun}", lang.number(count))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plurals_follow_each_language() {
        let moves = Plural::new(["ход", "хода", "ходов"], ["move", "moves"]);
        let russian = [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|n| moves.count(Lang::Ru, n));
        assert_eq!(
            russian.join(", "),
            "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 14 ходов, 21 ход, 22 хода, 111 ходов"
        );
        assert_eq!(moves.count(Lang::En, 1), "1 move");
        assert_eq!(moves.count(Lang::En, 1021), "1,021 moves");
    }

    #[test]
    fn a_value_with_braces_stays_text() {
        let phrase = Phrase::new("{} и {}", "{} and {}");
        assert_eq!(phrase.fill(Lang::En, &[&"{}", &2]), "{} and 2");
    }

    #[test]
    fn locales_choose_the_language() {
        let chosen = ["ru_RU.UTF-8", "ru", "RU-ru", "rue", "de_DE", ""].map(Lang::of_locale);
        assert_eq!(chosen, [Lang::Ru, Lang::Ru, Lang::Ru, Lang::En, Lang::En, Lang::En]);
    }
}
