//! Where a game's places lie, in columns and card heights. It follows from the rules alone.

use crate::games::patience::model::{Goal, Place, Rules, Stock};
use crate::kit::{Vec2, vec2};

/// From one row of single cards to the next, in card heights.
pub const ROW: f32 = 1.12;
/// The most piles in one row.
const LONGEST_ROW: usize = 13;
/// The most places in a column beside the piles.
const LONGEST_COLUMN: usize = 4;
/// Beside the piles, whole suits overlap by this step, below a stock that needs this much room.
const SUIT_STEP: f32 = 0.34;
const ROOM_FOR_ROWS: f32 = 1.7;
/// The room that a waste's fan of three takes downwards, in card heights.
const FAN_HEIGHT: f32 = 0.9;

/// How far down a place lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Row {
    /// This many card heights from the top.
    Top(f32),
    /// In this row of the piles.
    Piles(f32),
    /// Below the piles.
    Bottom,
}

/// One place's position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub place: Place,
    pub column: f32,
    pub row: Row,
}

/// One way to arrange a game's places. The layout takes the one that allows the largest cards.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub slots: Vec<Slot>,
    pub columns: f32,
    pub pile_rows: f32,
    /// The room above the piles, in card heights.
    pub above: f32,
    /// The height of the columns beside the piles, in card heights. Zero if there are none.
    pub beside: f32,
}

impl Plan {
    /// The plans that suit a game, for a right-handed player.
    pub fn all(rules: &Rules, has_stock_below: bool) -> Vec<Self> {
        let count = rules.piles.len();
        let grids = match count {
            _ if !rules.covers.is_empty() => vec![heap(rules)],
            0..=LONGEST_ROW => vec![grid(count, 1)],
            _ => vec![grid(count, 2), grid(count, 3)],
        };
        let plans = grids.iter().flat_map(|piles| match rules.clears_piles() {
            true => vec![Self::below(rules, piles), Self::beside(rules, piles)],
            false => vec![
                Self::above(rules, piles, has_stock_below, false),
                Self::above(rules, piles, has_stock_below, true),
                Self::beside(rules, piles),
            ],
        });
        plans.collect()
    }

    /// The same for a left hand. The piles keep their order, and all else changes sides.
    pub fn mirrored(mut self) -> Self {
        let piles = self.slots.iter().filter(|slot| slot.place.is_pile()).map(|slot| slot.column);
        let (first, last) = (piles.clone().fold(f32::MAX, f32::min), piles.fold(0.0, f32::max));
        let edge = self.columns - 1.0;
        for Slot { place, column, .. } in &mut self.slots {
            *column = if place.is_pile() { *column + edge - last - first } else { edge - *column };
        }
        self
    }

    /// The room below the piles, in card heights.
    pub fn below_piles(&self) -> f32 {
        if self.slots.iter().any(|slot| slot.row == Row::Bottom) { ROW } else { 0.0 }
    }

    /// The stock and the cells at the top left, and the foundations to their right or above them.
    fn above(rules: &Rules, piles: &[Vec2], has_stock_below: bool, has_two_rows: bool) -> Self {
        let (stock, cells, homes) = (stock(rules), cells(rules), foundations(rules));
        let is_fanned = matches!(rules.stock, Stock::Waste { draw: 2.., .. } | Stock::Rows { .. });
        let left_width = (stock.len() + usize::from(is_fanned) + cells.len()) as f32;
        let homes_width = homes.len() as f32;
        let top_width = if has_two_rows {
            (left_width + reserve(rules).len() as f32).max(homes_width)
        } else {
            left_width + homes_width
        };
        // The reserve lies apart from the piles, so that it is not taken for one.
        let reserve_width = if rules.reserve > 0 && !has_two_rows { 2.0 } else { 0.0 };
        let columns = top_width.max(width(piles) + reserve_width);

        let spare = columns - width(piles);
        let mut plan = Self::of_piles(piles, if reserve_width > 0.0 { spare } else { spare / 2.0 });
        let left_row = Row::Top(if has_two_rows { ROW } else { 0.0 });
        plan.columns = columns;
        plan.above = if has_two_rows { 2.0 * ROW } else { ROW };
        if has_stock_below {
            plan.add_row(&stock, columns - 1.0, -1.0, Row::Bottom);
        } else {
            plan.add_row(&stock, 0.0, 1.0, left_row);
        }
        plan.add_row(&cells, left_width - cells.len() as f32, 1.0, left_row);
        let share = if has_two_rows || left_width == 0.0 { 0.5 } else { 1.0 };
        plan.add_row(&homes, (columns - homes_width) * share, 1.0, Row::Top(0.0));
        if has_two_rows {
            plan.add_row(&reserve(rules), columns - 1.0, 1.0, left_row);
        } else {
            plan.add_row(&reserve(rules), spare - 2.0, 1.0, Row::Piles(0.0));
        }
        plan
    }

    /// All but the piles in the middle below them, under the thumb.
    fn below(rules: &Rules, piles: &[Vec2]) -> Self {
        let others = [stock(rules), reserve(rules), cells(rules), foundations(rules)].concat();
        let mut plan = Self::of_piles(piles, 0.0);
        let step = 1.5;
        let first = (plan.columns - 1.0 - step * (others.len() - 1) as f32) / 2.0;
        plan.add_row(&others, first, step, Row::Bottom);
        plan
    }

