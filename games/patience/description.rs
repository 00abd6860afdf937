//! All that is particular to one patience, and its entry in the registry.

use super::hints::Strategy;
use super::model::Rules;
use super::verbs;
use crate::kit::Phrase;
use crate::registry::{Entry, Game, Listing, Start};

/// The name of the gallery of all patiences.
const GALLERY: Phrase = Phrase::new("Solitaire");

/// One patience. Its layout, picture, help, hints and verbs are worked out from this.
pub struct Patience {
    /// Names it on the command line, in links and in saves.
    pub id: &'static str,
    pub name: Phrase,
    /// How it plays, in one short line.
    pub summary: Phrase,
    /// Its other well-known names, if it has any.
    pub other_names: Option<Phrase>,
    pub family: Family,
    /// About how long a game takes.
    pub minutes: u16,
    /// The first day on which its daily deal takes turns with the others in the launcher. A new game
    /// gives the day of its release, so that earlier days keep their games.
    pub in_turn_since: (u32, u32, u32),
    pub rules: &'static Rules,
    pub strategy: &'static dyn Strategy,
    /// Sections of the help beyond the rules, each with its heading.
    pub help: &'static [(Phrase, Phrase)],
    pub defaults: DefaultOptions,
}

/// Games that play alike, and are listed together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Klondike,
    /// Cards only leave the table.
    Clearing,
    /// Every card is in sight.
    Open,
    Spider,
}

/// How a patience is played until the player chooses otherwise.
#[derive(Clone, Copy)]
pub struct DefaultOptions {
    /// Whether safe cards go home by themselves.
    pub plays_safe_cards: bool,
    /// Whether cards that cannot move are dimmed. `None` if the game has no use for that.
    pub dims_cards: Option<bool>,
    /// Whether with a mouse it is the classic desktop game: every place is outlined, a click moves
    /// nothing, Exit is shown, and no sheet opens at the first visit.
    pub is_classic_with_mouse: bool,
}

impl DefaultOptions {
    pub const USUAL: Self =
        Self { plays_safe_cards: false, dims_cards: None, is_classic_with_mouse: false };
    /// For games in which some players like to be shown which cards can move.
    pub const DIMMABLE: Self = Self { dims_cards: Some(false), ..Self::USUAL };
    /// For games in which it is hard to see which cards can move.
    pub const DIMMED: Self = Self { dims_cards: Some(true), ..Self::USUAL };
}

impl Family {
    /// Its heading in the gallery.
    pub const fn name(self) -> Phrase {
        match self {
            Self::Klondike => Phrase::new("Like Klondike"),
            Self::Clearing => Phrase::new("Quick games"),
            Self::Open => Phrase::new("All cards face up"),
            Self::Spider => Phrase::new("Like Spider"),
        }
    }

    /// The cloth of its covers.
    pub fn cloth(self) -> u8 {
        match self {
            Self::Klondike | Self::Clearing => 0,
            Self::Open => 1,
            Self::Spider => 2,
        }
    }
}

impl Patience {
    /// The entry, but for its cover and its verbs.
    pub const fn entry(&self, start: fn(&mut Start) -> Box<dyn Game>) -> Entry {
        Entry::new(self.id, self.name, start)
            .family("patience")
            .blurb(self.summary)
            .window(1000, 700)
            .drops(verbs::DEAL)
            .listed(self.listing())
            .daily_in_turn(self.in_turn_since)
    }

    /// Its place in the gallery.
    pub const fn listing(&self) -> Listing {
        let listing = Listing::new(GALLERY, self.family.name(), self.summary).minutes(self.minutes);
        match self.other_names {
            Some(names) => listing.other_names(names),
            None => listing,
        }
    }
}
