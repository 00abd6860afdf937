//! Pieces of English text that can be shown in any language.

use super::lang::Lang;
use std::fmt::Display;

/// One piece of text. [`phrases!`](crate::phrases) declares many at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub(super) english: &'static str,
    pub(super) context: &'static str,
}

impl Phrase {
    /// A phrase from its English text.
    pub const fn new(english: &'static str) -> Self {
        Self { english, context: "" }
    }

    /// Tells this phrase from another with the same English, so that each has its own translation.
    pub const fn context(self, context: &'static str) -> Self {
        Self { context, ..self }
    }

    /// The text in one language, or in English if it is not translated.
    pub fn of(self, lang: Lang) -> &'static str {
        lang.0
            .and_then(|translation| translation.phrase(self.context, self.english))
            .unwrap_or(self.english)
    }

    /// The text with each `{}` replaced by the next of `values`. A translation that needs another
    /// order numbers them: `{1}`, `{0}`.
    pub fn fill(self, lang: Lang, values: &[&dyn Display]) -> String {
        fill(self.of(lang), values)
    }
}

/// Declares [`Phrase`](crate::kit::Phrase) constants. A doc comment is a note for translators, and
/// `in` gives a [context](crate::kit::Phrase::context).
///
/// ```
/// igroteka::phrases! {
///     SCORE = "Score: {}";
///     /// Neither player has won.
///     DRAW = "Draw" in "result";
/// }
/// assert_eq!(SCORE.fill(igroteka::kit::Lang::ENGLISH, &[&10]), "Score: 10");
/// ```
#[macro_export]
macro_rules! phrases {
    ($($(#[$note:meta])* $name:ident = $english:literal $(in $context:literal)?;)*) => {
        $(
            $(#[$note])*
            #[doc = $english]
            pub const $name: $crate::kit::Phrase =
                $crate::kit::Phrase::new($english)$(.context($context))?;
        )*
    };
}

/// A text whose form depends on a number, which is its first `{}`.
#[derive(Clone, Copy, Debug)]
pub struct Plural {
    pub(super) one: &'static str,
    pub(super) many: &'static str,
}

impl Plural {
    /// The English forms for one and for any other number: `{} move`, `{} moves`.
    pub const fn new(one: &'static str, many: &'static str) -> Self {
        Self { one, many }
    }

    /// The text for a number.
    pub fn count(self, lang: Lang, count: u64) -> String {
        self.fill(lang, count, &[])
    }

    /// The text for a number, with `values` in the placeholders after the number's.
    pub fn fill(self, lang: Lang, count: u64, values: &[&dyn Display]) -> String {
        let english = if count == 1 { self.one } else { self.many };
        let text = lang.0.and_then(|translation| translation.plural(self.one, self.many, count));
        fill(text.unwrap_or(english), &[&[&lang.number(count) as &dyn Display], values].concat())
    }
}

/// Replaces `{}` and `{N}`. Any other brace stays as it is, and so do those in the values.
fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut parts = template.split('{');
    let mut text = parts.next().unwrap_or_default().to_owned();
    let mut in_order = 0..;
    for part in parts {
        let filled = part.split_once('}').and_then(|(number, rest)| {
            let index = if number.is_empty() { in_order.next() } else { number.parse().ok() };
            Some(format!("{}{rest}", values.get(index?)?))
        });
        text += &filled.unwrap_or_else(|| format!("{{{part}"));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::Translation;

    static OWN: Translation = Translation::new(
        "ru",
        r#"
msgid ""
msgstr "Plural-Forms: nplurals=1; plural=0;\n"

msgid "{} beats {}"
msgstr "{1} уступает {0}"

msgctxt "result"
msgid "Tie"
msgstr "Ничья"

#, fuzzy
msgid "Guess"
msgstr "Гость"

msgid "Blank"
msgstr ""
"#,
    );
    const LANG: Lang = Lang(Some(&OWN));

    #[test]
    fn plurals_follow_each_language() {
        let moves = Plural::new("{} move", "{} moves");
        let russian = [0, 1, 2, 5, 11, 14, 21, 22, 111].map(|count| moves.count(LANG, count));
        assert_eq!(
            russian.join(", "),
            "0 ходов, 1 ход, 2 хода, 5 ходов, 11 ходов, 14 ходов, 21 ход, 22 хода, 111 ходов"
        );
        assert_eq!(moves.count(Lang::ENGLISH, 1), "1 move");
        assert_eq!(moves.count(Lang::ENGLISH, 1021), "1,021 moves");
    }

    #[test]
    fn a_translation_may_reorder_values_and_their_braces_stay_text() {
        let phrase = Phrase::new("{} beats {}");
        assert_eq!(phrase.fill(Lang::ENGLISH, &[&"{}", &2]), "{} beats 2");
        assert_eq!(phrase.fill(LANG, &[&"{1}", &2]), "2 уступает {1}");
    }

    #[test]
    fn a_missing_phrase_falls_back_to_the_kit_and_then_to_english() {
        assert_eq!(Phrase::new("Tie").context("result").of(LANG), "Ничья");
        assert_eq!(Phrase::new("New game").of(LANG), "Новая игра");
        for english in ["Tie", "Guess", "Blank"] {
            assert_eq!(Phrase::new(english).of(LANG), english);
        }
    }
}
