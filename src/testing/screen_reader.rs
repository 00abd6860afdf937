//! What a player with a screen reader hears and does.

use super::Player;
use crate::kit::canvas::Detail;
use crate::kit::outline::{Node, Outline};
use crate::kit::{Event, Key};
use crate::platform::Input;

impl Player {
    /// All that a screen reader can find, in order, as a role and a name: `button Undo`.
    ///
    /// The roles are `text`, `heading`, `group`, `dialog`, `menu`, `menutitle`, `menuitem`,
    /// `button`, `switch`, `slider`, `textbox` and `spot`.
    pub fn spoken(&self) -> Vec<String> {
        self.outline().nodes().iter().map(role_and_name).collect()
    }

    /// The one of [`Player::spoken`] that has the focus.
    pub fn spoken_focus(&self) -> Option<String> {
        let outline = self.outline();
        outline.focus().map(|index| role_and_name(&outline.nodes()[index]))
    }

    /// The messages that a screen reader has said since the last call.
    pub fn take_announcements(&mut self) -> Vec<String> {
        std::mem::take(&mut self.app.controller.host.announcements)
    }

    /// Goes to one of [`Player::spoken`] and presses it, as a screen reader does.
    ///
    /// # Panics
    /// If there is no such thing.
    #[track_caller]
    pub fn activate(&mut self, spoken: &str) {
        let outline = self.outline();
        let Some(node) = outline.nodes().iter().find(|node| role_and_name(node) == spoken) else {
            panic!("no {spoken:?} among {:?}", self.spoken())
        };
        self.send(Input::Event(Event::FocusOn { area: node.rect }));
        self.key(Key::Space);
    }

    pub(crate) fn outline(&self) -> Outline {
        self.app.draw(Detail::Outline).outline
    }
}

fn role_and_name(node: &Node) -> String {
    format!("{} {}", node.role.name(), node.name)
}
