//! Which of our keys a key of the keyboard is, on any layout.
//!
//! miniquad's codes name places, except on X11, where they name what the first layout puts there
//! and most signs have none. So the character that a key types counts as well.

use crate::kit::{Direction, Key};
use macroquad::miniquad::{KeyCode, KeyMods};

/// A key going down, with the character that it typed.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub code: KeyCode,
    pub mods: KeyMods,
    pub typed: Option<char>,
    pub is_repeat: bool,
}

/// A letter key of X11 that its code does not name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedKey {
    /// The letter that a US keyboard has there.
    pub place: char,
    pub key: Key,
}

impl Stroke {
    /// The key, unless it is a [`PlacedKey`].
    pub fn key(&self) -> Option<Key> {
        let by_code = key_of(self.code);
        if by_code == Some(Key::Enter) && self.mods.alt && !self.mods.ctrl {
            // Both ask for full screen.
            return Some(Key::F(11));
        }
        if let Some(key) = keypad_key(self.code) {
            let digit = self.typed.filter(char::is_ascii_digit);
            return digit.map(Key::Char).or(self.typed.is_none().then_some(key));
        }
        let (None | Some(Key::Char(_)), Some(typed)) = (by_code, self.character()) else {
            return by_code;
        };
        let steers = matches!(by_code, Some(Key::Char('w' | 'a' | 's' | 'd')));
        match typed {
            '+' | '-' => Some(Key::Char(typed)),
            'a'..='z' if !steers || is_command(self.mods) => Some(Key::Char(typed)),
            '=' | '_' => by_code,
            // This layout has another sign where a US keyboard has plus or minus.
            _ if matches!(self.code, KeyCode::Equal | KeyCode::Minus) => None,
            _ => by_code,
        }
    }

    /// A Latin letter is itself. Other alphabets' letters have no code and go by their place, and
    /// so do the four steering keys, to stay together on a French or a Dvorak keyboard.
    pub fn placed(&self, place_of: fn(char) -> Option<char>) -> Option<PlacedKey> {
        let character = match key_of(self.code) {
            None => self.character().filter(|typed| !"+-".contains(*typed))?,
            Some(Key::Char(letter)) if letter.is_ascii_alphabetic() => letter,
            Some(_) => return None,
        };
        let place = place_of(character)?;
        let steers = !is_command(self.mods) && "wasd".contains(place);
        let is_itself = character.is_ascii_alphabetic() && !steers;
        let key = Key::Char(if is_itself { character } else { place });
        (key_of(self.code) != Some(key)).then_some(PlacedKey { place, key })
    }

    /// What it typed, in lower case. For Ctrl with a letter, Windows types the letter's number.
    fn character(&self) -> Option<char> {
        match self.typed? {
            number @ '\x01'..='\x1A' => Some(char::from(b'a' + number as u8 - 1)),
            typed => typed.to_lowercase().next().filter(|typed| !typed.is_control()),
        }
    }
}

/// Ctrl with Alt is AltGr, which types characters.
pub fn is_command(mods: KeyMods) -> bool {
    (mods.ctrl && !mods.alt) || mods.logo
}

/// Whether a character is text. A Mac also reports its arrows and the like, from U+F700 up.
pub fn is_text(letter: char, mods: KeyMods) -> bool {
    !letter.is_control() && !is_command(mods) && !('\u{F700}'..='\u{F8FF}').contains(&letter)
}

