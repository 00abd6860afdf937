//! Swipes and the arrow pad, under one finger and under two.

use igroteka::kit::{Key, Phase, RectExt, Vec2, vec2};

use crate::table::*;

fn on_a_phone() -> [Table; 2] {
    with_pad(640, 360)
}

/// Each game running, with the arrow pad switched on.
fn with_pad(width: u16, height: u16) -> [Table; 2] {
    paused(&setup().size(width, height)).map(|mut table| {
        assert_eq!(table.find("up"), None);
        table.choose(&["Кнопки-стрелки"]);
        table.key(Key::Escape);
        table.resume();
        table
    })
}

fn tap(table: &mut Table, finger: u64, name: &str) {
    let at = table.locate(name).center();
    table.touch(finger, Phase::Down, at);
    table.touch(finger, Phase::Up, at);
}

fn swipe(table: &mut Table, finger: u64, from: Vec2, by: Vec2) {
    table.touch(finger, Phase::Down, from);
    for share in [0.25, 0.5, 1.0] {
        table.touch(finger, Phase::Drag, from + by * share);
    }
    table.touch(finger, Phase::Up, from + by);
}

#[test]
fn one_swipe_around_a_corner_makes_two_turns() {
    for mut table in on_a_phone() {
        let start = table.locate("field").center();
        table.touch(1, Phase::Down, start);
        table.touch(1, Phase::Drag, start + vec2(2.0, 30.0));
        table.touch(1, Phase::Drag, start + vec2(-30.0, 32.0));
        table.touch(1, Phase::Up, start + vec2(-30.0, 32.0));
        table.steps(3);
        assert_eq!(table.head(), (8, 11));
    }
}

#[test]
fn a_phone_can_have_an_arrow_pad_clear_of_the_field() {
    for (width, height) in [(320, 568), (360, 640), (568, 320), (844, 390), (768, 1024)] {
        for mut table in with_pad(width, height) {
            let field = table.locate("field");
            for rect in table.find_all("control").into_iter().chain([table.locate("up")]) {
                assert!(!rect.inset(1.0).overlaps(&field), "{rect:?} at {width}x{height}");
            }
            tap(&mut table, 1, "up");
            tap(&mut table, 1, "left");
            table.steps(3);
            // On a turned field, up is backward.
            assert_eq!(table.head(), if table.is_turned() { (10, 13) } else { (8, 9) });
        }
    }
}

#[test]
fn a_key_of_the_pad_counts_while_the_other_thumb_holds_another() {
    for mut table in on_a_phone() {
        for (finger, key) in [(1, "up"), (2, "left")] {
            let at = table.locate(key).center();
            table.touch(finger, Phase::Down, at);
        }
        // The next step is due at once, before either finger has proved to be no swipe.
        table.steps(4);
        assert_eq!(table.head(), (9, 9));
    }
}

#[test]
fn a_resting_finger_blocks_neither_swipes_nor_buttons() {
    for mut table in on_a_phone() {
        table.touch(1, Phase::Down, vec2(1.0, 300.0));
        let middle = table.locate("field").center();
        swipe(&mut table, 2, middle, vec2(0.0, 40.0));
        table.steps(2);
        assert_eq!(table.head(), (10, 12));
        tap(&mut table, 3, "Пауза");
        tap(&mut table, 4, "Продолжить");
        assert!(table.is_counting_down());
    }
}

#[test]
fn a_thumb_goes_on_steering_after_the_first_one_lifts() {
    for mut table in on_a_phone() {
        let middle = table.locate("field").center();
        table.touch(1, Phase::Down, vec2(1.0, 300.0));
        table.touch(2, Phase::Down, middle);
        table.touch(1, Phase::Up, vec2(1.0, 300.0));
        table.touch(2, Phase::Drag, middle - vec2(0.0, 40.0));
        table.steps(2);
        assert_eq!(table.head(), (10, 8));
    }
}

#[test]
fn a_swipe_that_starts_on_the_pad_goes_its_own_way() {
    // The longer rest has counted as a press, which the swipe takes back.
    for rest in [0.0, 0.04, 0.08] {
        for mut table in on_a_phone() {
            table.steps(0.15);
            let start = table.locate("down").center();
            table.touch(1, Phase::Down, start);
            table.wait(seconds(rest));
            table.touch(1, Phase::Drag, start - vec2(0.0, 40.0));
            table.touch(1, Phase::Up, start - vec2(0.0, 40.0));
            table.steps(2);
            assert!(table.head().1 < 10, "{:?} after {rest} s", table.head());
        }
    }
}

#[test]
fn a_swipe_over_a_button_steers_and_presses_nothing() {
    for name in ["Меню", "Пауза"] {
        let [mut table, _] = on_a_phone();
        let start = table.locate(name).center() + vec2(0.0, 10.0);
        swipe(&mut table, 1, start, vec2(0.0, -20.0));
        table.steps(2);
        table.expect(&["Очки: 20"]);
        assert_eq!((table.head(), table.has_exited()), ((10, 8), false));
    }
}

#[test]
fn rotating_the_phone_pauses_and_costs_no_life() {
    let [_, mut table] = on_a_phone();
    table.resize(360, 640);
    table.wait(seconds(60.0));
    table.expect(&["Пауза", "Жизни: 3"]);
}

#[test]
fn a_card_s_button_over_the_pad_steers_nothing() {
    let mut buttons_over_keys = 0;
    for seed in 0..8 {
        let mut table = Table::open(setup().size(568, 320).disk(&crowded_level(10, seed)), LEVELS);
        table.choose(&["Кнопки-стрелки"]);
        table.key(Key::Escape);
        let button = table.locate("Продолжить");
        let is_over_key = ["up", "down"].iter().any(|key| table.locate(key).overlaps(&button));
        buttons_over_keys += u32::from(is_over_key);
        table.speed = 14.0;
        tap(&mut table, 1, "Продолжить");
        table.set_off();
        assert_eq!(table.head(), (13, 12), "seed {seed}");
    }
    assert!(buttons_over_keys > 0);
}

#[test]
fn a_swipe_just_after_pressing_a_button_steers() {
    for mut table in paused(&setup().size(640, 360)) {
        let button = table.locate("Продолжить").center();
        tap(&mut table, 1, "Продолжить");
        swipe(&mut table, 1, button, vec2(0.0, 40.0));
        table.set_off();
        assert_eq!(table.head(), (9, 11));
    }
}
