//! Spider.

mod cover;
mod layout;
pub(super) mod rules;
mod simple;
mod solver;
mod strategy;
mod strings;
mod verbs;

use super::{Habits, Patience, screen};
use crate::registry::Entry;
use rules::Spider;

pub(super) static PATIENCE: Patience = Patience {
    rules: &Spider,
    geometry: &Spider,
    strategy: &Spider,
    help: strings::HELP,
    habits: Habits { plays_safe_cards: false, uses_keyboard: true, dims_cards: Some(true) },
};

pub const ENTRY: Entry =
    Entry::new("spider", strings::NAME, |start| screen::start(start, &PATIENCE))
        .family("patience")
        .blurb(strings::BLURB)
        .window(1200, 760)
        .cover(cover::draw)
        .verbs(verbs::VERBS);