    /// All but the piles in columns beside them, so that the piles get the whole height.
    fn beside(rules: &Rules, piles: &[Vec2]) -> Self {
        let (stock, homes) = (stock(rules), foundations(rules));
        let (left, right) = match rules.goal {
            Goal::Suits => (vec![stock, cells(rules), reserve(rules)], homes.clone()),
            Goal::WholeSuits => (vec![stock, cells(rules), reserve(rules)], Vec::new()),
            Goal::Chain { .. } | Goal::Pairs => {
                (vec![cells(rules), reserve(rules)], [stock, homes.clone()].concat())
            }
        };
        let left: Vec<_> = left.iter().flat_map(|group| group.chunks(LONGEST_COLUMN)).collect();
        let has_suits = rules.goal == Goal::WholeSuits;
        let shares_column = matches!(rules.stock, Stock::Rows { .. });
        let suits_column = if shares_column { 0 } else { left.len() };
        let first_pile = left.len().max(if has_suits { suits_column + 1 } else { 0 }) as f32;

        let mut plan =
            Self::of_piles(piles, first_pile + if rules.reserve > 0 { 0.5 } else { 0.0 });
        for (places, column) in left.into_iter().zip(0_u8..) {
            plan.add_column(places, column.into(), 0.0, ROW);
        }
        if has_suits {
            let top = if shares_column { ROOM_FOR_ROWS } else { 0.0 };
            plan.add_column(&homes, suits_column as f32, top, SUIT_STEP);
        }
        // A lone pair of places would be out of the thumb's reach at the top.
        let top =
            if rules.clears_piles() { (3.0 - right.len() as f32).max(0.0) * ROW } else { 0.0 };
        for places in right.chunks(LONGEST_COLUMN) {
            plan.add_column(places, plan.columns, top, ROW);
            plan.columns += 1.0;
        }
        if matches!(rules.stock, Stock::Waste { draw: 2.., .. }) {
            plan.beside = plan.beside.max(ROW + 1.0 + FAN_HEIGHT);
        }
        plan
    }

    fn of_piles(piles: &[Vec2], first_column: f32) -> Self {
        let slots = piles.iter().zip(0..).map(|(at, pile)| Slot {
            place: Place::Pile(pile),
            column: first_column + at.x,
            row: Row::Piles(at.y),
        });
        Self {
            slots: slots.collect(),
            columns: first_column + width(piles),
            pile_rows: piles.iter().fold(0.0, |rows, at| at.y.max(rows)) + 1.0,
            above: 0.0,
            beside: 0.0,
        }
    }

    fn add_row(&mut self, places: &[Place], first: f32, step: f32, row: Row) {
        for (&place, index) in places.iter().zip(0_u8..) {
            self.slots.push(Slot { place, column: first + step * f32::from(index), row });
        }
    }

    fn add_column(&mut self, places: &[Place], column: f32, top: f32, step: f32) {
        for (&place, index) in places.iter().zip(0_u8..) {
            let y = top + step * f32::from(index);
            self.slots.push(Slot { place, column, row: Row::Top(y) });
            self.beside = self.beside.max(y + 1.0);
        }
    }
}

fn stock(rules: &Rules) -> Vec<Place> {
    let waste = rules.has_waste().then_some(Place::Waste);
    rules.has_stock().then_some(Place::Stock).into_iter().chain(waste).collect()
}

fn reserve(rules: &Rules) -> Vec<Place> {
    (rules.reserve > 0).then_some(Place::Reserve).into_iter().collect()
}

fn cells(rules: &Rules) -> Vec<Place> {
    (0..rules.cells).map(Place::Cell).collect()
}

fn foundations(rules: &Rules) -> Vec<Place> {
    (0..rules.foundations()).map(Place::Foundation).collect()
}

fn width(piles: &[Vec2]) -> f32 {
    piles.iter().fold(0.0, |last, at| at.x.max(last)) + 1.0
}

/// The columns and rows of piles that lie in rows. A short last row is centred.
fn grid(count: usize, rows: usize) -> Vec<Vec2> {
    let length = count.div_ceil(rows);
    let at = |pile: usize| {
        let missing = ((pile / length + 1) * length).saturating_sub(count);
        vec2((pile % length) as f32 + missing as f32 / 2.0, (pile / length) as f32)
    };
    (0..count).map(at).collect()
}

/// The columns and rows of cards that cover each other: each is a row above, and midway between,
/// the two that lie on it.
fn heap(rules: &Rules) -> Vec<Vec2> {
    let covered = rules.covers.len();
    let mut at = vec![Vec2::ZERO; covered];
    at.extend(grid(rules.piles.len() - covered, 1));
    for (pile, covers) in rules.covers.iter().enumerate().rev() {
        let [left, right] = covers.map(|cover| at[usize::from(cover)]);
        at[pile] = left.midpoint(right) - Vec2::Y;
    }
    let top = at.iter().fold(0.0, |top, at| at.y.min(top));
    at.into_iter().map(|at| at - vec2(0.0, top)).collect()
}
