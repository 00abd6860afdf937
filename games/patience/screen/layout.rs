//! Where everything lies, as a function of the screen and of a game's geometry.

use super::geometry::{Arrangement, Geometry};
use crate::games::patience::model::{Piece, Place, Table};
use crate::kit::ui::TOUCH_SIZE;
use crate::kit::{Deck, Rect, RectExt, Screen, Vec2, topmost, vec2};

const SIDE_PANEL: f32 = 216.0;
const NARROW_PANEL: f32 = 80.0;
const HEADER: f32 = TOUCH_SIZE + 12.0;
const THUMB_BAR: f32 = 68.0;
/// The height of the tags on the cloth, and where they begin and their height in the side panel.
const CLOTH_TAGS: f32 = 32.0;
const PANEL_TAGS_TOP: f32 = 122.0;
const PANEL_TAGS: f32 = 74.0;
/// The most room that a message needs.
const MESSAGE_HEIGHT: f32 = 70.0;
const FINISH_BUTTON: Vec2 = vec2(220.0, 48.0);

/// The least and the most room between columns, in card widths.
const LEAST_GAP: f32 = 0.1;
const LEAST_GAP_FOR_OUTLINES: f32 = 0.14;
const MOST_GAP: f32 = 0.3;
/// The least that shows of a face-down card in a pile.
const THINNEST_EDGE: f32 = 3.0;
/// The room that a stock below the piles takes, in card heights.
const STOCK_ROW: f32 = 1.1;
const NARROWEST_CARD: u16 = 8;

/// The three shapes of screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A panel beside the table.
    Wide,
    /// Bars above and below the table.
    Tall,
    /// A phone on its side, with a narrow panel.
    Low,
}

/// The player's options that move things.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Seating {
    pub is_left_handed: bool,
    /// Whether the stock lies under the thumb on an upright screen.
    pub has_stock_below: bool,
    pub deck: Deck,
}

/// The table's geometry in pixels.
#[derive(Clone, Debug, PartialEq)]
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
    /// Where the deal and the state of the game are named.
    pub tags: Rect,
    pub card: Vec2,
    pub seating: Seating,
    slots: Vec<(Place, Vec2)>,
}

impl Layout {
    /// Lays out the places that `table` has, wherever its cards are.
    pub fn new(
        screen: Screen,
        geometry: &dyn Geometry,
        table: &Table,
        mut seating: Seating,
    ) -> Self {
        let mut layout = Self::frame(screen, seating);
        seating.has_stock_below &= layout.shape == Shape::Tall && table.rules().places().has_stock;
        layout.seating = seating;

        let arrangement = layout.arrangement();
        let plan = Vec::from_iter(table.places().map(|at| (at, geometry.slot(at, arrangement))));
        let last = plan.iter().fold(Vec2::ZERO, |last, &(_, slot)| last.max(slot));
        let width = layout.card_width(geometry, last);
        layout.card = (Deck::SHAPE * width / Deck::SHAPE.x).round();

        let cloth = layout.cloth;
        let pitch = ((cloth.w - width) / last.x).min(width * (1.0 + MOST_GAP)).floor();
        let left = cloth.center().x - (pitch * last.x + width) / 2.0;
        // The piles keep their order for a left hand, but trade sides with a column beside them.
        let pile_column = |pile| geometry.slot(Place::Pile(pile), arrangement).x;
        let columns_after = last.x - pile_column(table.rules().places().piles - 1);
        let pile_shift = if seating.is_left_handed { columns_after - pile_column(0) } else { 0.0 };
        for (place, slot) in plan {
            let is_below = seating.has_stock_below && matches!(place, Place::Stock | Place::Waste);
            // A stock below the piles goes to the side of the thumb.
            let is_mirrored = seating.is_left_handed != is_below;
            let column = match place {
                Place::Pile(_) => slot.x + pile_shift,
                _ if is_mirrored => last.x - slot.x,
                _ => slot.x,
            };
            let y = if is_below { cloth.h - layout.card.y } else { slot.y * layout.card.y };
            layout.slots.push((place, vec2(left + column * pitch, cloth.y + y).round()));
        }

        let piles = table.piles().map(|pile| layout.slot(pile)).reduce(Rect::combine_with);
        let piles = piles.unwrap_or(cloth);
        let floor = cloth.bottom() - layout.stock_rows() * layout.card.y;
        layout.tableau = Rect { h: (floor - piles.y).max(0.0), ..piles };
        if layout.shape == Shape::Low {
            // There is no room to spare, so the tags lie where only the longest piles reach.
            layout.tags = layout.tableau.clone().cut_bottom(CLOTH_TAGS);
        }
        layout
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
        topmost(table.places().map(|place| (place, self.extent(table, place))), at)
    }

    /// Whether a pile is so long that its ranks no longer show whole.
    pub fn is_squeezed(&self, table: &Table, place: Place) -> bool {
        place.is_pile() && self.pile_steps(table, place).1 < self.strip() - 0.5
    }

    /// The part of the tableau that a banner may cover.
    pub fn banner_area(&self) -> Rect {
        let mut area = self.tableau;
        area.cut_bottom(if self.shape == Shape::Low { CLOTH_TAGS } else { 0.0 });
        area
    }

    pub fn finish_button(&self) -> Rect {
        Rect::around(self.banner_area().cut_bottom(FINISH_BUTTON.y).center(), FINISH_BUTTON)
    }

