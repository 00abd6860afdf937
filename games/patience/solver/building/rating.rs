//! How promising a position is, and which others it is compared with.

use super::faces;
use super::pile::{EMPTY, Piles};
use super::weights::{Weights, when};
use super::{Position, Setup};
use crate::games::patience::search::scramble;
use crate::games::patience::solver::explorer::Rating;
use crate::games::patience::solver::start::Faces;
use crate::games::patience::solver::talon::Talon;

/// How positions are parted into stages. They go by the cards that have not found their place, or by
/// the cards drawn where the passes through the stock are limited.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stages {
    /// A stage for every two such cards.
    Coarse,
    Fine,
    /// Coarse, and then by the number of spaces, so that lines which keep one are not crowded out.
    BySpaces,
}

/// Rates a position, unless it is plainly lost.
#[inline]
pub fn rate(
    setup: &Setup,
    piles: &Piles,
    weights: &Weights,
    stages: Stages,
    position: &Position,
) -> Option<Rating> {
    let wanted = setup.wanted(position);
    let (mut cost, mut signature, mut breaks, mut spaces, mut burying) = (0, 0, 0, 0, 0);
    let (mut heads, mut fitting, mut orderly) = (position.cells.once, 0, 0);
    for &index in setup.piles(position) {
        let mut pile = &piles[index];
        if pile.is_stuck {
            return None;
        }
        cost += i32::from(pile.cost);
        signature += u32::from(pile.signature);
        breaks += u16::from(pile.breaks);
        spaces += u8::from(index == EMPTY);
        orderly = orderly << 1 | u64::from(pile.breaks == 0);
        heads |= pile.heads;
        fitting |= piles.fits.on[usize::from(pile.top % 64)];
        while weights.burying != 0 && pile.cards & wanted != 0 {
            pile = &piles[pile.under];
            burying += 1;
        }
    }
    let talon = &position.talon;
    let in_talon = if talon.is_empty() { 0 } else { talon.len() as u16 };
    let filled_cells = setup.rules().cells - position.free_cells;
    let lead = (wanted | 1).ilog2() / 4 - (wanted.trailing_zeros() % 64) / 4;
    cost += i32::from(weights.cell) * i32::from(filled_cells)
        + i32::from(weights.reserve) * i32::from(position.reserve)
        + i32::from(weights.talon) * i32::from(in_talon)
        + i32::from(weights.crowding) / i32::from(1 + position.free_cells + spaces)
        + i32::from(weights.burying) * burying / 2
        + i32::from(weights.movable) * (heads & fitting).count_ones() as i32
        + i32::from(weights.lead) * lead as i32;

    let spaces = u16::from(spaces.min(2));
    let stage = if setup.rules().has_waste() && setup.endless_draw.is_none() {
        cost += of_waste(setup, weights, talon, wanted | fitting);
        let passed = u16::from(talon.redeals.min(7)) * setup.start.talon.len() as u16;
        let drawn = passed + u16::from(talon.cursor);
        // Here positions count as alike if the same piles have been dug out, whatever the waste holds.
        let counts = u64::from(drawn) << 16 | u64::from(breaks << 2 | spaces);
        signature = scramble(orderly << 32 | counts) as u32;
        drawn
    } else {
        signature ^= talon.hash_with(0) as u32;
        let unplaced = breaks + u16::from(position.reserve) + in_talon;
        if stages == Stages::Fine { unplaced } else { unplaced / 2 }
    };
    let stage = if stages == Stages::BySpaces { 3 * stage + spaces } else { stage };
    Some(Rating { cost, stage, signature })
}

fn of_waste(setup: &Setup, weights: &Weights, talon: &Talon, playable: Faces) -> i32 {
    let (mut cost, mut under, mut top) = (0, 0, 0);
    for index in talon.cards().take_while(|&index| index < talon.cursor) {
        let card = setup.talon_card(index);
        let own = faces::earlier(card) & under;
        cost += when(own != 0, weights.waste_over_own)
            + i32::from(weights.waste_over_each) * own.count_ones() as i32;
        top = 1 << card;
        under |= top;
    }
    cost + when(top & playable != 0, weights.waste_ready)
}
