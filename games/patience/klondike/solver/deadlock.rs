//! A quick proof that a position is lost.

use super::cards::{self, ACES, DECK, KINGS};
use super::position::{Order, Position};

/// Whether some card stays face down even in a game where no move takes a chance away: the whole
/// stock is at hand, a card at home still serves as a parent, and only the cards laid so far take
/// up room. `home` and `shown` grow into all that could ever be at home and face up.
pub fn is_deadlocked(position: &Position, order: &Order) -> bool {
    let (mut home, mut shown) = (position.home, position.face_up());
    let (mut rooted, mut face_down) = (position.rooted, position.face_down);
    let mut spaces = u32::from(position.empty_piles);
    let (laid, at_hand) = (position.laid(), position.stock | position.reserve);
    while face_down != 0 {
        let bare = cards::with_room(shown, laid & !home);
        let has_space = spaces > 0 || laid & home & KINGS != 0;
        let fitting = (bare >> 4) | if has_space { KINGS } else { 0 };
        let new_home = (cards::successors(home) | ACES) & DECK & !home & (at_hand | (shown & bare));
        let new_shown = fitting & (at_hand | home) & !shown;
        let leaving = rooted & (fitting | new_home);
        if new_home | new_shown | leaving == 0 {
            return true;
        }
        home |= new_home;
        shown |= new_shown;
        rooted ^= leaving;
        for card in cards::each(leaving) {
            let beneath = order.beneath(card);
            spaces += u32::from(beneath == 0);
            rooted |= beneath;
            shown |= beneath;
            face_down ^= beneath;
        }
    }
    false
}
