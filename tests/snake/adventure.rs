//! The adventure: its levels, its map, its stars and its skins.

use igroteka::kit::{Direction, Key};

use crate::table::*;

const ROUTES: &str = include_str!("../fixtures/snake-adventure/routes.txt");

/// The recorded route of the level with this index.
fn route(level: usize) -> &'static str {
    ROUTES.lines().nth(level).unwrap().split_once(' ').unwrap().1
}

/// Swipes along a route, from a snake that is ready. Any new rules are read first.
fn follow(table: &mut Table, route: &str) {
    if table.find("dialog").is_some() {
        table.key(Key::Enter);
    }
    for (index, letter) in route.chars().enumerate() {
        table.swipe(Direction::ALL["URDL".find(letter).unwrap()]);
        table.frame(seconds(if index == 0 { 0.125 } else { 0.25 }));
    }
}

fn finish(table: &mut Table, route: &str) {
    follow(table, route);
    table.wait(seconds(1.5));
}

#[test]
fn the_first_level_tells_its_rules_and_is_finished_by_swipes_upright() {
    let mut table = Table::open(setup().size(390, 844), ADVENTURE);
    assert!(table.sees("Съешьте все яблоки"));
    finish(&mut table, route(0));
    assert_eq!(table.find_all("earned star").len(), 3);
    table.click_on("Дальше");
    assert!(table.sees("Ключ открывает") && !table.sees("Съешьте все яблоки"));

    let mut table = table.killed_and_restarted();
    table.key(Key::Enter);
    table.click_on("Карта");
    table.expect(&["Звёзд: 3 из 90"]);
    table.assert_text_fits();
    table.click_on("1-4");
    assert!(table.find("dialog").is_some(), "a level far ahead is shut");
    table.click_on("1-3");
    assert!(table.find("dialog").is_none() && table.sees("Сад 1-3"));
}

#[test]
fn a_slow_route_misses_a_star_and_does_not_take_back_a_better_result() {
    let mut table = Table::open(setup(), ADVENTURE);
    finish(&mut table, route(0));
    table.click_on("Заново");
    finish(&mut table, &format!("{}{}", "ULDR".repeat(4), route(0)));
    assert_eq!(table.find_all("earned star").len(), 2);
    table.assert_text_fits();
    table.click_on("Карта");
    table.expect(&["Звёзд: 3 из 90"]);
}

#[test]
fn a_level_outlasts_a_kill_and_a_visit_to_another() {
    let mut table = Table::open(setup(), ADVENTURE);
    follow(&mut table, &route(0)[..12]);
    table.key(Key::Space);
    let mut table = table.killed_and_restarted();
    let head = table.head();
    table.expect(&["Съедено: 2/8"]);
    table.choose(&["Карта", "1-2", "Играть", "Карта", "1-1"]);
    assert_eq!((table.head(), table.length()), (head, 5));

    table.choose(&["Заново"]);
    table.expect(&["Съедено: 0/8", "ready"]);
    assert_eq!(table.journal(ADVENTURE).unfinished(), []);
}

#[test]
fn stars_earn_a_skin_that_the_other_snakes_wear_too() {
    let mut table = Table::open(setup(), ADVENTURE);
    table.choose(&["Играть", "Карта", "Зигзаг", "Готово"]);
    table.expect(&["body-tile"]);
    for level in 0..4 {
        finish(&mut table, route(level));
        assert_eq!(table.sees("Новая раскраска"), level == 3);
        table.key(Key::Space);
    }
    table.choose(&["Карта", "Зигзаг", "Готово"]);
    table.follow(CLASSIC);
    assert!(table.find("grass-body-tile").is_some() && table.find("body-tile").is_none());
}

#[test]
fn the_first_card_hides_nothing_of_any_level() {
    for (width, height) in [(800, 650), (390, 844)] {
        let mut table = Table::open(setup().size(width, height), ADVENTURE);
        for (id, _) in ROUTES.lines().filter_map(|line| line.split_once(' ')) {
            table.follow(&format!("{ADVENTURE}/{id}"));
            if table.find("dialog").is_some() {
                table.key(Key::Enter);
            }
            let card = table.locate("card");
            for name in ["obstacle", "apple", "head", "key", "gate", "hedgehog", "mouse"] {
                let is_hidden = table.find_all(name).iter().any(|it| card.contains(it.center()));
                assert!(!is_hidden, "{name} in {id} at {width}x{height}");
            }
        }
    }
}

#[test]
fn only_a_level_that_brings_something_new_begins_with_its_rule() {
    let mut table = Table::open(setup(), ADVENTURE);
    let mut told = Vec::new();
    for (id, _) in ROUTES.lines().filter_map(|line| line.split_once(' ')) {
        table.follow(&format!("{ADVENTURE}/{id}"));
        told.extend(table.find("dialog").map(|_| id));
    }
    assert_eq!(
        told.join(" "),
        "first-bites garden-gate way-through no-walls prickles first-mouse company"
    );
}
