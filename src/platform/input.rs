//! Raw input, in order, from macroquad.

#[cfg(target_os = "linux")]
use super::desktop::keyboard;
use super::{FileRequest, System, files};
use crate::kit::{Direction, Event, File, Key, KeyPress, Phase, Vec2, vec2};
use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::path::PathBuf;

/// What one notch of the wheel counts as, other than on X11.
const WHEEL_NOTCH: f32 = if cfg!(windows) { 120.0 } else { 100.0 };

/// Something that points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Mouse,
    Finger(u64),
}

/// What reaches the shell from outside, in logical pixels.
#[derive(Clone, Debug)]
pub enum Input {
    /// Any movement is a [`Phase::Drag`] here; the shell knows whether it is a hover.
    Point(Contact, Phase, Vec2),
    Event(Event),
    Dropped(File),
    /// A dropped file that is read only if the game takes files, and only up to its limit.
    #[allow(dead_code, reason = "only some systems give a path")]
    DroppedPath(PathBuf),
    /// The address changed to a game, such as `klondike/123`, or to nothing for the launcher.
    Link(String),
    /// The system cannot ask for a file, so the shell must.
    NoFileDialog(FileRequest),
}

/// A letter key that its code does not name.
#[derive(Clone, Copy, Debug, PartialEq)]
struct PlacedKey {
    /// The letter that a US keyboard has there.
    place: char,
    key: Key,
}

/// Collects input. Asking macroquad what is pressed would lose the order within a frame.
pub struct Listener {
    subscriber: usize,
    inputs: Vec<Input>,
    scale: f32,
    mouse: Vec2,
    /// On X11, the character of the key event that follows it.
    typed: Option<char>,
    /// Those that are down. A release does not tell its place.
    placed: Vec<PlacedKey>,
    has_release: bool,
}

