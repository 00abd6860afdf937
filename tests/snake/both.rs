//! Steering, timing and pausing, which are the same in both games.

use igroteka::kit::Direction::{Down, Left, Right, Up};
use igroteka::kit::{Key, Phase, Wake};

use crate::table::*;

#[test]
fn arrows_and_wasd_steer_and_the_way_back_is_ignored() {
    let arrows = [Left, Up, Left, Up, Right, Right, Right, Down].map(Key::Arrow);
    let letters = ['a', 'w', 'a', 'w', 'd', 'd', 'd', 's'].map(Key::Char);
    let path = [(11, 10), (11, 9), (10, 9), (10, 8), (11, 8), (12, 8), (13, 8), (13, 9)];
    for keys in [arrows, letters] {
        for mut table in running(&setup()) {
            for (key, cell) in keys.into_iter().zip(path) {
                table.key(key);
                table.steps(1);
                assert_eq!(table.head(), cell);
            }
        }
    }
}

#[test]
fn up_then_left_within_one_step_is_two_turns_and_a_live_snake() {
    for mut table in running(&setup()) {
        table.turn(Up);
        table.turn(Left);
        for cell in [(10, 9), (9, 9), (8, 9), (7, 9)] {
            table.steps(1);
            assert_eq!(table.head(), cell);
        }
        assert!(!table.take_sounds().contains(&"crash"));
    }
}

#[test]
fn a_held_key_turns_only_once() {
    for mut table in running(&setup()) {
        table.key_down(Key::Arrow(Up));
        table.turn(Right);
        (0..9).for_each(|_| table.key_down(Key::Arrow(Up)));
        table.steps(4);
        assert_eq!(table.head(), (13, 9));
    }
}

#[test]
fn the_speed_is_the_same_at_any_frame_rate_and_a_stall_is_one_step() {
    for rate in [5, 30, 144] {
        for mut table in running(&setup()) {
            (0..rate).for_each(|_| table.frame(seconds(1.0) / rate));
            let column = 10 + table.speed as i32;
            assert_eq!(table.head(), (column, 10));
            table.frame(seconds(30.0));
            assert_eq!(table.head(), (column + 1, 10));
        }
    }
}

#[test]
fn the_snake_glides_between_cells() {
    for mut table in running(&setup()) {
        (0..30).for_each(|_| table.expect_speed());
    }
}

#[test]
fn every_kind_of_pause_stops_the_snake_and_ends_in_a_countdown() {
    let pauses: [fn(&mut Table); 6] = [
        |table| table.key(Key::Space),
        |table| table.key(Key::Enter),
        |table| table.key(Key::Char('p')),
        |table| table.click_on("Пауза"),
        |table| table.focus(false),
        |table| table.resize(360, 640),
    ];
    for pause in pauses {
        for mut table in running(&setup()) {
            pause(&mut table);
            table.wait(seconds(60.0));
            assert_eq!((table.head(), table.wake()), ((10, 10), Wake::OnInput));
            assert!(!table.locate("notice").overlaps(&table.locate("head")));

            let mut table = table.killed_and_restarted();
            table.wait(seconds(60.0));
            table.click_on("Продолжить");
            table.turn(Up);
            table.turn(Down);
            table.wait(seconds(1.5));
            assert_eq!(table.head(), (10, 10));
            table.set_off();
            assert_eq!((table.head(), table.length()), ((10, 11), 5));
        }
    }
}

#[test]
fn opening_help_keeps_the_game() {
    for mut table in running(&setup()) {
        table.key(Key::F(1));
        table.wait(seconds(60.0));
        assert!(table.sees("Ведите змейку к яблокам") && table.wake() == Wake::OnInput);
        table.key(Key::Escape);
        table.set_off();
        assert_eq!((table.head(), table.length()), ((11, 10), 5));
    }
}

#[test]
fn an_impossible_save_is_set_aside() {
    let classic = [
        board((30, 5), "LL", (1, 1), &[]),
        board((5, 5), "LDRU", (1, 1), &[]),
        board((5, 5), "LL", (4, 5), &[]),
        board((5, 5), "L?", (1, 1), &[]),
        board((5, 5), "L", (1, 1), &[]),
        board((5, 5), "LL", (1, 1), &[(3, 3)]),
    ];
    let levels = [
        levels_disk(1, 3, 0, &board((1, 5), "LL", (1, 1), &[(3, 3)])),
        levels_disk(1, 3, 7, &board((5, 5), "LL", (1, 1), &[(3, 3)])),
        levels_disk(1, 6, 0, &board((5, 5), "LL", (1, 1), &[(3, 3)])),
        levels_disk(1, 3, 0, &board((5, 5), "LL", (1, 1), &[(0, 3)])),
        levels_disk(1, 3, 0, &board((5, 5), "LL", (1, 1), &[(12, 12)])),
        levels_disk(2, 3, 0, &board((5, 5), "LL", (1, 1), &[(3, 3), (4, 4)])),
    ];
    let classic = classic.map(|board| (classic_disk(&board), CLASSIC));
    for (disk, id) in classic.into_iter().chain(levels.map(|disk| (disk, LEVELS))) {
        let save = disk.read(&format!("{id}.game.json"));
        let table = Table::on(&disk, id);
        table.expect(&["dialog"]);
        assert_eq!(table.length(), 3);
        assert!(disk.names().iter().any(|name| disk.read(name) == save));
    }
}

