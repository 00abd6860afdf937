//! The calendar of daily deals. The tests' today is 1 January 2030.

use crate::support::*;
use igroteka::testing::Player;

fn win(player: &mut Player) {
    player.play_helped_until(Player::is_won);
}

#[test]
fn a_daily_deal_that_is_left_for_a_new_game_resumes_and_counts_once() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    (0..3).for_each(|_| player.click(STOCK));
    player.new_game();
    player.play_daily_deal();
    player.click(STOCK);
    assert!(player.moves() == 4 && player.sees("1 January 2030"));
    assert_eq!(player.statistic("Played"), ["1", "0"]);
}

#[test]
fn another_draw_size_keeps_an_unplayed_daily_deal_the_daily_deal() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.deal_with("Three");
    assert!(player.sees("Deal 2030010101") && player.sees("1 January 2030"));
    assert!(player.sees("Draw three"));
}

#[test]
fn a_shared_daily_deal_is_the_friends_daily_deal_too_with_the_time_to_beat() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.deal_with("Three");
    win(&mut player);
    player.wait(SECOND);
    player.click_on("Share");
    assert!(player.clipboard().contains("#klondike/day=2030-01-01/draw3"));

    let mut friend = deal(EASY);
    friend.follow("#klondike/day=2030-01-01/draw3/beat=185s");
    friend.think();
    friend.wait(30 * SECOND);
    assert!(
        ["Deal 2030010101", "Draw three", "Friend’s time: 3:05"].iter().all(|it| friend.sees(it))
    );
    win(&mut friend);
    friend.follow("");
    friend.locate("solved klondike");
    friend.follow("#klondike/day=2030-01-03/draw3");
    assert!(!friend.sees("3 January 2030"), "the day after tomorrow is closed");
}

#[test]
fn a_past_day_can_be_played_and_solved_days_make_a_streak() {
    let mut player = deal(EASY);
    player.in_sheet("Calendar");
    player.click_on("2 January 2030");
    assert!(player.sees("0 days in a row") && player.sees("Deal 3"), "tomorrow is closed");
    player.click_on("Previous month");
    player.click_on("31 December 2029");
    player.think();
    assert!(player.sees("Deal 2029123100") && player.sees("31 December 2029"));
    win(&mut player);
    player.play_daily_deal();
    win(&mut player);
    assert!(player.sees("2 days in a row"));

    player = player.kill_and_restart();
    player.in_sheet("Calendar");
    for day in ["1 January 2030", "31 December 2029"] {
        assert_eq!(player.find_all("solved"), [player.locate(day)]);
        player.click_on("Previous month");
    }
    assert!(player.sees("2 days in a row") && player.find("solved").is_none());
}

#[test]
fn each_grade_of_winnable_deal_can_be_asked_for() {
    let deals = ["Easy", "Medium", "Hard"].map(|grade| {
        let mut player = deal(EASY);
        player.choose("Show whether I can still win (counts as help)");
        player.deal_with(grade);
        player.think();
        assert!(player.find("Winnable").is_some(), "{grade}");
        player.figure("Deal")
    });
    // All three search the same random numbers, and no deal has two grades.
    assert!(deals[0] != deals[1] && deals[1] != deals[2] && deals[2] != deals[0], "{deals:?}");
}

#[test]
fn a_day_is_marked_as_begun_only_if_choosing_it_resumes_a_game() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.click(STOCK);
    for (draw, moves) in [("Three", 0), ("One", 1)] {
        player.in_sheet(draw);
        player.click_on("Calendar");
        assert_eq!(player.find_all("begun").len(), moves, "{draw}");
        player.click_on("1 January 2030");
        player.think();
        assert_eq!(player.moves(), moves, "{draw}");
    }
}
