//! The levels, the lives and the status bar.

use std::collections::HashSet;

use igroteka::kit::Direction::{self, Down, Left, Right, Up};
use igroteka::kit::{Key, vec2};
use igroteka::testing::Disk;

use crate::pilot::Pilot;
use crate::table::*;

#[test]
fn the_window_has_menus_a_field_and_a_status_bar() {
    let table = Table::open(setup(), LEVELS);
    assert_eq!((table.title(), table.size()), ("Змейка: уровни", vec2(800.0, 650.0)));
    assert_eq!(setup().locale("en").open(LEVELS).title(), "Snake: Levels");
    assert_eq!(table.find_all("grid line").len(), 31 + 23);
    let field = table.locate("field");
    for menu in ["Игра", "Настройки", "О программе"] {
        assert!(table.locate(menu).bottom() < field.y);
    }
    for figure in
        ["Съедено: 0", "На уровне: 0 / 20", "Жизни: 3", "Уровень: 1 / 10", "Рекорд сеанса: 0"]
    {
        assert!(table.locate(figure).y > field.bottom());
    }
    assert_eq!((table.length(), table.cells("obstacle").len()), (3, 3));
}

/// Steers from a countdown to the twentieth meal, checking the speed on the first step.
fn clear_level(table: &mut Table, pilot: &mut Pilot) {
    pilot.obstacles = table.cells("obstacle");
    let (mut meals, mut has_set_off) = (0, false);
    for _ in 0..5000 {
        pilot.food = table.food();
        for way in pilot.plan() {
            table.turn(way);
            if std::mem::replace(&mut has_set_off, true) {
                table.steps(1);
            } else {
                table.set_off();
                table.expect_speed();
            }
            meals += u32::from(pilot.go(way));
        }
        if meals == 20 {
            return;
        }
    }
    panic!("the pilot goes round in circles");
}

#[test]
#[ignore = "slow"]
fn slow_ten_levels_are_steered_through_to_the_victory() {
    let mut table = Table::open(setup().seed(1), LEVELS);
    let (x, y) = table.head();
    let mut pilot =
        Pilot { body: [(x, y), (x - 1, y), (x - 2, y)].into(), obstacles: vec![], food: (0, 0) };
    table.key(Key::Space);
    for level in 1..=10 {
        table.wait(seconds(0.5));
        let meals = 20 * (level - 1);
        table.expect(&[&format!("Уровень {level}"), &format!("Уровень: {level} / 10"), "Жизни: 3"]);
        table.expect(&[&format!("Съедено: {meals}"), "На уровне: 0 / 20"]);
        assert_eq!((table.head(), table.length()), (pilot.body[0], 3 + meals));
        assert_eq!(table.cells("obstacle").len(), 2 + level);
        assert_eq!(table.take_sounds().contains(&"level-up"), level > 1);

        // A life is thrown away on each level, for the next one to refill.
        while table.find("Жизни: 2").is_none() {
            table.wait(seconds(0.5));
        }
        table.wait(seconds(1.5));
        table.key(Key::Space);
        pilot.body = [(x, y), (x - 1, y)].into();
        pilot.body.resize(3 + meals, (x - 2, y));
        clear_level(&mut table, &mut pilot);
        table.speed *= 1.1;
    }
    table.settle();
    table.expect(&["Победа! Ваш счет = 200", "Рекорд за всё время: 200", "На уровне: 20 / 20"]);
    assert_eq!((table.length(), table.journal(LEVELS).unfinished()), (203, vec![]));
}

