//! The rules of FreeCell.

use crate::games::patience::model::{Build, Rules, Shuffle};

pub const RULES: Rules = Rules {
    shuffle: Shuffle::Microsoft,
    is_dealt_in_rows: true,
    piles: &[7, 7, 7, 7, 6, 6, 6, 6],
    build: Build::AlternateColours,
    cells: 4,
    ..Rules::USUAL
};

/// FreeCell's strategy.
pub struct FreeCell;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::patience::model::{
        DealId, Illegal, Move, Piece, Place, Play, Table, Variant,
    };
    use crate::kit::Card;

    #[test]
    fn low_numbers_are_microsofts_deals() {
        let first_row = |number| format!("{:?}", &RULES.shuffled(number, Variant::default())[..8]);
        assert_eq!(first_row(1), "[JD, 2D, 9H, JC, 5D, 7H, 7C, 5H]");
        assert_eq!(first_row(617), "[7D, AD, 5C, 3S, 5S, 8C, 2D, AH]");
    }

    #[test]
    fn high_numbers_are_freecell_pros_deals() {
        let first_row = |number| format!("{:?}", &RULES.shuffled(number, Variant::default())[..8]);
        assert_eq!(first_row(2_147_483_648), "[QH, QC, 2H, 6S, 2S, 3D, KS, 8C]");
        assert_eq!(first_row(3_000_000_000), "[8D, 4D, 9H, 9D, 6H, 9C, 6C, 8C]");
        assert_eq!(first_row(4_294_967_296), "[TS, 5S, 2S, TD, 3C, AD, JC, 6D]");
        assert_eq!(first_row(8_589_934_591), "[TC, 2S, JS, 5S, 4D, 6H, 3H, 7C]");
    }

    #[test]
    fn a_game_that_was_saved_under_a_high_number_keeps_its_cards() {
        let saved = |number| {
            Play::as_first_released(&RULES, DealId { number, variant: Variant::default() })
        };
        let mut cards = Card::deck();
        crate::kit::Rng::new(1 << 31).shuffle(&mut cards);
        assert_eq!(*saved(1 << 31).opening(), RULES.lay_out(&cards, Variant::default()));
        assert!(saved(1 << 31).board().is_some());
        assert_eq!([617, 1 << 33].map(|number| saved(number).board()), [None, None]);
    }

    #[test]
    fn a_run_moves_only_as_far_as_cells_and_other_empty_piles_allow() {
        let full = ["9S 8H 7S 6H 5S", "TH", "KS", "KH", "KD", "KC", "QS"];
        let mut stacks: Vec<_> = (0..).map(Place::Pile).zip(full).collect();
        stacks.extend((0..).map(Place::Cell).zip(["2C", "2D", "2H"]));
        let table = Table::sketch(&RULES, Variant::default(), &stacks);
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
        let table = Table::sketch(&RULES, Variant::default(), &[(Place::Foundation(0), "AH")]);
        assert_eq!(table.legal_moves(), []);
    }
}
