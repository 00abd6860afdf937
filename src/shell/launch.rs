//! What to open, and the links that say so.

use crate::kit::{Date, Figure, Lang, Vec2};
use crate::registry::{Entry, Registry};

/// What comes before the figure to beat, at the end of a link.
const BEAT: &str = "/beat=";

/// What the command line, a link or the launcher asks for.
#[derive(Clone, Default)]
pub struct Launch {
    pub game: Option<Entry>,
    pub seed: Option<u64>,
    /// The part of a link that is neither a game nor a seed: for the game to read, if there is one.
    pub rest: Option<String>,
    /// The day whose challenge to open.
    pub day: Option<Date>,
    pub to_beat: Option<Figure>,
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

    /// With what a link asks for. It is `klondike/123`, or a whole address that ends so after a
    /// `#`, and may stand in a message.
    pub fn following(&self, link: &str, registry: &Registry) -> Self {
        let link = find_link(link, registry);
        let (link, to_beat) = match link.rsplit_once(BEAT) {
            Some((link, code)) => (link, Figure::parse(code)),
            None => (link.strip_suffix(BEAT.trim_end_matches('=')).unwrap_or(&link), None),
        };
        let (id, rest) = link.split_once('/').unwrap_or((link, ""));
        let game = registry.find(id);
        let rest = if game.is_some() { rest } else { link };
        let seed = rest.parse().ok().filter(|_| game.is_some());
        let day = rest.strip_prefix("day=").and_then(|it| Date::parse(it.split('/').next()?));
        let day = day.filter(|_| game.is_some_and(|game| game.daily.is_some()));
        // What follows a day, such as a variant, is for the game to read.
        let is_read = seed.is_some() || day.is_some() && !rest.contains('/');
        let rest = (!is_read && !rest.is_empty()).then(|| rest.to_owned());
        Self { game, seed, day, rest, to_beat, lang: self.lang, size: self.size }
    }

    /// Takes what it asks to open, and leaves what holds for the whole run.
    pub fn take(&mut self) -> Self {
        std::mem::replace(self, Self { lang: self.lang, size: self.size, ..Self::default() })
    }
}

/// The part of a message that follows the `#` of a link, in lower case and without the quotes or
/// the punctuation around it. A hashtag that names no game is passed over.
fn find_link(message: &str, registry: &Registry) -> String {
    let first_word = |text: &str| {
        let word = text.split_whitespace().next().unwrap_or_default();
        let is_punctuation = |sign: char| !sign.is_alphanumeric() && !"-_=".contains(sign);
        word.trim_matches(is_punctuation).to_ascii_lowercase()
    };
    let mut links: Vec<_> = message.split('#').map(first_word).collect();
    if links.len() > 1 {
        links.remove(0);
    }
    let game_of = |link: &str| registry.find(link.split('/').next()?);
    let rank = |link: &String| game_of(link).map(|_| link.contains('/'));
    links.into_iter().max_by_key(rank).unwrap_or_default()
}

/// The link to a game, with the site's address if there is one.
pub fn link(address: Option<&str>, id: &str, rest: &str, to_beat: Option<Figure>) -> String {
    let slash = if rest.is_empty() { "" } else { "/" };
    let figure = to_beat.map_or(String::new(), |figure| format!("{BEAT}{}", figure.code()));
    format!("{}#{id}{slash}{rest}{figure}", address.unwrap_or_default())
}
