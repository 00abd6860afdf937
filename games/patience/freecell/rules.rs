//! The rules of FreeCell, and its numbered deals.

use crate::games::patience::model::{
    Illegal, Piece, Place, Places, Rules, Stack, Table, Variant, builds_down, builds_up,
};
use crate::kit::{Card, Rng};

const PILES: u8 = 8;
/// Deals with a lower number than this are Microsoft's.
const CLASSIC_DEALS: u64 = 1 << 31;

/// Eight open piles, four cells and four foundations.
pub struct FreeCell;

/// The cards of a deal in dealing order: row by row.
pub fn numbered(number: u64) -> [Card; 52] {
    let mut pack = Card::deck();
    if number >= CLASSIC_DEALS {
        Rng::new(number).shuffle(&mut pack);
        return pack;
    }
    // Microsoft's C library generator picks each card, and the last of the pack fills its gap.
    let mut state = number;
    for left in (1..=pack.len()).rev() {
        state = (state * 214_013 + 2_531_011) % CLASSIC_DEALS;
        pack.swap((state >> 16) as usize % left, left - 1);
    }
    pack.reverse();
    pack
}

/// The opening position of cards in dealing order.
pub fn dealt(cards: &[Card]) -> Table {
    let piles = (0..PILES).map(|pile| {
        let column = cards.iter().skip(pile.into()).step_by(PILES.into());
        (Place::Pile(pile), Stack::new(column.map(|&card| card.into()).collect(), 0))
    });
    Table::new(&FreeCell, Variant::default(), piles)
}

/// How many cards can move to a pile as one: the free cells and one, doubled for each other empty pile.
fn longest_move(table: &Table, to: Place) -> usize {
    let is_free = |&place: &Place| place != to && table.stack(place).is_empty();
    (table.cells().filter(is_free).count() + 1) << table.piles().filter(is_free).count()
}

impl Rules for FreeCell {
    fn places(&self) -> Places {
        Places { has_stock: false, has_waste: false, foundations: 4, piles: PILES, cells: 4 }
    }

    fn deal(&self, number: u64, _: Variant) -> Table {
        dealt(&numbered(number))
    }

    fn can_lift(&self, from: Place, run: &[Piece]) -> bool {
        !from.is_foundation() && run.windows(2).all(|pair| builds_down(pair[1], pair[0]))
    }

    fn check_drop(&self, table: &Table, run: &[Piece], to: Place) -> Result<(), Illegal> {
        let under = table.stack(to).top();
        let fits = match to {
            Place::Foundation(_) => run.len() == 1 && builds_up(run[0], under),
            Place::Pile(_) => under.is_none_or(|under| builds_down(run[0], under)),
            _ => run.len() == 1 && under.is_none(),
        };
        if !fits {
            return Err(Illegal::DoesNotFit);
        }
        let most = longest_move(table, to);
        if run.len() > most { Err(Illegal::RunTooLong { most }) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::model::Move;

    #[test]
    fn low_numbers_are_microsofts_deals() {
        let first_row = |number| format!("{:?}", &numbered(number)[..8]);
        assert_eq!(first_row(1), "[JD, 2D, 9H, JC, 5D, 7H, 7C, 5H]");
        assert_eq!(first_row(617), "[7D, AD, 5C, 3S, 5S, 8C, 2D, AH]");
    }

    #[test]
    fn a_run_moves_only_as_far_as_cells_and_other_empty_piles_allow() {
        let full = ["9S 8H 7S 6H 5S", "TH", "KS", "KH", "KD", "KC", "QS"];
        let mut stacks = Vec::from_iter((0..).map(Place::Pile).zip(full));
        stacks.extend((0..).map(Place::Cell).zip(["2C", "2D", "2H"]));
        let table = Table::sketch(&FreeCell, Variant::default(), &stacks);
        let check = |name, to| table.check(Move::Shift { card: Piece::parse(name).unwrap(), to });
        assert_eq!(check("9S", Place::Pile(1)), Err(Illegal::RunTooLong { most: 4 }));
        assert_eq!(check("7S", Place::Pile(7)), Err(Illegal::RunTooLong { most: 2 }));
        assert_eq!(check("6H", Place::Pile(7)), Ok(()));
        assert_eq!(check("6H", Place::Cell(3)), Err(Illegal::DoesNotFit));
        assert_eq!(check("5S", Place::Cell(0)), Err(Illegal::DoesNotFit));
        assert_eq!(check("5S", Place::Cell(3)), Ok(()));
    }

    #[test]
    fn no_card_comes_back_from_a_foundation() {
        let table = Table::sketch(&FreeCell, Variant::default(), &[(Place::Foundation(0), "AH")]);
        assert_eq!(table.legal_moves(), []);
    }
}
