//! The cloth and the cards on it: where they lie, how they fly, and their picture.

use super::animation::Animation;
use super::cards::Cards;
use super::guides::{self, Pointing};
use super::hand::Hand;
use super::layout::{Layout, LayoutOptions, Shape};
use super::show::{self, Show, Stage};
use super::strings::VICTORY;
use super::{art, speech};
use crate::games::patience::hints::Hint;
use crate::games::patience::model::Table;
use crate::games::patience::saves::Session;
use crate::kit::{
    Canvas, Rect, RectExt, Screen, TextStyle, Vec2, VictoryCycle, Wake, ease_out, theme, vec2,
};
use std::time::Duration;

/// The foundations' cycle after a win, and how long it has run.
#[derive(Default)]
struct Celebration {
    cycle: VictoryCycle,
    age: Duration,
}

/// All that is only looks. It follows a table, and never holds it back.
pub struct View {
    pub layout: Layout,
    pub animation: Animation,
    pub hint: Option<Hint>,
    /// It begins once a won game's last card has landed.
    celebration: Option<Celebration>,
    /// The show that the celebration opens with, until that is over.
    show: Option<Show>,
    /// What the layout was made for.
    fitted_to: (Rect, LayoutOptions),
}

impl View {
    pub fn new(session: &Session, table: &Table, screen: Screen) -> Self {
        let layout_options = layout_options(session, screen);
        let layout = Layout::new(screen, table, layout_options);
        Self {
            animation: Animation::at_rest(table, &layout),
            layout,
            hint: None,
            celebration: None,
            show: None,
            fitted_to: (screen.safe, layout_options),
        }
    }

    /// Deals the cards out afresh.
    pub fn deal(&mut self, table: &Table) {
        self.animation = Animation::dealing(table, &self.layout);
    }

    /// Drops what belonged to the position that was on the table.
    pub fn forget_position(&mut self) {
        self.animation.skip_stops();
        (self.hint, self.show) = (None, None);
    }

    /// Has the win that has just happened open with a show, which the deal's number picks.
    pub fn expect_show(&mut self, deal_number: u64) {
        self.show = Some(Show::ALL[(deal_number % Show::ALL.len() as u64) as usize]);
    }

    /// Ends the show, and says whether one was on.
    pub fn skip_show(&mut self) -> bool {
        self.celebration.is_some() && self.show.take().is_some()
    }

    /// Whether the game is won and its show is over.
    pub fn has_celebrated(&self) -> bool {
        self.celebration.is_some() && self.show.is_none()
    }

    pub fn update(
        &mut self,
        dt: Duration,
        session: &Session,
        table: &Table,
        hand: &Hand,
        screen: Screen,
        is_covered: bool,
    ) -> Wake {
        if self.fitted_to != (screen.safe, layout_options(session, screen)) {
            let Self { layout, animation, fitted_to, .. } = Self::new(session, table, screen);
            (self.layout, self.animation, self.fitted_to) = (layout, animation, fitted_to);
        }
        if screen.reduced_motion {
            self.animation = Animation::at_rest(table, &self.layout);
            self.show = None;
        }
        let is_moving = self.animation.advance(dt, table, &self.layout);
        self.animation.hold(&hand.held_cards(table, &self.layout));
        if !table.is_won() || self.animation.is_in_flight() {
            self.celebration = None;
            return Wake::while_moving(is_moving);
        }
        let celebration = self.celebration.get_or_insert_default();
        if is_covered {
            return Wake::OnInput;
        }
        celebration.age += dt;
        self.show = self.show.filter(|_| celebration.age < show::LENGTH);
        let wake = celebration.cycle.advance(dt, screen.reduced_motion);
        let wake = if table.rules().clears_piles() { Wake::OnInput } else { wake };
        wake.min(Wake::while_moving(is_moving || self.show.is_some()))
    }

    pub fn draw_cloth(&self, canvas: &mut Canvas, session: &Session) {
        art::draw_cloth(canvas, session.shared_options.cloth, canvas.screen().bounds);
        art::draw_flourishes(canvas, self.layout.tableau);
        canvas.panel(self.layout.panel);
        if self.layout.shape == Shape::Tall {
            canvas.panel(self.layout.header);
        }
    }

