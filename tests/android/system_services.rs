//! Gamepads, the share sheet and the system's setting for animations.

use crate::patience::cards;
use crate::support::Phone;

const A: &str = "button\t5\t96";
const B: &str = "button\t5\t97";

#[test]
#[ignore = "needs tests/android/run"]
fn a_gamepad_plays_and_its_drift_draws_no_frame() {
    let mut phone = Phone::at("orchard");
    phone.process.run(&["stick\t5\t0\t0.3", B]);
    phone.until("the launcher shows", |scene| scene.game.is_empty());
    phone.see("Go back");
    phone.expect_idle();
    let frames = phone.process.frames;
    phone.process.run(&["stick\t5\t0.2\t0.4", "stick\t5\t-0.3\t0.1"]);
    phone.expect_idle();
    assert_eq!(phone.process.frames, frames);

    phone.process.run(&["stick\t5\t0\t1", "stick\t5\t0\t0", "unplug\t5"]);
    phone.until("the legend goes", |scene| !scene.sees("Go back"));
    phone.process.run(&[A]);
    phone.see("Go back");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_link_goes_to_the_share_sheet() {
    let mut phone = Phone::at("bug");
    phone.tap(&["Try the puzzles", "Make a puzzle", "Walls +"]);
    phone.see("Proved");
    phone.tap(&["Share"]);
    assert!(phone.expect("shared").contains("#bug/puzzle/"));
}

#[test]
#[ignore = "needs tests/android/run"]
fn with_animations_removed_a_card_is_turned_at_once() {
    let mut phone = Phone::at("klondike/1");
    phone.process.run(&["set\tanimator_duration_scale\t0"]);
    let before = cards(&mut phone);
    phone.tap(&["Stock"]);
    assert!(!phone.look().is_moving);
    assert_ne!(cards(&mut phone), before);
}
