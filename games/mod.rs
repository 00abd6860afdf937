//! The built-in games.

mod bug;
mod orchard;
mod patience;
mod snake;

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
        bug::ENTRY,
        orchard::ENTRY,
    ];
    games.iter().copied().fold(Registry::default(), Registry::with)
}