    /// Draws the cards, all face down if they `are_hidden`, and what the hand does to them.
    pub fn draw_cards(
        &self,
        canvas: &mut Canvas,
        session: &Session,
        table: &Table,
        hand: &Hand,
        are_hidden: bool,
    ) {
        let layout = &self.layout;
        let cards = Cards {
            table: self.animation.shown(table),
            layout,
            animation: &self.animation,
            held: hand.held_cards(table, layout).first().map(|&(card, _)| card),
            are_outlined: session.patience.defaults.is_classic_with_mouse
                && layout.shape == Shape::Wide,
            are_dimmed: session.dims_cards(),
            are_hidden,
        };
        canvas.unspoken(|canvas| {
            cards.draw_slots(canvas);
            match &self.celebration {
                Some(celebration) => self.draw_celebration(canvas, &cards, celebration),
                None => cards.draw(canvas),
            }
            cards.draw_counts(canvas, session.shared_options.counts_stock);
            for (rect, life) in self.animation.glints(layout) {
                show::draw_sparks(canvas, rect.center(), rect.w * 0.95, 10, life);
            }
        });
        if are_hidden || self.celebration.is_some() {
            return;
        }
        speech::describe(canvas, table, layout, hand);
        for place in table.places() {
            if let Some(&card) = table.longest_run(place).first() {
                canvas.drag_area(layout.run_rect(table, card));
            }
        }
        if let Some(hint) = self.hint.filter(|_| cards.held.is_none()) {
            guides::draw_move(canvas, hint.step, Pointing::Hint, table, layout);
        }
        guides::draw_hand(canvas, hand, table, layout);
    }

    /// The show, and above it the foundations, which it never covers.
    fn draw_celebration(&self, canvas: &mut Canvas, cards: &Cards, celebration: &Celebration) {
        let (table, layout, deck) = (cards.table, &self.layout, self.layout.layout_options.deck);
        let home = |place| Some((layout.slot(place), table.stack(place).top()?.suit()));
        let homes: Vec<_> = table.foundations().filter_map(home).collect();
        let seconds = celebration.age.as_secs_f32();
        if let Some(show) = self.show.filter(|_| !homes.is_empty()) {
            let stage = Stage { area: layout.tableau, homes: homes.clone(), deck };
            let fade = (show::LENGTH.as_secs_f32() - seconds) / 0.3;
            canvas.clipped(layout.cloth.inset(-4.0), |canvas| {
                canvas.faded(fade, |canvas| show.draw(canvas, &stage, seconds));
            });
            draw_cheer(canvas, layout.tableau, seconds);
        }
        if table.rules().clears_piles() {
            return cards.draw(canvas);
        }
        for (slot, suit) in homes {
            celebration.cycle.draw(canvas, &deck, suit, slot);
        }
    }
}

/// The words of a win on a gold plate, which springs up in the middle of the show.
fn draw_cheer(canvas: &mut Canvas, area: Rect, seconds: f32) {
    let (text, style) = (VICTORY.of(canvas.lang()), TextStyle::sized(26.0).bold().centred());
    let plate = Rect::around(area.center(), vec2(style.width(text) + 40.0, 54.0));
    let grown = plate.inset_by(plate.w / 2.0 * (1.0 - ease_out(seconds / 0.4)), 0.0);
    canvas.glow(grown.offset(Vec2::Y * 4.0), 27.0, 18.0, theme::BLACK.with_alpha(0.45));
    canvas.gradient(grown, 27.0, theme::mix(theme::AMBER, theme::WHITE, 0.45), theme::AMBER);
    canvas.clipped(grown, |canvas| canvas.text(text, plate, style.color(theme::INK)));
}

pub fn layout_options(session: &Session, screen: Screen) -> LayoutOptions {
    let shared_options = &session.shared_options;
    LayoutOptions {
        is_left_handed: shared_options.left_handed,
        has_stock_below: shared_options.stock_below,
        deck: shared_options.deck(screen.lang),
    }
}
