//! The screen says what is so, and nothing on it half covers anything else.

use crate::support::*;
use igroteka::kit::Key;
use igroteka::testing::Player;

const DEAD_END: &str = "No useful move is left";

/// Follows the hints of a deal that cannot be won, and turns the stock when there are none.
fn at_dead_end(mut player: Player) -> Player {
    for _ in 0..300 {
        if player.sees(DEAD_END) {
            return player;
        }
        let step = player.ask().unwrap_or((player.locate("Stock"), None));
        player.play(step);
    }
    panic!("no dead end is reached");
}

#[test]
fn a_dead_end_is_named_unasked_with_three_ways_on() {
    let mut player = at_dead_end(deal(HOPELESS));
    player = player.kill_and_restart();
    let banner = player.locate("banner");
    for offer in ["Undo", "Lost where?", "New game"] {
        assert!(banner.contains(player.locate(offer).center()), "{offer}");
    }
    player.click_on("Close");
    player.click(STOCK);
    assert!(!player.sees(DEAD_END), "it is said once");
    player.command("Restart");
    assert!(!player.sees(DEAD_END));
    at_dead_end(player);
}

#[test]
fn lost_where_counts_as_help_even_if_nothing_is_lost() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.command("Lost where?");
    player.think();
    assert!(player.sees("Nothing is lost") && player.sees("Helped"));
}

#[test]
fn an_early_stage_names_itself_promises_nothing_and_offers_the_whole_game() {
    let mut player = deal(EASY);
    player.choose("2: deal");
    player.play_daily_deal();
    assert!(player.sees("Stage 2") && player.sees("only the stock works"));
    assert!(!player.sees("can be won"));
    player.click_on("Play the whole game");
    player.think();
    assert!(!player.sees("Stage 2") && player.sees("Deal 2030010100"));
}

#[test]
fn the_launcher_offers_to_continue_only_an_unfinished_game() {
    let mut player = deal(EASY);
    for is_to_be_won in [false, true] {
        player.follow_hints_until(|player| player.is_won() || !is_to_be_won && player.moves() > 0);
        player.click_on("All games");
        assert_eq!(player.sees("Continue"), !is_to_be_won);
        player.follow("klondike");
    }
}

#[test]
fn a_pause_outlasts_a_reload() {
    let mut player = deal(EASY);
    player.click(STOCK);
    player.click_on("Pause");
    player = player.kill_and_restart();
    player.wait(9 * SECOND);
    assert!(player.faces().is_empty() && player.figure("Time") == "0:00");
    player.click_on("Continue");
    assert_eq!(player.faces().len(), 8);
}

#[test]
fn the_win_a_message_and_a_dialog_share_one_centre_and_never_overlap() {
    let mut player = deal(EASY);
    player.follow_hints_until(Player::is_won);
    for (width, height) in [(1000, 700), (1244, 700), (360, 640), (320, 568)] {
        player.resize(width, height);
        player.click_on("Copy link");
        let (card, message) = (player.locate("banner"), player.locate("message"));
        assert!(!card.overlaps(&message), "{width}x{height}");
        player.click_on("Menu");
        for other in [message, player.locate("dialog")] {
            assert!((other.center().x - card.center().x).abs() < 2.0, "{width}x{height}");
        }
        assert!(player.find("banner").is_none());
        player.key(Key::Escape);
    }
}

#[test]
fn a_dead_end_that_was_waved_away_does_not_silence_another_games() {
    let mut player = deal(EASY);
    for number in [18, 76] {
        player.follow(&format!("klondike/{number}/vegas"));
        (0..24).for_each(|_| player.click(STOCK));
        assert!(player.sees(DEAD_END), "{number}");
    }
    player.click_on("Close");
    player.command("My games");
    player.click_on("Deal 18");
    assert!(player.sees("Deal 18") && player.sees(DEAD_END));
}
