//! Cards in flight. They chase the position on the table, and never hold it back.

use super::layout::Layout;
use crate::games::patience::model::{Piece, Place, Table};
use crate::kit::{Rect, Tween, Vec2, vec2};
use std::collections::VecDeque;
use std::f32::consts::TAU;
use std::time::Duration;

const FLIGHT: Duration = Duration::from_millis(260);
const TURN: Duration = Duration::from_millis(300);
const SHAKE: Duration = Duration::from_millis(560);
const GLINT: Duration = Duration::from_millis(700);
/// In a deal: until the last card sets off, a card's flight, and the wave that turns the cards up.
const DEALING: Duration = Duration::from_millis(820);
const THROW: Duration = Duration::from_millis(380);
const WAVE: Duration = Duration::from_millis(280);
/// How long a position on the way is shown: before a safe card leaves, and before a whole suit does.
pub const SHORT_STOP: Duration = Duration::from_millis(110);
pub const LONG_STOP: Duration = Duration::from_millis(420);

/// How one card looks at the moment.
#[derive(Clone, Copy)]
pub struct Pose {
    pub corner: Tween<Vec2>,
    /// From 0, face down, to 1, face up.
    pub turn: Tween<f32>,
    /// In radians.
    pub spin: Tween<f32>,
    /// These two go from 0 to 1 when it has nowhere to go, and when it comes home.
    shake: Tween<f32>,
    glint: Tween<f32>,
    /// Whether it is on its way to another place, and so above the cards that lie still.
    pub is_aloft: bool,
    place: Place,
}

impl Pose {
    fn still(place: Place, corner: Vec2, turn: f32) -> Self {
        let [turn, spin, shake, glint] = [turn, 0.0, 0.0, 0.0].map(Tween::at);
        Self { corner: Tween::at(corner), turn, spin, shake, glint, is_aloft: false, place }
    }

    /// Where the corner of a card this wide is drawn.
    pub fn drawn_at(&self, width: f32) -> Vec2 {
        let swing =
            if self.shake.is_moving() { (self.shake.value() * 3.0 * TAU).sin() } else { 0.0 };
        self.corner.value() + Vec2::X * swing * (width * 0.12).min(9.0)
    }

    fn advance(&mut self, dt: Duration) {
        self.corner.advance(dt);
        for tween in [&mut self.turn, &mut self.spin, &mut self.shake, &mut self.glint] {
            tween.advance(dt);
        }
    }

    fn is_moving(&self) -> bool {
        self.corner.is_moving() || [self.turn, self.shake, self.glint].iter().any(Tween::is_moving)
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
        let source = if table.rules().has_stock() {
            layout.slot(Place::Stock).point()
        } else {
            vec2(layout.cloth.center().x, layout.cloth.bottom()) - layout.card * vec2(0.5, 1.0)
        };
        let piles = table.piles().map(|pile| table.stack(pile).cards());
        let mut cards: Vec<_> = piles.flat_map(|pile| pile.iter().enumerate()).collect();
        cards.sort_by_key(|&(depth, _)| depth);
        for (&(_, card), order) in cards.iter().zip(0..) {
            let delay = DEALING * order / cards.len() as u32;
            let pose = &mut animation.poses[card.index()];
            let dealt = *pose;
            *pose = Pose { is_aloft: true, ..Pose::still(dealt.place, source, 0.0) };
            let across =
                ((dealt.corner.value().x - layout.cloth.x) / layout.cloth.w).clamp(0.0, 1.0);
            pose.corner.go_after(delay, dealt.corner.value(), THROW);
            pose.spin = Tween::at(-0.5 - 2.0 * across);
            pose.spin.go_after(delay, 0.0, THROW);
            pose.turn.go_after(
                DEALING + THROW / 2 + WAVE.mul_f32(across),
                dealt.turn.value(),
                TURN,
            );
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

    /// Whether a card has yet to land.
    pub fn is_in_flight(&self) -> bool {
        !self.stops.is_empty() || self.poses.iter().any(|pose| pose.corner.is_moving())
    }

    /// Has the cards pass through a position on their way.
    pub fn stop_at(&mut self, table: Table, time: Duration) {
        self.stops.push_back((table, time));
    }

    /// Has the cards head straight for the real position.
    pub fn skip_stops(&mut self) {
        self.stops.clear();
    }

    /// Shakes a card that has nowhere to go, with those that lie on it.
    pub fn shake(&mut self, card: Piece, table: &Table) {
        let (place, depth) = table.locate(card);
        for card in &table.stack(place).cards()[depth..] {
            let shake = &mut self.poses[card.index()].shake;
            *shake = Tween::at(0.0);
            shake.go(1.0, SHAKE);
        }
    }

    /// The places where cards have just come home, each with its sparkle's age from 0 to 1.
    pub fn glints(&self, layout: &Layout) -> impl Iterator<Item = (Rect, f32)> {
        let glinting =
            self.poses.iter().filter(|pose| pose.glint.is_moving() && pose.place.is_foundation());
        // A whole suit leaves at once, and one sparkle is enough for it.
        let mut glints: Vec<_> =
            glinting.map(|pose| (layout.slot(pose.place), pose.glint.value())).collect();
        glints.dedup();
        glints.into_iter()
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
                pose.advance(dt);
                pose.corner.go(rect.point(), FLIGHT);
                pose.turn.go(turn(table, place, depth), TURN);
                if pose.place != place {
                    pose.place = place;
                    pose.is_aloft = true;
                    pose.glint = Tween::at(0.0);
                    pose.glint.go_after(FLIGHT / 2, f32::from(place.is_foundation()), GLINT);
                }
                pose.advance(since_stop);
                if !pose.corner.is_moving() {
                    pose.is_aloft = false;
                }
                is_moving |= pose.is_moving();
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
