//! The defaults that depend on the player and on what the player holds.

use crate::games::patience::hints::{DealFilter, Grade};
use crate::games::patience::saves::{Session, Tap};
use crate::kit::Screen;

/// A player's deals are easy until this many are won.
const EASY_WINS: u32 = 3;

/// Whether the game is played as on a classic desktop: by dragging, with Exit and no first sheet.
pub fn is_classic(session: &Session, screen: Screen) -> bool {
    session.patience.defaults.is_classic_with_mouse && !screen.is_touch
}

/// What one tap or click on a card does.
pub fn tap(session: &Session, screen: Screen) -> Tap {
    let usual = if is_classic(session, screen) { Tap::Nothing } else { Tap::Moves };
    session.shared_options.tap.unwrap_or(usual)
}

/// Which random deals the player gets.
pub fn difficulty(session: &Session) -> DealFilter {
    session.options.filter().unwrap_or_else(|| {
        let is_new = session.wins() < EASY_WINS;
        if is_new { DealFilter::Graded(Grade::Easy) } else { DealFilter::Winnable }
    })
}
