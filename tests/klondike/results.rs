//! Honest statistics, and finished games.

use crate::support::*;
use igroteka::kit::{Date, Key};
use igroteka::testing::Player;

/// Lets the deal be rated.
fn rest(player: &mut Player) {
    while player.is_working() {
        player.frame(SECOND / 100);
    }
}

/// The counts of easy, medium and hard games, such as `1 of 2`.
fn grades(player: &mut Player) -> [String; 3] {
    player.command("Statistics");
    let counts = ["Easy", "Medium", "Hard"].map(|grade| player.figure(grade));
    player.click_on("Done");
    counts
}

#[test]
fn a_win_is_counted_by_its_grade_can_be_watched_and_is_cleared_away_the_next_day() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    rest(&mut player);
    player.assert_text_fits();
    let (counts, moves) = (grades(&mut player), player.moves());
    assert_eq!(counts.iter().filter(|count| *count == "1 of 1").count(), 1, "{counts:?}");

    let reopen = |day| setup().disk(player.disk()).today(Date::new(2030, 1, day).unwrap());
    assert!(reopen(1).open("klondike").is_won());
    let mut player = reopen(2).open("klondike");
    player.think();
    assert!(!player.is_won() && player.moves() == 0);

    player.click(STOCK);
    player.land();
    let on_table = player.faces();
    for name in ["Menu", "Statistics", "Finished games", "1 January 2030"] {
        player.click_on(name);
    }
    player.land();
    player.key(Key::Home);
    player.land();
    assert_eq!(
        player.faces().keys().collect::<Vec<_>>(),
        deal(EASY).faces().keys().collect::<Vec<_>>()
    );
    player.click_on("Replay");
    (0..moves).for_each(|_| player.frame(SECOND));
    assert!(player.sees("After the last move"));
    player.assert_text_fits();
    player.click_on("Back");
    assert!(player.sees(&format!("Move {moves} of {moves}")));
    player.key(Key::Escape);
    player.land();
    assert_eq!((player.faces(), player.moves()), (on_table, 1));
    assert_eq!([player.statistic("Played"), player.statistic("Won")], [["2", "0"], ["1", "0"]]);
}

#[test]
fn a_game_that_is_left_at_finish_is_a_win_and_an_unwinnable_one_is_no_loss() {
    let (mut player, mut teacher) = (deal(EASY), deal(EASY));
    copy_win_until(&mut teacher, &mut player, |player| player.find("Finish").is_some());
    player.deal_with("Any at all");
    player.follow(&format!("klondike/{HOPELESS}"));
    player.click(STOCK);
    rest(&mut player);
    player.new_game();
    player.click(STOCK);
    for (line, value) in [("Played", "3"), ("Won", "1"), ("Streak", "1"), ("Win rate", "50%")] {
        assert_eq!(player.statistic(line)[0], value, "{line}");
    }
}

#[test]
fn a_daily_deal_that_was_shown_is_no_win_and_solves_no_day() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.command("Show me");
    player.think();
    (0..200).for_each(|_| player.frame(SECOND));
    assert!(player.sees("That is the solution") && !player.sees("You won"));
    player.assert_text_fits();
    assert_eq!(player.statistic("Won")[0], "0");
    player.in_sheet("Calendar");
    assert!(player.find("solved").is_none() && player.sees("0 days in a row"));
}

#[test]
fn a_visit_that_ends_on_the_first_sheet_leaves_no_game_behind() {
    let player = setup().open("freecell");
    assert!(
        player
            .faces()
            .keys()
            .all(|card| player.locate("dialog").contains(player.card(card).center()))
    );
    assert!(player.restart().find("dialog").is_some());
}

#[test]
fn stopping_the_show_says_that_only_a_restart_can_be_won() {
    let mut player = deal(EASY);
    player.command("Show me");
    player.think();
    (0..2).for_each(|_| player.frame(SECOND));
    player.click(STOCK);
    assert!(player.sees("Choose Restart to win it yourself"), "{:?}", player.texts());
}
