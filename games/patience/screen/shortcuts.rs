//! The keys that stand for commands.

use super::action::{Action, DialogKind, ReviewAction};
use crate::games::patience::hints::HelpRequest;
use crate::kit::{Direction, Key, KeyPress};

/// What a key means at the moment depends on this.
#[derive(Clone, Copy)]
pub struct KeyState {
    pub uses_keyboard: bool,
    pub is_paused: bool,
    pub is_holding_cards: bool,
    pub is_at_deal: bool,
}

pub fn action(press: KeyPress, state: KeyState) -> Option<Action> {
    let letters = state.uses_keyboard && !press.ctrl;
    Some(match press.key {
        Key::Char('z') if press.ctrl && press.shift => Action::Redo,
        Key::Char('y') if press.ctrl => Action::Redo,
        // A held key stops at the deal, instead of running on into the previous game.
        Key::Char('z') if press.ctrl && !(press.is_repeat && state.is_at_deal) => Action::Undo,
        _ if press.is_repeat => return None,
        Key::Escape | Key::Space | Key::Enter if state.is_paused => Action::TogglePause,
        Key::Escape if state.is_holding_cards => Action::LetGo,
        Key::Escape => Action::Leave,
        Key::F(1) => Action::Open(DialogKind::Help),
        Key::Char('v') if press.ctrl => Action::Paste,
        Key::F(2) => Action::NewGame,
        Key::Char('n') if letters || press.ctrl => Action::NewGame,
        Key::Char('h') if letters => Action::Ask(HelpRequest::Hint),
        Key::Char('p') if letters => Action::TogglePause,
        _ => return None,
    })
}

/// What a key means in a review.
pub fn review_action(press: KeyPress) -> Option<Action> {
    Some(Action::Review(match press.key {
        Key::Arrow(Direction::Left) => ReviewAction::Back,
        Key::Arrow(Direction::Right) => ReviewAction::Forward,
        Key::Char('z') if press.ctrl && !press.shift => ReviewAction::Back,
        Key::Char('y' | 'z') if press.ctrl => ReviewAction::Forward,
        _ if press.is_repeat => return None,
        Key::Arrow(Direction::Up) | Key::PageUp => ReviewAction::EarlierSetback,
        Key::Arrow(Direction::Down) | Key::PageDown => ReviewAction::LaterSetback,
        Key::Home => ReviewAction::GoTo(0),
        Key::End => ReviewAction::GoTo(usize::MAX),
        Key::Space | Key::Char('p') => ReviewAction::ToggleReplay,
        Key::Enter => return Some(Action::PlayOn),
        Key::Escape => return Some(Action::CloseReview),
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_ctrl_z_stops_at_the_deal_and_with_shift_it_redoes() {
        let at_deal = KeyState {
            uses_keyboard: false,
            is_paused: false,
            is_holding_cards: false,
            is_at_deal: true,
        };
        let press = KeyPress { key: Key::Char('z'), ctrl: true, shift: false, is_repeat: false };
        let held = KeyPress { is_repeat: true, ..press };
        assert!(matches!(action(press, at_deal), Some(Action::Undo)));
        assert!(action(held, at_deal).is_none());
        assert!(matches!(
            action(held, KeyState { is_at_deal: false, ..at_deal }),
            Some(Action::Undo)
        ));
        assert!(matches!(action(KeyPress { shift: true, ..press }, at_deal), Some(Action::Redo)));
    }
}
