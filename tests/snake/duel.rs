//! Classic Snake for two players.

use igroteka::kit::Direction::{Left, Right, Up};
use igroteka::kit::{Key, PadButton, Phase, vec2};
use igroteka::testing::Setup;

use crate::table::*;

/// A game for two within walls: yellow goes up from (26, 21), and blue down from (3, 8).
fn duel(setup: Setup) -> Table {
    let mut table = Table::open(setup.seed(1), CLASSIC);
    table.choose(&["Режимы", "Вдвоём", "Друг", "30×30", "Стены по краю"]);
    if table.find("Меню").is_some() {
        table.click_on("Обычно");
    }
    table.click_on("Готово");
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
    for (width, height) in [(844, 390), (390, 844)] {
        let mut table = duel(setup().size(width, height));
        table.resume();
        let [yellow, blue] = ["yellow half", "blue half"].map(|name| table.locate(name));
        let field = table.locate("field");
        assert!(yellow.combine_with(blue).size().abs_diff_eq(field.size(), 0.1));
        assert!(
            yellow.size().abs_diff_eq(blue.size(), 0.1)
                && (yellow.w > yellow.h) == (width < height)
        );
        let (left, right) = (blue.center(), yellow.center());
        table.touch(1, Phase::Down, left);
        table.touch(2, Phase::Down, right);
        table.touch(2, Phase::Drag, right - vec2(30.0, 0.0));
        table.touch(1, Phase::Drag, left + vec2(30.0, 0.0));
        table.steps(2);
        assert_eq!(heads(&table), [(24, 20), (5, 9)]);
    }
}

#[test]
fn two_gamepads_steer_a_snake_each() {
    let mut table = duel(setup());
    table.hold_pad(0, PadButton::Arrow(Left), true);
    table.hold_pad(1, PadButton::Arrow(Right), true);
    table.set_off();
    assert_eq!(heads(&table), [(25, 21), (4, 8)]);
}

#[test]
fn an_arrow_starts_the_next_round() {
    let mut table = duel(setup());
    table.turn(Right);
    table.settle();
    table.turn(Left);
    table.set_off();
    assert_eq!(heads(&table)[0], (25, 21));
}

#[test]
fn the_computer_steers_the_blue_snake_and_its_match_outlasts_a_kill() {
    let mut table = Table::open(setup().seed(1), CLASSIC);
    table.choose(&["Режимы", "Вдвоём", "Средний", "15×15", "Стены по краю", "Готово"]);
    // Against the computer, both sets of keys are the player's.
    table.key(Key::Char('d'));
    table.settle();
    table.expect(&["Синяя 1 : 0 Жёлтая"]);
    let mut table = table.killed_and_restarted();
    assert!(table.sees("Средний соперник"));
    for _ in 0..2 {
        table.key(Key::Space);
        table.settle();
    }
    table.expect(&["Победила синяя!"]);
    assert_ne!(heads(&table)[1].0, 1, "the rival never turned");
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
        table.assert_text_fits();
        if key == blue_crashes {
            table = table.killed_and_restarted();
        }
        table.key(Key::Space);
    }
    table.expect(&["Жёлтая: 0", "Синяя: 0", "countdown"]);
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
