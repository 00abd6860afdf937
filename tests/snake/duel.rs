//! Classic Snake for two players.

use igroteka::kit::Direction::{Left, Right, Up};
use igroteka::kit::{Key, Phase, vec2};
use igroteka::testing::Setup;

use crate::table::*;

/// A game for two within walls: yellow goes up from (26, 21), and blue down from (3, 8).
fn duel(setup: Setup) -> Table {
    let mut table = Table::open(setup.seed(1), CLASSIC);
    ["Режимы", "Вдвоём", "Стены по краю", "Готово"]
        .into_iter()
        .for_each(|name| table.click_on(name));
    table
}

fn heads(table: &Table) -> [Cell; 2] {
    [table.head(), table.cells("rival-head")[0]]
}

#[test]
fn each_player_steers_one_snake_while_the_other_holds_a_key() {
    let mut table = duel(setup());
    table.set_off();
    table.key_down(Key::Arrow(Left));
    table.key_down(Key::Char('d'));
    table.steps(2);
    assert_eq!(heads(&table), [(24, 20), (5, 9)]);
    table.key_down(Key::Char('w'));
    table.steps(2);
    assert_eq!(heads(&table), [(22, 20), (5, 7)]);
}

#[test]
fn on_a_touch_screen_each_half_steers_one_snake() {
    let mut table = duel(setup().size(844, 390));
    table.set_off();
    let (left, right) = (vec2(200.0, 200.0), vec2(600.0, 200.0));
    table.touch(1, Phase::Down, left);
    table.touch(2, Phase::Down, right);
    table.touch(2, Phase::Drag, right - vec2(30.0, 0.0));
    table.touch(1, Phase::Drag, left + vec2(30.0, 0.0));
    table.steps(2);
    assert_eq!(heads(&table), [(24, 20), (5, 9)]);
}

#[test]
fn the_game_goes_to_three_wins_and_outlasts_a_kill() {
    let mut table = duel(setup());
    let (blue_crashes, yellow_crashes) = (Key::Char('a'), Key::Arrow(Right));
    for (key, title, wins) in [
        (blue_crashes, "Очко жёлтой", "Синяя 0 : 1 Жёлтая"),
        (yellow_crashes, "Очко синей", "Синяя 1 : 1 Жёлтая"),
        (yellow_crashes, "Очко синей", "Синяя 2 : 1 Жёлтая"),
        (yellow_crashes, "Победила синяя!", "Синяя 3 : 1 Жёлтая"),
    ] {
        table.key(key);
        table.settle();
        table.expect(&[title, wins]);
        if key == blue_crashes {
            table = table.killed_and_restarted();
        }
        table.key(Key::Space);
    }
    table.expect(&["Стрелки: 0", "WASD: 0", "countdown"]);
    table.click_on("Рекорды");
    table.expect(&["Здесь ещё никто не набрал очков."]);
}

#[test]
fn head_to_head_is_a_draw() {
    let mut table = duel(setup());
    table.turn(Up);
    table.key(Key::Char('d'));
    table.set_off();
    table.steps(12);
    table.turn(Left);
    table.settle();
    let [yellow, blue] = heads(&table);
    assert!(yellow.1 == blue.1 && yellow.0 - blue.0 <= 2, "{yellow:?} {blue:?}");
    table.expect(&["Ничья", "Синяя 0 : 0 Жёлтая"]);
}
