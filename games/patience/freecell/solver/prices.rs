//! What a step costs. The search follows the cheapest line of play first.

use super::cards::{self, Cards};
use super::position::{Buried, CELL, HOME, Parts, Position, Room, Step};
use std::hint::select_unpredictable;

/// A style of play, as prices. A negative one is a reward.
#[derive(Clone, Copy, Debug)]
pub struct Prices {
    /// A step to a card, to a cell, to an empty pile and home.
    pub to_card: i32,
    pub to_cell: i32,
    pub to_empty: i32,
    pub to_home: i32,
    /// For each rank by which a card that goes home is above the lowest foundation.
    pub home_lead: i32,
    /// For every four ranks of a card in a cell.
    pub cell_rank: i32,
    /// For every four ranks by which the first card of a pile falls short of a king.
    pub first_rank: i32,
    /// Each card of a run pays these, by what is buried in its pile: for every four ranks that the
    /// run is above the lowest card, for every eight that this card is low, for an earlier card of
    /// its suit, for a card that is wanted at home, and for the lowest of those.
    pub over_lower: i32,
    pub over_low: i32,
    pub over_own_suit: i32,
    pub over_wanted: i32,
    pub over_most_wanted: i32,
    /// Moving a whole run off buried cards, and moving only a part of a run.
    pub digging: i32,
    pub splitting: i32,
    /// Leaving in view a card that can go home, take a run, or move onto another.
    pub shows_wanted: i32,
    pub shows_base: i32,
    pub shows_movable: i32,
    /// For every eight positions met before with the same cards buried. It ends long spells of
    /// shuffling the same few cards.
    pub lingering: i32,
    /// By empty piles (none, one, more), and then by empty cells.
    pub room: [[i32; 5]; 3],
}

/// Prices the steps of one position.
pub struct Pricing<'a> {
    prices: &'a Prices,
    position: &'a Position,
    parts: &'a Parts,
    room: Room,
    wanted: Cards,
    /// The cards that could take a whole run or a card from a cell.
    bases: Cards,
    /// The cards that fit on the end of a pile.
    movable: Cards,
}

impl<'a> Pricing<'a> {
    #[inline]
    pub fn new(prices: &'a Prices, position: &'a Position, parts: &'a Parts, room: Room) -> Self {
        let heads =
            position.runs.iter().fold(position.cells, |all, &run| all | cards::highest(run));
        Self {
            prices,
            position,
            parts,
            room,
            wanted: cards::wanted(position.home),
            bases: cards::fitting_under(heads),
            movable: cards::fitting_on(position.tops()),
        }
    }

    #[inline(always)]
    pub fn of(&self, step: Step) -> i32 {
        let mut room = self.room;
        let moving = self.of_taking(step, &mut room) + self.of_putting(step, &mut room);
        moving + self.of_room(room) - self.of_room(self.room)
    }

    /// The price of lifting a step's cards, which may add to the room.
    #[inline(always)]
    fn of_taking(&self, step: Step, room: &mut Room) -> i32 {
        let prices = self.prices;
        if step.from == CELL {
            room.cells += 1;
            return -prices.cell_rank * step.rank() / 4;
        }
        let pile = usize::from(step.from);
        let buried = self.position.buried(pile, self.parts);
        let run = self.position.runs[pile];
        let rest = run ^ cards::run_from(1 << step.card, run);
        let empties_pile = rest | buried.cards == 0;
        room.piles += u8::from(empties_pile);
        let of_whole_run =
            select_unpredictable(empties_pile, -self.of_first_card(step), prices.digging);
        let price = select_unpredictable(rest == 0, of_whole_run, prices.splitting);
        let shown = select_unpredictable(rest == 0, buried.run, rest);
        let top = cards::lowest(shown);
        price - self.of_lying(step, buried)
            + when(top & self.wanted != 0, prices.shows_wanted)
            + when(top & self.bases != 0, prices.shows_base)
            + when(shown & self.movable != 0, prices.shows_movable)
    }

    /// The price of putting a step's cards down, which may take from the room.
    #[inline(always)]
    fn of_putting(&self, step: Step, room: &mut Room) -> i32 {
        let prices = self.prices;
        let pile = usize::from(step.to);
        if step.to == HOME {
            prices.to_home + prices.home_lead * (step.rank() - cards::lowest_rank(self.wanted))
        } else if step.to == CELL {
            room.cells -= 1;
            prices.to_cell + prices.cell_rank * step.rank() / 4
        } else if self.position.runs[pile] == 0 {
            room.piles -= 1;
            prices.to_empty + self.of_first_card(step)
        } else {
            prices.to_card + self.of_lying(step, self.position.buried(pile, self.parts))
        }
    }

    /// The price of a step's cards lying over buried ones.
    #[inline(always)]
    fn of_lying(&self, step: Step, buried: &Buried) -> i32 {
        let prices = self.prices;
        // With nothing buried, this is 17.
        let lowest = cards::lowest_rank(buried.cards);
        let each = when(step.rank() > lowest, prices.over_lower * (step.rank() - lowest) / 4)
            + prices.over_low * (17 - lowest) / 8
            + when(buried.later_in_suit >> step.card & 1 != 0, prices.over_own_suit)
            + when(buried.cards & self.wanted != 0, prices.over_wanted)
            + when(buried.cards & cards::lowest(self.wanted) != 0, prices.over_most_wanted);
        each * i32::from(step.count)
    }

    fn of_first_card(&self, step: Step) -> i32 {
        self.prices.first_rank * (13 - step.rank()) / 4
    }

    fn of_room(&self, room: Room) -> i32 {
        self.prices.room[usize::from(room.piles.min(2))][usize::from(room.cells)]
    }
}

/// A price that is paid on a condition. No processor could guess these, so this has no branch.
#[inline(always)]
fn when(condition: bool, price: i32) -> i32 {
    select_unpredictable(condition, price, 0)
}
