//! The language of the interface, and the choice among a program's languages.

use super::translation::Translation;
use std::fmt;

/// A language of the interface: English, or a [`Translation`].
#[derive(Clone, Copy, Default)]
pub struct Lang(pub(super) Option<&'static Translation>);

impl Lang {
    /// The language that the code is written in.
    pub const ENGLISH: Self = Self(None);

    /// The built-in language for a locale such as `ru_RU.UTF-8` or `en-GB`, or else English.
    pub fn of_locale(locale: &str) -> Self {
        Languages::built_in().find(locale).unwrap_or_default()
    }

    /// Its gettext code, such as `ru`.
    pub fn code(self) -> &'static str {
        self.0.map_or("en", |translation| translation.code)
    }

    /// Whether its texts are at hand, or `fetch` gives them. Only on the web can they be missing.
    pub(crate) fn load(self, fetch: impl Fn(&str) -> Option<String>) -> bool {
        self.0.is_none_or(|translation| translation.load(fetch))
    }
}

impl PartialEq for Lang {
    fn eq(&self, other: &Self) -> bool {
        self.code() == other.code()
    }
}

impl Eq for Lang {}

impl fmt::Debug for Lang {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

/// The languages that a program speaks: its translations, and English.
#[derive(Clone, Copy, Default)]
pub(crate) struct Languages(pub &'static [Translation]);

impl PartialEq for Languages {
    fn eq(&self, other: &Self) -> bool {
        self.all().eq(other.all())
    }
}

impl fmt::Debug for Languages {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.all()).finish()
    }
}

impl Languages {
    pub fn built_in() -> Self {
        Self(Translation::built_in())
    }

    pub fn all(self) -> impl Iterator<Item = Lang> + Clone {
        self.0.iter().map(|translation| Lang(Some(translation))).chain([Lang::ENGLISH])
    }

    /// Whether there is more than one to choose from.
    pub fn has_choice(self) -> bool {
        !self.0.is_empty()
    }

    /// The language for a code or a locale: that of its region, or else any of its language.
    pub fn find(self, locale: &str) -> Option<Lang> {
        let shares = |count: usize, lang: &Lang| {
            let parts = |text: &str| -> Vec<String> {
                text.split(['_', '-', '.', '@']).take(count).map(str::to_ascii_lowercase).collect()
            };
            parts(locale) == parts(lang.code())
        };
        [2, 1].into_iter().find_map(|count| self.all().find(|lang| shares(count, lang)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_region_or_else_its_language() {
        static OWN: [Translation; 3] =
            [Translation::new("pt", ""), Translation::new("pt_BR", ""), Translation::new("ru", "")];
        let found = |locale| Languages(&OWN).find(locale).map(Lang::code);
        assert_eq!(["ru_RU.UTF-8", "ru", "RU-ru"].map(found), [Some("ru"); 3]);
        assert_eq!(["pt-BR", "pt-PT", "en_GB"].map(found), ["pt_BR", "pt", "en"].map(Some));
        assert_eq!(["rue", "ja_JP", ""].map(found), [None; 3]);
    }

    #[test]
    fn thousands_are_set_apart_as_the_language_does() {
        assert_eq!(Lang::ENGLISH.number(1_234_567), "1,234,567");
        assert_eq!(Lang::of_locale("ru").number(1234), "1\u{A0}234");
    }
}
