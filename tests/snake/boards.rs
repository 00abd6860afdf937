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
    table.choose(&["Режимы"]);
    names.iter().for_each(|name| table.click_on(name));
    table.click_on("Готово");
}

/// Plays a game from `meals` less one, eats once and bites itself.
fn score(disk: &Disk, options: &str, meals: usize) -> Table {
    let board = board((13, 10), &"L".repeat(meals + 1), (14, 10), &[]);
    let game = format!(r#"{{"version":2,"speed":"normal","options":"{options}","board":{board}}}"#);
    disk.write("snake.game.json", game);
    let mut table = Table::on(disk, CLASSIC);
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.settle();
    table
}

/// A disk on which the classic board has these scores, all from one day.
pub fn with_scores(scores: &[u32]) -> Disk {
    let score = |(game, points)| {
        format!(
            r#"{{"table":"normal open","game":"a{game}","points":{points},"day":"2026-01-02"}}"#
        )
    };
    let best = scores.iter().enumerate().map(score).collect::<Vec<_>>().join(",");
    let disk = Disk::default();
    let profile = format!(r#"{{"version":2,"speed":"normal","options":"open","best":[{best}]}}"#);
    disk.write("snake.profile.json", profile);
    disk
}

#[test]
fn every_option_is_off_at_first_and_is_named_and_kept_once_chosen() {
    for (width, height) in [(800, 650), (320, 568), (568, 320)] {
        let mut table = Table::open(setup().size(width, height), CLASSIC);
        let counts = |table: &Table| {
            let walls = table.find_all("wall").len();
            [
                walls,
                table.cells("obstacle").len(),
                table.cells("portal").len(),
                table.cells("apple").len(),
            ]
        };
        assert_eq!(counts(&table), [0, 0, 0, 1]);
        choose(
            &mut table,
            &["Уголки", "15×15", "Стены по краю", "Два портала", "Три яблока сразу"],
        );
        let table = table.killed_and_restarted();
        assert_eq!((counts(&table), table.head()), ([1, 24, 2, 3], (7, 7)));
        assert!(table.sees("Уголки · 15×15 · Стены · Порталы · 3 яблока"), "{:?}", table.texts());
        assert!(table.locate("field").w / 15.0 > 19.0, "the cells are large");
    }
}

#[test]
fn every_hedge_of_a_large_maze_is_drawn_at_full_size() {
    let table = Table::on(&with_options("comb"), CLASSIC);
    let widths: Vec<_> = table.find_all("obstacle").iter().map(|hedge| hedge.w.round()).collect();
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
    let rows: Vec<_> = table.cells("body-tile").into_iter().map(|cell| cell.1).collect();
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
    table.click_on("Новая игра");
    table.expect(&["Очки: 0", "wall"]);
}

#[test]
fn each_board_keeps_its_own_ten_best_scores() {
    let scores = [120, 110, 100, 90, 80, 70, 60, 50, 40, 30];
    let mut table = score(&with_scores(&scores), "open", 8);
    table.click_on("Рекорды");
    table.expect(&["Классика", "1. 120", "5. 80", "6. 80", "10. 40"]);
    assert_eq!((table.find("11. 30"), table.locate("this game")), (None, table.locate("6. 80")));

    // The next game has no walls, but the table is that of the game just played.
    let mut table = score(&with_scores(&scores), "open walls", 3);
    table.expect(&["Новый рекорд: 30!"]);
    table.click_on("Рекорды");
    table.expect(&["Стены", "1. 30"]);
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
        table.speed = 6.0;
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
    table.expect(&["Жёлтая: 2", "Синяя: 1"]);
    assert_eq!((table.cells("rival-head"), table.cells("apple").len()), (vec![(5, 9)], 3));
    table.ctrl(Key::Char('n'));
    table.click_on("Рекорды");
    table.expect(&["15×15 · Порталы · 3 яблока · Быстро", "1. 90"]);
    assert!(table.sees("24 декабря 2026"));
}

#[test]
fn after_midnight_the_daily_board_on_offer_is_the_new_day_s() {
    let mut table = Table::open(setup().today(Date::new(2026, 12, 25).unwrap()), CLASSIC);
    choose(&mut table, &["Поле дня"]);
    table.expect(&["Поле дня: 25 декабря"]);
    table.set_today(Date::new(2026, 12, 26).unwrap());
    table.click_on("Режимы");
    table.expect(&["Поле дня: 26 декабря"]);
}

#[test]
fn the_daily_board_waits_for_the_player_and_earlier_days_can_be_played() {
    let mut table = Table::open(setup().today(Date::new(2026, 12, 25).unwrap()), CLASSIC);
    choose(&mut table, &["Поле дня", "День назад", "День назад"]);
    let head = table.head();
    table.wait(seconds(60.0));
    let mut table = table.killed_and_restarted();
    table.expect(&["Поле дня: 23 декабря", "ready"]);
    assert_eq!(table.head(), head);
    choose(&mut table, &["День вперёд", "День вперёд", "День вперёд"]);
    table.expect(&["Поле дня: 25 декабря"]);
}

#[test]
fn a_daily_game_of_the_last_release_keeps_its_square_board_and_wins_its_day() {
    let hedges = Table::on(&with_options("corners small"), CLASSIC).cells("obstacle");
    let board = board((12, 7), &"L".repeat(12), (0, 0), &hedges);
    let game = format!(
        r#"{{"version":2,"speed":"normal","options":"corners small walls","day":"2026-12-25","board":{board}}}"#
    );
    let disk = Disk::default();
    disk.write("snake.game.json", game);
    let mut table =
        Table::open(setup().today(Date::new(2026, 12, 26).unwrap()).disk(&disk), CLASSIC);
    table.expect(&["Поле дня: 25 декабря", "Очки: 100"]);
    table.resume();
    table.settle();
    table.expect(&["Поле дня пройдено!"]);
    assert!(table.journal(CLASSIC).solved_days().contains(Date::new(2026, 12, 25).unwrap()));
}

#[test]
fn a_mode_that_waits_for_the_next_game_outlasts_a_reload() {
    let [mut table, _] = running(&setup());
    choose(&mut table, &["Вдвоём"]);
    let mut table = table.killed_and_restarted();
    table.expect(&["Очки: 20"]);
    table.click_on("Новая игра");
    table.expect(&["rival-head"]);
}

#[test]
fn each_day_has_its_own_best_scores_and_one_of_the_last_release_solves_it() {
    for (day, best) in [(24, "Рекорд: 170"), (25, "Цель: 100")] {
        let score = r#"{"table":"daily 2026-12-24","game":"1","points":170,"day":"2026-12-24"}"#;
        let profile =
            format!(r#"{{"version":2,"speed":"fast","options":"open","best":[{score}]}}"#);
        let disk = Disk::default();
        disk.write("snake.profile.json", profile);
        let today = Date::new(2026, 12, day).unwrap();
        let mut table = Table::open(setup().today(today).disk(&disk), CLASSIC);
        choose(&mut table, &["Поле дня"]);
        table.expect(&[best]);
        table.follow("");
        assert_eq!(table.find("solved snake").is_some(), day == 24);
    }
}

#[test]
fn a_challenge_states_its_goal_and_leaves_the_player_s_mode_and_game_as_they_were() {
    let [mut table, _] = running(&setup());
    table.follow("snake/day=2030-01-01");
    table.expect(&["Поле дня: 1 января", "ready", "Цель: 100"]);
    let card = table.locate("card");
    assert!(table.scene().iter().any(|it| it.0.contains("100") && card.contains(it.1.center())));
    table.ctrl(Key::Char('n'));
    table.expect(&["Поле дня: 1 января"]);
    table.follow("");
    table.follow(CLASSIC);
    table.expect(&["Очки: 20"]);
    table.ctrl(Key::Char('n'));
    assert!(!table.sees("Поле дня"));

    for link in ["snake/day=2030-01-01", "", CLASSIC] {
        table.follow(link);
    }
    assert!(!table.sees("Поле дня"));
}

#[test]
fn a_day_is_won_by_the_apple_that_reaches_its_goal() {
    let hedges = Table::on(&with_options("corners small"), CLASSIC).cells("obstacle");
    let board = board((12, 7), &"L".repeat(11), (13, 7), &hedges);
    let game = format!(
        r#"{{"version":2,"speed":"normal","options":"corners small","day":"2030-01-01","board":{board}}}"#
    );
    let disk = Disk::default();
    disk.write("snake.game.json", game);
    let mut table = Table::on(&disk, CLASSIC);
    table.resume();
    table.follow("");
    table.expect(&["solved snake"]);
    table.follow(CLASSIC);
    table.expect(&["Очки: 100"]);
    table.click_on("Рекорды");
    assert!(table.find("1. 100").is_some() && table.find("2. 100").is_none());
}
