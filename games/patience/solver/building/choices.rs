//! The moves of a position, without those that no win needs.

use super::faces::{self, KINGS};
use super::pile::{EMPTY, Piles};
use super::{Position, Setup};
use crate::games::patience::model::{Build, Goal, Lift, Place, Space, Stock};
use crate::games::patience::search::ones;
use crate::games::patience::solver::start::{CELL, Face, Faces, HOME, Step};

/// A move, and the card of the talon that is drawn to first.
#[derive(Clone, Copy)]
pub struct Choice {
    pub step: Step,
    pub reaches: Option<u8>,
}

/// Where cards can go in one position.
struct Targets<'a> {
    piles: &'a Piles,
    choices: &'a mut Vec<Choice>,
    /// For each rank, a bit for each pile that ends in it.
    ending_in: [u32; 14],
    tops: [Face; 32],
    /// A bit for each space that is worth trying.
    spaces: u32,
    /// The cards that fit on a pile, in a space, and at home.
    for_piles: Faces,
    for_spaces: Faces,
    for_home: Faces,
}

impl Targets<'_> {
    #[inline]
    fn add(&mut self, step: Step, reaches: Option<u8>) {
        self.choices.push(Choice { step, reaches });
    }

    /// Adds the moves of cards onto the piles that they fit, and into these spaces.
    #[inline]
    fn build(&mut self, card: Face, count: u8, from: Place, spaces: u32, reaches: Option<u8>) {
        let parents = self.piles.fits.under[usize::from(card % 64)];
        for at in ones(self.ending_in[usize::from(card / 4 + 1)].into()) {
            let to = Place::Pile(at as u8);
            if parents >> self.tops[at % 32] & 1 != 0 && to != from {
                self.add(Step::Shift { card, count, from, to }, reaches);
            }
        }
        if self.for_spaces >> card & 1 != 0 {
            for at in ones(spaces.into()) {
                self.add(Step::Shift { card, count, from, to: Place::Pile(at as u8) }, reaches);
            }
        }
    }

    /// Adds the moves of a card that is not in a pile.
    #[inline]
    fn play(&mut self, card: Face, from: Place, reaches: Option<u8>) {
        if (self.for_piles | self.for_spaces) >> card & 1 != 0 {
            self.build(card, 1, from, self.spaces, reaches);
        }
        if self.for_home >> card & 1 != 0 {
            self.add(Step::single(card, from, HOME), reaches);
        }
    }
}

pub fn list(setup: &Setup, piles: &Piles, position: &Position, choices: &mut Vec<Choice>) {
    let rules = setup.rules();
    let mut targets = Targets {
        piles,
        choices,
        ending_in: [0; 14],
        tops: [0; 32],
        spaces: 0,
        for_piles: 0,
        for_spaces: 0,
        for_home: setup.wanted(position),
    };
    let mut empty = 0_u32;
    for (at, &index) in setup.piles(position).iter().enumerate() {
        if index == EMPTY {
            empty |= 1 << at;
        } else {
            let top = piles[index].top;
            targets.tops[at] = top;
            targets.ending_in[usize::from(top / 4)] |= 1 << at;
            targets.for_piles |= piles.fits.on[usize::from(top % 64)];
        }
    }
    // Spaces are all alike, except for those that a card is still to be dealt on.
    let awaiting = (1 << setup.undealt(position).min(31)) - 1;
    let alike = empty & !awaiting;
    targets.spaces = empty & awaiting | alike & alike.wrapping_neg();
    if empty != 0 && rules.build != Build::Never {
        targets.for_spaces = if rules.space == Space::Any { faces::ALL } else { KINGS };
    }

    from_piles(setup, position, &mut targets, empty, awaiting);
    for card in ones(position.cells.once) {
        targets.play(card as Face, CELL, None);
    }
    if let Some(card) = setup.reserve_top(position) {
        targets.play(card, Place::Reserve, None);
        if position.free_cells > 0 {
            targets.add(Step::single(card, Place::Reserve, CELL), None);
        }
    }
    if rules.takes_back && rules.goal == Goal::Suits {
        let tops = |home: Faces| home & !(home >> 4);
        for card in ones(tops(position.home.once) | tops(position.home.twice)) {
            targets.build(card as Face, 1, HOME, targets.spaces, None);
        }
    }
    from_talon(setup, position, &mut targets, empty);
}