/// A game with 7 meals eaten, and the turns that crash it, for each thing that can be hit.
fn crashes(lives: u32) -> [(Table, &'static str); 6] {
    let turns: [(Cell, &[Direction], &str); 6] = [
        ((31, 5), &[Right], "Стена!"),
        ((20, 0), &[Up], "Стена!"),
        ((20, 23), &[Down], "Стена!"),
        ((9, 5), &[Up, Left], "Стена!"),
        ((20, 19), &[Down], "Препятствие!"),
        ((20, 5), &[Up, Left, Down], "Свой хвост!"),
    ];
    turns.map(|(head, turns, banner)| {
        let board = board(head, &"L".repeat(9), (1, 22), &[(20, 20)]);
        let mut table = Table::on(&levels_disk(1, lives, 7, &board), LEVELS);
        table.turn(turns[0]);
        table.set_off();
        turns[1..].iter().for_each(|&way| table.turn(way));
        let has_crashed = (0..12).any(|_| {
            table.steps(1);
            table.take_sounds().contains(&"crash")
        });
        assert!(has_crashed);
        (table, banner)
    })
}

#[test]
fn each_kind_of_crash_costs_one_of_five_lives_and_waits_for_a_press() {
    for (mut table, banner) in crashes(5) {
        let stopped_at = table.head();
        table.wait(seconds(600.0));
        table.expect(&[banner, "В запасе 4 жизни", "Жизни: 4"]);
        table.assert_text_fits();
        assert_eq!(table.head(), stopped_at);

        table.turn(Right);
        table.expect(&["burrow", "Съедено: 7", "На уровне: 7 / 20"]);
        assert_eq!((table.head(), table.length()), ((12, 12), 3));
        table.set_off();
        table.steps(10);
        assert_eq!((table.head(), table.length()), ((23, 12), 10));
    }
}

#[test]
fn each_kind_of_crash_ends_a_game_with_no_life_to_spare() {
    for (mut table, _) in crashes(0).into_iter().chain(crashes(1)) {
        table.settle();
        table.expect(&["Игра окончена, Ваш счет = 7", "Рекорд за всё время: 7", "Жизни: 0"]);
        table.assert_text_fits();
    }
}

#[test]
fn a_living_snake_has_a_life_even_with_a_setting_of_none() {
    let mut table =
        Table::on(&levels_disk(1, 0, 0, &board((5, 5), "LL", (1, 1), &[(3, 3)])), LEVELS);
    table.expect(&["Жизни: 1"]);
    table.choose(&[
        "Настройки",
        "Жизней на уровень -",
        "Жизней на уровень -",
        "Жизней на уровень -",
    ]);
    table.ctrl(Key::Char('n'));
    table.expect(&["Жизни: 1"]);
}

#[test]
fn the_third_crash_ends_the_game_by_default() {
    let mut table = Table::open(setup().seed(1), LEVELS);
    table.crash_to_the_end();
    assert_eq!(table.take_sounds().iter().filter(|&&sound| sound == "crash").count(), 3);
    assert!(table.sees("Игра окончена, Ваш счет = "));
}

#[test]
fn a_kill_just_after_a_crash_neither_returns_the_life_nor_takes_another() {
    let [(table, _), ..] = crashes(5);
    let mut table = table.killed_and_restarted();
    table.resume();
    table.expect(&["Жизни: 4", "Съедено: 7"]);
    assert_eq!(table.head(), (13, 12));
}

#[test]
fn the_status_bar_s_record_lasts_as_long_as_the_program() {
    let [(mut table, _), ..] = crashes(0);
    table.click_on("Все игры");
    table.follow(LEVELS);
    table.expect(&["Съедено: 0", "Рекорд сеанса: 7"]);

    let mut table = table.killed_and_restarted();
    table.expect(&["Рекорд сеанса: 0"]);
    table.crash_to_the_end();
    table.expect(&["Рекорд за всё время: 7"]);
}

#[test]
fn the_first_release_s_saves_open() {
    let disk = Disk::default();
    disk.write(
        "snake-levels.game.json",
        include_str!("../fixtures/release-1.0/snake-levels.game.json"),
    );
    disk.write(
        "snake-levels.profile.json",
        include_str!("../fixtures/release-1.0/snake-levels.profile.json"),
    );
    let mut table = Table { speed: 9.0 * 1.21, ..Table::on(&disk, LEVELS) };
    table.expect(&["Съедено: 27", "На уровне: 7 / 20", "Жизни: 2", "Уровень: 3 / 10", "burrow"]);
    assert_eq!((table.head(), table.food()), ((14, 10), (20, 3)));
    assert_eq!(table.cells("obstacle"), [(3, 3), (27, 18), (8, 6)]);
    table.resume();
    table.expect_speed();

    table.ctrl(Key::Char('n'));
    table.expect(&["Жизни: 2", "Уровень: 4 / 10"]);
    assert_eq!((table.length(), table.cells("obstacle").len()), (9, 8));
    table.crash_to_the_end();
    table.expect(&["Рекорд за всё время: 88", "ground #27406E"]);
}

#[test]
fn the_status_bar_is_set_in_one_size_and_well_spaced() {
    for (width, height) in [(800, 650), (620, 610)] {
        let disk = levels_disk(1, 3, 19, &board((25, 5), &"L".repeat(21), (1, 1), &[(3, 3)]));
        let table = Table::open(setup().size(width, height).disk(&disk), LEVELS);
        let captions = ["Съедено", "На уровне", "Жизни", "Уровень", "Рекорд сеанса"];
        for texts in [&captions[..], &["19 / 20", "3"]] {
            let sizes: Vec<_> = texts.iter().map(|text| table.locate(text).h).collect();
            assert!(
                sizes.iter().all(|size| (size / sizes[0] - 1.0).abs() < 0.12),
                "{sizes:?} at {width}x{height}"
            );
        }
        for pair in captions.map(|text| table.locate(text)).windows(2) {
            let is_in_one_row = pair[0].y == pair[1].y;
            assert!(!is_in_one_row || pair[1].x - pair[0].right() > 10.0, "{width}x{height}");
        }
    }
}

#[test]
fn the_last_card_stays_inside_the_wall_on_every_screen() {
    for lang in ["ru", "en"] {
        for (width, height) in [(800, 650), (360, 640), (320, 568), (640, 360), (568, 320)] {
            let disk = levels_disk(1, 1, 0, &board((31, 5), "LL", (1, 1), &[(3, 3)]));
            let mut table =
                Table::open(setup().locale(lang).size(width, height).disk(&disk), LEVELS);
            table.key(Key::Space);
            table.settle();
            let field = table.locate("field");
            let both = field.combine_with(table.locate("notice"));
            assert!(both.size().abs_diff_eq(field.size(), 0.1), "{width}x{height} in {lang:?}");
        }
    }
}

#[test]
fn the_news_of_a_crash_is_clear_of_the_head_on_every_screen() {
    for (mut table, news) in crashes(5) {
        table.settle();
        for (width, height) in [(800, 650), (320, 568), (568, 320)] {
            table.resize(width, height);
            table.expect(&[news]);
            assert!(!table.locate("card").overlaps(&table.locate("head")), "{width}x{height}");
        }
    }
}

/// The colour of the field, and the sprite of the obstacles.
fn look(table: &Table) -> (String, String) {
    let names: Vec<_> = table.scene().into_iter().map(|(name, _)| name).collect();
    let ground = names.iter().find(|name| name.starts_with("ground #")).unwrap();
    let obstacle = names.iter().position(|name| name == "obstacle").unwrap();
    (ground.clone(), names[obstacle - 1].clone())
}

#[test]
fn each_level_has_a_ground_and_obstacles_of_its_own() {
    let looks = (1..=10).map(|level| look(&Table::on(&crowded_level(level, 1), LEVELS)));
    let (grounds, obstacles): (HashSet<_>, HashSet<_>) = looks.unzip();
    assert_eq!((grounds.len(), obstacles.len()), (10, 10));
}

#[test]
fn a_chosen_colour_holds_on_every_level_until_it_is_given_up() {
    let disk = crowded_level(3, 1);
    disk.write(
        "snake-levels.profile.json",
        include_str!("../fixtures/snake-levels/profile-v2.json"),
    );
    let mut table = Table::on(&disk, LEVELS);
    assert_eq!(look(&table), ("ground #1F5C40".into(), "shell".into()));
    ["Настройки", "Цвет фона", "У каждого уровня свой цвет"]
        .into_iter()
        .for_each(|name| table.click_on(name));
    assert_eq!(look(&table.killed_and_restarted()).0, "ground #0E6470");

    // The first release stored that green for everyone who had chosen nothing.
    let (disk, profile) =
        (crowded_level(3, 1), include_str!("../fixtures/snake-levels/profile-v2.json"));
    disk.write("snake-levels.profile.json", profile.replace(r#""version":2"#, r#""version":1"#));
    assert_eq!(look(&Table::on(&disk, LEVELS)).0, "ground #0E6470");
}

#[test]
fn a_bar_shows_the_way_to_the_next_level() {
    let [(table, _), ..] = crashes(5);
    assert_eq!(table.find_all("piece of the way").len(), 7);
}

#[test]
fn the_first_banner_states_the_goal() {
    let mut table = Table::open(setup(), LEVELS);
    table.key(Key::Space);
    table.expect(&["Уровень 1", "Луг. Съешьте 20 яблок"]);
}
