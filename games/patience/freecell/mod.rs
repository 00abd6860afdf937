//! FreeCell.

mod cover;
pub(super) mod rules;
mod solver;
mod strategy;
mod strings;
mod verbs;

use super::description::{DefaultOptions, Family, Patience};
use super::screen;
use crate::registry::Entry;
use rules::FreeCell;

pub(super) static PATIENCE: Patience = Patience {
    id: "freecell",
    name: strings::NAME,
    summary: strings::SUMMARY,
    other_names: Some(strings::OTHER_NAMES),
    family: Family::Open,
    minutes: 8,
    in_turn_since: (1970, 1, 1),
    rules: &rules::RULES,
    strategy: &FreeCell,
    help: &[(strings::DEALS, strings::DEALS_TEXT)],
    defaults: DefaultOptions { plays_safe_cards: true, ..DefaultOptions::USUAL },
};

pub const ENTRY: Entry = PATIENCE
    .entry(|start| screen::start(start, &PATIENCE))
    .upgrade(|old| super::saves::upgrade(old, PATIENCE.rules))
    .listed(PATIENCE.listing().with_tile())
    .blurb(strings::BLURB)
    .cover(cover::draw)
    .verbs(verbs::VERBS);
