//! One language's texts: a program's own gettext file, or one that `build.rs` has packed.

use super::{packing, plural_rule};
use std::collections::HashMap;
use std::sync::OnceLock;

include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// Translated texts, by [`packing::key`].
type Texts = HashMap<u64, &'static str>;

/// A gettext file, which is read when it is first needed. What it lacks is taken from the
/// built-in translation with the same code, so a game need not translate the kit's own text.
pub struct Translation {
    pub(super) code: &'static str,
    /// What a built-in language calls itself, which is known without reading its texts.
    name: Option<&'static str>,
    /// `None` for a built-in translation on the web, which the page has to fetch.
    source: Option<&'static str>,
    /// A pointer, so that a program with no `.po` file of its own links no parser.
    read: fn(code: &str, source: &'static str) -> Texts,
    texts: OnceLock<Texts>,
}

impl Translation {
    /// A translation from its code, such as `ru` or `pt_BR`, and the text of its `.po` file.
    pub const fn new(code: &'static str, po: &'static str) -> Self {
        Self { code, name: None, source: Some(po), read: parse, texts: OnceLock::new() }
    }

    const fn packed(code: &'static str, name: &'static str, source: Option<&'static str>) -> Self {
        Self { code, name: Some(name), source, read: unpack, texts: OnceLock::new() }
    }

    /// The translations of the kit, the shell and the built-in games.
    pub fn built_in() -> &'static [Self] {
        &BUILT_IN
    }

    pub(super) fn built_in_name(&'static self) -> Option<&'static str> {
        self.chain().find_map(|it| it.name)
    }

    pub(super) fn phrase(&'static self, context: &str, english: &str) -> Option<&'static str> {
        let key = packing::key(context, english);
        self.chain().find_map(|it| it.texts()?.get(&key).copied())
    }

    pub(super) fn plural(&'static self, one: &str, many: &str, count: u64) -> Option<&'static str> {
        let key = packing::key(many, one);
        self.chain().filter_map(Self::texts).find_map(|texts| {
            let form = plural_rule::form(texts.get(&packing::PLURAL_RULE)?, count)?;
            texts.get(&key)?.split(packing::NEXT_FORM).nth(form)
        })
    }

    /// Whether all its texts are at hand. Any that are not are asked of `fetch`, by code.
    pub(super) fn load(&'static self, fetch: impl Fn(&str) -> Option<String>) -> bool {
        // A server may answer with a page of its own.
        let is_whole = |text: &String| text.split(packing::NEXT_TEXT).count() == KEYS.len();
        self.chain().filter(|it| it.source.is_none() && it.texts.get().is_none()).all(|it| {
            let fetched = fetch(it.code).filter(is_whole);
            fetched.map(|text| it.texts.get_or_init(|| unpack(it.code, text.leak()))).is_some()
        })
    }

    /// Itself, and then the built-in translation into the same language.
    fn chain(&'static self) -> impl Iterator<Item = &'static Self> {
        [self].into_iter().chain(BUILT_IN.iter().filter(|other| other.code == self.code))
    }

    fn texts(&self) -> Option<&Texts> {
        match self.source {
            Some(source) => Some(self.texts.get_or_init(|| (self.read)(self.code, source))),
            None => self.texts.get(),
        }
    }
}

/// # Panics
/// If the file is malformed. It is part of the program, so any test in its language finds that.
fn parse(code: &str, po: &'static str) -> Texts {
    let texts = packing::read_po(po).unwrap_or_else(|error| panic!("{code}.po: {error}"));
    texts.into_iter().map(|(key, text)| (key, &*text.leak())).collect()
}

fn unpack(_code: &str, packed: &'static str) -> Texts {
    let texts = KEYS.iter().copied().zip(packed.split(packing::NEXT_TEXT));
    texts.filter(|(_, text)| !text.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fetched_translation_is_taken_once_and_only_if_it_is_whole() {
        static FETCHED: Translation = Translation::packed("xx", "Xx", None);
        let russian = include_str!(concat!(env!("OUT_DIR"), "/ru.txt"));
        for answer in [None, Some("<h1>Not found</h1>"), russian.split_inclusive("Справка").next()]
        {
            assert!(!FETCHED.load(|_| answer.map(str::to_owned)));
            assert_eq!(FETCHED.phrase("", "New game"), None);
        }
        assert!(FETCHED.load(|_| Some(russian.to_owned())));
        assert!(FETCHED.load(|_| unreachable!("it is at hand")));
        assert_eq!(FETCHED.phrase("", "New game"), Some("Новая игра"));
        assert_eq!(FETCHED.plural("{} move", "{} moves", 5), Some("{} ходов"));
    }
}