    /// What dialogs centre on: the table beside the panel, or on a small screen all of it.
    pub fn dialog_area(&self, screen: Screen) -> Rect {
        let beside_panel = Rect { x: self.cloth.x, w: self.cloth.w, ..screen.safe };
        if self.shape == Shape::Wide && beside_panel.w > 500.0 { beside_panel } else { screen.safe }
    }

    /// What a message lies at the bottom of: below any banner if there is room, or else above it.
    pub fn message_area(&self, banner: Option<Rect>) -> Rect {
        let area = self.banner_area();
        match banner {
            Some(banner) if area.bottom() - banner.bottom() < MESSAGE_HEIGHT => {
                Rect { y: 0.0, h: banner.y.max(MESSAGE_HEIGHT), ..area }
            }
            _ => area,
        }
    }

    /// Divides the screen between the controls and the cloth.
    fn frame(screen: Screen, seating: Seating) -> Self {
        let mut cloth = screen.safe;
        let shape = match cloth {
            Rect { w, h, .. } if w < h * 1.15 => Shape::Tall,
            Rect { h, .. } if h < 500.0 => Shape::Low,
            _ => Shape::Wide,
        };
        let cut_side = if seating.is_left_handed { Rect::cut_left } else { Rect::cut_right };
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
        let mut tags =
            Rect { y: panel.y + PANEL_TAGS_TOP, h: PANEL_TAGS, ..panel }.inset_by(6.0, 0.0);
        match shape {
            Shape::Wide => {}
            Shape::Tall => tags = cloth.cut_bottom(CLOTH_TAGS),
            // Cards at the very top would pull the phone's own panel down with them.
            Shape::Low => _ = cloth.cut_top(((cloth.h - 312.0) / 8.0).clamp(0.0, 6.0).floor()),
        }
        let (tableau, card, slots) = Default::default();
        Self { shape, cloth, tableau, panel, header, tags, card, seating, slots }
    }

    fn arrangement(&self) -> Arrangement {
        if self.shape == Shape::Low { Arrangement::Beside } else { Arrangement::Above }
    }

    fn stock_rows(&self) -> f32 {
        if self.seating.has_stock_below { STOCK_ROW } else { 0.0 }
    }

    /// The widest card with which the places up to `last`, and the game's long pile, all fit.
    fn card_width(&self, geometry: &dyn Geometry, last: Vec2) -> f32 {
        let pile = geometry.long_pile(self.arrangement());
        let pile_row = geometry.slot(Place::Pile(0), self.arrangement()).y;
        let fits = |&width: &f32| {
            let height = width * Deck::SHAPE.y / Deck::SHAPE.x;
            let spread = pile.face_down as f32 * THINNEST_EDGE
                + (pile.face_up - 1) as f32 * Deck::index_height(width);
            let piles = (pile_row + 1.0 + self.stock_rows()) * height + spread;
            piles.max((last.y + 1.0) * height) <= self.cloth.h
        };
        let has_outlines = geometry.outlines_cards() && self.shape == Shape::Wide;
        let gap = if has_outlines { LEAST_GAP_FOR_OUTLINES } else { LEAST_GAP };
        let widest = self.cloth.w / (1.0 + last.x * (1.0 + gap));
        let mut widths = (NARROWEST_CARD..=widest as u16).rev().map(f32::from);
        widths.find(fits).unwrap_or(NARROWEST_CARD.into())
    }

    /// How much of a card must show for its rank to be read.
    fn strip(&self) -> f32 {
        self.seating.deck.strip(self.card.x)
    }

    fn spread(&self, table: &Table, place: Place) -> Spread {
        let stack = table.stack(place);
        let places = table.rules().places();
        let is_at_right = self.slot(place).center().x > self.cloth.center().x;
        let way = if self.shape == Shape::Low { Vec2::Y } else { Vec2::X };
        match place {
            Place::Pile(_) => {
                let (edge, step) = self.pile_steps(table, place);
                Spread::Pile { face_down: stack.face_down().len(), edge, step }
            }
            Place::Waste => {
                let shown = table.rules().waste_shown(table.variant()).min(stack.cards().len());
                let step = way * (self.strip() * if way == Vec2::X { 1.15 } else { 1.0 });
                // A fan opens to the right, where the ranks show, so there it starts further left.
                let lead = if is_at_right { step.x * shown.saturating_sub(1) as f32 } else { 0.0 };
                Spread::Fan { unseen: stack.cards().len() - shown, step, lead }
            }
            Place::Stock if places.has_waste => Spread::Blocks {
                size: 8,
                most: 3,
                step: Vec2::splat(-(self.card.x / 90.0).floor()),
            },
            Place::Stock => {
                let step =
                    way * self.card.x * 0.2 * vec2(if is_at_right { -1.0 } else { 1.0 }, 1.0);
                Spread::Blocks { size: places.piles.into(), most: usize::MAX, step }
            }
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
        let room = self.tableau.h - self.card.y;
        let (edge_share, step_share) =
            if self.shape == Shape::Low { (0.5, 1.05) } else { (0.8, 1.4) };
        let usual = Deck::index_height(self.card.x);
        let widest_step = (step_share * usual).max(self.strip());
        let edge = (room - covered * widest_step) / hidden.max(1.0);
        let edge = edge.min(edge_share * usual).max(THINNEST_EDGE);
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
