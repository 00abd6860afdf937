//! Undo, the clock, numbered deals, statistics and finishing.

use crate::support::*;
use igroteka::kit::{Key, Wake};
use igroteka::testing::Player;

#[test]
fn twenty_undos_and_redos_in_two_seconds_leave_every_card_in_place_and_draggable() {
    let mut player = deal(EASY);
    player.double_click("AS");
    player.carry("4D", "5S");
    (0..8).for_each(|_| player.click(STOCK));
    player.land();
    let before = player.faces();
    for button in ["Undo", "Redo", "Undo", "Redo"].into_iter().flat_map(|button| [button; 10]) {
        player.click_on(button);
        player.wait(SECOND / 20);
    }
    player.settle();
    assert_eq!(player.faces(), before);
    player.carry("5S", "6H");
    assert_eq!(player.moves(), 11);
}

#[test]
fn undo_redo_and_the_way_back_from_a_new_game_survive_a_kill() {
    let mut player = deal(EASY);
    let dealt = player.faces();
    player.carry("4D", "5S");
    let moved = player.faces();
    player.new_game();
    player.land();
    let new_game = player.faces();
    for (key, expected) in [('z', &moved), ('z', &dealt), ('y', &moved), ('y', &new_game)] {
        player = player.kill_and_restart();
        player.ctrl(Key::Char(key));
        player.land();
        assert_eq!(&player.faces(), expected);
    }
}

#[test]
fn leafing_through_many_deals_keeps_the_game_that_was_being_played() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.deal_with("Any at all");
    (0..30).for_each(|_| player.new_game());
    (0..10).for_each(|_| player.click_on("Undo"));
    assert!(player.find("Deal 3").is_some() && player.moves() == 1);
}

#[test]
fn restarting_brings_back_the_deal_and_counts_no_second_game() {
    let mut player = deal(EASY);
    let dealt = player.faces();
    player.carry("4D", "5S");
    player.command("Restart");
    player.land();
    assert_eq!((player.faces(), player.moves()), (dealt, 0));
    player.click(STOCK);
    assert_eq!(player.statistic("Played"), ["1", "0"]);
}

#[test]
fn a_restart_zeroes_the_clock_but_redone_moves_bring_their_time_back() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.wait(9 * SECOND);
    for (press, time) in
        [("Restart", "0:00"), ("Redo", "0:10"), ("Restart", "0:00"), ("Stock", "0:01")]
    {
        if press == "Restart" {
            player.command(press);
        } else {
            player.click_on(press);
        }
        player.wait(SECOND);
        assert_eq!(player.figure("Time"), time, "{press}");
    }
}

#[test]
fn the_clock_stops_whenever_moves_are_impossible() {
    type Step = fn(&mut Player);
    let halts: [(Step, Step); 4] = [
        (|player| player.click_on("Pause"), |player| player.click_on("Continue")),
        (|player| player.click_on("Pause"), |player| player.click(STOCK)),
        (|player| player.focus(false), |player| player.focus(true)),
        (|player| player.key(Key::F(1)), |player| player.click(STOCK)),
    ];
    for (halt, resume) in halts {
        let mut player = deal(EASY);
        player.click(STOCK);
        player.wait(3 * SECOND);
        assert_eq!(player.wake(), Wake::After(SECOND));
        let before = player.faces();
        halt(&mut player);
        assert_eq!(player.wake(), Wake::OnInput);
        player.wait(60 * SECOND);
        resume(&mut player);
        player.wait(2 * SECOND);
        assert_eq!(
            (player.figure("Time").as_str(), player.moves(), player.faces()),
            ("0:05", 1, before)
        );
    }
}

#[test]
fn a_pause_hides_the_cards_and_takes_no_move_from_the_keyboard() {
    let mut player = deal(EASY);
    player.key(Key::Char('p'));
    player.key(Key::Char('d'));
    assert_eq!((player.faces().len(), player.moves()), (0, 0));
}

#[test]
fn a_computer_that_slept_does_not_ruin_the_time() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.frame(9000 * SECOND);
    assert_eq!(player.figure("Time"), "0:05");
}

#[test]
fn a_typed_number_deals_its_cards_and_nonsense_is_explained() {
    let mut player = deal(EASY);
    player.in_sheet("By number");
    player.ctrl(Key::Char('a'));
    player.type_text("12a");
    player.key(Key::Enter);
    assert!(player.sees("Enter a whole number"));
    player.ctrl(Key::Char('a'));
    *player.clipboard() = " № 1 234\n".to_owned();
    player.ctrl(Key::Char('v'));
    player.key(Key::Enter);
    player.land();
    assert_eq!(player.faces(), deal(1234).faces());
}

#[test]
fn numbered_deals_never_change() {
    assert_eq!(
        deal(1).faces().into_keys().collect::<Vec<_>>(),
        ["3D", "4C", "6D", "7H", "7S", "9D", "TD"]
    );
}

#[test]
fn the_deal_of_the_day_is_the_same_for_all_and_can_be_won() {
    for mut player in [deal(1), deal(2)] {
        player.play_daily_deal();
        assert!(player.sees("Deal 2030010100"), "{:?}", player.texts());
        player.choose("Show whether I can still win (counts as help)");
        player.think();
        assert!(player.find("Winnable").is_some());
    }
}

#[test]
fn a_win_counts_once_whatever_is_undone_resized_or_reopened() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    let (moves, time) = (player.figure("Moves"), player.figure("Time"));
    player.wait(3 * SECOND);
    assert_eq!(player.figure("Time"), time);
    player.click_on("Undo");
    player.resize(360, 640);
    player.ctrl(Key::Char('y'));
    player.resize(1000, 700);
    player = player.restart();
    let lines = [
        ("Played", "1"),
        ("Won", "1"),
        ("Win rate", "100%"),
        ("Streak", "1"),
        ("Best time", &time),
        ("Fewest moves", &moves),
    ];
    for (name, value) in lines {
        assert_eq!(player.statistic(name)[0], value, "{name}");
    }
}

#[test]
fn a_game_that_is_left_ends_the_streak_once_another_is_played() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    for expected in ["1", "0"] {
        player.new_game();
        player.click(STOCK);
        assert_eq!(player.statistic("Streak")[0], expected);
    }
    assert_eq!(player.statistic("Best streak")[0], "1");
}

#[test]
fn a_button_finishes_a_certain_win_even_while_the_phone_turns() {
    let mut player = deal(EASY);
    player.play_helped_until(|player| player.find("Finish").is_some());
    let piles = player.locate("Pile(0)").y;
    assert!(player.find_all("back").iter().all(|back| back.y < piles));
    player.click_on("Finish");
    for (width, height) in [(360, 640), (640, 360), (1000, 700)] {
        player.wait(SECOND / 3);
        player.resize(width, height);
    }
    player.wait(20 * SECOND);
    assert!(player.is_won());
    assert_eq!(player.statistic("Of them with help")[0], "1");
}
