//! Draws the snake, in units of one cell.

use std::f32::consts::{PI, TAU};
use std::ops::Range;

use super::motion::{DIGESTED, Motion, SnakeMotion};
use super::skin::{Colouring, Part, Skin};
use super::spine::{Spine, Stretch};
use super::view::{ART, SHADOW, SHADOW_OFFSET, centre, square};
use crate::games::snake::rules::{Board, Edge, Snake};
use crate::kit::{Canvas, Rect, RectExt, Sprite, Vec2, theme, vec2};

/// A column of the body's sprite, and where its two ends go.
type Rib = (f32, [Vec2; 2]);

const RIBS_PER_BEND: usize = 8;
/// How far the tail's tip reaches past the middle of its cell.
const TIP: f32 = 0.6;
/// The head is a little larger than its cell.
const HEAD_SIZE: Vec2 = vec2(1.44, 1.28);
/// The middle of the left eye, from the middle of a head that faces right.
const EYE: Vec2 = vec2(-0.02, -0.31);

/// Draws a built-in head alone in a square, facing right.
pub fn draw_head_icon(canvas: &mut Canvas, colouring: Colouring, rect: Rect) {
    canvas.placed(rect.center(), rect.w / 1.35, |canvas| Face::default().draw(canvas, colouring));
}

/// Draws a head and two cells of body in a row.
pub fn draw_skin_sample(canvas: &mut Canvas, colouring: Colouring, rect: Rect) {
    let cells = rect.fit(vec2(3.0, 1.0)).columns(3, 0.0);
    let cell = |index: f32| cells[0].offset(vec2(index * cells[0].w, 0.0));
    [0.0, 1.0].into_iter().for_each(|index| canvas.sprite(colouring.body(), cell(index)));
    draw_head_icon(canvas, colouring, cell(1.8).inset(-0.17 * cells[0].w));
}

/// Whether two ribs are opposite sides of a rectangle, and as long as `girth`.
fn is_rectangle((_, [top, bottom]): Rib, (_, [next_top, next_bottom]): Rib, girth: f32) -> bool {
    const SLACK: f32 = 0.002;
    let across = top - bottom;
    across.abs_diff_eq(next_top - next_bottom, SLACK)
        && across.dot(next_top - top).abs() < SLACK
        && (across.length() - girth).abs() < SLACK
}

/// How the face looks at one moment.
#[derive(Default)]
struct Face {
    /// Where the pupils point, no longer than 1; straight ahead is along x.
    gaze: Vec2,
    /// How far the tongue is out and the mouth is open, from 0 to 1.
    tongue: f32,
    gape: f32,
    /// A sprite that replaces the pupils, with its size.
    eyes: Option<(&'static str, f32)>,
}

impl Face {
    /// Draws a built-in head around zero, facing right.
    fn draw(&self, canvas: &mut Canvas, colouring: Colouring) {
        if self.gape > 0.0 {
            let jaw =
                Rect::around(vec2(0.2 + 0.3 * self.gape, 0.0), vec2(0.96, 0.7 + 0.3 * self.gape));
            canvas.sprite(ART.sprite("jaw"), jaw);
        } else if self.tongue > 0.0 {
            let tongue = Rect::around(vec2(0.25 + 0.68 * self.tongue, 0.0), vec2(0.72, 0.4));
            canvas.sprite(ART.sprite("tongue"), tongue);
        }
        let head = Rect::around(Vec2::ZERO, HEAD_SIZE);
        canvas.glow(head.inset(0.08), 0.6, 0.3, SHADOW);
        let (sprite, tint) = colouring.head();
        canvas.tinted(sprite, head, tint.unwrap_or(theme::WHITE));
        for eye in [EYE, EYE * vec2(1.0, -1.0)] {
            if tint.is_some() {
                canvas.circle(eye, 0.23, theme::WHITE);
            }
            let (name, side) = self.eyes.unwrap_or(("pupil", 0.3));
            let shift = if self.eyes.is_some() { Vec2::ZERO } else { self.gaze * 0.08 };
            canvas.sprite(ART.sprite(name), square(eye + shift, side));
        }
    }
}

/// The snake of one frame.
pub struct SnakePicture<'a> {
    board: &'a Board,
    motion: &'a Motion,
    skin: &'a Skin,
    colouring: Colouring,
    snake: &'a Snake,
    own_motion: &'a SnakeMotion,
    spine: Spine,
    /// Cells from the middle of the head to the middle of the last cell on the field.
    shown: f32,
    /// The same, with what is still in the burrow.
    whole: f32,
    is_lively: bool,
}

