//! Unfinished games, scores on two devices, and sharing.

use igroteka::kit::Direction::{Down, Left, Up};
use igroteka::kit::{Date, Key};
use igroteka::testing::Disk;

use crate::table::*;

#[test]
fn a_new_game_a_link_or_a_seed_keeps_the_game_in_progress() {
    let ways: [fn(Table) -> Table; 3] = [
        |mut table| {
            table.ctrl(Key::Char('n'));
            table
        },
        |mut table| {
            let link = format!("{}/9", table.game().unwrap());
            table.follow(&link);
            table
        },
        |mut table| {
            table.focus(false);
            Table::open(setup().disk(table.disk()).seed(9), table.game().unwrap())
        },
    ];
    for leave in ways {
        for table in running(&setup()) {
            let mut table = leave(table);
            assert_eq!(table.length(), 3);
            let row =
                if table.game() == Some(CLASSIC) { "20 очков" } else { "2 яблока" };
            table.choose(&["Мои игры", row]);
            assert_eq!((table.head(), table.length()), ((10, 10), 5));
        }
    }
}

#[test]
fn a_game_that_has_not_scored_is_not_listed() {
    for id in [CLASSIC, LEVELS, ADVENTURE] {
        let mut table = Table::open(setup().seed(1), id);
        table.ctrl(Key::Char('n'));
        assert_eq!(table.journal(id).attempts().iter().count(), 0);
    }
}

#[test]
fn an_old_game_in_progress_stands_in_its_table_once() {
    let disk = crate::boards::with_scores(&[20]);
    let board = board((9, 10), "LLLL", (10, 10), &[]);
    let game =
        format!(r#"{{"version":2,"speed":"normal","options":"open","game":"a0","board":{board}}}"#);
    disk.write("snake.game.json", game);
    let mut table = Table::on(&disk, CLASSIC);
    table.resume();
    table.click_on("Рекорды");
    table.expect(&["1. 30"]);
    assert_eq!(table.find("2. 20"), None);
}

#[test]
fn an_old_copy_of_a_game_neither_hides_its_score_nor_brings_it_back() {
    let old_copy = |body: &str| {
        let (disk, board) = (Disk::default(), board((9, 10), body, (1, 1), &[]));
        let game = format!(r#""speed":"normal","options":"open","game":"a0","board":{board}"#);
        disk.write("snake.game.json", format!(r#"{{"version":2,{game}}}"#));
        disk
    };
    let load_old_copy = |disk: &Disk| {
        let file = setup().disk(&old_copy("LLL")).command(&["progress", "save", "-"], b"");
        let file = file.unwrap().join("\n");
        setup().disk(disk).command(&["progress", "load", "-"], file.as_bytes()).unwrap();
    };
    let finished_then = crate::boards::with_scores(&[500]);
    load_old_copy(&finished_then);
    Table::on(&finished_then, CLASSIC).expect(&["Рекорд: 500"]);

    let mut table = Table::on(&old_copy("LLLL"), CLASSIC);
    table.resume();
    [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
    table.settle();
    load_old_copy(table.disk());
    let journal = table.journal(CLASSIC);
    assert_eq!((journal.unfinished().len(), journal.figures(|_| true).played), (0, 1));
}

#[test]
fn unfinished_games_have_their_scores_in_the_table() {
    let disk = Disk::default();
    for seed in [1, 2] {
        let mut table = Table::open(setup().disk(&disk).seed(seed), CLASSIC);
        let ((x, y), food) = (table.head(), table.food());
        table.set_off();
        table.steps((x - food.0 - 1).rem_euclid(30));
        table.turn(Up);
        table.steps((y - food.1).rem_euclid(30));
        table.expect(&["Очки: 10"]);
    }
    let mut table = Table::on(&disk, CLASSIC);
    table.click_on("Рекорды");
    table.expect(&["1. 10", "2. 10"]);
}

#[test]
#[ignore = "slow"]
fn slow_fifty_thousand_daily_scores_open_and_a_meal_writes_little() {
    let first = Date::new(2010, 1, 1).unwrap();
    let score = |game: i32| {
        let day = first.plus_days(game / 10).unwrap();
        format!(
            r#"{{"table":"daily {day}","game":"{game:x}","points":{},"day":"{day}"}}"#,
            200 - game % 10 * 10
        )
    };
    let best = (0..47_000).map(score).collect::<Vec<_>>().join(",");
    let disk = classic_disk(&board((9, 10), "LLLL", (10, 10), &[]));
    disk.write(
        "snake.profile.json",
        format!(r#"{{"version":2,"speed":"normal","options":"open","best":[{best}]}}"#),
    );
    let mut table = Table::on(&disk, CLASSIC);
    table.key(Key::Space);
    let before = disk.bytes_written();
    table.set_off();
    assert!((1..10_000).contains(&(disk.bytes_written() - before)));
    let mut table = table.killed_and_restarted();
    table.follow("snake/day=2015-05-05");
    table.expect(&["Рекорд: 200"]);
}

#[test]
fn a_result_is_shared_as_a_link_to_the_same_board_with_the_score_to_beat() {
    let levels = levels_disk(1, 1, 2, &board((9, 10), "LLLL", (1, 1), &[(3, 3)]));
    let [classic, _] = paused(&setup());
    for mut table in [classic, Table::on(&levels, LEVELS)] {
        table.resume();
        [Up, Left, Down].into_iter().for_each(|way| table.turn(way));
        table.settle();
        table.click_on("Поделиться");
        let (id, text) = (table.game().unwrap(), table.clipboard().clone());
        let link = text[text.rfind(id).expect(&text)..].split_whitespace().next().unwrap();
        let [first, second] = [1, 2].map(|seed| {
            let mut friend = Table::open(setup().seed(seed), id);
            friend.follow(link);
            assert!(friend.sees("друга"), "{link} {:?}", friend.texts());
            (friend.food(), friend.cells("obstacle"))
        });
        assert_eq!(first, second);
    }
}

#[test]
fn a_link_to_no_game_says_so_and_keeps_the_game() {
    for mut table in paused(&setup()) {
        let link = format!("{}/slow-nowhere/zz", table.game().unwrap());
        table.follow(&link);
        table.expect(&["Эта ссылка не ведёт к игре"]);
        assert_eq!(table.length(), 5);
    }
}

#[test]
fn a_friend_s_figure_holds_for_every_try_at_the_day_s_board() {
    let mut table = Table::open(setup(), CLASSIC);
    table.follow("snake/day=2030-01-01/beat=140p");
    table.wait(seconds(60.0));
    table.ctrl(Key::Char('n'));
    assert!(table.sees("друга"));
    table.choose(&["Режимы", "День назад", "Готово"]);
    assert!(!table.sees("друга"));
}
