//! The built-in games.

mod bug;
mod orchard;
mod patience;
mod snake;

#[doc(hidden)]
pub use patience::Contest;

use crate::registry::Registry;

/// The built-in games, in the launcher's order.
pub fn registry() -> Registry {
    let games: &[crate::registry::Entry] = &[
        // One line a game.
        patience::klondike::ENTRY,
        patience::freecell::ENTRY,
        patience::spider::ENTRY,
        snake::classic::ENTRY,
        snake::levels::ENTRY,
        snake::adventure::ENTRY,
        bug::ENTRY,
        orchard::ENTRY,
    ];
    games
        .iter()
        .chain(patience::catalogue::ENTRIES)
        .copied()
        .fold(Registry::default(), Registry::with)
}
