//! Keeping the rest of a double click off whatever its first press has brought up.

use super::tracker::is_same_series;
use crate::kit::outline::Outline;
use crate::kit::{Rect, Vec2};
use crate::platform::Contact;
use std::time::Duration;

/// What lies under a press.
#[derive(Debug)]
pub struct Target {
    /// The game's id, or nothing for the launcher.
    scene: &'static str,
    /// The title of the open dialog.
    dialog: Option<String>,
    /// The name of the control. A game's own cards and cells are none.
    control: Option<String>,
    /// The place of that control, if a press may change its name.
    repeatable: Option<Rect>,
}

impl Target {
    pub fn find(scene: &'static str, outline: &Outline, at: Vec2) -> Self {
        let control = outline.control_at(at);
        Self {
            scene,
            dialog: outline.dialog().map(|dialog| dialog.name.clone()),
            control: control.map(|control| control.name.clone()),
            repeatable: control.filter(|control| control.is_repeatable).map(|it| it.rect),
        }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let is_renamed = self.repeatable.is_some() && self.repeatable == other.repeatable;
        let has_same_names = self.dialog == other.dialog && self.control == other.control;
        self.scene == other.scene && (is_renamed || has_same_names)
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
                target.is_same_as(first)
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