impl<'a> SnakePicture<'a> {
    pub fn new(
        board: &'a Board,
        motion: &'a Motion,
        skin: &'a Skin,
        player: usize,
        is_lively: bool,
    ) -> Self {
        let (snake, own_motion) = (&board.snakes()[player], &motion.snakes[player]);
        let unless_done = |is_growing: bool| if is_growing { 1.0 - motion.glide } else { 0.0 };
        Self {
            board,
            motion,
            skin,
            colouring: if player == 0 { skin.colouring } else { Colouring::Blue },
            snake,
            own_motion,
            spine: Spine::new(snake, board.field(), motion.glide),
            shown: (snake.cells().len() - 1) as f32 - unless_done(own_motion.is_stretching),
            whole: (snake.len() - 1) as f32 - unless_done(own_motion.has_just_eaten()),
            is_lively,
        }
    }

    /// Where the food is that the head is still closing on.
    pub fn swallowing(&self) -> Option<Vec2> {
        let is_closing = self.own_motion.has_just_eaten() && self.motion.glide < 1.0;
        is_closing.then(|| centre(self.snake.head()))
    }

    /// Where it has hit something.
    pub fn bump(&self) -> Option<Vec2> {
        let nose = centre(self.snake.head()) + self.snake.next_heading().vector() * 0.5;
        self.own_motion.has_crashed.then_some(nose)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let skin = self.skin;
        let is_tail_out = self.whole < self.shown + 0.01;
        let own_body = skin.own(Part::Body);
        let tail = skin.own(Part::Tail).or(own_body.as_ref().map(|_| ART.sprite("tail")));
        if let Some(body) = own_body {
            let segments = self.shown.ceil() as usize + usize::from(!is_tail_out);
            for behind in (1..segments).rev() {
                self.draw_picture(canvas, &body, (behind as f32).min(self.shown));
            }
        } else {
            let reach = match (is_tail_out, &tail) {
                (true, None) => TIP,
                (true, Some(_)) => -0.35,
                (false, _) => 0.25,
            };
            self.draw_skin(canvas, self.shown + reach, tail.is_none());
        }
        if let Some(tail) = tail.filter(|_| is_tail_out) {
            self.draw_picture(canvas, &tail, self.shown);
        }
        self.draw_head(canvas);
    }

    /// Draws the patterned body over its shadow, from the tail forward.
    fn draw_skin(&self, canvas: &mut Canvas, length: f32, tapers: bool) {
        let stretches = self.spine.stretches().iter().rev();
        let ribbons: Vec<_> = stretches.flat_map(|&it| self.ribbons(it, length, tapers)).collect();
        let sprite = self.colouring.body();
        for (offset, tint) in [(SHADOW_OFFSET, SHADOW), (Vec2::ZERO, theme::WHITE)] {
            for ribs in &ribbons {
                for shift in self.shifts(ribs[0].1[0]).map(|shift| shift + offset) {
                    let moved =
                        |&(column, [top, bottom]): &Rib| (column, [top + shift, bottom + shift]);
                    canvas.ribbon(sprite.clone(), ribs.iter().map(moved), tint);
                }
            }
        }
    }

    /// A stretch's ribs, with the sprite once in each cell. A new ribbon begins near a wrapping edge.
    fn ribbons(&self, stretch: Stretch, length: f32, tapers: bool) -> Vec<Vec<Rib>> {
        let mut ribbons: Vec<Vec<Rib>> = Vec::new();
        let (from, to) = (stretch.from.max(0.0), stretch.to.min(length));
        for start in (from as usize..to.ceil() as usize).rev().map(|cells| cells as f32) {
            let columns = (from - start).max(0.0)..(to - start).min(1.0);
            if columns.is_empty() {
                continue;
            }
            let ribs = self.ribs(start, columns, stretch, tapers);
            match ribbons.last_mut() {
                Some(ribbon) if self.laps(ribbon[0].1[0]) == self.laps(ribs[0].1[0]) => {
                    ribbon.extend(ribs)
                }
                _ => ribbons.push(ribs),
            }
        }
        ribbons
    }

    /// Cuts across one cell of the body, from its back: many where it bends or swells.
    fn ribs(&self, start: f32, columns: Range<f32>, stretch: Stretch, tapers: bool) -> Vec<Rib> {
        let rib = |share: f32| {
            let column = columns.end + (columns.start - columns.end) * share;
            let behind = start + column;
            let middle = self.spine.point(behind) + stretch.shift;
            let girth = self.girth(behind, tapers) * stretch.size(behind);
            let half = self.spine.forward(behind - 0.1, 0.2).perp() * girth / 2.0;
            (column, [middle + half, middle - half])
        };
        let (first, last) = (rib(0.0), rib(1.0));
        let halfway = start + (columns.start + columns.end) / 2.0;
        if is_rectangle(first, last, self.girth(halfway, tapers) * stretch.size(halfway)) {
            return vec![first, last];
        }
        (0..=RIBS_PER_BEND).map(|n| rib(n as f32 / RIBS_PER_BEND as f32)).collect()
    }

