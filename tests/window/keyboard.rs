//! Real keys on other layouts, held as long as a hand holds them.

use crate::desktop::{Desktop, Window, until};
use std::fs;

/// X's code for the keypad's 2.
const KEYPAD_DOWN: &str = "88";

/// Holds Ctrl and a letter for long enough that the letter repeats.
fn hold_with_ctrl(window: &Window, letter: &str) {
    window.xdotool(&["keydown", "ctrl", "keydown", letter, "sleep", "0.8"]);
    window.xdotool(&["keyup", letter, "keyup", "ctrl"]);
}

/// Presses a key, and waits until the picture changes.
#[track_caller]
fn expect_effect(window: &Window, code: &str, what: &str) {
    let mut before = window.picture();
    until("the picture is at rest", || std::mem::replace(&mut before, window.picture()) == before);
    window.key(code);
    until(what, || window.picture() != before);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_held_copy_or_cut_never_empties_the_clipboard() {
    let mut desktop = Desktop::new();
    let offered = desktop.data_dir().join(".offered");
    fs::write(&offered, "precious").unwrap();
    let mut xclip = desktop.command("xclip");
    desktop.start(xclip.args(["-quiet", "-selection", "clipboard"]).arg(offered));
    let paste = || desktop.tool("timeout", &["5", "xclip", "-o", "-sel", "clipboard"]);
    until("the text is on offer", || paste() == "precious");

    let window = desktop.open(&["bug"]);
    hold_with_ctrl(&window, "x");
    expect_effect(&window, "Down", "the keys have all been taken");
    assert_eq!(paste(), "precious");

    hold_with_ctrl(&window, "c");
    expect_effect(&window, "Down", "the keys have all been taken");
    assert!(paste().contains('х'), "the maze's line is on offer, not {:?}", paste());
}

#[test]
#[ignore = "needs Xvfb"]
fn the_key_that_types_plus_zooms_on_any_layout() {
    for (layout, code) in [("de", "35"), ("es", "35"), ("it", "35"), ("se", "20")] {
        let desktop = Desktop::with_layout(layout);
        let window = desktop.open(&["bug"]);
        expect_effect(&window, code, &format!("plus zooms in the layout {layout}"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keypad_has_arrows_while_num_lock_is_off() {
    let desktop = Desktop::new();
    expect_effect(&desktop.open(&["bug"]), KEYPAD_DOWN, "the cursor moves");
}
