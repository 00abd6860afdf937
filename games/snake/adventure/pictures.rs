//! How the chapters and the things in them look.

use super::rules::{Animal, HEDGEHOG_STEPS, Map, Run};
use super::strings::*;
use crate::games::snake::rules::{Cell, Edge};
use crate::games::snake::screen::{
    ADVENTURE_ART, ART, Colouring, LOOKS, Look, Prop, Still, draw_head_icon,
};
use crate::kit::ui::Icon;
use crate::kit::{Canvas, Color, Direction, Phrase, Rect, RectExt, Sprite, Vec2, theme, vec2};

/// The tint of each key and its gates.
const LOCKS: [Color; 3] =
    [Color::from_hex(0xFFC94A), Color::from_hex(0x7CC4FF), Color::from_hex(0xFF8FC8)];

pub fn look_of(chapter: usize) -> Look {
    [Look { obstacle: "hedge", ..LOOKS[0] }, LOOKS[7], LOOKS[1], LOOKS[3], LOOKS[8]][chapter]
}

/// Draws the new thing that a chapter brings.
pub fn draw_emblem(canvas: &mut Canvas, chapter: usize, rect: Rect) {
    let (sprite, tint) = match chapter {
        0 => (ADVENTURE_ART.sprite("key"), LOCKS[0]),
        1 => (ART.sprite("portal"), theme::WHITE),
        2 => (ADVENTURE_ART.sprite("hedgehog"), theme::WHITE),
        3 => (ADVENTURE_ART.sprite("mouse"), theme::WHITE),
        _ => return draw_head_icon(canvas, Colouring::Blue, rect.fit(Vec2::ONE)),
    };
    canvas.tinted(sprite.clone(), rect.fit(sprite.size()), tint);
}

fn key(colour: usize, cell: Cell) -> Prop {
    Prop { tint: LOCKS[colour], ..Prop::new(ADVENTURE_ART.sprite("key"), cell, 1.15) }
}

fn gate(colour: usize, cell: Cell) -> Prop {
    Prop { tint: LOCKS[colour], ..Prop::new(ADVENTURE_ART.sprite("gate"), cell, 1.0) }
}

/// An animal that has come `progress` of the way into its cell.
fn animal(name: &str, animal: Animal, progress: f32) -> Prop {
    let way = animal.heading.vector();
    let shift = way * if animal.has_moved { progress - 1.0 } else { 0.0 };
    Prop { shift, facing: Some(way), ..Prop::new(ADVENTURE_ART.sprite(name), animal.cell, 1.15) }
}

/// All that lies on the field besides the board's things, when the snake has made `glide` of its
/// last step.
pub fn props(run: &Run, glide: f32) -> Vec<Prop> {
    let map = run.map();
    let mut props: Vec<_> =
        run.unripe_apples().map(|cell| Prop::faint(ART.sprite("apple"), cell)).collect();
    if run.is_burrow_open() {
        props.push(Prop::new(ART.sprite("burrow"), map.burrow, 1.6));
        props.push(Prop {
            shift: vec2(0.3, -0.4),
            ..Prop::new(ART.sprite("flag"), map.burrow, 1.0)
        });
    } else {
        props.push(Prop {
            size: 1.0,
            has_ring: false,
            tint: theme::WHITE.with_alpha(0.7),
            ..Prop::faint(ART.sprite("burrow"), map.burrow)
        });
    }
    props.extend((!run.has_star()).then(|| Prop::new(ART.sprite("star"), map.star, 1.05)));
    for lock in run.closed_locks() {
        props.push(key(lock.colour, lock.key));
        props.extend(lock.gates.iter().map(|&cell| gate(lock.colour, cell)));
    }
    let walked = ((run.steps() % HEDGEHOG_STEPS) as f32 + glide) / HEDGEHOG_STEPS as f32;
    props.extend(run.hedgehogs().iter().map(|&it| animal("hedgehog", it, walked)));
    props.extend(run.mice().iter().map(|&it| animal("mouse", it, glide)));
    props
}

/// A rule, with a picture of what it is about.
pub struct Tip {
    pub sprite: Sprite,
    pub tint: Color,
    pub text: Phrase,
    /// Whether a map needs it.
    pub applies: fn(&Map) -> bool,
}

/// Every rule, in the order in which the adventure brings them.
pub fn tips() -> [Tip; 8] {
    let tip = |sprite, text, applies| Tip { sprite, tint: theme::WHITE, text, applies };
    [
        tip(ART.sprite("apple"), TIP_APPLES, (|_| true) as fn(&Map) -> bool),
        tip(ART.sprite("star"), TIP_STARS, |_| true),
        Tip {
            tint: LOCKS[0],
            ..tip(ADVENTURE_ART.sprite("key"), TIP_KEY, |map| !map.locks.is_empty())
        },
        tip(ART.sprite("portal"), TIP_PORTAL, |map| map.field.portal_cells().next().is_some()),
        tip(Icon::Right.sprite(), TIP_OPEN_EDGE, |map| map.field.edge == Edge::Wrap),
        tip(ADVENTURE_ART.sprite("hedgehog"), TIP_HEDGEHOG, |map| !map.hedgehogs.is_empty()),
        tip(ADVENTURE_ART.sprite("mouse"), TIP_MOUSE, |map| !map.mice.is_empty()),
        tip(ART.sprite("rival-head"), TIP_RIVAL, |map| map.rival.is_some()),
    ]
}

/// Fills `rect` with a snake between a key and a hedgehog.
pub fn draw_cover(canvas: &mut Canvas, rect: Rect) {
    use Direction::{Left, Right, Up};
    let still = Still {
        view: vec2(9.6, 6.4),
        head: Cell::new(10, 9),
        path: &[(Right, 2), (Up, 2), (Right, 8)],
        food: Cell::new(7, 8),
        obstacles: &[const { Cell::new(14, 8) }, const { Cell::new(14, 11) }],
    };
    let hedgehog = Animal { cell: Cell::new(11, 12), heading: Left, has_moved: false };
    let props = [
        key(0, Cell::new(12, 9)),
        gate(0, Cell::new(14, 9)),
        gate(0, Cell::new(14, 10)),
        animal("hedgehog", hedgehog, 1.0),
    ];
    still.draw_cover(canvas, rect, &look_of(2), &props);
}
