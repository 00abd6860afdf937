//! How large the cards can be under a plan.

use super::plan::{Plan, ROW};
use crate::games::patience::model::{Build, Lift, Rules};
use crate::kit::{Deck, Vec2, vec2};

/// The least that shows of a face-down card in a pile.
pub const THINNEST_EDGE: f32 = 3.0;
/// What a finger needs of each card.
pub const FINGER: f32 = 44.0;
/// The range of a card's height, in its widths.
const SQUATTEST: f32 = 1.3;
const TALLEST: f32 = 1.7;
const NARROWEST_CARD: u16 = 8;
/// A game of fewer columns gets no wider cards.
const FEWEST_COLUMNS: f32 = 5.5;
/// How much larger the cards must get for the places to leave their usual row.
const WORTH_MOVING_ASIDE: f32 = 1.1;

/// The room for the cards, and how they use it.
#[derive(Clone, Copy)]
pub struct Room {
    pub size: Vec2,
    /// Whether there is room to spare, so that the cards keep their usual shape and stand apart.
    pub is_ample: bool,
    /// Whether the cards grow taller where the height allows.
    pub is_upright: bool,
}

/// A pile, by how many cards it has of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PileSize {
    face_down: u8,
    face_up: u8,
}

impl PileSize {
    /// How far its top card lies below its first, if `step` shows of each face-up card.
    fn spread(self, step: f32) -> f32 {
        f32::from(self.face_down) * THINNEST_EDGE + f32::from(self.face_up.saturating_sub(1)) * step
    }
}

impl Room {
    /// The plan that allows the widest cards, and their size.
    pub fn best(self, rules: &Rules, plans: Vec<Plan>) -> (Plan, Vec2) {
        let worth = |(plan, card): &(Plan, Vec2)| {
            if plan.beside > 0.0 { card.x } else { card.x * WORTH_MOVING_ASIDE }
        };
        let sized = plans.into_iter().map(|plan| {
            let card = self.card(rules, &plan);
            (plan, card)
        });
        let best = sized.reduce(|best, next| if worth(&next) > worth(&best) { next } else { best });
        best.expect("every game has a plan")
    }

    /// The largest card with which the deal shows every index whole, and a long pile can be read.
    fn card(self, rules: &Rules, plan: &Plan) -> Vec2 {
        let (gap, shape) = match self.is_ample {
            true => (1.0 / plan.columns, Deck::SHAPE.y / Deck::SHAPE.x),
            false => (0.06, SQUATTEST),
        };
        let (dealt, long) = (dealt_piles(rules), self.long_pile(rules, plan));
        let fits = |card: Vec2, long_step: f32| {
            let strip = Deck::default().strip(card.x);
            let spread =
                dealt.clone().map(|pile| pile.spread(strip)).fold(long.spread(long_step), f32::max);
            let piles = match rules.covers {
                [] => plan.pile_rows * (card.y * ROW + spread) - card.y * (ROW - 1.0),
                _ => card.y + (plan.pile_rows - 1.0) * strip.max(card.y * 0.42),
            };
            let height = (plan.above + plan.below_piles()) * card.y + piles;
            height.max(plan.beside * card.y) <= self.size.y
        };
        let tightest =
            |width: f32| (width / 4.0).max(Deck::SMALLEST_STRIP).min(Deck::default().strip(width));

        let widest = self.size.x / (1.0 + (plan.columns.max(FEWEST_COLUMNS) - 1.0) * (1.0 + gap));
        let widths = (NARROWEST_CARD..=widest as u16).rev().map(f32::from);
        let mut cards = widths.map(|width| vec2(width, (width * shape).round()));
        let smallest = vec2(1.0, shape) * f32::from(NARROWEST_CARD);
        let card = cards.find(|&card| fits(card, tightest(card.x))).unwrap_or(smallest.round());

        let tallest =
            card.x * if self.is_upright { TALLEST } else { Deck::SHAPE.y / Deck::SHAPE.x };
        let roomy = tightest(card.x).midpoint(Deck::default().strip(card.x));
        let heights = (card.y as u16..=tallest as u16).rev();
        let mut taller = heights.map(|height| vec2(card.x, height.into()));
        taller.find(|&card| fits(card, roomy)).unwrap_or(card)
    }

    /// A pile as long as a game often has. A longer one is squeezed, and lists its cards when it is
    /// pointed at.
    fn long_pile(self, rules: &Rules, plan: &Plan) -> PileSize {
        let dealt = dealt_piles(rules).map(|pile| pile.face_up).fold(1, u8::max);
        let most = if self.is_ample || self.is_upright { 16 } else { 13 };
        let face_up = match (rules.build, rules.lift) {
            (Build::Never, _) => dealt,
            _ if plan.pile_rows > 1.0 => dealt + 2,
            (_, Lift::Any) => most,
            _ => most.min(dealt + 12),
        };
        PileSize { face_down: rules.face_down.iter().copied().max().unwrap_or(0), face_up }
    }
}

fn dealt_piles(rules: &Rules) -> impl Iterator<Item = PileSize> + Clone {
    let face_down = rules.face_down.iter().copied().chain(std::iter::repeat(0));
    let sizes = rules.piles.iter().zip(face_down);
    sizes.map(|(size, face_down)| PileSize { face_down, face_up: size.saturating_sub(face_down) })
}