impl Listener {
    pub fn new() -> Self {
        // Otherwise a tap would arrive twice.
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
            inputs: Vec::new(),
            scale: 1.0,
            mouse: Vec2::ZERO,
            typed: None,
            placed: Vec::new(),
            has_release: false,
        }
    }

    /// All that has happened since the last call.
    pub fn take(&mut self, system: &impl System) -> Vec<Input> {
        self.scale = system.viewport().scale;
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // Re-entering the window in mid-drag sends a release, though the button is still down.
        let is_click = |input: &Input| {
            matches!(input, Input::Point(Contact::Mouse, Phase::Down | Phase::Up, _))
        };
        if let Some(Input::Point(_, phase @ Phase::Up, _)) =
            self.inputs.iter_mut().rfind(|input| is_click(input))
            && input::is_mouse_button_down(MouseButton::Left)
        {
            *phase = Phase::Drag;
        }
        if std::mem::take(&mut self.has_release) {
            let released = self.placed.extract_if(.., |held| !keyboard::is_place_down(held.place));
            self.inputs.extend(released.map(|held| Input::Event(Event::KeyUp(held.key))));
        }
        for dropped in input::get_dropped_files().into_iter().take(1) {
            let name = files::name_of(&dropped.path.unwrap_or_default());
            self.inputs.extend(dropped.bytes.map(|bytes| Input::Dropped(File { name, bytes })));
        }
        std::mem::take(&mut self.inputs)
    }

    fn move_mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y) / self.scale;
        self.inputs.push(Input::Point(Contact::Mouse, phase, self.mouse));
    }

    fn send(&mut self, event: Event) {
        self.inputs.push(Input::Event(event));
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.move_mouse(Phase::Drag, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.move_mouse(Phase::Down, x, y);
        } else if button == MouseButton::Right {
            self.send(Event::SecondaryClick { at: vec2(x, y) / self.scale });
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.move_mouse(Phase::Up, x, y),
            // The mouse came in with no button down, so any press ended unseen outside.
            MouseButton::Unknown => self.move_mouse(Phase::Cancel, x, y),
            _ => {}
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let notch = if cfg!(target_os = "linux") { 1.0 } else { WHEEL_NOTCH };
        let steps = (y / notch).clamp(-5.0, 5.0);
        self.send(Event::Wheel { at: self.mouse, steps });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Drag,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        self.inputs.push(Input::Point(Contact::Finger(id), phase, vec2(x, y) / self.scale));
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _repeat: bool) {
        self.typed = Some(letter);
        if !letter.is_control() && !is_command(mods) {
            self.send(Event::Text(letter));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let placed = placed_key(code, self.typed.take(), is_command(mods), keyboard::place_of);
        self.placed.extend(placed.filter(|placed| !self.placed.contains(placed)));
        if let Some(key) = placed.map(|placed| placed.key).or(key_of(code)) {
            self.send(Event::Key(KeyPress {
                key,
                ctrl: is_command(mods),
                shift: mods.shift,
                is_repeat,
            }));
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.has_release = true;
        self.inputs.extend(key_of(code).map(|key| Input::Event(Event::KeyUp(key))));
    }

    fn window_minimized_event(&mut self) {
        // There miniquad also sends this when the window moves, with no gain of focus to follow.
        #[cfg(target_os = "macos")]
        if super::desktop::macos::has_focus() {
            return;
        }
        self.send(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        // X11 reports a loss and a gain together when focus only changes its kind: no reason to pause.
        self.inputs.pop_if(|input| matches!(input, Input::Event(Event::FocusLost)));
        self.send(Event::FocusGained);
    }
}

/// Ctrl with Alt is AltGr, which types characters.
fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

/// A Latin letter is itself. Other alphabets' letters have no code and go by their place, and so
/// do the four steering keys, to stay together on a French or a Dvorak keyboard.
fn placed_key(
    code: KeyCode,
    typed: Option<char>,
    is_command: bool,
    place_of: fn(char) -> Option<char>,
) -> Option<PlacedKey> {
    let character = match key_of(code) {
        None => typed?.to_lowercase().next()?,
        Some(Key::Char(letter)) if letter.is_ascii_alphabetic() => letter,
        Some(_) => return None,
    };
    let place = place_of(character)?;
    let steers = !is_command && "wasd".contains(place);
    let key = Key::Char(if character.is_ascii_alphabetic() && !steers { character } else { place });
    (key_of(code) != Some(key)).then_some(PlacedKey { place, key })
}

/// Other systems' key codes name places to begin with.
#[cfg(not(target_os = "linux"))]
mod keyboard {
    pub fn place_of(_character: char) -> Option<char> {
        None
    }

    pub fn is_place_down(_letter: char) -> bool {
        false
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    // miniquad numbers its keys as X11 does: letters and digits by ASCII, F-keys in a row.
    let number = code as u16;
    let function_keys = KeyCode::F1 as u16..=KeyCode::F12 as u16;
    Some(match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Space => Key::Space,
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Escape | KeyCode::Back => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Equal | KeyCode::KpAdd => Key::Char('+'),
        KeyCode::Minus | KeyCode::KpSubtract => Key::Char('-'),
        _ if function_keys.contains(&number) => Key::F((number - function_keys.start() + 1) as u8),
        _ => Key::Char(
            u8::try_from(number)
                .ok()
                .filter(u8::is_ascii_alphanumeric)?
                .to_ascii_lowercase()
                .into(),
        ),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_give_their_keys() {
        let codes = [KeyCode::A, KeyCode::Z, KeyCode::Key7, KeyCode::F1, KeyCode::F12];
        let keys = [Key::Char('a'), Key::Char('z'), Key::Char('7'), Key::F(1), Key::F(12)];
        assert_eq!(codes.map(key_of), keys.map(Some));
        assert_eq!([KeyCode::Unknown, KeyCode::Comma].map(key_of), [None, None]);
    }

    #[test]
    fn a_place_counts_for_other_alphabets_and_for_steering_but_not_for_latin_shortcuts() {
        let place_of = |typed| match typed {
            'т' => Some('n'),
            'z' => Some('w'),
            'a' => Some('q'),
            _ => None,
        };
        for (code, typed, is_command, expected) in [
            (KeyCode::Unknown, 'Т', true, Some(('n', 'n'))),
            (KeyCode::Z, 'z', false, Some(('w', 'w'))),
            (KeyCode::Z, 'z', true, None),
            (KeyCode::A, 'a', false, None),
            // French as the second layout after Russian.
            (KeyCode::Unknown, 'z', true, Some(('w', 'z'))),
        ] {
            let expected = expected.map(|(place, key)| PlacedKey { place, key: Key::Char(key) });
            assert_eq!(placed_key(code, Some(typed), is_command, place_of), expected, "{typed}");
        }
    }
}
