//! Every game of the registry, and the games that are not of cards by their own gestures.

use crate::bug::{self, saved_maze};
use crate::support::{Phone, Scene};
use igroteka::games;
use igroteka::kit::vec2;
use igroteka::registry::Entry;
use igroteka::testing::Setup;

#[test]
#[ignore = "needs tests/android/run"]
fn every_game_opens_by_touch_turns_survives_home_and_is_left_by_back() {
    let mut phone = Phone::at("");
    // The gallery's games share their screen with those that have a tile.
    let launcher = Setup::new(games::registry()).launcher();
    let ids: Vec<_> = games::registry().entries().iter().map(Entry::id).collect();
    for id in ids.into_iter().filter(|id| launcher.find(&format!("tile {id}")).is_some()) {
        phone.tap(&[&format!("tile {id}")]);
        phone.until(id, |scene| scene.game == id);
        phone.expect_picture(&format!("{id}-opened"));
        phone.rotate();
        phone.home();
        assert_eq!(phone.expect("state"), id);
        phone.show();
        phone.expect_picture(&format!("{id}-turned"));
        phone.rotate();
        // Back closes whatever is open first.
        for _ in 0..5 {
            if phone.look().game == id {
                phone.back();
            }
        }
        assert_eq!(phone.look().game, "", "Back does not leave {id}");
    }
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_swipe_steers_each_snake() {
    let head = |scene: &Scene| scene.find("head").map(|head| head.center());
    for id in ["snake", "snake-levels"] {
        let mut phone = Phone::at(&format!("{id}/1"));
        let start = head(phone.look()).unwrap();
        let field = phone.look().find("field").unwrap();
        let corner = field.point() + vec2(field.w / 4.0, 20.0);
        phone.drag(corner, corner + vec2(100.0, 0.0));
        phone.process.until("the snake goes right", |process| {
            head(&process.scene).is_some_and(|head| head.x > start.x + 20.0)
        });
    }
}

#[test]
#[ignore = "needs tests/android/run"]
fn two_thumbs_run_and_jump_at_once_in_orchard() {
    let mut phone = Phone::at("orchard");
    phone.rotate();
    phone.tap(&["Play: Meadow"]);
    let [right, jump] = ["pad Right", "pad Up"].map(|pad| phone.locate(pad).center());
    phone.press(0, right);
    phone.look();
    phone.press(1, jump);
    phone.expect_picture("orchard");
    phone.lift(0);
    phone.look();
    phone.look();
    phone.home();
    // The save lists what was held at each step: `R24 RJ10` is Right, then Right with Jump.
    let save = phone.saved("orchard.journal");
    let held: String = save.chars().filter(|letter| !letter.is_ascii_digit()).collect();
    assert!(held.contains("R RJ J"), "{save}");
}

#[test]
#[ignore = "needs tests/android/run"]
fn a_finger_builds_walls_for_the_bug_and_two_zoom() {
    let mut phone = bug::open();
    let middle = phone.locate("field").center();
    let aside = vec2(60.0, 0.0);
    phone.drag(middle - aside, middle + aside);
    phone.home();
    let built = saved_maze(&phone.save_path("bug.journal"));
    assert!(built.matches('|').count() > 2, "{built}");
    phone.show();

    assert!(!phone.look().sees("scroll bar"));
    phone.press(0, middle - aside / 2.0);
    phone.press(1, middle + aside / 2.0);
    phone.slide(0, middle - aside * 2.0);
    phone.slide(1, middle + aside * 2.0);
    phone.lift(0);
    phone.lift(1);
    phone.see("scroll bar");
    phone.home();
    assert_eq!(saved_maze(&phone.save_path("bug.journal")), built);
}
