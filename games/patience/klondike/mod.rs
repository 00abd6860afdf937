//! Klondike.

mod cover;
mod rules;
mod scoring;
mod simple_player;
mod solver;
mod strategy;
mod strings;
mod variants;
mod verbs;

use super::description::{DefaultOptions, Family, Patience};
use super::screen;
use crate::registry::Entry;
use rules::Klondike;

pub(super) static PATIENCE: Patience = Patience {
    id: "klondike",
    name: strings::NAME,
    summary: strings::SUMMARY,
    other_names: Some(strings::OTHER_NAMES),
    family: Family::Klondike,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &rules::RULES,
    strategy: &Klondike,
    help: &[],
    defaults: DefaultOptions { is_classic_with_mouse: true, ..DefaultOptions::USUAL },
};

pub const ENTRY: Entry = PATIENCE
    .entry(|start| screen::start(start, &PATIENCE))
    .upgrade(|old| super::saves::upgrade(old, PATIENCE.rules))
    .title(strings::TITLE)
    .listed(PATIENCE.listing().with_tile())
    .daily()
    .blurb(strings::BLURB)
    .cover(cover::draw)
    .verbs(verbs::VERBS);
