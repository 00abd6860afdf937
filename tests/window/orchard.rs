//! Orchard under a real keyboard.

use crate::desktop::{Desktop, until};
use crate::keys::{KEY_D, KEY_R};

#[test]
#[ignore = "needs Xvfb"]
fn a_russian_letter_is_held_until_its_own_key_is_let_go() {
    let desktop = Desktop::with_layout("ru");
    let window = desktop.open(&["orchard"]);
    // On a busy machine two of these may fall in one frame, and then the level starts again.
    until("a run goes on after a jump, and then stops", || {
        for input in [
            ["key", "Return"],
            ["key", KEY_R],
            ["keydown", KEY_D],
            ["keydown", "space"],
            ["keyup", "space"],
            ["keyup", KEY_D],
            ["key", "Escape"],
        ] {
            window.xdotool(&input);
            window.picture();
        }
        let save = desktop.saved("orchard.journal");
        save.replace(|letter: char| letter.is_ascii_digit(), "").contains("RJ R -\"")
    });
}
