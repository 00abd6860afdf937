//! Which moves a description allows.

use super::{Build, Goal, Lift, Piece, Place, Space, Stock, Table};
use crate::kit::Card;

/// The height of a king, or of whichever rank is last.
const HIGHEST: u8 = Card::KING - 1;

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    NothingToDraw,
    /// The waste may not go back to the stock again.
    NoPassLeft,
    /// No row is dealt while a pile is empty.
    EmptyPile,
    /// The card is face down, covered, or not the head of a run.
    OutOfReach,
    DoesNotFit,
    /// The run fits, but there is room to move only so many cards.
    RunTooLong {
        most: usize,
    },
}

/// Whether face-up cards, from a place's top down to some depth, can be picked up together.
pub fn can_lift(table: &Table, from: Place, run: &[Piece]) -> bool {
    let rules = table.rules();
    match from {
        Place::Pile(_) if table.is_covered(from) => false,
        Place::Pile(_) => match rules.lift {
            Lift::One | Lift::Run => is_run(table, run, rules.build),
            Lift::SuitRun => is_suit_run(table, run),
            Lift::Any => true,
        },
        Place::Foundation(_) => run.len() == 1 && rules.takes_back,
        Place::Stock | Place::Waste | Place::Reserve | Place::Cell(_) => run.len() == 1,
    }
}

/// Whether cards that were picked up elsewhere can be put down at a place.
pub fn check_drop(table: &Table, run: &[Piece], to: Place) -> Result<(), Illegal> {
    let (rules, card, under) = (table.rules(), run[0], table.stack(to).top());
    let fits = match (to, under) {
        (Place::Foundation(_), _) => run.len() == 1 && goes_home(table, card, under),
        _ if rules.goal == Goal::Pairs => {
            table.longest_run(to).last().is_some_and(|it| it.rank() + card.rank() == Card::KING)
        }
        (Place::Pile(_), Some(under)) => builds_on(table, card, under, rules.build),
        (Place::Pile(_), None) => {
            rules.build != Build::Never
                && (rules.space == Space::Any || table.height(card) == HIGHEST)
        }
        (Place::Cell(_), _) => run.len() == 1 && under.is_none(),
        (Place::Stock | Place::Waste | Place::Reserve, _) => false,
    };
    if !fits {
        return Err(Illegal::DoesNotFit);
    }
    if rules.lift != Lift::One || run.len() == 1 {
        return Ok(());
    }
    let most = longest_move(table, to);
    if run.len() > most { Err(Illegal::RunTooLong { most }) } else { Ok(()) }
}

/// Whether the stock can be clicked.
pub fn check_draw(table: &Table) -> Result<(), Illegal> {
    let is_used_up = table.stack(Place::Stock).is_empty();
    if is_used_up && table.stack(Place::Waste).is_empty() {
        Err(Illegal::NothingToDraw)
    } else if is_used_up && table.redeals_left() == Some(0) {
        Err(Illegal::NoPassLeft)
    } else if table.rules().stock == (Stock::Rows { needs_full_piles: true }) && has_gap(table) {
        Err(Illegal::EmptyPile)
    } else {
        Ok(())
    }
}

pub fn is_suit_run(table: &Table, cards: &[Piece]) -> bool {
    is_run(table, cards, Build::SameSuit)
}

/// Whether a card may lie on another in a pile, by this way of building.
pub fn builds_on(table: &Table, card: Piece, under: Piece, build: Build) -> bool {
    let suits_match = match build {
        Build::Never => false,
        Build::AlternateColours => card.suit().is_red() != under.suit().is_red(),
        Build::SameSuit => card.suit() == under.suit(),
        Build::AnySuit => true,
    };
    suits_match && table.height(card) + 1 == table.height(under)
}

/// Whether a card goes on a foundation that has this top card.
pub fn goes_home(table: &Table, card: Piece, under: Option<Piece>) -> bool {
    match (table.rules().goal, under) {
        (Goal::Suits, Some(under)) => builds_on(table, under, card, Build::SameSuit),
        (Goal::Suits, None) => table.height(card) == 0,
        (Goal::WholeSuits, _) => false,
        (Goal::Chain { wraps }, Some(under)) => {
            let gap = card.rank().abs_diff(under.rank());
            gap == 1 || (wraps && gap == HIGHEST)
        }
        (Goal::Chain { .. }, None) => true,
        (Goal::Pairs, _) => card.rank() == Card::KING,
    }
}

fn is_run(table: &Table, cards: &[Piece], build: Build) -> bool {
    cards.windows(2).all(|pair| builds_on(table, pair[1], pair[0], build))
}

/// Whether a pile is empty though the piles have cards enough to fill them all.
fn has_gap(table: &Table) -> bool {
    let sizes = table.piles().map(|pile| table.stack(pile).cards().len());
    sizes.clone().any(|size| size == 0) && sizes.sum::<usize>() >= table.piles().count()
}

/// How many cards can move to a pile as one: the free cells and one, doubled for each other space
/// that takes any card.
fn longest_move(table: &Table, to: Place) -> usize {
    let is_free = |&place: &Place| place != to && table.stack(place).is_empty();
    let spaces = match table.rules().space {
        Space::Any => table.piles().filter(is_free).count(),
        Space::King => 0,
    };
    (table.cells().filter(is_free).count() + 1) << spaces
}
