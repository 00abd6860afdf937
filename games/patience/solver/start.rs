//! Positions and moves in the plain terms that the searches use.

use crate::games::patience::model::{Place, Rules};

/// A card as a number below 52: four times its height above the lowest rank, plus its suit.
pub type Face = u8;

/// A set of faces, a bit each.
pub type Faces = u64;

/// The position to be solved. Every list of cards is bottom first.
#[derive(Clone)]
pub struct Start {
    pub rules: Rules,
    /// Each pile, with the number of its face-down cards.
    pub piles: Vec<(Vec<Face>, usize)>,
    pub cells: Vec<Face>,
    pub reserve: Vec<Face>,
    pub home: Vec<Face>,
    /// The waste, and then the stock in drawing order.
    pub talon: Vec<Face>,
    /// How many of the talon's cards are in the waste.
    pub drawn: u8,
    /// How often the waste may still go back to the stock, if that is limited.
    pub redeals_left: Option<u8>,
}

/// A move. All cells count as the first, and so do all foundations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Draw,
    /// Moves `count` cards, of which `card` is the lowest.
    Shift {
        card: Face,
        count: u8,
        from: Place,
        to: Place,
    },
}

pub const HOME: Place = Place::Foundation(0);
pub const CELL: Place = Place::Cell(0);

impl Step {
    /// The move of a single card.
    pub fn single(card: Face, from: Place, to: Place) -> Self {
        Self::Shift { card, count: 1, from, to }
    }
}

/// Counts the moves that are made, and may keep them.
#[derive(Default)]
pub struct Log<'a> {
    /// How many more moves there were than the least that any win has, clicks on the stock aside.
    pub length: u16,
    pub steps: Option<&'a mut Vec<Step>>,
}

impl Log<'_> {
    pub fn length_of(steps: &[Step]) -> u16 {
        let mut log = Log::default();
        steps.iter().for_each(|&step| log.add(step));
        log.length
    }

    #[inline]
    pub fn add(&mut self, step: Step) {
        self.length = self.length.saturating_add(match step {
            Step::Draw | Step::Shift { to: Place::Foundation(_), .. } => 0,
            Step::Shift { from: Place::Foundation(_), .. } => 2,
            Step::Shift { .. } => 1,
        });
        if let Some(steps) = &mut self.steps {
            steps.push(step);
        }
    }
}
