//! Classic Snake's options, its daily board and its tables of best scores.

use igroteka::kit::Direction::{Down, Left, Up};
use igroteka::kit::{Date, Key};
use igroteka::testing::Disk;

use crate::table::*;

/// A disk on which these options are chosen.
pub fn with_options(options: &str) -> Disk {
    let disk = Disk::default();
    let profile = format!(r#"{{"version":2,"speed":"normal","options":"{options}","best":[]}}"#);
    disk.write("snake.profile.json", profile);
    disk
}

fn choose(table: &mut Table, names: &[&str]) {
    table.click_on("Режимы");
    names.iter().for_each(|name| table.click_on(name));
    table.click_on("Готово");
}

/// Plays the game with this number from `meals` less one, eats once and bites itself.
fn score(disk: &Disk, options: &str, game: u32, meals: usize) -> Table {
    let board = board((13, 10), &"L".repeat(meals + 1), (14, 10), &[]);
    let game = format!(
        r#"{{"version":2,"speed":"normal","options":"{options}","game":"{game}","board":{board}}}"#
    );
    disk.write("snake.game.json", game);
    let mut table = Table::on(disk, CLASSIC);
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.settle();
    table
}

#[test]
fn every_option_is_off_at_first_and_is_named_and_kept_once_chosen() {
    for (width, height) in [(800, 650), (320, 568), (568, 320)] {
        let mut table = Table::open(setup().size(width, height), CLASSIC);
        let counts = |table: &Table| {
            ["wall", "obstacle", "portal", "apple"].map(|name| table.find_all(name).len())
        };
        assert_eq!(counts(&table), [0, 0, 0, 1]);
        choose(
            &mut table,
            &[
                "Уголки",
                "Крупные клетки, 15×15",
                "Стены по краю",
                "Два портала",
                "Три яблока сразу",
            ],
        );
        let table = table.killed_and_restarted();
        assert_eq!((counts(&table), table.head()), ([1, 24, 2, 3], (7, 7)));
        assert!(table.sees("Уголки · 15×15 · Стены · Порталы · 3 яблока"), "{:?}", table.texts());
        assert!(table.locate("field").w / 15.0 > 19.0, "the cells are large");
        assert!(width > 600 || table.find("up").is_some(), "the pad still fits");
    }
}

#[test]
fn every_hedge_of_a_large_maze_is_drawn_at_full_size() {
    let table = Table::on(&with_options("comb"), CLASSIC);
    let widths = Vec::from_iter(table.find_all("obstacle").iter().map(|hedge| hedge.w.round()));
    assert_eq!(widths, [20.0; 4 * 44]);
}

#[test]
fn a_wall_and_a_hedge_each_end_the_game() {
    for (options, turn, head) in [("open small walls", Left, (0, 7)), ("beds small", Up, (7, 6))] {
        let mut table = Table::open(setup().disk(&with_options(options)).seed(1), CLASSIC);
        table.turn(turn);
        table.settle();
        table.expect(&["Конец Игры"]);
        assert_eq!(table.head(), head);
    }
}

#[test]
fn a_portal_carries_the_snake_across_and_a_save_made_halfway_opens() {
    let mut table =
        Table::open(setup().disk(&with_options("lanes small portals")).seed(1), CLASSIC);
    table.turn(Up);
    table.set_off();
    table.steps(3);
    let table = Table { player: table.player.restart(), speed: 10.0 };
    assert_eq!(table.head(), (7, 10));
    let rows = Vec::from_iter(table.cells("body-tile").into_iter().map(|cell| cell.1));
    assert!(rows.contains(&4) && rows.contains(&11), "{rows:?}");
    assert!(rows.iter().all(|row| !(6..10).contains(row) && *row < 12), "{rows:?}");
}

#[test]
fn a_game_that_has_scored_keeps_its_board_until_the_player_starts_over() {
    let [mut table, _] = running(&setup());
    choose(&mut table, &["Стены по краю"]);
    table.expect(&["Очки: 20", "Режим изменится в новой игре"]);
    assert_eq!(table.find("wall"), None);
    table.click_on("Режимы");
    table.click_on("Начать заново");
    table.expect(&["Очки: 0", "wall"]);
}

#[test]
fn each_board_keeps_its_own_ten_best_scores() {
    let disk = with_options("open");
    for (game, meals) in (1..).zip([5, 12, 3, 9, 4, 11, 6, 10, 7, 8, 8]) {
        score(&disk, "open", game, meals);
    }
    let mut table = score(&disk, "open walls", 99, 3);
    table.expect(&["Новый рекорд: 30!"]);
    table.click_on("Рекорды");
    table.expect(&["Классика", "1. 120", "5. 80", "6. 80", "10. 40"]);
    assert_eq!(table.find("11. 30"), None);
    table.click_on("Готово");
    ["Режимы", "Стены по краю", "Рекорды"].into_iter().for_each(|name| table.click_on(name));
    table.expect(&["1. 30"]);
}

#[test]
fn the_daily_board_is_the_same_for_every_player_and_resumes() {
    let [first, second] = [(1, "open"), (2, "comb small walls")].map(|(seed, options)| {
        let mut table = Table::open(setup().seed(seed).disk(&with_options(options)), CLASSIC);
        table.click_on("Быстро");
        choose(&mut table, &["Поле дня"]);
        let mut table = table.killed_and_restarted();
        assert!(table.sees("Поле дня"));
        table.key(Key::Space);
        table.set_off();
        table.expect_speed();
        ["obstacle", "portal", "apple"].map(|name| table.cells(name))
    });
    assert!(first == second && !first[0].is_empty());
}

#[test]
fn the_second_format_s_saves_open() {
    let disk = Disk::default();
    disk.write("snake.game.json", include_str!("../fixtures/snake/game-v2.json"));
    disk.write("snake.profile.json", include_str!("../fixtures/snake/profile-v2.json"));
    let mut table = Table::on(&disk, CLASSIC);
    table.expect(&["Стрелки: 2", "WASD: 1"]);
    assert_eq!((table.cells("rival-head"), table.cells("apple").len()), (vec![(5, 9)], 3));
    table.click_on("Рекорды");
    table.expect(&["15×15 · Порталы · 3 яблока · Быстро", "1. 90", "2026-12-24"]);
}

#[test]
fn after_midnight_the_daily_board_on_offer_is_the_new_day_s() {
    let mut table = Table::open(setup().today(Date::new(2026, 12, 25).unwrap()), CLASSIC);
    choose(&mut table, &["Поле дня"]);
    table.expect(&["Поле дня 2026-12-25"]);
    table.set_today(Date::new(2026, 12, 26).unwrap());
    table.click_on("Режимы");
    table.expect(&["Поле дня 2026-12-26"]);
}

#[test]
fn an_earlier_day_s_board_opens_again_only_if_its_game_has_scored() {
    let day = |day| Date::new(2026, 12, day).unwrap();
    for (body, shown) in [("RR", "Поле дня 2026-12-26"), ("RRR", "Поле дня 2026-12-25")]
    {
        let mut table = Table::open(setup().today(day(25)), CLASSIC);
        choose(&mut table, &["Поле дня"]);
        let game = String::from_utf8(table.disk().read("snake.game.json").unwrap()).unwrap();
        let disk = Disk::default();
        disk.write("snake.game.json", game.replace(r#""RR""#, &format!("{body:?}")));
        Table::open(setup().today(day(26)).disk(&disk), CLASSIC).expect(&[shown, "Продолжить"]);
    }
}

#[test]
fn each_day_has_its_own_best_scores() {
    for (day, best) in [(24, "Рекорд: 70"), (25, "Рекорд: 0")] {
        let score = r#"{"table":"daily 2026-12-24","game":"1","points":70,"day":"2026-12-24"}"#;
        let profile =
            format!(r#"{{"version":2,"speed":"fast","options":"open","best":[{score}]}}"#);
        let disk = Disk::default();
        disk.write("snake.profile.json", profile);
        let today = Date::new(2026, 12, day).unwrap();
        let mut table = Table::open(setup().today(today).disk(&disk), CLASSIC);
        choose(&mut table, &["Поле дня"]);
        table.expect(&[best]);
    }
}
