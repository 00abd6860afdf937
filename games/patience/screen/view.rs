//! The cloth and the cards on it: where they lie, how they fly, and their picture.

use super::animation::Animation;
use super::cards::Cards;
use super::guides::{self, MoveHighlight};
use super::hand::Hand;
use super::layout::{Layout, Seating, Shape};
use super::{art, speech, victory};
use crate::games::patience::saves::Session;
use crate::kit::{Canvas, Screen, VictoryCycle, Wake};
use std::time::Duration;

/// The foundations' cycle after a win, and how long it has run.
#[derive(Default)]
struct Celebration {
    cycle: VictoryCycle,
    age: Duration,
}

/// All that is only looks. It follows the session, and never holds it back.
pub struct View {
    pub layout: Layout,
    pub animation: Animation,
    pub highlight: Option<MoveHighlight>,
    celebration: Option<Celebration>,
    /// What the layout was made for.
    fitted_to: (Screen, Seating),
}

impl View {
    pub fn new(session: &Session, screen: Screen) -> Self {
        let seating = seating(session);
        let layout = Layout::new(screen, session.patience.geometry, session.table(), seating);
        let animation = Animation::at_rest(session.table(), &layout);
        Self { layout, animation, highlight: None, celebration: None, fitted_to: (screen, seating) }
    }

    /// Deals the cards out afresh.
    pub fn deal(&mut self, session: &Session) {
        self.animation = Animation::dealing(session.table(), &self.layout);
    }

    /// Whether the game is won and its last card has landed.
    pub fn is_celebrating(&self) -> bool {
        self.celebration.is_some()
    }

    pub fn update(
        &mut self,
        dt: Duration,
        session: &Session,
        hand: &Hand,
        screen: Screen,
        is_covered: bool,
    ) -> Wake {
        let table = session.table();
        let (old_screen, old_seating) = self.fitted_to;
        if old_screen.safe != screen.safe || old_seating != seating(session) {
            let (highlight, celebration) = (self.highlight, self.celebration.take());
            *self = Self { highlight, celebration, ..Self::new(session, screen) };
        } else if screen.reduced_motion {
            self.animation = Animation::at_rest(table, &self.layout);
        }
        let is_moving = self.animation.advance(dt, table, &self.layout);
        self.animation.hold(&hand.held_cards(table, &self.layout));
        if !table.is_won() || is_moving {
            self.celebration = None;
            return Wake::while_moving(is_moving);
        }
        let celebration = self.celebration.get_or_insert_default();
        if is_covered {
            return Wake::OnInput;
        }
        celebration.age += dt;
        celebration.cycle.advance(dt, screen.reduced_motion)
    }

    pub fn draw_cloth(&self, canvas: &mut Canvas, session: &Session) {
        art::draw_cloth(canvas, session.comforts.cloth, canvas.screen().bounds);
        art::draw_flourishes(canvas, self.layout.tableau);
        canvas.panel(self.layout.panel);
        if self.layout.shape == Shape::Tall {
            canvas.panel(self.layout.header);
        }
    }

    pub fn draw_cards(&self, canvas: &mut Canvas, session: &Session, hand: &Hand) {
        let (table, layout) = (session.table(), &self.layout);
        let cards = Cards {
            table: self.animation.shown(table),
            layout,
            animation: &self.animation,
            held: hand.held_cards(table, layout).first().map(|&(card, _)| card),
            are_outlined: session.patience.geometry.outlines_cards(),
            are_dimmed: session.dims_cards(),
            are_hidden: session.is_paused,
            ace: if session.comforts.russian_indices { "Т" } else { "A" },
        };
        canvas.unspoken(|canvas| {
            cards.draw_slots(canvas);
            match &self.celebration {
                Some(celebration) => self.draw_celebration(canvas, session, celebration),
                None => cards.draw(canvas),
            }
            if session.comforts.counts_stock {
                cards.draw_stock_count(canvas);
            }
        });
        if session.is_paused || self.is_celebrating() {
            return;
        }
        speech::describe(canvas, table, layout, hand);
        for place in table.places() {
            if let Some(&card) = table.longest_run(place).first() {
                canvas.drag_area(layout.run_rect(table, card));
            }
        }
        if let Some(highlight) = self.highlight.filter(|_| cards.held.is_none()) {
            guides::draw_highlight(canvas, highlight, table, layout);
        }
        guides::draw_hand(canvas, hand, table, layout);
    }

    fn draw_celebration(&self, canvas: &mut Canvas, session: &Session, celebration: &Celebration) {
        let (table, layout) = (session.table(), &self.layout);
        for place in table.foundations() {
            if let Some(king) = table.stack(place).top() {
                celebration.cycle.draw(
                    canvas,
                    &layout.seating.deck,
                    king.suit(),
                    layout.slot(place),
                );
            }
        }
        if !canvas.screen().reduced_motion {
            canvas.clipped(layout.tableau, |canvas| {
                victory::draw_confetti(canvas, layout.tableau, celebration.age.as_secs_f32());
            });
        }
    }
}

fn seating(session: &Session) -> Seating {
    let comforts = &session.comforts;
    Seating {
        is_left_handed: comforts.left_handed,
        has_stock_below: comforts.stock_below,
        deck: comforts.deck(),
    }
}
