//! What counts as played, won and lost.

use crate::support::*;
use igroteka::kit::{Date, Help, Key};
use igroteka::testing::{Disk, Player};

/// Makes the moves of a win of the easy deal, unaided, until only Finish remains.
fn play_until_finish(player: &mut Player) {
    copy_win_until(&mut deal(EASY), player, |player| player.sees("Finish"));
}

fn figures(player: &Player) -> [u32; 3] {
    let figures = player.journal("klondike").figures(|_| true);
    [figures.played, figures.all_wins(), figures.streak]
}

#[test]
fn a_won_deal_keeps_its_win_and_its_money_whatever_is_undone_or_restarted() {
    let mut player = deal(EASY);
    player.deal_with("Vegas");
    player.choose("Keep a running bank");
    player.play_daily_deal();
    player.play_helped_until(Player::is_won);
    assert_eq!((player.figure("Bank"), figures(&player)), ("$208".to_owned(), [1, 1, 0]));

    player.watch_show();
    player.ctrl(Key::Char('z'));
    player = player.kill_and_restart();
    assert!(!player.is_won() && player.figure("Bank") == "$208");
    assert!(player.journal("klondike").unfinished().is_empty());
    player.play_helped_until(Player::is_won);
    player.watch_show();
    assert_eq!((player.figure("Bank"), figures(&player)), ("$208".to_owned(), [1, 1, 0]));

    player.command("Restart");
    player.land();
    player.click(STOCK);
    assert_eq!((player.figure("Bank"), figures(&player)), ("$156".to_owned(), [2, 1, 0]));
    player.command("Statistics");
    assert_eq!(player.find_all("bar").len(), 2);
}

#[test]
fn a_game_left_when_only_finish_remains_is_a_win_and_other_rules_do_not_spare_a_streak() {
    let mut player = deal(EASY);
    play_until_finish(&mut player);
    let moves = player.moves();
    player.new_game();
    assert_eq!(figures(&player), [1, 1, 1]);
    player.click_on("Undo");
    assert_eq!(player.moves(), moves);

    player.new_game();
    player.click(STOCK);
    assert_eq!(figures(&player), [2, 1, 1]);
    player.new_game();
    player.deal_with("Three");
    player.click(STOCK);
    assert_eq!(figures(&player), [3, 1, 0]);
}

#[test]
fn a_daily_deal_that_show_me_played_is_no_win_and_solves_no_day() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.command("Show me");
    for _ in 0..600 {
        player.frame(SECOND);
    }
    let journal = player.journal("klondike");
    let attempts = journal.attempts();
    assert!(attempts.iter().map(|it| (it.help, it.moves > 50)).eq([(Help::Shown, true)]));
    assert!(journal.current().is_none() && figures(&player) == [1, 0, 0]);
    assert!(!journal.solved_days().contains(Date::new(2030, 1, 1).unwrap()));
}

#[test]
fn my_games_has_pages_and_deletes_a_game_after_a_question() {
    let mut player = deal(1);
    for number in 2..=13 {
        player.click(STOCK);
        player.follow(&format!("klondike/{number}"));
    }
    player.command("My games");
    player.click_on("Older");
    player.click_on("Delete: Deal 1");
    player.key(Key::Enter);
    assert_eq!(player.journal("klondike").unfinished().len(), 12, "Enter keeps it");
    player.click_on("Delete: Deal 1");
    player.click_on("Delete");
    player.click_on("Deal 2");
    assert_eq!((player.moves(), figures(&player)[0]), (1, 12));
    player.follow("klondike/1");
    assert_eq!((player.moves(), player.journal("klondike").unfinished().len()), (0, 11));
}

#[test]
fn the_same_deal_played_on_two_devices_is_kept_twice() {
    let [mut here, there] = [2, 9].map(|cards| {
        let mut player = deal(7);
        (0..cards).for_each(|_| player.click(STOCK));
        player
    });
    let file = setup().disk(there.disk()).command(&["progress", "save", "-"], b"").unwrap();
    here.focus(false);
    setup()
        .disk(here.disk())
        .command(&["progress", "load", "-"], file.join("\n").as_bytes())
        .unwrap();
    here.focus(true);
    assert_eq!(here.moves(), 2);
    here.command("My games");
    assert!(here.sees("2 moves") && here.sees("9 moves"));
}

#[test]
fn a_freecell_game_saved_under_a_number_that_has_changed_keeps_its_cards() {
    let play = r#""deal":3000000000,"variant":"","moves":"9C>w","made":1,"milliseconds":0,"played":true,"won":false,"helped":false"#;
    let disk = Disk::default();
    let save = format!(r#"{{"version":2,"current":{{{play}}},"earlier":[],"later":[]}}"#);
    disk.write("freecell.game.json", save);
    let mut player = setup().disk(&disk).open("freecell").kill_and_restart();
    player.land();
    assert_eq!(player.card("9C").center().round(), player.locate("Cell(0)").center().round());
    assert!(player.journal("freecell").current().unwrap().state.contains("2C QH 3S"));
}
