//! Keys and thumbs, as the buttons of each step.

use super::layout::Overlay;
use super::rules::Buttons;
use crate::kit::{Context, Direction, Key};

/// What is held, and what was pressed since the last step, so that the shortest tap counts.
#[derive(Default)]
pub struct Input {
    /// In the order pressed. Up stands for a jump.
    held: Vec<Direction>,
    fresh: Vec<Direction>,
    was_jumping: bool,
    /// What was held when a pause came in mid-air. It stays held until the landing.
    carried: Buttons,
}

impl Input {
    /// Looks at the keys and the fingers after an event.
    pub fn read(&mut self, ctx: &Context) {
        let overlay = Overlay::new(ctx.screen());
        let keys = ctx.held_keys().iter().filter_map(|&key| match key {
            Key::Space => Some(Direction::Up),
            key => key.steering(),
        });
        let thumbs = ctx.fingers().iter().filter_map(|&finger| overlay.pad_at(finger));
        let held: Vec<Direction> = keys.chain(thumbs).collect();
        self.fresh.extend(held.iter().filter(|way| !self.held.contains(way)));
        self.held = held;
    }

    /// Drops the presses that no step has used.
    pub fn forget_presses(&mut self) {
        self.fresh.clear();
    }

    /// Whether anything has been pressed since the last step.
    pub fn has_presses(&self) -> bool {
        !self.fresh.is_empty()
    }

    /// Whether a way is held.
    pub fn holds(&self, way: Direction) -> bool {
        self.held.contains(&way)
    }

    /// Lets a jump go on after a pause with the buttons of its last step.
    pub fn carry(&mut self, buttons: Buttons) {
        self.carried = buttons;
    }

    /// The buttons for one step.
    pub fn take(&mut self, is_grounded: bool) -> Buttons {
        let ways = || self.fresh.iter().chain(&self.held).copied();
        // Of left and right together, the later wins: players roll from one key to the other.
        let side = ways().rfind(|way| matches!(way, Direction::Left | Direction::Right));
        // A jump let go and pressed again between two steps needs a step with the key up.
        let must_wait = self.was_jumping && self.fresh.contains(&Direction::Up);
        if is_grounded {
            self.carried = Buttons::default();
        } else if side.is_some() {
            (self.carried.left, self.carried.right) = (false, false);
        }
        let must_wait = must_wait && !self.carried.jump;
        let buttons = Buttons {
            left: self.carried.left || side == Some(Direction::Left),
            right: self.carried.right || side == Some(Direction::Right),
            jump: self.carried.jump || (!must_wait && ways().any(|way| way == Direction::Up)),
            down: ways().any(|way| way == Direction::Down),
        };
        self.fresh.retain(|&way| must_wait && way == Direction::Up);
        self.was_jumping = buttons.jump;
        buttons
    }
}
