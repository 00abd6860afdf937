//! The rules of Klondike.

use super::deal::Deal;
use super::scoring;
use super::variants::{CHOICES, DrawSize, Scoring, Stage};
use crate::games::patience::model::{
    Choice, Illegal, Move, Piece, Place, Places, Rules, Stack, Table, Variant, builds_down,
    builds_up,
};
use crate::kit::Card;

const PILES: u8 = 7;

/// Seven piles, a stock that is turned onto a waste, and four foundations.
pub struct Klondike;

/// The opening position of a deal.
pub fn dealt(deal: &Deal, variant: Variant) -> Table {
    let mut cards = Piece::all_of(deal.cards());
    let mut stacks = Vec::new();
    if Stage::of(variant) != Stage::StockOnly {
        for pile in 0..PILES {
            let face_down = usize::from(pile);
            stacks.push((
                Place::Pile(pile),
                Stack::new(cards.drain(..=face_down).collect(), face_down),
            ));
        }
    }
    stacks.push((Place::Stock, Stack::stock(cards)));
    Table::new(&Klondike, variant, stacks)
}

/// How many more times the waste may go back to the stock, if there is a limit.
pub fn redeals_left(table: &Table) -> Option<u32> {
    let variant = table.variant();
    let is_limited = Scoring::of(variant) == Scoring::Vegas && Stage::of(variant) == Stage::Whole;
    // Vegas allows as many passes as a click turns cards.
    let passes = DrawSize::of(variant) as u32;
    is_limited.then(|| passes - 1 - table.redeals())
}

impl Rules for Klondike {
    fn places(&self) -> Places {
        Places { has_stock: true, has_waste: true, foundations: 4, piles: PILES, cells: 0 }
    }

    fn choices(&self) -> &'static [Choice] {
        CHOICES
    }

    fn deal(&self, number: u64, variant: Variant) -> Table {
        dealt(&Deal::numbered(number), variant)
    }

    fn can_lift(&self, from: Place, run: &[Piece]) -> bool {
        from.is_pile() || run.len() == 1
    }

    fn check_drop(&self, table: &Table, run: &[Piece], to: Place) -> Result<(), Illegal> {
        let fits = match (to, table.stack(to).top()) {
            (Place::Foundation(_), under) => run.len() == 1 && builds_up(run[0], under),
            (_, Some(under)) => builds_down(run[0], under),
            (_, None) => run[0].rank() == Card::KING,
        };
        if fits { Ok(()) } else { Err(Illegal::DoesNotFit) }
    }

    fn check_draw(&self, table: &Table) -> Result<(), Illegal> {
        if !table.stack(Place::Stock).is_empty() {
            Ok(())
        } else if table.stack(Place::Waste).is_empty() {
            Err(Illegal::NothingToDraw)
        } else if redeals_left(table) == Some(0) {
            Err(Illegal::NoPassLeft)
        } else {
            Ok(())
        }
    }

    fn draw(&self, table: &mut Table) {
        if table.stack(Place::Stock).is_empty() {
            return table.redeal();
        }
        for _ in 0..DrawSize::of(table.variant()) as usize {
            table.turn_from_stock(Place::Waste);
        }
    }

    fn waste_shown(&self, variant: Variant) -> usize {
        DrawSize::of(variant) as usize
    }

    fn whole_game(&self, variant: Variant) -> Variant {
        Stage::Whole.applied_to(variant)
    }

    fn opening_score(&self, variant: Variant) -> Option<i32> {
        scoring::opening(variant)
    }

    fn rescore(&self, score: i32, before: &Table, step: Move, after: &Table) -> i32 {
        scoring::after_move(score, before, step, after)
    }

    fn is_for_money(&self, variant: Variant) -> bool {
        Scoring::of(variant) == Scoring::Vegas
    }
}

#[cfg(test)]
mod tests;
