//! Turns swipes and presses on the arrow pad into turns.

use std::time::Duration;

use super::pad::Pad;
use crate::games::snake::rules::Turn;
use crate::kit::{Canvas, Context, Direction, Event, Fingers, Phase, Screen, Touch, Vec2};

/// How long a finger rests on the pad before it counts as a press, and not the start of a swipe.
const PRESS_DELAY: Duration = Duration::from_millis(70);
/// The same for a finger that has slid further than [`SLIDE`] pixels.
const SLIDING_DELAY: Duration = Duration::from_millis(250);
const SLIDE: f32 = 4.0;

/// What [`Steering`] makes of an event.
pub enum Input {
    /// A swipe that began at this point, or a press on the pad. Its way is that on the screen.
    Turn(Option<Vec2>, Turn),
    /// The player has gone elsewhere, or has rotated the screen.
    Pause,
    /// An event for the dialogs, the controls and the keys.
    Event(Event),
}

/// A finger that came down on a key of the pad, and has not swiped.
struct PadPress {
    finger: u32,
    way: Direction,
    held: Duration,
    has_slid: bool,
    has_counted: bool,
}

/// Follows the fingers across events. It must see every event.
pub struct Steering {
    fingers: Fingers,
    /// Oldest first.
    presses: Vec<PadPress>,
    is_portrait: bool,
}

impl Steering {
    pub fn new(screen: Screen) -> Self {
        Self { fingers: Fingers::default(), presses: Vec::new(), is_portrait: screen.is_portrait() }
    }

    /// Everything that an event amounts to, in order. `pad` is `None` while it cannot be used.
    pub fn read(&mut self, event: Event, pad: Option<Pad>, ctx: &Context) -> Vec<Input> {
        let mut inputs = Vec::new();
        let screen = ctx.screen();
        if event == Event::FocusLost || self.is_portrait != screen.is_portrait() {
            self.is_portrait = screen.is_portrait();
            self.presses.clear();
            inputs.push(Input::Pause);
        }
        if let Some(touch) = self.fingers.follow(&event, ctx) {
            inputs.extend(self.follow(&touch, pad));
            inputs.extend(touch.missed_click().into_iter().map(Input::Event));
        }
        inputs.push(Input::Event(event));
        inputs
    }

    /// Lets time pass, and returns the turns of fingers that have now rested long enough.
    pub fn advance(&mut self, dt: Duration) -> Vec<Input> {
        self.presses.iter_mut().for_each(|press| press.held += dt);
        self.count_presses(|press| {
            press.held >= if press.has_slid { SLIDING_DELAY } else { PRESS_DELAY }
        })
    }

    /// Whether a finger on the pad has yet to prove a press or a swipe.
    pub fn is_waiting(&self) -> bool {
        self.presses.iter().any(|press| !press.has_counted)
    }

    pub fn draw(&self, canvas: &mut Canvas, pad: Option<Pad>) {
        if let Some(pad) = pad {
            pad.draw(canvas, |way| self.presses.iter().any(|press| press.way == way));
        }
    }

    fn follow(&mut self, touch: &Touch, pad: Option<Pad>) -> Vec<Input> {
        let Touch { id, pointer, swipe, .. } = *touch;
        if let Some(way) = swipe {
            let counted = self.remove_press(id).filter(|press| press.has_counted);
            let turn = Turn { way, in_place_of: counted.map(|press| press.way) };
            let mut inputs = self.count_presses(|press| !press.has_slid);
            inputs.push(Input::Turn(Some(pointer.origin), turn));
            return inputs;
        }
        let press = self.presses.iter_mut().find(|press| press.finger == id);
        match (pointer.phase, press) {
            (Phase::Down, _) => {
                if let Some(way) = pad.and_then(|pad| pad.key_at(pointer.at)) {
                    let held = Duration::ZERO;
                    let press =
                        PadPress { finger: id, way, held, has_slid: false, has_counted: false };
                    self.presses.push(press);
                }
            }
            (Phase::Drag, Some(press)) => {
                press.has_slid |= pointer.at.distance(pointer.origin) > SLIDE
            }
            (Phase::Up, Some(_)) => {
                // The other thumb's press goes with it, so that the two keep their order.
                let inputs = self.count_presses(|press| press.finger == id || !press.has_slid);
                self.remove_press(id);
                return inputs;
            }
            (Phase::Cancel, Some(_)) => _ = self.remove_press(id),
            _ => {}
        }
        Vec::new()
    }

    /// Makes a turn of each waiting press that `is_due`.
    fn count_presses(&mut self, is_due: impl Fn(&PadPress) -> bool) -> Vec<Input> {
        let mut turns = Vec::new();
        for press in self.presses.iter_mut().filter(|press| !press.has_counted && is_due(press)) {
            press.has_counted = true;
            turns.push(Input::Turn(None, Turn::to(press.way)));
        }
        turns
    }

    fn remove_press(&mut self, finger: u32) -> Option<PadPress> {
        let index = self.presses.iter().position(|press| press.finger == finger)?;
        Some(self.presses.remove(index))
    }
}
