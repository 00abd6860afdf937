//! Classic Snake.

use igroteka::kit::Direction::{Down, Left, Up};
use igroteka::kit::{Key, Wake, vec2};
use igroteka::testing::Disk;

use crate::table::*;

/// A snake of five cells, worth 20 points, with the food just ahead.
fn before_a_meal() -> Table {
    Table::on(&classic_disk(&board((9, 10), "LLLL", (10, 10), &[])), CLASSIC)
}

#[test]
fn the_window_has_a_grid_with_the_buttons_and_the_score_at_its_right() {
    let mut table = Table::open(setup(), CLASSIC);
    assert_eq!((table.title(), table.size()), ("Игра \"Змейка\"", vec2(800.0, 650.0)));
    assert_eq!(setup().locale("en").open(CLASSIC).title(), "Snake");
    let field = table.locate("field");
    assert_eq!((field.size(), table.find_all("grid line").len()), (vec2(600.0, 600.0), 2 * 29));
    for name in ["Новая игра", "Выход", "Очки: 0"] {
        assert!(table.locate(name).x > field.right());
    }
    table.expect(&["lawn-tile", "head", "body-tile", "apple"]);
    table.click_on("Выход");
    assert!(table.has_exited());
}

#[test]
fn the_snake_starts_in_the_centre_going_left_and_comes_back_on_the_right() {
    let mut table = Table::open(setup().seed(1), CLASSIC);
    assert_eq!((table.head(), table.length()), ((15, 15), 3));
    table.set_off();
    table.steps(14);
    assert_eq!(table.head(), (0, 15));
    table.steps(1);
    assert_eq!(table.head(), (29, 15));
    assert!(table.cells("body-tile").contains(&(0, 15)), "the body is still on the left");
}

#[test]
fn a_meal_is_ten_points_and_a_cell_and_is_saved_at_once() {
    let mut table = before_a_meal();
    table.resume();
    assert!(table.take_sounds().contains(&"eat"));
    let food = table.food();
    let mut table = table.killed_and_restarted();
    table.expect(&["Очки: 30", "Рекорд: 30"]);
    assert_eq!((table.head(), table.length(), table.food()), ((10, 10), 6, food));

    table.click_on("Новая игра");
    table.expect(&["Очки: 0", "Рекорд: 30"]);
    assert_eq!((table.head(), table.length()), ((15, 15), 3));
}

#[test]
fn a_bite_ends_the_game_with_a_picture() {
    let mut table = before_a_meal();
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.steps(3);
    table.key(Key::Space);
    table.settle();
    table.expect(&["Конец Игры", "coil", "face-dazed", "Новый рекорд: 30!"]);
    table.assert_text_fits();
    assert_eq!((table.head(), table.wake()), ((9, 9), Wake::OnInput));
    assert_eq!(table.journal(CLASSIC).unfinished(), []);
    table.key(Key::Space);
    table.expect(&["Очки: 0", "countdown"]);
}

#[test]
fn food_lands_on_the_last_free_cell_and_eating_it_wins() {
    // Row after row, with the first two cells of the top row left free.
    let rows = (0..30).map(|row| ["R", "L"][row % 2].repeat(if row == 0 { 27 } else { 29 }));
    let body = rows.collect::<Vec<_>>().join("D");
    let mut table = Table::on(&classic_disk(&board((2, 0), &body, (1, 0), &[])), CLASSIC);
    table.resume();
    assert_eq!(table.food(), (0, 0));
    table.settle();
    table.expect(&["Победа!", "face-proud", "Очки: 8970"]);
}

#[test]
fn each_speed_has_its_own_pace_and_best_score() {
    let mut table = before_a_meal();
    table.resume();
    table.click_on("Быстро");
    table.expect(&["Очки: 30", "Скорость изменится в новой игре"]);
    table.resume();
    table.expect_speed();

    table.ctrl(Key::Char('n'));
    for (name, speed, best) in [("Быстро", 15.0, 0), ("Обычно", 10.0, 30), ("Медленно", 6.0, 0)]
    {
        table.click_on(name);
        table.speed = speed;
        table.expect(&[&format!("Рекорд: {best}")]);
        table.set_off();
        table.expect_speed();
    }
}

#[test]
fn a_speed_that_waits_for_the_next_game_says_so_also_after_a_restart() {
    let mut table = before_a_meal();
    table.click_on("Быстро");
    let mut table = table.killed_and_restarted();
    table.expect(&["В новой игре"]);
    table.click_on("Обычно");
    table.expect(&["Скорость"]);
}

#[test]
fn the_first_release_s_saves_open() {
    let disk = Disk::default();
    disk.write("snake.game.json", include_str!("../fixtures/release-1.0/snake.game.json"));
    disk.write("snake.profile.json", include_str!("../fixtures/release-1.0/snake.profile.json"));
    let mut table = Table { speed: 15.0, ..Table::on(&disk, CLASSIC) };
    table.expect(&["Очки: 40", "Рекорд: 130"]);
    assert_eq!((table.head(), table.food()), ((1, 8), (4, 8)));
    table.resume();
    table.expect_speed();
    table.ctrl(Key::Char('n'));
    table.expect(&["Рекорд: 70"]);
    table.click_on("Обычно");
    table.expect(&["Рекорд: 250"]);
}

#[test]
fn a_game_short_of_the_best_score_ends_with_both_figures() {
    let disk = classic_disk(&board((9, 10), "LLLL", (1, 1), &[]));
    disk.write("snake.profile.json", r#"{"version":1,"speed":"normal","best":[0,250,0]}"#);
    let mut table = Table::on(&disk, CLASSIC);
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.settle();
    table.expect(&["Конец Игры", "Очки: 20. Рекорд: 250"]);
    table.click_on("Ещё раз");
    table.expect(&["Очки: 0", "Рекорд: 250", "countdown"]);
}

#[test]
fn a_record_that_fell_before_a_reload_is_still_told() {
    let disk = classic_disk(&board((9, 10), "LLLLLL", (10, 10), &[]));
    disk.write("snake.profile.json", r#"{"version":1,"speed":"normal","best":[0,40,0]}"#);
    let mut table = Table::on(&disk, CLASSIC);
    table.resume();
    let mut table = table.killed_and_restarted();
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.settle();
    table.expect(&["Новый рекорд: 50!"]);
}
