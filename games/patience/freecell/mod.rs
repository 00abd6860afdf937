//! FreeCell.

mod cover;
mod layout;
pub(super) mod rules;
mod solver;
mod strategy;
mod strings;
mod verbs;

use super::{Habits, Patience, screen};
use crate::registry::Entry;
use rules::FreeCell;

pub(super) static PATIENCE: Patience = Patience {
    rules: &FreeCell,
    geometry: &FreeCell,
    strategy: &FreeCell,
    help: strings::HELP,
    habits: Habits { plays_safe_cards: true, uses_keyboard: true, dims_cards: None },
};

pub const ENTRY: Entry =
    Entry::new("freecell", strings::NAME, |start| screen::start(start, &PATIENCE))
        .family("patience")
        .blurb(strings::BLURB)
        .window(1000, 700)
        .cover(cover::draw)
        .verbs(verbs::VERBS);
