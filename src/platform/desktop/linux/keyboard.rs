//! Where the letter keys are. miniquad names a key only by what the first layout puts on it.

use super::library::library;
use std::sync::LazyLock;
use x11rb::protocol::xproto::ConnectionExt;
use x11rb::rust_connection::RustConnection;

/// The rows of a US keyboard, each with X's code for its first key.
const ROWS: [(u8, &str); 3] = [(24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm")];
const FIRST_CODE: u8 = 24;
const LAST_CODE: u8 = 58;
/// The symbols of the left and the right Ctrl.
const CTRL: [u32; 2] = [0xFFE3, 0xFFE4];

static SERVER: LazyLock<Option<RustConnection>> =
    LazyLock::new(|| Some(RustConnection::connect(None).ok()?.0));
static XKB: LazyLock<Option<Xkb>> = LazyLock::new(Xkb::load);

library! {
    Xkb = "libxkbcommon.so.0";
    fn xkb_keysym_to_utf32(u32) -> u32;
}

/// The code of each letter key, with the letter that it has on a US keyboard.
fn places() -> impl Iterator<Item = (u8, char)> {
    ROWS.into_iter().flat_map(|(first, letters)| (first..).zip(letters.chars()))
}

/// The US letter of the key that types this character. Earlier layouts count first.
pub fn place_of(character: char) -> Option<char> {
    let asked = SERVER.as_ref()?.get_keyboard_mapping(FIRST_CODE, LAST_CODE - FIRST_CODE + 1);
    let (map, xkb) = (asked.ok()?.reply().ok()?, XKB.as_ref()?);
    let columns = usize::from(map.keysyms_per_keycode);
    (0..columns).find_map(|column| {
        places().find_map(|(code, letter)| {
            let symbol = *map.keysyms.get(usize::from(code - FIRST_CODE) * columns + column)?;
            // SAFETY: it only looks a number up in a table.
            (unsafe { (xkb.xkb_keysym_to_utf32)(symbol) } == u32::from(character)).then_some(letter)
        })
    })
}

/// Whether the key with this code is a Ctrl, which Caps Lock too can be made.
pub fn is_ctrl(code: u8) -> bool {
    let symbol = || {
        let map = SERVER.as_ref()?.get_keyboard_mapping(code, 1).ok()?.reply().ok()?;
        map.keysyms.first().copied()
    };
    symbol().is_some_and(|symbol| CTRL.contains(&symbol))
}

/// Whether the key that has this letter on a US keyboard is down.
pub fn is_place_down(letter: char) -> bool {
    let is_down = || {
        let (code, _) = places().find(|&(_, other)| other == letter)?;
        let keys = SERVER.as_ref()?.query_keymap().ok()?.reply().ok()?.keys;
        Some(keys[usize::from(code / 8)] >> (code % 8) & 1 == 1)
    };
    is_down().unwrap_or(false)
}
