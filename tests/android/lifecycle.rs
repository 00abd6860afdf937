//! Starting, stopping, and all that the system does to an app in between.

use crate::bug;
use crate::patience::{cards, turn_a_card};
use crate::support::{Model, Phone};
use igroteka::kit::Rect;

#[test]
#[ignore = "needs tests/android/run"]
fn a_cold_start_draws_the_launcher_clear_of_the_bars_and_then_rests() {
    let mut phone = Phone::at("");
    phone.expect_picture("launcher");
    let size = phone.size();
    let (status_bar, gesture_bar) = (48.0 * Model::DENSITY, 24.0 * Model::DENSITY);
    let clear = Rect::new(0.0, status_bar, size.x, size.y - status_bar - gesture_bar);
    let controls: Vec<_> = phone.settle().find_all("control").collect();
    assert!(!controls.is_empty());
    for control in controls {
        assert_eq!(clear.combine_with(control), clear, "{control:?} is under a bar");
    }
    phone.expect_idle();
}

#[test]
#[ignore = "needs tests/android/run"]
fn an_old_russian_phone_plays_and_leaves_by_the_back_key() {
    let mut phone = Phone::new(Model { language: "ru", ..Model::ANDROID_6 });
    phone.launch("");
    phone.see("Игротека");
    phone.tap(&["tile klondike", "Играть"]);
    phone.until("the cards are dealt", |scene| scene.sees("card ") && !scene.sees("Играть"));
    turn_a_card(&mut phone);
    phone.expect("sound");
    phone.expect_picture("android-6");
    phone.back();
    phone.until("the launcher is back", |scene| scene.game.is_empty());
    phone.back();
    phone.expect("finished");
    phone.process.send(&["destroy"]);
    phone.expect("ended");
    // miniquad sets a swizzle on each new texture, which OpenGL ES 2 lacks and can do without.
    phone.process.faults.retain(|line| line != "GL error 0x500");
}

#[test]
#[ignore = "needs tests/android/run"]
fn coming_back_while_the_app_is_closing_starts_it_afresh() {
    let mut phone = Phone::at("");
    phone.back();
    phone.expect("finished");
    phone.process.send(&["replace"]);
    assert_eq!(phone.expect("restart"), "");
    phone.expect("ended");
}

#[test]
#[ignore = "needs tests/android/run"]
fn home_before_the_first_frame_does_no_harm() {
    let mut phone = Phone::new(Model::ANDROID_16);
    let size = phone.turn();
    phone.process.run(&[&size, "launch\t", "show", "hide"]);
    phone.show();
    phone.expect_picture("launcher-landscape");
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_table_outlasts_home_a_dark_screen_and_turning() {
    let mut phone = Phone::at("klondike/1");
    let table = turn_a_card(&mut phone);
    for away in ["hide", "stop"] {
        phone.process.run(&[away]);
        phone.show();
        assert_eq!(cards(&mut phone), table, "after {away}");
    }
    phone.rotate();
    phone.expect_picture("klondike-landscape");
    assert_ne!(cards(&mut phone), table, "the layout follows the screen");
    // It is turned back while out of sight.
    phone.home();
    phone.turn();
    phone.show();
    assert_eq!(cards(&mut phone), table);
    phone.expect_picture("klondike");
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_table_outlasts_its_activity() {
    let mut phone = Phone::at("klondike/1");
    for change in ["recreate", "replace"] {
        let table = turn_a_card(&mut phone);
        phone.process.run(&[change]);
        assert_eq!(cards(&mut phone), table, "after {change}");
        phone.expect_picture(change);
    }
    turn_a_card(&mut phone);
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_table_outlasts_its_process() {
    let mut phone = Phone::at("klondike/1");
    let table = turn_a_card(&mut phone);
    phone.home();
    phone.kill_and_restore();
    phone.show();
    assert_eq!(cards(&mut phone), table);
}

#[test]
#[ignore = "needs tests/android/run"]
fn the_table_outlasts_a_context_that_is_lost_out_of_sight_or_in_it() {
    let mut phone = Phone::at("klondike/1");
    let while_hidden = ["hide", "lose-context", "show"];
    let while_playing = ["lose-context", "lay-out"];
    for commands in [&while_hidden[..], &while_playing[..]] {
        let table = turn_a_card(&mut phone);
        phone.process.send(commands);
        if commands == while_playing {
            // The frame that is lost tells the one after it.
            let frames = phone.process.frames;
            phone.process.until("a frame is lost", |process| process.frames > frames);
            phone.process.send(&["lay-out"]);
        }
        let page = phone.expect("restart");
        phone.expect("ended");
        // miniquad's panic is in the log, on two lines.
        phone
            .process
            .faults
            .retain(|line| !line.contains("miniquad") && !line.contains("res != 0"));
        phone.replace_process();
        phone.launch(&page);
        assert_eq!(cards(&mut phone), table, "after {commands:?}");
    }
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_moving_game_rests_out_of_sight_even_if_it_was_turned_as_it_went() {
    let mut phone = Phone::at("orchard");
    phone.tap(&["Play: Meadow"]);
    let pad = phone.locate("pad Left").center();
    phone.press(0, pad);
    phone.until("the game runs", |scene| scene.is_moving);
    let turn = phone.turn();
    phone.process.run(&[&turn, "lay-out", "stop"]);
    phone.expect_idle();
    phone.show();
    phone.expect_picture("orchard-paused");
    phone.home();
    phone.expect_idle();
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_search_rests_out_of_sight() {
    let mut phone = bug::open();
    phone.tap(&["Improve", "Build a new maze"]);
    phone.see("Stop the search");
    phone.home();
    phone.expect_idle();
    phone.show();
    phone.tap(&["Stop the search"]);
}
