//! What the cards over the field may hide, and when.

use igroteka::kit::Direction::{Down, Left, Up};
use igroteka::kit::Key;

use crate::table::*;

const SCREENS: [(u16, u16); 5] = [(800, 650), (360, 640), (320, 568), (568, 320), (844, 390)];

#[track_caller]
fn expect_nothing_hidden(table: &Table, case: &str) {
    let card = table.locate("card");
    let field = table.locate("field");
    let is_hidden = |(name, rect): &(String, _)| {
        ["obstacle", "apple", "head", "portal"].contains(&name.as_str())
            && field.overlaps(rect)
            && card.overlaps(rect)
    };
    assert_eq!(table.scene().into_iter().find(is_hidden), None, "{case} at {}", table.size());
}

#[test]
fn no_card_before_a_level_hides_an_obstacle_or_the_food() {
    for (width, height) in SCREENS {
        for seed in 0..12 {
            let setup = setup().size(width, height).locale(["ru", "en"][seed as usize % 2]);
            let new_game = Table::open(setup.clone().seed(seed), LEVELS);
            let last_level = Table::open(setup.disk(&crowded_level(10, seed)), LEVELS);
            for mut table in [new_game, last_level] {
                expect_nothing_hidden(&table, &format!("waiting, seed {seed}"));
                table.key(Key::Space);
                expect_nothing_hidden(&table, &format!("counting down, seed {seed}"));
            }
        }
    }
}

#[test]
fn the_countdown_hides_nothing_in_any_maze() {
    for (width, height) in [(800, 650), (320, 568)] {
        for maze in ["corners", "lanes", "beds", "comb", "diamond"] {
            for size in ["", " small"] {
                let disk = crate::boards::with_options(&format!("{maze}{size} portals apples"));
                let table = Table::open(setup().size(width, height).disk(&disk).seed(1), CLASSIC);
                expect_nothing_hidden(&table, maze);
            }
        }
    }
}

#[test]
fn a_crash_is_marked_and_left_in_view_before_any_card() {
    for mut table in running(&setup()) {
        [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
        table.steps(3);
        for _ in 0..10 {
            table.wait(seconds(0.1));
            table.key(Key::Space);
            assert!(table.find("crash").is_some() && table.find("card").is_none());
        }
        table.settle();
        assert!(!table.locate("card").overlaps(&table.locate("head")));
    }
}

#[test]
fn a_screen_reader_hears_of_a_crash() {
    let news = ["Конец Игры. Новый рекорд: 20!", "Свой хвост. В запасе 2 жизни"];
    for (mut table, news) in running(&setup()).into_iter().zip(news) {
        [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
        table.settle();
        assert_eq!(table.take_announcements(), [news]);
    }
}
