//! The New game sheet, the menu, and which deal each choice leads to.

use crate::support::*;
use igroteka::kit::{Date, Key};
use igroteka::testing::Player;

const LONGEST: &str = "Deal 18446744073709551615";

#[test]
fn the_sheet_opens_at_a_first_visit_only_and_offers_an_easy_deal() {
    let mut player = setup().open("freecell");
    assert!(player.find("dialog").is_some() && is_chosen(&player, "Easy"));
    player.click_on("Play");
    player.think();
    player.ctrl(Key::Char('z'));
    assert!(!player.sees("Back in the previous game"));
    assert!(player.restart().find("dialog").is_none());
    assert!(
        setup().open("klondike").find("dialog").is_none(),
        "with a mouse it is the classic game"
    );
}

#[test]
fn the_menu_has_eight_entries_and_only_classic_klondike_has_exit() {
    for (game, size, has_exit) in [
        ("klondike", (1000, 700), true),
        ("klondike", (390, 844), false),
        ("spider", (1000, 700), false),
    ] {
        let mut player = setup().size(size.0, size.1).seed(1).open(game);
        assert_eq!(player.find("Exit").is_some(), has_exit, "{game} {size:?}");
        player.click_on("Menu");
        let buttons = player.spoken().iter().filter(|it| it.starts_with("button ")).count();
        assert_eq!(buttons, 8 + 1, "and the cross: {:?}", player.spoken());
    }
}

#[test]
fn a_deal_that_was_asked_for_by_number_outlasts_a_change_of_scoring() {
    let mut player = deal(EASY);
    player.deal_with("Any winnable");
    player.in_sheet("By number");
    player.type_text("1234");
    player.key(Key::Enter);
    player.deal_with("Vegas");
    assert!(player.sees("Deal 1234") && player.sees("Vegas"));
}

#[test]
fn a_deal_that_was_begun_under_other_rules_is_dealt_as_chosen_and_the_begun_game_is_named() {
    let asks: [fn(&mut Player); 2] =
        [|player| player.play_daily_deal(), |player| player.follow("klondike/7")];
    for ask in asks {
        let mut player = deal(EASY);
        ask(&mut player);
        player.click(STOCK);
        player.deal_with("Standard");
        ask(&mut player);
        assert!(player.moves() == 0 && player.find("Score").is_some());
        assert!(player.sees("You began this deal under other rules"));
    }
}

#[test]
fn a_stage_changes_no_setting_and_is_no_kept_game() {
    let mut player = deal(EASY);
    player.deal_with("Three");
    player.follow("klondike/7/draw1-stage2");
    player.click(STOCK);
    player = player.kill_and_restart();
    player.follow("klondike/7/draw1-stage2");
    assert_eq!(player.moves(), 1);
    player.click_on("Play the whole game");
    assert!(player.sees("Deal 7") && !player.sees("Draw three") && !player.sees("other rules"));
    player.practise("1: stock");
    player.new_game();
    assert!(player.sees("Draw three") && !player.sees("Stage"));
    player.command("My games");
    assert!(!player.sees("Deal 7"));
}

#[test]
fn an_open_calendar_moves_on_at_midnight() {
    let mut player = deal(EASY);
    player.in_sheet("Calendar");
    player.set_today(Date::new(2030, 1, 2).unwrap());
    player.frame(SECOND);
    player.click_on("Play today's deal");
    player.think();
    assert!(player.sees("2 January 2030"));
}

#[test]
fn a_double_click_on_new_game_deals_once() {
    let mut player = deal(EASY);
    let button = player.locate("New game").center();
    for _ in 0..2 {
        player.click(button);
        player.think();
    }
    player.click_on("Undo");
    assert!(player.sees("Deal 3"));
}

#[test]
fn a_difficulty_replaces_the_deal_and_is_kept() {
    let mut player = deal(EASY);
    player.deal_with("Hard");
    let hard = player.figure("Deal");
    player.deal_with("Medium");
    assert_ne!(player.figure("Deal"), hard);
    player = player.kill_and_restart();
    player.command("New game…");
    assert!(is_chosen(&player, "Medium") && !is_chosen(&player, "Easy"));
}

#[test]
fn the_longest_number_shows_whole_and_on_no_card() {
    for (width, height) in [(320, 568), (568, 320), (844, 390)] {
        let mut player = setup().size(width, height).seed(u64::MAX).open("klondike");
        player.click_on("Stock");
        player.land();
        assert_clear_of_cards(&player, LONGEST);
        for place in ["", "My games"] {
            if !place.is_empty() {
                player.command(place);
            }
            assert!(!player.texts().iter().any(|it| it.ends_with('…')), "{:?}", player.texts());
        }
    }
}
