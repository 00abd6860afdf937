//! Keeping the rest of a double click off whatever its first press has brought up.

use super::tracker::is_same_series;
use crate::kit::Vec2;
use crate::kit::outline::{Node, Outline, SecondPress};
use crate::platform::Contact;
use std::time::Duration;

/// What lies under a press.
#[derive(Debug)]
pub struct Target {
    /// The game's id, or nothing for the launcher.
    scene: &'static str,
    /// The title of the open dialog.
    dialog: Option<String>,
    /// A game's own cards and cells are none.
    control: Option<Node>,
}

impl Target {
    pub fn find(scene: &'static str, outline: &Outline, at: Vec2) -> Self {
        let dialog = outline.dialog().map(|dialog| dialog.name.clone());
        Self { scene, dialog, control: outline.control_at(at).cloned() }
    }

    /// Whether it is a control or a dialog, and not the game's own surface.
    pub fn is_widget(&self) -> bool {
        self.dialog.is_some() || self.control.is_some()
    }

    /// Whether a press on it counts in a series that began on `first`.
    pub fn counts_after(&self, first: &Self) -> bool {
        let is_same_dialog = self.dialog == first.dialog;
        self.scene == first.scene
            && match (&first.control, &self.control) {
                (None, None) => is_same_dialog,
                (Some(first), Some(now)) if first.id == now.id => {
                    match (first.second_press, now.second_press) {
                        (SecondPress::Ignored, _) | (_, SecondPress::Ignored) => false,
                        (SecondPress::Counts, SecondPress::Counts) => true,
                        _ => is_same_dialog && first.name == now.name,
                    }
                }
                _ => false,
            }
    }
}

/// A finger or the mouse's button going down.
#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub contact: Contact,
    pub at: Vec2,
    /// The middle of the window. One that changes its size may keep that in place, not its corner.
    pub centre: Vec2,
    pub time: Duration,
}

impl Press {
    fn follows(&self, last: &Self) -> bool {
        let moved = self.at - last.at;
        let distance = moved.length().min(moved.distance(self.centre - last.centre));
        is_same_series(self.contact, self.time - last.time, distance)
    }
}

/// The latest series of quick presses in one spot: what it began on, and its last press.
#[derive(Default)]
pub struct ClickSeries(Option<(Target, Press)>);

impl ClickSeries {
    /// Notes a press, and says whether it counts: it must land on what its series began on.
    pub fn admit(&mut self, press: Press, target: Target) -> bool {
        match &mut self.0 {
            Some((first, last)) if press.follows(last) => {
                *last = press;
                target.counts_after(first)
            }
            series => {
                *series = Some((target, press));
                true
            }
        }
    }

    /// Makes the next press a first one, as after a key: the player has had time to look.
    pub fn end(&mut self) {
        self.0 = None;
    }
}
