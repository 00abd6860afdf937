//! The patiences that are nothing but a description. `docs/adding-a-patience.md` has the recipe.

use super::screen::{self, picture};
use super::verbs;
use crate::registry::Entry;

/// Declares each game's module, and makes an entry of its `PATIENCE`.
macro_rules! catalogue {
    ($($game:ident,)*) => {
        $(mod $game;)*

        pub const ENTRIES: &[Entry] = &[$(
            $game::PATIENCE
                .entry(|start| screen::start(start, &$game::PATIENCE))
                .cover(|canvas, rect| picture::draw_cover(canvas, rect, &$game::PATIENCE))
                .verbs(&[
                    verbs::deal_verb(|terminal| verbs::deal(terminal, $game::PATIENCE.rules)),
                    verbs::solve_verb(|terminal| verbs::solve(terminal, $game::PATIENCE.rules)),
                ]),
        )*];

        pub(super) static ALL: &[&super::Patience] = &[$(&$game::PATIENCE,)*];
    };
}

// One line a game, in the gallery's order.
catalogue! {
    pyramid,
    tripeaks,
    golf,
    black_hole,
    yukon,
    russian,
    east_haven,
    canfield,
    forty_thieves,
    bakers_game,
    eight_off,
    seahaven,
    beleaguered_castle,
    fan,
    scorpion,
    wasp,
    spiderette,
    simple_simon,
}

#[cfg(test)]
mod tests;