fn from_piles(
    setup: &Setup,
    position: &Position,
    targets: &mut Targets,
    empty: u32,
    awaiting: u32,
) {
    let (rules, piles) = (setup.rules(), targets.piles);
    let (most_to_card, most_to_space) = if rules.lift == Lift::One {
        let spaces = if rules.space == Space::Any { empty.count_ones() } else { 0 };
        let most = (u32::from(position.free_cells) + 1) << spaces;
        (most, if spaces > 0 { most / 2 } else { most })
    } else {
        (u32::MAX, u32::MAX)
    };
    // Where whole runs move, splitting one helps only to send home the card that this uncovers.
    // Blake and Gent prove it.
    let keeps_runs =
        (rules.lift, rules.goal, rules.cells, awaiting) == (Lift::Run, Goal::Suits, 0, 0);
    let movable = targets.for_piles | targets.for_spaces;
    for (at, &index) in setup.piles(position).iter().enumerate() {
        if index == EMPTY {
            continue;
        }
        let from = Place::Pile(at as u8);
        let mut pile = &piles[index];
        // A card in a cell would go straight back to the only card that it fits.
        let count = if setup.has_single_parents { pile.suit_run } else { 1 };
        if position.free_cells >= count {
            let card = pile.top + 4 * (count - 1);
            targets.add(Step::Shift { card, count, from, to: CELL }, None);
        }
        if targets.for_home >> pile.top & 1 != 0 {
            targets.add(Step::single(pile.top, from, HOME), None);
        }
        let mut count = 1;
        while pile.liftable & movable != 0 && count <= most_to_card {
            let under = &piles[pile.under];
            let is_needless = keeps_runs && pile.is_built && targets.for_home >> under.top & 1 == 0;
            if movable >> pile.top & 1 != 0 && !is_needless {
                let spaces = match pile.under {
                    _ if count > most_to_space => 0,
                    EMPTY if awaiting >> at & 1 == 0 => targets.spaces & awaiting,
                    _ => targets.spaces,
                };
                targets.build(pile.top, count as u8, from, spaces, None);
            }
            if !pile.lifts_more {
                break;
            }
            pile = under;
            count += 1;
        }
    }
}

fn from_talon(setup: &Setup, position: &Position, targets: &mut Targets, empty: u32) {
    let talon = &position.talon;
    if talon.is_empty() {
        return;
    }
    let mut play = |index: u8| {
        let card = setup.talon_card(index);
        targets.play(card, Place::Waste, Some(index));
        if position.free_cells > 0 {
            targets.add(Step::single(card, Place::Waste, CELL), Some(index));
        }
    };
    let can_draw = match (setup.rules().stock, setup.endless_draw) {
        (_, Some(draw)) => {
            let (draw, drawn, len) = (u32::from(draw), talon.waste_len(), talon.len());
            let (mut in_this_pass, mut in_next_pass) = (drawn, draw);
            for (count, index) in (1..).zip(talon.cards()) {
                if count == in_this_pass || count == in_next_pass || count == len {
                    play(index);
                }
                in_this_pass += if count == in_this_pass { draw } else { 0 };
                in_next_pass += if count == in_next_pass { draw } else { 0 };
            }
            false
        }
        (Stock::Rows { needs_full_piles }, _) => {
            let piles = setup.piles(position);
            let cards = piles.iter().map(|&index| usize::from(targets.piles[index].len));
            !needs_full_piles || empty == 0 || cards.sum::<usize>() < piles.len()
        }
        _ => {
            talon.waste_top().into_iter().for_each(play);
            talon.can_draw(setup.start.redeals_left)
        }
    };
    if can_draw {
        targets.add(Step::Draw, None);
    }
}
