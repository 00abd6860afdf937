//! Finds cards that wait for each other in a circle, where any card moves with all that is on it.
//!
//! It plays an easier game, in which a card that has been uncovered once takes cards for ever, and
//! so does a space. If some card cannot leave its place even then, the real game is lost.

use super::faces::{self, ALL, FIRST_SUIT, KINGS};
use super::pile::{EMPTY, Piles};
use super::{Position, Setup};
use crate::games::patience::model::{Goal, Space};
use crate::games::patience::search::ones;
use crate::games::patience::solver::start::Faces;

/// Stands for a space among the cards.
const SPACE: u8 = 63;

/// Whether a position of a game of one pack and no cells is certainly lost.
pub fn is_deadlocked(setup: &Setup, piles: &Piles, position: &Position) -> bool {
    let rules = setup.rules();
    let mut under = [SPACE; 64];
    let (mut in_piles, mut face_up, mut built, mut uncovered): (Faces, Faces, Faces, Faces) =
        (0, 0, 0, 0);
    for &index in setup.piles(position) {
        let mut pile = &piles[index];
        in_piles |= pile.cards;
        face_up |= pile.liftable;
        uncovered |= 1 << if index == EMPTY { SPACE } else { pile.top };
        while pile.under != EMPTY {
            built |= Faces::from(pile.is_built) << pile.top;
            let top = pile.top;
            pile = &piles[pile.under];
            under[usize::from(top % 64)] = pile.top;
        }
    }
    // A card that is not in a pile may yet come to one, and uncovers nothing there that is not so now.
    let mut home = position.home.once;
    let elsewhere = ALL & !in_piles;
    uncovered |= if rules.takes_back { elsewhere } else { elsewhere & !home };
    let (mut moved, mut placeable, mut counted) = (home, 0, 0);
    while in_piles & !moved != 0 {
        for card in ones(uncovered & !counted) {
            placeable |= piles.fits.on[card];
        }
        counted = uncovered;
        if uncovered >> SPACE != 0 {
            placeable |= if rules.space == Space::Any { ALL } else { KINGS };
        }
        let is_joined = |suit: &Faces| suit & !(KINGS | moved | built) == 0;
        let going_home = match rules.goal {
            Goal::Suits => faces::next_home(home) & uncovered,
            _ => (0..4).map(|suit| FIRST_SUIT << suit).filter(is_joined).sum::<Faces>() & !home,
        };
        let moving = (placeable & (face_up | uncovered) | going_home) & !moved;
        if moving | going_home == 0 {
            return true;
        }
        home |= going_home;
        moved |= moving;
        for card in ones(moving & in_piles) {
            uncovered |= 1 << under[card];
        }
    }
    false
}
