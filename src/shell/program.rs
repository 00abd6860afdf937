//! A whole program: its games, and what it calls itself.

use super::strings;
use crate::kit::{Languages, Phrase, Sprite, Translation};
use crate::registry::{self, Registry};

/// A program's games, name and icon. This one description serves desktop, web and Android.
///
/// ```no_run
/// use igroteka::{Program, games, kit::Phrase};
///
/// fn main() -> std::process::ExitCode {
///     Program::new("arcade", Phrase::new("Arcade"), games::registry()).run()
/// }
/// ```
#[derive(Clone)]
pub struct Program {
    pub(crate) id: &'static str,
    pub(crate) name: Phrase,
    pub(crate) blurb: Option<Phrase>,
    pub(crate) version: &'static str,
    pub(crate) icon: Option<&'static [u8]>,
    /// The icon, decoded once for every visit to the launcher.
    pub(crate) logo: Option<Sprite>,
    pub(crate) languages: Languages,
    pub(crate) registry: Registry,
}

impl Program {
    /// A program with these games. Its id names its saves, its APK and its command, so it must
    /// never change.
    ///
    /// # Panics
    /// Unless the id is a lower-case letter and then such letters, digits and hyphens.
    pub fn new(id: &'static str, name: Phrase, registry: Registry) -> Self {
        assert!(
            registry::is_plain(id) && id.starts_with(|first: char| first.is_ascii_lowercase()),
            "{id:?} cannot be a program's id: use a-z, then a-z, 0-9 and hyphens"
        );
        let (blurb, icon, logo, languages) = Default::default();
        Self { id, name, blurb, version: "0.1.0", icon, logo, languages, registry }
    }

    /// Sets the few words under the name in the launcher, which also describe the site.
    pub fn blurb(self, blurb: Phrase) -> Self {
        Self { blurb: Some(blurb), ..self }
    }

    /// Sets the languages that it speaks besides English. With none, it shows no choice of language.
    pub fn translations(self, translations: &'static [Translation]) -> Self {
        Self { languages: Languages(translations), ..self }
    }

    /// Sets the version for `--version` and the APK, which is otherwise 0.1.0. Give it
    /// `env!("CARGO_PKG_VERSION")`.
    pub fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Sets the icon: a square PNG, best 512 pixels a side and at most 2048.
    pub fn icon(self, png: &'static [u8]) -> Self {
        Self { icon: Some(png), logo: Sprite::from_png("logo", png), ..self }
    }
}

/// Igroteka itself, with these games: its name, its icon and its saves.
impl From<Registry> for Program {
    fn from(registry: Registry) -> Self {
        Self::new("igroteka", strings::NAME, registry)
            .blurb(strings::MOTTO)
            .translations(Translation::built_in())
            .version(env!("CARGO_PKG_VERSION"))
    }
}