#[test]
fn a_pause_leaves_the_head_in_view_in_any_row_of_any_screen() {
    for (width, height) in [(800, 650), (360, 640), (320, 568), (568, 320)] {
        for row in 0..24 {
            let classic = classic_disk(&board((15, row), "LLLL", (1, 1), &[]));
            let levels = levels_disk(1, 3, 2, &board((15, row), "LLLL", (1, 1), &[(3, 3)]));
            for (disk, id) in [(classic, CLASSIC), (levels, LEVELS)] {
                let table = Table::open(setup().size(width, height).disk(&disk), id);
                let is_hidden = table.locate("notice").overlaps(&table.locate("head"));
                assert!(!is_hidden, "{id}, row {row}, {width}x{height}");
            }
        }
    }
}

#[test]
fn the_pause_s_card_makes_way_for_a_dialog_and_comes_back() {
    for mut table in running(&setup()) {
        table.key(Key::Space);
        table.key(Key::F(1));
        assert_eq!(table.find("notice"), None);
        table.key(Key::Escape);
        table.expect(&["notice", "Продолжить"]);
    }
}

#[test]
fn the_head_may_chase_the_tail_round_and_round() {
    let classic = classic_disk(&board((9, 10), "LLL", (1, 1), &[]));
    let levels = levels_disk(1, 3, 1, &board((9, 10), "LLL", (1, 1), &[(3, 3)]));
    for (disk, id) in [(classic, CLASSIC), (levels, LEVELS)] {
        let mut table = Table::on(&disk, id);
        table.resume();
        let circle = [(Up, (10, 9)), (Left, (9, 9)), (Down, (9, 10)), (Right, (10, 10))];
        for (way, cell) in circle.repeat(3) {
            table.turn(way);
            table.steps(1);
            assert_eq!(table.head(), cell);
        }
    }
}

#[test]
fn the_program_s_menu_is_within_reach_on_every_screen_and_pauses() {
    for (width, height) in [(800, 650), (320, 568), (568, 320)] {
        for mut table in running(&setup().size(width, height)) {
            table.choose(&["Язык, звук, экран"]);
            table.expect(&["dialog"]);
            table.key(Key::Escape);
            table.expect(&["Продолжить"]);
        }
    }
}

#[test]
fn the_field_grows_with_the_screen() {
    for (width, height) in [(1244, 700), (1700, 900), (1000, 560), (1000, 1780), (568, 320)] {
        for table in running(&setup().size(width, height)) {
            let share = (table.locate("field").size() / table.size()).max_element();
            assert!(share > 0.72, "{:?} takes {share} of {width}x{height}", table.game());
        }
    }
}

#[test]
fn help_in_a_browser_offers_only_what_works_there() {
    for (setup, is_offered) in [(setup(), true), (setup().in_browser(), false)] {
        for mut table in running(&setup) {
            table.key(Key::F(1));
            table.key(Key::End);
            assert!(table.sees("пауза"));
            assert_eq!(table.sees("Ctrl+N"), is_offered);
            assert_eq!(table.sees("с программой"), is_offered && table.game() == Some(LEVELS));
        }
    }
}

#[test]
fn help_under_a_finger_names_no_keys() {
    for mut table in running(&setup()) {
        let names: &[&str] = if table.game() == Some(LEVELS) {
            &["О программе", "Справка"]
        } else {
            &["Справка"]
        };
        for name in names {
            let at = table.locate(name).center();
            table.touch(1, Phase::Down, at);
            table.touch(1, Phase::Up, at);
        }
        assert!(table.sees("поворот"), "{:?}", table.texts());
        for key in ["Ctrl", "F1", "Пробел", "на WASD"] {
            assert!(!table.sees(key), "{key} in {:?}", table.game());
        }
    }
}

#[test]
fn escape_leaves_for_the_launcher_and_the_game_waits_there() {
    for mut table in running(&setup()) {
        let id = table.game().unwrap();
        table.key(Key::Escape);
        assert_eq!(table.game(), None);
        table.follow(id);
        table.expect(&["Продолжить"]);
        assert_eq!((table.head(), table.length()), ((10, 10), 5));
    }
}

#[test]
fn three_turns_wait_in_the_queue_and_a_fourth_is_dropped() {
    for mut table in running(&setup()) {
        [Up, Right, Up, Left].into_iter().for_each(|way| table.turn(way));
        table.steps(4);
        assert_eq!(table.head(), (11, 7));
    }
}

#[test]
fn a_seed_starts_a_new_game_and_decides_its_food_and_obstacles() {
    for table in running(&setup()) {
        let board = |seed| {
            let table = Table::open(setup().disk(table.disk()).seed(seed), table.game().unwrap());
            assert_eq!(table.length(), 3);
            (table.food(), table.cells("obstacle"))
        };
        assert_eq!(board(7), board(7));
        assert_ne!(board(7), board(8));
    }
}
