//! What to open at the start.

use crate::kit::{Lang, Vec2};
use crate::registry::{Entry, Registry};

/// What the command line or a link asks for.
#[derive(Clone, Default)]
pub struct Launch {
    pub game: Option<Entry>,
    pub seed: Option<u64>,
    /// The part of a link that is neither a game nor a seed: for the game to read, if there is one.
    pub rest: Option<String>,
    pub lang: Option<Lang>,
    pub size: Option<Vec2>,
}

impl Launch {
    /// With the only game of a program that has one, if nothing else is asked for.
    pub fn or_only_game(self, registry: &Registry) -> Self {
        match registry.entries() {
            &[only] if self.rest.is_none() => Self { game: Some(only), ..self },
            _ => self,
        }
    }

    /// With what a link asks for. It is `klondike/123`, or a whole address that ends so after a `#`.
    pub fn following(&self, link: &str, registry: &Registry) -> Self {
        let link = link.rsplit_once('#').map_or(link, |(_, fragment)| fragment);
        let link = link.trim().trim_matches('/').to_ascii_lowercase();
        let (id, rest) = link.split_once('/').unwrap_or((&link, ""));
        let game = registry.find(id);
        let rest = if game.is_some() { rest } else { &link };
        let seed = rest.parse().ok().filter(|_| game.is_some());
        let rest = (seed.is_none() && !rest.is_empty()).then(|| rest.to_owned());
        Self { game, seed, rest, lang: self.lang, size: self.size }
    }
}
