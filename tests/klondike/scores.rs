//! Scores, the card that a win shows, and the statistics.

use crate::support::*;
use igroteka::kit::Key;
use igroteka::testing::Player;

#[test]
fn a_score_shows_only_when_asked_for_and_its_best_is_kept() {
    let mut player = deal(EASY);
    assert!(player.find("Score").is_none());
    player.deal_with("Standard");
    player.double_click("AS");
    assert_eq!(player.figure("Score"), "15");
    player.click_on("Undo");
    player.land();
    assert_eq!(player.figure("Score"), "0");
    win_unaided(&mut player, EASY);
    let score = player.figure("Score");
    assert_eq!(player.kill_and_restart().statistic("Best score: Standard"), [&score, "—"]);
}

#[test]
fn vegas_allows_one_pass_and_carries_its_bank_from_deal_to_deal() {
    let mut player = deal(EASY);
    player.deal_with("Vegas");
    player.choose("Keep a running bank");
    player.double_click("AS");
    (0..25).for_each(|_| player.click(STOCK));
    assert!(player.sees("No pass through the stock is left") && player.moves() == 25);
    assert_eq!(player.figure("Bank"), "-$47");
    // A deal costs nothing until it is played.
    (0..3).for_each(|_| player.new_game());
    player.click(STOCK);
    player = player.kill_and_restart();
    assert_eq!(player.figure("Bank"), "-$99");
    assert_eq!(player.statistic("Best score: Vegas")[0], "-$47");
}

#[test]
fn under_vegas_rules_a_winnable_deal_is_won_by_hints() {
    for draw in ["One", "Three"] {
        let mut player = deal(EASY);
        player.deal_with(draw);
        player.deal_with("Vegas");
        player.play_daily_deal();
        player.play_helped_until(Player::is_won);
        assert_eq!(player.figure("Score"), "$208");
    }
}

#[test]
fn a_win_shows_its_figures_against_the_best_and_offers_the_next_game() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    let (moves, time) = (player.moves(), player.figure("Time"));
    assert!(player.find_all("Your best!").len() == 2 && player.sees("Streak: 1"));
    player.click_on("Share");
    let shared = player.clipboard().clone();
    assert!(
        shared.starts_with(&format!("Klondike: won in {time}, with {moves} moves.")),
        "{shared}"
    );
    assert!(shared.contains("#klondike/3/draw1"), "{shared}");
    player.click_on("Next game");
    player.think();
    assert_eq!(player.moves(), 0);

    player.follow("klondike/3");
    player.land();
    (0..25).for_each(|_| player.click(STOCK));
    player.wait(30 * SECOND);
    win_unaided(&mut player, EASY);
    assert!(player.sees(&format!("best {time}")) && player.sees(&format!("best {moves}")));
    assert!(player.sees("Streak: 2"));
    assert_eq!(player.statistic("Average moves")[0], (moves + 12).to_string());
}

#[test]
fn nothing_asks_before_a_first_hint_and_a_win_with_help_is_a_win() {
    let mut player = deal(EASY);
    player.click_on("Hint");
    player.think();
    assert!(player.find("dialog").is_none() && player.find("hint source").is_some());
    player.play_helped_until(Player::is_won);
    assert!(player.sees("Helped") && player.sees("Won with help") && !player.sees("Your best!"));
    for (line, value) in [("Won", "1"), ("Win rate", "100%"), ("Best time", "—")] {
        assert_eq!(player.statistic(line)[0], value);
    }
}

#[test]
fn the_chart_has_a_bar_a_game_and_a_reset_asks_first() {
    let mut player = deal(EASY);
    win_unaided(&mut player, EASY);
    player.new_game();
    player.click(STOCK);
    player.command("Statistics");
    let bars = player.find_all("bar");
    assert!(bars.len() == 2 && bars[0].h > bars[1].h);
    player.click_on("Reset…");
    player.key(Key::Enter);
    assert_eq!(player.find_all("bar").len(), 2, "Enter keeps them");
    player.click_on("Reset…");
    player.click_on("Reset");
    assert!(player.find("bar").is_none());
    player = player.kill_and_restart();
    assert_eq!(
        [player.statistic("Played"), player.statistic("Best time")],
        [["0", "0"], ["—", "—"]]
    );
    player.command("Statistics");
    player.click_on("Undo reset");
    assert_eq!(player.find_all("bar").len(), 2);
}

#[test]
fn the_chart_keeps_thirty_games_and_a_standard_score_counts_only_for_a_win() {
    let mut player = deal(EASY);
    player.deal_with("Standard");
    player.double_click("AS");
    player.deal_with("Any at all");
    for _ in 0..30 {
        player.key(Key::F(2));
        player.think();
        player.click(STOCK);
    }
    assert_eq!(player.statistic("Best score: Standard"), ["—", "—"]);
    player.command("Statistics");
    assert!(player.sees("31 0 Played"));
    assert_eq!(player.find_all("bar").len(), 30);
}
