//! The table of a review, with the move that was made and any better one.

use super::super::animation::Animation;
use super::super::cards::Cards;
use super::super::guides::{self, Pointing};
use super::super::hand::Hand;
use super::super::layout::{Layout, LayoutOptions};
use super::super::speech;
use super::Cursor;
use super::frame::Frame;
use crate::games::patience::hints::review::Blame;
use crate::games::patience::model::Table;
use crate::kit::{Canvas, Rect, Screen, Wake};
use std::time::Duration;

/// A lower table is laid out at this height and shrunk, since long piles would leave no room for cards.
const LOWEST: f32 = 400.0;

/// The cards, which follow the position that is shown.
pub struct Stage {
    area: Rect,
    zoom: f32,
    layout: Layout,
    animation: Animation,
}

impl Stage {
    pub fn new(table: &Table, screen: Screen, options: LayoutOptions) -> Self {
        let area = Frame::new(screen, options.is_left_handed).table;
        let zoom = (area.h / LOWEST).clamp(0.1, 1.0);
        let layout =
            Layout::of_cloth(Rect::new(0.0, 0.0, area.w / zoom, area.h / zoom), table, options);
        Self { area, zoom, animation: Animation::at_rest(table, &layout), layout }
    }

    pub fn options(&self) -> LayoutOptions {
        self.layout.layout_options
    }

    pub fn update(
        &mut self,
        dt: Duration,
        table: &Table,
        screen: Screen,
        is_hurried: bool,
    ) -> Wake {
        if self.area != Frame::new(screen, self.options().is_left_handed).table {
            *self = Self::new(table, screen, self.options());
        } else if is_hurried || screen.reduced_motion {
            self.animation = Animation::at_rest(table, &self.layout);
        }
        Wake::while_moving(self.animation.advance(dt, table, &self.layout))
    }

    pub fn draw(&self, canvas: &mut Canvas, cursor: &Cursor) {
        let (table, Self { layout, animation, .. }) = (cursor.play.table(), self);
        let cards = Cards {
            table,
            layout,
            animation,
            held: None,
            are_outlined: false,
            are_dimmed: false,
            are_hidden: false,
        };
        let pointing = match cursor.setback().map(|setback| setback.blame) {
            Some(Blame::Mistake) => Pointing::Mistake,
            Some(Blame::Luck) => Pointing::Unlucky,
            None => Pointing::Played,
        };
        let better = cursor.setback().and_then(|setback| setback.better.first().copied());
        canvas.placed(self.area.point(), self.zoom, |canvas| {
            canvas.unspoken(|canvas| {
                cards.draw_slots(canvas);
                cards.draw(canvas);
                cards.draw_counts(canvas, false);
            });
            speech::describe(canvas, table, layout, &Hand::new(table));
            for (step, pointing) in [(cursor.played(), pointing), (better, Pointing::Hint)] {
                if let Some(step) = step.filter(|_| !animation.is_in_flight()) {
                    guides::draw_move(canvas, step, pointing, table, layout);
                }
            }
        });
    }
}
