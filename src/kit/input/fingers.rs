//! Following every finger, where the pointer follows only the first.

use super::swipe::Swipe;
use crate::kit::{Context, Direction, Event, Phase, Pointer, Vec2};

/// How far a finger may wander and still tap.
const SLOP: f32 = 11.0;
/// The id of the mouse or the first finger.
const POINTER_ID: u32 = 0;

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
    last_id: u32,
}

impl Fingers {
    /// What a finger did in this event, if anything.
    pub fn follow(&mut self, event: &Event, ctx: &Context) -> Option<Touch> {
        match event {
            Event::Pointer(pointer) => {
                let swipe = self.pointer_swipe.follow(pointer);
                Some(Touch { id: POINTER_ID, pointer: *pointer, swipe })
            }
            // The first finger has been reported as the pointer.
            Event::Fingers => self.compare(ctx.fingers()).filter(|touch| touch.id != POINTER_ID),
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
