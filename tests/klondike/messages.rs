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
fn a_dead_end_is_named_unasked_with_three_ways_on_and_covers_no_card() {
    let mut player = at_dead_end(deal(HOPELESS));
    player = player.kill_and_restart();
    for (width, height) in [(1000, 700), (900, 520), (320, 568), (568, 320), (844, 390)] {
        player.resize(width, height);
        for offer in [DEAD_END, "Undo", "Lost where?", "New game", "Menu"] {
            assert_clear_of_cards(&player, offer);
        }
    }
    player.command("Restart");
    assert!(!player.sees(DEAD_END));
}

#[test]
fn an_early_stage_names_itself_promises_nothing_and_offers_the_whole_game() {
    let mut player = deal(EASY);
    player.play_daily_deal();
    player.practise("2: deal");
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
        player.play_helped_until(|player| player.is_won() || !is_to_be_won && player.moves() > 0);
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
    player.play_helped_until(Player::is_won);
    for (width, height) in [(1000, 700), (1244, 700), (360, 640), (320, 568)] {
        player.resize(width, height);
        player.click_on("Share");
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
