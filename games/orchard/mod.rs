//! Orchard: a short platformer in which the ladybird gathers apples.

mod attempt;
mod draw;
mod game;
mod input;
mod layout;
mod levels;
mod menus;
mod rules;
mod save;
mod sounds;
mod strings;

use crate::registry::Entry;

/// The game's place in the registry.
pub const ENTRY: Entry =
    Entry::new("orchard", strings::NAME, |start| Box::new(game::Orchard::new(start)))
        .title(strings::TITLE)
        .blurb(strings::BLURB)
        .window(1000, 700)
        .cover(draw::cover)
        .upgrade(save::upgrade)
        .progress(|journal| {
            (save::Records(journal.clone()).finished() as u32, levels::LEVELS.len() as u32)
        })
        .progress_label(strings::FINISHED_COUNT);
