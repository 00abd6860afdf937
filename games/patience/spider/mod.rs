//! Spider.

mod cover;
pub(super) mod rules;
mod simple;
mod solver;
mod strategy;
mod strings;
mod verbs;

use super::description::{DefaultOptions, Family, Patience};
use super::screen;
use crate::registry::Entry;
use rules::Spider;

pub(super) static PATIENCE: Patience = Patience {
    id: "spider",
    name: strings::NAME,
    summary: strings::SUMMARY,
    other_names: None,
    family: Family::Spider,
    minutes: 15,
    in_turn_since: (1970, 1, 1),
    rules: &rules::RULES,
    strategy: &Spider,
    help: &[],
    defaults: DefaultOptions::DIMMED,
};

pub const ENTRY: Entry = PATIENCE
    .entry(|start| screen::start(start, &PATIENCE))
    .upgrade(|old| super::saves::upgrade(old, PATIENCE.rules))
    .listed(PATIENCE.listing().with_tile())
    .blurb(strings::BLURB)
    .window(1200, 760)
    .cover(cover::draw)
    .verbs(verbs::VERBS);
