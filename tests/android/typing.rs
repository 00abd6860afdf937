//! The soft keyboard and the clipboard, in The Bug.

use crate::bug::{self, MAZE, as_line, expect_maze, tap_command};

const KEY_0: u8 = 7;
const KEY_V: u8 = 50;
const KEY_ENTER: u8 = 66;
const KEY_BACKSPACE: u8 = 67;
const KEY_VOLUME_UP: u8 = 24;
/// The text that the empty field for a line shows.
const LINE_FIELD: &str = "20x20|2x1|3x4";

#[test]
#[ignore = "needs tests/android/run"]
fn a_field_raises_the_keyboard_and_takes_keys_and_cyrillic() {
    let mut phone = bug::open();
    tap_command(&mut phone, "Load from a line");
    phone.tap(&[LINE_FIELD]);
    phone.expect("keyboard letters");
    phone.key(KEY_0 + 9, '9');
    phone.process.run(&["text\tх12|3х1|3х25"]);
    phone.key(KEY_0 + 7, '7');
    phone.key(KEY_BACKSPACE, '\0');
    // As a keyboard of digits does it.
    phone.process.run(&["erase"]);
    phone.key(KEY_ENTER, '\n');
    expect_maze(&mut phone);
    phone.expect("keyboard hidden");

    tap_command(&mut phone, "Width");
    phone.expect("keyboard digits");
    phone.key(KEY_VOLUME_UP, '\0');
    phone.expect("system key 24");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_maze_is_pasted_and_copied_and_an_emoji_does_no_harm() {
    let mut phone = bug::open();
    for text in ["🐞", MAZE] {
        phone.process.run(&[&format!("copy\t{text}"), &format!("ctrl\t{KEY_V}")]);
        assert_eq!(phone.expect("copied"), text);
        phone.look();
    }
    expect_maze(&mut phone);
    tap_command(&mut phone, "Copy the current field");
    assert_eq!(as_line(phone.expect("copied").as_bytes()), MAZE);
}
