//! Where everything lies, as a function of the screen and of a game's rules.

use super::plan::{Plan, ROW, Row};
use super::sizing::{FINGER, Room, THINNEST_EDGE};
use crate::games::patience::model::{Build, Piece, Place, Rules, Stock, Table};
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Deck, Rect, RectExt, Screen, Vec2, topmost, vec2};

const SIDE_PANEL: f32 = 216.0;
const NARROW_PANEL: f32 = 104.0;
const HEADER: f32 = TOUCH_SIZE + 8.0;
const THUMB_BAR: f32 = 92.0;
const LOW_SCREEN: f32 = 500.0;

/// The most room between columns, in card widths.
const MOST_GAP: f32 = 0.3;
/// The most that shows of a card under another where nothing is built, in card heights.
const MOST_SHOWN: f32 = 0.62;
/// The edge at which a card's back shows, in its widths, and how much of its step a face-up card keeps for that.
const BACK_SHOWS: f32 = 0.11;
const LEAST_SPARED_STEP: f32 = 0.85;

/// The three shapes of screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// A panel beside the table.
    #[default]
    Wide,
    /// Bars above and below the table.
    Tall,
    /// A phone on its side, with a narrow panel.
    Low,
}

/// The player's options that move things.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LayoutOptions {
    pub is_left_handed: bool,
    /// Whether the stock lies under the thumb on an upright screen.
    pub has_stock_below: bool,
    pub deck: Deck,
}

/// The table's geometry in pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// Where the cards may be.
    pub cloth: Rect,
    /// The part of it that the piles lie in.
    pub tableau: Rect,
    /// The panel beside the table, or the bar below it.
    pub panel: Rect,
    /// The bar above the table, in the tall shape.
    pub header: Rect,
    pub card: Vec2,
    pub layout_options: LayoutOptions,
    slots: Vec<(Place, Vec2)>,
    /// From one column to the next.
    pitch: f32,
    /// How far a pile's top card may lie below its first.
    pile_room: f32,
    /// How much shows of a face-up card in a pile that has room.
    widest_step: f32,
    /// The way that the stock and the waste are fanned.
    fan: Vec2,
}

impl Layout {
    /// Lays out the places that `table` has, wherever its cards are.
    pub fn new(screen: Screen, table: &Table, layout_options: LayoutOptions) -> Self {
        let mut layout = Self::frame(screen, layout_options);
        layout.arrange(table.rules());
        layout
    }

    /// Lays them out on a cloth with nothing around it.
    pub fn of_cloth(cloth: Rect, table: &Table, layout_options: LayoutOptions) -> Self {
        let shape = match cloth {
            Rect { h, .. } if h < LOW_SCREEN => Shape::Low,
            Rect { w, h, .. } if w < h * 1.15 => Shape::Tall,
            _ => Shape::Wide,
        };
        let mut layout = Self { shape, cloth, layout_options, ..Self::default() };
        layout.arrange(table.rules());
        layout
    }

