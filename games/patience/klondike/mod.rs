//! Klondike.

mod deal;
mod layout;
mod rules;
mod scoring;
mod simple_player;
mod solver;
mod strategy;
mod strings;
mod variants;
mod verbs;

use super::{Habits, Patience, screen};
use crate::registry::Entry;
use rules::Klondike;

pub(super) static PATIENCE: Patience = Patience {
    rules: &Klondike,
    geometry: &Klondike,
    strategy: &Klondike,
    help: strings::HELP,
    habits: Habits { plays_safe_cards: false, uses_keyboard: false, dims_cards: None },
};

pub const ENTRY: Entry =
    Entry::new("klondike", strings::NAME, |start| screen::start(start, &PATIENCE))
        .family("patience")
        .title(strings::TITLE)
        .blurb(strings::BLURB)
        .window(1000, 700)
        .cover(layout::draw_cover)
        .verbs(verbs::VERBS);
