//! Raw input, in order, from macroquad.

mod keys;

#[cfg(target_os = "linux")]
use super::desktop::keyboard;
use super::{Contact, Input, System, files};
use crate::kit::{Event, File, Key, KeyPress, Phase, Vec2, vec2};
use keys::{PlacedKey, Stroke};
use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// What one notch of the wheel counts as.
const WHEEL_NOTCH: f32 = if cfg!(target_os = "linux") {
    1.0
} else if cfg!(target_os = "macos") {
    10.0
} else if cfg!(windows) {
    120.0
} else {
    100.0
};
/// X11 reports a key's character before the key, and the other systems after it.
const TEXT_COMES_FIRST: bool = cfg!(target_os = "linux");

/// What miniquad reported. A key is understood last, when its character has come too.
enum Report {
    Ready(Input),
    KeyDown(Stroke),
    KeyUp(KeyCode),
}

impl Report {
    fn awaits_text(&self) -> bool {
        matches!(self, Self::KeyDown(Stroke { typed: None, .. }))
    }
}

/// The keys that are down, so that each comes up as what it went down as.
#[derive(Default)]
struct HeldKeys {
    coded: Vec<(KeyCode, Key)>,
    /// A release does not tell its place, so the keyboard is asked about these.
    placed: Vec<PlacedKey>,
}

impl HeldKeys {
    fn press(&mut self, stroke: Stroke) -> Option<KeyPress> {
        let key = if let Some(placed) = stroke.placed(keyboard::place_of) {
            self.placed.retain(|&held| held != placed);
            self.placed.push(placed);
            placed.key
        } else {
            let key = stroke.key()?;
            self.coded.retain(|&held| held != (stroke.code, key));
            self.coded.push((stroke.code, key));
            key
        };
        let Stroke { mods, is_repeat, .. } = stroke;
        Some(KeyPress { key, ctrl: keys::is_command(mods), shift: mods.shift, is_repeat })
    }

    fn release(&mut self, code: KeyCode) -> Vec<Key> {
        let coded = self.coded.extract_if(.., |(held, _)| *held == code).map(|(_, key)| key);
        let placed = self.placed.extract_if(.., |held| !keyboard::is_place_down(held.place));
        coded.chain(placed.map(|held| held.key)).collect()
    }
}

/// Collects input. Asking macroquad what is pressed would lose the order within a frame.
pub struct Listener {
    subscriber: usize,
    reports: Vec<Report>,
    scale: f32,
    mouse: Vec2,
    /// On X11, the character of the key event that follows it.
    typed: Option<char>,
    held: HeldKeys,
}

impl Listener {
    pub fn new() -> Self {
        // Otherwise a tap would arrive twice.
        input::simulate_mouse_with_touch(false);
        Self {
            subscriber: utils::register_input_subscriber(),
            reports: Vec::new(),
            scale: 1.0,
            mouse: Vec2::ZERO,
            typed: None,
            held: HeldKeys::default(),
        }
    }

    /// All that has happened since the last call.
    pub fn take(&mut self, system: &impl System) -> Vec<Input> {
        self.scale = system.viewport().scale;
        utils::repeat_all_miniquad_input(self, self.subscriber);
        let mut inputs = self.understand_reports();
        // Re-entering the window in mid-drag sends a release, though the button is still down.
        let is_click = |input: &Input| {
            matches!(input, Input::Point(Contact::Mouse, Phase::Down | Phase::Up, _))
        };
        if let Some(Input::Point(_, phase @ Phase::Up, _)) =
            inputs.iter_mut().rfind(|input| is_click(input))
            && input::is_mouse_button_down(MouseButton::Left)
        {
            *phase = Phase::Drag;
        }
        for dropped in input::get_dropped_files().into_iter().take(1) {
            let name = files::name_of(&dropped.path.unwrap_or_default());
            inputs.extend(dropped.bytes.map(|bytes| Input::Dropped(File { name, bytes })));
        }
        inputs
    }

    fn understand_reports(&mut self) -> Vec<Input> {
        let mut inputs = Vec::new();
        for report in self.reports.drain(..) {
            match report {
                Report::Ready(input) => inputs.push(input),
                Report::KeyDown(stroke) => {
                    inputs.extend(self.held.press(stroke).map(Event::Key).map(Input::Event));
                }
                Report::KeyUp(code) => {
                    let keys = self.held.release(code).into_iter();
                    inputs.extend(keys.map(Event::KeyUp).map(Input::Event));
                }
            }
        }
        inputs
    }

    fn move_mouse(&mut self, phase: Phase, x: f32, y: f32) {
        self.mouse = vec2(x, y) / self.scale;
        self.reports.push(Report::Ready(Input::Point(Contact::Mouse, phase, self.mouse)));
    }

    fn send(&mut self, event: Event) {
        self.reports.push(Report::Ready(Input::Event(event)));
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
        let steps = (y / WHEEL_NOTCH).clamp(-5.0, 5.0);
        self.send(Event::Wheel { at: self.mouse, steps });
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match phase {
            TouchPhase::Started => Phase::Down,
            TouchPhase::Moved => Phase::Drag,
            TouchPhase::Ended => Phase::Up,
            TouchPhase::Cancelled => Phase::Cancel,
        };
        let point = Input::Point(Contact::Finger(id), phase, vec2(x, y) / self.scale);
        self.reports.push(Report::Ready(point));
    }

    fn char_event(&mut self, letter: char, mods: KeyMods, _repeat: bool) {
        // Text goes before its key everywhere. Otherwise a key that opens a field would type in it.
        let mut key = self.reports.pop_if(|last| !TEXT_COMES_FIRST && last.awaits_text());
        if keys::is_text(letter, mods) {
            self.send(Event::Text(letter));
        }
        match &mut key {
            Some(Report::KeyDown(stroke)) => stroke.typed = Some(letter),
            _ => self.typed = TEXT_COMES_FIRST.then_some(letter),
        }
        self.reports.extend(key);
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        let typed = self.typed.take();
        self.reports.push(Report::KeyDown(Stroke { code, mods, typed, is_repeat }));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.reports.push(Report::KeyUp(code));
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
        self.reports.pop_if(|last| matches!(last, Report::Ready(Input::Event(Event::FocusLost))));
        self.send(Event::FocusGained);
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_comes_up_as_what_it_went_down_as() {
        let mut held = HeldKeys::default();
        let (code, mods) = (KeyCode::Key1, KeyMods::default());
        let stroke = Stroke { code, mods, typed: Some('+'), is_repeat: false };
        assert_eq!(held.press(stroke).map(|press| press.key), Some(Key::Char('+')));
        assert_eq!(held.release(code), [Key::Char('+')]);
        assert_eq!(held.release(code), []);
    }
}
