//! Finding swipes, and following every finger where the pointer follows only the first.

use crate::kit::{Context, Direction, Event, Phase, Pointer, Vec2};

/// How far a finger may wander and still tap.
const SLOP: f32 = 11.0;
/// The id of the mouse or the first finger.
const POINTER_ID: u32 = 0;

/// Finds swipes in pointer events. One stroke that turns a corner gives a swipe for each leg.
#[derive(Clone, Debug, Default)]
pub struct Swipe {
    anchor: Option<Vec2>,
    last: Option<Direction>,
}

impl Swipe {
    const LENGTH: f32 = 18.0;

    /// The swipe that this event completes, if any.
    pub fn follow(&mut self, pointer: &Pointer) -> Option<Direction> {
        match pointer.phase {
            Phase::Down => *self = Self { anchor: Some(pointer.at), last: None },
            Phase::Hover | Phase::Cancel => self.anchor = None,
            Phase::Drag | Phase::Up => {}
        }
        let movement = pointer.at - self.anchor?;
        let is_long = movement.length() >= Self::LENGTH;
        if pointer.phase == Phase::Up {
            self.anchor = None;
        } else if is_long {
            self.anchor = Some(pointer.at);
        }
        let direction = is_long.then(|| Direction::of(movement))?;
        (self.last.replace(direction) != Some(direction)).then_some(direction)
    }
}

/// What one finger, or the mouse, has just done.
#[non_exhaustive]
pub struct Touch {
    /// Tells it from the other fingers that are down.
    pub id: u32,
    /// Where it is and what it did, as if it were the pointer.
    pub pointer: Pointer,
    /// The swipe that this movement completes.
    pub swipe: Option<Direction>,
}

impl Touch {
    /// The events of a click, if this ends a tap that was made while another finger was down.
    /// Controls hear only the pointer, so they would miss that tap.
    pub fn missed_click(&self) -> Vec<Event> {
        if self.id == POINTER_ID || !self.pointer.is_tap() {
            return Vec::new();
        }
        [Phase::Down, Phase::Up]
            .map(|phase| Event::Pointer(Pointer { phase, ..self.pointer }))
            .into()
    }
}

/// A finger that is down.
struct Finger {
    id: u32,
    pointer: Pointer,
    swipe: Swipe,
}

/// Turns events into [`Touch`]es. It must see every event, even those that a dialog takes.
#[derive(Default)]
pub struct Fingers {
    /// In step with [`Context::fingers`].
    down: Vec<Finger>,
    pointer_swipe: Swipe,
    /// Whether the pointer has already told of the change that comes next.
    is_told: bool,
    last_id: u32,
}

impl Fingers {
    /// What a finger did in this event, if anything.
    pub fn follow(&mut self, event: &Event, ctx: &Context) -> Option<Touch> {
        match event {
            Event::Pointer(pointer) => {
                let swipe = self.pointer_swipe.follow(pointer);
                self.is_told = pointer.phase != Phase::Hover;
                let is_known = pointer.phase == Phase::Down && !self.down.is_empty();
                (!is_known).then_some(Touch { id: POINTER_ID, pointer: *pointer, swipe })
            }
            // The shell holds back the pointer in the rest of a double click, but never a finger.
            Event::Fingers => {
                let is_told = std::mem::take(&mut self.is_told);
                self.compare(ctx.fingers()).filter(|touch| touch.id != POINTER_ID || !is_told)
            }
            _ => None,
        }
    }

    /// Finds the finger that has come down, moved or lifted.
    fn compare(&mut self, places: &[Vec2]) -> Option<Touch> {
        let count = self.down.len();
        if let Some(&at) = places.get(count) {
            self.put_down(at);
            return Some(self.down[count].report(Phase::Down, at));
        }
        let has_changed = |&index: &usize| places.get(index) != Some(&self.down[index].pointer.at);
        let index = (0..count).find(has_changed)?;
        if places.len() == count {
            return Some(self.down[index].report(Phase::Drag, places[index]));
        }
        // Fingers go several at once only when the system interrupts them.
        let phase = if places.len() + 1 == count { Phase::Up } else { Phase::Cancel };
        let mut lifted = self.down.remove(index);
        Some(lifted.report(phase, lifted.pointer.at))
    }

    fn put_down(&mut self, at: Vec2) {
        self.last_id += 1;
        let id = if self.down.is_empty() { POINTER_ID } else { self.last_id };
        let pointer = Pointer { phase: Phase::Down, at, origin: at, clicks: 1, has_strayed: false };
        self.down.push(Finger { id, pointer, swipe: Swipe::default() });
    }
}

impl Finger {
    fn report(&mut self, phase: Phase, at: Vec2) -> Touch {
        self.pointer.phase = phase;
        self.pointer.at = at;
        self.pointer.has_strayed |= at.distance(self.pointer.origin) > SLOP;
        Touch { id: self.id, pointer: self.pointer, swipe: self.swipe.follow(&self.pointer) }
    }
}