    /// The places that show. A pile that can never be filled again is gone once it is empty.
    pub fn places<'a>(&self, table: &'a Table) -> impl Iterator<Item = Place> + Clone + use<'a> {
        let are_refilled = table.rules().build != Build::Never;
        table
            .places()
            .filter(move |&at| are_refilled || !at.is_pile() || !table.stack(at).is_empty())
    }

    /// The rectangle that marks a place.
    pub fn slot(&self, place: Place) -> Rect {
        let slot = self.slots.iter().find(|&&(other, _)| other == place);
        self.card_at(slot.map_or(self.cloth.point(), |&(_, corner)| corner))
    }

    pub fn card_at(&self, corner: Vec2) -> Rect {
        Rect::new(corner.x, corner.y, self.card.x, self.card.y)
    }

    /// The cards of a place, bottom first, with where each lies.
    pub fn cards<'a>(
        &self,
        table: &'a Table,
        place: Place,
    ) -> impl Iterator<Item = (Piece, Rect)> + use<'a> {
        let slot = self.slot(place);
        let spread = self.spread(table, place);
        let cards = table.stack(place).cards().iter().enumerate();
        cards.map(move |(depth, &card)| (card, slot.offset(spread.offset(depth).round())))
    }

    pub fn card_rect(&self, table: &Table, card: Piece) -> Rect {
        let (place, depth) = table.locate(card);
        self.cards(table, place).nth(depth).map_or(self.slot(place), |(_, rect)| rect)
    }

    /// A card and all that lie on it.
    pub fn run_rect(&self, table: &Table, card: Piece) -> Rect {
        self.card_rect(table, card).combine_with(self.top(table, table.locate(card).0))
    }

    /// A place's top card, or its slot if it is empty.
    pub fn top(&self, table: &Table, place: Place) -> Rect {
        self.cards(table, place).last().map_or(self.slot(place), |(_, rect)| rect)
    }

    /// All that a place covers.
    pub fn extent(&self, table: &Table, place: Place) -> Rect {
        self.cards(table, place).fold(self.slot(place), |all, (_, rect)| all.combine_with(rect))
    }

    pub fn card_under(&self, table: &Table, at: Vec2) -> Option<Piece> {
        topmost(table.places().flat_map(|place| self.cards(table, place)), at)
    }

    pub fn place_under(&self, table: &Table, at: Vec2) -> Option<Place> {
        topmost(self.places(table).map(|place| (place, self.extent(table, place))), at)
    }

    /// Whether a pile is so long that its ranks can no longer be read.
    pub fn is_squeezed(&self, table: &Table, place: Place) -> bool {
        place.is_pile()
            && self.pile_steps(table, place).1 < self.strip().min(Deck::SMALLEST_STRIP) - 0.5
    }

    /// How much of the top of a place's card shows while others lie on it.
    pub fn shown_of(&self, table: &Table, place: Place) -> f32 {
        let Place::Pile(pile) = place else { return self.card.y };
        match table.rules().covers.get(usize::from(pile)) {
            Some(&[cover, _]) => self.slot(Place::Pile(cover)).y - self.slot(place).y,
            None => self.pile_steps(table, place).1,
        }
    }

    /// What dialogs centre on: the table beside the panel, or on a small screen all of it.
    pub fn dialog_area(&self, screen: Screen) -> Rect {
        let beside_panel = Rect { x: self.cloth.x, w: self.cloth.w, ..screen.safe };
        if self.shape == Shape::Wide && beside_panel.w > 500.0 { beside_panel } else { screen.safe }
    }

    /// Divides the screen between the controls and the cloth.
    fn frame(screen: Screen, layout_options: LayoutOptions) -> Self {
        let mut cloth = screen.safe;
        let shape = match cloth {
            Rect { w, h, .. } if w < h * 1.15 => Shape::Tall,
            Rect { h, .. } if h < LOW_SCREEN => Shape::Low,
            _ => Shape::Wide,
        };
        let cut_side = if layout_options.is_left_handed { Rect::cut_left } else { Rect::cut_right };
        let mut header = Rect::default();
        let panel = match shape {
            Shape::Wide => cut_side(&mut cloth, SIDE_PANEL).inset(10.0),
            Shape::Low => cut_side(&mut cloth, NARROW_PANEL).inset(4.0),
            Shape::Tall => {
                header = cloth.cut_top(HEADER).inset(4.0);
                cloth.cut_bottom(THUMB_BAR).inset(4.0)
            }
        };
        cloth = cloth.inset(if screen.is_small() && shape != Shape::Wide { 4.0 } else { 18.0 });
        if shape == Shape::Low {
            // Cards at the very top would pull the phone's own panel down with them.
            cloth.cut_top(((cloth.h - 312.0) / 8.0).clamp(0.0, 6.0).floor());
        }
        Self { shape, cloth, panel, header, layout_options, ..Self::default() }
    }

    /// Sizes the cards, and puts the places on the cloth.
    fn arrange(&mut self, rules: &Rules) {
        let (cloth, is_upright) = (self.cloth, self.shape == Shape::Tall);
        let room = Room { size: cloth.size(), is_ample: self.shape == Shape::Wide, is_upright };
        let plans = Plan::all(rules, is_upright && self.layout_options.has_stock_below);
        let (plan, card) = room.best(rules, plans);
        let plan = if self.layout_options.is_left_handed { plan.mirrored() } else { plan };
        self.card = card;
        self.fan = if plan.beside > 0.0 { Vec2::Y } else { Vec2::X };
        self.pitch = ((cloth.w - card.x) / (plan.columns - 1.0)).min(card.x * (1.0 + MOST_GAP));
        self.widest_step = FINGER.max(1.1 * self.strip()).min(card.y - 4.0);

        // Piles that only shrink need no room to grow, so their game lies in the middle.
        let mut height = cloth.h - (plan.above + plan.below_piles()) * card.y;
        let mut row_step = (height + (ROW - 1.0) * card.y) / plan.pile_rows;
        let mut spare = 0.0;
        self.pile_room = row_step - ROW * card.y;
        if rules.build == Build::Never {
            self.widest_step = self.widest_step.max(MOST_SHOWN * card.y);
            let covered = f32::from(rules.piles.iter().max().map_or(0, |most| most - 1));
            self.pile_room = self.pile_room.min(covered * self.widest_step).max(0.0);
            row_step = match rules.covers {
                [] => self.pile_room + ROW * card.y,
                _ => ((height - card.y) / (plan.pile_rows - 1.0)).min(MOST_SHOWN * card.y),
            };
            spare = height - (row_step * (plan.pile_rows - 1.0) + self.pile_room + card.y);
            height -= spare;
        }
        let top = cloth.y + plan.above * card.y + spare * 0.4;
        let side_top = if spare > 0.0 { (cloth.h - plan.beside * card.y) / 2.0 } else { 0.0 };

        let left = cloth.center().x - (self.pitch * (plan.columns - 1.0) + card.x) / 2.0;
        for slot in plan.slots {
            let y = match slot.row {
                Row::Top(heights) => cloth.y + side_top + heights * card.y,
                Row::Piles(row) => top + row * row_step,
                Row::Bottom => cloth.bottom() - card.y - spare * 0.35,
            };
            self.slots.push((slot.place, vec2(left + slot.column * self.pitch, y).round()));
        }
        let piles = (0..rules.piles.len() as u8).map(|pile| self.slot(Place::Pile(pile)));
        self.tableau =
            Rect { h: height.max(0.0), ..piles.reduce(Rect::combine_with).unwrap_or(cloth) };
    }

    /// How much of a card must show for its rank to be read.
    fn strip(&self) -> f32 {
        self.layout_options.deck.strip(self.card.x)
    }

    fn spread(&self, table: &Table, place: Place) -> Spread {
        let stack = table.stack(place);
        let rules = table.rules();
        let is_at_right = self.slot(place).center().x > self.cloth.center().x;
        let way = self.fan;
        match place {
            Place::Pile(_) => {
                let (edge, step) = self.pile_steps(table, place);
                Spread::Pile { face_down: stack.face_down().len(), edge, step }
            }
            Place::Waste => {
                let shown = if let Stock::Waste { draw, .. } = rules.stock { draw } else { 1 };
                let shown = usize::from(shown).min(stack.cards().len());
                let step = way * vec2(self.pitch / 2.0, self.strip().min(self.card.y * 0.45));
                // A fan opens to the right, where the ranks show, so there it starts further left.
                let lead = if is_at_right { step.x * shown.saturating_sub(1) as f32 } else { 0.0 };
                Spread::Fan { unseen: stack.cards().len() - shown, step, lead }
            }
            Place::Stock if matches!(rules.stock, Stock::Rows { .. }) => {
                let step =
                    way * self.card.x * 0.2 * vec2(if is_at_right { -1.0 } else { 1.0 }, 1.0);
                Spread::Blocks { size: rules.piles.len(), most: usize::MAX, step }
            }
            Place::Stock | Place::Reserve => Spread::Blocks {
                size: 8,
                most: 3,
                step: Vec2::splat(-(self.card.x / 90.0).floor().min(1.0)),
            },
            Place::Foundation(_) | Place::Cell(_) => {
                Spread::Blocks { size: 1, most: 0, step: Vec2::ZERO }
            }
        }
    }

    /// How much shows of each face-down and each face-up card. A long pile gives up its edges first.
    fn pile_steps(&self, table: &Table, place: Place) -> (f32, f32) {
        let stack = table.stack(place);
        let hidden = stack.face_down().len() as f32;
        let covered = stack.face_up().len().saturating_sub(1) as f32;
        let (room, widest_step) = (self.pile_room, self.widest_step);
        let widest_edge = self.card.x * if self.shape == Shape::Tall { 0.42 } else { 0.2 };
        let edge = (room - covered * widest_step) / hidden.max(1.0);
        // A very thin edge is all border, so the face-up cards give a little to show the backs.
        let spared = (room - covered * widest_step * LEAST_SPARED_STEP) / hidden.max(1.0);
        let edge =
            edge.max(spared.min(self.card.x * BACK_SHOWS)).min(widest_edge).max(THINNEST_EDGE);
        let step = if covered == 0.0 { widest_step } else { (room - hidden * edge) / covered };
        (edge, step.min(widest_step).max(0.0))
    }
}

/// How the cards of one place are spread out from its slot.
#[derive(Clone, Copy)]
enum Spread {
    /// Downwards, by `edge` for each face-down card and by `step` for each face-up one.
    Pile { face_down: usize, edge: f32, step: f32 },
    /// Squared up but for the top few, starting `lead` to the left.
    Fan { unseen: usize, step: Vec2, lead: f32 },
    /// By one step for each block of cards, up to `most` steps.
    Blocks { size: usize, most: usize, step: Vec2 },
}

impl Spread {
    fn offset(self, depth: usize) -> Vec2 {
        match self {
            Self::Pile { face_down, edge, step } => {
                let face_up = depth.saturating_sub(face_down);
                vec2(0.0, edge * depth.min(face_down) as f32 + step * face_up as f32)
            }
            Self::Fan { unseen, step, lead } => {
                step * depth.saturating_sub(unseen) as f32 - vec2(lead, 0.0)
            }
            Self::Blocks { size, most, step } => step * (depth / size).min(most) as f32,
        }
    }
}

#[cfg(test)]
mod tests;
