//! Cards in flight. They chase the position on the table, and never hold it back.

use super::layout::Layout;
use crate::games::patience::model::{Piece, Place, Table};
use crate::kit::{Rect, Tween, Vec2, vec2};
use std::collections::VecDeque;
use std::time::Duration;

const FLIGHT: Duration = Duration::from_millis(260);
const TURN: Duration = Duration::from_millis(300);
/// How long it takes until the last card of a deal sets off.
const DEALING: Duration = Duration::from_millis(780);
/// How long a position on the way is shown: before a safe card leaves, and before a whole suit does.
pub const SHORT_STOP: Duration = Duration::from_millis(110);
pub const LONG_STOP: Duration = Duration::from_millis(420);

/// How one card looks at the moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub corner: Tween<Vec2>,
    /// From 0, face down, to 1, face up.
    pub turn: Tween<f32>,
    /// Whether it is on its way to another place, and so above the cards that lie still.
    pub is_aloft: bool,
    place: Place,
}

impl Pose {
    fn still(place: Place, corner: Vec2, turn: f32) -> Self {
        Self { corner: Tween::at(corner), turn: Tween::at(turn), is_aloft: false, place }
    }
}

/// The poses of all the cards.
pub struct Animation {
    poses: Vec<Pose>,
    /// Positions that the game has already passed through, each with how long it is yet to show.
    stops: VecDeque<(Table, Duration)>,
}

impl Animation {
    /// With every card in its place.
    pub fn at_rest(table: &Table, layout: &Layout) -> Self {
        let mut poses = vec![Pose::still(Place::Stock, Vec2::ZERO, 0.0); Piece::INDEXES];
        for place in table.places() {
            for (depth, (card, rect)) in layout.cards(table, place).enumerate() {
                poses[card.index()] = Pose::still(place, rect.point(), turn(table, place, depth));
            }
        }
        Self { poses, stops: VecDeque::new() }
    }

    /// With the piles about to be dealt row by row: from the stock, or else from the player's side.
    pub fn dealing(table: &Table, layout: &Layout) -> Self {
        let mut animation = Self::at_rest(table, layout);
        let source = if table.rules().places().has_stock {
            layout.slot(Place::Stock).point()
        } else {
            vec2(layout.cloth.center().x, layout.cloth.bottom()) - layout.card * vec2(0.5, 1.0)
        };
        let piles = table.piles().map(|pile| table.stack(pile).cards());
        let mut cards = Vec::from_iter(piles.flat_map(|pile| pile.iter().enumerate()));
        cards.sort_by_key(|&(depth, _)| depth);
        for (&(_, card), order) in cards.iter().zip(0..) {
            let delay = DEALING * order / cards.len() as u32;
            let pose = &mut animation.poses[card.index()];
            let dealt = *pose;
            *pose = Pose { is_aloft: true, ..Pose::still(dealt.place, source, 0.0) };
            pose.corner.go_after(delay, dealt.corner.value(), FLIGHT);
            pose.turn.go_after(delay + FLIGHT / 2, dealt.turn.value(), TURN);
        }
        animation
    }

    pub fn pose(&self, card: Piece) -> &Pose {
        &self.poses[card.index()]
    }

    /// The position that the cards are heading for: the next stop, or else the real one.
    pub fn shown<'a>(&'a self, table: &'a Table) -> &'a Table {
        self.stops.front().map_or(table, |(stop, _)| stop)
    }

    /// Has the cards pass through a position on their way.
    pub fn stop_at(&mut self, table: Table, time: Duration) {
        self.stops.push_back((table, time));
    }

    /// Has the cards head straight for the real position.
    pub fn skip_stops(&mut self) {
        self.stops.clear();
    }

    /// Keeps held cards where the hand has them, so that they fly on from there once it lets go.
    pub fn hold(&mut self, cards: &[(Piece, Rect)]) {
        for &(card, rect) in cards {
            let pose = &mut self.poses[card.index()];
            pose.corner = Tween::at(rect.point());
            pose.is_aloft = true;
        }
    }

    /// Moves the cards on, aims them at their places, and says whether any is moving.
    pub fn advance(&mut self, dt: Duration, table: &Table, layout: &Layout) -> bool {
        let since_stop = self.pass_stops(dt);
        let table = self.stops.front().map_or(table, |(stop, _)| stop);
        let mut is_moving = !self.stops.is_empty();
        for place in table.places() {
            for (depth, (card, rect)) in layout.cards(table, place).enumerate() {
                let pose = &mut self.poses[card.index()];
                pose.corner.advance(dt);
                pose.turn.advance(dt);
                pose.corner.go(rect.point(), FLIGHT);
                pose.turn.go(turn(table, place, depth), TURN);
                pose.corner.advance(since_stop);
                pose.turn.advance(since_stop);
                if pose.place != place {
                    pose.place = place;
                    pose.is_aloft = true;
                }
                if !pose.corner.is_moving() {
                    pose.is_aloft = false;
                }
                is_moving |= pose.corner.is_moving() || pose.turn.is_moving();
            }
        }
        is_moving
    }

    /// Lets time pass for the stops, and says how much of it came after the last was left.
    fn pass_stops(&mut self, mut dt: Duration) -> Duration {
        let mut since_stop = Duration::ZERO;
        while let Some((_, left)) = self.stops.front_mut() {
            if *left > dt {
                *left -= dt;
                break;
            }
            dt -= *left;
            since_stop = dt;
            self.stops.pop_front();
        }
        since_stop
    }
}

fn turn(table: &Table, place: Place, depth: usize) -> f32 {
    f32::from(depth >= table.stack(place).face_down().len())
}