    /// The body's width: it thins toward the tip and swells around each meal.
    fn girth(&self, behind: f32, tapers: bool) -> f32 {
        let taper_length = (0.3 + self.whole * 0.6).min(4.0);
        let to_tip = ((self.whole + TIP - behind) / taper_length).clamp(0.0, 1.0);
        let taper = if tapers && to_tip < 1.0 { (to_tip * (2.0 - to_tip)).powf(0.7) } else { 1.0 };
        let motion = self.motion;
        let swelling = self.own_motion.lumps.iter().map(|&steps| {
            let lump = f32::from(steps) + motion.glide - 1.0;
            let nearness = (1.0 - (behind - lump).powi(2)).max(0.0);
            nearness * nearness * (1.0 - lump / DIGESTED)
        });
        taper * (1.06 + 0.5 * swelling.fold(0.0, f32::max))
    }

    fn draw_picture(&self, canvas: &mut Canvas, sprite: &Sprite, behind: f32) {
        let (at, forward) = (self.spine.point(behind), self.spine.forward(behind - 0.4, 0.8));
        self.turned(canvas, at, forward, |canvas| {
            canvas.sprite(sprite.clone(), square(Vec2::ZERO, 1.0));
        });
    }

    fn draw_head(&self, canvas: &mut Canvas) {
        let (snake, motion) = (self.snake, self.motion);
        let (mut at, mut forward) = (self.spine.point(0.0), self.spine.forward(0.0, 0.7));
        if self.own_motion.has_crashed {
            // It turns to what it hit, and bounces off.
            let (way, time) = (snake.next_heading().vector(), (motion.stop_age / 0.22).min(1.0));
            forward = forward.lerp(way, (time * 3.0).min(1.0));
            at += way * 0.25 * (time * PI).sin();
        }
        let face = self.face(forward);
        let draw = |canvas: &mut Canvas| match self.skin.own(Part::Head) {
            Some(sprite) => canvas.sprite(sprite, square(Vec2::ZERO, 1.0)),
            None => face.draw(canvas, self.colouring),
        };
        // For one step the head sinks into a portal and rises out of the other.
        for stretch in self.spine.stretches().iter().filter(|stretch| stretch.size(0.0) > 0.0) {
            self.turned(canvas, at + stretch.shift, forward, |canvas| {
                canvas.placed(Vec2::ZERO, stretch.size(0.0), draw);
            });
        }
    }

    fn face(&self, forward: Vec2) -> Face {
        let motion = self.motion;
        if self.own_motion.has_crashed {
            return Face { tongue: 0.8, eyes: Some(("eye-dazed", 0.28)), ..Face::default() };
        }
        let nearest = self.board.food().iter().min_by_key(|food| food.distance(self.snake.head()));
        let food = self.swallowing().or(nearest.map(|&cell| centre(cell)));
        let to_food = food.map_or(Vec2::ZERO, |food| food - self.spine.point(0.0));
        let to_food = vec2(to_food.dot(forward), to_food.dot(forward.perp()));
        let gaze = to_food.normalize_or(Vec2::X);
        if !self.is_lively {
            return Face { gaze, ..Face::default() };
        }
        let gape = ((3.0 - to_food.x) / 1.5).min(to_food.x * 3.0).clamp(0.0, 1.0);
        let flick = ((motion.clock + 1.3) % 1.5 / 0.5).min(1.0);
        Face {
            gaze,
            gape: if to_food.y.abs() < 0.6 { gape } else { 0.0 },
            tongue: ((flick * PI).sin() * 1.6).min(1.0) * (0.9 + 0.1 * (flick * 3.0 * TAU).cos())
                - 0.01,
            eyes: (motion.clock % 4.0 > 3.87).then_some(("eye-shut", 0.48)),
        }
    }

    /// Draws something that faces right around zero, so that it faces `forward` around `at`.
    fn turned(&self, canvas: &mut Canvas, at: Vec2, forward: Vec2, draw: impl Fn(&mut Canvas)) {
        for shift in self.shifts(at) {
            canvas.placed(at + shift, 1.0, |canvas| {
                canvas.rotated(Vec2::ZERO, forward.to_angle(), &draw);
            });
        }
    }

    /// The moves that bring a point of the spine onto the field. Near a wrapping edge there are
    /// several, because what is drawn there shows on both sides.
    fn shifts(&self, point: Vec2) -> impl Iterator<Item = Vec2> {
        let size = self.field_size();
        let [(left, top), (right, bottom)] = self.laps(point);
        (top..=bottom)
            .flat_map(move |y| (left..=right).map(move |x| -vec2(x as f32, y as f32) * size))
    }

    /// How many fields across and down the spine has gone, just before a point and just after it.
    fn laps(&self, point: Vec2) -> [(i32, i32); 2] {
        const MARGIN: f32 = 2.0;
        let lap = |point: Vec2| (point / self.field_size()).floor().as_ivec2().into();
        match self.board.field().edge {
            Edge::Wrap => [lap(point - MARGIN), lap(point + MARGIN)],
            Edge::Wall => [(0, 0); 2],
        }
    }

    fn field_size(&self) -> Vec2 {
        let field = self.board.field();
        vec2(field.width.into(), field.height.into())
    }
}