/// What a key of the keypad does with Num Lock off, which shows in its typing nothing.
fn keypad_key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Kp8 => Key::Arrow(Direction::Up),
        KeyCode::Kp2 => Key::Arrow(Direction::Down),
        KeyCode::Kp4 => Key::Arrow(Direction::Left),
        KeyCode::Kp6 => Key::Arrow(Direction::Right),
        KeyCode::Kp7 => Key::Home,
        KeyCode::Kp1 => Key::End,
        KeyCode::Kp9 => Key::PageUp,
        KeyCode::Kp3 => Key::PageDown,
        KeyCode::KpDecimal => Key::Delete,
        _ => return None,
    })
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

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };

    fn stroke(code: KeyCode, typed: Option<char>, mods: KeyMods) -> Stroke {
        Stroke { code, mods, typed, is_repeat: false }
    }

    #[test]
    fn codes_give_their_keys() {
        let codes = [KeyCode::A, KeyCode::Z, KeyCode::Key7, KeyCode::F1, KeyCode::F12];
        let keys = [Key::Char('a'), Key::Char('z'), Key::Char('7'), Key::F(1), Key::F(12)];
        assert_eq!(codes.map(key_of), keys.map(Some));
        assert_eq!([KeyCode::Unknown, KeyCode::Comma].map(key_of), [None, None]);
    }

    #[test]
    fn signs_and_latin_letters_are_the_keys_that_type_them() {
        for (layout, code, typed, mods, expected) in [
            ("US", KeyCode::Equal, '=', PLAIN, Some('+')),
            ("US", KeyCode::Minus, '_', PLAIN, Some('-')),
            ("German on X11", KeyCode::Unknown, '+', PLAIN, Some('+')),
            ("German on Windows", KeyCode::RightBracket, '+', PLAIN, Some('+')),
            ("German on Windows", KeyCode::Slash, '-', PLAIN, Some('-')),
            ("German on Windows", KeyCode::Minus, 'ß', PLAIN, None),
            ("German on Windows", KeyCode::Y, '\x1A', CTRL, Some('z')),
            ("Swedish on Windows", KeyCode::Minus, '+', PLAIN, Some('+')),
            ("Swiss", KeyCode::Key1, '+', PLAIN, Some('+')),
            ("French on Windows", KeyCode::W, 'z', PLAIN, Some('w')),
            ("French on Windows", KeyCode::W, '\x1A', CTRL, Some('z')),
            ("Russian on Windows", KeyCode::N, 'Т', PLAIN, Some('n')),
        ] {
            let key = stroke(code, Some(typed), mods).key();
            assert_eq!(key, expected.map(Key::Char), "{typed:?} in {layout}");
        }
    }

    #[test]
    fn the_keypad_moves_only_with_num_lock_off() {
        let keys = [None, Some('8')].map(|typed| stroke(KeyCode::Kp8, typed, PLAIN).key());
        assert_eq!(keys, [Some(Key::Arrow(Direction::Up)), Some(Key::Char('8'))]);
        assert_eq!(stroke(KeyCode::KpDecimal, Some(','), PLAIN).key(), None);
    }

    #[test]
    fn enter_is_itself_unless_alt_makes_it_full_screen() {
        let keys = [PLAIN, CTRL, KeyMods { alt: true, ..PLAIN }]
            .map(|mods| stroke(KeyCode::Enter, Some('\r'), mods).key());
        assert_eq!(keys, [Key::Enter, Key::Enter, Key::F(11)].map(Some));
    }

    #[test]
    fn the_arrows_of_a_mac_type_nothing() {
        assert_eq!(
            ['ж', '\u{F700}', '\u{F728}'].map(|it| is_text(it, PLAIN)),
            [true, false, false]
        );
    }

    #[test]
    fn a_place_counts_for_other_alphabets_and_for_steering_but_not_for_latin_shortcuts() {
        let place_of = |typed| match typed {
            'т' => Some('n'),
            'z' => Some('w'),
            'a' => Some('q'),
            _ => None,
        };
        for (code, typed, mods, expected) in [
            (KeyCode::Unknown, 'Т', CTRL, Some(('n', 'n'))),
            (KeyCode::Z, 'z', PLAIN, Some(('w', 'w'))),
            (KeyCode::Z, 'z', CTRL, None),
            (KeyCode::A, 'a', PLAIN, None),
            // French as the second layout after Russian.
            (KeyCode::Unknown, 'z', CTRL, Some(('w', 'z'))),
        ] {
            let expected = expected.map(|(place, key)| PlacedKey { place, key: Key::Char(key) });
            assert_eq!(stroke(code, Some(typed), mods).placed(place_of), expected, "{typed}");
        }
    }
}
