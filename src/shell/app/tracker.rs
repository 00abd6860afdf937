//! Merging the mouse and fingers into one pointer, and keeping track of what is held.

use crate::kit::{Context, Event, KeyPress, Phase, Pointer, Vec2};
use crate::platform::Contact;
use std::time::Duration;

const DOUBLE_CLICK: Duration = Duration::from_millis(450);

/// Turns raw input into the events that games see.
#[derive(Default)]
pub struct Tracker {
    /// Everything that is pressed, in step with the context's fingers.
    contacts: Vec<Contact>,
    /// The contact that is the pointer now.
    holder: Option<Contact>,
    /// The latest press, and when it began.
    press: Option<(Pointer, Duration)>,
    /// Whether that press gives no pointer events until it strays, and so is no click.
    is_held_back: bool,
}

impl Tracker {
    /// Says whether the press that begins next must not count as a click. It can still drag.
    pub fn hold_back_next_press(&mut self, is_held_back: bool) {
        if self.contacts.is_empty() {
            self.is_held_back = is_held_back;
        }
    }

    /// Whether the latest press has moved too far to be a click.
    pub fn has_strayed(&self) -> bool {
        self.holder.is_some() && self.press.is_some_and(|(pointer, _)| pointer.has_strayed)
    }

    pub fn point(
        &mut self,
        contact: Contact,
        phase: Phase,
        at: Vec2,
        now: Duration,
        ctx: &mut Context,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let known = self.contacts.iter().position(|&other| other == contact);
        match (phase, known) {
            (Phase::Down, Some(_)) => {
                // Its release was lost.
                events = self.point(contact, Phase::Cancel, at, now, ctx);
                events.extend(self.point(contact, phase, at, now, ctx));
                return events;
            }
            (Phase::Down, None) => {
                ctx.screen.is_touch = contact != Contact::Mouse;
                if self.contacts.is_empty() {
                    self.begin_press(contact, at, now);
                }
                self.contacts.push(contact);
                ctx.fingers.push(at);
            }
            (Phase::Up | Phase::Cancel, Some(index)) => {
                self.contacts.remove(index);
                ctx.fingers.remove(index);
            }
            (_, Some(index)) => ctx.fingers[index] = at,
            (Phase::Drag, None) if contact == Contact::Mouse && self.holder.is_none() => {
                let hover =
                    Pointer { phase: Phase::Hover, at, origin: at, clicks: 0, has_strayed: false };
                return vec![Event::Pointer(hover)];
            }
            (_, None) => return events,
        }
        if self.holder == Some(contact) {
            events.extend(self.continue_press(contact, phase, at));
        }
        // A finger may be steering, so it is always reported.
        if !self.is_held_back || contact != Contact::Mouse {
            events.push(Event::Fingers);
        }
        events
    }

    /// Notes a key, and marks a repeat as one even where the system does not.
    pub fn key(event: Event, ctx: &mut Context) -> Event {
        match event {
            Event::Key(press) if ctx.held_keys.contains(&press.key) => {
                Event::Key(KeyPress { is_repeat: true, ..press })
            }
            Event::Key(press) => {
                ctx.held_keys.push(press.key);
                event
            }
            Event::KeyUp(key) => {
                ctx.held_keys.retain(|&held| held != key);
                event
            }
            _ => event,
        }
    }

    /// Interrupts every press.
    pub fn cancel_presses(&mut self, ctx: &mut Context) -> Vec<Event> {
        let held: Vec<_> = self.contacts.iter().copied().zip(ctx.fingers.iter().copied()).collect();
        held.into_iter()
            .flat_map(|(contact, at)| self.point(contact, Phase::Cancel, at, Duration::ZERO, ctx))
            .collect()
    }

    /// Lets go of everything, since releases that happen elsewhere never reach us.
    pub fn release_all(&mut self, ctx: &mut Context) -> Vec<Event> {
        let mut events = self.cancel_presses(ctx);
        events.extend(ctx.held_keys.drain(..).map(Event::KeyUp));
        self.press = None;
        events
    }

    fn begin_press(&mut self, contact: Contact, at: Vec2, now: Duration) {
        let is_followed = |(last, began): &(Pointer, Duration)| {
            last.is_tap() && is_same_series(contact, now - *began, last.origin.distance(at))
        };
        let clicks = self.press.filter(is_followed).map_or(1, |(last, _)| last.clicks + 1);
        self.press =
            Some((Pointer { phase: Phase::Down, at, origin: at, clicks, has_strayed: false }, now));
        self.holder = Some(contact);
    }

    fn continue_press(&mut self, contact: Contact, phase: Phase, at: Vec2) -> Vec<Event> {
        let Some((pointer, _)) = &mut self.press else { return Vec::new() };
        let down = Pointer { phase: Phase::Down, at: pointer.origin, clicks: 1, ..*pointer };
        pointer.phase = phase;
        pointer.at = at;
        pointer.has_strayed |= at.distance(pointer.origin) > slop(contact);
        if matches!(phase, Phase::Up | Phase::Cancel) {
            self.holder = None;
        }
        if !self.is_held_back {
            return vec![Event::Pointer(*pointer)];
        }
        if !pointer.has_strayed {
            return Vec::new();
        }
        (self.is_held_back, pointer.clicks) = (false, 1);
        vec![Event::Pointer(down), Event::Pointer(*pointer)]
    }
}

/// Whether a press this long after another, and this far from it, makes a double click with it.
pub fn is_same_series(contact: Contact, delay: Duration, distance: f32) -> bool {
    delay <= DOUBLE_CLICK && distance <= 2.0 * slop(contact)
}

/// How far a press may wander and still be a click.
fn slop(contact: Contact) -> f32 {
    if contact == Contact::Mouse { 6.0 } else { 11.0 }
}
